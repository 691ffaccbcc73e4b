"""Counting a prize out into a child's place."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from kidsgarbage.activities.garbage.seating import Setup, sit_down
from tests.browser.tables import holding, outcomes, tile
from tests.browser.tablet import button
from tests.support.staging import about_to_win, at_round_over, giving, new_table, tap, veteran

IN_BASKET, GIVEN = ".basket [data-thing]", ".plot [data-thing]"
NOTE_WHAT_MOVES = """window.moved = new Set();
const animate = Element.prototype.animate;
Element.prototype.animate = function (...how) {
  moved.add(this.closest(".card, .flyer") ? "card" : this.outerHTML.slice(0, 40));
  return animate.apply(this, how);
};
for (const event of ["animationstart", "transitionstart"])
  addEventListener(event, ({ animationName }) => moved.add(animationName ?? "transition"), true);"""


def by_tap(tablet, number):
    tablet.count_out(number)
    tablet.press("[data-done]")


def by_drag(tablet, number):
    for _ in range(number):
        tablet.slide(tablet.centre(IN_BASKET), tablet.centre(".plot"))
    tablet.press("[data-done]")


def by_keyboard(tablet, number):
    tablet.page.focus(IN_BASKET)
    for _ in range(number):
        tablet.page.keyboard.press("Enter")
    tablet.page.press("[data-done]", "Enter")


def given(tablet):
    return tablet.page.locator(GIVEN).count()


@pytest.mark.parametrize("count_out", [by_tap, by_drag, by_keyboard])
def test_a_prize_is_counted_out_and_is_there_after_a_restart(still, site, laptop, count_out):
    asked = still.sit_at(giving(4))
    count_out(still, 4)
    still.after(asked)
    still.finish_round()
    assert outcomes(site) == ["right"]
    still.press("[data-home]")
    still.page.wait_for_selector(".picker")
    laptop.stop()
    site.restart()
    laptop.start()
    still.page.reload()
    still.press(tile(1))
    expect(still.page.locator('[data-place-name="pond"] [data-kept]')).to_have_count(4)


@pytest.mark.everyday
def test_one_can_be_put_back_and_a_reload_keeps_the_rest(still, site):
    still.sit_at(giving(3))
    still.count_out(5)
    still.slide(still.centre(GIVEN), still.centre(".basket"))
    assert given(still) == 4
    still.page.reload()
    assert given(still) == 4
    still.tap("answer:3")
    assert outcomes(site) == ["right"]


@pytest.mark.parametrize("rolls", [0, 60])
def test_a_thumb_that_rests_in_the_basket_gives_nothing(still, site, rolls):
    asked = still.sit_at(giving(3))
    x, y = still.centre('.basket [data-thing="11"]')
    still.fingers("Start", {0: (x, y)})
    thumb = {0: (x + rolls, y)}
    still.fingers("Move", thumb)
    for _ in range(3):
        finger = {1: still.centre(IN_BASKET)}
        still.fingers("Start", thumb | finger)
        still.fingers("End", finger)
    still.fingers("End", {})
    assert given(still) == 3
    still.press("[data-done]")
    still.after(asked)
    assert outcomes(site) == ["right"]


def test_in_the_basket_a_long_press_and_a_slide_each_give_one(still):
    still.sit_at(giving(3))
    still.fingers("Start", {0: still.centre(IN_BASKET)})
    still.pass_time(6)
    still.fingers("End", {})
    x, y = still.centre(IN_BASKET)
    still.slide((x, y), (x, y + 90))
    assert given(still) == 2


def test_a_double_tap_puts_back_only_one(still):
    still.sit_at(giving(3))
    still.count_out(4)
    for _ in range(2):
        still.press(GIVEN)
        still.pass_time(0.2)
    assert given(still) == 3


@pytest.mark.parametrize("is_card", [False, True], ids=["a duck", "the card"])
def test_what_is_dragged_stays_on_the_finger_when_the_device_turns(still, site, is_card):
    table = still.sit_at(holding("7") if is_card else giving(3))
    dragged, goal = (".hand .card", button("spot:7")) if is_card else (IN_BASKET, ".plot")
    still.fingers("Start", {0: still.centre(dragged)})
    still.fingers("Move", {0: (600, 400)})
    still.page.set_viewport_size({"width": 768, "height": 1024})
    still.until(lambda: still.centre(dragged) == pytest.approx([600, 400], abs=1))
    still.fingers("Move", {0: still.centre(goal)})
    still.fingers("End", {})
    assert still.after(table)["hand"] != "7" if is_card else given(still) == 1


def test_done_with_nothing_given_is_no_miss(still, site):
    asked = still.sit_at(giving(3))
    still.press("[data-done]")
    still.pass_time(1)
    assert still.tap("answer:3")["step"] == asked["step"] + 1
    assert outcomes(site) == ["right"]


def test_after_the_last_hint_the_right_number_is_set_out_and_done_glows(still):
    still.sit_at(giving(3))
    for wrong in (1, 2, 4):
        still.tap(f"answer:{wrong}")
    assert (given(still), still.sees("[data-done].told")) == (3, True)
    still.count_out(4)
    assert not still.sees("[data-done].told")


def test_pip_counts_along_and_a_flock_can_be_counted_to_its_total(tablet):
    tablet.speak_quickly()
    tablet.sit_at(giving(3))
    tablet.tap("answer:3")
    tablet.finish_round()
    for nth in (3, 1, 2):
        tablet.press(f".flock :nth-child({nth})[data-thing]")
    total = tablet.page.get_attribute(".flock", "data-total").split()
    heard = len(tablet.played)
    tablet.until(lambda: tablet.played[heard:][-2:] == total)
    tablet.until(lambda: not tablet.sees("body.speaking"))
    tablet.press(".flock [data-thing]")
    tablet.until(lambda: tablet.played[heard:][-4:] == total * 2)
    assert tablet.page.evaluate("seen.counted") == [1, 2, 3, 1, 2, 3]


@pytest.mark.parametrize("in_mid_round", [False, True])
def test_a_child_who_comes_back_visits_the_full_pond_and_plays_on(still, in_mid_round):
    table = new_table(Setup(), learner=replace(veteran(), prizes=(3,) * 5, sessions=3))
    before = still.show(sit_down(tap(table, "next", "deck")) if in_mid_round else table)
    still.press(".way.back")
    expect(still.page.locator('[data-place-name="pond"] [data-thing]')).to_have_count(15)
    still.pass_time(20)
    assert still.table["step"] == before["step"]
    still.press(".again")
    assert still.until_table(lambda now: now["wait"] != "watch")["hand"] == before["hand"]


def test_a_child_chooses_together_and_visits_a_place_by_picture(still):
    still.sit_at(at_round_over(about_to_win(replace(veteran(), prizes=(3,) * 5))))
    still.press(".way.back")
    expect(still.page.locator('[data-place-name="pond"] [data-kept]')).to_have_count(15)
    still.pass_time(1)
    assert still.sees(button("play:together"))
    assert still.tap("play:together")["wait"] == "draw"


@pytest.mark.parametrize("calm", [True, False])
def test_with_calm_on_nothing_but_the_cards_moves(new_tablet, calm):
    tablet = new_tablet(moving=True)
    tablet.mute()
    tablet.page.add_init_script(NOTE_WHAT_MOVES)
    tablet.show(about_to_win(replace(veteran(), calm=calm, prizes=(3, 4, 5, 6))))
    tablet.finish_round()
    tablet.press(".flock [data-thing]")
    assert (tablet.page.evaluate("[...moved]") == ["card"]) == calm
