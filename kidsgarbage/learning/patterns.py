"""What a run of tries looks like: two numbers mixed up, guessing, or Pip not being heard."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from ..pieces.taps import number_of
from .strands import BANDS
from .tries import HEARING, IN_A_CHECK, MATCH, NUMBER_SKILLS, PLACE, Mark, RecordedMark

MIXUP_WINDOW = 20
MIXUP_LEAST = 5
MIXUP_SHARE = 0.75
LATELY = 40
LEAST_TO_TELL = 10
NEARLY_ALL = 0.85


class MixUp(NamedTuple):
    low: int
    high: int
    errors: tuple[RecordedMark, ...]


def mixups(tries: Iterable[RecordedMark]) -> list[MixUp]:
    about = defaultdict[int, list[RecordedMark]](list)
    for one in tries:
        if one.number and one.skill.removeprefix(IN_A_CHECK) in NUMBER_SKILLS:
            about[one.number].append(one)
    errors = [one for on in about.values() for one in on[-MIXUP_WINDOW:] if one.outcome == "missed"]
    found = []
    for (low, high), times in Counter(map(pair_in, errors)).most_common():
        on_either = [one for one in errors if one.number in (low, high)]
        if 0 < low < high and times >= max(MIXUP_LEAST, MIXUP_SHARE * len(on_either)):
            swaps = tuple(one for one in on_either if pair_in(one) == (low, high))
            miscounts = all(t.is_one_out and (t.is_counted or MATCH in t.skill) for t in swaps)
            last = max(one.id for one in swaps)
            if not miscounts and not all(_passed_since(last, about[n]) for n in (low, high)):
                found.append(MixUp(low, high, swaps))
    return found


def looks_like_guessing(tries: Sequence[Mark]) -> bool:
    """Right about as often as luck would be, and on the smallest numbers too."""
    recent = [t for t in tries[-LATELY:] if t.outcome in ("right", "missed") and t.chance < 1]
    small = [one for one in recent if one.amount in BANDS[0]]
    if len(recent) < LEAST_TO_TELL or (len(small) > 2 and _nearly_all_right(small)):
        return False
    by_luck = sum(one.chance for one in recent)
    spread = sqrt(sum(one.chance * (1 - one.chance) for one in recent))
    return sum(one.right for one in recent) <= min(by_luck + 1.5 * spread, len(recent) / 2)


def only_questions_missed(tries: Sequence[RecordedMark]) -> list[RecordedMark]:
    """The latest spoken questions, if they look guessed while the cards go to the right spots.

    One right `hear` may be luck, so it takes two to rule out that Pip isn't understood.
    """
    played = [one for one in tries[-2 * LATELY :] if one.strand and not one.in_check]
    cards = [one for one in played if one.skill == PLACE]
    questions = [one for one in played if one.is_spoken]
    hears = [one.flawless for one in tries if one.skill in HEARING][-2:] == [True, True]
    is_so = len(cards) >= LEAST_TO_TELL and _nearly_all_right(cards) and not hears
    return questions if is_so and looks_like_guessing(questions) else []


def _nearly_all_right(tries: Sequence[Mark]) -> bool:
    return sum(one.flawless for one in tries) >= NEARLY_ALL * len(tries)


def _passed_since(last_error: int, on_number: list[RecordedMark]) -> bool:
    """A later check asked for the number twice running, and got it."""
    asked = [one for one in on_number if one.in_check and one.id > last_error]
    return any(first.right and second.right for first, second in pairwise(asked))


def pair_in(error: Mark) -> tuple[int, int]:
    """The number asked for and the one tapped, lowest first. A tap on the garbage is 0."""
    low, high = sorted((error.number or 0, number_of(error.mistake) or 0))
    return low, high
