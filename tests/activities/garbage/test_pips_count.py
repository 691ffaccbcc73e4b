"""Pip counts his card aloud, and a sure counter catches his slips."""

from dataclasses import replace

import pytest

from kidsgarbage.activities.garbage.director import next_scene, take
from kidsgarbage.activities.garbage.screen.table import screen_of
from kidsgarbage.game.moves import Drew
from kidsgarbage.learning.learner import Aim
from kidsgarbage.learning.strands import Range
from kidsgarbage.speech.sentences import Line
from tests.support.staging import asks, caption, pip_counting, sent, tap, wait, written


def afresh(table, lead=(), **changes):
    """The same moment, before he has thought of counting."""
    learners = {seat: replace(one, pip_counted_in=0) for seat, one in table.learners.items()}
    pace = table.pace.next_round()
    return next_scene(replace(table, **{"learners": learners, "pace": pace} | changes), lead)


@pytest.mark.parametrize(
    ("slip", "words", "owns_up"),
    [
        ("skipped", 4, "Oops! I skipped one."),
        ("doubled", 6, "Oops! I counted one twice."),
        ("misnamed", 5, "Oops! I said the wrong number."),
    ],
)
def test_the_child_catches_a_slip_and_counts_the_card_for_him(slip, words, owns_up):
    table = pip_counting(5, slip)
    screen = screen_of(table)
    assert [line.n for line in screen.say if line.key == "count"] == [*range(1, words + 1)]
    assert (written(screen.right), screen.say[-2].n != 5) == (("answer:no",), True)
    caught = take(table, sent("answer:no"))
    assert (caption(caught.state), caught.tried.strand) == (owns_up, None)
    counting = tap(caught.state, "next")
    assert (asks(counting), len(screen_of(counting).things)) == ("count-for-pip", 5)
    thanked = tap(counting, "answer:yes")
    assert caption(thanked).startswith("5. 5 ducks. Thank")
    assert len(thanked.pace.round) == 1
    assert tap(thanked, "next").view.boards[1][4] == 5


def test_when_he_is_right_the_game_just_goes_on():
    table = tap(pip_counting(5), "answer:yes")
    assert (caption(table), wait(tap(table, "next"))) == ("I counted right!", "watch")


def test_a_child_who_is_taken_in_counts_it_and_is_then_told():
    hinted = [tap(pip_counting(5, "skipped"), *["answer:yes"] * times) for times in (1, 2, 3)]
    assert caption(hinted[0]) == "I said 4. Let’s count. Touch each one."
    assert "5. 5 ducks. I said 4." in caption(hinted[1])
    assert written(screen_of(hinted[2]).lit) == ("answer:no",)


def test_he_doesnt_name_the_card_first_nor_count_one_that_lay_in_the_garbage():
    table = pip_counting(5)
    assert caption(afresh(table, (Line("number", 5),))).startswith("I’ll count my card.")
    taken = replace(table.last_move, events=(Drew(1, 5, from_garbage=True),))
    assert asks(afresh(table, last_move=taken)) != "pips-count"


@pytest.mark.parametrize(("number", "is_asked"), [(4, True), (5, False), (8, False)])
def test_he_never_errs_in_front_of_a_child_who_is_still_learning_so_far(number, is_asked):
    table = pip_counting(number, seats=("child", "gentle", "child"))
    to_five = Aim(shown=frozenset({Range("counting", 3), Range("counting", 5)}))
    sure = replace(table.learners[0], pip_counted_in=0)
    learners = {0: sure, 2: replace(sure, aim=to_five)}
    assert (asks(afresh(table, learners=learners)) == "pips-count") == is_asked


@pytest.mark.parametrize(("later", "is_asked"), [(1, False), (2, True)])
def test_it_comes_in_every_other_round_at_most(later, is_asked):
    table = pip_counting(5)
    learner = replace(table.learners[0], rounds=table.learners[0].rounds + later)
    assert (asks(afresh(table, learners={0: learner})) == "pips-count") == is_asked
