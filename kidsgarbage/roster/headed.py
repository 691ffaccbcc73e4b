"""Readings of a table whose header says which columns hold the names."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from .cells import child_name, is_name, mostly_names, without
from .headings import ADULT, ColumnKind, heads_names, kind_of, words_of
from .limits import MAX_COLUMNS_OFFERED
from .names import name_key
from .reading import LeftOut, Reading, Reason, gather, left_out, quoted
from .table import Row, cell_at, check_length, columns_of

STANDINGS = {
    Reason.ADULT: re.compile(f"(?:{ADULT})(?:s|istrator)?$"),
    Reason.GONE: re.compile(r"^(?:tobedeleted|deleted|inactive|withdrawn|archived|left|leaver)$"),
}


@dataclass(frozen=True)
class NameColumns:
    given: int
    surname: int | None = None
    preferred: int | None = None


class HeadedTable:
    def __init__(self, rows: list[Row], header_index: int) -> None:
        self.titles = rows[:header_index]
        self.header = rows[header_index]
        self.body = rows[header_index + 1 :]
        check_length(len(self.body))
        self.columns = columns_of(self.body)
        self.kinds = {column: kind_of(cell_at(self.header, column)) for column in self.columns}

    def readings(self) -> list[Reading]:
        choices = self._choices()[:MAX_COLUMNS_OFFERED]
        return [gather(self._label(choice), self._outcomes(choice)) for choice in choices]

    def _columns(self, kind: ColumnKind) -> list[int]:
        return [column for column in self.kinds if self.kinds[column] is kind]

    def _name_columns(self, kind: ColumnKind) -> list[int]:
        return [column for column in self._columns(kind) if any(map(is_name, self.columns[column]))]

    def _choices(self) -> list[NameColumns]:
        firsts, wholes = self._name_columns(ColumnKind.FIRST), self._name_columns(ColumnKind.NAME)
        surnames, preferred = (
            self._name_columns(ColumnKind.LAST),
            self._name_columns(ColumnKind.PREFERRED),
        )
        if len(firsts + wholes) > 1:
            # A column headed "Student" may hold codes.
            wholes = [column for column in wholes if mostly_names(self.columns[column])] or (
                [] if firsts else wholes
            )
        if firsts and not surnames:
            # Beside "Vorname" or "Prénom", "Name" or "Nom" is the surname.
            surnames, wholes = wholes, []
        givens = firsts or wholes or preferred or self._unknown_name_columns()
        nickname = next((column for column in preferred if column not in givens), None)
        choices = [
            NameColumns(given, _partner(surnames, position), nickname)
            for position, given in enumerate(givens)
        ]
        # "First name" beside a "Student" who is called something else may be a parent's.
        rivals = [whole for whole in wholes if firsts and not self._contains(whole, firsts[0])]
        return choices + [NameColumns(whole) for whole in rivals]

    def _unknown_name_columns(self) -> list[int]:
        if any(kind_of(heading) in {ColumnKind.FIRST, ColumnKind.NAME} for heading in self.header):
            return []
        unknown = self._columns(ColumnKind.UNKNOWN)
        return [column for column in unknown if mostly_names(self.columns[column])]

    def _contains(self, whole: int, part: int) -> bool:
        agreeing = sum(
            name_key(cell_at(row, part)) in name_key(cell_at(row, whole)) for row in self.body
        )
        return 2 * agreeing > len(self.body)

    def _label(self, choice: NameColumns) -> str:
        label = f"the column {self._heading(choice.given)}"
        if choice.surname is not None:
            label = f"the columns {self._heading(choice.given)} and {self._heading(choice.surname)}"
        if choice.preferred is not None:
            label += f", using {self._heading(choice.preferred)} where it is filled in"
        return label

    def _heading(self, column: int) -> str:
        heading = cell_at(self.header, column)
        if not heading:
            return f"number {column + 1}"
        return quoted(heading) + (f" (number {column + 1})" * (self.header.count(heading) > 1))

    def _outcomes(self, choice: NameColumns) -> Iterator[str | LeftOut]:
        yield from (left_out(Reason.TITLE, row) for row in self.titles)
        id_columns, standing_columns = (
            self._columns(ColumnKind.ID),
            self._columns(ColumnKind.STANDING),
        )
        seen = set()
        for row in self.body:
            given, surname = cell_at(row, choice.given), cell_at(row, choice.surname)
            if choice.surname is not None and self.kinds[choice.surname] is ColumnKind.NAME:
                surname = without(surname, given).strip(",")
            name = child_name(given, surname, cell_at(row, choice.preferred))
            ids = [cell_at(row, column) for column in id_columns]
            identity = (name_key(given), name_key(surname), *ids)
            if heads_names(given) and (not surname or heads_names(surname)):
                yield left_out(Reason.TITLE, row)
            elif not name:
                yield left_out(Reason.NO_NAME, row)
            elif reason := _not_in_class([cell_at(row, column) for column in standing_columns]):
                yield LeftOut(reason, name)
            elif any(ids) and identity in seen:
                yield LeftOut(Reason.REPEAT, name)
            else:
                seen.add(identity)
                yield name


def _partner(surnames: list[int], position: int) -> int | None:
    """The nth column of surnames goes with the nth column of first names."""
    return surnames[position] if position < len(surnames) else None


def _not_in_class(standings: list[str]) -> Reason | None:
    for reason, pattern in STANDINGS.items():
        if any(pattern.search("".join(words_of(standing))) for standing in standings):
            return reason
    return None
