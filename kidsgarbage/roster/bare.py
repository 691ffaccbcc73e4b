"""A list without a header, where only the layout says what the names are."""

import re
from itertools import takewhile

from .cells import BULLET, COMMA, comma_parts, is_name, looks_like_name, mostly_names, repeats
from .sheet import Columns
from .table import Row, cell_at, columns_of, filled_cells

TITLE = re.compile(
    r"""
    \b(class(room|e)?|clase|klasse|(home)?room|list[ae]?|roster|register|grade|year|school
      |kindergarten|preschool|pre-?k|reception|nursery|teacher|mrs?|ms|miss|exported|report
      |grado|grupo|escuela|k[ií]nder|preescolar|maestr[oa])\b
    | \b(my|our)\ (students|pupils|children|kids)\b | \b20\d\d\b | :$ | ^\#\s
    """,
    re.IGNORECASE | re.VERBOSE,
)
# "-Ava" and "1 Ava" are bullets only where most of the list is written that way.
LOOSE_BULLET = re.compile(rf"{BULLET.pattern}|^(?:[-–*+]|\d{{1,4}} |[a-z][.)] )(?= ?[^\W\d])")
LAST_IN_SERIES = re.compile(r"(?:^| )(?:and|y|&) ")
OPENING_LABEL = re.compile(r"^[^,:]+: ")


def opening_titles(rows: list[Row]) -> list[Row]:
    """The first rows that are unlike the list below them."""
    bulleted = _is_bulleted([filled_cells(row)[0] for row in rows])

    def is_title(row: Row) -> bool:
        first, *others = filled_cells(row)
        if bulleted:
            return not LOOSE_BULLET.match(first)
        return not others and bool(TITLE.search(first))

    titles = list(takewhile(is_title, rows[:-1]))
    top, *below = rows[len(titles) :]
    return [*titles, top] if _heads_numbers(top, below) else titles


def a_child_a_row(rows: list[Row]) -> list[Row]:
    if len(rows) == 1 and (names := _side_by_side(filled_cells(rows[0]))):
        rows = [[name] for name in names]
    if any(len(filled_cells(row)) > 1 for row in rows):
        return rows
    lines = [filled_cells(row)[0] for row in rows]
    is_bulleted = _is_bulleted(lines)
    return [[LOOSE_BULLET.sub("", line) if is_bulleted else line] for line in lines]


def likely_columns(rows: list[Row]) -> list[Columns]:
    columns = columns_of(rows)
    named = [column for column, cells in columns.items() if mostly_names(cells)]
    named = named or [column for column, cells in columns.items() if any(map(is_name, cells))]
    named = [column for column in named if not repeats(columns[column])] or named
    surname_first = [Columns(named[1], named[0])] if len(named) > 1 else []
    return [*surname_first, *map(Columns, named)]


def _heads_numbers(top: Row, below: list[Row]) -> bool:
    """Words above a column of numbers or dates are a header, in whatever language."""
    return any(
        looks_like_name(cell_at(top, column)) and all(re.search(r"\d|@", cell) for cell in cells)
        for column, cells in columns_of(below).items()
        if len(filled_cells(top)) > 1 and len(cells) > 1
    )


def _is_bulleted(lines: list[str]) -> bool:
    return 2 * sum(bool(LOOSE_BULLET.match(line)) for line in lines) > max(len(lines), 2)


def _side_by_side(cells: list[str]) -> list[str]:
    if len(cells) == 1 and COMMA.search(cells[0]):
        cells = comma_parts(cells[0])
    cells = [*(OPENING_LABEL.sub("", cell) for cell in cells[:1]), *cells[1:]]
    if len(cells) < 2 or not all(map(is_name, cells)):
        return []
    return [*cells[:-1], *filled_cells(LAST_IN_SERIES.split(cells[-1]))]
