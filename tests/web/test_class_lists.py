from io import BytesIO

import pytest
from openpyxl import Workbook

NAMES = ["Zoë", "José", "Søren", "Chloé"]


def preview(visitor, file=None, **fields):
    visitor.read("/grownups/children")
    files = {} if file is None else {"roster": BytesIO(file)}
    return visitor.submit("#import", files=files, **fields)


def to_add(page):
    return [item["data-new-child"] for item in page.all("[data-new-child]")]


def confirm(visitor, **options):
    return visitor.submit("form:has(button[name=confirm])", confirm="yes", **options)


def names(site):
    return [name for (name,) in site.rows("SELECT name FROM children ORDER BY id")]


def test_a_preview_says_what_it_read_and_saves_nothing_until_confirmed(site, visitor, ada):
    before = site.dump()
    page = preview(visitor, b"First name,Last name,Born\nAda,,2020\nBen,Okafor,2021\n")
    assert to_add(page) == ["Ben O."]
    assert page.text(".known") == "Ada"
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


def test_an_ambiguous_list_asks_which_column_holds_the_names(site, visitor):
    page = preview(visitor, b"Ada,Maria\nBen,Tom\nCleo,Priya\n", class_name="Robins")
    assert "more than one way" in page.alert
    assert not page.one("[name=confirm], [data-new-child]")
    button = page.one("button[name=column][value='column 2']")
    button.parent["id"] = "second"
    assert to_add(visitor.submit("#second", column=button["value"])) == ["Maria", "Tom", "Priya"]
    confirm(visitor)
    assert site.rows("SELECT DISTINCT class_id, count(*) FROM children") == [(2, 3)]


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
    assert "already a child called Cleo" in page.text("main")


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
    assert page.one("textarea[name=names]").get_text() == "Ada\nBen"
