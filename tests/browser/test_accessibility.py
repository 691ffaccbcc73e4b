import pytest
from playwright.sync_api import expect

from kidsgarbage.activities.garbage.screen.table import screen_of
from kidsgarbage.simulation.demo import fill_with_a_class
from tests.browser.inspecting import findings
from tests.browser.scenes import every_scene, partials
from tests.browser.tables import enrol, flipping, holding, tile
from tests.browser.tablet import button
from tests.support.site import START

GROWNUPS_PAGES = (
    *("children", "children/2", "children/2/edit", "children/2/tries", "sessions/7"),
    *("classes/2", "classes/2/live", "classes/2/sheets", "classes/2/edit"),
    *("children/5", "children/5/letter", "classes/2/printables", "classes/2/printables?what=names"),
    *("new-game", "tablets", "data"),
)


def tab_to(page, selector):
    for _ in range(30):
        if page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {selector}")


def enter(tablet, value):
    table = tablet.ready()
    if table.get("ask") == "give":
        for _ in range(int(table["about"])):
            tablet.page.keyboard.press("Enter")
    tab_to(tablet.page, button(value))
    tablet.page.keyboard.press("Enter")
    return tablet.after(table)


def test_a_round_is_played_by_keyboard_alone_and_each_scene_is_announced(still, site):
    (child,) = enrol(site, "Ada", class_name="Robins", level=1)
    page = still.page
    page.goto("/")
    for selector in (tile(child), "#check .yes"):
        tab_to(page, selector)
        page.keyboard.press("Space")
    table = still.until(lambda: still.table)
    while table["wait"] != "round-over":
        assert page.text_content("#announcer[aria-live]") == table["caption"]
        assert page.evaluate("document.activeElement.closest('#table') !== null")
        if table["wait"] == "watch":
            page.keyboard.press("Enter")
            table = still.after(table)
        else:
            table = enter(still, table["right"][-1])
    assert table["winners"]


def test_the_focus_keeps_its_place_during_a_count(still):
    still.show(holding("7"))
    enter(still, "spot:1")
    expect(still.page.locator(button("spot:1"))).to_be_focused()


def test_a_keyboard_flips_without_enlarging_a_board(still):
    still.show(flipping(8))
    assert enter(still, "flip:1:4")["hand"] != "K"


@pytest.mark.parametrize("seats", [1, 2, 8])
def test_axe_finds_nothing_at_the_table(tablet, site, seats):
    tablet.open_a_stage()
    scenes = every_scene(seats)
    if seats != 2:
        scenes = {screen_of(table).look.layout: table for table in scenes.values()}
    found = []
    for kind, partial in partials(site, scenes).items():
        tablet.put_on_stage(partial)
        found += findings(tablet.page, kind)
    assert not found, "\n".join(found)


def test_axe_finds_nothing_on_the_way_to_and_from_the_table(new_tablet, site):
    tablet = new_tablet(paired=False)
    page, found = tablet.page, []
    page.goto("/")
    found += findings(page, "pairing")
    for path in (site.link, "/nowhere", "/grownups"):
        page.goto(path)
        found += findings(page, path)

    enrol(site, "Ben", class_name="Wrens")
    (child,) = enrol(site, "Ada", class_name="Robins")
    page.goto("/")
    found += findings(page, "choosing a class")
    tablet.press(".class-choice button")
    page.wait_for_selector(tile(child))
    found += findings(page, "a class")
    tablet.press(tile(child))
    found += findings(page, "the check")
    page.route("**/", lambda route: route.abort())
    page.locator("#check .yes").press("Enter")
    page.wait_for_selector("#waiting")
    found += findings(page, "waiting")
    page.evaluate("htmx.ajax('post', '/play/1', { source: '#check form' })")
    page.wait_for_selector(".goodbye")
    found += findings(page, "goodbye")
    assert not found, "\n".join(found)


def test_axe_finds_nothing_on_the_grownups_pages(tablet, site):
    with site.folder.play.write() as db:
        fill_with_a_class(db, START)
    site.services.upkeep.catch_up()
    page, found = tablet.page, []
    tablet.unlock("/grownups/children")
    page.get_by_label("Paste the names").fill("First,Last\nAda,Kim\nSimulated,A\nTotal: 2")
    page.get_by_role("button", name="Preview").tap()
    page.wait_for_selector("[data-new-child]")
    page.wait_for_load_state()
    found += findings(page, "the preview")
    for path in (*GROWNUPS_PAGES, f"data/copies/{site.copies('daily')[0].name}"):
        assert page.goto(f"/grownups/{path}").ok, path
        page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
        found += findings(page, path)
    assert not found, "\n".join(found)
