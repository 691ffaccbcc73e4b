"""Which rows the other columns rule out: staff, children who have left, and footers."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime

from .cells import has_words
from .names import plain
from .sheet import Doubt
from .table import Row, cell_at, columns_of, filled_cells
from .vocabulary import DATE_FORMATS, MONTHS, kind_of, says

NUMBER_OR_SENTENCE = re.compile(r"\d|^[A-Z].* [a-z]{4,}\b")
NO_DATE = date(1900, 1, 1)  # Some systems write this for none.
FIRMEST_FIRST: tuple[Doubt, ...] = ("not-a-pupil", "not-enrolled", "no-name", "unclear", "")


def doubts(header: Row, body: list[Row], today: date) -> list[Doubt]:
    said = [_footers(body)]
    for at in columns_of(body):
        kind, cells = kind_of(cell_at(header, at)), [cell_at(row, at) for row in body]
        are_roles = kind in ("", "name") and 2 * sum(says(c, "pupil") for c in cells) > len(cells)
        if kind in ("left", "standing") or are_roles:
            said.append(_leavings(cells, today) if kind == "left" else _standings(cells))
    return [min(of_row, key=FIRMEST_FIRST.index) for of_row in zip(*said, strict=True)]


def _footers(body: list[Row]) -> list[Doubt]:
    """Below a table, a lone cell with a number in it, or worded as a sentence."""
    full = [number for number, row in enumerate(body) if len(filled_cells(row)) > 1]
    below = range(full[-1] + 1, len(body)) if 2 * len(full) > len(body) else ()
    footers = {number for number in below if NUMBER_OR_SENTENCE.search(body[number][-1])}
    return ["no-name" if number in footers else "" for number in range(len(body))]


def _standings(cells: list[str]) -> list[Doubt]:
    """Only a known word rules a row out. Beside those who belong, an unknown one is asked about."""
    has_roles, has_yeses = (any(says(cell, word) for cell in cells) for word in ("pupil", "yes"))

    def standing(cell: str) -> Doubt:
        if says(cell, "adult") and not says(cell, "pupil"):
            return "not-a-pupil"
        if says(cell, "pupil", "enrolled", "arrived", "yes") or not (cell or has_roles):
            return ""
        is_out = says(cell, "left") or (has_yeses and says(cell, "no"))
        return "not-enrolled" if is_out else "unclear"

    found = [*map(standing, cells)]
    return found if "" in found else ["" if one == "unclear" else one for one in found]


def _leavings(cells: list[str], today: date) -> list[Doubt]:
    # Where everyone has a date, the usual one is the end of the school year.
    usual, count = Counter(cells).most_common(1)[0]
    is_last_day = count > 1 and all(cells) and re.search(r"\d", usual)
    return ["" if is_last_day and cell == usual else _leaving(cell, today) for cell in cells]


def _leaving(cell: str, today: date) -> Doubt:
    """A date counts as past only if it is, whichever way it is read."""
    if are_past := {NO_DATE < day <= today for day in _readings(cell)}:
        return "not-enrolled" if all(are_past) else "unclear" if any(are_past) else ""
    if says(cell, "no") or not (has_words(cell) or re.search("[1-9]", cell)):
        return ""
    return "not-enrolled" if says(cell, "yes", "left") else "unclear"


def _readings(cell: str) -> Iterator[date]:
    words = re.findall(r"\d+|[a-z]+", plain(cell))
    parts = [f"m{MONTHS[w]}" if w in MONTHS else w for w in words if w in MONTHS or w.isdigit()]
    for pattern in DATE_FORMATS if parts else ():
        with suppress(ValueError):
            yield datetime.strptime(" ".join(parts[:3]), pattern).date()
