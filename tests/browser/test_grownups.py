import pytest
from playwright.sync_api import expect

from tests.browser.inspecting import printed
from tests.browser.tables import holding, tile
from tests.browser.tablet import wrong_taps
from tests.support.checking import knows_nothing, take_check


def test_a_teacher_goes_from_an_empty_folder_to_a_checked_class_and_its_letters(new_tablet, site):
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

    code = page.inner_text("[data-code]")
    page.get_by_role("link", name="Class", exact=True).tap()
    page.get_by_role("button", name="Give everyone the check").tap()
    expect(page.locator("[data-check-due]")).to_contain_text("Ada")

    child = new_tablet(paired=False)
    child.speak_quickly()
    child.page.goto("/")
    child.page.get_by_label("Pairing code").fill(code)
    child.page.get_by_role("button", name="Connect").tap()
    child.page.wait_for_url("**/")
    child.press(tile(1))
    child.page.wait_for_timeout(1000)
    child.press("#check .yes")
    while (table := child.ready())["wait"] == "answer":
        if table["ask"] == "lesson":
            child.count_out(2)
            child.press("[data-done]")
            child.after(table)
        else:
            is_right = table.get("strand") in (None, "counting")
            child.tap(table["right"][0] if is_right else wrong_taps(table)[0])

    page.reload()
    expect(page.locator("[data-check-due]")).not_to_contain_text("Ada")
    expect(page.locator("[data-group]")).to_contain_text("Numerals and order to 5")
    expect(page.locator("[data-child]")).to_contain_text("Ada")
    page.get_by_role("link", name="Letters for home").tap()
    page.get_by_label("Your comment for Ada’s letter").fill("A careful counter.")
    expect(page.get_by_role("status").first).to_contain_text("Saved")
    page.evaluate("() => { window.print = () => (window.printing = true) }")
    page.get_by_role("button", name="Print").tap()
    assert page.evaluate("window.printing")
    for ada, ben, zoe in printed(page).values():
        assert all(words in ada for words in ("Count up to 10 things", "A careful counter."))
        assert ("Ben" in ben, "Zoë" in zoe) == (True, True)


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
    expect(still.page.locator("main")).to_be_hidden()
    still.pass_time(3)
    expect(still.page.get_by_label("PIN")).to_be_visible()


def test_a_strands_ranges_stand_apart_and_in_line_with_the_other_strands(tablet, site):
    teacher = site.visitor()
    child = teacher.add_child("Ada")
    take_check(teacher, site.visitor(), child, knows_nothing)
    tablet.unlock(f"/grownups/children/{child}")
    (_, low, high), (other_low, _) = (
        [
            one.bounding_box()
            for one in tablet.page.locator(f"[data-strand={strand}] .now .range").all()
        ]
        for strand in ("counting", "order")
    )
    assert high["x"] > low["x"] + low["width"] + 1
    assert round(other_low["x"]) == round(low["x"])
