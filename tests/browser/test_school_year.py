from contextlib import closing

import pytest
from playwright.sync_api import expect

from kidsgarbage.store.database import connect
from tests.browser.tables import enrol, tile


def test_a_teacher_puts_a_preview_right(tablet, site):
    page = tablet.page
    tablet.unlock("/grownups/children")
    page.get_by_label("Paste the names").fill("Ada,Kim\nBen,Vo\nJo,Wu")
    page.get_by_role("button", name="Preview").tap()
    for label, column in (
        ("Name", "Column 1: Ada…"),
        ("Last name (at most three letters are kept)", "None"),
    ):
        with page.expect_navigation():
            page.get_by_role("combobox", name=label, exact=True).select_option(label=column)
    page.get_by_label("Add Jo").uncheck()
    page.get_by_label("Name in row 1").fill("Adah")
    page.get_by_role("button", name="Add 2 children").tap()
    expect(page.locator(".roll .who")).to_have_text(["Adah", "Ben"])


def test_an_open_picker_quietly_shows_a_new_child_who_can_then_play(still, site):
    enrol(site, "Ada", class_name="Robins")
    still.page.goto("/")
    still.page.evaluate("document.querySelector('[data-caption]').id = 'not-said-again'")
    site.visitor().add_child("Ben")
    still.until(lambda: still.sees(tile(2)), ticking=1)
    assert still.sees("#not-said-again")
    still.press(tile(2))
    still.pass_time(1)
    still.press("#check .yes")
    expect(still.page.locator("#table")).to_be_visible()


def test_playing_now_stays_open_and_owns_up_to_a_lost_connection(still, site, laptop):
    still.unlock("/grownups/classes/1/live")
    for _ in range(3):
        site.clock.now += 6 * 60
        with still.page.expect_response("**/live"):
            still.page.clock.fast_forward("06:00")
    expect(still.page.get_by_text("0 playing")).to_be_visible()
    laptop.stop()
    still.until(lambda: still.sees("[data-lost]"), ticking=1)
    expect(still.page.get_by_role("alert")).to_contain_text("out of date")
    laptop.start()
    still.until(lambda: not still.sees("[data-lost]"), ticking=1)


@pytest.mark.parametrize("cause", ["being restored", "deleted, moved or replaced"])
def test_while_the_data_is_away_pip_waits_and_the_cause_is_shown(still, site, cause):
    path = site.folder.play.path
    still.page.goto("/")
    with closing(connect(path)) as restoring:
        if cause == "being restored":
            restoring.execute("BEGIN IMMEDIATE")
        else:
            path.rename(path.with_name("away"))
        still.press(tile("guest"))
        expect(still.page.locator("#waiting")).to_contain_text(cause)
        if not path.exists():
            path.with_name("away").rename(path)
    still.until(lambda: still.sees("#table"), ticking=1)
