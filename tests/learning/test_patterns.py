import pytest

from kidsgarbage.learning.patterns import looks_like_guessing, mixups
from tests.support.tries import marks, swaps


def named(tries):
    return [(mixup.low, mixup.high) for mixup in mixups(tries)]


@pytest.mark.parametrize(
    ("errors", "pairs"),
    [
        ([(6, 9)] * 3 + [(9, 6)] * 2, [(6, 9)]),
        ([(6, 9)] * 4, []),
        ([(6, 9)] * 6 + [(6, 8), (9, 3)], [(6, 9)]),
        ([(6, 9)] * 5 + [(6, 8), (9, 3)], []),
        ([(6, 9)] * 5 + [(2, 3), (4, 8), (7, 8)], [(6, 9)]),
    ],
)
def test_a_mixup_needs_five_errors_and_three_quarters_of_those_on_its_numbers(errors, pairs):
    assert named(swaps(*errors)) == pairs


def test_a_mixup_fades_once_the_child_has_learnt():
    assert not named(swaps(*[(6, 9)] * 5) + marks("order", "6 " * 16))


@pytest.mark.parametrize(
    ("asked", "pairs"), [("8 10 8", [(6, 9)]), ("6 6 9 x9", [(6, 9)]), ("6 6 9 9", [])]
)
def test_a_check_ends_a_mixup_only_by_asking_for_both_numbers(asked, pairs):
    assert named(swaps(*[(6, 9)] * 5) + marks("numerals", asked, check=True)) == pairs


def test_throwing_a_card_away_is_no_mixup_and_nor_is_being_one_out_in_a_count():
    assert not named(marks("order", "x6 " * 6))
    assert not named(swaps(*[(8, 7)] * 6, face="things"))
    assert named(swaps(*[(8, 7)] * 6)) == [(7, 8)]


@pytest.mark.parametrize(
    ("amounts", "guessing"),
    [
        ("x7 " * 9, False),
        ("7 " + "x7 " * 9, True),
        ("7 x7 " * 10, False),
        ("1 2 3 " + "x7 " * 20, False),
    ],
)
def test_guessing_is_noted_only_after_enough_taps_near_chance(amounts, guessing):
    assert looks_like_guessing(marks("order", amounts)) == guessing
