"""What Pip remembers about a player, to choose their support and their questions.

Reports never read this: they are worked out from the tries.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from math import log
from random import Random

from ..game.cards import NUMBERS
from .levels import LAST_MATCHING_LEVEL, LEVELS, STARTING_LEVEL, CardFace, Support
from .tries import NUMBER_SKILLS, PLACE, Mark, Outcome, number_in

AS_DOTS = 0.4
RISE_AT = 0.8
SMALLEST_TELLING_BOARD = 5
SURENESS_LIMIT = 6.0


@dataclass(frozen=True)
class Learner:
    level: int = STARTING_LEVEL
    level_fixed: bool = False
    good_rounds_owed: int = 1
    dropped: bool = False
    rounds: int = 0
    taught: frozenset[str] = frozenset()
    without_dots: frozenset[int] = frozenset()
    """At level 3, the numbers that were last placed right."""
    sureness: tuple[float, ...] = (0.0,) * len(NUMBERS)
    """For each number, a running score that unaided right taps raise and misses lower."""
    right_answers: dict[str, int] = field(default_factory=dict)
    """How often each answer has been the right one, for the questions that balance theirs."""
    counts_by_touch: bool = False
    overlooks_garbage: bool = False
    best_seconds: dict[str, float] = field(default_factory=dict)

    def support(self, card: int | None, seed: str | None) -> Support:
        """At level 5 the seed chooses between numeral and dots. Without one it is the numeral."""
        face: CardFace = "numeral"
        if self.level <= LAST_MATCHING_LEVEL or (self.level == 3 and card not in self.without_dots):
            face = "frame"
        elif self.level == 5 and card and seed and Random(seed).random() < AS_DOTS:
            face = "dots"
        return Support(LEVELS[self.level].labels, face, named=self.level < 5)

    def weakest(self, numbers: Iterable[int], random: Random) -> list[int]:
        """Roughly, so that one hard number doesn't come up every time."""
        return sorted(numbers, key=lambda n: self.sureness[n - 1] + random.random())

    def having_heard(self, question: str, answer: str) -> "Learner":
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


def remember(learner: Learner, done: Mark) -> Learner:
    if done.skill not in NUMBER_SKILLS or done.number is None:
        return learner
    sureness = list(learner.sureness)
    before = sureness[done.number - 1]
    if done.outcome == "missed":
        sureness[done.number - 1] = max(min(before, 1) - 3, -SURENESS_LIMIT)
        if taken_for := number_in(done.mistake):  # A mix-up goes both ways.
            sureness[taken_for - 1] = max(sureness[taken_for - 1] - 1, -SURENESS_LIMIT)
    elif done.is_evidence:
        gain = 0.3 - log(done.row_chance)
        sureness[done.number - 1] = round(min(before + gain, SURENESS_LIMIT), 2)
    learner = replace(learner, sureness=tuple(sureness))
    if done.skill != PLACE:
        return learner
    without_dots = learner.without_dots - {done.number}
    if done.level == 3 and done.right:
        without_dots |= {done.number}
    counting = learner.counts_by_touch if done.number == 1 else done.outcome == "counted"
    return replace(learner, without_dots=without_dots, counts_by_touch=counting)


def after_round(learner: Learner, placements: list[Outcome], board_size: int) -> Learner:
    learner = replace(learner, rounds=learner.rounds + 1)
    # The last boards of a countdown are so small that guessing would earn a rise.
    if learner.level_fixed or not placements or board_size < SMALLEST_TELLING_BOARD:
        return learner
    if placements.count("missed") > len(placements) / 2:
        lower = learner.at_level(max(learner.level - 1, min(LEVELS)))
        dropped = lower.dropped or lower.level < learner.level
        return replace(lower, dropped=dropped, good_rounds_owed=1 + dropped)
    if placements.count("right") / len(placements) < RISE_AT:
        return replace(learner, good_rounds_owed=1 + learner.dropped)
    if learner.good_rounds_owed > 1:
        return replace(learner, good_rounds_owed=learner.good_rounds_owed - 1)
    return learner.at_level(min(learner.level + 1, max(LEVELS)))
