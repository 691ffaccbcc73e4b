"""When a lesson comes, what it is about, and that the game goes on from where it was."""

from dataclasses import replace

import pytest

from kidsgarbage.activities.garbage.director import take
from kidsgarbage.activities.garbage.scenes import InLesson
from kidsgarbage.activities.garbage.screen.table import screen_of
from kidsgarbage.activities.garbage.seating import sit_down
from kidsgarbage.activities.shows.lessons import steps_of
from kidsgarbage.learning.learner import Aim
from kidsgarbage.learning.lessons import Coaching, Miss
from kidsgarbage.pieces.taps import number_of
from tests.support.staging import (
    BLANK,
    asks,
    giving,
    lesson_at,
    past_the_lesson,
    sent,
    staged_round,
    staged_table,
    table_asking,
    tap,
    veteran,
)
from tests.support.tries import answered

ROUND = 5


def having_missed(kind, level=2, rounds=(ROUND, ROUND), pair=(1, 2), **coaching):
    misses = tuple(Miss(kind, one, pair) for one in rounds)
    return replace(veteran(level), rounds=ROUND, coaching=Coaching(misses, **coaching))


def holding(learner, face=None, number=7, seats=("child", "gentle"), questions="some", **rules):
    staged = staged_round(*["? 2 ? ? ? ? ? ? ? ?"] * len(seats), hand=str(number), **rules)
    return replace(staged_table(staged, seats, learner, face=face), questions=questions)


def with_two_misses(table, kind):
    learner = table.learners[0]
    misses = (Miss(kind, learner.rounds - table.view.over, (1, 2)),) * 2
    return table.with_learner(0, replace(learner, coaching=Coaching(misses)))


@pytest.mark.parametrize(
    ("kind", "level", "face", "other"),
    [
        ("count", 2, "things", 0),
        ("numeral", 5, None, 9),
        ("numeral", 2, None, 9),  # The spots show their numerals, so it is reading that was missed.
        ("order", 4, None, 5),
        ("add", 7, "sum", 6),
    ],
)
def test_a_third_miss_of_one_kind_brings_its_lesson_about_that_number(kind, level, face, other):
    lesson = tap(holding(having_missed(kind, level), face), "spot:9").scene.lesson
    assert (lesson.kind, lesson.number, lesson.other) == (kind, 7, other)


def test_a_small_number_is_counted_on_to_from_a_card_that_shows():
    assert tap(holding(having_missed("order", 4), number=4), "spot:9").scene.lesson.other == 2


@pytest.mark.parametrize(
    ("question", "kind"),
    [
        *(("more", "compare"), ("bigger", "compare"), ("match", "numeral"), ("find", "numeral")),
        *(("next", "order"), ("how-many", "count"), ("make-ten", "add"), ("give", "count")),
    ],
)
def test_a_missed_question_brings_one_too_and_is_then_asked_again(question, kind):
    asked = with_two_misses(giving(6) if question == "give" else table_asking(question), kind)
    task = asked.awaited
    wrong = [one for one in task.choices if one not in task.answers][-1]
    broken = tap(asked, wrong)
    assert lesson_at(broken) == kind
    assert broken.scene.lesson.number == (10 if kind == "add" else number_of(task.answers[0]))
    again = past_the_lesson(broken)
    assert (asks(again), again.awaited.step, again.match) == (question, task.step, asked.match)


@pytest.mark.parametrize(
    "table",
    [
        pytest.param(holding(having_missed("count", rounds=[ROUND]), "things"), id="two misses"),
        pytest.param(holding(having_missed("order"), "things"), id="of another kind"),
        pytest.param(holding(having_missed("count", rounds=[3, 4]), "things"), id="long ago"),
        pytest.param(holding(having_missed("count", last_in={"add": 5}), "things"), id="had one"),
        pytest.param(holding(having_missed("count", last_in={"count": 3}), "things"), id="had it"),
        pytest.param(holding(having_missed("count"), "things", questions="off"), id="off"),
        pytest.param(holding(having_missed("count"), "things", seats=("child",) * 2), id="shared"),
        pytest.param(
            holding(having_missed("count"), "things", seats=("child", "guest")), id="visit"
        ),
        pytest.param(
            with_two_misses(holding(None, "things", seats=("guest",)), "count"), id="guest"
        ),
        pytest.param(
            holding(having_missed("count"), "things", seats=("child",), timer="on"), id="timed"
        ),
    ],
)
def test_otherwise_a_miss_gets_only_its_hint(table):
    assert tap(table, "spot:9").awaited.misses == 1


def test_the_same_lesson_can_come_in_every_third_round():
    learner = having_missed("count", rounds=[4, 5], last_in={"count": ROUND - 3})
    assert lesson_at(tap(holding(learner, "things"), "spot:9")) == "count"


def test_more_wrong_taps_on_one_card_are_one_miss():
    table = holding(having_missed("count", rounds=[]), "things")
    assert tap(table, "spot:9", "spot:8", "spot:6").awaited.misses == 3


def test_a_right_tap_is_never_stopped():
    table = tap(holding(having_missed("count", rounds=[ROUND] * 5), "things"), "spot:7")
    assert (lesson_at(table), table.view.boards[0][6]) == (None, 7)


def test_two_numbers_that_keep_being_swapped_stand_side_by_side():
    by_habit = having_missed("numeral", pair=(7, 9))
    known = replace(having_missed("numeral"), aim=Aim(mixups=frozenset({(7, 9)})))
    for learner in (by_habit, known):
        lesson = tap(holding(learner, "things"), "spot:9").scene.lesson
        assert (lesson.kind, lesson.other, lesson.is_mixup) == ("numeral", 9, True)
    assert not tap(holding(having_missed("numeral", 5)), "spot:9").scene.lesson.is_mixup


def test_it_moves_no_card_and_leaves_no_try_and_the_miss_stands():
    before = holding(having_missed("count"), "things")
    missed = take(before, sent("spot:9"))
    table, given = missed.state, []
    while isinstance(table.scene, InLesson):
        taken = take(table, sent(*screen_of(table).right))
        assert (taken.tried, taken.state.match) == (None, before.match)
        table, given = taken.state, [*given, taken.lesson]
    assert [one.number for one in given if one] == [7]
    tried = take(table, sent("spot:7")).tried
    assert (tried.step, tried.outcome, tried.solved) == (missed.tried.step, "missed", True)
    assert tried.is_evidence


def test_a_first_story_comes_after_its_lesson_and_counts_for_nothing():
    learner = having_missed("add", 7, rounds=[])
    staged = staged_round(BLANK, BLANK, hand="7")
    table = staged_table(staged, learner=learner, questions="some", face="story")
    assert (lesson_at(table), table.scene.lesson.number) == ("add", 7)
    taken = take(past_the_lesson(table), sent("spot:7"))
    assert (taken.tried.right, taken.tried.is_evidence) == (True, False)
    later = replace(taken.state.learners[0], rounds=ROUND + 9)
    assert not lesson_at(staged_table(staged, learner=later, questions="some", face="story"))


def test_a_child_who_already_gets_stories_right_is_not_stopped_for_it():
    learner = replace(having_missed("add", 7, rounds=[]), sums_right=2)
    staged = staged_round(BLANK, BLANK, hand="7")
    assert not lesson_at(staged_table(staged, learner=learner, questions="some", face="story"))


@pytest.mark.parametrize("level", [3, 4])
@pytest.mark.parametrize("number", [3, 4, 5, 7, 8, 9, 10])
def test_the_taps_that_the_order_lesson_teaches_are_no_miss_in_the_game(level, number):
    broken = tap(holding(having_missed("order", level), number=number), "garbage")
    taught = [f"spot:{turn.hand}" for turn in steps_of(broken.scene.lesson)[1].show.turns]
    on_that_card, on_the_next = past_the_lesson(broken), holding(broken.learners[0], number=number)
    assert answered(on_that_card, *taught).hints == 1
    assert answered(on_the_next, *taught).outcome in ("counted", "right")


def test_until_that_lesson_a_touch_on_a_blank_five_is_a_miss():
    assert tap(holding(veteran(4), number=8), "spot:5").awaited.misses == 1


@pytest.mark.parametrize(("seen", "unhurried"), [(0, True), (1, True), (2, False)])
def test_a_touch_hurries_one_that_has_been_seen_twice(seen, unhurried):
    learner = having_missed("count", times={"count": seen})
    assert screen_of(tap(holding(learner, "things"), "spot:9")).unhurried == unhurried


def test_a_child_who_comes_back_goes_on_from_the_same_step():
    table = tap(holding(having_missed("count"), "things"), "spot:9", "next")
    assert sit_down(table).scene == table.scene
