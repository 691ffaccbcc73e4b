from io import BytesIO

import pytest
from openpyxl import Workbook

from tests.support.lists import classes_of, confirm, names, preview, to_add

NAMES = ["Zoë", "José", "Søren", "Chloé"]


def rows_of(page):
    return {box["value"]: str(row) for row, box in enumerate(page.all("[name=row_name]"))}


def test_a_preview_says_what_it_read_and_saves_nothing_until_confirmed(site, visitor, ada):
    before = site.dump()
    page = preview(visitor, b"First name,Last name,Born\nAda,,2020\nBen,Okafor,2021\n")
    assert to_add(page) == ["Ben O."]
    assert "Already here" in page.text("[data-match]")
    assert "“First name”" in page.text("main")
    assert site.dump() == before
    confirm(visitor)
    assert names(site) == ["Ada", "Ben O."]
    assert site.files_holding("Okafor") == []


def test_a_workbook_becomes_a_class_at_the_chosen_level(site, visitor):
    book, file = Workbook(), BytesIO()
    for row in ["Name", *NAMES]:
        book.active.append([row])
    book.save(file)
    preview(visitor, file.getvalue(), class_name="Robins")
    confirm(visitor, level=1)
    assert set(visitor.get("/").picker) == set(NAMES)
    assert visitor.page.text(".class-choice") == "Robins"
    assert len(visitor.pick(1).all("[data-seat='0'] [data-spot]")) == 5


def test_the_teacher_chooses_the_columns_of_an_unclear_list(site, visitor):
    page = preview(visitor, b"Ada,Maria\nBen,Tom\nCleo,Priya\n", class_name="Robins")
    assert "more than one way" in page.alert
    assert to_add(visitor.submit("#preview", given=0, surname=1)) == ["Ada M.", "Ben T.", "Cleo P."]
    assert len(to_add(visitor.submit("#preview", sheet=1))) == 6
    visitor.submit("#preview", sheet=0)
    assert to_add(visitor.submit("#preview", surname="")) == ["Maria", "Tom", "Priya"]
    confirm(visitor)
    assert classes_of(site) == dict.fromkeys(["Maria", "Tom", "Priya"], "Robins")


def test_a_column_changed_at_the_last_moment_is_shown_before_anything_is_added(site, visitor):
    preview(visitor, names="First,Last\nAda,Kim")
    assert to_add(confirm(visitor, surname="")) == ["Ada"]
    assert names(site) == []


def test_the_teacher_ticks_rows_and_edits_names(site, visitor):
    page = preview(visitor, names="Name,Role\nAda,Student\nBen,Student\nJo,Staff")
    assert to_add(page) == ["Ada", "Ben"]
    refused = confirm(visitor, ticked=[0, 2], row_name=["Adah", "Ben", " "])
    assert "because of “Jo”" in refused.alert
    assert (names(site), next(iter(rows_of(refused)))) == ([], "Adah")
    confirm(visitor, row_name=["Adah", "", " Jojo "])
    assert names(site) == ["Adah", "Jojo"]


@pytest.mark.parametrize("where", ["on the preview", "under Edit"])
def test_a_renamed_child_is_not_added_again_and_their_old_name_is_not_kept(site, visitor, where):
    preview(visitor, names="Octavian\nBen", class_name="Robins")
    confirm(visitor, row_name=["Tavi" if where == "on the preview" else "Octavian", "Ben"])
    visitor.edit_child(1, name="Tavi")
    assert "Octavian" not in "".join(site.dump())
    page = preview(visitor, names="Octavian\nBen", class_name="Robins")
    assert (to_add(page), page.text("[data-match] b")) == ([], "Tavi")
    confirm(visitor)
    assert names(site) == ["Tavi", "Ben"]


@pytest.mark.parametrize(
    ("here", "listed", "new"),
    [
        (["Ava", "Mary Jane"], ["Ava M.", "Mary Jane W."], []),
        (["Ava Moreno", "Ben K.", "Rene"], ["Ava M.", "Benjamin K.", "René"], []),
        (["Peter"], ["Peter C.", "Peter W."], ["Peter W."]),
        (["Ben L.", "Ben"], ["Ben K.", "Ben L.", "Ben M."], ["Ben M."]),
        (["Ben K.", "Al Kim"], ["Ben L.", "Al King"], ["Ben L.", "Al King"]),
        (["Ann", "Child 1"], ["Anna", "Child 12"], ["Anna", "Child 12"]),
    ],
)
def test_likely_matches_are_not_ticked(visitor, here, listed, new):
    visitor.import_class("Robins", here)
    assert to_add(preview(visitor, names="\n".join(listed), class_name="Robins")) == new


def test_children_pasted_with_no_class_move_into_the_class_of_the_schools_list(site, visitor):
    visitor.import_class("", ["Ava", "Ben"])
    page = preview(visitor, b"First,Last\nAva,Moreno\nBen,Kim\nCleo,Vo", class_name="Robins")
    assert "will move into this class" in page.text("[data-match]")
    confirm(visitor)
    assert classes_of(site) == dict.fromkeys(["Ava", "Ben", "Cleo V."], "Robins")


def test_a_newcomer_with_a_leavers_name_can_be_another_child(site, visitor):
    visitor.import_class("Robins", ["Ava M.", "Ben K."])
    page = preview(visitor, names="Ava M.", class_name="Robins")
    assert "Ben K." in page.text("[data-not-listed]")
    for _ in range(2):
        confirm(visitor, page=page, ticked=[0])
    assert names(site) == ["Ava M.", "Ben K.", "Ava M."]


@pytest.mark.parametrize("others", [[], ["Finn"]], ids=["one class", "two"])
def test_an_update_with_no_class_name_goes_to_its_class_and_says_so(site, visitor, robins, others):
    if others:
        visitor.import_class("Wrens", others)
    page = preview(visitor, names="Cleo\nDev\nEli")
    assert "join Robins" in page.text("[data-destination]")
    confirm(visitor)
    assert list(visitor.get("/").picker) == ["Cleo", "Dev", "Eli"]


def test_naming_another_class_on_the_preview_ticks_again_and_keeps_the_edits(visitor, robins):
    preview(visitor, names="Cleo\nEli\nFay", class_name="Wrens")
    edits = {"row_name": ["Cleo", "Elias", "Fay"], "ticked": [0, 1]}
    assert to_add(confirm(visitor, class_name="Robins", **edits)) == ["Elias"]


def test_two_previews_of_one_list_add_it_once(site, visitor):
    for page in [preview(visitor, names="Ada\nBen", class_name="Robins") for _ in range(2)]:
        confirm(visitor, page=page)
    assert names(site) == ["Ada", "Ben"]


def test_a_paste_beside_a_file_gets_a_word_and_can_be_chosen(visitor):
    page = preview(visitor, b"Ada", names="Ben")
    assert ("pasted" in page.alert, to_add(page)) == (True, ["Ada"])
    assert to_add(visitor.submit("#preview", sheet=1)) == ["Ben"]


def test_letters_that_may_be_wrong_bring_advice(visitor):
    assert "CSV UTF-8" in preview(visitor, b"Name\n?ukasz").text("[data-odd-letters]")
    assert not preview(visitor, b"Name\nLuke").one("[data-odd-letters]")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("class_name", ["Robins", "ROBINS", ""])
def test_a_second_import_in_another_case_and_encoding_adds_nobody(
    site, visitor, encoding, class_name
):
    visitor.import_class("Robins", NAMES)
    before = site.dump()
    again = "\r\n".join(NAMES).upper().encode(encoding)
    assert to_add(preview(visitor, again, class_name=class_name)) == []
    confirm(visitor)
    assert (names(site), site.dump()) == (NAMES, before)


def test_two_children_with_one_name_stay_two(site, visitor):
    for _ in range(2):
        visitor.import_class("Robins", ["Ava", "Ben", "Ava"])
    assert names(site) == ["Ava", "Ben", "Ava"]


def test_a_namesake_in_another_class_is_pointed_out_and_added(visitor, robins):
    page = preview(visitor, names="Cleo\nFinn", class_name="Wrens")
    assert to_add(page) == ["Cleo", "Finn"]
    assert "Robins has a child of this name" in page.text("main")


def test_confirming_twice_adds_the_children_once(site, visitor):
    page = preview(visitor, names="\n".join(NAMES), class_name="Robins")
    for _ in range(2):
        confirm(visitor, page=page)
    assert names(site) == NAMES
    assert site.rows("SELECT name FROM classes") == [("",), ("Robins",)]


REFUSED = {
    "2 MB": b"Ada\n" * (2**19 + 1),
    "limit of 2 MB": b"a" * (9 * 2**20),
    "2,000 rows": b"Ada\n" * 2_100,
    "PDF": b"%PDF-1.7\n",
    ".xls": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600),
    "empty": b"",
    "No children’s names": b"1,2\n3,4\n",
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_list_that_cannot_be_used_is_refused_with_its_cause(site, visitor, cause):
    assert cause in preview(visitor, REFUSED[cause]).alert
    assert names(site) == []


def test_a_refusal_keeps_the_pasted_names(visitor):
    page = preview(visitor, names="Ada\nBen", class_name="x" * 41)
    assert "at most 40" in page.alert
    assert page.one("textarea[name=names]").get_text().strip() == "Ada\nBen"


def test_a_row_that_was_ticked_by_hand_is_known_the_next_time(visitor):
    listed = "Name,Status\nAda,Active\nBen,Withdrawn"
    preview(visitor, names=listed)
    confirm(visitor, ticked=[0, 1])
    page = preview(visitor, names=listed)
    assert (len(page.all("[data-match]")), page.one("[data-not-listed]")) == (2, None)


def test_the_preview_asks_about_a_status_that_it_does_not_know(visitor):
    page = preview(visitor, names="Name,Status\nAda,Active\nBen,Visiting")
    assert to_add(page) == ["Ada", "Ben"]
    assert page.one("[data-who-belongs]")
    assert page.all("[data-unclear]") == [page.one("#row-1 [data-unclear]")]


def test_a_preview_sent_again_with_changes_says_that_they_were_not_made(site, visitor):
    page = preview(visitor, names="Ada", class_name="Robnis")
    confirm(visitor)
    before = site.dump()
    assert "as you first" in confirm(visitor, page=page, class_name="Robins").text("[role=status]")
    assert site.dump() == before
