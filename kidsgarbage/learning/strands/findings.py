"""What the clues say of one range."""

from collections import Counter
from collections.abc import Sequence
from math import comb
from typing import Literal, NamedTuple

from ..evidence import odds_of_knowing
from .clues import HARD, Clue, among

State = Literal["shown", "nearly", "not-yet", "unseen"]

LEAST_RIGHT = 3
LEAST_SHARE = 0.75
LEAST_ODDS = 10
LEAST_MISSES = 2
"""One slip is no reason to say that a child is working on something."""
MISSES_ON_ONE_NUMBER = 4
NEARLY = 0.5
BY_LUCK = 0.08
"""Growth is claimed when a child who hadn't changed would seem to grow so much this rarely."""


class Score(NamedTuple):
    right: int
    tries: int

    @property
    def missed(self) -> int:
        return self.tries - self.right

    @property
    def share(self) -> float:
        return self.right / self.tries if self.tries else 1.0


class Finding(NamedTuple):
    state: State = "unseen"
    clues: tuple[Clue, ...] = ()

    @property
    def is_shown(self) -> bool:
        return self.state == "shown"

    @property
    def is_worked_on(self) -> bool:
        return self.state in ("nearly", "not-yet")


def score(clues: Sequence[Clue]) -> Score:
    return Score(sum(clue.right for clue in clues), len(clues))


def finding(clues: Sequence[Clue], upto: int) -> Finding:
    """Any miss in the range counts against it, but only its hard numbers can show it."""
    hard = among(clues, HARD[upto])
    scores = (score(clues), score(hard))
    misses = Counter(clue.amount for clue in clues if not clue.right)
    if max(misses.values(), default=0) >= MISSES_ON_ONE_NUMBER or any(
        one.missed >= LEAST_MISSES and one.share < LEAST_SHARE for one in scores
    ):
        is_near = all(one.share >= NEARLY for one in scores)
        return Finding("nearly" if is_near else "not-yet", tuple(clues))
    right = [clue.amount for clue in hard if clue.right]
    is_shown = (
        len(right) >= LEAST_RIGHT
        and len(set(right)) > 1
        and odds_of_knowing((clue.right, clue.chance) for clue in hard) >= LEAST_ODDS
    )
    return Finding("shown" if is_shown else "unseen", tuple(clues))


def is_clearly_better(then: Score, now: Score) -> bool:
    """Fisher's exact test: how often would so many of all the misses fall in the earlier tries?"""
    missed = then.missed + now.missed
    as_early = sum(
        comb(then.tries, early) * comb(now.tries, missed - early)
        for early in range(then.missed, missed + 1)
    )
    return as_early <= BY_LUCK * comb(then.tries + now.tries, missed)
