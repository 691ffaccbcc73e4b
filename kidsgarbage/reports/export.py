"""Rows for a spreadsheet: every try, or every status."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime, tzinfo

from ..activities.kinds import TOPICS
from ..learning.belief import Finding
from ..learning.strands import half_of
from ..learning.tries import RecordedTry, write_touches
from ..pieces.taps import write_taps
from . import wording
from .profile import Profile
from .standings import Standing, Status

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
        "strand",
        "upto",
        "language",
        "focus",
        "set_aside",
        "from_home",
    ),
)
_OF_A_STRAND = ("upto", "step", "then", "grew", "common_core")
STATUS_COLUMNS = (
    *WHO_COLUMNS,
    *("kind", "number_or_skill", "status", "right", "tries"),
    *_OF_A_STRAND,
    "try_next",
)

# What a spreadsheet would run as a formula, or turn into a number or a date.
_NOT_TAKEN_AS_TEXT = re.compile(r"[=+\-@\uff1d\uff0b\uff0d\uff20]|\d[\d\s.,/:%eE+-]*$")


@dataclass(frozen=True)
class Whose:
    name: str
    class_name: str
    child_id: int

    @property
    def cells(self) -> Cells:
        return [_as_text(self.name), _as_text(self.class_name), self.child_id]


def try_rows(who: Whose, tries: Iterable[RecordedTry], zone: tzinfo | None) -> Iterator[Cells]:
    cells = who.cells
    for one in tries:
        when = datetime.fromtimestamp(one.at, zone)
        scored = TOPICS[one.skill].scored
        yield [
            *cells,
            *(f"{when:%Y-%m-%d}", f"{when:%H:%M:%S}", one.session_id),
            *(one.outcome if scored else "unscored", int(one.is_evidence), round(one.chance, 3)),
            *(_cell(getattr(one, column)) for column in _COPIED),
            *(int(getattr(one, column)) for column in _FLAGS),
            wording.cards.card(one.drawing) if one.drawing else "",
            write_touches(one.touches),
            *((one.strand, half_of(one.amount)) if one.strand else ("", "")),
            *(one.language, one.focus or "", int(one.set_aside), int(one.from_home)),
        ]


def status_rows(who: Whose, profile: Profile, skills: Mapping[str, Standing]) -> Iterator[Cells]:
    try_next = wording.advice.words(profile.advice).activity
    for kind, standings in (("number", profile.numbers), ("skill", skills)):
        for about, standing in standings.items():
            figures = (standing.status, standing.right, len(standing.evidence))
            yield [*who.cells, kind, about, *figures, *("" for _ in _OF_A_STRAND), try_next]
    for strand, judged in profile.strands.items():
        for upto, now in judged.now.items():
            yield [
                *(*who.cells, "strand", strand, _status(now)),
                *(sum(one.flawless for one in now.tries), len(now.tries)),
                *(upto, "unseen" if judged.step is None else judged.step),
                *(_status(judged.then[upto]), int(upto in judged.grown)),
                *(wording.strands.NAMES[strand].common_core, try_next),
            ]


def _status(found: Finding) -> Status:
    return "consistent" if found.is_shown else "practising" if found.is_missed else "too-few"


def _cell(value: object) -> object:
    return write_taps(value) if isinstance(value, tuple) else value


def _as_text(typed: str) -> str:
    return f"'{typed}" if _NOT_TAKEN_AS_TEXT.match(typed) else typed
