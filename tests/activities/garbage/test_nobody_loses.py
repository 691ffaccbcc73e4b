"""Together, the choice of game, a gentle loss, and calm."""

from dataclasses import replace

import pytest

from kidsgarbage.activities.garbage.director import offered_taps, take
from kidsgarbage.activities.garbage.screen.table import screen_of
from kidsgarbage.activities.garbage.seating import Setup
from kidsgarbage.game.rules import Rules
from tests.support.staging import (
    BLANK,
    about_to_win,
    at_round_over,
    caption,
    new_table,
    play_until,
    sent,
    sentences,
    staged_round,
    staged_table,
    tap,
    veteran,
    wait,
    written,
)

FULL = "1 2 3 4 5 6 7 8 9 10"
REGULAR = replace(veteran(), rounds=5)


def helping(level):
    staged = staged_round(FULL, BLANK, hand="7", ending="together")
    return staged_table(replace(staged, finished=(0,)), learner=veteran(level), questions="lots")


def tables_until_round_over(table):
    yield table
    while wait(table) != "round-over":
        yield (table := tap(table, screen_of(table).right[-1]))


@pytest.mark.parametrize(("level", "labels"), [(2, [*range(1, 11)]), (3, [1, 6]), (4, [])])
def test_a_helper_has_their_own_support_on_the_other_board(level, labels):
    screen = screen_of(helping(level))
    (board,) = screen.main
    assert (screen.turn, board.number, board.helper.face) == (0, 1, "frog")
    assert [spot.number for spot in board.spots if spot.labelled] == labels
    assert written(spot.tap for spot in board.spots)[6] == "spot:7"


def test_a_helpers_try_is_kept_and_is_no_evidence():
    result = take(helping(4), sent("spot:7"))
    assert result.state.view.boards[1][6] == 7
    assert (result.tried.outcome, result.tried.is_evidence) == ("right", False)


@pytest.mark.parametrize("seed", range(5))
def test_together_pip_speaks_of_no_winner_and_no_tie(seed):
    table = new_table(Setup(rules=Rules(ending="together"), questions="lots"), seed)
    said = " ".join(map(caption, tables_until_round_over(table)))
    assert "We did it together!" in said
    assert not [word for word in ("winning", "tie", "last turn", " won") if word in said]


def test_a_child_chooses_among_the_two_games_that_they_are_not_playing():
    table = at_round_over(about_to_win(REGULAR))
    assert written(offered_taps(table)) == (
        "next",
        "play:together",
        "play:countdown",
        "play:grown-up",
    )
    table = at_round_over(tap(table, "play:together"))
    assert table.view.together
    assert tap(table, "next").view.together
    assert written(offered_taps(table)) == ("next", "play:race", "play:countdown", "play:grown-up")
    assert tap(table, "play:race").match.rules == Rules()


def test_no_choice_is_offered_until_a_countdown_is_won():
    table = tap(at_round_over(about_to_win(REGULAR)), "play:countdown")
    assert table.view.size(0) == 5
    while (table := at_round_over(table)).match.is_counting_down:
        assert written(offered_taps(table)) == ("next",)
        table = tap(table, "next")
    assert tap(table, "play:race").view.size(0) == 10


def test_a_chosen_game_keeps_what_it_can_of_the_house_rules():
    table = at_round_over(about_to_win(kings="flip", jokers="wild"))
    together = tap(table, "play:together")
    assert together.match.rules == Rules(ending="together", jokers="wild")
    assert tap(at_round_over(together), "play:race").match.rules == table.match.rules


def test_a_win_is_cheered_and_a_loss_is_not():
    won = map(screen_of, tables_until_round_over(about_to_win()))
    assert ("win", "cheer") in [(screen.celebrates, screen.look.mood) for screen in won]
    pip_finishes = staged_round(BLANK, "1 2 3 4 5 6 ? 8 9 10", hand="7", turn=1)
    lost = map(screen_of, tables_until_round_over(staged_table(pip_finishes, questions="some")))
    assert {(screen.celebrates, screen.look.mood) for screen in lost} == {
        ("", mood) for mood in ("happy", "curious", "kind")
    }


def test_a_calm_table_has_no_sound_effect_and_no_celebration():
    table = new_table(Setup(), learner=replace(veteran(), calm=True, prizes=(3, 4, 5, 6)))
    for each in tables_until_round_over(table):
        assert all(clip.spoken for sentence in sentences(each) for clip in sentence.clips)
        assert not screen_of(each).celebrates


def test_pip_is_amazed_by_a_long_chain_and_rummages_after_garbage():
    table = staged_table(staged_round("(2) (3) ? ? ? ? ? ? ? ?", BLANK, hand="1"))
    table = play_until(table, lambda t: t.last_move.chain == 3 and wait(t) == "place")
    assert screen_of(table).look.mood == "wow"
    assert screen_of(tap(table, "garbage")).rummages
