"""Which columns hold what: by their headings, or failing that by their cells."""

from itertools import zip_longest
from typing import NamedTuple

from .cells import has_words, mostly_languages, mostly_names, repeats
from .table import Row, cell_at, columns_of
from .vocabulary import kind_of, surnames_under

LIKELIEST_FOR_LETTERS = ("letters_language", "home_language", "language")


class Columns(NamedTuple):
    given: int | None = None
    surname: int | None = None
    preferred: int | None = None
    preferred_surname: int | None = None
    number: int | None = None
    school_class: int | None = None
    home_language: int | None = None
    surnames_in_name: int | None = None
    """How many begin the name's own cell, or end it if negative."""


def language_columns(header: Row, body: list[Row]) -> list[int]:
    """Those that may say what a family reads, the likeliest first."""
    columns = columns_of(body)
    if not header:
        return [at for at, cells in columns.items() if mostly_languages(cells)]
    kinds = {at: kind_of(cell_at(header, at)) for at in columns}
    return [at for kind in LIKELIEST_FOR_LETTERS for at in columns if kinds[at] == kind]


def likely_columns(header: Row, body: list[Row]) -> list[Columns]:
    """Each way to read the table, the likeliest first."""
    columns = columns_of(body)
    kinds = {at: kind_of(cell_at(header, at)) for at in columns}
    worded = [at for at in columns if any(map(has_words, columns[at]))]

    def of_kind(*wanted: str) -> list[int]:
        return [at for at in worded if kinds[at] in wanted]

    def of_names(offered: list[int]) -> list[int]:
        """Not codes under "Student", say, if there is a choice."""
        named = [at for at in offered if mostly_names(columns[at])]
        return [at for at in named if not repeats(columns[at])] or named or offered

    firsts, surnames, wholes = of_kind("given"), of_kind("surname"), of_kind("name", "whole_name")
    if firsts and not surnames:  # Beside "First name", "Name" is the rest.
        surnames = [at for at in wholes if mostly_names(columns[at])]
    givens = firsts or of_names(wholes) or of_kind("preferred")
    if not givens and not {"given", "name", "whole_name"} & set(map(kind_of, header)):
        unknown = of_names(of_kind(""))
        surname_first = [Columns(unknown[1], unknown[0])] if unknown[1:] and not header else []
        # A column that repeats may yet be the first names of namesakes, so it is a way too.
        others = [at for at in of_kind("") if at not in unknown and mostly_names(columns[at])]
        return surname_first + [Columns(at) for at in unknown + others]
    preferred = next((at for at in of_kind("preferred") if at not in givens), None)
    preferred_surname = next(iter(of_kind("preferred_surname")), None)
    numbers = (at for kind in ("pupil_number", "number") for at in columns if kinds[at] == kind)
    rest = (preferred, preferred_surname, next(numbers, None), None, None)
    return [
        Columns(at, surname, *rest, surnames_under(header[at]) if surname is None else None)
        for at, surname in zip_longest(givens, surnames[: len(givens)])
    ]
