"""What Pip remembers about a player, to choose their support and their questions.

Reports never read this: they are worked out from the tries.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from random import Random

from ..game.cards import NUMBERS
from .levels import LEVELS, STARTING_LEVEL, CardFace, Level, Support
from .taps import Tap


@dataclass(frozen=True)
class Learner:
    level: int = STARTING_LEVEL
    level_fixed: bool = False
    good_rounds_owed: int = 1
    dropped: bool = False
    rounds: int = 0
    taught: frozenset[str] = frozenset()
    without_dots: frozenset[int] = frozenset()
    """Where frames fade, the numbers that were last placed right."""
    sureness: tuple[float, ...] = (0.0,) * len(NUMBERS)
    """For each number, a running score that unaided right taps raise and misses lower."""
    right_answers: dict[str, int] = field(default_factory=dict)
    """How often each answer has been the right one, for the questions that balance theirs."""
    counts_by_touch: bool = False
    overlooks_garbage: bool = False
    best_seconds: dict[str, float] = field(default_factory=dict)

    @property
    def at(self) -> Level:
        return LEVELS[self.level]

    def support(self, card: int | None, seed: str | None) -> Support:
        """The seed chooses between numeral and dots. Without one it is the numeral."""
        level = self.at
        face: CardFace = "numeral"
        if level.frames == "always" or (level.frames == "fading" and card not in self.without_dots):
            face = "frame"
        elif card and seed and Random(seed).random() < level.as_dots:
            face = "dots"
        return Support(level.labels, face, level.names_cards)

    def weakest(self, numbers: Iterable[int], random: Random) -> list[int]:
        """Roughly, so that one hard number doesn't come up every time."""
        return sorted(numbers, key=lambda n: self.sureness[n - 1] + random.random())

    def having_heard(self, question: str, answer: Tap) -> "Learner":
        key = f"{question} {answer}"
        return replace(
            self, right_answers=self.right_answers | {key: self.right_answers.get(key, 0) + 1}
        )

    def at_level(self, level: int) -> "Learner":
        if level == self.level:
            return self
        return replace(
            self, level=level, without_dots=frozenset(), good_rounds_owed=1, dropped=False
        )


GUEST = Learner(level_fixed=True)
