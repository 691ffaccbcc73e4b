"""From a file or pasted text to its sheets, each with a guess at the names."""

import re
from collections.abc import Iterator
from dataclasses import replace

from ..languages import N_
from . import bare, headed
from .cells import comma_parts, looks_like_name
from .doubts import doubts
from .formats import sheets_of
from .headings import find_header
from .limits import CELL_LENGTH, COLUMNS_OFFERED, MAX_NAME, MAX_ROWS, SHEETS_OFFERED, RosterError
from .sheet import Columns, Doubt, Sheet
from .table import Row, cell_at, check_length, columns_of, filled_cells

EMPTY = N_("This list is empty. Choose a file with the children’s names in it, or paste them.")
NO_NAMES = N_(
    "No children’s names were found in this list. "
    "Put them in a column headed “First name”, or paste one name on each line."
)
# What is left of a letter that was saved, or once opened, in the wrong encoding.
GARBLED = re.compile("[?\ufffd]|[ÃÂÅÐ][^\\w\\s]")


def read(source: bytes | str) -> list[Sheet]:
    """The likeliest first: beside a sheet with a header, a sheet of loose text may be notes."""
    tables, is_unicode = sheets_of(source)
    if not any(tables.values()):
        raise RosterError(EMPTY)
    sheets = []
    for title in sorted(tables, key=lambda title: find_header(tables[title]) is None):
        for sheet in _sheets(tables[title]) if tables[title] else ():
            text = " ".join(sheet.names)
            is_odd = bool(GARBLED.search(text)) or not (is_unicode or text.isascii())
            sheets.append(replace(sheet, title=title, has_odd_letters=is_odd))
    if not sheets:
        raise RosterError(NO_NAMES)
    return sorted(sheets, key=lambda sheet: not sheet.names)[:SHEETS_OFFERED]


def _sheets(rows: list[Row]) -> Iterator[Sheet]:
    at = find_header(rows)
    if at is None or _labels_one_line(rows[at:]):
        titles, header = bare.opening_titles(rows) if at is None else rows[: at + 1], []
        body = bare.a_child_a_row(rows[len(titles) :])
        check_length(len(body))
        likely = bare.likely_columns(body)
    else:
        titles, header, body = rows[:at], rows[at], rows[at + 1 :]
        check_length(len(body))
        likely = headed.likely_columns(header, body)
    worded = [at for at, cells in columns_of(body).items() if any(map(looks_like_name, cells))]
    if not likely and not worded:
        return
    guess = likely[0] if likely else Columns(worded[0])
    offered = list(dict.fromkeys(at for at in (*guess, *worded) if at is not None))
    headings = {at: cell_at(header, at)[:CELL_LENGTH] for at in sorted(offered[:COLUMNS_OFFERED])}
    kept: list[tuple[Row, Doubt]] = [(_as_title(row, guess), "title") for row in titles]
    kept += zip((_only(headings, row) for row in body), doubts(header, body, guess), strict=True)
    yield Sheet(headings, kept, guess if likely else None, is_sure=len(likely) == 1)
    cells = [[cell[:CELL_LENGTH]] for row in body for cell in filled_cells(row)]
    if not header and len(likely) > 1 and len(cells) <= MAX_ROWS:
        yield Sheet({0: ""}, [(cell, "") for cell in cells], Columns(0), is_every_cell=True)


def _labels_one_line(rows: list[Row]) -> bool:
    """As in "Children:", and then all of them on one line."""
    header, *body = map(filled_cells, rows)
    return len(header) == len(body) == 1 and len(comma_parts(",".join(body[0]))) > 2


def _as_title(row: Row, guess: Columns) -> Row:
    return [*[""] * guess.given, " ".join(filled_cells(row))[:MAX_NAME]]


def _only(columns: dict[int, str], row: Row) -> Row:
    """Birthdays, addresses and the like go no further."""
    return [cell[:CELL_LENGTH] * (at in columns) for at, cell in enumerate(row[: max(columns) + 1])]
