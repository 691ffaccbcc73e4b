"""What follows from the belief: a child's level, and the focus of their next round."""

from collections.abc import Callable
from dataclasses import replace

from .belief import Belief
from .learner import Aim, Learner, Stall
from .levels import LEVELS, STARTING_LEVEL
from .strands import RANGES, RANGES_OF, Range, half_of

Review = Callable[[Learner, Belief], Learner]

ROUNDS_WITH_NO_GAIN = 8
GAINING = 0.5


def after_round(learner: Learner, belief: Belief) -> Learner:
    """A level stands until new taps speak against it, whoever chose it."""
    level, higher = learner.level, learner.level + 1
    missed = {one.strand for one in learner.missed_ranges if belief.of[one].is_lacking}
    if any(need.strand in missed and _lacks(belief, need) for need in _needs(level)):
        level = _highest(level, lambda need: not _lacks(belief, need))
    elif higher in LEVELS and all(belief.of[need].is_sure for need in LEVELS[higher].needs):
        level += not any(belief.of[need].is_missed for need in _needs(level))
    learner = _moved(replace(learner, missed_ranges=frozenset()), level)
    return replace(learner, stall=_stall(learner, belief))


def as_seen(learner: Learner, belief: Belief) -> Learner:
    """At the level that this belief alone gives."""
    shown = _highest(max(LEVELS), lambda need: belief.of[need].is_shown)
    not_missed = _highest(STARTING_LEVEL, lambda need: not belief.of[need].is_missed)
    return _moved(learner, max(shown, not_missed))


def after_a_helped_round(learner: Learner, belief: Belief) -> Learner:
    """No right try in it can show a gain, so it isn't one more round without any."""
    return replace(after_round(learner, belief), stall=learner.stall)


def placed_afresh(learner: Learner, belief: Belief) -> Learner:
    """After a check, or a session that has been moved."""
    return aimed(as_seen(replace(learner, missed_ranges=frozenset()), belief), belief)


def aimed(learner: Learner, belief: Belief) -> Learner:
    """As a round is dealt."""
    focus, turn_about = focus_for(learner, belief)
    is_its_turn = learner.stall is not None and learner.stall.rounds % 2 == 0
    aim = Aim(
        turn_about if turn_about and is_its_turn else focus,
        shown=frozenset(one for one in RANGES if belief.of[one].is_shown),
        missed=frozenset(one for one in RANGES if belief.of[one].is_missed),
        mixups=frozenset((one.low, one.high) for one in belief.mixups),
    )
    return replace(learner, aim=aim, missed_hear=belief.missed_hear or belief.misses_only_questions)


def focus_for(learner: Learner, belief: Belief) -> tuple[Range, Range | None]:
    """And the range that it takes turns with, once it has stopped gaining."""
    focus, *others = wanted = _wanted(learner, belief)
    if chosen := learner.chosen_focus:
        return next((one for one in wanted if one.strand == chosen), RANGES_OF[chosen][0]), None
    others = [one for one in others if one.strand != focus.strand]
    return focus, others[0] if others and is_stalled(learner, belief, focus) else None


def is_stalled(learner: Learner, belief: Belief, focus: Range) -> bool:
    stall = learner.stall
    is_long = stall is not None and stall.on == focus and stall.rounds >= ROUNDS_WITH_NO_GAIN
    return is_long and belief.of[focus].is_missed


def _wanted(learner: Learner, belief: Belief) -> list[Range]:
    """Every range that fits the child's board, the most pressing first."""
    of, level = belief.of, min(learner.level + 1, max(LEVELS))
    # Two numerals that are mixed up spoil the counts and the places of both.
    mixed = [Range("numerals", half_of(mixup.high)) for mixup in belief.mixups]
    missed = [one for one in RANGES if of[one].is_missed]
    missed.sort(key=lambda one: one not in mixed)
    # To 5 takes in to 3, which is worth rounds of its own only once it is missed.
    unseen = [one for one in RANGES[1:] if not of[one].is_shown]
    # The level that every child starts at was nobody's choice, so its own need comes first.
    own = [one for one in unseen if learner.level == STARTING_LEVEL and one in learner.at.needs]
    unsure = [one for one in LEVELS[level].needs if not of[one].is_sure]
    rest = sorted(RANGES, key=lambda one: of[one].sureness)
    return [one for one in (*missed, *own, *unsure, *unseen, *rest) if _fits(one, learner)]


def _fits(tested: Range, learner: Learner) -> bool:
    return tested.upto <= learner.at.spots


def _stall(learner: Learner, belief: Belief) -> Stall | None:
    focus, was = focus_for(learner, belief)[0], learner.stall
    found = belief.of[focus]
    if not found.is_missed or found.sureness >= GAINING:
        return None
    is_near = found.state == "nearly"
    if was and was.on == focus and (was.was_near or not is_near):
        return replace(was, rounds=was.rounds + 1)
    return Stall(focus, is_near)


def _needs(level: int) -> list[Range]:
    return [need for lower in range(level + 1) for need in LEVELS[lower].needs]


def _lacks(belief: Belief, need: Range) -> bool:
    return any(belief.of[one].is_lacking for one in RANGES_OF[need.strand] if one <= need)


def _highest(most: int, is_met: Callable[[Range], bool]) -> int:
    return max(level for level in range(most + 1) if all(map(is_met, _needs(level))))


def _moved(learner: Learner, level: int) -> Learner:
    return learner if learner.level_fixed else learner.at_level(level)
