"""What a heading or a cell says, by the words in `vocabulary.toml`."""

import fnmatch
import re
import tomllib
from importlib.resources import files

from ..languages import LANGUAGES
from .limits import CELL_LENGTH
from .names import plain, words_of

_DATA = tomllib.loads(files(__package__).joinpath("vocabulary.toml").read_text("utf-8"))
WORDS = {group: set(words_of(words)) for group, words in _DATA["words"].items()}
DATE_FORMATS = _DATA["dates"]
MONTHS = {word: n for n, words in enumerate(_DATA["months"], 1) for word in words_of(words)}
_CELLS = {
    meaning: re.compile("|".join(fnmatch.translate(plain(pattern)) for pattern in patterns))
    for meaning, patterns in _DATA["cells"].items()
}
# Shorter words would be found inside children's names.
_LONG_WORD = "|".join(sorted({w for words in WORDS.values() for w in words if len(w) > 3})[::-1])
_RUN_TOGETHER = re.compile(f"(?:{_LONG_WORD}|id)(?=(?:{_LONG_WORD}|id)*$)")
_REMARK = re.compile(r"[(\[][^(\[]*[)\]]$")


def says(cell: str, *meanings: str) -> bool:
    text = re.sub(r"(?<=..)[.,; ]+$", "", plain(cell[:CELL_LENGTH]))
    return any(_CELLS[meaning].match(text) for meaning in meanings)


def language_in(cell: str) -> str:
    """Its code, if it is one of the app's."""
    return next((code for code in LANGUAGES if says(cell, code)), "")


def kind_of(heading: str) -> str:
    """One of the kinds under `[headings]`, or "other", or "" when nothing in it is known."""
    words = set(_heading_words(heading))
    for kind, rules in _DATA["headings"].items():
        for rule in rules:
            known = set().union(*(words & WORDS[one] for one in rule["needs"] + rule["allows"]))
            if words == known and all(words & WORDS[group] for group in rule["needs"]):
                return str(kind)
    if words & (WORDS["adult"] | WORDS["detail"] | WORDS["class"]):
        return "other"
    remark = _REMARK.search(heading[:CELL_LENGTH])
    return kind_of(heading[: remark.start()]) if remark else ""


def heads_names(cell: str) -> bool:
    is_of_names = kind_of(cell) in ("whole_name", "name", "given", "surname", "preferred")
    return is_of_names and plain(cell) not in WORDS["also_first_names"]


def surnames_under(heading: str) -> int | None:
    """2 under "Apellidos y nombres", and -1 under "First and last name"."""
    if kind_of(heading) != "whole_name":
        return None
    parts = [word for word in _heading_words(heading) if word in WORDS["first"] | WORDS["last"]]
    count = 2 if WORDS["two_surnames"].intersection(parts) else 1
    return count if parts[0] in WORDS["last"] else -count


def _heading_words(heading: str) -> list[str]:
    """The same for "First name", "first_name" and "FIRSTNAME"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading[:CELL_LENGTH])
    found: list[str] = []
    for word in words_of(re.sub(r"(?i)[/(](?=as?\b)| (?=\d\b)", "", spaced)):  # "Alumno/a"
        parts = _RUN_TOGETHER.findall(word)
        found += parts if "".join(parts) == word else [word]
    return [word for word in found if word not in WORDS["linking"]]
