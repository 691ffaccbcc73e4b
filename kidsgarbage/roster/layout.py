"""Which rows are titles, which is the header, and which hold a child each."""

import re

from .cells import comma_parts, has_words, may_be_a_name, mostly_names
from .limits import HEADER_DEPTH, TABLE_WIDTH
from .names import plain
from .table import Row, cell_at, columns_of, filled_cells
from .vocabulary import WORDS, heads_names, kind_of, says

BULLET = re.compile(r"^(?:[•◦▪■●○·‣➢☐☑✓✔\uf0a7\uf0b7] ?|[-–—*] |[(#]?\d+ ?[-–.):]+ ?(?=[^\W\d]))")
# "-Ava" and "1 Ava" are bullets only where most of the list is written that way.
LOOSE_BULLET = re.compile(rf"{BULLET.pattern}|^(?:[-–*+]|\d{{1,4}} |[a-z][.)] )(?= ?[^\W\d])")
LAST_IN_SERIES = re.compile(r"(?:^| )(?:and|y|&) ")
OPENING_LABEL = re.compile(r"^[^,:]+: ")


def titles_header_and_body(rows: list[Row]) -> tuple[list[Row], Row, list[Row]]:
    at, headings = find_header(rows)
    lines = [" ".join(filled_cells(row)) for row in rows]
    is_bulleted = 2 * sum(bool(LOOSE_BULLET.match(line)) for line in lines) > max(len(lines), 2)
    if headings:
        titles, header, body = rows[:at], rows[at], rows[at + 1 :]
    else:
        in_list = map(LOOSE_BULLET.match, lines) if is_bulleted else map(_has_a_name, rows)
        at = next((n for n, is_in_list in enumerate(in_list) if is_in_list), len(rows) - 1)
        at += _is_unlike(rows[at], rows[at + 1 :])
        titles, header, body = rows[:at], [], rows[at:]
    # The 4 of "4 Jun 2027" or of class "4-B" is no bullet.
    as_is = {n for n, heading in enumerate(header) if kind_of(heading) in ("left", "class")}
    bullet = LOOSE_BULLET if is_bulleted else BULLET
    body = [[c if n in as_is else bullet.sub("", c) for n, c in enumerate(row)] for row in body]
    if len(body) == 1 and len(header) < 2:
        body = _side_by_side(body[0]) or body
    return titles, header, body


def find_header(rows: list[Row]) -> tuple[int, int]:
    """Its index, and how many headings it has, which is 0 where there is no header."""
    top, ranks = [row[:TABLE_WIDTH] for row in rows[:HEADER_DEPTH]], {}
    for at, row in enumerate(top):
        width, headings = len(filled_cells(row)), _headings(row, top)
        # Below two names, a lone word is a name too, whatever it means in some language.
        is_in_a_list = width == 1 and sum(above[-1].isalpha() for above in top[:at]) > 1
        of_names = not is_in_a_list and any(map(heads_names, headings))
        says_whose = any(kind_of(one) == "pupil_number" or "name" in plain(one) for one in headings)
        if of_names or says_whose or (len(headings) > 1 and 2 * len(headings) >= width):
            ranks[at] = (of_names, width > 1, len(headings))
    at = max(ranks, key=lambda at: ranks[at], default=0)
    return at, ranks[at][-1] if ranks else 0


def _headings(row: Row, rows: list[Row]) -> list[str]:
    """Not "Teacher: Ms Lee", nor the "student" beside every child, nor "Child, Ava"."""
    alike = [other for other in rows if other != row and len(other) == len(row)]
    headings = [
        cell
        for at, cell in enumerate(row)
        if cell and (kind_of(cell) or " name" in plain(cell)) and not re.search(r"@|: |\d\d", cell)
        if plain(cell) not in WORDS["also_first_names"]
        if not any(other[at] == cell for other in alike)
    ]
    is_a_name = len(headings) == 1 < len(row) and plain(headings[0]) in WORDS["also_last_names"]
    return [] if is_a_name else headings


def _has_a_name(row: Row) -> bool:
    return any(may_be_a_name(cell) and not says(cell, "title") for cell in row)


def _is_unlike(top: Row, below: list[Row]) -> bool:
    """As one word is above "Kim, Ben" and "Vo, Cleo", or words are above a column of numbers."""
    if len(comma_parts(",".join(top))) == 1:
        return len(below) > 1 and all(len(comma_parts(",".join(row))) > 1 for row in below)
    return any(
        len(cells) > 1 and mostly_names([cell_at(top, at)]) and not any(map(has_words, cells))
        for at, cells in columns_of(below).items()
    )


def _side_by_side(row: Row) -> list[Row]:
    """The children on one line. But one comma and a space, as in "Kim, Ben", is one child."""
    line = ",".join(row)
    *names, last = comma_parts(OPENING_LABEL.sub("", line)) or [""]
    names += filled_cells(LAST_IN_SERIES.split(last))
    cells = filled_cells(row)
    if len(cells) > 1 and any("," in cell for cell in cells):  # "Kim, Ben; Vo, Cleo"
        names = cells
    is_several = len(cells) > 1 or len(names) > 2 or OPENING_LABEL.match(line)
    return [[name] for name in names] if is_several and all(map(may_be_a_name, names)) else []
