"""Text to rows: which separator, if any, divides the cells."""

import csv
import io
from functools import partial

from .cells import comma_parts, has_words, mostly_names, repeats
from .layout import find_header
from .limits import SAMPLE_ROWS
from .table import Row, tidy_rows

NO_SEPARATOR, COMMA_WITH_NO_SPACE = "\x1f", "\x1e"
# Commas are last because they also stand inside cells, as in "Moreno, Ava".
SEPARATORS = ("\t", ";", "|", ",", COMMA_WITH_NO_SPACE)
SAMPLE_LINE_LENGTH = 4_000


def text_rows(text: str) -> list[Row]:
    lines = text.lstrip("\ufeff").splitlines()
    sample = [line[:SAMPLE_LINE_LENGTH] for line in lines if line.strip(",; \t")][:SAMPLE_ROWS]
    return _split("\n".join(lines), _separator("\n".join(sample)))


def _separator(sample: str) -> str:
    """The one that gives the best header, or else the first that divides half of the lines."""
    tables = {separator: _split(sample, separator) for separator in SEPARATORS}
    best = max(tables, key=lambda separator: _header_fit(tables[separator]))
    if _header_fit(tables[best]):
        return best
    for separator, rows in tables.items():
        divided = [row for row in rows if len(row) > 1]
        if divided and 2 * len(divided) >= len(rows):
            is_typed = separator == "," and ", " in sample and _are_full_names(divided)
            return NO_SEPARATOR if is_typed else separator
    return NO_SEPARATOR


def _header_fit(rows: list[Row]) -> tuple[int, ...]:
    """Greater with more known headings, then more rows within the header, then more columns."""
    at, headings = find_header(rows)
    fitting = sum(len(row) <= len(rows[at]) for row in rows[at:])
    return (headings, fitting, len(rows[at])) if headings else ()


def _are_full_names(rows: list[Row]) -> bool:
    """As in "Moreno, Ava", and not "Ava, Room 4"."""
    ends = [row[-1] for row in rows]
    are_pairs = all(has_words(row[0]) and len(comma_parts(",".join(row))) < 3 for row in rows)
    return are_pairs and mostly_names(ends) and not repeats(ends, times=2)


def _split(text: str, separator: str) -> list[Row]:
    if separator == COMMA_WITH_NO_SPACE:
        text, separator = text.replace(", ", "\uff0c"), ","
    reader = partial(csv.reader, delimiter=separator, skipinitialspace=True)
    try:
        return tidy_rows(reader(io.StringIO(text), strict=True))
    except csv.Error:
        # Line by line, a stray quotation mark cannot swallow the children below it.
        lines = (line[: csv.field_size_limit()] for line in text.split("\n") if line)
        return tidy_rows(next(reader([line])) for line in lines)
