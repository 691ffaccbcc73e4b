import pytest
from playwright.sync_api import expect

from kidsgarbage.web.play.partners import IDLE_WHILE_ASKING
from tests.browser.inspecting import at_each_size, findings, misfits
from tests.browser.tables import enrol, tile
from tests.support.classroom import change_class

ADA, BEN = 1, 2
CHAIR, YES, NO = "#check .empty-seat", "#check .yes", "#check .no"


@pytest.fixture(autouse=True)
def robins(site):
    enrol(site, *(f"Child {number:02}" for number in range(30)), class_name="Robins")


def friend(child):
    return f'[name=partner][value="{child}"]'


def press_each(tablet, *selectors):
    for selector in selectors:
        tablet.pass_time(1)
        tablet.press(selector)


@pytest.fixture
def asking(still):
    still.page.goto("/")
    press_each(still, tile(ADA), CHAIR)
    still.page.wait_for_selector(".partners")
    return still


def playing(site):
    return site.rows("SELECT child_id FROM sessions WHERE is_open ORDER BY 1")


@pytest.mark.everyday
def test_a_friend_sits_down_once_they_say_that_it_is_them(asking, site):
    press_each(asking, friend(BEN + 1), NO, friend(BEN))
    expect(asking.page.locator(CHAIR)).to_be_hidden()
    assert playing(site) == []
    press_each(asking, YES)
    asking.page.wait_for_selector("#table")
    assert playing(site) == [(ADA,), (BEN,)]


def test_a_child_who_finds_no_friend_taps_pip(asking, site):
    press_each(asking, ".header [name=alone]")
    asking.page.wait_for_selector("#table")
    assert playing(site) == [(ADA,)]


@pytest.mark.parametrize("by", ["the house", "walking off"])
def test_there_is_a_way_back_to_the_picker(asking, site, by):
    if by == "the house":
        press_each(asking, "[data-home]")
    else:
        asking.page.clock.fast_forward((IDLE_WHILE_ASKING + 1) * 1000)
    expect(asking.page.locator(tile(ADA))).to_be_visible()
    assert playing(site) == []


def test_a_friend_who_begins_to_play_elsewhere_goes_from_the_pictures(asking, visitor):
    visitor.pick(BEN)
    asking.until(lambda: not asking.sees(friend(BEN)), ticking=1)
    assert asking.sees(friend(BEN + 1))


def test_the_chair_and_the_friends_fit_every_screen_and_suit_a_screen_reader(still, site):
    site.set_language("es")
    still.page.goto("/")
    problems = []
    for pressed, shown in ((tile(ADA), CHAIR), (CHAIR, ".partners")):
        press_each(still, pressed)
        still.page.wait_for_selector(shown)
        problems += [one for size in at_each_size(still) for one in misfits(still, size, shown)]
    still.page.clock.resume()
    assert problems + findings(still.page) == []


def test_a_child_who_is_out_of_time_hears_goodbye_and_gets_no_game(tablet, site, visitor):
    change_class(visitor, rounds=1, limit_for="day")
    tablet.speak_quickly()
    tablet.page.goto("/")
    visitor.pick(ADA)
    visitor.finish_round()
    visitor.go_home()
    expect(tablet.page.get_by_role("button", name="Child 00 Done for today")).to_be_visible()
    tablet.press(tile(ADA))
    goodbye = tablet.page.wait_for_selector(".goodbye").get_attribute("data-say")
    tablet.until(lambda: goodbye in tablet.played and tablet.sees(".picker"))
    assert playing(site) == []


def test_a_tablet_tells_the_server_its_time_zone(new_tablet):
    tablet = new_tablet(timezone_id="America/Los_Angeles")
    tablet.page.goto("/")
    with tablet.page.expect_request("**/pulse?*") as pulse:
        pass
    assert "zone=America%2FLos_Angeles" in pulse.value.all_headers()["cookie"]
