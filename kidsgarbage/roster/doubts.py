"""Which rows are not children of the class: staff, leavers, repeats and footers."""

import re
from collections.abc import Iterator

from .headings import ADULT, CHILD, ColumnKind, heads_names, kind_of
from .names import name_key, words_of
from .sheet import Columns, Doubt
from .table import Row, cell_at, columns_of, filled_cells

# What a column of roles or statuses says of those who belong, and of those who don't.
STANDINGS: dict[Doubt, tuple[str, str]] = {
    "not-a-pupil": (f"(?:{CHILD})(?:enroll?ment)?", f".*(?:{ADULT})(?:s|istrator)?"),
    "not-enrolled": (
        "activ.*|a|(?:currently|newly|re)?enroll?ed.*|current|onroll|registered|yes|y|true",
        "(?:tobe)?deleted|inactive|withdrawn|archived|left|leaver|transferred|suspended|no|false",
    ),
}
ALSO_ENROLLED = {"", "new", "returning", "continuing"}
TEST_PUPIL = re.compile("(?:test|demo|sample)(?:student|pupil)|(?:student|pupil)test")
A_SENTENCE = re.compile(r"\d|\S+ \S+ \S")


def doubts(header: Row, body: list[Row], names: Columns) -> Iterator[Doubt]:
    kinds = {at: kind_of(cell_at(header, at)) for at in columns_of(body) if at not in names}
    standings = [found for at, kind in kinds.items() for found in _standings(body, at, kind)]
    last_full = max((n for n, row in enumerate(body) if len(filled_cells(row)) > 1), default=None)
    seen = set()
    for number, row in enumerate(body):
        given, surname = cell_at(row, names.given), cell_at(row, names.surname)
        ids = [cell_at(row, at) for at, kind in kinds.items() if kind is ColumnKind.ID]
        identity = (name_key(given), name_key(surname), *ids)
        is_below_table = names.surname is not None and number > (last_full or len(body))
        if header and heads_names(given) and (not surname or heads_names(surname)):
            yield "title"
        elif is_below_table and A_SENTENCE.search(given):
            yield "no-name"
        elif TEST_PUPIL.fullmatch("".join(words_of(given + surname))):
            yield "not-a-pupil"
        elif doubt := next((doubt for doubt, rows in standings if number in rows), None):
            yield doubt
        else:
            yield "repeat" if any(ids) and identity in seen else ""
            seen.add(identity)


def _standings(body: list[Row], at: int, kind: ColumnKind) -> Iterator[tuple[Doubt, set[int]]]:
    """The rows that one column rules out. Where it says who belongs, that is all the others."""
    values = dict(enumerate("".join(words_of(cell_at(row, at))) for row in body))
    if kind is ColumnKind.LEFT:
        yield "not-enrolled", {n for n, value in values.items() if value in ("y", "yes", "true")}
    for doubt, (belongs, does_not) in STANDINGS.items():
        inside = {n for n, value in values.items() if re.fullmatch(belongs, value)}
        has_roles = kind is ColumnKind.UNKNOWN and doubt == "not-a-pupil"
        if inside and (kind is ColumnKind.STANDING or (has_roles and 2 * len(inside) > len(body))):
            blameless = ALSO_ENROLLED if doubt == "not-enrolled" else ()
            yield doubt, {n for n in values.keys() - inside if values[n] not in blameless}
        elif kind is ColumnKind.STANDING:
            yield doubt, {n for n, value in values.items() if re.fullmatch(does_not, value)}
