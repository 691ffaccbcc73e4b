import pytest

from kidsgarbage.learning.evidence import looks_like_guessing, mixups, number_standings, standing
from kidsgarbage.pieces.taps import Button
from tests.support.tries import placed


def sevens(marks, **changes):
    return [placed(7, **changes) if mark == "✓" else placed(7, 9, **changes) for mark in marks]


@pytest.mark.parametrize(
    ("marks", "status"),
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
def test_a_status_comes_from_the_last_ten_and_can_fall_again(marks, status):
    assert standing(sevens(marks)).status == status


@pytest.mark.parametrize(("times", "status"), [(3, "too-few"), (5, "too-few"), (6, "consistent")])
def test_a_two_way_choice_takes_more_right_taps_to_rule_out_luck(times, status):
    assert standing(sevens("✓" * times, chance=0.5, row_chance=0.5)).status == status


def test_knowing_only_the_row_is_not_knowing_the_number():
    assert standing(sevens("✓✓✓✓", chance=0.2, row_chance=1.0)).status == "too-few"


def test_aided_and_counted_tries_are_no_evidence():
    tries = [*sevens("✓" * 10, level=2), placed(7, 1, 2, 3, 4, 5, 6)]
    assert standing(tries).evidence == ()


def test_a_number_takes_no_evidence_from_the_row_question():
    assert number_standings(sevens("✓" * 10, skill="row"))[7].status == "too-few"


@pytest.mark.parametrize(
    ("errors", "named"),
    [
        ([(6, 9)] * 3 + [(9, 6)] * 2, [(6, 9)]),
        ([(6, 9)] * 4, []),
        ([(6, 9)] * 6 + [(6, 8), (9, 3)], [(6, 9)]),
        ([(6, 9)] * 5 + [(6, 8), (9, 3)], []),
        ([(6, 9)] * 5 + [(2, 3), (4, 8), (7, 8)], [(6, 9)]),
    ],
)
def test_a_mixup_needs_five_errors_and_three_quarters_of_those_on_its_numbers(errors, named):
    tries = [placed(number, spot, level=2) for number, spot in errors]
    assert [(mixup.low, mixup.high) for mixup in mixups(tries)] == named


def test_a_mixup_fades_once_the_child_has_learnt():
    assert not mixups([placed(6, 9)] * 5 + [placed(6)] * 16)


def test_throwing_a_card_away_is_no_mixup():
    assert not mixups([placed(6, 9, mistake=Button.GARBAGE)] * 6)


@pytest.mark.parametrize(
    ("marks", "guessing"), [("x" * 9, False), ("✓" + "x" * 9, True), ("✓x" * 10, False)]
)
def test_guessing_is_noted_only_after_enough_taps_near_chance(marks, guessing):
    assert looks_like_guessing(sevens(marks)) == guessing


def test_a_spare_has_no_say_in_its_numbers_status():
    assert number_standings(sevens("✓✓✓") + sevens("xx", skill="spare"))[7].status == "consistent"
