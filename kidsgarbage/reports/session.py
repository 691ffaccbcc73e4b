"""What happened in one session."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..activities.kinds import TOPICS
from ..learning.patterns import looks_like_guessing
from ..learning.strands import Strand
from ..learning.tries import HEARING, RecordedTry
from .moments import Moment, moment_of
from .tally import Count, Tally, count, tally

MOST_MOMENTS = 3


@dataclass(frozen=True)
class Summary:
    tally: Tally
    played: Count
    checked: Count
    practised: dict[Strand, Count]
    """Of those played, the tries in each strand that a round was aimed at."""
    in_company: int
    """How many of those played had another person at the table."""
    guessing: bool
    highlights: list[Moment]
    misses: list[Moment]
    rounds_before: int
    """How many rounds of this game were played before the session's first try."""


def summarise(tries: Sequence[RecordedTry]) -> Summary:
    scored = [one for one in tries if TOPICS[one.skill].scored]
    played = [one for one in scored if not one.in_check]
    aimed_at = dict.fromkeys(one.focus for one in played if one.focus)
    by_strand = {strand: count(t for t in played if t.strand == strand) for strand in aimed_at}
    return Summary(
        tally(tries),
        count(played),
        count(one for one in scored if one.in_check and one.strand),
        {strand: practised for strand, practised in by_strand.items() if practised.asked},
        sum(one.company for one in played),
        looks_like_guessing(played),
        list(map(moment_of, _highlights([t for t in scored if t.skill not in HEARING]))),
        [moment_of(one) for one in scored if one.mistake],
        played[0].round - 1 if played else 0,
    )


def _highlights(tries: list[RecordedTry]) -> list[RecordedTry]:
    """Misses on different numbers and one success, each from the focus where it can be."""
    tries = sorted(tries, key=lambda one: one.strand is not None and one.strand == one.focus)
    misses = {one.number: one for one in tries if one.mistake}
    first_missed = {one.number: one.id for one in reversed(tries) if one.mistake}
    best = sorted(
        (one for one in tries if one.flawless and one.can_prove and one.strand),
        key=lambda t: (t.strand == t.focus, t.id > first_missed.get(t.number, t.id), t.amount),
    )[-1:]
    worst = sorted(misses.values(), key=tries.index)[len(best) - MOST_MOMENTS :]
    return sorted((*worst, *best), key=lambda one: one.id)
