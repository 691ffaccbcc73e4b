"""The grown-ups' pages on a tablet: the way in, the way out, and being shut out."""

import re

import pytest
from playwright.sync_api import expect

from kidsgarbage.store import access
from tests.support.serving import HOST
from tests.support.site import PIN


def test_a_grownup_passes_the_warning_once_and_no_child_meets_it(site, laptop, tablet):
    site.visitor().add_child("Ada")
    site.services.reach.is_this_computer = lambda address: False
    page, at_play = tablet.page, f"http://{HOST}:{laptop.port}/"

    def enter(is_first):
        page.goto("/")
        page.get_by_role("link", name="Grown-ups").click()
        expect(page.locator("main")).to_contain_text("warn you once")
        page.locator("[data-secure]").click()
        if is_first:  # In the words that the page gave.
            page.get_by_role("button", name="Advanced").click()
            page.get_by_role("link", name="Proceed").click()
        page.get_by_label("PIN").fill(PIN)
        page.get_by_role("button", name="Unlock").click()
        expect(page.locator(".roll")).to_contain_text("Ada")
        assert page.url.startswith("https://")

    enter(is_first=True)
    page.get_by_role("link", name="Back to play").click()
    expect(page).to_have_url(at_play)
    enter(is_first=False)
    page.get_by_role("link", name="New game").click()
    page.get_by_role("button", name="Start").click()
    expect(page).to_have_url(re.compile(f"^{at_play}play/"))
    expect(page.locator("#table")).to_be_visible()


def test_a_report_is_covered_while_its_tablet_cant_ask_whether_it_may_stay(site, tablet):
    tablet.unlock(f"/grownups/children/{site.visitor().add_child('Ada')}")
    tablet.page.context.set_offline(True)
    expect(tablet.page.locator("h1")).to_be_hidden()
    expect(tablet.page.locator(".cover")).to_be_visible()
    tablet.page.context.set_offline(False)
    expect(tablet.page.locator("h1")).to_be_visible()


@pytest.mark.parametrize(
    ("shut_out", "asked_for"), [(access.new_pin, "pin"), (access.unpair_all, "code")]
)
def test_an_open_report_leaves_the_screen_when_its_reader_is_shut_out(
    site, tablet, shut_out, asked_for
):
    ada, page = site.visitor().add_child("Ada"), tablet.page
    page.goto(f"/grownups/children/{ada}")
    page.get_by_label("PIN").fill(PIN)
    page.get_by_role("button", name="Unlock").click()
    expect(page.locator("h1")).to_contain_text("Ada")
    with site.folder.access.write() as db:
        shut_out(db)
    expect(page.locator(f"[name={asked_for}]")).to_be_visible()
    expect(page.locator("body")).not_to_contain_text("Ada")
