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
    full_name: str
    """Or else the name as typed: "Ava Moreno" in one cell may be a full name, or may not."""
    fingerprint: str
    words: list[str]


def as_listed(entry: Entry, salt: str) -> Listed:
    def salted(text: str) -> str:
        letters = "".join(words_of(text))
        return letters and hmac.digest(salt.encode(), letters.encode(), "sha256").hex()

    identity = Identity(salted(entry.number), salted(entry.full_name))
    words = words_of(f"{entry.given} {entry.surname}")
    return Listed(identity, salted(entry.full_name or entry.name), fingerprint(entry.name), words)


def fingerprint(name: str) -> str:
    """Tells a name when it comes again, so that a name that was changed needn't be kept."""
    return sha256(name_key(name).encode()).hexdigest()[:12]


def matches(rows: dict[int, Listed], known: list[Child]) -> dict[int, tuple[Child, Certainty]]:
    """By row. Each child accounts for one, and the surest ways of telling are tried first."""
    names = {child.id: fingerprint(child.name) for child in known}
    words = {child.id: words_of(child.name) for child in known}
    if _numbers_mislead(rows.values(), known):
        rows = {n: x._replace(identity=x.identity._replace(number="")) for n, x in rows.items()}
    ways: tuple[tuple[Certainty, Callable[[Listed, Child], object]], ...] = (
        ("sure", _has_number),
        ("sure", lambda row, child: child.identity.full_name == row.full_name != ""),
        ("sure", lambda row, child: row.fingerprint == names[child.id]),
        ("likely", lambda row, child: row.fingerprint in child.earlier_names),
        ("likely", lambda row, child: _is_alike(row.words, words[child.id], child)),
    )
    found, free = {}, {child.id: child for child in known}
    for certainty, fits in ways:
        fitting = {
            at: [c for c in free.values() if fits(row, c) and not _is_another(row, c)]
            for at, row in rows.items()
            if at not in found
        }
        wanted = Counter(child.id for some in fitting.values() for child in some)
        for at, some in fitting.items():
            if child := next((child for child in some if child.id in free), None):
                # Between children who are listed alike in every way, there is nothing to ask.
                can_differ = any(rows[at].identity) or certainty == "likely"
                has_rivals = can_differ and (len(some) > 1 or wanted[child.id] > 1)
                is_odd = fits is _has_number and _is_called_otherwise(rows[at], child)
                found[at] = free.pop(child.id), "toss-up" if has_rivals or is_odd else certainty
    return found


def _has_number(row: Listed, child: Child) -> bool:
    return child.identity.number == row.identity.number != ""


def _is_called_otherwise(row: Listed, child: Child) -> bool:
    is_known = row.full_name == child.identity.full_name or row.fingerprint in child.earlier_names
    return not is_known and row.words[:1] != words_of(child.name)[:1]


def _numbers_mislead(rows: Collection[Listed], known: list[Child]) -> bool:
    """A register's numbers move down when a child joins, and another system has its own."""
    owners = {one.identity.number: one.identity.full_name for one in known if one.identity.number}
    full_names = set(owners.values()) - {""}
    familiar = [row for row in rows if row.full_name in full_names]
    if any(row.identity.number in owners for row in rows):
        return any(_differ(x.full_name, owners.get(x.identity.number, "")) for x in familiar)
    return len(familiar) > 1


def _is_another(row: Listed, child: Child) -> bool:
    if row.identity.number and child.identity.number:
        return row.identity.number != child.identity.number
    return _differ(row.identity.full_name, child.identity.full_name)


def _differ(one: str, other: str) -> bool:
    return bool(one and other and one != other)


def _is_alike(listed: list[str], here: list[str], child: Child) -> bool:
    """As Ava, Ava M. and Ava Moreno are, or Ben K. and Benjamin K., but not Ben K. and Ben L."""
    if not (listed and here) or listed[0][0] != here[0][0]:
        return False
    if listed[: len(here)] == here[: len(listed)]:
        return True
    if min(len(listed), len(here)) < 2 or (child.identity.full_name and len(listed[-1]) > 1):
        return False
    short, long = sorted((listed[0], here[0]))
    is_nickname = len(short) >= SHORTEST_NICKNAME and long.startswith(short)
    return (short == long or is_nickname) and any(
        start == surname or (start.isalpha() and len(start) < 3 and surname.startswith(start))
        for start, surname in (sorted((word, here[-1])) for word in listed[1:])
    )
