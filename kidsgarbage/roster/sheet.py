"""A list as the preview has it: the columns on offer, and every row."""

import re
from collections import Counter
from dataclasses import dataclass
from typing import Literal, NamedTuple

from .cells import has_words, may_be_a_name, split_name, without
from .columns import Columns
from .limits import HEADER_DEPTH, MAX_NAME, MAX_ROWS
from .names import is_visible, tidy, words_of
from .table import Row, cell_at
from .vocabulary import says

Doubt = Literal[
    "", "title", "no-name", "too-long", "not-a-pupil", "not-enrolled", "repeat", "unclear"
]
"""Why a row is not ticked. But one that is unclear is, and is asked about."""


class Entry(NamedTuple):
    given: str
    doubt: Doubt = ""
    surname: str = ""
    full_name: str = ""
    """As on the register, and empty where the list gives no more than an initial."""
    number: str = ""
    school_class: str = ""
    is_unclear: bool = False
    """Whether they are in the class."""
    home_language: str = ""
    """In the list's words."""

    @property
    def name(self) -> str:
        return self.shortened(1)

    def shortened(self, letters: int) -> str:
        """Never to the whole of a surname."""
        surname = re.findall(r"[^\W\d_]", self.surname)
        start = "".join(surname[: max(1, min(letters, len(surname) - 1))])
        return tidy(f"{self.given} {start.title()}.") if start else self.given


@dataclass(frozen=True)
class Sheet:
    title: str
    headings: dict[int, str]
    """Of the columns on offer."""
    rows: list[tuple[Row, Doubt]]
    guess: Columns
    is_sure: bool = True
    """False where other columns could as well be the names."""
    class_column: int | None = None
    is_every_cell: bool = False
    """A grid of names, taken one by one."""

    def entries(self, columns: Columns) -> list[Entry]:
        entries, seen = [], set()
        for row, doubt in self.rows[: HEADER_DEPTH + MAX_ROWS]:
            entry = _entry(row, doubt, columns)
            who = entry._replace(home_language="")  # A row for each parent may differ in that.
            entries.append(entry._replace(doubt="repeat") if who in seen else entry)
            if entry.number and not entry.doubt:
                seen.add(who)
        numbers = _pupil_numbers(entries)
        return [one if one.number in numbers else one._replace(number="") for one in entries]

    @property
    def names(self) -> list[str]:
        return [entry.name for entry in self.entries(self.guess) if not entry.doubt]


def _entry(row: Row, doubt: Doubt, columns: Columns) -> Entry:
    cells = (cell_at(row, column) for column in columns[:-1])
    name, surname, preferred, preferred_surname, number, school_class, language = cells
    # A spreadsheet turns 0071 into 71, or into 71.0.
    number = "".join(words_of(number.removesuffix(".0"))).lstrip("0")
    is_note = says(f"{surname}, {name}" if surname else "", "note")
    given, marked = split_name(name, columns.surnames_in_name)
    surname = marked or (without(surname, given).strip(",") if has_words(surname) else "")
    given = without(given, surname)
    called = tidy(split_name(preferred, None)[0] if has_words(preferred) else given)
    is_unclear, doubt = doubt == "unclear", "" if doubt == "unclear" else doubt
    if doubt == "title" or is_note or not is_visible(called) or not may_be_a_name(name or called):
        return Entry(tidy((name or surname or " ".join(row))[:MAX_NAME]), doubt or "no-name")
    for last in filter(has_words, (surname, preferred_surname)):
        called = without(called, last).removesuffix(f" {last.partition(' ')[0]}")
    # With no surname marked, a last word that isn't cut short may be one.
    end = surname or ("" if given.endswith(".") else "".join(given.split()[1:][-1:]))
    entry = Entry(
        called,
        doubt,
        preferred_surname if has_words(preferred_surname) else surname,
        f"{given} {surname}".strip() if has_words(end) and len("".join(words_of(end))) > 1 else "",
        number if re.search(r"\d", number) else "",
        school_class[:MAX_NAME].strip(),
        is_unclear,
        language[:MAX_NAME] if has_words(language) or language.isdigit() else "",
    )
    return entry._replace(doubt="too-long") if len(entry.name) > MAX_NAME else entry


def _pupil_numbers(entries: list[Entry]) -> set[str]:
    """Not those that two children share, nor any if they only count the rows."""
    owners = {(one.number, one.full_name or one.name) for one in entries if one.number}
    counts = Counter(number for number, _ in owners)
    are_row_numbers = counts.keys() <= set(map(str, range(2 * len(entries) + 1)))
    return set() if are_row_numbers else {number for number in counts if counts[number] == 1}
