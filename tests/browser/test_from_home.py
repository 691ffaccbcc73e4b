"""A school's server behind Caddy: from a letter, by a family's phone, to the teacher's summary."""

import pytest
from playwright.sync_api import expect

from tests.browser.inspecting import PHONE, findings
from tests.browser.tablet import Tablet
from tests.support.proxy import behind_caddy
from tests.support.serving import HOST, open_tablet


@pytest.fixture
def school(chromium, tmp_path):
    """The app, the teacher's tablet and a family's phone."""
    with behind_caddy(tmp_path, tmp_path / "data", HOST) as (app, _):
        options = {"ignore_https_errors": True, "reduced_motion": "reduce"}
        devices = [
            Tablet(open_tablet(chromium, app.port, **options, **size), None)
            for size in ({}, {"size": PHONE})
        ]
        yield app, *devices
        for device in devices:
            device.page.context.close()
    assert [fault for device in devices for fault in device.faults] == []


def test_a_round_at_home_reaches_the_teacher_until_the_link_is_ended(school):
    app, tablet, phone = school
    teacher = tablet.page
    teacher.goto(app.link)
    teacher.get_by_role("link", name="Grown-ups").tap()
    teacher.fill("[name=pin]", app.pin)
    teacher.keyboard.press("Enter")
    teacher.fill("#import [name=class_name]", "Robins")
    teacher.fill("#import [name=names]", "Priya S.\nBen")
    teacher.get_by_role("button", name="Preview").tap()
    teacher.locator("[name=confirm]").last.tap()
    teacher.get_by_role("link", name="Overview").tap()
    teacher.get_by_role("link", name="Letters for home").tap()
    teacher.get_by_role("button", name="Make family links").tap()
    expect(teacher.locator("article [data-from-home] svg")).to_have_count(2)
    assert findings(teacher) == []
    teacher.get_by_role("link", name="Children").tap()
    teacher.get_by_role("link", name="Priya S.", exact=True).tap()
    link = teacher.locator("[data-family-link]").get_attribute("href")

    referers = set()
    phone.page.on("request", lambda request: referers.add(request.headers.get("referer", "")))
    phone.speak_quickly()
    phone.page.goto(link)
    expect(phone.page.locator(".tile")).to_have_text(["Priya S."])
    phone.press(".tile")
    while (table := phone.until(lambda: phone.table))["wait"] != "round-over":
        phone.after(table) if table["wait"] == "watch" else phone.play_one(table)
    assert phone.played
    assert not [one for one in referers if link.rpartition("/")[2] in one]

    teacher.reload()
    teacher.locator("[data-from-home] a").tap()
    expect(teacher.locator("[data-from-home]")).to_contain_text("Played from home")
    teacher.get_by_role("link", name="Their page").tap()
    teacher.once("dialog", lambda dialog: dialog.accept())
    teacher.locator("summary", has_text="Family link").tap()
    teacher.locator("#family-link button").tap()
    expect(phone.page.locator("[data-link-ended]")).to_be_visible()
    assert findings(phone.page) == []
