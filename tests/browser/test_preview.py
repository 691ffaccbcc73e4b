from playwright.sync_api import expect


def test_a_teacher_says_which_child_a_row_is_and_keeps_their_edits(tablet, site):
    site.visitor().import_class("Robins", ["Tavi"])
    page = tablet.page
    tablet.unlock("/grownups/children")
    page.get_by_label("Paste the names").fill("Orrin, Octavian\nKim, Ben")
    page.get_by_role("button", name="Preview").tap()
    page.get_by_label("Name in row 2").fill("Benny")
    page.get_by_text("Already here?").first.tap()
    with page.expect_navigation():
        page.get_by_label("The child in row 1").select_option(index=1)
    expect(page.get_by_label("Name in row 1")).to_have_value("Tavi")
    page.get_by_role("button", name="Add 1 child").tap()
    expect(page.locator(".roll .who")).to_have_text(["Benny", "Tavi"])
