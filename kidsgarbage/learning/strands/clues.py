"""The strands and their ranges, and a try as a clue to one of them."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, get_args

Strand = Literal["counting", "numerals", "order", "comparing", "adding"]
STRANDS: tuple[Strand, ...] = get_args(Strand)
BASICS = STRANDS[:3]
"""Placing a card takes these."""
UPTO = (5, 10)
WELL_ON = 3
"""A child with so many strands shown to 10 is no beginner, whatever gap they have."""

BANDS = (range(1, 4), range(4, 6), range(6, 8), range(8, 11))
"""The easy numbers of the lower range and its hard ones, and then the upper range's."""
EASY = dict(zip(UPTO, BANDS[::2], strict=True))
HARD = dict(zip(UPTO, BANDS[1::2], strict=True))


class Range(NamedTuple):
    strand: Strand
    upto: int


class Clue(NamedTuple):
    """A try that is evidence for a strand."""

    id: int
    at: float
    """When it began to count. A check's tries do so together, as their strand is finished."""
    strand: Strand
    amount: int
    right: bool
    chance: float
    """For a child who knows only whether the amount is above five."""
    by_numeral: bool
    """A count that was answered by choosing a numeral, so a miss may be in the reading."""
    in_check: bool

    @property
    def upto(self) -> int:
        return range_of(self.amount)


def range_of(amount: int) -> int:
    return next(upto for upto in UPTO if amount <= upto)


def among(clues: Iterable[Clue], amounts: range) -> list[Clue]:
    return [clue for clue in clues if clue.amount in amounts]
