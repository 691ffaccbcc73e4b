"""What every question has, and the moment of play that may bring one on."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import ClassVar, TypeVar

from ...game.match import DealerDraw
from ...game.moves import Discarded, Event, Flipped, Placed, TurnBegan
from ...game.view import View
from ..ladder import Ladder
from ..learner import Learner
from ..narration import Cast
from ..speech import Speech
from ..task import Task

T = TypeVar("T")


@dataclass(frozen=True)
class Moment:
    view: View
    events: tuple[Event, ...]
    cast: Cast
    seat: int
    """Who would answer."""
    learner: Learner
    round_seed: str
    step: int
    sound: bool = True
    overdue: bool = False
    """A classic question can't wait any longer for the answer it wished for."""
    dealer_draw: DealerDraw = ()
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
            answer: (heard.get(f"{question} answer:{answer}", 0), random.expovariate(weight))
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


class Question(Ladder):
    title: ClassVar[str]
    short_title: ClassVar[str]
    from_level: ClassVar[int] = 1
    standard: ClassVar[str] = ""
    classic: ClassVar[bool] = False
    scored: ClassVar[bool] = True
    heard_only: ClassVar[bool] = False
    frequent: ClassVar[bool] = False
    """Its moment comes on most turns, so it gives way to the others."""
    balanced: ClassVar[bool] = False
    """It waits for the answers that it `wishes` for."""
    how: ClassVar[str] = ""
    """The line that says what to tap. It is said the first time, and in reminders."""
    talk_about: ClassVar[str] = ""
    """Small print for an adult nearby."""
    activity: ClassVar[str] = ""
    """How to practise it with real cards or counters."""

    @abstractmethod
    def pose(self, moment: Moment) -> Task | None:
        """The question as it would be asked now, or None if the moment doesn't bring it on."""

    @abstractmethod
    def praise(self, task: Task, view: View) -> Speech: ...

    def task(self, moment: Moment, choices: Iterable[object], *right: object) -> Task:
        taps = answers(choices)
        chance = len(right) / len(taps)
        return Task(self.id, moment.seat, moment.seat, taps, answers(right), chance=chance)


def answers(values: Iterable[object]) -> tuple[str, ...]:
    return tuple(f"answer:{value}" for value in values)
