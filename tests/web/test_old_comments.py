import pytest

from kidsgarbage.simulation.demo import DAY

PAGES = ("children/1", "children/1/letter", "classes/2/sheets")


@pytest.fixture(autouse=True)
def comment(teacher, robins):
    teacher.read("/grownups/children/1")
    teacher.submit("#comment", comment="Well done.")


def on_paper(teacher):
    letters = (teacher.read(f"/grownups/{path}").text("article") for path in PAGES[1:])
    return {"Well done." in letter for letter in letters}


@pytest.mark.parametrize(
    ("days", "prints"), [(3, True), (13.9, True), (-1, True), (14.1, False), (-400, False)]
)
def test_a_comment_prints_for_two_weeks_however_often(site, teacher, days, prints):
    assert on_paper(teacher) == {True}
    site.clock.now += days * DAY
    assert on_paper(teacher) == {prints}
    assert bool(teacher.page.one("[data-old-comments]")) != prints


@pytest.mark.parametrize("path", PAGES)
def test_an_old_comment_shows_its_date_and_prints_once_it_is_kept(site, teacher, path):
    site.clock.now += 100 * DAY
    page = teacher.read(f"/grownups/{path}")
    assert "last saved on 21 Sep 2026" in page.text("[data-old-comment]")
    teacher.submit("form:has([data-old-comment])")
    assert (on_paper(teacher), teacher.page.one("[data-old-comment]")) == ({True}, None)
    site.clock.now += 100 * DAY
    assert on_paper(teacher) == {False}


def test_a_comment_with_no_date_is_old_and_is_still_there(site, teacher):
    with site.folder.play.write() as db:
        db.execute("UPDATE comments SET saved_at = NULL")
    assert on_paper(teacher) == {False}
    assert "has no date" in teacher.page.text("[data-old-comment]")
    assert teacher.page.text("textarea") == "Well done."


def test_an_edit_that_is_refused_does_not_keep_an_old_comment(site, teacher):
    site.clock.now += 100 * DAY
    teacher.read("/grownups/children/1")
    assert teacher.submit("#comment", comment="x" * 601).one("[data-old-comment]")
    assert on_paper(teacher) == {False}


def test_an_emptied_comment_is_never_old(site, teacher):
    teacher.submit("#comment", comment="")
    site.clock.now += 100 * DAY
    assert teacher.read("/grownups/children/1").one("[data-old-comment]") is None
