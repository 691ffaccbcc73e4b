"""From a file or pasted text to its sheets, each with a guess at the names."""

from collections.abc import Iterator
from datetime import date

from ..languages import N_
from . import limits
from .cells import comma_parts, mostly_languages, mostly_names
from .columns import Columns, language_columns, likely_columns
from .doubts import doubts
from .formats import sheets_of
from .layout import titles_header_and_body
from .limits import CELL_LENGTH, MAX_ROWS, RosterError
from .sheet import Doubt, Sheet
from .table import Row, cell_at, columns_of
from .vocabulary import heads_names, kind_of

EMPTY = N_("This list is empty. Choose a file with the children’s names in it, or paste them.")
NO_NAMES = N_(
    "No children’s names were found in this list. "
    "Put them in a column headed “First name”, or paste one name on each line."
)


def read(source: bytes | str, today: date, title: str = "") -> list[Sheet]:
    """The open sheet comes first, unless it seems to be only notes."""
    tables = {name or title: rows for name, rows in sheets_of(source).items() if rows}
    sheets = [sheet for name, rows in tables.items() for sheet in _sheets(name, rows, today)]
    if not sheets:
        raise RosterError(NO_NAMES if tables else EMPTY)
    return (sorted(sheets, key=_is_notes) if len(tables) > 1 else sheets)[: limits.SHEETS_OFFERED]


def _is_notes(sheet: Sheet) -> bool:
    count = len(sheet.names)
    return not count if any(sheet.headings.values()) else 2 * count <= max(len(sheet.rows), 2)


def _sheets(title: str, rows: list[Row], today: date) -> Iterator[Sheet]:
    titles, header, body = titles_header_and_body(rows)
    if len(body) > MAX_ROWS:
        raise RosterError(limits.TOO_MANY_ROWS)
    ways, columns = likely_columns(header, body), columns_of(body)
    worded = [at for at, cells in columns.items() if mostly_names(cells)]
    if not ways and not worded:
        return
    languages = language_columns(header, body)
    guess = (ways[0] if ways else Columns())._replace(home_language=next(iter(languages), None))
    languages += [at for at, cells in columns.items() if mostly_languages(cells)]
    classes = [at for at in columns if kind_of(cell_at(header, at)) == "class"]
    useful = (*guess[:-1], *classes, *languages, *worded)
    wanted = list(dict.fromkeys(at for at in useful if at is not None))
    offered = sorted(wanted[: limits.COLUMNS_OFFERED])
    headings = {at: cell_at(header, at)[:CELL_LENGTH] for at in offered}
    kept: list[tuple[Row, Doubt]] = [([" ".join(row)[:CELL_LENGTH]], "title") for row in titles]
    for row, doubt in zip(body, doubts(header, body, today), strict=True):
        # Birthdays, addresses and the like go no further.
        cells = [c[:CELL_LENGTH] * (at in offered) for at, c in enumerate(row[: offered[-1] + 1])]
        is_header_again = header and heads_names(cell_at(row, guess.given))
        kept.append((cells, "title" if is_header_again else doubt))
    is_sure = len(ways) == 1 and (not header or kind_of(cell_at(header, guess.given)) != "")
    yield Sheet(title, headings, kept, guess, is_sure, next(iter(classes), None))
    names = [part[:CELL_LENGTH] for row in body for cell in row for part in comma_parts(cell)]
    is_a_grid = len(ways) > 1 or len(names) > len(body) == 1 == len(columns)
    if is_a_grid and not header and len(names) <= MAX_ROWS:
        yield Sheet(title, {0: ""}, [([n], "") for n in names], Columns(0), is_every_cell=True)
