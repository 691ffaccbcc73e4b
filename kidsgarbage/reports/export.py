"""Rows for a spreadsheet: every try, or every status."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime, tzinfo

from ..tutor.skills import SCORED
from ..tutor.taps import write_taps
from ..tutor.tries import RecordedTry, write_touches
from .cards import describe_card
from .profile import Profile

Cells = list[object]

WHO_COLUMNS = ("name", "class", "child_id")
_COPIED = (
    *("round", "skill", "number", "prompt", "level", "taps", "later_taps", "answers", "choices"),
    *("hints", "seat", "boards", "hand", "garbage", "labels", "face"),
)
_FLAGS = ("solved", "labelled", "named", "helped", "company")
TRY_COLUMNS = (
    *WHO_COLUMNS,
    *(
        "date",
        "time",
        "session",
        "outcome",
        "evidence",
        "chance",
        *_COPIED,
        *_FLAGS,
        "card",
        "touches",
    ),
)
STATUS_COLUMNS = (*WHO_COLUMNS, "kind", "number_or_skill", "status", "right", "tries")

# What a spreadsheet would run as a formula, or turn into a number or a date.
_NOT_TAKEN_AS_TEXT = re.compile(r"[=+\-@\uff1d\uff0b\uff0d\uff20]|\d[\d\s.,/:%eE+-]*$")


@dataclass(frozen=True)
class Who:
    name: str
    class_name: str
    child_id: int

    @property
    def cells(self) -> Cells:
        return [_as_text(self.name), _as_text(self.class_name), self.child_id]


def try_rows(who: Who, tries: Iterable[RecordedTry], zone: tzinfo | None) -> Iterator[Cells]:
    cells = who.cells
    for one in tries:
        when = datetime.fromtimestamp(one.at, zone)
        scored = one.skill in SCORED
        yield [
            *cells,
            *(f"{when:%Y-%m-%d}", f"{when:%H:%M:%S}", one.session_id),
            *(one.outcome if scored else "unscored", int(one.is_evidence), round(one.chance, 3)),
            *(_cell(getattr(one, column)) for column in _COPIED),
            *(int(getattr(one, column)) for column in _FLAGS),
            describe_card(one.drawing) if one.drawing else "",
            write_touches(one.touches),
        ]


def status_rows(who: Who, profile: Profile) -> Iterator[Cells]:
    for kind, standings in (("number", profile.numbers), ("skill", profile.skills)):
        for about, standing in standings.items():
            yield [*who.cells, kind, about, standing.status, standing.right, len(standing.evidence)]


def _cell(value: object) -> object:
    return write_taps(value) if isinstance(value, tuple) else value


def _as_text(typed: str) -> str:
    return f"'{typed}" if _NOT_TAKEN_AS_TEXT.match(typed) else typed
