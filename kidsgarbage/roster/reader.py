"""From a file or pasted text to its readings."""

from dataclasses import replace

from .bare import bare_readings
from .cells import comma_parts
from .formats import sheets_of
from .headed import HeadedTable
from .headings import find_header
from .limits import RosterError
from .reading import Reading, quoted
from .table import Row, filled_cells

EMPTY = "This list is empty. Choose a file with the children’s names in it, or paste them."
NO_NAMES = "No children’s names were found in this list"
HOW_TO_LIST = "Put them in a column headed “First name”, or paste one name on each line."


def read(source: bytes | str) -> tuple[Reading, ...]:
    """The one reading of a class list, or several when only the teacher can tell which is meant."""
    sheets = {title: rows for title, rows in sheets_of(source).items() if rows}
    if not sheets:
        raise RosterError(EMPTY)
    attempts = {title: _readings(rows) for title, rows in sheets.items()}
    found = [title for title in sheets if any(reading.names for reading in attempts[title])]
    if not found:
        raise RosterError(_why_no_names([r for readings in attempts.values() for r in readings]))

    # Beside a sheet with a column of names, a sheet of loose text is most likely notes.
    chosen = [title for title in found if find_header(sheets[title]) is not None] or found
    passed_over = [f"Left out the sheet {quoted(title)}." for title in found if title not in chosen]
    distinct: dict[tuple[str, ...], Reading] = {}
    for title in chosen:
        where = f" on the sheet {quoted(title)}" if len(sheets) > 1 else ""
        for reading in attempts[title]:
            skipped = (*reading.skipped, *passed_over)
            placed = replace(reading, column=reading.column + where, skipped=skipped)
            distinct.setdefault(reading.names, placed)
    return tuple(reading for reading in distinct.values() if reading.names)


def _readings(rows: list[Row]) -> list[Reading]:
    header_index = find_header(rows)
    if header_index is None:
        return bare_readings(rows)
    header, *body = map(filled_cells, rows[header_index:])
    if len(header) == len(body) == 1 and len(comma_parts(",".join(body[0]))) > 2:
        # "Children:", and then all of them on one line.
        return bare_readings(body)
    return HeadedTable(rows, header_index).readings()


def _why_no_names(attempts: list[Reading]) -> str:
    if not attempts or not attempts[0].skipped:
        return f"{NO_NAMES}. {HOW_TO_LIST}"
    account = attempts[0].skipped[-1].removesuffix(".")
    return f"{NO_NAMES} ({account[0].lower()}{account[1:]}). {HOW_TO_LIST}"
