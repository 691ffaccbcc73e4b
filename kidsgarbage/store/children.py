"""Children. This is the one table that holds their names."""

import secrets
import sqlite3
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from ..activities.activity import Player
from ..activities.garbage.seating import Setup
from ..game.rules import Rules
from ..languages import ENGLISH
from ..learning.learner import Learner
from ..pieces.animals import ANIMALS, COLOURS
from .alphabet import alphabetical
from .codec import encode, salvage
from .database import Connection

Picture = tuple[str, str]
"""A colour and an animal."""

PICTURES: tuple[Picture, ...] = tuple(product(COLOURS, ANIMALS))


class Identity(NamedTuple):
    """Salted hashes of what class lists have said of a child. Each is empty until one has."""

    number: str = ""
    full_name: str = ""


@dataclass(frozen=True)
class Child:
    id: int
    class_id: int
    name: str
    animal: str
    colour: str
    learner: Learner
    usual_game: Setup | None
    uid: str
    """Random, and the same in every copy."""
    earlier_names: frozenset[str]
    """As fingerprints."""
    earlier_class_id: int | None
    language: str
    checks_when_asked: frozenset[int] | None
    """Those that they had finished when a grown-up asked for a check. None if nobody has."""
    unread_learner: str | None
    """A learner that can't be read. They play on with a new one, and this is kept beside it."""
    identity: Identity
    daily_rounds: int | None
    daily_minutes: int | None
    """Their own limit for the day, which takes the place of their class's."""
    family_language: str
    """Empty for the child's own."""

    @property
    def letter_language(self) -> str:
        return self.family_language or self.language

    @property
    def player(self) -> Player:
        return Player("child", self.animal, self.colour, self.id, self.language)

    @property
    def default_game(self) -> Setup:
        return Setup(rules=Rules(ending="together")) if self.learner.calm else Setup()

    @property
    def picture(self) -> Picture:
        return self.colour, self.animal


def add(
    db: Connection,
    class_id: int,
    names: Sequence[str],
    learner: Learner,
    uids: Sequence[str] = (),
    language: str = ENGLISH,
) -> list[int]:
    """A child whose uid is already here isn't added again. Gives the ids of the others."""
    taken, ids = _pictures(db, class_id), []
    for name, uid in zip(names, uids or [secrets.token_hex() for _ in names], strict=True):
        if with_uids(db, [uid]):
            continue
        colour, animal = picture = _freest(taken)
        taken[picture] += 1
        added = db.execute(
            """INSERT INTO children (class_id, name, animal, colour, learner, uid, language)
               VALUES (?, ?, ?, ?, ?, ?, ?)""",
            (class_id, name, animal, colour, encode(learner), uid, language),
        )
        ids.append(added.lastrowid or 0)
    return ids


def get(db: Connection, child_id: int | None) -> Child | None:
    row = db.execute("SELECT * FROM children WHERE id = ?", (child_id,)).fetchone()
    return from_row(row) if row else None


def with_uids(db: Connection, uids: Iterable[str]) -> list[Child]:
    query = "SELECT * FROM children WHERE uid IN (SELECT value FROM json_each(?))"
    return _by_name(db.execute(query, (encode(list(uids)),)))


def every(db: Connection) -> list[Child]:
    return _by_name(db.execute("SELECT * FROM children"))


def in_class(db: Connection, class_id: int) -> list[Child]:
    return _by_name(db.execute("SELECT * FROM children WHERE class_id = ?", (class_id,)))


def names_in_class(db: Connection, class_id: int) -> list[str]:
    rows = db.execute("SELECT name FROM children WHERE class_id = ?", (class_id,))
    return [name for (name,) in rows]


def put_away(db: Connection) -> dict[int, str]:
    """The uid, by id, of each whose class is on no picker."""
    query = """SELECT children.id, children.uid FROM classes JOIN children ON class_id = classes.id
               WHERE put_away_at IS NOT NULL"""
    return dict(db.execute(query))


def count(db: Connection) -> int:
    return int(db.execute("SELECT count(*) FROM children").fetchone()[0])


def update(db: Connection, child: Child) -> None:
    """A child whose picture a classmate already has gets that animal on another colour."""
    before = get(db, child.id)
    if before and (before.class_id, before.picture) != (child.class_id, child.picture):
        taken = _pictures(db, child.class_id)
        colour = min((child.colour, *COLOURS), key=lambda colour: taken[colour, child.animal])
        child = replace(child, colour=colour)
    usual = child.usual_game and encode(child.usual_game)
    earlier = " ".join(sorted(child.earlier_names))
    had = child.checks_when_asked
    asked = None if had is None else ",".join(map(str, sorted(had)))
    db.execute(
        """UPDATE children SET class_id = :class_id, name = :name, animal = :animal,
           colour = :colour, usual_game = :usual_game, checks_when_asked = :asked,
           earlier_names = :earlier, language = :language, family_language = :family_language,
           daily_rounds = :daily_rounds, daily_minutes = :daily_minutes,
           earlier_class_id = iif(class_id = :class_id, earlier_class_id, class_id)
           WHERE id = :id""",
        vars(child) | {"usual_game": usual, "earlier": earlier, "asked": asked},
    )
    save_learner(db, child, child.learner)


def identity_salt(db: Connection) -> str:
    return str(db.execute("SELECT salt FROM identity_salt").fetchone()[0])


def identify(db: Connection, child_id: int, identity: Identity) -> None:
    """What this list doesn't say is kept from an earlier one."""
    db.execute(
        """UPDATE children SET number_hash = coalesce(nullif(?, ''), number_hash),
           full_name_hash = coalesce(nullif(?, ''), full_name_hash) WHERE id = ?""",
        (*identity, child_id),
    )


def disown(db: Connection, identity: Identity, class_id: int) -> None:
    """For when a teacher says that it is another child's than the one who has it."""
    db.execute(
        """UPDATE children SET number_hash = '', full_name_hash = ''
           WHERE number_hash = ? AND full_name_hash = ? AND class_id = ?""",
        (*identity, class_id),
    )


def move(db: Connection, moving: Sequence[Child], class_id: int) -> list[Child]:
    """Each keeps their animal if it is free there. Gives those who got a new one."""
    displaced = []
    for child in moving:
        if _animals(_pictures(db, class_id))[child.animal]:
            displaced.append(child)
        else:
            update(db, replace(child, class_id=class_id))
    for child in displaced:
        colour, animal = _freest(_pictures(db, class_id))
        update(db, replace(child, class_id=class_id, colour=colour, animal=animal))
    return displaced


def save_learner(db: Connection, child: Child, learner: Learner) -> Child:
    query = "UPDATE children SET learner = ?, unread_learner = ? WHERE id = ?"
    db.execute(query, (encode(learner), child.unread_learner, child.id))
    return replace(child, learner=learner)


def delete(db: Connection, child_id: int) -> None:
    db.execute("DELETE FROM children WHERE id = ?", (child_id,))


def from_row(row: sqlite3.Row) -> Child:
    learner, asked = _read_learner(row["learner"]), row["checks_when_asked"]
    return Child(
        row["id"],
        row["class_id"],
        row["name"],
        row["animal"],
        row["colour"],
        learner or Learner(),
        row["usual_game"] and salvage(row["usual_game"], Setup),
        row["uid"],
        frozenset(row["earlier_names"].split()),
        row["earlier_class_id"],
        row["language"],
        None if asked is None else frozenset(map(int, filter(None, asked.split(",")))),
        row["unread_learner"] if learner else row["learner"],
        Identity(row["number_hash"], row["full_name_hash"]),
        row["daily_rounds"],
        row["daily_minutes"],
        row["family_language"],
    )


@lru_cache(maxsize=1024)
def _read_learner(text: str) -> Learner | None:
    """Every open picker reads its whole class every few seconds, and decoding is most of that."""
    return salvage(text, Learner)


def _by_name(rows: sqlite3.Cursor) -> list[Child]:
    return sorted(map(from_row, rows), key=lambda child: (alphabetical(child.name), child.id))


def _pictures(db: Connection, class_id: int) -> Counter[Picture]:
    rows = db.execute("SELECT colour, animal FROM children WHERE class_id = ?", (class_id,))
    return Counter((colour, animal) for colour, animal in rows)


def _animals(taken: Counter[Picture]) -> Counter[str]:
    return Counter(animal for _, animal in taken.elements())


def _freest(taken: Counter[Picture]) -> Picture:
    animals = _animals(taken)
    return min(PICTURES, key=lambda picture: (animals[picture[1]], taken[picture]))
