"""Leaving and coming back, with the sound on."""

import pytest
from playwright.sync_api import expect

from tests.browser.tables import enrol, holding, tile
from tests.support.staging import BLANK, staged_round, staged_table, table_asking

BROKEN_PARTS = {
    "voice": "HTMLMediaElement.prototype.pause = () => { throw new Error('broken') }",
    "motion": "Element.prototype.animate = () => { throw new Error('broken') }",
    "address": "history.pushState = () => { throw new Error('broken') }",
}


@pytest.fixture
def tablet(tablet):
    tablet.speak_quickly()
    return tablet


def awaits_a_child(table):
    return table["wait"] in ("draw", "place", "answer")


def test_play_goes_on_after_a_classmate_has_left_with_a_card_in_hand(tablet, site, visitor):
    site.stage(staged_table(staged_round(BLANK, BLANK, hand="4"), ("child", "child")))
    visitor.delete_child(1)
    tablet.page.goto("/")
    tablet.press(tile(2))
    assert tablet.until_table(awaits_a_child)["turn"] == "1"
    assert tablet.played


def test_play_goes_on_after_a_level_is_changed_during_a_question(tablet, visitor):
    asked = tablet.sit_at(table_asking("help-pip"))
    visitor.edit_child(1, level=2)
    assert tablet.until_table(lambda t: t["step"] > asked["step"] + 1 and awaits_a_child(t))


def test_a_child_who_left_in_mid_count_hears_the_question_again(tablet):
    tablet.show(holding("7"))
    tablet.tap("spot:1")
    tablet.tap("spot:2")
    tablet.press("[data-home]")
    tablet.press(tile(1))
    table = tablet.until(lambda: tablet.table)
    assert "You have 7." in table["caption"]
    tablet.until(lambda: tablet.played[-1:] == table["say"].split()[-1:])


@pytest.mark.parametrize("part", BROKEN_PARTS)
def test_a_script_error_blocks_nothing(new_tablet, site, part):
    tablet = new_tablet(moving=True)
    tablet.speak_quickly()
    site.stage(holding("Q", deck="5 Q Q"))
    tablet.page.goto("/")
    tablet.page.evaluate(f"() => {{ {BROKEN_PARTS[part]} }}")
    tablet.press(tile(1))
    tablet.tap("garbage")
    tablet.until_table(lambda table: table["wait"] == "draw")
    tablet.press("[data-home]")
    expect(tablet.page.locator(".picker")).to_be_visible()
    assert tablet.faults
    tablet.page.goto("about:blank")
    tablet.faults.clear()


def test_a_mute_ends_with_the_childs_session(tablet):
    tablet.sit_at(holding("7"))
    tablet.press("[data-sound]")
    home = tablet.centre("[data-home]")
    tablet.touch(home)
    tablet.page.wait_for_selector(".picker")
    tablet.page.wait_for_timeout(1000)
    tablet.touch(home)
    tablet.press(tile("guest"))
    first_clip = tablet.until(lambda: tablet.table)["say"].split()[0]
    tablet.until(lambda: first_clip in tablet.played)


def test_back_from_the_table_gives_the_picker_every_time(new_tablet, site):
    (child,) = enrol(site, "Ada")
    tablet = new_tablet(paired=False)
    tablet.page.goto(site.link)
    for _ in range(2):
        tablet.press(tile(child))
        tablet.until(lambda: tablet.table)
        tablet.page.go_back()
        expect(tablet.page.locator(".picker")).to_be_visible()
        assert site.rows("SELECT id FROM sessions WHERE is_open") == []
        tablet.page.wait_for_timeout(700)  # Or the next touch is half of a double tap.
