"""The moment of play that may bring a question on."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import TypeVar

from ....game.match import DealerDraw
from ....game.moves import Discarded, Event, Flipped, Placed, TurnBegan
from ....game.view import View
from ....learning.learner import Learner
from ....learning.strands import Range
from ....pieces.drawing import NUMERAL, Drawing
from ....pieces.taps import Tap
from ..narration import Cast

T = TypeVar("T", bound=Tap)

MANY_MISSED = 6
"""A child who misses so many numbers would never be asked what they can do, if those came first."""


@dataclass(frozen=True)
class Situation:
    view: View
    events: tuple[Event, ...]
    cast: Cast
    seat: int
    """Who would answer."""
    learner: Learner
    round_seed: str
    step: int
    sound: bool = True
    overdue: frozenset[str] = frozenset()
    """Not yet heard, late in the sitting. A classic then stops waiting for its wish."""
    dealer_draw: DealerDraw = ()
    drawing: Drawing = NUMERAL
    """Of the card in hand."""
    card_asks: str = ""
    """A question that the card in hand has yet to ask."""
    shown_by_all: frozenset[Range] = frozenset()
    """By every person at the table."""
    just_asked: tuple[int | None, ...] = ()
    """The numbers that this round's questions have already practised."""

    @cached_property
    def random(self) -> Random:
        return Random(f"{self.round_seed} {self.step}")

    @cached_property
    def weakest(self) -> list[int]:
        """The numbers on the child's board, those that most need practice first."""
        taken_for, counted = self.learner.missed_numbers, self.learner.counted_right
        missed = {*taken_for, *taken_for.values()}  # A mix-up goes both ways.
        # Only a missed number is worth asking twice in a round, and never twice running.
        settled = {*self.just_asked} - missed | {*self.just_asked[-1:]}

        def rank(number: int) -> tuple[bool, bool, float]:
            is_pressing = number in missed and len(missed) < MANY_MISSED
            return (
                number in settled,
                not is_pressing,
                self.random.random() + counted[number - 1] / 4,
            )

        return sorted(range(1, self.view.size(self.seat) + 1), key=rank)

    def wishes(self, question: str, weights: Mapping[T, float], count: int = 1) -> list[T]:
        """The answers that a question waits for this round, so that no answer is a good bet.

        They are drawn from those that have been right least often for this child.
        """
        random, heard = Random(f"{self.round_seed} {question}"), self.learner.right_answers
        order = {
            answer: (heard.get(f"{question} {answer}", 0), random.expovariate(weight))
            for answer, weight in weights.items()
        }
        return sorted(order, key=order.__getitem__)[:count]

    def turn_begins(self, seat: int | None) -> bool:
        return not self.view.revealing and seat is not None and TurnBegan(seat) in self.events

    @property
    def ended_turn(self) -> int | None:
        """Whose turn has just ended, while nobody has finished."""
        ends = (e.seat for e in self.events if isinstance(e, Discarded | Flipped))
        return None if self.view.finished else next(ends, None)

    @property
    def placed(self) -> Placed | None:
        """The card that the child has just placed, if their turn goes on."""
        mine = (e for e in self.events if isinstance(e, Placed) and e.seat == self.seat)
        return next((event for event in mine if not event.finished), None)
