"""A list as the preview has it: the columns that could hold names, and every row."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from .cells import child_name
from .limits import MAX_NAME
from .names import is_visible, tidy
from .table import Row, cell_at, filled_cells

Doubt = Literal["", "title", "no-name", "too-long", "not-a-pupil", "not-enrolled", "repeat"]
"""Why a row is not ticked."""


class Columns(NamedTuple):
    given: int
    surname: int | None = None
    preferred: int | None = None
    preferred_surname: int | None = None


class Entry(NamedTuple):
    name: str
    doubt: Doubt


@dataclass(frozen=True)
class Sheet:
    headings: dict[int, str]
    """Of the columns on offer."""
    rows: list[tuple[Row, Doubt]]
    guess: Columns | None
    is_sure: bool = True
    """False where other columns could as well be the names."""
    title: str = ""
    is_every_cell: bool = False
    """A grid of names, taken one by one."""
    has_odd_letters: bool = False

    def entries(self, columns: Columns | None) -> list[Entry]:
        return [_entry(row, doubt, columns) for row, doubt in self.rows]

    @property
    def names(self) -> list[str]:
        return [name for name, doubt in self.entries(self.guess) if not doubt]


def _entry(row: Row, doubt: Doubt, columns: Columns | None) -> Entry:
    name = tidy(child_name(*(cell_at(row, column) for column in columns))) if columns else ""
    if not is_visible(name):
        return Entry("".join(filled_cells(row)[-1:])[:MAX_NAME], doubt or "no-name")
    return Entry(name, doubt or ("too-long" if len(name) > MAX_NAME else ""))
