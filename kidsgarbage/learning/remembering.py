"""How a try changes what Pip remembers."""

from dataclasses import replace

from ..pieces.drawing import SUMS
from ..pieces.taps import number_of
from .learner import A_FEW, Learner
from .levels import LEVELS
from .strands import range_of
from .tries import FIND, GIVE, HEARING, MORE, NUMBER_SKILLS, PLACE, Mark

MOST_COMPARED = 16


def remember(learner: Learner, done: Mark) -> Learner:
    if done.skill in HEARING:
        return replace(learner, missed_hear=not done.flawless, spoken_misses=0)
    if done.strand and (done.hints or done.outcome == "missed"):
        learner = replace(
            learner,
            missed_ranges=learner.missed_ranges | {range_of(done.strand, done.amount)},
            spoken_misses=max(learner.spoken_misses + (1 if done.is_spoken else -1), 0),
        )
    elif done.skill == FIND:
        learner = replace(learner, spoken_misses=0)
    if done.skill == MORE:  # Three steps back for a miss holds a child at three in four right.
        steps = learner.compared_right + (1 if done.right else -3)
        return replace(learner, compared_right=min(max(steps, 0), MOST_COMPARED))
    if done.number is None or done.skill not in (*NUMBER_SKILLS, GIVE):
        return learner
    if done.is_counted:
        learner = _after_counting(learner, done, done.number)
    return learner if done.skill == GIVE else _after_a_number(learner, done, done.number)


def practise(learner: Learner, kind: str, right: bool) -> Learner:
    times = _tally(learner.practised.get(kind, 0), right)
    return replace(learner, practised=learner.practised | {kind: times})


def after_time_away(learner: Learner) -> Learner:
    return replace(learner, practised={kind: min(n, 1) for kind, n in learner.practised.items()})


def _tally(so_far: int, right: bool) -> int:
    """After a miss, the words come back for a while."""
    return min(so_far + 1, A_FEW) if right else min(so_far, 1)


def _after_a_number(learner: Learner, done: Mark, number: int) -> Learner:
    missed = {
        n: other for n, other in learner.missed_numbers.items() if n != number or not done.right
    }
    if done.outcome == "missed":
        missed[number] = number_of(done.mistake) or number
    learner = replace(learner, missed_numbers=missed)
    if done.skill != PLACE:
        return learner
    without_dots = learner.without_dots - {number}
    if LEVELS[done.level].frames == "fading" and done.right:
        without_dots |= {number}
    counting = learner.counts_by_touch if number == 1 else done.outcome == "counted"
    return replace(learner, without_dots=without_dots, counts_by_touch=counting)


def _after_counting(learner: Learner, done: Mark, number: int) -> Learner:
    counted = list(learner.counted_right)
    counted[number - 1] = _tally(counted[number - 1], right=done.outcome != "missed")
    sums_right = learner.sums_right + (done.face in SUMS and done.is_evidence and done.right)
    return replace(learner, counted_right=tuple(counted), sums_right=sums_right)
