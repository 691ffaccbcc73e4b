"""The rows that every kind of file is turned into."""

from collections.abc import Iterable
from itertools import islice

from .limits import HEADER_DEPTH, MAX_ROWS, TABLE_WIDTH, TOO_MANY_ROWS, RosterError
from .names import tidy

Row = list[str]


def tidy_rows(raw_rows: Iterable[Row]) -> list[Row]:
    """The rows that hold something. Stops as soon as there are too many, header or not."""
    filled = (row for row in map(_tidy_row, filter(any, raw_rows)) if row)
    rows = list(islice(filled, HEADER_DEPTH + MAX_ROWS + 1))
    check_length(len(rows) - HEADER_DEPTH)
    return rows


def _tidy_row(cells: Row) -> Row:
    row = [cell and tidy(cell) for cell in cells]
    while row and not row[-1]:
        row.pop()
    return row


def check_length(row_count: int) -> None:
    if row_count > MAX_ROWS:
        raise RosterError(TOO_MANY_ROWS)


def cell_at(row: Row, column: int | None) -> str:
    return row[column] if column is not None and 0 <= column < len(row) else ""


def filled_cells(row: Row) -> list[str]:
    return [cell for cell in row if cell]


def columns_of(rows: list[Row]) -> dict[int, list[str]]:
    """The filled cells of each column that has any."""
    width = min(max(map(len, rows), default=0), TABLE_WIDTH)
    columns = {index: filled_cells([cell_at(row, index) for row in rows]) for index in range(width)}
    return {index: cells for index, cells in columns.items() if cells}
