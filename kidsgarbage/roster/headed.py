"""A table whose header says which columns hold the names."""

from itertools import zip_longest

from .cells import is_name, mostly_names
from .headings import ColumnKind, kind_of
from .names import name_key
from .sheet import Columns
from .table import Row, cell_at, columns_of


def likely_columns(header: Row, body: list[Row]) -> list[Columns]:
    """The likeliest first."""
    columns = {at: cells for at, cells in columns_of(body).items() if any(map(is_name, cells))}
    kinds = {at: kind_of(cell_at(header, at)) for at in columns}

    def of_kind(kind: ColumnKind) -> list[int]:
        return [at for at in columns if kinds[at] is kind]

    firsts, wholes, surnames = map(of_kind, (ColumnKind.FIRST, ColumnKind.NAME, ColumnKind.LAST))
    preferred, preferred_surnames = map(of_kind, (ColumnKind.PREFERRED, ColumnKind.PREFERRED_LAST))
    if len(firsts + wholes) > 1:  # A column headed "Student" may hold codes.
        wholes = [at for at in wholes if mostly_names(columns[at])] or ([] if firsts else wholes)
    if firsts and not surnames:  # Beside "Vorname" or "Prénom", "Name" or "Nom" is the surname.
        surnames, wholes = wholes, []
    givens = firsts or wholes or preferred
    if not givens and not {ColumnKind.FIRST, ColumnKind.NAME} & set(map(kind_of, header)):
        givens = [at for at in of_kind(ColumnKind.UNKNOWN) if mostly_names(columns[at])]
    nickname = next((at for at in preferred if at not in givens), None)
    choices = [
        Columns(given, surname, nickname, *preferred_surnames[:1])
        for given, surname in zip_longest(givens, surnames[: len(givens)])
    ]
    # "First name" beside a "Student" who is called something else may be a parent's.
    return choices + [Columns(at) for at in wholes if firsts and not _holds(body, at, firsts[0])]


def _holds(body: list[Row], whole: int, part: int) -> bool:
    agreeing = sum(name_key(cell_at(row, part)) in name_key(cell_at(row, whole)) for row in body)
    return 2 * agreeing > len(body)
