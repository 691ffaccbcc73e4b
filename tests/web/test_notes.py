import pytest

from kidsgarbage.web.grownups.typed import merged
from tests.support.checking import steps


def page_of(teacher, child, part=""):
    return teacher.read(f"/grownups/children/{child}{part}")


def note_on(teacher, child, text, **more):
    page_of(teacher, child)
    return teacher.submit("#note", note=text, **more)


def texts(page):
    return [one.get_text() for one in page.all("[data-note] p")]


def open_note(teacher, child):
    return teacher.get(page_of(teacher, child).one("[data-note] a")["href"])


def test_a_note_is_dated_and_stays_text(teacher, ada):
    text = "</textarea><b>{{ 7 * 7 }}</b>\n=SUM(A1) '; --"
    page = note_on(teacher, ada, text.replace("\n", "\r\n"))
    assert (texts(page), "21 Sep 2026" in page.text("[data-note]")) == ([text], True)
    assert open_note(teacher, ada).one("textarea").get_text() == text


def test_a_double_click_adds_one_note_and_going_back_adds_another(teacher, ada):
    page = page_of(teacher, ada)
    for text in ("Nine shells", "Nine shells", "Ten"):
        teacher.submit("#note", page=page, note=text)
    assert texts(teacher.page) == ["Ten", "Nine shells"]


@pytest.mark.parametrize(("text", "cause"), [("x" * 2001, "up to 2000"), ("", "Type a note")])
def test_a_refused_note_names_the_cause_and_keeps_its_text(teacher, ada, text, cause):
    refused = note_on(teacher, ada, text)
    assert (refused.status, refused.one("#note textarea").get_text()) == (400, text)
    assert cause in refused.alert
    assert texts(teacher.submit("#note", note="😀" * 2000)) == ["😀" * 2000]


def test_a_note_is_edited_and_deleted_with_what_it_says_was_seen(site, teacher, ada):
    note_on(teacher, ada, "Nine shells", seen="counting-10")
    open_note(teacher, ada)
    page = teacher.submit("#note", note="Five shells", seen="counting-5")
    assert texts(page) == ["Five shells"]
    assert page.one("[data-teacher-saw]")["data-teacher-saw"] == "counting-5"
    editing = open_note(teacher, ada)
    for _ in range(2):
        page = teacher.submit("form[action$=delete]", page=editing)
        assert (page.status, page.all("[data-note], [data-teacher-saw]")) == (200, [])


def test_a_note_is_reached_only_through_its_own_child(teacher, ada, ben):
    note_on(teacher, ada, "Nine shells")
    token = teacher.page.one("[name=csrf_token]")["value"]
    assert page_of(teacher, ben, "/notes/1").status == 404
    teacher.post(f"/grownups/children/{ben}/notes/1/delete", {"csrf_token": token})
    assert texts(page_of(teacher, ada)) == ["Nine shells"]


def test_what_was_seen_is_the_teachers_word_and_the_text_stays_private(visitor, teacher, ada):
    for seen in ("counting-10", "counting-3"):
        own = note_on(teacher, ada, "Persephone", seen=seen)
    assert own.text("[data-teacher-saw]") == "Teacher saw: to 10, 21 Sep"
    assert set(steps(own).split()) == {"unseen"}
    letter, progress = page_of(teacher, ada, "/letter"), teacher.get("/grownups/classes/1/progress")
    assert letter.text("[data-teacher-saw]").endswith("has seen Ada count up to 10 things.")
    assert (letter.all("[data-can]"), progress.text("[data-teacher-saw]")) == ([], "(10)")
    assert "0 of 1 count to 10" in progress.text("[data-totals]")
    others = ("classes/1/sheets", "export.csv", "statuses.csv", "classes/1/printables")
    pages = [letter, *(teacher.get(f"/grownups/{path}") for path in others)]
    assert not any(
        b"Persephone" in one.body for one in (*pages, visitor.get("/"), visitor.pick(ada))
    )


def test_notes_are_in_the_backup_and_go_with_the_child(site, teacher, ada, ben):
    for text in ("Wilhelmina", "Persephone"):
        note_on(teacher, ada, text)
    backup = teacher.get("/grownups/backup.zip").body
    open_note(teacher, ada)
    teacher.submit("form[action$=delete]")
    teacher.restore(backup)
    assert texts(page_of(teacher, ada)) == ["Persephone", "Wilhelmina"]
    teacher.delete_child(ada)
    assert site.files_holding("Wilhelmina") + site.files_holding("Persephone") == []


@pytest.mark.parametrize(
    ("was", "typed", "stored", "kept"),
    [
        ("Good.", "Fine.", "Good.", "Fine."),
        ("Good.", "", "Good.", ""),
        ("Good", "Good!", "Good work", "Good work!"),
        ("", "Thanks.", "Good.", "Good. Thanks."),
        ("Good.", "Very Good.", "Good. Ten!", "Very Good. Ten!"),
        ("Cuonts well.", "Counts well.", "Cuonts well. Ten!", "Counts well. Ten!"),
        ("Good.", "Fine.", "Great.", "Great. Fine."),
        ("Good.", "Good. T", "Good. Ten!", "Good. Ten!"),
        ("G", "Good.", "Goo", "Good."),  # The reply to this page's own last save was lost.
    ],
)
def test_typing_never_replaces_what_another_page_saved_meanwhile(was, typed, stored, kept):
    assert merged(was, typed, stored) == kept


def test_without_a_script_a_comment_leads_back_to_its_place_among_the_letters(teacher, robins):
    teacher.read("/grownups/classes/2/sheets")
    form = teacher.page.one("#comment-2")
    fields = {one["name"]: one["value"] for one in form.select("input")} | {"comment": "Good."}
    reply = teacher.client.post(
        f"{teacher.url.partition('/grownups')[0]}{form['action']}", data=fields
    )
    assert reply.location == "/grownups/classes/2/sheets#comment-2"


@pytest.mark.parametrize(
    "path", ["export.csv?class=2&", "statuses.csv?class=2&", "children/1?", "children/1/tries?"]
)
def test_reversed_dates_get_a_message_on_their_form(teacher, robins, path):
    page = teacher.read(f"/grownups/{path}from=2026-09-20&to=2026-09-01")
    assert (page.status, "Tap Pip" in page.text()) == (400, False)
    assert "first day comes after" in page.text("details[open] form [role=alert]")
    assert [one["value"] for one in page.all("[type=date]")] == ["2026-09-20", "2026-09-01"]
