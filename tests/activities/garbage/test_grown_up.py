"""A grown-up in Pip's place, and what they are told to ask."""

from collections import Counter
from dataclasses import replace

import pytest

from kidsgarbage.activities.garbage.director import offered_taps, take
from kidsgarbage.activities.garbage.scenes import BotStep
from kidsgarbage.activities.garbage.screen.table import screen_of
from kidsgarbage.activities.garbage.seating import Setup, sit_down, with_only
from kidsgarbage.activities.garbage.state import Table
from kidsgarbage.activities.garbage.suggestions import STRAND_OF
from kidsgarbage.game.rules import Rules, SettingsError
from kidsgarbage.learning.belief import believe
from kidsgarbage.learning.learner import Aim, Stall
from kidsgarbage.learning.strands import STRANDS, Range
from kidsgarbage.store.codec import decode, encode
from tests.support.staging import (
    BESIDE,
    BLANK,
    about_to_win,
    aimed_at,
    asks,
    at_round_over,
    caption,
    lesson_at,
    new_table,
    play_until,
    sent,
    spoken,
    staged_round,
    staged_table,
    suggesting,
    tap,
    veteran,
    wait,
    without,
    written,
)


def kinds(table):
    return tuple(player.kind for player in table.players)


def grown_ups_move(hand=None, learner=None, **more):
    return staged_table(staged_round(BLANK, BLANK, hand=hand, turn=1, **more), BESIDE, learner)


def a_round(table):
    while wait(table) != "round-over":
        yield table
        table = tap(table, screen_of(table).right[0])


def suggested(learner, seed, **rules):
    table = new_table(Setup(BESIDE, Rules(**rules)), seed, learner)
    return [one for one in a_round(table) if one.suggestion]


@pytest.mark.parametrize("bot", ["gentle", "fair"])
def test_a_child_picks_the_grown_up_and_then_pip_again(bot):
    table = tap(at_round_over(about_to_win(seats=("child", bot))), "play:grown-up")
    assert (kinds(table), wait(table)) == (BESIDE, "draw")
    table = at_round_over(table)
    assert written(offered_taps(table)) == ("next", "play:together", "play:countdown", "play:pip")
    assert kinds(tap(table, "next")) == kinds(tap(table, "play:together")) == BESIDE
    back = tap(table, "play:pip")
    assert (kinds(back), back.cast.pip) == (("child", bot), 1)


@pytest.mark.parametrize("seats", [("child",), ("child", "child")])
def test_with_no_pip_there_is_no_place_to_take(seats):
    assert "play:grown-up" not in written(offered_taps(at_round_over(about_to_win(seats=seats))))


def test_a_grown_up_does_not_play_without_a_child():
    with pytest.raises(SettingsError, match="beside a child"):
        new_table(Setup(("grown-up", "gentle")))


@pytest.mark.parametrize("hand", [None, "7", "K", "Q"])
def test_a_child_who_is_left_alone_can_hand_any_move_to_pip(hand):
    table = grown_ups_move(hand)
    assert screen_of(table).reminder[-1].lights == ("play:pip",)
    after = tap(table, "play:pip")
    assert (after.view, after.cast.pip, type(after.scene)) == (table.view, 1, BotStep)


@pytest.mark.parametrize("turn", [0, 1])
def test_pip_has_the_seat_when_the_child_next_sits_down(turn):
    table = play_until(new_table(Setup(BESIDE)), lambda t: t.pace.turns and t.view.turn == turn)
    back = sit_down(table)
    assert (back.view, kinds(back)) == (table.view, ("child", "gentle"))
    assert not any(screen_of(one).is_grown_ups_move for one in a_round(back))


@pytest.mark.parametrize(
    ("learner", "rules"),
    [(replace(veteran(), may_choose=False), {}), (veteran(), {"format": "countdown"})],
)
def test_where_there_is_no_choice_only_a_seat_that_was_set_is_offered(learner, rules):
    assert written(offered_taps(at_round_over(about_to_win(learner, **rules)))) == ("next",)
    minded = at_round_over(sit_down(tap(about_to_win(learner, BESIDE, **rules), "spot:7")))
    assert written(offered_taps(minded)) == ("next", "play:grown-up")
    sizes = [tap(minded, one).view.size(0) for one in ("next", "play:grown-up")]
    assert (sizes[0], kinds(tap(minded, "play:grown-up"))) == (sizes[1], BESIDE)


def test_a_friend_gets_back_the_seat_that_pip_minded_and_a_grown_up_took():
    both = about_to_win(seats=("child", "child"))
    table = tap(at_round_over(without(both, 1)), "play:grown-up")
    table = play_until(table, lambda now: screen_of(now).is_grown_ups_move)
    back = with_only(table, {seat: (both.players[seat], veteran()) for seat in (0, 1)})
    assert (kinds(back), screen_of(back).is_grown_ups_move) == (("child", "child"), False)


@pytest.mark.parametrize(
    ("hand", "wrong", "rule"),
    [
        (None, "garbage", "That card has no spot"),
        ("7", "spot:4", "Every number has its own spot"),
        ("Q", "spot:4", "goes in the garbage"),
        ("K", "garbage", "A wild card goes on"),
    ],
)
def test_a_wrong_tap_only_puts_the_rule_in_the_caption(hand, wrong, rule):
    before = table = grown_ups_move(hand, garbage="Q")
    for _ in range(5):
        taken = take(table, sent(wrong))
        table, screen = taken.state, screen_of(taken.state)
        assert (taken.tried, screen.lit, screen.beckoning, spoken(table)) == (None, (), (), "")
        assert rule in caption(table)
    assert (table.view, table.learners[0].aim) == (before.view, before.learners[0].aim)
    assert tap(table, screen.right[0]).view != before.view


@pytest.mark.parametrize("level", [0, 2, 7])
def test_only_the_child_leaves_tries_and_gets_a_prize(level):
    table = new_table(Setup(BESIDE, questions="lots"), learner=veteran(level))
    tries, results = [], []
    for now in a_round(table):
        screen = screen_of(now)
        taken = take(now, sent(screen.right[0]))
        tries += [taken.tried] if taken.tried else []
        results += taken.results
        assert asks(now) in (None, "more", "match", "prize", "give")
        if screen.is_grown_ups_move:
            assert (taken.tried, screen.hand.drawing, screen.focus) == (None, None, None)
            assert screen.hand.face in (None, "numeral")
    assert {(one.seat, one.company, one.unaided) for one in tries} == {(0, True, False)}
    assert [(one.seat, one.against) for one in results] == [(0, "grown-up")]
    assert list(taken.state.learners) == [0]


def test_no_lesson_breaks_in():
    table = new_table(Setup(BESIDE), learner=veteran(4))
    misses = 0
    while wait(table) != "round-over":
        task, screen = table.awaited, screen_of(table)
        errs = task and task.skill == "place" and not task.misses and task.number != 10
        misses += bool(errs)
        table = tap(table, "spot:10" if errs else screen.right[0])
        assert not lesson_at(table)
    assert misses > 3


def test_the_round_is_not_one_more_without_a_gain():
    stall = Stall(Range("counting", 10), was_near=False, rounds=7)
    table = about_to_win(replace(veteran(), stall=stall), BESIDE)
    review = next(r for t in a_round(table) if (r := take(t, sent(screen_of(t).right[0])).review))
    assert review(table.learners[0], believe([])).stall == stall


@pytest.mark.parametrize("strand", STRANDS)
def test_a_round_has_two_or_three_suggestions_and_most_are_of_the_focus(strand):
    rounds = [[one.suggestion for one in suggested(aimed_at(strand), seed)] for seed in range(20)]
    lengths = Counter(map(len, rounds))
    assert (max(lengths), lengths[2] + lengths[3] >= 19) == (3, True)
    assert all(len({one.kind for one in each}) == len(each) for each in rounds)
    assert sum(STRAND_OF[one.kind] == strand for each in rounds for one in each) >= 30


def test_nothing_is_asked_above_a_range_that_is_missed():
    to_five = Range("counting", 5)
    learner = replace(veteran(), aim=Aim(to_five, missed=frozenset({to_five})))
    asked = [one.suggestion for seed in range(20) for one in suggested(learner, seed)]
    assert max(one.amount for one in asked if STRAND_OF[one.kind] == "counting") == 5


@pytest.mark.parametrize(
    ("level", "rules"),
    [
        (0, {}),
        (1, {"ending": "together"}),
        (2, {"jacks": "wild", "jokers": "wild"}),
        (4, {"kings": "flip", "spots": 7}),
        (7, {"spots": 2, "ending": "reveal"}),
    ],
)
def test_each_answer_is_true_of_the_table_and_pip_is_silent(level, rules):
    tables = [
        table
        for seed in range(25)
        for table in suggested(aimed_at(STRANDS[seed % 5], level), seed, **rules)
    ]
    assert len(tables) > 10
    for table in tables:
        screen, one = screen_of(table), table.suggestion
        assert list(one.answer) == truth(one, table.view)
        assert (spoken(table), screen.reminder, table.view.hand) == ("", (), None)
        assert [seat.number for seat in screen.main] == [one.seat] == [0]


def truth(one, view):
    board = view.boards[0]
    own, theirs = (len(each) - each.count(None) for each in view.boards)
    match one.kind:
        case "need":
            return [spot for spot, card in enumerate(board, 1) if card is None]
        case "name":
            return [board[one.answer[0] - 1]]
        case "next":
            return [board[one.given[0] - 1] + 1]
        case "bigger":
            return [max(board[number - 1] for number in one.given)]
        case "winning":
            assert one.given == (own, theirs)
    counts = {"how-many": own, "hiding": board.count(None), "winning": max(own, theirs)}
    sums = {"one-more": own + 1, "altogether": own + theirs}
    return [(counts | sums | {"name-garbage": view.garbage})[one.kind]]


def test_at_a_calm_table_pip_only_calls_the_grown_up():
    table = suggested(replace(veteran(), calm=True), seed=0, ending="together")[0]
    assert (spoken(table), screen_of(table).reminder) == ("Grown-up your turn!", ())


def test_no_label_shows_what_comes_next():
    assert not any(spot.labelled for spot in screen_of(suggesting("next", 5, 4)).main[0].spots)


def test_a_suggestion_is_stored_with_its_table():
    table = suggesting("bigger", 4, 1, 4)
    assert decode(encode(table), Table) == table
