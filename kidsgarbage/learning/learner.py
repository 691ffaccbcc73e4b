"""What Pip remembers about a player, to choose their support and their questions.

Reports never read this: they are worked out from the tries.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from random import Random
from typing import NamedTuple

from ..game.cards import NUMBERS
from ..pieces.taps import Tap
from .levels import LEVELS, STARTING_LEVEL, Level
from .tries import Outcome

A_FEW = 3
"""How often a child gets a thing right before Pip's words for it fade."""
MANY_MISSED = 4


class PlayedCard(NamedTuple):
    """A number card, as far as it bears on the child's level."""

    round: int
    number: int
    outcome: Outcome
    is_matched: bool
    """There was something to copy."""
    can_raise: bool
    chance: float
    row_chance: float


@dataclass(frozen=True)
class Learner:
    level: int = STARTING_LEVEL
    level_fixed: bool = False
    dropped: bool = False
    played: tuple[PlayedCard, ...] = ()
    """The latest cards at this level."""
    rounds: int = 0
    sessions: int = 0
    taught: frozenset[str] = frozenset()
    practised: dict[str, int] = field(default_factory=dict)
    """How many right moves of each kind, up to a few."""
    counted_right: tuple[int, ...] = (0,) * len(NUMBERS)
    """For each number, how often its card has been counted right, up to a few."""
    sums_right: int = 0
    without_dots: frozenset[int] = frozenset()
    """Where frames fade, the numbers that were last placed right."""
    sureness: tuple[float, ...] = (0.0,) * len(NUMBERS)
    """For each number, a running score that unaided right taps raise and misses lower."""
    right_answers: dict[str, int] = field(default_factory=dict)
    """How often each answer has been the right one, for the questions that balance theirs."""
    last_asked: dict[str, int] = field(default_factory=dict)
    """The session in which each question that rests was last asked."""
    counts_by_touch: bool = False
    overlooks_garbage: bool = False
    best_seconds: dict[str, float] = field(default_factory=dict)
    prizes: tuple[int, ...] = ()
    """How many things each round has brought to their places."""
    counts_out_to: int = 4
    calm: bool = False
    may_choose: bool = True
    """Another game, after a round."""

    @property
    def at(self) -> Level:
        return LEVELS[self.level]

    def knows_move(self, kind: str) -> bool:
        return self.practised.get(kind, 0) >= A_FEW

    def needs_counting_words(self, number: int) -> bool:
        return self.counted_right[number - 1] < A_FEW

    def weakest(self, numbers: Iterable[int], random: Random) -> list[int]:
        """Roughly, so that one hard number doesn't come up every time."""
        ranked = sorted(numbers, key=lambda n: self.sureness[n - 1] + random.random())
        missed = [number for number in ranked if self.sureness[number - 1] < 0]
        # A child who misses many would otherwise never be asked what they can do.
        if len(missed) >= MANY_MISSED and random.random() < 0.7:
            return ranked[len(missed) :] + ranked[: len(missed)]
        return ranked

    def having_heard(self, question: str, answer: Tap) -> "Learner":
        key = f"{question} {answer}"
        return replace(
            self, right_answers=self.right_answers | {key: self.right_answers.get(key, 0) + 1}
        )

    def at_level(self, level: int) -> "Learner":
        if level == self.level:
            return self
        return replace(self, level=level, without_dots=frozenset(), played=(), dropped=False)


GUEST = Learner(level_fixed=True)
