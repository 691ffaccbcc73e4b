import pytest

from kidsgarbage.table.director import is_offered, take
from kidsgarbage.table.screen import screen_of
from kidsgarbage.tutor.taps import SpotTap
from tests.support.staging import (
    BLANK,
    caption,
    sent,
    staged_round,
    staged_table,
    tap,
    veteran,
)


def holding(hand, board="? 2 ? ? K ? ? ? ? ?", level=2, **rules):
    return staged_table(staged_round(board, BLANK, hand=hand, **rules), learner=veteran(level))


def last_try(table, *taps):
    return take(tap(table, *taps[:-1]), sent(taps[-1])).tried


def test_wrong_taps_climb_the_ladder_and_change_nothing_in_the_game():
    start = holding("6")
    first = tap(start, "spot:9")
    assert caption(first).startswith("That’s the 9 spot. You have 6.")
    second = tap(first, "garbage")
    assert [line.lights for line in screen_of(second).say[1:]] == [(f"0:{n}",) for n in range(1, 7)]
    assert screen_of(second).lit == ()
    third = tap(second, "spot:9")
    assert (caption(third), screen_of(third).lit) == ("6 goes here. Tap it!", (SpotTap(6),))
    assert (third.match, third.step) == (start.match, start.step + 3)
    assert tap(third, "spot:6").view.boards[0][5] == 6


@pytest.mark.parametrize(
    ("taps", "outcome", "mistake", "hints"),
    [
        ("4", "right", "", 0),
        ("9 4", "missed", "spot:9", 1),
        ("1 2 3 4", "counted", "", 0),
        ("1 2 1 2 3 4", "counted", "", 0),
        ("1 2", "open", "", 0),
        ("1 2 7 4", "missed", "spot:7", 1),
        ("1 4", "missed", "spot:1", 0),
        ("2 3 4", "missed", "spot:2", 2),
        ("9 1 2 3 4", "missed", "spot:9", 1),
    ],
)
def test_counting_from_spot_one_is_no_mistake_and_no_evidence(taps, outcome, mistake, hints):
    tried = last_try(holding("4", level=4), *(f"spot:{n}" for n in taps.split()))
    assert (tried.outcome, str(tried.mistake or ""), tried.hints) == (outcome, mistake, hints)
    assert tried.is_evidence == (outcome in ("right", "missed"))


def test_pip_says_each_number_that_is_touched():
    assert caption(tap(holding("4"), "spot:1", "spot:2")) == "2,"


def test_counting_to_a_number_that_is_already_there_ends_in_an_explanation():
    table = tap(holding("2"), "spot:1", "spot:2")
    assert caption(table).startswith("2, You already have 2.")
    assert table.awaited.misses == 0


@pytest.mark.parametrize(
    ("table", "wrong", "said"),
    [
        (holding("Q"), "spot:3", "This card has no spot."),
        (holding("7", board="? ? ? ? ?"), "spot:3", "Your board stops at 5."),
        (holding("K"), "spot:2", "That spot is full."),
        (holding("K"), "garbage", "Wait, you can use this card!"),
        (holding(None, garbage="2"), "garbage", "That card has no spot on your board."),
        (staged_table(staged_round(BLANK, "1 ?", hand="K", kings="flip")), "spot:3", "This king"),
    ],
)
def test_every_other_move_has_three_hints_and_records_no_try(table, wrong, said):
    assert take(table, sent(wrong)).tried is None
    hinted = [tap(table, *[wrong] * times) for times in (1, 2, 3)]
    assert caption(hinted[0]).startswith(said)
    assert len(set(map(caption, hinted))) == 3
    assert screen_of(hinted[2]).lit == screen_of(table).right


@pytest.mark.parametrize("value", ["deck", "next", "answer:4", "flip:1:1"])
def test_a_tap_that_is_not_on_offer_is_refused(value):
    assert not is_offered(holding("4"), sent(value))
    with pytest.raises(ValueError, match="not on offer"):
        take(holding("4"), sent(value))
