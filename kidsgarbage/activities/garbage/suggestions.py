"""What a grown-up might ask the child beside them. `templates/play/suggestion.html` words each."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations
from random import Random
from typing import Literal

from ...game.cards import NUMBERS, ROW
from ...game.view import View
from ...learning.learner import Learner
from ...learning.strands import Strand, range_of
from .pacing import Pace
from .questions.bigger import WIDEST_GAP

Kind = Literal[
    "how-many",
    "hiding",
    "name",
    "name-garbage",
    "need",
    "next",
    "winning",
    "bigger",
    "one-more",
    "altogether",
]
STRAND_OF: dict[Kind, Strand] = {
    "how-many": "counting",
    "hiding": "counting",
    "name": "numerals",
    "name-garbage": "numerals",
    "need": "order",
    "next": "order",
    "winning": "comparing",
    "bigger": "comparing",
    "one-more": "adding",
    "altogether": "adding",
}
DUE_AT = ((0.3, 2), (0.5, 5), (0.7, 10))
"""Each of a round's suggestions comes when a board is so full, or after so many turns."""


@dataclass(frozen=True)
class Suggestion:
    kind: Kind
    seat: int
    """Of the child who is to be asked."""
    answer: tuple[int, ...]
    given: tuple[int, ...] = ()
    """The other numbers that its words need."""

    @property
    def amount(self) -> int:
        return max((*self.answer, *self.given))

    @property
    def hides_labels(self) -> bool:
        return self.kind == "next"


def suggest(
    view: View, seat: int, learner: Learner, pace: Pace, random: Random
) -> Suggestion | None:
    """As a grown-up's turn begins. Those of the child's focus come first, and none comes twice."""
    if not _is_due(view, pace):
        return None
    aim = learner.aim
    suited = [
        one
        for one in _true_of(view, seat)
        if not pace.times(one.kind)
        and one.amount <= learner.at.spots
        and aim.suits(STRAND_OF[one.kind], one.amount, random)
    ]
    random.shuffle(suited)

    def fit(one: Suggestion) -> tuple[bool, bool, bool]:
        tested = range_of(STRAND_OF[one.kind], one.amount)
        return aim.is_at(tested.strand), tested == aim.focus, tested.strand != "adding"

    return max(suited, key=fit, default=None)


def _is_due(view: View, pace: Pace) -> bool:
    if pace.asked_this_turn or len(pace.round) >= len(DUE_AT):
        return False
    share, turns = DUE_AT[len(pace.round)]
    fullest = max(len(view.showing(seat)) / view.size(seat) for seat in range(len(view.boards)))
    return fullest >= share or pace.turns >= turns


def _true_of(view: View, seat: int) -> Iterator[Suggestion]:
    showing, hiding = len(view.showing(seat)), view.face_down(seat)
    wilds, theirs = view.held_by_wilds(seat), len(view.showing(view.turn))
    numerals = [spot for spot in view.showing(seat) if spot not in wilds]
    if showing:
        yield Suggestion("how-many", seat, (showing,))
    if hiding:
        yield Suggestion("hiding", seat, (len(hiding),))
    if view.garbage and view.garbage in NUMBERS:
        yield Suggestion("name-garbage", seat, (view.garbage,))
    if 0 < len(hiding) <= ROW:
        yield Suggestion("need", seat, tuple(hiding), tuple(wilds))
    for number in numerals:
        yield Suggestion("name", seat, (number,))
        if number + 1 in hiding:
            yield Suggestion("next", seat, (number + 1,), (number,))
    for pair in permutations(numerals, 2):
        if max(pair) - min(pair) <= WIDEST_GAP:
            yield Suggestion("bigger", seat, (max(pair),), pair)
    if showing and hiding:
        yield Suggestion("one-more", seat, (showing + 1,), (showing,))
    if showing and theirs:
        yield Suggestion("winning", seat, (max(showing, theirs),), (showing, theirs))
        yield Suggestion("altogether", seat, (showing + theirs,), (showing, theirs))
