"""With no sound and no words, a hand shows what to do, and never which answer is right."""

import pytest

from kidsgarbage.activities.garbage.questions import QUESTIONS
from kidsgarbage.activities.garbage.seating import Setup
from kidsgarbage.learning.learner import Learner
from tests.browser.inspecting import UNDER_THE_FINGERTIP
from tests.browser.tables import ALL_BUT_7, drawing, enrol, holding, holding_a_face, table_of, tile
from tests.support.staging import (
    BLANK,
    about_to_win,
    at_round_over,
    giving,
    new_table,
    table_asking,
    tap,
)

VALUES = "(buttons) => buttons.map((button) => button.value)"
# `find` can only be heard, and `give` has its own test.
WITH_CHOICES = [name for name in QUESTIONS if QUESTIONS[name].paced and name != "find"]
WITH_CHOICES += ["more", "match"]


def hesitate(tablet):
    tablet.until(lambda: tablet.sees("#pointer img"), ticking=1)


def points_at(tablet, selector):
    hesitate(tablet)
    return tablet.page.evaluate(UNDER_THE_FINGERTIP, selector)


def ringed(tablet):
    return tablet.page.locator(".offered").evaluate_all(VALUES)


def test_the_hand_waits_until_the_child_hesitates_and_goes_when_they_tap(still):
    still.sit_at(drawing())
    assert not still.sees("#pointer img")
    assert points_at(still, ".deck")
    still.tap("deck")
    assert not still.sees("#pointer img")


def test_the_hand_comes_with_the_sound_on_too_since_the_volume_may_be_down(tablet):
    tablet.freeze()
    tablet.sit_at(drawing())
    assert points_at(tablet, ".deck")


def test_a_first_lesson_points_at_once(still):
    still.show(tap(new_table(Setup(), learner=Learner()), "next"))
    assert still.sees("#pointer img")


@pytest.mark.parametrize("card", ["7", "3"], ids=["a free spot", "a spare"])
def test_a_card_is_pointed_at_and_every_place_for_it_is_ringed_alike(still, card):
    table = still.sit_at(table_of(ALL_BUT_7, BLANK, hand=card))
    assert points_at(still, ".hand")
    assert ringed(still) == table["taps"]


@pytest.mark.parametrize("question", WITH_CHOICES)
def test_a_question_is_drawn_and_every_answer_is_ringed_alike(still, question):
    table = still.sit_at(table_asking(question))
    for thing in still.page.locator("[data-thing]").all():
        assert points_at(still, "[data-thing][aria-pressed=false]")
        thing.tap()
    assert points_at(still, ".sign, .hand .card, .easel")
    assert set(ringed(still)) == set(table["taps"])


@pytest.mark.everyday
def test_the_hand_leads_through_a_count_and_then_to_the_board(still):
    table = still.sit_at(holding_a_face("things", 2))
    for name in "21":
        assert points_at(still, f'[data-thing="{name}"]')
        still.press(f'[data-thing="{name}"]')
    hesitate(still)
    assert ringed(still) == table["taps"]


def test_a_hidden_quick_look_is_pointed_at(still):
    still.sit_at(holding_a_face("look", 4))
    assert points_at(still, "[data-cover]")


def test_the_hand_does_not_tell_when_enough_are_given(still):
    still.sit_at(giving(3))
    assert points_at(still, ".basket [data-thing]")
    for number in (2, 3, 4, 5):
        still.count_out(number)
        assert points_at(still, ".wanted")
        assert still.page.locator(".basket.offered, .done.offered").count() == 2
    still.tap("answer:5")
    assert points_at(still, ".plot [data-thing]")


def test_after_the_last_hint_the_hand_points_at_what_glows(still):
    still.sit_at(holding("7"))
    for _ in range(3):
        still.tap("spot:9")
    assert points_at(still, '[value="spot:7"]')


def test_the_hand_shows_how_to_begin_and_how_to_play_again(still, site):
    (child,) = enrol(site, "Ada")
    still.page.goto("/")
    assert points_at(still, tile(child))
    still.sit_at(at_round_over(about_to_win()))
    assert points_at(still, ".again")


def test_a_wrong_tap_is_marked_as_one_and_a_counting_tap_is_not(still):
    still.sit_at(holding("7"))
    for value, missed in [("spot:1", []), ("spot:9", ["spot:9"]), ("garbage", ["garbage"])]:
        still.tap(value)
        assert still.page.locator(".missed").evaluate_all(VALUES) == missed


def test_a_wrong_total_is_marked_until_it_is_changed(still):
    still.sit_at(giving(3))
    still.tap("answer:2")
    assert still.sees("[data-done].missed")
    still.count_out(3)
    assert not still.sees("[data-done].missed")


def test_the_hand_does_not_wait_for_the_end_of_a_long_question(still):
    still.show(table_asking("winning"))
    still.pass_time(4.5)
    assert still.sees("#pointer img")
