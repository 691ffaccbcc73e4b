from dataclasses import replace

import pytest

from kidsgarbage.activities.activity import Player
from kidsgarbage.activities.garbage.director import take
from kidsgarbage.activities.garbage.screen.table import screen_of
from kidsgarbage.activities.garbage.seating import Setup, set_table
from tests.support.staging import (
    BLANK,
    asks,
    caption,
    new_table,
    play_until,
    sent,
    staged_round,
    staged_table,
    table_asking,
    tap,
    veteran,
)


def holding_seven(learner, board=BLANK, seats=("child", "gentle")):
    return staged_table(staged_round(board, BLANK, hand="7"), seats, learner)


def placing(table):
    return take(table, sent(f"spot:{table.view.hand}")).tried


@pytest.mark.parametrize(
    ("level", "labels", "art", "named", "evidence"),
    [
        (2, list(range(1, 11)), "frame-7", True, False),
        (3, [1, 6], "frame-7", True, False),
        (4, [], "numeral-7", True, True),
    ],
)
def test_each_level_shows_its_support(level, labels, art, named, evidence):
    table = holding_seven(veteran(level))
    screen = screen_of(table)
    assert [spot.number for spot in screen.seats[0].spots if spot.labelled] == labels
    assert (screen.hand.art, "7" in caption(table)) == (art, named)
    assert placing(table).is_evidence == evidence


def test_at_level_five_a_numeral_is_named_only_once_placed():
    table = holding_seven(replace(veteran(5), practised={"numeral": 3}))
    assert all(line.n is None for line in screen_of(table).reminder)
    assert caption(tap(table, "spot:7")) == "7."


def test_at_level_three_dots_fade_once_placed_right_and_return_after_a_miss():
    faded = tap(holding_seven(veteran(3)), "spot:7").learners[0]
    table = holding_seven(faded)
    assert (screen_of(table).hand.art, placing(table).is_evidence) == ("numeral-7", True)
    missed = tap(table, "spot:9")
    assert screen_of(missed).hand.art == "frame-7"
    assert screen_of(holding_seven(tap(missed, "spot:7").learners[0])).hand.art == "frame-7"


def test_a_try_keeps_its_own_chance_of_being_guessed():
    tried = placing(holding_seven(veteran(4), "? ? 3 4 K 6 ? ? 9 10"))
    assert (tried.chance, tried.row_chance) == (1 / 4, 1 / 2)
    assert (tried.boards, tried.hand) == (f"? ? 3 4 K 6 ? ? 9 10|{BLANK}", "7")


def test_the_last_open_spot_is_no_evidence():
    assert not placing(holding_seven(veteran(4), "1 2 3 4 5 6 ? 8 9 10")).is_evidence


@pytest.mark.parametrize("other", ["child", "guest"])
def test_another_person_at_the_table_means_no_evidence(other):
    assert not placing(holding_seven(veteran(4), seats=("child", other))).is_evidence


def test_placing_one_is_no_evidence_for_a_child_who_sweeps_from_the_start():
    counter = tap(holding_seven(veteran(4)), *(f"spot:{n}" for n in range(1, 8))).learners[0]
    assert not placing(staged_table(staged_round(BLANK, BLANK, hand="1"), learner=counter)).unaided


def test_the_row_question_narrows_the_placement_and_its_hints_spoil_it():
    table = table_asking("row")
    (right,) = table.awaited.answers
    (wrong,) = set(table.awaited.choices) - {right}
    told_the_row = placing(tap(table, right, "next"))
    assert (told_the_row.helped, told_the_row.chance) == (False, told_the_row.row_chance)
    assert placing(tap(table, wrong, right, "next")).helped


def test_a_card_whose_spot_a_question_has_just_lit_is_no_evidence():
    def asks_about_the_hand(table):
        task = table.awaited
        return asks(table) == "next" and task.number == table.view.hand

    table = new_table(Setup(questions="lots"), learner=veteran(4))
    table = play_until(table, asks_about_the_hand, most=30_000)
    assert not placing(tap(table, *table.awaited.answers, "next")).unaided


@pytest.mark.parametrize(
    ("level", "overlooks", "pointed_out"), [(2, False, True), (3, False, False), (3, True, True)]
)
def test_a_usable_garbage_card_is_pointed_out_to_beginners_and_to_those_who_missed_one(
    level, overlooks, pointed_out
):
    learner = replace(veteran(level), overlooks_garbage=overlooks)
    table = staged_table(staged_round(BLANK, BLANK, garbage="4"), learner=learner)
    assert ("garbage" in caption(table)) == pointed_out
    assert tap(table, "deck").learners[0].overlooks_garbage
    assert not tap(table, "garbage").learners[0].overlooks_garbage


@pytest.mark.parametrize(
    ("levels", "others", "sizes", "cards"),
    [
        ([1], ["gentle"], [5, 5], 32),
        ([1, 3], ["guest"], [5, 10, 10], 52),
        ([], ["guest", "fair"], [10, 10], 52),
    ],
)
def test_auto_boards_and_deck_follow_the_childrens_levels(levels, others, sizes, cards):
    children = [(Player("child", "frog", child_id=n), veteran(lv)) for n, lv in enumerate(levels)]
    dealt = set_table(Setup((*["child"] * len(levels), *others)), children, 0).match.round
    assert ([len(board) for board in dealt.boards], len(dealt.deck) + sum(sizes)) == (sizes, cards)


@pytest.mark.parametrize(
    ("hand", "rules", "art"),
    [
        ("K", {}, "wild-K"),
        ("K", {"kings": "garbage"}, "junk-K"),
        ("K", {"kings": "flip"}, "flip-K"),
        ("K", {"format": "countdown"}, "junk-K"),
        ("J", {}, "junk-J"),
        ("J", {"jacks": "wild"}, "wild-J"),
    ],
)
def test_a_picture_card_looks_like_what_it_does(hand, rules, art):
    table = staged_table(staged_round("?", "? ?", hand=hand, **rules))
    assert screen_of(table).hand.art == art
