"""The rows that every kind of file is turned into."""

from collections.abc import Iterable

from .limits import HEADER_DEPTH, MAX_ROWS, TABLE_WIDTH, TOO_MANY_ROWS, RosterError
from .names import tidy

Row = list[str]


def tidy_rows(raw_rows: Iterable[Row]) -> list[Row]:
    """The rows that hold something. Stops as soon as there are too many, header or not."""
    rows: list[Row] = []
    for cells in filter(any, raw_rows):
        row = [cell and tidy(cell) for cell in cells[: MAX_ROWS + 1]]
        while row and not row[-1]:
            row.pop()
        rows += [row] if row else []
        if len(rows) > HEADER_DEPTH + MAX_ROWS:
            raise RosterError(TOO_MANY_ROWS)
    return rows


def cell_at(row: Row, column: int | None) -> str:
    return row[column] if column is not None and 0 <= column < len(row) else ""


def filled_cells(row: Row) -> list[str]:
    return [cell for cell in row if cell]


def columns_of(rows: list[Row]) -> dict[int, list[str]]:
    """The filled cells of each column that has any."""
    width = min(max(map(len, rows), default=0), TABLE_WIDTH)
    columns = {index: filled_cells([cell_at(row, index) for row in rows]) for index in range(width)}
    return {index: cells for index, cells in columns.items() if cells}
