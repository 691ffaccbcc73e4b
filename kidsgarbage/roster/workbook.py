"""An .xlsx workbook to rows."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import closing
from typing import Any
from xml.etree import ElementTree

from ..languages import N_
from . import limits
from .limits import SHEET_DEPTH, TABLE_WIDTH, RosterError
from .table import Row, tidy_rows

BLANK_ROW = (None,) * TABLE_WIDTH

DAMAGED = N_(
    "This workbook is damaged or incomplete. Save it again as .xlsx or CSV, or paste the names."
)
NOT_A_WORKBOOK = N_(
    "This is a zip file or a Word, Numbers or OpenDocument file, not an Excel workbook. "
    "Open it, then paste the names or save the list as .xlsx or CSV."
)


def workbook_sheets(data: bytes) -> dict[str, list[Row]]:
    """The visible rows of each visible sheet, by its title. The open sheet is first."""
    try:
        _check_archive(data)
        return _visible_sheets(data)
    except RosterError:
        raise
    except Exception as error:
        # zipfile, zlib, the XML parser and openpyxl each raise errors of their own on damage.
        raise RosterError(DAMAGED) from error


def _check_archive(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
        if sum(member.file_size for member in members) > limits.MAX_UNPACKED_BYTES:
            raise RosterError(limits.TOO_BIG_UNPACKED)
        if not any(member.filename.startswith("xl/") for member in members):
            raise RosterError(NOT_A_WORKBOOK)
        parts = (archive.read(member) for member in members)
        if sum(part.count(b"<") - part.count(b"</") for part in parts) > limits.MAX_ELEMENTS:
            raise RosterError(limits.TOO_MANY_CELLS)


def _visible_sheets(data: bytes) -> dict[str, list[Row]]:
    import openpyxl  # Slow to import, so the server does not wait for it at the start.

    book = openpyxl.load_workbook(
        io.BytesIO(data), read_only=True, data_only=True, keep_links=False
    )
    with closing(book):
        sheets = sorted(book.worksheets, key=lambda sheet: sheet is not book.active)
        return {
            sheet.title: tidy_rows(_visible_rows(sheet))
            for sheet in sheets
            if sheet.sheet_state == "visible"
        }


def _visible_rows(sheet: Any) -> Iterator[Row]:
    # A read-only sheet doesn't say which rows are hidden, and any other fills in every merged cell.
    with sheet._get_source() as source:
        marks = enumerate(ElementTree.parse(source).iterfind("*/{*}row"), 1)
        hidden = {int(row.get("r", n)) for n, row in marks if row.get("hidden") in ("1", "true")}
    # Bounds of our own, because the size that a sheet claims is often wrong.
    rows = sheet.iter_rows(1, SHEET_DEPTH, 1, TABLE_WIDTH, values_only=True)
    for number, row in enumerate(rows, 1):
        if row != BLANK_ROW and number not in hidden:
            yield ["" if value is None else str(value) for value in row]
