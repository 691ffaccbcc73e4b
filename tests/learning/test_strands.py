from dataclasses import replace

import pytest

from kidsgarbage.activities.garbage.director import take
from kidsgarbage.learning.strands.findings import Score, is_clearly_better
from kidsgarbage.learning.strands.judgement import OLD, judge
from tests.support.staging import BLANK, sent, staged_round, staged_table, table_asking, veteran
from tests.support.tries import answered, clues, placed


def states(judged):
    return " ".join(found.state for found in judged.now.values())


@pytest.mark.parametrize(
    ("amounts", "expected", "step"),
    [
        ("", "unseen unseen", None),
        ("1 2 3 1 2 3 1 2 3", "unseen unseen", None),
        ("4 4 4 4", "unseen unseen", None),
        ("4 5 4", "shown unseen", 5),
        ("4 x5", "unseen unseen", None),
        ("4 x5 5 x4", "nearly unseen", 0),
        ("1 2 3 1 2 3 x4 x5", "not-yet unseen", 0),
        ("4 5 4 x1 x2 x3", "nearly unseen", 0),
        ("4 5 4 6 7 6 7 6 7", "shown unseen", 5),
        ("4 5 4 x8 x9", "shown not-yet", 5),
        ("8 9 8", "shown shown", 10),
        ("x4 x5 8 9 10", "not-yet nearly", 0),
        ("x4 x5 x4 x5 " + "4 5 " * 6, "shown unseen", 5),
        ("x4 x5 4 5 4", "nearly unseen", 0),
        ("x4 x5 4 5 4 5", "shown unseen", 5),
        ("4 5 " * 20 + "x4 x5 x4 x5", "nearly unseen", 0),
    ],
)
def test_a_range_is_shown_only_on_its_hard_numbers_and_by_its_latest_clues(amounts, expected, step):
    judged = judge(clues("order", amounts))["order"]
    assert (states(judged), judged.step) == (expected, step)


def test_misses_are_over_after_four_weeks_of_only_right_answers():
    missed, right = clues("comparing", "x4 x5 x4"), clues("comparing", "4 5")
    later = [clue._replace(at=clue.at + OLD) for clue in right]
    assert [judge(missed + since)["comparing"].step for since in (right, later)] == [0, None]


def test_right_answers_that_luck_could_give_show_nothing():
    assert judge(clues("order", "8 9 10", chance=0.5))["order"].step is None


def test_knowing_which_row_a_number_is_in_does_not_show_order():
    row = answered(table_asking("row"), table_asking("row").awaited.answers[0])
    rows = [replace(row, amount=amount).as_clue(nth, nth) for nth, amount in enumerate([8, 9] * 5)]
    assert judge(rows)["order"].step is None


def test_a_check_starts_its_strand_afresh_either_way():
    missed, known = clues("order", "x4 x5 x4 x5 x8 x9"), clues("order", "4 5 4 8 9 10 " * 3)
    assert states(judge(missed + clues("order", "4 5 4", check=True))["order"]) == "shown unseen"
    assert states(judge(known + clues("order", "x4 x5", check=True))["order"]) == "not-yet unseen"


def test_a_miscounted_card_counts_against_counting_only_once_its_numeral_is_known():
    counted_out = clues("counting", "4 5 4", check=True)
    misplaced = clues("counting", "x4 x5 4 x5 x4 x5", by_numeral=True)
    assert judge(misplaced)["counting"].step is None
    assert judge(counted_out + misplaced)["counting"].step == 5
    assert judge(counted_out + misplaced + clues("numerals", "4 5 4"))["counting"].step == 0


def test_lucky_cards_among_forgiven_misses_do_not_show_counting():
    assert (
        judge(clues("counting", "4 x5 x4 5 x4 x5 4 x5", by_numeral=True))["counting"].step is None
    )


def test_numerals_that_are_mixed_up_are_not_called_read():
    assert states(judge(clues("numerals", "4 5 4 8 10 8"), {10})["numerals"]) == "shown nearly"


@pytest.mark.parametrize(
    ("then", "now", "grown"),
    [
        ("4 5 4", "4 5 4 8 9 10 8 9 10", []),
        ("4 5 4 x8 x9 x10", "4 5 4 8 9 10", [10]),
        ("4 5 4 x8 9 x10 8", "4 5 4 8 9 10", []),
        ("x4 x5", "4 5 4", []),
        ("x4 x5", "4 5 4 5 8 9 10", [5]),
        ("4 5 4 x8 x9 x10", "x4 x5", []),
    ],
)
def test_growth_takes_clear_misses_before(then, now, grown):
    both = clues("order", then, check=True) + clues("order", now, check=True)
    assert judge(both)["order"].grown == grown


def test_growth_is_seen_in_play_too_and_never_from_evidence_piling_up():
    assert judge(clues("order", "x8 x9 " * 4 + "8 9 " * 6))["order"].grown == [10]
    steady = clues("order", "4 5 8 9 " * 10)
    assert not any(judge(steady[:end])["order"].grown for end in range(len(steady)))


def test_a_clear_difference_is_one_that_luck_rarely_gives():
    assert is_clearly_better(Score(0, 3), Score(3, 3))  # One time in 20.
    assert not is_clearly_better(Score(0, 2), Score(3, 3))  # One time in 10.


@pytest.mark.parametrize(
    ("face", "touched", "strand"),
    [("things", "1", "counting"), ("groups", "", "adding"), ("groups", "1", None)],
)
def test_a_card_bears_on_the_strand_that_it_took(face, touched, strand):
    learner = replace(veteran(6), counted_right=(3,) * 10)
    table = staged_table(staged_round(BLANK, BLANK, hand="7"), learner=learner, face=face)
    assert take(table, sent("spot:7", touched=tuple(touched))).tried.strand == strand


def test_a_numeral_bears_on_reading_only_when_pip_does_not_name_it():
    assert (placed(7, level=4).strand, placed(7, level=5).strand) == ("order", "numerals")
