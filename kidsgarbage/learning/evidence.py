"""What a child's tries allow a report to claim. Tries come in the order they were made."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import prod, sqrt
from typing import Generic, Literal, TypeVar

from ..game.cards import NUMBERS
from ..pieces.taps import number_of
from .tries import NUMBER_SKILLS, SPARE, Mark

Status = Literal["consistent", "practising", "too-few"]
T = TypeVar("T", bound=Mark)

STATUS_SKILLS = tuple(skill for skill in NUMBER_SKILLS if skill != SPARE)
"""Those that a number's status rests on. A child who knows a spare often goes straight to the can,
which is no evidence, so spares would bring their misses and few of their successes."""

WINDOW = 10
LEAST_TRIES = 3
LEAST_RIGHT = 0.8
SLIP = 0.1
ODDS_OVER_GUESSING = 20
ODDS_OVER_KNOWING_THE_ROW = 4

MIXUP_WINDOW = 20
MIXUP_LEAST = 5
MIXUP_SHARE = 0.75

GUESSING_WINDOW = 40
GUESSING_LEAST = 10


@dataclass(frozen=True)
class Standing(Generic[T]):
    status: Status
    evidence: tuple[T, ...]

    @property
    def right(self) -> int:
        return sum(one.flawless for one in self.evidence)


@dataclass(frozen=True)
class MixUp(Generic[T]):
    low: int
    high: int
    errors: tuple[T, ...]


def standing(tries: Iterable[T]) -> Standing[T]:
    evidence = tuple(one for one in tries if one.is_evidence)[-WINDOW:]
    if len(evidence) < LEAST_TRIES:
        return Standing("too-few", evidence)
    if sum(one.flawless for one in evidence) / len(evidence) < LEAST_RIGHT:
        return Standing("practising", evidence)
    convincing = (
        odds_of_knowing((one.flawless, one.chance) for one in evidence) >= ODDS_OVER_GUESSING
        and odds_of_knowing((one.flawless, one.row_chance) for one in evidence)
        >= ODDS_OVER_KNOWING_THE_ROW
    )
    if convincing:
        return Standing("consistent", evidence)
    # A child who has missed none is not practising: guessing just isn't ruled out yet.
    return Standing("too-few" if all(one.flawless for one in evidence) else "practising", evidence)


def by_number(tries: Iterable[T]) -> dict[int, list[T]]:
    """The tries that ask for a number itself, or for its place."""
    about: dict[int, list[T]] = {number: [] for number in NUMBERS}
    for one in tries:
        if one.number and one.skill in NUMBER_SKILLS:
            about[one.number].append(one)
    return about


def number_standings(tries: Sequence[T]) -> dict[int, Standing[T]]:
    about = by_number(one for one in tries if one.skill in STATUS_SKILLS)
    return {number: standing(on_number) for number, on_number in about.items()}


def mixups(tries: Sequence[T]) -> list[MixUp[T]]:
    errors = {
        number: [t for t in about[-MIXUP_WINDOW:] if t.outcome == "missed"]
        for number, about in by_number(tries).items()
    }
    pairs = Counter(_pair(error) for on_number in errors.values() for error in on_number)
    found = [
        MixUp(low, high, tuple(e for e in errors[low] + errors[high] if _pair(e) == (low, high)))
        for (low, high), times in pairs.most_common()
        if 0 < low < high
        and times >= max(MIXUP_LEAST, MIXUP_SHARE * len(errors[low] + errors[high]))
    ]
    return [mixup for mixup in found if not _is_miscounting(mixup)]


def looks_like_guessing(tries: Iterable[Mark]) -> bool:
    """Whether the recent first taps, aided or not, were right about as often as luck would be."""
    recent = [t for t in list(tries)[-GUESSING_WINDOW:] if t.outcome in ("right", "missed")]
    recent = [one for one in recent if one.chance < 1]
    if len(recent) < GUESSING_LEAST:
        return False
    by_luck = sum(one.chance for one in recent)
    spread = sqrt(sum(one.chance * (1 - one.chance) for one in recent))
    return sum(one.right for one in recent) <= min(by_luck + 1.5 * spread, len(recent) / 2)


def odds_of_knowing(taps: Iterable[tuple[bool, float]]) -> float:
    """How much likelier the taps are from a child who knows than from one who guesses."""
    return prod(
        (1 - SLIP) / chance if right else SLIP / (1 - chance)
        for right, chance in taps
        if chance < 1
    )


def _is_miscounting(mixup: MixUp[T]) -> bool:
    """Being one out on cards to count isn't taking one number for another."""
    return mixup.high - mixup.low == 1 and all(error.is_counted for error in mixup.errors)


def _pair(error: Mark) -> tuple[int, int]:
    """The number asked for and the one tapped, lowest first. A tap on the garbage is 0."""
    low, high = sorted((error.number or 0, number_of(error.mistake) or 0))
    return low, high
