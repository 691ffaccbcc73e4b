"""The language of the grown-ups' pages: the browser's, or the one chosen with the switch."""

from urllib.parse import urlencode

import pytest

from kidsgarbage.languages import LANGUAGES
from tests.support.visitor import AppVisitor


def language_of(page):
    return page.one("html")["lang"]


def switch(visitor):
    return visitor.get(visitor.page.one(".languages a")["href"])


@pytest.mark.parametrize(
    ("asked", "given"),
    [
        ("es-MX,en;q=0.5", "es"),
        ("ES-419", "es"),
        ("en-US,es;q=0.9", "en"),
        ("fr", "en"),
        ("fr,es;q=0.8", "es"),
        ("es;q=0", "en"),
        ("*", "en"),
        (";;q=,=-,../..;q=nan", "en"),
        (None, "en"),
    ],
)
def test_a_browser_gets_its_first_language_that_we_have_or_else_english(site, asked, given):
    headers = {"Accept-Language": asked} if asked else {}
    assert language_of(AppVisitor(site.app).get("/pair", **headers)) == given


def test_a_choice_made_before_pairing_lasts_and_is_that_browsers_alone(site, teacher):
    tablet = AppVisitor(site.app)
    tablet.get("/pair")
    assert switch(tablet).one("[name=code]")
    tablet.get(site.link)
    assert language_of(tablet.get("/grownups", **{"Accept-Language": "en"})) == "es"
    assert language_of(teacher.get("/grownups")) == "en"
    assert language_of(switch(tablet)) == "en"


def test_the_locked_page_still_leads_where_it_was_going(teacher):
    teacher.get("/grownups/new-game?preset=solo")
    switch(teacher)
    page = teacher.submit("form", pin=teacher.pin)
    assert language_of(page) == "es"
    assert "preset=solo" in page.one(".presets [aria-current]")["href"]


@pytest.mark.parametrize(
    ("path", "came_from", "back"),
    [
        ("children/import", "http://localhost/grownups/welcome/children", "#add-child [autofocus]"),
        ("children/import", "http://localhost/grownups/children/import", "[data-home-language]"),
        ("tablets/pin", "http://localhost/grownups/tablets", "[name=old_pin]"),
        ("new-game", "", "#new-game"),
    ],
)
def test_from_the_answer_to_a_post_it_leads_to_the_forms_page(teacher, path, came_from, back):
    token = teacher.unlock().one("[name=csrf_token]")["value"]
    fields = {"csrf_token": token, "names": "Ana"}
    teacher.post(f"/grownups/{path}", fields, headers={"Referer": came_from})
    page = switch(teacher)
    assert (page.status, language_of(page), bool(page.one(back))) == (200, "es", True)


@pytest.mark.parametrize(
    "address", ["//example.org", "/\\example.org", "https://example.org", "/\t/example.org", ""]
)
def test_it_never_leads_to_another_site(teacher, address):
    assert (
        teacher.client.get(f"/language/es?{urlencode({'next': address})}").location == "/grownups"
    )


def test_an_unknown_language_is_refused_and_the_choice_stays(teacher):
    teacher.get("/language/es")
    page = teacher.get("/language/fr")
    assert (page.status, language_of(page)) == (400, "es")
    assert page.alert.endswith(f": {', '.join(LANGUAGES.values())}.")
