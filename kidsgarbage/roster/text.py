"""Text to rows: which separator, if any, divides the cells."""

import csv
import io
import re
from itertools import islice

from ..languages import N_
from .cells import comma_parts, looks_like_name, repeats
from .headings import find_header, header_strength
from .limits import HEADER_DEPTH, RosterError
from .table import Row, filled_cells, tidy_rows

# The comma is last because it also stands inside cells, as in "Moreno, Ava".
SEPARATORS = "\t;|,"
NO_SEPARATOR = "\x1f"
SEPARATOR_LINE = re.compile(r'\A\ufeff?"?sep=(.)"?[,;\t ]*\n', re.IGNORECASE)
COMMA_INSIDE_CELL = "\uff0c"
SAMPLE_LINE_LENGTH = 4_000

LINE_TOO_LONG = N_(
    "This text has a line far too long for a class list. Paste one name on each line."
)


def text_rows(text: str) -> list[Row]:
    text = "\n".join(text.lstrip("\ufeff").splitlines())
    if declared := SEPARATOR_LINE.match(text):
        text = text[declared.end() :]
        if declared[1] not in f'{SEPARATORS}" ':
            return _split(text, declared[1])
    lines = (line[:SAMPLE_LINE_LENGTH] for line in text.split("\n") if re.search(r"\w", line))
    sample = "\n".join(islice(lines, 2 * HEADER_DEPTH))
    separator = _separator(sample)
    if separator == NO_SEPARATOR:
        text = "\n".join(line.rstrip(",; ") for line in text.split("\n"))
    elif separator == "," and _has_unquoted_commas(sample):
        text = text.replace(", ", COMMA_INSIDE_CELL)
    return _split(text, separator)


def _separator(sample: str) -> str:
    tables = {separator: _split(sample, separator) for separator in SEPARATORS}
    fits = {separator: _header_fit(rows) for separator, rows in tables.items()}
    best = max(fits, key=lambda separator: fits[separator])
    if fits[best]:
        return best
    for separator, rows in tables.items():
        if separator == "," and _has_commas_as_punctuation(sample, rows):
            break
        if separator in sample and 2 * sum(len(row) > 1 for row in rows) >= len(rows):
            return separator
    return NO_SEPARATOR


def _header_fit(rows: list[Row]) -> tuple[int, ...]:
    """Greater with more known headings, then more rows within the header, then more columns."""
    index = find_header(rows)
    if index is None:
        return ()
    header = rows[index]
    fitting = sum(len(row) <= len(header) for row in rows[index:])
    return header_strength(header), fitting, len(header)


def _has_unquoted_commas(sample: str) -> bool:
    """Whether the rows fit the header better when "Moreno, Ava" is taken as one cell."""
    joined = sample.replace(", ", COMMA_INSIDE_CELL)
    return _header_fit(_split(joined, ",")) > _header_fit(_split(sample, ","))


def _has_commas_as_punctuation(sample: str, rows: list[Row]) -> bool:
    """Whether the commas were typed, as in "Moreno, Ava", rather than put between columns."""
    pairs = [comma_parts(",".join(row)) for row in rows if len(filled_cells(row)) > 1]
    names = [pair for pair in pairs if pair and looks_like_name(pair[-1])]
    return (
        ", " in sample
        and 2 * len(names) > len(pairs)
        and all(len(pair) < 3 for pair in names)
        and not repeats([pair[-1] for pair in names])
    )


def _split(text: str, separator: str) -> list[Row]:
    try:
        return tidy_rows(
            csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
        )
    except csv.Error:
        # Line by line, a stray quotation mark cannot swallow the children below it.
        return tidy_rows(_split_line(line, separator) for line in text.split("\n") if line)


def _split_line(line: str, separator: str) -> Row:
    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    except csv.Error as error:
        raise RosterError(LINE_TOO_LONG) from error
