"""The name in a cell: without its bullet, and with a marked surname cut to its initial."""

import re
from collections.abc import Iterable

from .names import name_key

BULLET = re.compile(
    r"^(?:[•◦▪■●○·‣➢☐☑✓✔\uf0a7\uf0b7] ?|[-–—*] |[(#]?\d{1,4} ?[-–.):]+ ?(?=[^\W\d]))"
)
COMMA = re.compile("[,\uff0c\u060c\u3001]")
GENERATION = re.compile(r", ?(?:[js]r|ii|iii|iv)\b\.?", re.IGNORECASE)
INITIAL = re.compile(r"\w\.")
CODE = re.compile(
    r"\d|^(?:[a-z]|[pt]?kg?|yes|no|true|false|(?:in)?active|students?)$", re.IGNORECASE
)
NOT_A_NAME = re.compile(
    r"""
    [-–—_=*.,;:/?\#|"()\d\ ]*           # nothing, a rule, a number or a date
    | [^@\ ]+@[^@\ .]+\.[^@\ ]+         # an email address
    | \#?n/a | null | \#[a-z]+[!?]      # a spreadsheet's ways of saying nothing
    | date | points(\ possible)? | (class\ )?average | (grand\ )?totals?\b.*
    | (page|count):?\ \d.* | \d+\ (students|pupils|children|rows|records)\b.*
    | ```\w*                            # the fence around a list copied from a chat
    | .*:(\ .*)?                        # a label, such as "Blue table:" or "Boys: 2"
    | (boys|girls|(fe)?males?|number\ o[fn]|class\ (size|teacher)|run\ on)\b.*
    | (\w+\ )?confidential\b.* | end\ of\ .*
    | (\w+\ )?(printed|generated|exported|prepared|created|updated|signed)\b.*
    """,
    re.IGNORECASE | re.VERBOSE,
)


def is_name(cell: str) -> bool:
    """Whether the cell may be a name, however odd."""
    return not NOT_A_NAME.fullmatch(BULLET.sub("", cell))


def looks_like_name(cell: str) -> bool:
    """A stricter test, to tell names from codes and grades where no heading does."""
    text = BULLET.sub("", cell)
    return is_name(text) and not CODE.search(text)


def mostly_names(cells: Iterable[str]) -> bool:
    verdicts = [looks_like_name(cell) for cell in cells if cell]
    return 2 * sum(verdicts) > len(verdicts)


def repeats(cells: list[str]) -> bool:
    """A class, a teacher or a grade repeats down its column; children's names do not."""
    return len(cells) > 2 and 2 * len(set(cells)) <= len(cells)


def comma_parts(cell: str) -> list[str]:
    """What stands between the commas, leaving out a "Jr." or the like."""
    return [part.strip() for part in COMMA.split(GENERATION.sub("", cell)) if part.strip()]


def child_name(name: str, surname: str, preferred: str, preferred_surname: str) -> str:
    """The name to keep from a row's cells, or "" when they hold none."""
    given = BULLET.sub("", name).strip(",; ")
    parts = comma_parts(given)
    if len(parts) == 2 and all(map(is_name, parts)):
        surname, given = reversed(parts) if INITIAL.fullmatch(parts[1]) else parts
    surname = without(surname, given).strip(",")  # Its column may hold the whole name.
    if is_name(preferred_surname):
        given, surname = without(given, surname), preferred_surname
    if is_name(preferred):
        given = preferred
    if not is_name(given):
        return ""
    initial = re.search(r"[^\W\d_]", surname) if is_name(surname) else None
    return f"{without(given, surname)} {initial[0].title()}." if initial else given


def without(full_name: str, part: str) -> str:
    """The full name less a part that opens or closes it, unless that would leave nothing."""
    words, length = full_name.split(), len(part.split())
    if 0 < length < len(words):
        for edge, rest in (words[-length:], words[:-length]), (words[:length], words[length:]):
            if name_key(" ".join(edge)) == name_key(part):
                return " ".join(rest)
    return full_name
