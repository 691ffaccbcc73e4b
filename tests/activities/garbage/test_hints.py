import pytest

from kidsgarbage.activities.garbage.director import is_offered, take
from kidsgarbage.activities.garbage.screen.table import screen_of
from kidsgarbage.pieces.taps import SpotTap
from tests.support.staging import (
    BLANK,
    caption,
    sent,
    staged_round,
    staged_table,
    tap,
    veteran,
    written,
)


def holding(hand, board="? 2 ? ? K ? ? ? ? ?", level=2, **rules):
    return staged_table(staged_round(board, BLANK, hand=hand, **rules), learner=veteran(level))


def spots(numbers):
    return [f"spot:{number}" for number in numbers.split()]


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
        ("2 3 4", "counted", "", 0),
        ("3 4", "missed", "spot:3", 1),
        ("2 4", "missed", "spot:2", 0),
        ("2 9 4", "missed", "spot:2", 1),
        ("1 1 4", "missed", "spot:1", 1),
        ("1 2 1 2 1 4", "missed", "spot:1", 1),
        ("9 1 2 3 4", "missed", "spot:9", 1),
    ],
)
def test_counting_along_the_spots_is_no_mistake_and_no_evidence(taps, outcome, mistake, hints):
    tried = last_try(holding("4", level=4), *spots(taps))
    assert (tried.outcome, str(tried.mistake or ""), tried.hints) == (outcome, mistake, hints)
    assert tried.is_evidence == (outcome in ("right", "missed"))


def test_pip_says_each_number_that_is_touched():
    assert caption(tap(holding("4"), "spot:1", "spot:2")) == "2,"


@pytest.mark.parametrize(
    ("level", "taps", "outcome"),
    [(3, "6 7 8", "counted"), (4, "6 7 8", "missed"), (4, "5 6 7 8", "counted")],
)
def test_a_child_may_count_on_from_a_marked_or_filled_spot(level, taps, outcome):
    assert last_try(holding("8", level=level), *spots(taps)).outcome == outcome


def test_where_every_spot_is_marked_a_count_starts_from_one():
    assert last_try(holding("8", level=2), *spots("6 7 8")).outcome == "missed"


@pytest.mark.parametrize(
    ("hand", "taps", "answer"),
    [
        ("7", "1 1 1 1", "spot:7"),
        ("7", "1 2 " * 5, "spot:7"),
        ("1", "1", "garbage"),
        ("3", "1 2 3", "garbage"),
        ("9", "1 2 3 4 5 6 7", "garbage"),
    ],
)
def test_counting_never_goes_round_for_ever(hand, taps, answer):
    table = tap(holding(hand, "1 ? 3 ? ? ? ?"), *spots(taps))
    assert written(screen_of(table).lit) == (answer,)


@pytest.mark.parametrize(
    ("taps", "outcome", "hints"),
    [
        ("", "right", 0),
        ("3", "right", 0),
        ("1 2 3", "counted", 0),
        ("3 3 3", "missed", 2),
        ("5 7", "missed", 2),
    ],
)
def test_a_spare_is_a_try_of_its_own_and_its_own_spot_is_no_mistake(taps, outcome, hints):
    tried = last_try(holding("3", "1 ? 3 ? ? ? ?"), *spots(taps), "garbage")
    assert (tried.skill, tried.number, tried.outcome, tried.hints) == ("spare", 3, outcome, hints)
    assert not tried.is_evidence


def test_a_spares_own_spot_is_explained_and_then_the_can_is_named():
    assert "You already have 2. Tap the garbage can." in caption(tap(holding("2"), "spot:2"))


def test_a_child_who_keeps_touching_what_is_no_choice_is_led_on_with_no_miss():
    table = tap(holding("7", level=4), "stray", "stray")
    assert written(screen_of(table).lit) == ("spot:7",)
    tried = last_try(table, "spot:7")
    assert (tried.outcome, tried.helped, tried.is_evidence) == ("right", True, False)


@pytest.mark.parametrize(
    ("table", "wrong", "said"),
    [
        (holding("Q"), "spot:3", "This card has no spot."),
        (holding("K"), "spot:2", "That spot is full."),
        (holding("K"), "garbage", "Wait, you can use this card!"),
        (holding(None, garbage="2"), "garbage", "That card has no spot on this board."),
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
