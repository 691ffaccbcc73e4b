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
from ....pieces.taps import Tap
from ..narration import Cast

T = TypeVar("T", bound=Tap)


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
    holds_a_card_to_count: bool = False
    just_asked: tuple[int | None, ...] = ()
    """The numbers that this round's questions have already practised."""

    @cached_property
    def random(self) -> Random:
        return Random(f"{self.round_seed} {self.step}")

    @cached_property
    def weakest(self) -> list[int]:
        """The numbers on the child's board, those that most need practice first."""
        numbers = self.learner.weakest(range(1, self.view.size(self.seat) + 1), self.random)
        # Only a missed number is worth asking twice in a round, and never twice running.
        settled = [n for n in self.just_asked if n and self.learner.sureness[n - 1] >= 0]
        return sorted(numbers, key=lambda number: number in (*settled, *self.just_asked[-1:]))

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
