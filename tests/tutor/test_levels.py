import pytest

from kidsgarbage.tutor.learner import Learner
from kidsgarbage.tutor.learning import after_round

ROUNDS = {
    "good": ["right"] * 8 + ["missed"] * 2,
    "fair": ["right"] * 7 + ["missed"] * 3,
    "half": ["right"] * 5 + ["missed"] * 5,
    "bad": ["right"] * 4 + ["missed"] * 6,
    "counted": ["counted"] * 10,
    "empty": [],
}


def levels_after(rounds, learner, size=10):
    levels = []
    for name in rounds.split():
        learner = after_round(learner, ROUNDS[name], size)
        levels.append(learner.level)
    return levels


@pytest.mark.parametrize(
    ("rounds", "levels"),
    [
        ("good good good", [4, 5, 5]),
        ("fair half counted empty", [3, 3, 3, 3]),
        ("bad bad bad", [2, 1, 1]),
        ("bad good good good", [2, 2, 3, 4]),
        ("bad good fair good good", [2, 2, 2, 2, 3]),
    ],
)
def test_levels_rise_at_80_percent_fall_below_half_and_rise_slowly_after_a_drop(rounds, levels):
    assert levels_after(rounds, Learner(3)) == levels


def test_a_fixed_level_stays():
    assert levels_after("good bad", Learner(3, level_fixed=True)) == [3, 3]


def test_a_tiny_board_moves_no_level():
    assert levels_after("good bad", Learner(3), size=2) == [3, 3]
