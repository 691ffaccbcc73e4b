"""The parts of the letter for home that differ from child to child. `{name}` is filled in last."""

from typing import NamedTuple

from ...tutor.strands.clues import BASICS, UPTO, Range, Strand
from ..advice import Advice
from . import advice as advice_words


class Game(NamedTuple):
    title: str
    how: str


class Room(NamedTuple):
    """On the page, for the widest letters."""

    rows: int
    across: int

    def holds(self, comment: str) -> bool:
        """With its lines as they were typed."""
        return sum(len(line) // self.across + 1 for line in comment.splitlines()) <= self.rows


COMMENT_ROOM = Room(rows=21, across=43)

_CAN: dict[Strand, str] = {
    "counting": "Find how many, up to {upto}",
    "numerals": "Read numbers up to {upto}",
    "order": "Order numbers up to {upto}",
    "comparing": "Spot which has more, up to {upto}",
    "adding": "Do sums up to {upto}",
}

_TEDDY = Game(
    "Teddy’s picnic",
    "Set out a toy and a bowl of blocks. Teddy asks for one, two or three. Your child counts them "
    "onto a plate, and you check together: “One, two. Two blocks!”",
)
_FIVE = Game(
    "Garbage to 5",
    "With the aces to fives, deal each player five cards face down. Take turns to draw a card, put "
    "it in its spot, and play the one underneath. The first to fill their row wins.",
)
_TEN = Game(
    "Garbage",
    "With the aces to tens, deal each player ten cards face down. Take turns to draw a card, put "
    "it in its spot, and play the one underneath. The first to fill every spot wins.",
)
_HIDING = Game(
    "How many are hiding?",
    "Count out ten buttons together. While your child looks away, hide some under a cup. "
    "How many are hiding? Lift it to check, then swap.",
)
_BY_LEVEL = {0: _TEDDY, 1: _FIVE, 2: _TEN, 3: _TEN, 4: _TEN, 5: _TEN, 6: _HIDING, 7: _HIDING}


def game(level: int, advice: Advice) -> Game:
    """No bigger than the numbers that the child is working on."""
    is_small = advice.upto == UPTO[0] and advice.strand in (*BASICS, None)
    return _BY_LEVEL[min(level, 1) if is_small else level]


def so_far(advice: Advice) -> str:
    """In place of what the child can do, while no range is shown."""
    if advice.kind == "look":
        return "It is early days for {name}, so there is little to report yet."
    return "{name} is building the first steps, and every try is good practice."


def can(shown: Range) -> str:
    return _CAN[shown.strand].format(upto=shown.upto)


def comes_next(advice: Advice) -> str:
    focus = advice_words.words(advice).focus
    if advice.kind == "look":
        return "We are still finding out what {name} knows."
    if advice.kind in ("try", "beyond"):
        return f"{{name}} is ready for {focus}."
    return f"{{name}} is working on {focus}."
