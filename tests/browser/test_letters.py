"""What a teacher leaves out of a letter stays off the paper."""

import pytest
from playwright.sync_api import expect

from kidsgarbage.learning.strands import Range
from kidsgarbage.simulation import children as kinds
from kidsgarbage.simulation.demo import DAY, take_check
from kidsgarbage.store import comments, notes
from tests.browser.inspecting import FINGER, PHONE, findings, printed
from tests.browser.tables import enrol
from tests.support.site import START

SHEETS = "/grownups/classes/2/sheets"


@pytest.fixture
def page(tablet, site):
    """Ben's comment is last term's."""
    ava, ben = enrol(site, "Ava M.", "Ben K.", class_name="Robins")
    with site.folder.play.write() as db:
        for child, days in ((ava, 3), (ben, 100)):
            take_check(db, child, kinds.knowing_up_to(5), START - DAY)
            notes.add(db, str(child), child, "", Range("counting", 10), START)
            comments.save(db, child, "Well done.", START - days * DAY)
    tablet.unlock(SHEETS)
    return tablet.page


def on_paper(page):
    return [" ".join(text.split()) for text in printed(page)["A4"]]


def test_with_every_box_cleared_only_the_greeting_prints(page):
    _, bens = on_paper(page)
    for box in page.locator("article").first.get_by_role("checkbox").all():
        box.press("Space")
    assert on_paper(page) == ["Ava’s numbers 21 Sep 2026 Dear family,", bens]
    assert findings(page) == []
    page.emulate_media(media="print")
    expect(page.get_by_role("checkbox")).to_have_count(0)


def test_a_line_is_left_out_by_a_finger_and_stays_out_on_the_childs_own_letter(page):
    page.set_viewport_size(dict(zip(("width", "height"), PHONE, strict=True)))
    target = page.locator("[data-can=numerals-5] label").first
    assert min(target.bounding_box()[side] for side in ("width", "height")) >= FINGER
    target.tap(position={"x": 3, "y": 3})
    assert ["Read numbers" in text for text in on_paper(page)] == [False, True]
    page.goto("/grownups/children/1/letter")
    (text,) = on_paper(page)
    assert ("What Ava can do" in text, "Read numbers" in text) == (True, False)
    page.get_by_label("Print: Read numbers up to 5").tap()
    page.reload()
    assert "Read numbers" in on_paper(page)[0]


@pytest.mark.parametrize("how", ["kept", "edited"])
def test_an_old_comment_prints_only_once_it_is_kept_or_edited(page, how):
    assert ["Well done." in text for text in on_paper(page)] == [True, False]
    if how == "kept":
        page.get_by_role("button", name="Keep this comment").tap()
    else:
        page.fill("#comment-2 textarea", "Well done. Again!")
    expect(page.locator("[data-old-comment]")).to_have_count(0)
    for _ in ("at once", "as stored"):
        assert ["Well done." in text for text in on_paper(page)] == [True, True]
        page.reload()


def test_a_letter_in_another_language_shows_its_meaning_only_on_screen(page, site):
    site.set_language("es")
    page.reload()
    before, line = on_paper(page), page.locator("[data-can=numerals-5] div").first
    page.get_by_label("Show it in English too").first.tap()
    meaning = line.evaluate("(line) => getComputedStyle(line, '::after').content")
    assert (meaning, on_paper(page)) == ('"Read numbers up to 5"', before)
