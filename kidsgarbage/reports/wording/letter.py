"""The parts of the letter for home that differ from child to child."""

from typing import NamedTuple

from ...languages import N_
from ...learning.strands import BASICS, Range, Strand
from ...translation import _
from ..advice import Advice


class HomeGame(NamedTuple):
    title: str
    how: str


class Room(NamedTuple):
    """On the page, for the widest letters."""

    rows: int
    across: int

    def holds(self, comment: str) -> bool:
        """With its lines as they were typed."""
        return sum(len(line) // self.across + 1 for line in comment.splitlines()) <= self.rows


COMMENT_ROOM = Room(rows=17, across=43)

_CAN: dict[Strand, str] = {
    "counting": N_("Count up to %(upto)d things"),
    "numerals": N_("Read numbers up to %(upto)d"),
    "order": N_("Order numbers up to %(upto)d"),
    "comparing": N_("Tell which group has more, up to %(upto)d"),
    "adding": N_("Add and take away, up to %(upto)d"),
}

_TEDDY = HomeGame(
    N_("Teddy’s picnic"),
    N_(
        "Set out a toy and a bowl of blocks. Teddy asks for one, two or three. Your child "
        "counts them onto a plate, and you count again together: “One, two. Two blocks!”"
    ),
)
_FIVE = HomeGame(
    N_("Garbage to 5"),
    N_(
        "Deal five cards each, face down, from the aces to fives. Draw a card, put it in its spot "
        "(1 to 5), and play the one underneath. If you can’t use a card, discard it: your turn "
        "ends. Fill every spot to win."
    ),
)
_TEN = HomeGame(
    N_("Garbage"),
    N_(
        "Deal ten cards each, face down, from the aces to tens. Draw a card, put it in its spot "
        "(1 to 10), and play the one underneath. If you can’t use a card, discard it: your turn "
        "ends. Fill every spot to win."
    ),
)
_HIDING = HomeGame(
    N_("How many are hiding?"),
    N_(
        "Count out ten buttons together. While your child looks away, hide some under a cup. "
        "How many are hiding? Lift the cup to see, then let your child hide some."
    ),
)
_BY_LEVEL = {0: _TEDDY, 1: _FIVE, 2: _TEN, 3: _TEN, 4: _TEN, 5: _TEN, 6: _HIDING, 7: _HIDING}


def game(level: int, advice: Advice) -> HomeGame:
    """No bigger than the numbers that the child is working on."""
    is_basic = advice.is_missed and advice.focus.strand in BASICS
    highest = {3: 0, 5: 1}.get(advice.focus.upto, level) if is_basic else level
    chosen = _BY_LEVEL[min(level, highest)]
    return HomeGame(_(chosen.title), _(chosen.how))


def can(shown: Range) -> str:
    return _(_CAN[shown.strand], upto=shown.upto)
