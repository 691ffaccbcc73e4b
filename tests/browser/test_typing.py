"""What a teacher types into a note or a comment is never lost."""

import pytest
from playwright.sync_api import expect

from tests.browser.tables import enrol
from tests.support.site import PIN

COMMENT, NOTE = "#comment textarea", "#note textarea"


@pytest.fixture
def page(tablet, site):
    enrol(site, "Ada", "Ben", "Cleo", class_name="Robins")
    tablet.unlock("/grownups/children/1")
    return tablet.page


def comments(site):
    return [text for (text,) in site.rows("SELECT text FROM comments")]


def type_on(page, box, text):
    page.focus(box)
    page.keyboard.press("Control+End")
    page.keyboard.type(text)


def until_saved(page):
    expect(page.locator("#comment [role=status]")).to_contain_text("Saved.")


def unlock_again(page):
    page.get_by_label("PIN").fill(PIN)
    page.get_by_role("button", name="Unlock").click()


def test_going_back_to_an_older_page_and_typing_keeps_the_newest_text(page, site, tablet):
    type_on(page, COMMENT, "Well done.")
    until_saved(page)
    page.get_by_role("link", name="Letter for home").click()
    expect(page.locator("article")).to_contain_text("Well done.")
    type_on(page, COMMENT, " She counts to ten")
    page.go_back()
    expect(page.locator(COMMENT)).to_have_value("Well done. She counts to ten")
    type_on(page, COMMENT, "!")
    assert tablet.until(lambda: comments(site) == ["Well done. She counts to ten!"])


def test_an_older_tab_adds_to_what_a_newer_one_saved(page, site):
    newer = page.context.new_page()
    newer.goto("/grownups/children/1/letter")
    type_on(newer, COMMENT, "Well done.")
    until_saved(newer)
    page.fill(COMMENT, "Thank you.")
    expect(page.locator(COMMENT)).to_have_value("Well done. Thank you.")
    assert comments(site) == ["Well done. Thank you."]


def test_a_comment_is_kept_when_the_page_is_left_at_once(page, site, tablet):
    type_on(page, COMMENT, "Well done.")
    page.goto("/grownups/children")
    assert tablet.until(lambda: comments(site) == ["Well done."])


def test_a_comment_typed_after_the_lock_is_saved_after_the_pin(page, site):
    page.route("**/grownups/pulse", lambda route: route.abort())
    site.clock.now += 11 * 60
    type_on(page, COMMENT, "Well done.")
    expect(page.locator("#comment [role=status]")).to_contain_text("Not saved")
    page.unroute("**/grownups/pulse")
    unlock_again(page)
    until_saved(page)
    assert comments(site) == ["Well done."]


def test_a_sentence_can_be_finished_as_the_pages_lock_with_the_report_out_of_sight(page, site):
    page.focus(NOTE)
    site.clock.now += 11 * 60
    typed = ""
    while page.locator("h1").is_visible() or len(typed) % 30:
        page.keyboard.type("x", delay=100)
        typed += "x"
    unlock_again(page)
    expect(page.locator(NOTE)).to_have_value(typed)


def test_closing_the_tab_on_an_unsaved_note_asks_first(page):
    goes_unasked = "dispatchEvent(new Event('beforeunload', { cancelable: true }))"
    assert page.evaluate(goes_unasked)
    page.fill(NOTE, "Nine shells")
    assert not page.evaluate(goes_unasked)


@pytest.mark.parametrize(("box", "text"), [(COMMENT, "x" * 623), (NOTE, "Nine shells")])
def test_a_draft_outlasts_the_lock_and_stays_out_of_lasting_storage(page, site, box, text):
    page.fill(box, text)
    page.select_option("#note select", "counting-10")
    site.clock.now += 11 * 60
    unlock_again(page)
    expect(page.locator(box)).to_have_value(text)
    expect(page.locator("#note select")).to_have_value("counting-10")
    if box == COMMENT:
        expect(page.locator("#comment [role=status]")).to_contain_text("623 characters. A comment")
    assert text not in str(page.context.storage_state(indexed_db=True))
    assert (comments(site), site.rows("SELECT * FROM notes")) == ([], [])


def test_saving_one_of_a_classs_comments_stays_at_its_place_in_the_list(page, site):
    page.goto("/grownups/classes/2/sheets")
    page.fill("#comment-3 textarea", "Well done.")
    page.locator("#comment-3").get_by_role("button", name="Save").click()
    expect(page.locator("#comment-3 [role=status]")).to_contain_text("Saved.")
    expect(page.locator("#comment-3")).to_be_in_viewport()
    assert (page.url.endswith("/sheets"), comments(site)) == (True, ["Well done."])


def test_a_note_takes_two_taps_from_a_group_and_a_double_click_adds_it_once(page, site):
    page.get_by_text("Choose their focus or their small group").click()
    page.select_option("#group select", "to-10")
    page.locator("#group button").click()
    page.get_by_role("link", name="Class", exact=True).click()
    page.get_by_role("link", name="A note on Ada").click()
    expect(page.locator(NOTE)).to_be_focused()
    page.keyboard.type("Nine shells")
    page.get_by_role("button", name="Save the note").dblclick()
    expect(page.locator("h1")).to_have_text("Robins")
    page.goto("/grownups/children/1")
    expect(page.locator("[data-note] p")).to_have_text(["Nine shells"])
    expect(page.locator(NOTE)).to_have_value("")
