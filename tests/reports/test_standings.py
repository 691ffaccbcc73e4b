import pytest

from kidsgarbage.reports import wording
from kidsgarbage.reports.standings import standing
from tests.support.tries import marks, placed, profile_from, swaps


def sevens(pattern, **changes):
    return marks("order", " ".join("7" if mark == "✓" else "x7" for mark in pattern), **changes)


@pytest.mark.parametrize(
    ("pattern", "status"),
    [
        ("", "too-few"),
        ("✓✓", "too-few"),
        ("xx", "too-few"),
        ("✓✓✓", "consistent"),
        ("✓✓✓x", "practising"),
        ("✓✓✓✓x", "consistent"),
        ("xxxxx✓✓✓✓✓✓✓✓", "consistent"),
        ("✓✓✓✓✓✓✓✓✓✓xxx", "practising"),
    ],
)
def test_a_status_comes_from_the_last_ten_and_can_fall_again(pattern, status):
    assert standing(sevens(pattern)).status == status


@pytest.mark.parametrize(("times", "status"), [(3, "too-few"), (4, "too-few"), (5, "consistent")])
def test_a_two_way_choice_takes_more_right_taps_to_rule_out_luck(times, status):
    assert standing(sevens("✓" * times, chance=0.5, row_chance=0.5)).status == status


def test_knowing_only_the_row_is_not_knowing_the_number():
    assert standing(sevens("✓✓✓✓", row_chance=1.0)).status == "too-few"


def test_aided_and_counted_tries_are_no_evidence():
    tries = [*(placed(7, level=2) for _ in range(10)), placed(7, 1, 2, 3, 4, 5, 6)]
    assert standing(tries).evidence == ()


def test_neither_the_row_question_nor_a_spare_has_a_say_in_a_numbers_status():
    assert profile_from(sevens("✓" * 10, skill="row")).numbers[7].status == "too-few"
    with_spares = sevens("✓✓✓") + sevens("xx", skill="spare")
    assert profile_from(with_spares).numbers[7].status == "consistent"


def test_neither_number_of_a_mixup_is_consistent():
    numbers = profile_from(marks("order", "9 9 9 9") + swaps(*[(6, 9)] * 5)).numbers
    assert (numbers[6].status, numbers[9].status) == ("practising", "practising")


def test_a_number_is_nearly_there_from_half_right():
    standings = (standing(sevens("xxx" + "✓" * right)) for right in (2, 3))
    assert list(map(wording.strands.number_state, standings)) == ["not-yet", "nearly"]
