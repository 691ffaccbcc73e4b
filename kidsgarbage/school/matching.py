"""Which names on a class list are children who are already here."""

from collections.abc import Callable, Mapping, Sequence
from hashlib import sha256
from typing import NamedTuple

from ..roster import name_key, words_of
from ..store.children import Child

SHORTEST_NICKNAME = 3


class Likeness(NamedTuple):
    child: Child
    is_exact: bool


class _Name(NamedTuple):
    fingerprint: str
    words: list[str]
    earlier: frozenset[str] = frozenset()


def fingerprint(name: str) -> str:
    """Tells a name when it comes again, so that a name that was changed needn't be kept."""
    return sha256(name_key(name).encode()).hexdigest()[:12]


def matches(names: Mapping[int, str], known: Sequence[Child]) -> dict[int, Likeness]:
    """By row. Each child accounts for one name, and the closest are paired first."""
    listed = {row: _Name(fingerprint(name), words_of(name)) for row, name in names.items()}
    free = {
        at: _Name(fingerprint(child.name), words_of(child.name), child.earlier_names)
        for at, child in enumerate(known)
    }
    tests: tuple[Callable[[_Name, _Name], bool], ...] = (_is_same, _was_same, _is_alike)
    found = {}
    for fits in tests:
        for row in [row for row in listed if row not in found]:
            at = next((at for at, theirs in free.items() if fits(listed[row], theirs)), None)
            if at is not None:
                found[row] = Likeness(known[at], fits is _is_same)
                del free[at]
    return found


def _is_same(listed: _Name, theirs: _Name) -> bool:
    return listed.fingerprint == theirs.fingerprint


def _was_same(listed: _Name, theirs: _Name) -> bool:
    return listed.fingerprint in theirs.earlier


def _is_alike(listed: _Name, theirs: _Name) -> bool:
    """As Ava, Ava M. and Ava Moreno are, or Ben K. and Benjamin K., but not Ben K. and Ben L."""
    one, other = listed.words, theirs.words
    if not (one and other and one[0][0] == other[0][0]):
        return False
    if one[: len(other)] == other[: len(one)]:
        return True
    (short, long), (initial, surname) = sorted((one[0], other[0])), sorted((one[-1], other[-1]))
    return (
        min(len(one), len(other)) > 1
        and (short == long or (len(short) >= SHORTEST_NICKNAME and long.startswith(short)))
        and (initial == surname or (initial.isalpha() and initial == surname[0]))
    )
