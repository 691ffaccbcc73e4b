"""The kind of slip that a miss was, where the touches show it."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal

from ..learning.tries import Try
from .cards import first_count

Slip = Literal["skips", "stops-short", "one-out", "needs-hint"]

LEAST = 2


def slip_in(tried: Try) -> Slip | None:
    if not tried.mistake:
        return "needs-hint" if tried.hints else None
    if tried.strand != "counting":
        return None
    things, marked = tried.drawing.names if tried.drawing else (), first_count(tried)
    if marked and (left_out := [thing for thing in things if thing not in marked]):
        return "stops-short" if tuple(left_out) == things[-len(left_out) :] else "skips"
    return "one-out" if tried.is_one_out else None


def usual_slip(tries: Iterable[Try]) -> Slip | None:
    """One that half of the misses are."""
    slips = [slip_in(one) for one in tries if one.mistake or one.hints]
    usual = (one for one, n in Counter(slips).most_common() if n >= max(LEAST, len(slips) / 2))
    return next(usual, None)
