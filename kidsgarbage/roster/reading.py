"""One way to read a list: the names it gives, and an account of the rows it leaves out."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum

from .limits import MAX_NAME, RosterError
from .names import clean_name
from .table import Row, filled_cells

EXAMPLES = 3
EXAMPLE_LENGTH = 30


@dataclass(frozen=True)
class Reading:
    column: str
    """Completes "Names were read from …"."""
    names: tuple[str, ...]
    skipped: tuple[str, ...]
    """A sentence for each kind of row that was left out."""


class Reason(Enum):
    TITLE = "with a title or headings"
    NO_NAME = "with no child’s first name"
    ADULT = "for a teacher or another adult"
    GONE = "marked as inactive or deleted"
    REPEAT = "repeating a child with the same ID"
    TOO_LONG = f"with a name over {MAX_NAME} characters"


@dataclass(frozen=True)
class LeftOut:
    reason: Reason
    text: str


def left_out(reason: Reason, row: Row) -> LeftOut:
    return LeftOut(reason, ", ".join(filled_cells(row)))


def gather(column: str, outcomes: Iterable[str | LeftOut]) -> Reading:
    """The reading in which each row gave either a name or a reason to leave it out."""
    names = []
    skipped: dict[Reason, list[str]] = defaultdict(list)
    for outcome in outcomes:
        if isinstance(outcome, LeftOut):
            skipped[outcome.reason].append(outcome.text)
            continue
        try:
            names.append(clean_name(outcome))
        except RosterError:
            skipped[Reason.TOO_LONG if len(outcome) > MAX_NAME else Reason.NO_NAME].append(outcome)
    return Reading(column, tuple(names), tuple(_sentence(*kind) for kind in skipped.items()))


def _sentence(reason: Reason, texts: list[str]) -> str:
    rows = "1 row" if len(texts) == 1 else f"{len(texts):,} rows"
    more = f" and {len(texts) - EXAMPLES:,} more" if len(texts) > EXAMPLES else ""
    return f"Left out {rows} {reason.value}: {', '.join(map(quoted, texts[:EXAMPLES]))}{more}."


def quoted(text: str) -> str:
    return f"“{text[:EXAMPLE_LENGTH]}…”" if len(text) > EXAMPLE_LENGTH else f"“{text}”"
