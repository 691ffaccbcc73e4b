"""The levels, and the support that each gives."""

from dataclasses import dataclass
from typing import Literal

from ..game.cards import NUMBERS

CardFace = Literal["frame", "numeral", "dots"]
"""A numeral over ten-frame dots, a numeral alone, or loose dots that have to be counted."""


@dataclass(frozen=True)
class Level:
    words: str
    shows: str
    spots: int = len(NUMBERS)
    short_deck: bool = False
    labels: tuple[int, ...] = ()
    """The face-down spots that show their numeral."""
    frames: Literal["always", "fading", "never"] = "never"
    """Whether a numeral has ten-frame dots. Fading ones go once the number is placed right."""
    as_dots: float = 0
    """The share of cards that come as loose dots."""
    names_cards: bool = True
    names_in_questions: bool = True
    lesson: str = ""

    @property
    def is_matching(self) -> bool:
        return len(self.labels) >= self.spots


EVERY_SPOT = tuple(NUMBERS)
LEVELS = {
    1: Level(
        "matching numerals to 5",
        "five spots, each with its numeral",
        spots=5,
        short_deck=True,
        labels=EVERY_SPOT,
        frames="always",
    ),
    2: Level(
        "matching numerals to 10",
        "ten spots, each with its numeral",
        labels=EVERY_SPOT,
        frames="always",
    ),
    3: Level(
        "finding the place, with dots when needed",
        "only 1 and 6 are marked",
        labels=(1, 6),
        frames="fading",
        lesson="few-labels",
    ),
    4: Level(
        "finding the place alone",
        "blank spots, and Pip names the card",
        names_in_questions=False,
        lesson="no-labels",
    ),
    5: Level(
        "reading the card and placing it",
        "blank spots, and Pip doesn’t name the card",
        as_dots=0.4,
        names_cards=False,
        names_in_questions=False,
        lesson="dots",
    ),
}
STARTING_LEVEL = 2


@dataclass(frozen=True)
class Support:
    labels: tuple[int, ...] = ()
    face: CardFace = "numeral"
    named: bool = True
    helped: bool = False
    """Something has already shown the answer."""
