from dataclasses import replace
from random import Random

import pytest
from playwright.sync_api import expect

from kidsgarbage.languages import LANGUAGES
from kidsgarbage.learning.strands import STRANDS, Range
from kidsgarbage.simulation import children as kinds
from kidsgarbage.simulation.demo import CLASS, DAY, play_session, take_check
from kidsgarbage.store import comments, notes
from kidsgarbage.web.grownups import letters
from kidsgarbage.web.grownups.families import LinkOnShow
from tests.browser.inspecting import printed
from tests.browser.tables import enrol
from tests.support.school import PUBLIC_URL
from tests.support.site import START

IN_POINTS = "(all) => all.map((each) => parseFloat(getComputedStyle(each).fontSize) * 0.75)"
ADD_ROOM_TO_SPARE = "(comment) => (comment.style.paddingTop = '0.2cm')"
KNOWS_TO_5 = kinds.knowing_up_to(5)
LONGEST_NAME = "Maximiliana Featherstonehaugh-Cholmondel"
LONGEST_COMMENTS = {
    "six lines": "\n".join([("She counts the ducks with care. " * 4)[:98] + "."] * 6) + "!",
    "the widest": "\n".join(["W"] * 3 + ["W" * 594]),
    "the tallest": "\n".join(["W" * 35] * 16 + ["W" * 24]),
    "many lines": "\n".join(["Yes"] * 150) + "!",
}


def page_counts(page):
    return {len(pages) for pages in printed(page).values()}


def squeezed(text):
    return "".join(text.split())


def all_speak(site, language):
    with site.folder.play.write() as db:
        db.execute("UPDATE children SET language = ?", (language,))


@pytest.fixture
def learner(site):
    """With the most that a letter can say, and a namesake, so that their name is above it too."""
    child, _ = enrol(site, LONGEST_NAME, LONGEST_NAME)
    with site.folder.play.write() as db:
        for days, most in ((9, 3), (2, 5)):
            kind = replace(kinds.knowing_up_to(most), random=Random(1), slip=0)
            take_check(db, child, kind, START - days * DAY)
        for strand in STRANDS:
            notes.add(db, strand, child, "", Range(strand, 10), START)
    return child


@pytest.fixture
def linked(site, learner, monkeypatch):
    """Their letter has a family link too."""
    link = LinkOnShow(f"{PUBLIC_URL}/home/{'0' * 32}")
    monkeypatch.setattr(letters, "link_of", lambda child: link)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("comment", LONGEST_COMMENTS.values(), ids=LONGEST_COMMENTS)
def test_the_longest_comment_is_saved_as_typed_and_prints_whole_on_one_page(
    tablet, site, learner, linked, comment, language
):
    all_speak(site, language)
    assert len(comment) == 600
    page = tablet.page
    tablet.unlock(f"/grownups/children/{learner}/letter")
    expect(page.locator("article")).to_have_attribute("lang", language)
    expect(page.locator("[data-from-home] svg")).to_be_visible()
    page.fill("textarea", comment)
    expect(page.locator("#comment [role=status]")).to_have_text("600 characters. Saved.")
    for _ in ("as typed", "as stored"):
        page.locator(".from-teacher").evaluate(ADD_ROOM_TO_SPARE)
        for (text,) in printed(page).values():
            assert squeezed(comment) in squeezed(text)
        page.reload()
    page.emulate_media(media="print")
    assert round(min(page.locator("article *").evaluate_all(IN_POINTS))) >= 11


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("kind", [kinds.SimulatedChild(kinds.swaps(6, 9)), kinds.GUESSER])
def test_a_summary_and_a_childs_page_fit_an_upright_tablet_and_one_sheet(
    new_tablet, site, learner, kind, language
):
    with site.folder.play.write() as db:
        play_session(db, learner, replace(kind, random=Random(1)), START - 9000, rounds=6)
    tablet = new_tablet(size=(768, 1024), locale=language)
    tablet.unlock("/grownups")
    for path in ("sessions/3", f"children/{learner}"):
        tablet.page.goto(f"/grownups/{path}")
        assert tablet.page.evaluate("document.scrollingElement.scrollWidth") == 768
        spilling = "(all) => all.filter((each) => each.scrollWidth > each.clientWidth).length"
        assert tablet.page.locator("[data-number], .range").evaluate_all(spilling) == 0
        assert page_counts(tablet.page) == {1}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_class_of_thirty_prints_its_groups_and_its_checks_on_a_page_each_and_a_letter_each(
    new_tablet, site, language
):
    tablet = new_tablet(locale=language)
    names = [f"Simulated child {nth:02}" for nth in range(30)]
    members = enrol(site, *names, class_name="Robins")
    all_speak(site, language)
    with site.folder.play.write() as db:
        for child in members:
            kind = replace(CLASS[child % len(CLASS)].kind, random=Random(child))
            take_check(db, child, kind, START - DAY)
            comments.save(db, child, LONGEST_COMMENTS["six lines"], START)
    tablet.unlock("/grownups/classes/2")
    assert tablet.page.locator("[data-group]").count() >= 5
    plans = squeezed("".join(tablet.page.locator(".plan").last.all_inner_texts()))
    for first, *_ in printed(tablet.page).values():
        assert all(squeezed(words) in squeezed(first) for words in (*names, plans[-30:]))
    with site.folder.play.write() as db:
        for child in members:
            notes.add(db, str(child), child, "", Range("counting", 10), START)
            for days in (0.75, 0.5, 0.25):
                take_check(db, child, replace(KNOWS_TO_5, random=Random(child)), START - days * DAY)
    tablet.page.goto("/grownups/classes/2/progress")
    assert tablet.page.locator(".when th").count() == 25
    for (text,) in printed(tablet.page).values():
        assert all(squeezed(name) in squeezed(text) for name in names)
    tablet.page.emulate_media(media="print")
    tablet.page.set_viewport_size({"width": 650, "height": 1000})  # A4, within its margins.
    assert tablet.page.evaluate("document.scrollingElement.scrollWidth") == 650
    assert min(tablet.page.locator(".term td").evaluate_all(IN_POINTS)) >= 8
    tablet.page.goto("/grownups/classes/2/sheets")
    for pages in printed(tablet.page).values():
        assert all(name in text for name, text in zip(names, pages, strict=True))
    for what, sheets in (("cards", 3), ("names", 4)):
        tablet.page.goto(f"/grownups/classes/2/printables?what={what}")
        assert page_counts(tablet.page) == {sheets}
