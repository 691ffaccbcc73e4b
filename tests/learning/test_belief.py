from dataclasses import replace

import pytest

from kidsgarbage.learning.belief import WINDOW, believe
from kidsgarbage.learning.strands import RANGES_OF, Range
from tests.support.tries import heard, marks, swaps


def states(tries, strand="order"):
    belief = believe(tries)
    return " ".join(belief.of[one].state for one in RANGES_OF[strand])


@pytest.mark.parametrize(
    ("amounts", "expected", "step"),
    [
        ("", "unseen unseen", None),
        ("1 2 3 " * 10, "unseen unseen", None),
        ("4 5", "unseen unseen", None),
        ("4 5 4", "shown unseen", 5),
        ("4 x5", "unseen unseen", None),
        ("1 x2 x4 x5", "not-yet unseen", 0),
        ("1 2 3 1 2 3 x4 x5", "nearly unseen", 0),
        ("1 2 3 " + "4 x5 5 x4 " * 4, "nearly unseen", 0),
        ("4 5 4 " + "6 7 " * 10, "shown unseen", 5),
        ("4 5 4 x8 x9", "shown not-yet", 5),
        ("8 9 8", "shown shown", 10),
        ("6 7 8 x9 10 x8 " * 4, "shown nearly", 5),
        ("x4 x5 " * 10 + "4 5 " * 6, "shown unseen", 5),
        ("4 5 " * 20 + "x4", "shown unseen", 5),
        ("4 5 " * 20 + "x4 x5 " * 3, "nearly unseen", 0),
    ],
)
def test_a_range_is_shown_by_its_hard_numbers_and_new_tries_outweigh_old(amounts, expected, step):
    tries = marks("order", amounts)
    assert (states(tries), believe(tries).step("order")) == (expected, step)


def test_counting_has_a_range_to_three():
    tries = marks("counting", "1 2 3 x4 x5 x8 x9")
    assert (states(tries, "counting"), believe(tries).step("counting")) == (
        "shown not-yet not-yet",
        3,
    )


@pytest.mark.parametrize("share", [0.5, 0.6, 0.7, 0.8, 0.9])
def test_with_plenty_of_tries_a_range_is_never_unseen(share):
    amounts = (f"{'x' * (n % 10 >= 10 * share)}{8 + n % 3}" for n in range(WINDOW))
    assert not states(marks("order", " ".join(amounts))).endswith("unseen")


def test_misses_on_large_numbers_leave_the_small_ones_shown():
    assert states(marks("counting", "1 2 3 4 5 8 9 10 " * 3 + "x8 x9 " * 9), "counting").startswith(
        "shown shown n"
    )


def test_right_answers_on_small_numbers_leave_a_lacking_range_lacking():
    assert (
        believe(marks("counting", "x4 x5 x4 " + "1 2 3 " * 6)).of[Range("counting", 5)].is_lacking
    )


def test_only_the_latest_tries_are_read():
    latest = marks("order", "8 x9 " * (WINDOW // 2))
    assert believe([*marks("order", "8 " * 500), *latest]) == believe(latest)


def test_right_answers_that_luck_could_give_show_nothing():
    assert states(marks("order", "8 9 10", row_chance=0.5)).endswith("unseen")


@pytest.mark.parametrize("weak", [{"unaided": False}, {"skill": "row"}, {"skill": "spare"}])
def test_a_try_that_proves_nothing_counts_against_a_child_only_beyond_slips(weak):
    assert states(marks("order", "4 5 8 9 " * 10, **weak)) == "unseen unseen"
    assert states(marks("order", "4 5 4 x5 " * 5, **weak)) == "unseen unseen"
    assert states(marks("order", "4 x5 x4 x5", **weak)) == "not-yet unseen"


def test_a_hint_that_came_first_is_a_miss():
    assert states(marks("order", "4 5 4", unaided=False, hints=2)) == "not-yet unseen"


def test_a_check_loosens_the_belief_either_way_and_erases_no_other_strand():
    missed, known = marks("order", "x4 x5 " * 10), marks("order", "4 5 8 9 " * 10)
    assert states(missed + marks("order", "4 5 4", check=True)) == "shown unseen"
    assert states(known + marks("order", "x4 x5 x4", check=True)).startswith("nearly")
    assert states(known + marks("adding", "x4 x5", check=True)) == "shown shown"


def test_three_lucky_answers_in_a_check_do_not_undo_a_term_of_half_right():
    term = marks("order", "6 7 8 x9 10 x8 " * 5)
    assert states(term + marks("order", "8 9", check=True)) == "shown nearly"


def test_slips_in_counting_along_the_spots_tell_only_if_most_counts_go_wrong():
    def counted(amounts):
        return marks("counting", amounts, outcome="counted")

    slips = marks("counting", "x4 x5 x4 x5")
    assert believe(slips + counted("4 5 " * 4)).step("counting") is None
    assert believe(slips + counted("4 5")).step("counting") == 0
    assert believe(slips + counted("2 3 " * 4)).step("counting") == 0
    assert believe(counted("4 5 " * 20) + marks("counting", "x4 x5 " * 3)).step("counting") == 0
    prizes = marks("counting", "x4 x5 x4", skill="give")
    assert believe(prizes + counted("4 5 " * 4)).step("counting") == 0


def test_a_count_is_judged_apart_from_reading():
    counted_out, unread = marks("counting", "4 5 4"), marks("numerals", "x4 x5 x4")
    far_off = marks("counting", "x4 x5 " * 4, by_numeral=True)
    one_out = swaps(*[(5, 4)] * 8, strand="counting", face="things", by_numeral=True)
    assert believe(counted_out + far_off + unread).step("counting") == 5
    assert believe(counted_out + far_off).step("counting") == 0
    assert believe(counted_out + one_out + unread).step("counting") == 0


def test_a_mixup_keeps_its_numerals_from_being_shown():
    tries = marks("numerals", "4 5 4 8 10 8") + swaps(*[(6, 9)] * 5)
    assert states(tries, "numerals") == "shown nearly"


def test_a_missed_hear_sets_aside_that_sessions_spoken_questions_and_no_others():
    by_ear = marks("numerals", "x4 x5 x4", skill="find")
    by_sight = marks("comparing", "x4 x5 x4", skill="more")
    belief = believe([*by_ear, *by_sight, heard(False)])
    assert (belief.step("numerals"), belief.step("comparing"), belief.missed_hear) == (
        None,
        0,
        True,
    )
    assert believe([*by_ear, heard(True)]).step("numerals") == 0
    assert believe([*by_ear, replace(heard(False), session_id=2)]).step("numerals") == 0


def test_guessed_questions_beside_right_cards_count_only_once_pip_is_heard_twice():
    tries = marks("order", "4 5 8 9 " * 3) + marks("counting", "x4 x5 " * 5, skill="give")
    for passed, counts in ((0, False), (1, False), (2, True)):
        belief = believe(tries + [heard(True) for _ in range(passed)])
        assert belief.of[Range("counting", 5)].is_missed == counts
        assert belief.misses_only_questions != counts
