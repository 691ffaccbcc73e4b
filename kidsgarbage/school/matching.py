"""Which rows of a class list are children who are already here."""

import hmac
from collections import Counter
from collections.abc import Callable, Collection
from hashlib import sha256
from typing import Literal, NamedTuple

from ..roster.names import name_key, words_of
from ..roster.sheet import Entry
from ..store.children import Child, Identity

SHORTEST_NICKNAME = 3

Certainty = Literal["sure", "likely", "toss-up"]


class Listed(NamedTuple):
    """A row, in the terms in which children are stored."""

    identity: Identity
    shorter_names: set[str]
    """Salted too. The "Mary Jane" of an earlier list may be Mary Jane Smith."""
    fingerprint: str
    words: list[str]


def as_listed(entry: Entry, salt: str) -> Listed:
    def salted(words: list[str]) -> str:
        letters = "".join(words)
        return letters and hmac.digest(salt.encode(), letters.encode(), "sha256").hex()

    in_full = words_of(entry.full_name)
    identity = Identity(salted(words_of(entry.number)), salted(in_full))
    shorter = [in_full[:end] for end in range(2, len(in_full))]
    shorter += [[in_full[0], word] for word in in_full[2:]]
    words = words_of(f"{entry.given} {entry.surname}")
    return Listed(identity, set(map(salted, shorter)), fingerprint(entry.name), words)


def fingerprint(name: str) -> str:
    """Tells a name when it comes again, so that a name that was changed needn't be kept."""
    return sha256(name_key(name).encode()).hexdigest()[:12]


def matches(
    rows: dict[int, Listed], known: list[Child], by_number: bool
) -> dict[int, tuple[Child, Certainty]]:
    """By row. Each child accounts for one, and the surest ways of telling are tried first."""
    names = {child.id: fingerprint(child.name) for child in known}
    words = {child.id: words_of(child.name) for child in known}
    ways: tuple[tuple[Certainty, Callable[[Listed, Child], object]], ...] = (
        ("sure", lambda row, child: by_number and _has_number(row, child)),
        ("sure", _has_full_name),
        ("sure", lambda row, child: row.fingerprint == names[child.id]),
        ("likely", lambda row, child: row.fingerprint in child.earlier_names),
        ("likely", lambda row, child: _is_alike(row.words, words[child.id])),
    )
    found, free = {}, {child.id: child for child in known}
    for certainty, fits in ways:
        fitting = {
            at: [c for c in free.values() if fits(row, c) and not _is_another(row, c, by_number)]
            for at, row in rows.items()
            if at not in found
        }
        wanted = Counter(child.id for some in fitting.values() for child in some)
        for at, some in fitting.items():
            if child := next((child for child in some if child.id in free), None):
                # Between children who are listed alike in every way, there is nothing to ask.
                can_differ = any(rows[at].identity) or certainty == "likely"
                has_rivals = can_differ and (len(some) > 1 or wanted[child.id] > 1)
                is_open = has_rivals or _is_odd(rows[at], child, by_number)
                found[at] = free.pop(child.id), "toss-up" if is_open else certainty
    return found


def numbers_hold(rows: Collection[Listed], known: list[Child]) -> bool:
    """A register's numbers move down when a child joins, and another system has its own."""
    owners = {child.identity.number: child for child in known if child.identity.number}
    names = {child.id: {fingerprint(child.name), *child.earlier_names} for child in known}

    def is_called(row: Listed, child: Child | None) -> bool:
        if child and row.identity.full_name and child.identity.full_name:
            return _has_full_name(row, child)
        return child is not None and row.fingerprint in names[child.id]

    numbered = {row.identity.number: row for row in rows if row.identity.number}
    strays = {n: row for n, row in numbered.items() if not is_called(row, owners.get(n))}
    moves = [(old, n) for n, row in strays.items() for old in owners if is_called(row, owners[old])]
    if numbered.keys() & owners.keys():
        return not any(old in strays or new in owners for old, new in moves)
    return len({new for _, new in moves}) < 2


def _has_number(row: Listed, child: Child) -> bool:
    return child.identity.number == row.identity.number != ""


def _has_full_name(row: Listed, child: Child) -> bool:
    return child.identity.full_name == row.identity.full_name != ""


def _is_odd(row: Listed, child: Child, by_number: bool) -> bool:
    """Whether something that is known of the child speaks against the match."""
    if by_number and _has_number(row, child):
        is_known = _has_full_name(row, child) or row.fingerprint in child.earlier_names
        return not is_known and row.words[:1] != words_of(child.name)[:1]
    return not _has_full_name(row, child) and any(map(_differ, row.identity, child.identity))


def _is_another(row: Listed, child: Child, by_number: bool) -> bool:
    if by_number and row.identity.number and child.identity.number:
        return row.identity.number != child.identity.number
    # One name can be written longer or shorter: with a middle name, say, or without a surname.
    return _differ(row.identity.full_name, child.identity.full_name) and not (
        child.identity.full_name in row.shorter_names
        or set(row.words[-1:]) & set(words_of(child.name)[1:])
    )


def _differ(one: str, other: str) -> bool:
    return bool(one and other and one != other)


def _is_alike(listed: list[str], here: list[str]) -> bool:
    """As Ava, Ava M. and Ava Moreno are, or Ben K. and Benjamin K., but not Ben K. and Ben L."""
    if not (listed and here) or listed[0][0] != here[0][0]:
        return False
    if listed[: len(here)] == here[: len(listed)]:
        return True
    if min(len(listed), len(here)) < 2:
        return False
    short, long = sorted((listed[0], here[0]))
    is_nickname = len(short) >= SHORTEST_NICKNAME and long.startswith(short)
    return (short == long or is_nickname) and any(
        start == surname or (start.isalpha() and len(start) < 3 and surname.startswith(start))
        for start, surname in (sorted((word, here[-1])) for word in listed[1:])
    )
