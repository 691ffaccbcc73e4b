"""What a child can tap. As text, such as "spot:7", a tap is only in forms and in the store."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from ..game.cards import NUMBERS
from ..game.moves import Discard, Draw, Flip, Move, Place, Take
from ..game.rules import MAX_SEATS

LARGEST_ANSWER = 12
"""A basket holds more than any prize, so that a child has to know when to stop."""


class Button(StrEnum):
    DECK = "deck"
    GARBAGE = "garbage"
    NEXT = "next"
    STRAY = "stray"
    """No button: the page sends it for a child who keeps touching something that is no choice."""
    TOP = "answer:top"
    BOTTOM = "answer:bottom"
    YES = "answer:yes"
    NO = "answer:no"
    SAME = "answer:same"
    TOGETHER = "play:together"
    RACE = "play:race"
    COUNTDOWN = "play:countdown"
    GROWN_UP = "play:grown-up"
    PIP = "play:pip"


@dataclass(frozen=True)
class SpotTap:
    number: int

    def __str__(self) -> str:
        return f"spot:{self.number}"


@dataclass(frozen=True)
class NumberTap:
    number: int

    def __str__(self) -> str:
        return f"answer:{self.number}"


@dataclass(frozen=True)
class SeatTap:
    seat: int

    def __str__(self) -> str:
        return f"answer:seat-{self.seat}"


@dataclass(frozen=True)
class FlipTap:
    seat: int
    spot: int

    def __str__(self) -> str:
        return f"flip:{self.seat}:{self.spot}"


Tap = Button | SpotTap | NumberTap | SeatTap | FlipTap

_EVERY_TAP: tuple[Tap, ...] = (
    *Button,
    *map(SpotTap, NUMBERS),
    *map(NumberTap, range(1, LARGEST_ANSWER + 1)),
    *map(SeatTap, range(MAX_SEATS)),
    *(FlipTap(seat, spot) for seat in range(MAX_SEATS) for spot in NUMBERS),
)
TAPS = {str(tap): tap for tap in _EVERY_TAP}


def read_taps(text: str) -> tuple[Tap, ...]:
    return tuple([TAPS[word] for word in text.split()])


def write_taps(taps: Iterable[Tap]) -> str:
    return " ".join(map(str, taps))


def number_of(tap: Tap | None) -> int | None:
    return tap.number if isinstance(tap, SpotTap | NumberTap) else None


def tap_for(move: Move) -> Tap:
    match move:
        case Draw():
            return Button.DECK
        case Take() | Discard():
            return Button.GARBAGE
        case Place(spot):
            return SpotTap(spot)
        case Flip(seat, spot):
            return FlipTap(seat, spot)
    return Button.NEXT
