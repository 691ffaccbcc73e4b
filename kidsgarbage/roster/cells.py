"""What a cell holds, and which part of a name is the surname."""

import re

from ..languages import LANGUAGES
from .limits import SAMPLE_ROWS
from .names import plain
from .vocabulary import WORDS, says

COMMA = re.compile("[,\uff0c\u060c\u3001]")
GENERATION = re.compile(r", ?(?:[js]r|ii|iii|iv)\b\.?", re.IGNORECASE)
# A rule, a number, a date, an email address, or a spreadsheet's way of saying nothing.
NO_WORDS = re.compile(r'[-–—_=*.,;:/?#|"()\d ]*|[^@ ]+@[^@ ]+|#?[Nn]/[Aa]|NULL|#[A-Z/\d]+[!?]')


def has_words(cell: str) -> bool:
    return not NO_WORDS.fullmatch(cell)


def may_be_a_name(cell: str) -> bool:
    return has_words(cell) and not says(cell, "note")


def mostly_names(cells: list[str]) -> bool:
    """Tells a column of names from one of codes, roles or languages, where no heading does."""
    names = list(filter(may_be_a_name, cells[:SAMPLE_ROWS]))
    others = sum(says(name, "code", "pupil", "enrolled", "yes") for name in names)
    return 2 * others < len(names) and not mostly_languages(cells)


def mostly_languages(cells: list[str]) -> bool:
    """One alone may be a name, as English and Eng are."""
    sample = cells[:SAMPLE_ROWS]
    return 2 * sum(says(cell, *LANGUAGES, "other_language") for cell in sample) > max(
        len(sample), 2
    )


def repeats(cells: list[str], times: int = 3) -> bool:
    """A class, a teacher or a grade repeats down its column; children's names seldom do."""
    return len(cells) > 2 and times * len(set(cells)) <= len(cells)


def comma_parts(cell: str) -> list[str]:
    """What stands between the commas, leaving out a "Jr." or the like."""
    return [part.strip() for part in COMMA.split(GENERATION.sub("", cell)) if part.strip()]


def split_name(cell: str, surnames: int | None) -> tuple[str, str]:
    """The given name and the surname. So many `surnames` come first, or last if negative."""
    name = cell.strip(",; ")
    parts = [*filter(has_words, comma_parts(name))]
    if len(parts) > 1:
        first, rest = parts[0], " ".join(parts[1:])
        return (first, rest) if re.fullmatch(r"\w\.", rest) else (rest, first)
    words: list[str] = []
    for word in name.split():
        is_joined = words and plain(words[-1].split()[-1]) in WORDS["particles"]
        words.append(f"{words.pop()} {word}" if is_joined else word)
    cut = max(1 - len(words), min(surnames or 0, len(words) - 1)) if words else 0
    before, after = " ".join(words[:cut]), " ".join(words[cut:])
    return (before, after) if cut < 0 else (after, before)


def without(full_name: str, part: str) -> str:
    """The full name less a part that opens or closes it, unless that would leave nothing."""
    part = re.escape(part)
    return re.sub(f"^{part},? | {part}$", "", full_name, count=1, flags=re.IGNORECASE)
