"""How a try changes what Pip remembers."""

from dataclasses import replace
from math import log

from ..pieces.taps import number_of
from .learner import A_FEW, Learner
from .levels import LEVELS
from .tries import GIVE, NUMBER_SKILLS, PLACE, Mark

SURENESS_LIMIT = 6.0
AFTER_A_MISS = 3
"""How far a number's sureness falls."""
MISSED_LATELY = -2
"""A missed number's sureness is this or less, until the child next gets it right."""


def remember(learner: Learner, done: Mark) -> Learner:
    if done.skill == GIVE and done.number:
        reach = max(learner.counts_out_to, done.number) if done.right else done.number - 1
        return replace(_after_counting(learner, done, done.number), counts_out_to=reach)
    if done.skill not in NUMBER_SKILLS or done.number is None:
        return learner
    learner = replace(learner, sureness=_sureness(learner, done, done.number))
    if done.is_counted:
        learner = _after_counting(learner, done, done.number)
    if done.skill != PLACE:
        return learner
    without_dots = learner.without_dots - {done.number}
    if LEVELS[done.level].frames == "fading" and done.right:
        without_dots |= {done.number}
    counting = learner.counts_by_touch if done.number == 1 else done.outcome == "counted"
    return replace(learner, without_dots=without_dots, counts_by_touch=counting)


def used_to_be_hard(learner: Learner, number: int) -> bool:
    return learner.sureness[number - 1] <= MISSED_LATELY


def practise(learner: Learner, kind: str, right: bool) -> Learner:
    times = _tally(learner.practised.get(kind, 0), right)
    return replace(learner, practised=learner.practised | {kind: times})


def after_time_away(learner: Learner) -> Learner:
    return replace(learner, practised={kind: min(n, 1) for kind, n in learner.practised.items()})


def _tally(so_far: int, right: bool) -> int:
    """After a miss, the words come back for a while."""
    return min(so_far + 1, A_FEW) if right else min(so_far, 1)


def _sureness(learner: Learner, done: Mark, number: int) -> tuple[float, ...]:
    sureness = list(learner.sureness)
    before = sureness[number - 1]
    if done.outcome == "missed":
        sureness[number - 1] = max(min(before, 1) - AFTER_A_MISS, -SURENESS_LIMIT)
        if taken_for := number_of(done.mistake):  # A mix-up goes both ways.
            sureness[taken_for - 1] = max(sureness[taken_for - 1] - 1, -SURENESS_LIMIT)
    elif done.is_evidence:
        gain = 0.3 - log(done.row_chance)
        sureness[number - 1] = round(min(before + gain, SURENESS_LIMIT), 2)
    if done.right:
        sureness[number - 1] = max(sureness[number - 1], MISSED_LATELY + 0.1)
    return tuple(sureness)


def _after_counting(learner: Learner, done: Mark, number: int) -> Learner:
    counted = list(learner.counted_right)
    counted[number - 1] = _tally(counted[number - 1], right=done.outcome != "missed")
    sums_right = learner.sums_right + (done.face == "sum" and done.is_evidence and done.right)
    return replace(learner, counted_right=tuple(counted), sums_right=sums_right)
