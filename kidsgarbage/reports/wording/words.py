"""Counts, lists and dates in plain English."""

from collections.abc import Iterable, Sequence
from datetime import date
from itertools import groupby

from ...tutor.lines import NUMBER_WORDS
from ..period import Period

# In words, because a count often follows a card's number: "instead of 6 thirteen times".
_WORDS = (
    *NUMBER_WORDS,
    *("thirteen", "fourteen", "fifteen"),
    *("sixteen", "seventeen", "eighteen", "nineteen", "twenty"),
)


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def times(count: int) -> str:
    if count <= 2:
        return ("once", "twice")[count - 1]
    return f"{_WORDS[count - 1] if count <= len(_WORDS) else count} times"


def listed(items: Sequence[object]) -> str:
    *most, last = map(str, items)
    return f"{', '.join(most)} and {last}" if most else last


def number_runs(numbers: Iterable[int]) -> str:
    """As in "1 to 5 and 8"."""
    parts: list[str] = []
    for _, pairs in groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0]):
        run = [str(number) for _, number in pairs]
        parts += [f"{run[0]} to {run[-1]}"] if len(run) > 2 else run
    return listed(parts)


def day(when: date) -> str:
    return f"{when.day} {when:%b %Y}"


def period(span: Period) -> str:
    if span.first and span.last:
        return f"From {day(span.first)} to {day(span.last)}"
    if span.last:
        return f"From the start to {day(span.last)}"
    return f"From {day(span.first)}" if span.first else "All time"


def duration(seconds: float) -> str:
    return counted(round(seconds / 60), "minute") if seconds >= 60 else "under a minute"


def why_kept(why: str) -> str:
    return {
        "daily": "daily copy",
        "before-restore": "copy from before a restore",
        "before-upgrade": "copy from before an upgrade",
    }[why]


def clock(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"
