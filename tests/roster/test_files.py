import io
import subprocess
import sys
import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kidsgarbage.roster import MAX_BYTES, MAX_ROWS, TOO_BIG, RosterError, clean_name
from tests.support.lists import read

ROWS = [["Last name", "First name"], ["Öz", "Maël"], ["Kim", "Renée"]]
NAMES = ("Maël Ö.", "Renée K.")
SHEET = "xl/worksheets/sheet1.xml"

repeatable = settings(derandomize=True, database=None, deadline=None, max_examples=200)


def workbook(hidden=(), hidden_rows=(), opened=0, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title in hidden else "visible"
        for row in rows:
            sheet.append(row)
        for number in hidden_rows:
            sheet.row_dimensions[number].hidden = True
    book.active = opened
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def zipped(members):
    with zipfile.ZipFile(saved := io.BytesIO(), "w") as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return saved.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


PARTS = unzipped(workbook(Otters=ROWS))


def names_in(source):
    return [tuple(sheet.names) for sheet in read(source)]


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_every_usual_encoding_gives_the_same_names(encoding, newline):
    text = newline.join(["sep=;", *map(";".join, ROWS)])
    assert names_in(text.encode(encoding)) == [NAMES]


def test_empty_and_hidden_sheets_are_passed_over():
    data = workbook(
        hidden=["Old"], Blank=[], Old=[["Name"], ["Jo"]], Otters=[[], ["Term 1"], *ROWS]
    )
    assert names_in(data) == [NAMES]


def test_every_sheet_is_on_offer_and_one_with_a_header_comes_before_notes():
    sheets = read(workbook(Notes=[["Bring boots"]], Otters=ROWS, Owls=[["Name"], ["Ben"]]))
    assert [(sheet.title, *sheet.names) for sheet in sheets] == [
        ("Otters", *NAMES),
        ("Owls", "Ben"),
        ("Notes", "Bring boots"),
    ]


def test_a_filtered_workbook_gives_the_visible_rows_of_its_open_sheet():
    school = [ROWS[0], ["Wu", "Jo"], ROWS[1], [], ["Ng", "Al"], ROWS[2]]
    data = workbook(hidden_rows=[2, 5], opened=1, Old=[["Name"], [], ["Vi"]], School=school)
    assert names_in(data) == [NAMES, ("Vi",)]


def test_an_open_sheet_of_names_needs_no_header_to_come_first():
    data = workbook(opened=1, Old=ROWS, New=[["Ben"], ["Cleo"]])
    assert names_in(data) == [("Ben", "Cleo"), NAMES]


def test_rows_that_a_filter_hides_do_not_count_against_the_limit():
    data = workbook(hidden_rows=range(4, 2_104), School=[*ROWS, *[["Wu", "Jo"]] * 2_100])
    assert names_in(data) == [NAMES]


def test_an_endless_line_is_not_taken_for_a_child():
    assert names_in("Ben\n" + "x" * 200_000) == [("Ben",)]


@pytest.mark.parametrize("claimed", [b"A1:XFD1048576", b"A1:A1"])
def test_the_size_a_sheet_claims_is_not_believed(claimed):
    far_corner = b'<row r="1048576"><c r="XFD1048576"/></row></sheetData>'
    sheet = PARTS[SHEET].replace(b"A1:B3", claimed).replace(b"</sheetData>", far_corner)
    assert claimed in sheet
    assert names_in(zipped(PARTS | {SHEET: sheet})) == [NAMES]


@pytest.mark.parametrize("header", ["", "Name\n"])
def test_the_row_limit_counts_children_not_headers_or_blank_rows(header):
    assert names_in(header + "Ben\n\n" * MAX_ROWS) == [("Ben",) * MAX_ROWS]
    with pytest.raises(RosterError, match="2,000 rows"):
        read(header + "Ben\n" * (MAX_ROWS + 1))


REFUSED = {
    "too many bytes": (b"x" * (MAX_BYTES + 1), TOO_BIG),
    "too much pasted": ("é" * MAX_BYTES, "2 MB"),
    "too much unpacked": (zipped(PARTS | {SHEET: bytes(21 * 2**20)}), "20 MB"),
    "a row of empty cells": (zipped(PARTS | {SHEET: b"<c/>" * 4_500_000}), "far more cells"),
    "endless styles": (zipped(PARTS | {"xl/styles.xml": b"<xf/>" * 600_000}), "far more cells"),
    "too many sheet rows": (workbook(School=[["Ben"]] * (MAX_ROWS + 50)), "2,000 rows"),
    "too many on one line": ("Ben, " * (MAX_ROWS + 1), "2,000 rows"),
    "no bytes": (b"", "empty"),
    "only spaces": (" \n\t\n", "empty"),
    "a blank workbook": (workbook(Blank=[]), "empty"),
    "a PDF": (b"%PDF-1.7\nBen", "PDF"),
    "an old workbook": (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", r"old \.xls"),
    "a photo": (b"\xff\xd8\xff\xe0", "picture"),
    "rich text": (rb"{\rtf1 Ben}", "rich text"),
    "a web page": (b"<HTML><table><tr><td>Ben", "web page"),
    "a Word file": (zipped({"word/document.xml": "Ben"}), "Word"),
    "half a workbook": (zipped(PARTS)[:2000], "damaged"),
    "binary data": (bytes(range(256)), "not text"),
}


@pytest.mark.parametrize(("source", "cause"), REFUSED.values(), ids=REFUSED)
def test_a_refusal_names_its_cause_and_a_way_on(source, cause):
    with pytest.raises(RosterError, match=cause) as refusal:
        read(source)
    assert "paste" in str(refusal.value).lower()


def test_importing_the_reader_does_not_load_openpyxl(pytestconfig):
    check = "import sys, kidsgarbage.roster; sys.exit('openpyxl' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], cwd=pytestconfig.rootpath).returncode == 0


def is_read_or_refused(source):
    try:
        lists = names_in(source)
    except RosterError as refusal:
        return str(refusal).endswith(".")
    return bool(lists) and all(tuple(map(clean_name, names)) == names for names in lists)


def spliced(data, position, junk):
    start = position % len(data)
    return data[:start] + junk + data[start + len(junk) :]


FRAGMENTS = [
    *',;\t|"\n\n\r:(-•7 \x00\u200d\u0301',
    *[", ", "sep=", "1. ", " and ", ", Jr.", "Name", "First", "Last", "Nickname", "ID", "Role"],
    *["Teacher", "Student", "Room 4", "Ben", "Öz"],
]


@repeatable
@given(st.binary() | st.text() | st.lists(st.sampled_from(FRAGMENTS), min_size=4).map("".join))
def test_anything_at_all_is_read_or_refused(source):
    assert is_read_or_refused(source)


@repeatable
@given(st.integers(0, 10_000), st.binary(min_size=1, max_size=8))
def test_a_damaged_archive_is_read_or_refused(position, junk):
    assert is_read_or_refused(spliced(zipped(PARTS), position, junk))


@pytest.mark.filterwarnings("ignore::UserWarning")
@repeatable
@given(st.sampled_from(sorted(PARTS)), st.integers(0, 10_000), st.text('09AZ"<-', max_size=3))
def test_a_workbook_with_a_damaged_part_is_read_or_refused(part, position, junk):
    damaged = spliced(PARTS[part], position, junk.encode())
    assert is_read_or_refused(zipped(PARTS | {part: damaged}))
