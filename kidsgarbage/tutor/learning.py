"""How a try and a round change what Pip remembers."""

from dataclasses import replace
from math import log

from .learner import Learner
from .levels import LEVELS
from .skills import NUMBER_SKILLS
from .taps import number_of
from .tries import PLACE, Mark, Outcome

RISE_AT = 0.8
SMALLEST_TELLING_BOARD = 5
SURENESS_LIMIT = 6.0


def remember(learner: Learner, done: Mark) -> Learner:
    if done.skill not in NUMBER_SKILLS or done.number is None:
        return learner
    sureness = list(learner.sureness)
    before = sureness[done.number - 1]
    if done.outcome == "missed":
        sureness[done.number - 1] = max(min(before, 1) - 3, -SURENESS_LIMIT)
        if taken_for := number_of(done.mistake):  # A mix-up goes both ways.
            sureness[taken_for - 1] = max(sureness[taken_for - 1] - 1, -SURENESS_LIMIT)
    elif done.is_evidence:
        gain = 0.3 - log(done.row_chance)
        sureness[done.number - 1] = round(min(before + gain, SURENESS_LIMIT), 2)
    learner = replace(learner, sureness=tuple(sureness))
    if done.skill != PLACE:
        return learner
    without_dots = learner.without_dots - {done.number}
    if LEVELS[done.level].frames == "fading" and done.right:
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
