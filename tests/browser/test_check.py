import pytest
from playwright.sync_api import expect

from tests.browser.inspecting import at_each_size, findings, misfits
from tests.browser.tables import enrol, tile
from tests.support.checking import answer, begin_check, knows_all


def test_a_check_notices_a_mute_and_goes_on_where_it_was(tablet, site):
    (child,) = enrol(site, "Ada")
    item = begin_check(site.visitor(), site.visitor(), child)
    tablet.speak_quickly()
    tablet.page.goto("/")
    tablet.press(tile(child))
    tablet.ready()
    tablet.press("[data-sound]")
    expect(tablet.page.get_by_role("alert")).to_contain_text("needs sound")
    tablet.ready()
    tablet.press("[data-unmute]")
    assert tablet.until_table(lambda table: table["wait"] == "answer")["step"] == item.step
    tablet.tap(item.right[0])
    assert site.rows("SELECT outcome FROM tries") == [("right",)]


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_scene_of_a_check_fits_every_screen_and_axe_finds_nothing(
    tablet, site, visitor, language
):
    scenes, (child,) = {}, enrol(site, "Ada")
    site.set_language(language)

    def keep(table):
        scenes[table.get("data-ask", "the end")] = visitor.page.body.decode()

    item = begin_check(site.visitor(), visitor, child)
    scenes["no sound"] = visitor.tap("next", sound="off").body.decode()
    visitor.get(item.address, **{"HX-Request": "true"})
    answer(visitor, knows_all, until=keep)
    keep(visitor.page.table)
    assert len(scenes) == 8
    tablet.open_a_stage()
    problems = []
    for kind, partial in scenes.items():
        tablet.put_on_stage(partial)
        problems += findings(tablet.page, kind)
        problems += [one for size in at_each_size(tablet) for one in misfits(tablet, size, kind)]
    assert not problems, "\n".join(problems)
