from playwright.sync_api import expect

from kidsgarbage.store import classes
from tests.browser.tables import enrol


def test_new_childrens_language_follows_their_class_until_it_is_chosen(tablet, site):
    enrol(site, "Ada", class_name="Robins")
    with site.folder.play.write() as db:
        classes.add(db, "Patos", "es")
    tablet.unlock("/grownups/children")
    page = tablet.page
    page.wait_for_load_state()
    of_child, of_list = (
        page.locator(f"#{form} [name=language]") for form in ("add-child", "import")
    )

    page.select_option("[name=class]", label="Patos")
    page.fill("[name=class_name]", "Patos")
    expect(of_child).to_have_value("es")
    expect(of_list).to_have_value("es")

    of_child.select_option("es")
    page.select_option("[name=class]", label="Robins")
    expect(of_child).to_have_value("es")
