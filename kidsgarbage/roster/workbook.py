"""An .xlsx workbook to rows."""

import io
import zipfile
from contextlib import closing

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
    """The rows of each visible sheet, by its title."""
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
        return {
            sheet.title: tidy_rows(
                ["" if value is None else str(value) for value in row]
                # Bounds of our own, because the size that a sheet claims is often wrong.
                for row in sheet.iter_rows(1, SHEET_DEPTH, 1, TABLE_WIDTH, values_only=True)
                if row != BLANK_ROW
            )
            for sheet in book.worksheets
            if sheet.sheet_state == "visible"
        }
