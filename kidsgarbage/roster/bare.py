"""Readings of a list without a header, where only the layout says what the names are."""

import re
from itertools import takewhile

from .cells import (
    BULLET,
    COMMA,
    child_name,
    comma_parts,
    is_name,
    looks_like_name,
    mostly_names,
    repeats,
)
from .limits import MAX_COLUMNS_OFFERED
from .reading import LeftOut, Reading, Reason, gather, left_out
from .table import Row, cell_at, check_length, columns_of, filled_cells

TITLE = re.compile(
    r"""
    \b(class(room|e)?|clase|klasse|(home)?room|list[ae]?|roster|register|grade|year|school
      |kindergarten|preschool|pre-?k|reception|nursery|teacher|mrs?|ms|miss|exported|report)\b
    | \b(my|our)\ (students|pupils|children|kids)\b | \b20\d\d\b | :$ | ^\#\s
    """,
    re.IGNORECASE | re.VERBOSE,
)
# "-Ava" and "1 Ava" are bullets only where most of the list is written that way.
LOOSE_BULLET = re.compile(rf"{BULLET.pattern}|^(?:[-–*+]|\d{{1,4}} |[a-z][.)] )(?= ?[^\W\d])")
LAST_IN_SERIES = re.compile(r"(?:^| )(?:and|&) ")
OPENING_LABEL = re.compile(r"^[^,:]+: ")


def bare_readings(rows: list[Row]) -> list[Reading]:
    titles = _titles(rows)
    body = rows[len(titles) :]
    check_length(len(body))
    left = [left_out(Reason.TITLE, row) for row in titles]
    return [gather(label, [*left, *outcomes]) for label, outcomes in _layouts(body).items()]


def _titles(rows: list[Row]) -> list[Row]:
    """The opening rows that are unlike the list below them."""
    bulleted = _is_bulleted([filled_cells(row)[0] for row in rows])

    def is_title(row: Row) -> bool:
        first, *others = filled_cells(row)
        if bulleted:
            return not LOOSE_BULLET.match(first)
        return not others and bool(TITLE.search(first))

    titles = list(takewhile(is_title, rows[:-1]))
    top, *below = rows[len(titles) :]
    return [*titles, top] if _heads_numbers(top, below) else titles


def _heads_numbers(top: Row, below: list[Row]) -> bool:
    """Words above a column of numbers or dates are a header, in whatever language."""
    return any(
        looks_like_name(cell_at(top, column)) and all(re.search(r"\d|@", cell) for cell in cells)
        for column, cells in columns_of(below).items()
        if len(filled_cells(top)) > 1 and len(cells) > 1
    )


def _is_bulleted(lines: list[str]) -> bool:
    return 2 * sum(bool(LOOSE_BULLET.match(line)) for line in lines) > max(len(lines), 2)


def _layouts(rows: list[Row]) -> dict[str, list[str | LeftOut]]:
    """What each likely layout makes of the rows, by its description."""
    columns = columns_of(rows)
    if len(rows) == 1 and (layouts := _one_line(filled_cells(rows[0]))):
        return layouts
    if all(len(filled_cells(row)) == 1 for row in rows):
        return {"each line": _each([filled_cells(row)[0] for row in rows])}

    named = [column for column, cells in columns.items() if mostly_names(cells)]
    named = named or [column for column, cells in columns.items() if any(map(is_name, cells))]
    named = [column for column in named if not repeats(columns[column])] or named
    layouts = {}
    if len(named) > 1:
        for given, surname in (named[1], named[0]), (named[0], named[1]):
            label = f"column {given + 1}, with surnames in column {surname + 1}"
            layouts[label] = _down(rows, given, surname)
    for column in named[:MAX_COLUMNS_OFFERED]:
        layouts[f"column {column + 1}"] = _down(rows, column)
    if len(named) > 1 and len(named) == len(columns):
        layouts["every cell"] = _each([cell for row in rows for cell in filled_cells(row)])
    return layouts


def _one_line(cells: list[str]) -> dict[str, list[str | LeftOut]]:
    """Names written side by side. Two of them may also be one child's "Last, First"."""
    if len(cells) == 1:
        cells = comma_parts(cells[0])
    if len(cells) < 2:
        return {}
    check_length(len(cells))
    if not all(map(is_name, cells)):
        return {}
    cells = [OPENING_LABEL.sub("", cells[0]), *cells[1:]]
    names = [*cells[:-1], *filled_cells(LAST_IN_SERIES.split(cells[-1]))]
    layouts = {"the one line, as several children": _each(names)}
    if len(names) == 2 and not COMMA.search("".join(names)):
        layouts["the one line, as a surname and a first name"] = _down([names], 1, 0)
    return layouts


def _each(cells: list[str]) -> list[str | LeftOut]:
    check_length(len(cells))
    if _is_bulleted(cells):
        cells = [LOOSE_BULLET.sub("", cell) for cell in cells]
    return [child_name(cell) or LeftOut(Reason.NO_NAME, cell) for cell in cells]


def _down(rows: list[Row], given: int, surname: int | None = None) -> list[str | LeftOut]:
    return [
        child_name(cell_at(row, given), cell_at(row, surname)) or left_out(Reason.NO_NAME, row)
        for row in rows
    ]
