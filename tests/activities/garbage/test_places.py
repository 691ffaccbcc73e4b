"""The prize after each round, and the place that it fills."""

from dataclasses import replace
from random import Random

import pytest

from benchmark.simulated.playthroughs import Pupil
from kidsgarbage.activities.activity import Limit, Viewing
from kidsgarbage.activities.garbage.director import take
from kidsgarbage.activities.garbage.screen.table import screen_of
from kidsgarbage.activities.garbage.seating import Setup, sit_down
from kidsgarbage.learning.learner import Learner
from kidsgarbage.pieces.places import PLACES
from kidsgarbage.simulation import children as kinds
from tests.support.staging import (
    BLANK,
    about_to_win,
    asks,
    at_round_over,
    caption,
    giving,
    new_table,
    play_until,
    sent,
    staged_round,
    staged_table,
    tap,
    veteran,
    wait,
    without,
    written,
)

MINDS = [kinds.knows_all, kinds.guesses, kinds.copies, kinds.loses_count, kinds.reads_no_numeral]


def collector(*prizes, **traits):
    return replace(veteran(), prizes=prizes, rounds=len(prizes), **traits)


@pytest.mark.parametrize("mind", MINDS)
@pytest.mark.slow
def test_any_child_fills_a_place_in_five_rounds_and_meets_a_new_thing_in_each_of_thirty(mind):
    child, table = kinds.SimulatedChild(mind, Random(1)), new_table(Setup(), learner=Learner())
    things, filled = [], []
    while len(things) < 30 or table.prizes:
        screen = screen_of(table)
        if screen.basket and screen.progress == "fresh":
            things.append(screen.basket.thing)
        table = take(table, child.act(screen)).state
        if screen_of(table).celebrates == "full-place":
            filled.append((table.pace.rounds, screen_of(table).place.own.name))
    assert len(set(things)) == 30
    assert filled == list(zip(range(5, 31, 5), PLACES, strict=True))


def test_after_the_last_place_they_come_round_again_with_other_things():
    first, again = (Learner().nth_place(nth) for nth in (0, len(PLACES)))
    assert (first.name, set(first.things) & set(again.things)) == (again.name, set())


@pytest.mark.parametrize(("level", "most"), [(0, 3), (1, 5), (4, 10)])
def test_a_prize_suits_the_level_and_grows_with_the_child(level, most):
    child = kinds.SimulatedChild(kinds.knows_all, Random(0), slip=0)
    tries = Pupil(Random(0), veteran(level)).play(child, 25).tries
    prizes = [one.number for one in tries if one.skill == "give"]
    assert (len(prizes), max(prizes)) == (25, most)
    assert prizes[0] <= 5


def test_the_cards_show_the_things_of_the_childs_place():
    learner = collector(*[4] * 7)
    table = staged_table(staged_round(BLANK, BLANK, hand="7"), learner=learner, face="things")
    screen = screen_of(table)
    assert screen.backdrop == "garden"
    assert screen.hand.drawing.things[0].art in learner.place.things


def test_a_wrong_total_climbs_the_ladder_and_ends_well():
    table = tap(giving(6), "answer:5")
    assert caption(table) == "That’s 5. We need 6. Get one more from the basket."
    assert screen_of(table).basket.given == 5
    table = tap(table, "answer:12")
    assert (screen_of(table).basket.rings, screen_of(table).lit) == (6, ())
    table = tap(table, "answer:1")
    assert (screen_of(table).basket.given, written(screen_of(table).lit)) == (6, ("answer:6",))
    result = take(table, sent("answer:6"))
    assert caption(result.state) == "6. 6 ducks."
    assert (result.tried.outcome, result.tried.hints, result.tried.solved) == ("missed", 3, True)
    assert result.state.learners[0].prizes == (6,)


@pytest.mark.parametrize("times_right", [0, 3])
def test_counting_out_is_evidence_unless_pip_counts_along(times_right):
    table = giving(6, collector(counted_right=(times_right,) * 10))
    tried = take(table, sent("answer:6")).tried
    assert screen_of(table).counts_along == (not tried.is_evidence) == (times_right == 0)


def test_a_wrong_total_is_mended_in_words_that_cover_every_thing():
    mends = [caption(tap(giving(4), f"answer:{n}")).split("We need 4. ")[1] for n in (1, 3, 5, 7)]
    assert mends == [
        "Get more from the basket, until you have 4.",
        "Get one more from the basket.",
        "Tap one to put it back.",
        "Tap them to put them back. Keep just 4.",
    ]


@pytest.mark.parametrize(("picked", "thing"), [("answer:1", "swan"), ("answer:2", "snail")])
def test_the_prize_is_the_kind_that_the_child_picks(picked, thing):
    table = play_until(about_to_win(collector(3, 4)), lambda t: asks(t) == "prize")
    assert written(screen_of(table).right) == ("answer:1", "answer:2")
    taken = take(table, sent(picked))
    assert (taken.tried, screen_of(taken.state).basket.thing) == (None, thing)
    flocks = screen_of(at_round_over(taken.state)).place.own.flocks
    assert [flock.thing for flock in flocks] == ["duck", "fish", thing]


def test_once_a_turn_is_over_the_places_cannot_be_visited():
    table = sit_down(tap(new_table(Setup(), learner=collector(*[3] * 5)), "next", "deck"))
    assert not screen_of(table, Viewing(Limit(may_play_again=False), visit=0)).place


def test_with_no_questions_the_prize_just_arrives():
    table = play_until(about_to_win(questions="off"), lambda t: screen_of(t).place or asks(t))
    assert caption(table).startswith("A present for your pond!")
    assert len(screen_of(table).place.own.flocks) == 1


def test_at_a_shared_table_each_child_counts_out_their_own():
    table, asked = about_to_win(seats=("child", "gentle", "child")), []
    for _ in range(2):
        table = play_until(table, lambda t: asks(t) == "give")
        asked.append((table.awaited.seat, caption(table).split()[0]))
        table = tap(table, *table.awaited.answers)
    assert asked == [(0, "Frog!"), (2, "Fox!")]
    assert wait(tap(table, "next")) == "round-over"


def test_a_child_who_leaves_a_shared_table_is_not_waited_for():
    table = play_until(about_to_win(seats=("child", "child")), lambda t: asks(t) == "give")
    assert without(table, 0).awaited.seat == 1


def test_the_next_place_is_shown_as_it_opens():
    dealt = tap(at_round_over(about_to_win(collector(3, 4, 5, 6))), "next")
    assert caption(dealt) == "Look! This garden is all yours."
    assert wait(tap(dealt, "next")) == "draw"


def test_a_child_who_returns_is_greeted_once_in_their_place():
    table = new_table(Setup(), learner=collector(3, 4, sessions=3))
    assert caption(table) == "Welcome back to your pond!"
    assert [flock.number for flock in screen_of(table).place.own.flocks] == [3, 4]
    assert "pond" not in caption(tap(table, "next"))
    in_mid_round = sit_down(tap(table, "next", "deck"))
    assert "pond" in caption(in_mid_round)


def test_a_child_who_comes_back_to_a_new_place_has_a_way_to_the_full_one():
    greeted = new_table(Setup(), learner=collector(3, 4, 5, 6, 7, sessions=3))
    in_mid_round = sit_down(tap(greeted, "next", "deck"))
    assert caption(greeted).endswith("Tap the arrow to see your other place.")
    ways = (screen_of(greeted).place.back, screen_of(in_mid_round).way_on_arrival)
    for table, way in zip((greeted, in_mid_round), ways, strict=True):
        visited = screen_of(table, Viewing(visit=way.visit))
        assert (visited.place.own.name, visited.place.own.is_full) == ("pond", True)
        assert (visited.is_browsing, written(visited.taps)) == (True, ("next",))
    assert screen_of(tap(in_mid_round, *in_mid_round.awaited.answers[:1])).way_on_arrival is None
