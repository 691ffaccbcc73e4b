"""Checks side by side: where a child stood at the end of each, and a class's in columns."""

from collections.abc import Iterable, Iterator, Mapping
from statistics import median_low
from typing import NamedTuple

from ..learning.belief import Belief, State
from ..learning.notes import Sighting
from ..learning.sessions import TakenCheck
from ..learning.strands import RANGES_OF, STRANDS, Strand

ONE_ROUND = 7 * 24 * 60 * 60
"""How long a class may take over one check."""


class Step(NamedTuple):
    upto: int | None
    """The highest range shown, 0 while the numbers to 5 are missed, and None if neither."""
    beyond: State | None
    """How it stands with the next range, if there is one."""


Steps = Mapping[Strand, Step]


class Checked(NamedTuple):
    check: TakenCheck
    steps: Steps
    """By the one belief, as it was at the check's last tap."""
    guessing: bool


class Record(NamedTuple):
    """A child's term."""

    checks: list[Checked]
    today: Steps
    guessing: bool
    saw: dict[Strand, Sighting]


Column = dict[int, Checked]
"""One round of checks, by the child's id."""


def steps_of(belief: Belief) -> Steps:
    return {strand: _step(belief, strand) for strand in STRANDS}


def how_many_show(everyone: Iterable[Steps], strand: Strand, upto: int) -> int:
    return sum((steps[strand].upto or 0) >= upto for steps in everyone)


def in_columns(records: Mapping[int, Record]) -> list[Column]:
    """Oldest first. A check taken apart from the class's goes with the round that it makes up."""
    columns: list[Column] = []
    for taken in _rounds(records):
        apart: Column = {}
        for who, checked in taken.items():
            missed = _round_missed(columns, who, checked, records[who])
            (apart if missed is None else missed)[who] = checked
        columns += [apart] if apart else []
    return sorted(columns, key=usual_time)


def usual_time(column: Column) -> float:
    return median_low(one.check.at for one in column.values())


def at_other_times(column: Column) -> dict[int, float]:
    usual = usual_time(column)
    return {who: x.check.at for who, x in column.items() if abs(x.check.at - usual) > ONE_ROUND}


def those_that_fit(columns: list[Column], most: int) -> list[Column]:
    """The first, the last, and the fullest between them."""
    between = sorted(columns[1:-1], key=len)[-(most - 2) :]
    return sorted([*columns[:1], *between, *columns[1:][-1:]], key=usual_time)


def _step(belief: Belief, strand: Strand) -> Step:
    if (upto := belief.step(strand)) is None:
        return Step(None, None)
    higher = [belief.of[one] for one in RANGES_OF[strand] if one.upto > upto]
    return Step(upto, next((one.state for one in higher if upto or one.is_missed), None))


def _rounds(records: Mapping[int, Record]) -> Iterator[Column]:
    """The week in which the most children were checked, and then the next such, and so on."""
    left = [(checked, who) for who in records for checked in records[who].checks]
    left.sort(key=lambda pair: pair[0].check.at)
    while left:
        weeks = (
            {who: one for one, who in reversed(left) if 0 <= one.check.at - start < ONE_ROUND}
            for start in (first.check.at for first, _ in left)
        )
        yield (fullest := max(weeks, key=len))
        left = [(one, who) for one, who in left if fullest.get(who) is not one]


def _round_missed(columns: list[Column], who: int, checked: Checked, own: Record) -> Column | None:
    """The nearest without them, unless it came long after, or another of theirs is in between."""
    at, others = checked.check.at, [one.check.at for one in own.checks if one is not checked]

    def fits(column: Column) -> bool:
        first, last = sorted((at, then := usual_time(column)))
        is_next_to_it = not any(first <= other <= last for other in others)
        return who not in column and then - at < 2 * ONE_ROUND and is_next_to_it

    return min(filter(fits, columns), key=lambda one: abs(usual_time(one) - at), default=None)
