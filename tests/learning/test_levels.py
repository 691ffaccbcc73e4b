from dataclasses import replace

import pytest

from kidsgarbage.learning.learner import Learner
from kidsgarbage.learning.progress import after_round, note_card
from tests.support.tries import placed

LOW, HIGH = (2, 3, 4, 5), (6, 7, 8, 9)


def right(numbers, **options):
    return [placed(number, **options) for number in numbers]


def missed(numbers, **options):
    return [placed(number, 10, **options) for number in numbers]


GOOD = right(LOW + HIGH)
BAD = missed((LOW + HIGH) * 2)


def levels_after(*rounds, level=4, size=10, fixed=False):
    learner, levels = Learner(level, level_fixed=fixed), []
    for tries in rounds:
        for tried in tries:
            learner = note_card(learner, tried, size)
        learner = after_round(learner)
        levels.append(learner.level)
    return levels


def test_a_rise_takes_two_rounds_and_three_after_a_drop():
    assert levels_after(*[GOOD] * 4) == [4, 5, 5, 6]
    assert levels_after(BAD, *[GOOD] * 3) == [3, 3, 3, 4]


@pytest.mark.parametrize(
    "tries",
    [
        pytest.param(right(LOW * 2), id="only low numbers"),
        pytest.param(right(HIGH * 2), id="only high numbers"),
        pytest.param(right(LOW + HIGH, level=2), id="matching"),
        pytest.param([placed(n, *range(1, n)) for n in LOW + HIGH], id="sweeping"),
        pytest.param([replace(one, unaided=False) for one in GOOD], id="with help"),
        pytest.param([replace(one, row_chance=1) for one in GOOD], id="knowing only the row"),
        pytest.param(right(LOW + HIGH) + missed([7, 8]), id="a third of the high ones missed"),
    ],
)
def test_these_earn_no_rise(tries):
    assert levels_after(*[tries] * 5) == [4] * 5


def test_a_board_smaller_than_the_levels_earns_no_rise():
    assert levels_after(*[GOOD] * 4, size=9) == [4] * 4


def test_misses_bring_a_drop_with_help_or_without_and_on_any_board():
    assert levels_after(*[missed((LOW + HIGH) * 2, level=2)] * 3, level=2, size=2) == [1, 0, 0]


def test_missing_the_high_numbers_brings_a_child_down_to_the_first_board_that_has_them():
    knows_to_five = right(LOW * 2) + missed((*HIGH, 6, 7))
    assert levels_after(*[knows_to_five] * 4, level=5) == [4, 3, 2, 2]


def test_a_round_with_no_miss_never_brings_a_drop():
    assert levels_after(missed(LOW * 2), right([1, 2]), level=2) == [2, 2]


def test_a_fixed_level_stays():
    assert levels_after(GOOD, GOOD, BAD, fixed=True) == [4] * 3


def test_misses_from_before_a_child_learnt_do_not_hold_them_back():
    assert levels_after(right(LOW) + missed(HIGH), GOOD, GOOD) == [4, 4, 5]
