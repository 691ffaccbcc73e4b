from playwright.sync_api import expect

from kidsgarbage.store import access
from tests.browser.inspecting import findings
from tests.support.adapters import give_adapters

CHOSEN = "13579246"


def test_a_parent_types_a_pin_and_a_name_and_sees_the_tablet_arrive(new_tablet, site, monkeypatch):
    give_adapters(monkeypatch, {"wlan0": "10.20.3.44"})
    reach = site.services.reach
    # The real switch would listen beyond loopback.
    monkeypatch.setattr(reach.controls, "listen", lambda on: setattr(reach, "allows_tablets", on))
    with site.folder.access.write() as db:
        link = f"/welcome/{access.new_welcome(db)}"
    page, found = new_tablet(paired=False).page, []

    def go_on(button, to):
        found.extend(findings(page, button))
        page.get_by_role("button", name=button).click()
        page.wait_for_selector(to)
        page.wait_for_load_state()

    page.goto(link)
    page.fill("[name=new_pin]", CHOSEN)
    page.fill("[name=again]", CHOSEN)
    go_on("Next", to="#add-child")
    page.fill("#add-child [name=name]", "Ada")
    go_on("Add, and go on", to="#allow-tablets")
    go_on("Allow tablets", to=".qr svg")
    found.extend(findings(page, "the code"))

    tablet = new_tablet(paired=False).page
    tablet.goto(site.link)
    expect(tablet.get_by_text("Ada").first).to_be_visible()
    expect(page.locator(".devices .here")).to_have_count(1)
    assert not found, "\n".join(found)
