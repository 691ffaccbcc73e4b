import io
from random import Random

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from kidsgarbage.simulation.children import SimulatedChild, guesses, knows_all
from kidsgarbage.simulation.demo import CLASS, fill_with_a_class, play_session
from tests.browser.tables import enrol, holding, tile
from tests.support.site import START

PAPERS = ("A4", "Letter")


def printed(page):
    """The text of each page, on each paper."""
    files = {paper: PdfReader(io.BytesIO(page.pdf(format=paper))) for paper in PAPERS}
    return {paper: [each.extract_text() for each in file.pages] for paper, file in files.items()}


def page_counts(page):
    return {len(pages) for pages in printed(page).values()}


def test_a_teacher_goes_from_an_empty_folder_to_a_printed_overview(new_tablet, site):
    teacher = new_tablet(paired=False)
    page = teacher.page
    page.goto(site.link)
    page.get_by_role("link", name="add a child").tap()
    teacher.unlock()
    page.get_by_label("Class name").fill("Robins")
    page.get_by_label("Paste the names").fill("Ada\nBen\nZoë")
    page.get_by_role("button", name="Preview").tap()
    page.get_by_role("button", name="Add 3 children").tap()
    page.get_by_role("link", name="Connect the tablets").tap()
    page.get_by_role("button", name="Hear Pip").tap()
    expect(page.get_by_text("Pip is speaking.")).to_be_visible()

    child = new_tablet(paired=False)
    child.freeze()
    child.page.goto("/")
    child.page.get_by_label("Pairing code").fill(page.inner_text("[data-code]"))
    child.page.get_by_role("button", name="Connect").tap()
    child.page.wait_for_url("**/")
    child.press(tile(1))
    child.pass_time(1)
    child.press("#check .yes")
    child.play_until(lambda table: site.rows("SELECT 1 FROM tries"))

    page.get_by_role("link", name="Class", exact=True).tap()
    expect(page.locator("[data-child]")).to_contain_text("Ada")
    page.wait_for_load_state()
    page.evaluate("() => { window.print = () => (window.printing = true) }")
    page.get_by_role("button", name="Print").tap()
    assert page.evaluate("window.printing")
    for (text,) in printed(page).values():
        assert all(word in text for word in ("Robins", "Ada", "Ben", "Zoë"))


@pytest.mark.parametrize(("mind", "rounds"), [(knows_all, 2), (guesses, 6)])
def test_a_summary_and_a_childs_sheet_each_print_on_one_page(tablet, site, mind, rounds):
    (child,) = enrol(site, "Maximiliana Featherstonehaugh-Cholmondel", level=4)
    with site.folder.play.write() as db:
        play_session(db, child, SimulatedChild(mind, Random(1)), START - 9000, rounds)
    tablet.unlock("/grownups/sessions/1")
    assert mind is knows_all or tablet.page.locator(".moment").count() > 10
    assert page_counts(tablet.page) == {1}
    tablet.page.goto(f"/grownups/children/{child}")
    assert page_counts(tablet.page) == {1}


def test_all_the_sheets_print_with_one_page_for_each_child(tablet, site):
    with site.folder.play.write() as db:
        fill_with_a_class(db, START)
    tablet.unlock("/grownups/classes/2/sheets")
    names = tablet.page.locator(".sheet .large bdi").all_inner_texts()
    assert len(names) >= len(CLASS) - 1
    for pages in printed(tablet.page).values():
        assert len(pages) == len(names)
        assert all(name in text for name, text in zip(names, pages, strict=True))


@pytest.mark.parametrize(
    ("zone", "day", "time"),
    [("America/Los_Angeles", "Monday", "07:13"), ("Pacific/Auckland", "Tuesday", "02:13")],
)
def test_times_are_in_the_readers_zone(new_tablet, site, zone, day, time):
    game = site.stage(holding("7"))
    visitor = site.visitor()
    visitor.get(game)
    visitor.tap("spot:7")
    reader = new_tablet(timezone_id=zone)
    reader.unlock("/grownups/sessions/1")
    expect(reader.page.locator("[data-zoned]")).to_contain_text(day)
    expect(reader.page.locator("[data-zoned]")).to_contain_text(time)


def test_a_grownups_page_left_open_locks_itself(still, site):
    still.unlock("/grownups/children")
    site.clock.now += 11 * 60
    still.page.clock.fast_forward("11:00")
    expect(still.page.get_by_label("PIN")).to_be_visible()
