"""Which rows the other columns rule out: staff, children who have left, and footers."""

import re
from collections import Counter
from contextlib import suppress
from datetime import date, datetime

from .cells import has_words
from .sheet import Doubt
from .table import Row, cell_at, columns_of, filled_cells
from .vocabulary import kind_of, says

NUMBER_OR_SENTENCE = re.compile(r"\d|^[A-Z].* [a-z]{4,}\b")
DATE_FORMATS = ("%Y-%m-%d", "%d-%m-%Y", "%m-%d-%Y", "%d-%m-%y", "%m-%d-%y", "%d-%b-%Y", "%d-%b-%y")


def doubts(header: Row, body: list[Row], today: date) -> list[Doubt]:
    found: dict[int, Doubt] = dict.fromkeys(_footers(body), "no-name")
    for at in columns_of(body):
        kind, cells = kind_of(cell_at(header, at)), [cell_at(row, at) for row in body]
        found |= dict.fromkeys(_not_enrolled(kind, cells, today), "not-enrolled")
        found |= dict.fromkeys(_not_pupils(kind, cells), "not-a-pupil")
    return [found.get(number, "") for number in range(len(body))]


def _footers(body: list[Row]) -> list[int]:
    """Below a table, a lone cell with a number in it, or worded as a sentence."""
    full = [number for number, row in enumerate(body) if len(filled_cells(row)) > 1]
    below = range(full[-1] + 1, len(body)) if 2 * len(full) > len(body) else ()
    return [number for number in below if NUMBER_OR_SENTENCE.search(body[number][-1])]


def _not_pupils(kind: str, cells: list[str]) -> list[int]:
    """Where a column says who the pupils are, that is all the others."""
    others = [number for number, cell in enumerate(cells) if not says(cell, "pupil")]
    if kind != "standing":
        return others if kind in ("", "name") and 2 * len(others) < len(cells) else []
    return others if len(others) < len(cells) else [n for n in others if says(cells[n], "adult")]


def _not_enrolled(kind: str, cells: list[str], today: date) -> list[int]:
    if kind == "left":
        # Where everyone has a date, the usual one is the end of the school year.
        usual, count = Counter(cells).most_common(1)[0]
        last_day = usual if count > 1 and all(cells) and not has_words(usual) else ""
        return [n for n, cell in enumerate(cells) if cell != last_day and _has_left(cell, today)]
    if kind != "standing":
        return []
    others = [n for n, cell in enumerate(cells) if not says(cell, "enrolled", "arrived", "pupil")]
    says_who_is = any(says(cell, "enrolled") for cell in cells)
    return others if says_who_is else [n for n in others if says(cells[n], "left")]


def _has_left(cell: str, today: date) -> bool:
    """A date that could be read as past counts as past, and the teacher sees the row."""
    day, readings = cell.split(" ")[0].replace("/", "-").replace(".", "-"), []
    for pattern in DATE_FORMATS:
        with suppress(ValueError):
            readings.append(datetime.strptime(day, pattern).date())
    if readings:
        return date(1900, 1, 1) < min(readings) <= today  # Some systems write that day for none.
    return bool(has_words(cell) or re.search("[1-9]", cell)) and not says(cell, "no")
