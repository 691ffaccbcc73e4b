"""How a number card looks while it is in a child's hand."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

CardFace = Literal["frame", "numeral", "dots", "things", "fingers", "look", "groups", "sum"]
NUMERALS: tuple[CardFace, ...] = ("frame", "numeral")
"""A numeral over ten-frame dots, or alone. Any other face has to be counted or worked out."""

Pattern = Literal["", "rows", "ring", "scattered", "die", "ten-frame"]

TAKEN_AWAY = "taken-away"


class Thing(NamedTuple):
    """Its centre is in hundredths of the square card."""

    x: int
    y: int
    art: str


@dataclass(frozen=True)
class Drawing:
    face: CardFace
    things: tuple[Thing, ...] = ()
    """In the order in which they would be read. A difference's last ones are taken away."""
    size: int = 0
    """Of each thing. It doesn't depend on how many there are."""
    pattern: Pattern = ""
    parts: tuple[int, ...] = ()
    """The two groups, or the terms of a sum. A difference's second is negative."""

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
        return self.face in ("look", "sum")


NUMERAL = Drawing("numeral")
