from dataclasses import replace

import pytest

from kidsgarbage.learning.belief import believe
from kidsgarbage.learning.course import ROUNDS_WITH_NO_GAIN, after_round, aimed, placed_afresh
from kidsgarbage.learning.learner import Learner
from kidsgarbage.learning.remembering import remember
from kidsgarbage.learning.strands import STRANDS
from tests.support.tries import marks, swaps

SURE = "4 5 8 9 10 8 9 10"


def sure_of(*strands):
    return [one for strand in strands for one in marks(strand, SURE)]


def levels_after(*rounds, level=4, before=(), **settings):
    learner, tries, levels = Learner(level, **settings), list(before), []
    for played in rounds:
        for one in played:
            learner = remember(learner, one)
        tries += played
        learner = after_round(learner, believe(tries))
        levels.append(learner.level)
    return levels


def focus(tries, level=2, **settings):
    return tuple(aimed(Learner(level, **settings), believe(tries)).aim.focus)


def test_a_child_rises_one_level_a_round_while_what_the_next_needs_is_sure():
    assert levels_after(sure_of(*STRANDS), *[[]] * 7, level=0) == [1, 2, 3, 4, 5, 6, 7, 7]
    assert levels_after(sure_of(*STRANDS[:3]), [], [], [], level=2) == [3, 4, 5, 5]


def test_shown_is_not_yet_sure():
    assert levels_after(marks("numerals", "8 9 10")) == [4]


def test_nobody_rises_while_a_lower_levels_range_is_being_missed():
    before = marks("counting", "6 7 8 x9 10 x8 " * 4)
    assert levels_after(sure_of("numerals"), before=before) == [4]


def test_tries_with_help_earn_no_rise():
    assert levels_after(*[marks("numerals", SURE, unaided=False)] * 5) == [4] * 5


@pytest.mark.parametrize(
    ("missed", "level"), [("x1 x2 x3", 0), ("1 2 3 x4 x5 x4", 1), ("4 5 4 x8 x9 x10", 2), ("x8", 7)]
)
def test_a_lacking_range_drops_a_child_at_once_to_the_highest_level_without_it(missed, level):
    assert levels_after(marks("counting", missed), level=7) == [level]


def test_a_level_stands_until_new_taps_speak_against_it():
    old = marks("counting", "4 5 4 " + "x8 x9 " * 5)
    rounds = (marks("counting", "4 5"), marks("adding", "x8 x9 x8"), marks("counting", "x9"))
    assert levels_after(*rounds, level=7, before=old) == [7, 7, 2]


def test_a_fixed_level_stays():
    rounds = (sure_of(*STRANDS), marks("counting", "x1 x2 " * 9))
    assert levels_after(*rounds, level_fixed=True) == [4, 4]


def test_a_child_with_no_tries_is_placed_at_level_two():
    assert placed_afresh(Learner(7), believe([])).level == 2


def test_the_focus_is_the_earliest_range_missed_or_else_the_first_that_the_next_level_needs():
    assert focus([]) == ("counting", 5)
    assert focus([], level=0) == ("counting", 3)
    assert focus(sure_of("counting")) == ("numerals", 5)
    assert focus(sure_of("counting", "numerals"), level=3) == ("order", 10)
    assert focus([], level=6) == ("adding", 5)
    gaps = marks("comparing", "x4 x5 x4") + marks("order", "4 5 4 x8 x9")
    assert focus(gaps) == ("order", 10)
    assert focus(gaps, level=1) == ("comparing", 5)  # Its board has no 8.


def test_a_mixup_comes_before_what_it_spoils():
    assert focus(marks("counting", "4 5 4 x8 x9") + swaps(*[(6, 9)] * 5)) == ("numerals", 10)


def test_a_grownups_choice_is_aimed_at_the_range_that_suits():
    assert focus([], chosen_focus="adding") == ("adding", 5)
    assert focus(marks("adding", "4 5 4"), chosen_focus="adding") == ("adding", 10)
    assert focus([], level=0, chosen_focus="adding") == ("adding", 5)


@pytest.mark.parametrize(
    ("chosen", "late"), [(None, {"counting", "numerals"}), ("counting", {"counting"})]
)
def test_after_eight_rounds_with_no_gain_the_focus_takes_turns(chosen, late):
    belief = believe(marks("counting", "4 5 4 x8 x9 x10"))
    learner, strands = replace(Learner(), chosen_focus=chosen), []
    for _ in range(ROUNDS_WITH_NO_GAIN + 4):
        learner = aimed(after_round(learner, belief), belief)
        strands.append(learner.aim.focus.strand)
    assert strands[:ROUNDS_WITH_NO_GAIN] == ["counting"] * ROUNDS_WITH_NO_GAIN
    assert set(strands[-4:-2]) == set(strands[-2:]) == late
