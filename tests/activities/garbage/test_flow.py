from dataclasses import replace
from random import Random

import pytest

from benchmark.simulated.playthroughs import Pupil
from kidsgarbage.activities.activity import Player, Viewing
from kidsgarbage.activities.garbage.director import take
from kidsgarbage.activities.garbage.screen.table import screen_of
from kidsgarbage.activities.garbage.seating import Setup, set_table, sit_down
from kidsgarbage.activities.garbage.timer import after_thinking
from kidsgarbage.game.rules import Rules, SettingsError
from kidsgarbage.learning.learner import Learner
from kidsgarbage.simulation.children import SimulatedChild, knows_all
from kidsgarbage.speech.sentences import put_into_words
from tests.support.staging import (
    BLANK,
    caption,
    new_table,
    play_until,
    sent,
    staged_round,
    staged_table,
    table_asking,
    tap,
    veteran,
    wait,
    without,
    written,
)

NEWCOMER = Learner(taught=frozenset({"goal"}))


def test_a_first_round_shows_the_goal_then_points_at_the_deck_and_the_garbage():
    goal = new_table(Setup(), learner=Learner())
    assert [line.n for line in screen_of(goal).say if line.lights] == list(range(1, 11))
    assert screen_of(tap(goal, "next")).pointer == "deck"
    first_discard = play_until(goal, lambda t: t.awaited and t.awaited.skill == "discard")
    assert screen_of(first_discard).pointer == "garbage"


@pytest.mark.parametrize(
    ("staged", "taps", "lesson"),
    [
        (staged_round("(2) ? ?", "? ?", hand="1"), ["spot:1", "next"], "A card was hiding there."),
        (staged_round("? ?", "? ?", hand="Q"), [], "This card is garbage."),
        (staged_round("1 ?", "? ?", hand="1"), [], "You already have that number."),
        (staged_round("1 ?", "? ?", hand="9"), [], "too big"),
        (staged_round("? ?", "? ?", hand="K"), [], "is wild!"),
        (staged_round("K ? ?", "? ?", hand="1"), ["spot:1", "next"], "popped out"),
        (staged_round("? ?", "1 ?", hand="K", kings="flip"), [], "flips a card into the garbage!"),
        (staged_round("?", "?", hand="K", garbage="Q", format="countdown"), [], "Only a one"),
    ],
)
def test_each_thing_is_taught_the_first_time_only(staged, taps, lesson):
    first = tap(staged_table(staged, learner=NEWCOMER), *taps)
    assert lesson in caption(first)
    assert lesson not in caption(tap(staged_table(staged, learner=first.learners[0]), *taps))


@pytest.mark.parametrize(
    ("setup", "lesson"),
    [
        (Setup(("child",)), "all yours"),
        (Setup(("child", "child")), "Take turns."),
        (Setup(rules=Rules("countdown")), "gets smaller"),
    ],
)
def test_a_new_way_to_play_is_explained_once_before_the_first_card(setup, lesson):
    table = new_table(setup, learner=NEWCOMER)
    assert lesson in caption(table)
    assert wait(tap(table, "next")) == "draw"


def test_pip_plays_one_visible_step_at_a_time_on_the_big_board():
    table = tap(staged_table(staged_round(BLANK, "? (9) ?", hand="Q", deck="2 Q")), "garbage")
    steps = []
    while wait(table) == "watch":
        assert screen_of(table).look.focus == 1
        table = tap(table, "next")
        steps.append(screen_of(table).flights)
    assert steps == [["deck>hand"], ["hand>1:2", "1:2>hand"], ["hand>garbage"]]
    assert (wait(table), screen_of(table).look.focus) == ("draw", 0)


def test_among_friends_pip_says_whose_turn_it_is():
    table = staged_table(staged_round(BLANK, BLANK, hand="Q"), ("child", "child"))
    assert "Fox, your turn!" in caption(tap(table, "garbage"))


def test_among_friends_a_question_says_and_shows_whom_it_is_for():
    table = table_asking("find", seats=("child", "child", "gentle"))
    asked = table.players[table.awaited.seat]
    assert screen_of(table).whose == asked
    assert f"{asked.face.title()}! I’m hoping" in caption(table)


def test_every_guest_and_bot_has_a_face_of_their_own():
    for seats in (("guest",) * 8, ("guest", *["gentle"] * 4, *["fair"] * 3)):
        assert len({player.face for player in new_table(Setup(seats)).players}) == 8


@pytest.mark.parametrize(
    ("seats", "ids", "why"),
    [
        ((), [], "at least one"),
        (("gentle", "fair"), [], "at least one"),
        (("child", "child"), [1, 1], "twice"),
        (("guest",) * 9, [], "at most 8"),
    ],
)
def test_impossible_seating_is_refused_with_the_reason(seats, ids, why):
    children = [(Player("child", "frog", child_id=n), Learner()) for n in ids]
    with pytest.raises(SettingsError, match=why):
        set_table(Setup(seats), children, 0)


def test_a_lost_round_ends_kindly_and_is_recorded():
    table = staged_table(staged_round("1 2 ?", "1 ?", hand="2", turn=1))
    table = play_until(table, lambda t: t.view.hand and t.view.turn == 0)
    taken = take(table, sent("garbage"))
    assert "I love playing with you! You got 2 of your cards!" in caption(taken.state)
    assert [(result.seat, result.result) for result in taken.results] == [(0, "lost")]


def test_in_a_countdown_a_champion_beats_one_who_only_filled_a_board():
    staged = staged_round("1 ?", "?", hand="2", deck="1 Q", format="countdown")
    table = play_until(staged_table(staged, ("child", "child")), lambda t: t.view.hand == 1)
    results = take(table, sent("spot:1")).results
    assert [(result.result, result.champion) for result in results] == [
        ("lost", False),
        ("won", True),
    ]


def test_the_draw_for_dealer_is_watched_with_the_boards_face_down():
    table = new_table(Setup(rules=Rules(dealer="draw")))
    drawn = [seat.drawn for seat in screen_of(table).seats]
    assert (wait(table), table.view.hand) == ("watch", None)
    assert drawn == [card for _, card in table.match.dealer_draws[0]]
    announced = play_until(
        table, lambda t: "deals the" in caption(t) and "biggest" not in caption(t)
    )
    assert screen_of(announced).say[-1].seat == table.match.dealer


def test_the_timer_counts_only_play_and_keeps_a_best_for_the_same_settings():
    def timed(learner, *seconds, **rules):
        staged = staged_round("1 ?", deck="2 Q", garbage="Q", timer="on", **rules)
        table = staged_table(staged, ("child",), learner)
        for value, gap in zip(("deck", "spot:2"), seconds, strict=True):
            table = take(after_thinking(table, gap), sent(value)).state
        return table

    first = timed(veteran(), 5, 4)
    assert screen_of(first).seats[0].timer == (9, 9)
    assert screen_of(timed(first.learners[0], 8, 8)).seats[0].timer.best == 9
    assert "best time" in caption(timed(first.learners[0], 2, 2))
    assert screen_of(timed(first.learners[0], 8, 8, jacks="wild")).seats[0].timer.best == 16
    assert timed(veteran(), 3600, 4).seconds == 34
    assert screen_of(timed(veteran(), 31, 31)).seats[0].timer == (60, 60)


@pytest.mark.parametrize(
    ("level", "rules", "same_game"),
    [
        (2, {"spots": 5, "deck": "short"}, True),
        (1, {"spots": 5, "last_card": "ace-or-wild"}, True),
        (1, {"format": "countdown"}, True),
        (2, {"spots": 5}, False),
        (1, {"jokers": "wild"}, False),
    ],
)
def test_a_best_time_belongs_to_the_game_dealt_and_not_to_its_settings(level, rules, same_game):
    def solo(learner, **rules):
        return new_table(Setup(("child",), Rules(timer="on", **rules), "off"), learner=learner)

    done = play_until(replace(solo(veteran(1)), seconds=40), lambda table: table.view.over)
    again = solo(replace(done.learners[0], level=level), **rules)
    assert screen_of(again).seats[0].timer.best == (40 if same_game else None)


def test_the_timer_is_for_solo_alone():
    assert screen_of(new_table(Setup(rules=Rules(timer="on")))).seats[0].timer is None


def test_a_bot_plays_on_for_a_child_who_leaves_in_mid_turn():
    table = staged_table(staged_round(BLANK, BLANK, hand="4"), ("child", "child"))
    left = without(table, 0)
    assert (left.children, left.players[0].face, left.step) == (
        {1: 2},
        "pip",
        table.step + 1,
    )
    assert tap(left, "next").view.boards[0][3] == 4


def test_good_rounds_raise_the_level_and_the_next_deal_follows_it():
    pupil = Pupil(Random(0), replace(veteran(1), level_fixed=False))
    list(pupil.session(SimulatedChild(knows_all, slip=0), 5))
    risen = pupil.levels.index(2)
    assert [one.spots for one in pupil.rounds[: risen + 2]] == [5] * (risen + 1) + [10]


def said(speech, table):
    return " ".join(put_into_words(line, "en", table.names).caption for line in speech).strip()


def test_among_friends_a_reminder_and_a_return_say_whose_turn_it_is():
    table = staged_table(staged_round(BLANK, BLANK, hand="7", turn=1), ("child", "child"))
    for each in (table, tap(table, "spot:9"), tap(table, "spot:9", "spot:9")):
        assert said(screen_of(each).reminder, each).startswith("Fox, your turn!")
        assert said(screen_of(each, Viewing(returning=True)).say, each).startswith(
            "Fox, your turn!"
        )


def test_two_children_with_one_picture_are_told_apart_by_a_colour():
    frogs = [(Player("child", "frog", child_id=n), veteran()) for n in (1, 2)]
    table = set_table(Setup(("child", "child"), Rules(dealer=0)), frogs, 0)
    assert [player.colour for player in table.players] == ["white", "yellow"]
    assert said(screen_of(table).say, table).startswith("Yellow Frog, your turn!")


def test_a_child_who_comes_back_in_mid_count_is_asked_again():
    table = tap(staged_table(staged_round(BLANK, BLANK, hand="7")), "spot:1", "spot:2")
    assert said(screen_of(table, Viewing(returning=True)).say, table).startswith("You have 7.")
    assert "your pond. Let’s play! You have 7." in caption(sit_down(table))
    assert sit_down(table).awaited.run == 0


@pytest.mark.parametrize(("level", "beckons"), [(2, "garbage"), (4, "deck")])
def test_the_pile_that_beckons_is_the_one_that_pip_names(level, beckons):
    table = staged_table(staged_round(BLANK, BLANK, garbage="4"), learner=veteran(level))
    assert written(screen_of(table).beckoning) == (beckons,)


def test_while_a_king_flips_the_player_is_shown():
    table = staged_table(staged_round(BLANK, "1 ?", hand="K", kings="flip"))
    assert screen_of(table).whose == table.players[0]


def test_a_reveal_marks_the_cards_that_are_in_the_wrong_spot():
    table = staged_table(staged_round("1 ?", "(1) (7) (K)", hand="2", ending="reveal"))
    revealed = screen_of(play_until(table, lambda t: t.view.over))
    assert [spot.misplaced for spot in revealed.seats[1].spots] == [False, True, False]
