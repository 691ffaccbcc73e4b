"""The levels, and the support that each gives."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

from ..game.cards import NUMBERS
from ..languages import N_
from ..pieces.drawing import CardFace, Pattern
from .strands import Range


@dataclass(frozen=True)
class Level:
    words: str
    numerals: Literal["matching", "with-dots", "alone", "reading"]
    """What placing a numeral takes here."""
    faces: Mapping[CardFace, int]
    """Each face's share of the cards. `frames` says whether a numeral gets ten-frame dots."""
    needs: tuple[Range, ...] = ()
    """Besides those of the levels below."""
    spots: int = len(NUMBERS)
    deck: Literal["full", "short", "numbers"] = "full"
    labels: tuple[int, ...] = ()
    """The face-down spots that show their numeral."""
    labels_have_dots: bool = False
    frames: Literal["always", "fading", "never"] = "never"
    """Fading ones go once the number is placed right, and return after a miss."""
    patterns: tuple[Pattern, ...] = ("rows", "ring", "scattered")
    looks_to: int = len(NUMBERS)
    names_cards: bool = False
    names_in_questions: bool = False
    tip: str = ""

    @property
    def is_matching(self) -> bool:
        return len(self.labels) >= self.spots


def _matching(words: str, faces: Mapping[CardFace, int], *needs: Range) -> Level:
    """Every spot is marked, and every numeral has its dots and is named."""
    return Level(
        words,
        "matching",
        faces,
        needs,
        labels=tuple(NUMBERS),
        frames="always",
        patterns=("rows",),
        looks_to=4,
        names_cards=True,
        names_in_questions=True,
    )


_FIRST_FACES: Mapping[CardFace, int] = {"things": 13, "numeral": 10, "look": 4}

LEVELS = {
    0: replace(
        _matching(N_("counting to 3"), {"things": 1}),
        spots=3,
        deck="numbers",
        labels_have_dots=True,
    ),
    1: replace(
        _matching(N_("counting and matching to 5"), _FIRST_FACES, Range("counting", 3)),
        spots=5,
        deck="short",
    ),
    2: _matching(N_("counting and matching to 10"), _FIRST_FACES, Range("counting", 5)),
    3: Level(
        N_("finding a card’s spot, with some spots marked"),
        "with-dots",
        {"things": 1, "numeral": 1},
        (Range("counting", 10), Range("numerals", 5)),
        labels=(1, 6),
        frames="fading",
        patterns=("rows", "ring"),
        names_cards=True,
        names_in_questions=True,
        tip="few-labels",
    ),
    4: Level(
        N_("finding a card’s spot, with no spots marked"),
        "alone",
        {"things": 1, "numeral": 1},
        (Range("order", 10),),
        names_cards=True,
        tip="no-labels",
    ),
    5: Level(
        N_("reading any card"),
        "reading",
        {"things": 2, "fingers": 2, "dots": 1, "numeral": 2},
        (Range("numerals", 10),),
        tip="dots",
    ),
    6: Level(
        N_("seeing how many at a glance, and adding two groups"),
        "reading",
        {"look": 5, "groups": 5, "things": 1, "fingers": 1, "dots": 1, "numeral": 1},
        (Range("comparing", 10),),
    ),
    7: Level(
        N_("adding and taking away, up to 10"),
        "reading",
        {"sum": 4, "look": 1, "groups": 1},
        (Range("adding", 5),),
    ),
}
STARTING_LEVEL = 2


@dataclass(frozen=True)
class Support:
    labels: tuple[int, ...] = ()
    face: CardFace = "numeral"
    named: bool = True
    helped: bool = False
    """Something has already shown the answer, or counted for the child."""
    counts_along: bool = False
    """Pip says a number word for each thing touched."""
    brief: bool = False
    """The child knows this kind of move, so its prompt gives way to a sound."""
