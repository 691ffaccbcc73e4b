import pytest
from playwright.sync_api import expect

from tests.browser.inspecting import UNDER_THE_FINGERTIP, at_each_size, findings, misfits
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
    assert site.rows("SELECT skill, outcome FROM tries")[1:] == [("check-give", "right")]


def test_a_hand_demonstrates_the_first_item_from_the_basket_to_the_green_check(tablet, site):
    def hand_is_on(selector):
        return tablet.sees("#pointer img") and tablet.page.evaluate(UNDER_THE_FINGERTIP, selector)

    (child,), teacher = enrol(site, "Ada"), site.visitor()
    teacher.read(f"/grownups/children/{child}")
    teacher.submit("#check")
    tablet.speak_quickly()
    tablet.page.goto("/")
    tablet.press(tile(child))
    tablet.until_table(lambda table: table.get("ask") == "lesson" and not table["busy"])
    for given in (1, 2):
        tablet.until(lambda: hand_is_on(".basket [data-thing]"))
        tablet.count_out(given)
    tablet.until(lambda: hand_is_on("[data-done]"))
    tablet.press("[data-done]")
    tablet.until_table(lambda table: table.get("ask") == "hear")
    assert site.rows("SELECT * FROM tries") == []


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
    visitor.read(f"/grownups/children/{child}")
    visitor.submit("#check")
    visitor.pick(child)
    keep(visitor.tap("next").table)
    keep(visitor.tap("answer:2").table)
    answer(visitor, knows_all, until=keep, hears=False)
    assert len(scenes) == 11
    tablet.open_a_stage()
    problems = []
    for kind, partial in scenes.items():
        tablet.put_on_stage(partial)
        problems += findings(tablet.page, kind)
        problems += [one for size in at_each_size(tablet) for one in misfits(tablet, size, kind)]
    assert not problems, "\n".join(problems)
