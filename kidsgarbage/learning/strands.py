"""The five strands, and the ranges of numbers that each is learnt in."""

from typing import Literal, NamedTuple, get_args

Strand = Literal["counting", "numerals", "order", "comparing", "adding"]
STRANDS: tuple[Strand, ...] = get_args(Strand)
BASICS = STRANDS[:3]
"""Placing a card takes these."""

BANDS = (range(1, 4), range(4, 6), range(6, 8), range(8, 11))
"""Amounts that are about as hard as each other."""
BAND_OF = {amount: nth for nth, band in enumerate(BANDS) for amount in band}


class Range(NamedTuple):
    strand: Strand
    upto: int

    @property
    def hard(self) -> range:
        """Its last band. Nothing easier can show it."""
        return BANDS[BAND_OF[self.upto]]


RANGES = (
    Range("counting", 3),
    *(Range(strand, upto) for upto in (5, 10) for strand in BASICS),
    *(Range(strand, upto) for strand in STRANDS[3:] for upto in (5, 10)),
)
"""Earliest first."""
RANGES_OF = {strand: [one for one in RANGES if one.strand == strand] for strand in STRANDS}


def range_of(strand: Strand, amount: int) -> Range:
    return next(one for one in RANGES_OF[strand] if amount <= one.upto)


def half_of(amount: int) -> int:
    """To 5, or to 10."""
    return 5 if amount <= 5 else 10
