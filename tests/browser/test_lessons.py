"""Lessons, stories and Pip's count, in a child's hands."""

import json
from dataclasses import replace
from typing import get_args

import pytest

from kidsgarbage.learning.lessons import Kind
from tests.browser.tables import holding_a_face
from tests.support.staging import in_lesson, pip_counting, veteran

DUE = ".due > .target"
NOTE_EACH_BEAT = """() => {
  window.framed = [];
  addEventListener("playing", ({ target }) => framed.push([
    target.dataset.clip,
    document.querySelectorAll('[data-prop^="word-"]:not([data-look="hidden"])').length,
  ]), true);
}"""

of_each_kind = pytest.mark.parametrize("kind", get_args(Kind))


def at_turns(tablet, *lesson, **options):
    """Once Pip has said what to do."""
    table = tablet.show(in_lesson(*lesson, **options))
    tablet.until(lambda: not tablet.sees("body.speaking"), ticking=0.5)
    tablet.pass_time(3)
    return table


def done(tablet):
    return tablet.page.locator(".prop.done").count()


def to_the_end(tablet, act):
    def is_over():
        table = tablet.table
        if table.get("ask") == "lesson" and not table["busy"]:
            act()
        return "lesson" not in table and table

    return tablet.until(is_over, ticking=0.7)


@of_each_kind
def test_taps_alone_take_a_child_through_with_no_sound(still, kind):
    still.show(in_lesson(kind, 7, 5))
    assert to_the_end(still, lambda: still.press(DUE))["right"] == ["spot:7"]


@of_each_kind
def test_so_does_a_keyboard(still, kind):
    still.show(in_lesson(kind, 3, 2))
    still.page.keyboard.press("Shift")
    assert to_the_end(still, lambda: still.page.keyboard.press("Enter"))["hand"] == "3"


@of_each_kind
def test_and_so_does_touching_the_wrong_place_again_and_again(still, kind):
    still.show(in_lesson(kind, 3, 2))
    corner = still.page.locator(".easel").bounding_box()
    assert (
        to_the_end(still, lambda: still.touch((corner["x"] + 20, corner["y"] + 14)))["hand"] == "3"
    )


@pytest.mark.everyday
def test_a_thing_goes_into_the_frame_with_each_of_pips_words(tablet):
    tablet.speak_quickly()
    tablet.page.add_init_script(f"({NOTE_EACH_BEAT})()")
    table = tablet.show(in_lesson("count", 8))
    tablet.after(table)
    words = [[cue["clip"], cue["number"]] for cue in json.loads(table["cues"]) if cue["number"]]
    assert [one for one in tablet.page.evaluate("framed") if one[1]][:5] == words


def test_things_are_dragged_in_any_order_and_a_reload_keeps_them(still):
    at_turns(still, "count", 3, step=3)
    start = still.centre('[data-target="3"]')
    still.fingers("Start", {0: start})
    still.fingers("Move", {0: (start[0] - 60, start[1] + 90)})
    assert still.centre('[data-target="3"]') == pytest.approx([start[0] - 60, start[1] + 90], abs=2)
    still.fingers("End", {})
    in_first_cell = still.centre('[data-prop="3"]')
    still.page.reload()
    still.pass_time(3)
    assert (done(still), still.centre('[data-prop="3"]')) == (1, in_first_cell)
    still.press('[data-target="1"]')
    x, y = still.centre('[data-prop="1"]')
    assert (x > in_first_cell[0], y) == (True, pytest.approx(in_first_cell[1], abs=1))


def test_a_thumb_on_the_card_moves_nothing_and_stops_nothing(still):
    at_turns(still, "count", 3, step=3)
    thumb = {0: still.centre('[data-prop="cells"]')}
    still.fingers("Start", thumb)
    finger = {1: still.centre(DUE)}
    still.fingers("Start", thumb | finger)
    still.fingers("End", finger)
    still.fingers("End", {})
    assert (done(still), still.sees(".told")) == (1, False)


def test_the_ink_follows_a_finger_and_a_wobbly_trace_passes(still):
    table = at_turns(still, "numeral", 7, 1, step=1)
    x, y = still.centre(".due > .tip")
    still.slide((x, y), (x + 70, y + 15))
    assert (done(still), still.centre(".due > .tip")[0] - x) == (0, pytest.approx(70, abs=10))
    still.slide((x + 70, y), (x + 190, y - 20))
    still.slide((x + 190, y), (x + 30, y + 300))
    assert done(still) == 2
    still.pass_time(1)
    assert still.after(table)["ask"] == "lesson"


def test_a_thumb_that_lands_meanwhile_doesnt_stop_a_trace(still):
    at_turns(still, "numeral", 7, 1, step=1)
    x, y = still.centre(".due > .tip")
    still.fingers("Start", {0: (x, y)})
    still.fingers("Move", {0: (x + 30, y)})
    still.page.wait_for_timeout(700)
    thumb = {1: still.centre("[data-repeat]")}
    still.fingers("Start", {0: (x + 30, y)} | thumb)
    still.fingers("Move", {0: (x + 90, y)} | thumb)
    still.until(lambda: still.centre(".due > .tip")[0] - x == pytest.approx(90, abs=10))


def test_a_double_tap_draws_one_stroke(still):
    at_turns(still, "numeral", 7, 1, step=1)
    for _ in range(2):
        still.press(".easel")
    assert done(still) == 1


def test_a_wrong_choice_lights_the_right_one(still):
    table = at_turns(still, "numeral", 6, 9, step=2)
    assert not still.sees(".told")
    still.press('[data-target="other-card"]')
    assert still.sees('[data-target="own-card"].told')
    assert still.table["step"] == table["step"]


def test_a_child_may_go_straight_to_the_spot_or_count_on_to_it(still):
    table = at_turns(still, "order", 8, 5, step=2)
    still.press('[data-target="8"]')
    still.pass_time(1)
    assert still.after(table)["caption"] == "You found 8!"


def test_a_dropped_network_only_delays_the_next_step(still, laptop):
    table = at_turns(still, "count", 1, step=3)
    laptop.stop()
    still.press(DUE)
    still.until(lambda: still.sees("#waiting"), ticking=0.5)
    laptop.start()
    assert still.until_table(lambda now: now["step"] > table["step"], ticking=0.5)["lesson"]


def test_under_calm_only_its_own_things_move(new_tablet):
    tablet = new_tablet(moving=True)
    tablet.mute()
    tablet.page.add_init_script(
        """window.moved = new Set();
        for (const begins of ["transitionrun", "animationstart"])
          addEventListener(begins, ({ target }) => moved.add(Boolean(target.closest(".show"))));"""
    )
    tablet.after(tablet.show(in_lesson("count", 6, learner=replace(veteran(), calm=True))))
    assert tablet.page.evaluate("[...moved]") == [True]


def test_a_story_is_told_again_for_a_child_who_asks(still):
    still.sit_at(holding_a_face("story", 4, learner=veteran(7)))
    asked = '[data-prop="asked"]:not([data-look="hidden"])'
    assert not still.sees(asked)
    still.until(lambda: still.sees(asked), ticking=0.5)
    still.press("[data-repeat]")
    assert not still.sees(asked)


def test_touching_a_storys_things_as_it_is_told_brings_no_hint(still, site):
    table = still.sit_at(holding_a_face("story", 4, learner=veteran(7)))
    for _ in range(4):
        still.press(".hand .card")
        still.page.wait_for_timeout(650)
    assert still.tap("spot:4")["step"] == table["step"] + 1
    assert site.rows("SELECT hints, unaided FROM tries") == [(0, 1)]


def test_nothing_cuts_pips_count_short(still):
    still.show(pip_counting(8, "skipped"))
    for _ in range(12):
        still.pass_time(0.5)
        still.press('[data-thing="8"]')
    assert (still.table["busy"], still.sees(".marked")) == (True, False)
    still.ready()
    assert still.sees('[data-prop="total"]:not([data-look="hidden"])')


def test_the_child_counts_pips_card_by_touch(still):
    still.show(pip_counting(4, "skipped"))
    still.tap("answer:no")
    still.until_table(lambda table: table.get("ask") == "count-for-pip", ticking=0.5)
    for thing in "2143":
        still.press(f'[data-thing="{thing}"]')
    assert still.page.locator(".easel .said").all_text_contents() == ["2", "1", "4", "3"]
    assert still.sees(".done.told")
