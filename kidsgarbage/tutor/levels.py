"""The five levels, and the support that each gives."""

from dataclasses import dataclass
from typing import Literal

from ..game.cards import NUMBERS

CardFace = Literal["frame", "numeral", "dots"]
"""A numeral over ten-frame dots, a numeral alone, or loose dots that have to be counted."""


@dataclass(frozen=True)
class Level:
    spots: int
    labels: tuple[int, ...]
    words: str
    shows: str


LEVELS = {
    1: Level(5, tuple(NUMBERS), "matching numerals to 5", "five spots, each with its numeral"),
    2: Level(10, tuple(NUMBERS), "matching numerals to 10", "ten spots, each with its numeral"),
    3: Level(10, (1, 6), "finding the place, with dots when needed", "only 1 and 6 are marked"),
    4: Level(10, (), "finding the place alone", "blank spots, and Pip names the card"),
    5: Level(
        10, (), "reading the card and placing it", "blank spots, and Pip doesn’t name the card"
    ),
}
STARTING_LEVEL = 2
LAST_MATCHING_LEVEL = 2


@dataclass(frozen=True)
class Support:
    labels: tuple[int, ...] = ()
    face: CardFace = "numeral"
    named: bool = True
    helped: bool = False
    """A hint for the question before has already shown the answer."""
