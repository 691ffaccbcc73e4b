"""How a number card looks while it is in a child's hand."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

CardFace = Literal[
    "frame", "numeral", "dots", "things", "fingers", "look", "groups", "story", "sum", "part"
]
NUMERALS: tuple[CardFace, ...] = ("frame", "numeral")
"""A numeral over ten-frame dots, or alone. Any other face has to be counted or worked out."""
SUMS: tuple[CardFace, ...] = ("story", "sum", "part")

Pattern = Literal["", "rows", "ring", "scattered", "die", "ten-frame"]

TAKEN_AWAY = "taken-away"
"""In a stored difference, the things that went."""


class Thing(NamedTuple):
    """Its centre is in hundredths of the square card."""

    x: int
    y: int
    art: str


@dataclass(frozen=True)
class Drawing:
    face: CardFace
    things: tuple[Thing, ...] = ()
    """In the order in which they would be read."""
    size: int = 0
    """Of each thing. It doesn't depend on how many there are."""
    pattern: Pattern = ""
    parts: tuple[int, ...] = ()
    """The two groups, or the terms of a sum. A difference's second is negative, and a `part` is a
    difference: the whole, less those that can be seen."""

    @property
    def is_counted(self) -> bool:
        return self.face not in NUMERALS

    @property
    def names(self) -> tuple[str, ...]:
        """Of the things that count, as touches and lights name them."""
        return tuple(str(n) for n, thing in enumerate(self.things, 1) if thing.art != TAKEN_AWAY)

    @property
    def hides_things(self) -> bool:
        """They can be touched only after a miss."""
        return self.face in ("look", *SUMS)


NUMERAL = Drawing("numeral")
