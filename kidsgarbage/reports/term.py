"""Checks side by side: where a child stood at the end of each, and a class's in columns."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from math import inf
from typing import NamedTuple

from ..learning.belief import Belief, State
from ..learning.notes import Sighting
from ..learning.sessions import TakenCheck
from ..learning.strands import RANGES_OF, STRANDS, Strand

ONE_ROUND = 21 * 24 * 60 * 60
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


class Record(NamedTuple):
    """A child's term."""

    checks: list[Checked]
    today: Steps
    saw: dict[Strand, Sighting]


Column = dict[int, Checked]
"""One round of checks, by the child's id."""


def steps_of(belief: Belief) -> Steps:
    return {strand: _step(belief, strand) for strand in STRANDS}


def how_many_show(everyone: Iterable[Steps], strand: Strand, upto: int) -> int:
    return sum((steps[strand].upto or 0) >= upto for steps in everyone)


def in_columns(records: Mapping[int, Record]) -> list[Column]:
    """Oldest first. The few who missed a round, or joined after it, are put with it."""
    columns: list[Column] = []
    for one in _rounds(records):
        if columns and 2 * len(one) <= len(columns[-1]) and not one.keys() & columns[-1]:
            columns[-1] |= one
        else:
            columns.append(one)
    return columns


def _step(belief: Belief, strand: Strand) -> Step:
    upto = belief.step(strand)
    higher = (belief.of[one].state for one in RANGES_OF[strand] if upto and one.upto > upto)
    return Step(upto, next(higher, None))


def _rounds(records: Mapping[int, Record]) -> list[Column]:
    """Those of about one time. A child's second in that time is of another round."""
    every = [(checked, who) for who in records for checked in records[who].checks]
    rounds = defaultdict[tuple[float, int], Column](dict)
    start, so_far = -inf, Counter[int]()
    for checked, who in sorted(every, key=lambda pair: pair[0].check.at):
        if checked.check.at - start >= ONE_ROUND:
            start, so_far = checked.check.at, Counter()
        so_far[who] += 1
        rounds[start, so_far[who]][who] = checked
    return list(rounds.values())
