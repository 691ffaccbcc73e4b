"""What the browser does around the game: hiding it, darkening it and offering to translate it."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.browser.tables import holding, holding_a_face, table_of
from tests.browser.tablet import button
from tests.support.staging import BLANK, staged_round, staged_table, table_asking, veteran

HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.mark.everyday
def test_pip_waits_in_silence_while_the_page_is_hidden(tablet):
    tablet.freeze()
    table = tablet.show(table_of(BLANK, BLANK, turn=1, deck="5 Q Q"))
    tablet.page.evaluate(HIDE, True)
    asked = tablet.page.evaluate("seen.asked")
    tablet.pass_time(60)
    assert tablet.page.evaluate("[voice.paused, seen.asked]") == [True, asked]
    assert tablet.table["step"] == table["step"]
    tablet.page.evaluate(HIDE, False)
    tablet.until_table(lambda now: now["wait"] == "draw", ticking=1)


def test_a_quick_look_is_not_used_up_while_the_page_is_hidden(still):
    still.show(holding_a_face("look", 4))
    still.page.evaluate(HIDE, True)
    still.pass_time(10)
    still.page.evaluate(HIDE, False)
    still.pass_time(2)
    assert not still.sees("[data-cover]")
    still.pass_time(1)
    assert still.sees("[data-cover]")


def test_forced_dark_mode_changes_nothing(still):
    still.sit_at(holding("7"))
    still.page.evaluate("document.fonts.ready")
    cards = still.page.locator(".main .spots, .hand").all()
    light = [each.screenshot() for each in cards]
    still.page.emulate_media(color_scheme="dark")
    still.devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert [each.screenshot() for each in cards] == light


@pytest.mark.parametrize("path", ["/", "/grownups/children", "/nowhere"])
def test_no_page_is_offered_for_translation(visitor, path):
    visitor.unlock()
    page = visitor.get(path)
    assert page.one("html[translate=no] meta[name=google][content=notranslate]")


def test_nothing_moves_for_a_calm_child_when_the_server_stops(new_tablet, laptop):
    tablet, calm = new_tablet(moving=True), replace(veteran(), calm=True)
    tablet.sit_at(staged_table(staged_round(BLANK, BLANK, hand="7"), learner=calm))
    laptop.stop()
    tablet.press(button("spot:7"))
    expect(tablet.page.locator("#waiting")).to_be_visible()
    assert tablet.page.evaluate("document.getAnimations().length") == 0


@pytest.mark.parametrize("calm", [True, False])
def test_a_calm_pip_keeps_his_head_and_his_hand_still_at_a_question(new_tablet, calm):
    tablet, asked = new_tablet(moving=True), table_asking("row")
    tablet.mute()
    tablet.freeze()
    tablet.show(asked.with_learner(0, replace(asked.learners[0], calm=calm)))
    tablet.until(lambda: tablet.sees("#pointer img"), ticking=1)
    tilt = tablet.page.eval_on_selector(".talk .pip", "(pip) => getComputedStyle(pip).transform")
    moving = tablet.page.evaluate("pointer.getAnimations().length")
    assert (tilt == "none", moving == 0) == (calm, calm)
