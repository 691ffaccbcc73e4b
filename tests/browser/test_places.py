"""Counting a prize out into a child's place."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from kidsgarbage.activities.garbage.seating import Setup, sit_down
from tests.browser.tables import holding, outcomes, tile
from tests.browser.tablet import button
from tests.support.staging import about_to_win, at_round_over, giving, new_table, tap, veteran

IN_BASKET, GIVEN = ".basket [data-thing]", ".plot [data-thing]"
DUCK = '[data-thing="1-1"]'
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
        tablet.press(f'[data-thing="1-{nth}"]')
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


def in_their_place(tablet):
    tablet.sit_at(at_round_over(about_to_win(replace(veteran(), prizes=(3,)))))


@pytest.mark.everyday
def test_a_thing_stays_where_it_is_put_and_the_others_where_they_were(still, site):
    in_their_place(still)
    beside = still.centre('[data-thing="1-2"]')
    still.slide(still.centre(DUCK), (700, 560))
    still.until(lambda: "1-1" in site.rows("SELECT learner FROM children")[0][0])
    still.page.reload()
    assert still.centre(DUCK) == pytest.approx([700, 560], abs=2)
    assert still.centre('[data-thing="1-2"]') == beside


def test_a_move_made_while_the_network_is_down_is_kept(still, site, laptop):
    in_their_place(still)
    laptop.stop()
    x, y = still.centre(DUCK)
    still.page.focus(DUCK)
    still.page.keyboard.press("ArrowDown")
    laptop.start()
    still.until(lambda: "1-1" in site.rows("SELECT learner FROM children")[0][0], ticking=0.5)
    assert still.centre(DUCK) == pytest.approx([x, y + 30], abs=2)


def test_a_thing_dragged_off_the_screen_stays_within_reach(still):
    in_their_place(still)
    still.slide(still.centre(DUCK), (1020, 764))
    duck, place = (still.page.locator(one).bounding_box() for one in (DUCK, ".place"))
    assert duck["y"] + duck["height"] <= place["y"] + place["height"] + 1


def test_a_tap_makes_a_thing_do_its_trick_every_time(new_tablet):
    tablet = new_tablet(moving=True)
    tablet.mute()
    in_their_place(tablet)
    tricks = """document.querySelector('[data-thing="1-1"] .hops').getAnimations().length"""
    for _ in range(2):
        tablet.until(lambda: not tablet.page.evaluate(tricks))
        tablet.press(DUCK)
        assert tablet.page.evaluate(tricks)


def test_a_turn_ends_for_a_child_who_only_plays_in_their_place(still, site):
    with site.folder.play.write() as db:
        db.execute("UPDATE classes SET limit_minutes = 5")
    in_their_place(still)
    site.clock.now += 6 * 60

    def is_sent_home():
        if still.sees(DUCK):
            still.touch(still.centre("[data-kept]"))
        return still.sees(".goodbye")

    assert still.until(is_sent_home, ticking=1)


@pytest.mark.parametrize("calm", [True, False])
def test_with_calm_on_nothing_but_the_cards_moves(new_tablet, calm):
    tablet = new_tablet(moving=True)
    tablet.mute()
    tablet.page.add_init_script(NOTE_WHAT_MOVES)
    tablet.show(about_to_win(replace(veteran(), calm=calm, prizes=(3, 4, 5, 6))))
    tablet.finish_round()
    tablet.press(".flock [data-thing]")
    assert (tablet.page.evaluate("[...moved]") == ["card"]) == calm
