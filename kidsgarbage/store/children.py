"""Children. This is the one table that holds their names."""

import sqlite3
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product

from ..game.rules import Rules
from ..table.seating import Setup
from ..table.state import Player
from ..tutor.faces import ANIMALS, COLOURS
from ..tutor.learner import Learner
from .codec import decode, encode
from .database import Connection

Picture = tuple[str, str]
"""A colour and an animal."""

PICTURES: tuple[Picture, ...] = tuple(product(COLOURS, ANIMALS))


@dataclass(frozen=True)
class Child:
    id: int
    class_id: int
    name: str
    animal: str
    colour: str
    learner: Learner
    usual_game: Setup | None

    @property
    def player(self) -> Player:
        return Player("child", self.animal, self.colour, self.id)

    @property
    def default_game(self) -> Setup:
        return Setup(rules=Rules(ending="together")) if self.learner.calm else Setup()

    @property
    def picture(self) -> Picture:
        return self.colour, self.animal


def add(db: Connection, class_id: int, names: Sequence[str], learner: Learner) -> list[int]:
    taken, ids = _pictures(db, class_id), []
    for name in names:
        colour, animal = picture = min(PICTURES, key=lambda picture: taken.get(picture, 0))
        taken[picture] += 1
        added = db.execute(
            "INSERT INTO children (class_id, name, animal, colour, learner) VALUES (?, ?, ?, ?, ?)",
            (class_id, name, animal, colour, encode(learner)),
        )
        ids.append(added.lastrowid or 0)
    return ids


def get(db: Connection, child_id: int | None) -> Child | None:
    row = db.execute("SELECT * FROM children WHERE id = ?", (child_id,)).fetchone()
    return from_row(row) if row else None


def every(db: Connection) -> list[Child]:
    return _by_name(db.execute("SELECT * FROM children"))


def in_class(db: Connection, class_id: int) -> list[Child]:
    return _by_name(db.execute("SELECT * FROM children WHERE class_id = ?", (class_id,)))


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
    db.execute(
        """UPDATE children SET class_id = :class_id, name = :name, animal = :animal,
           colour = :colour, learner = :learner, usual_game = :usual_game WHERE id = :id""",
        vars(child) | {"learner": encode(child.learner), "usual_game": usual},
    )


def save_learner(db: Connection, child_id: int, learner: Learner) -> None:
    db.execute("UPDATE children SET learner = ? WHERE id = ?", (encode(learner), child_id))


def delete(db: Connection, child_id: int) -> None:
    db.execute("DELETE FROM children WHERE id = ?", (child_id,))


def from_row(row: sqlite3.Row) -> Child:
    return Child(
        row["id"],
        row["class_id"],
        row["name"],
        row["animal"],
        row["colour"],
        decode(row["learner"], Learner),
        row["usual_game"] and decode(row["usual_game"], Setup),
    )


def _by_name(rows: sqlite3.Cursor) -> list[Child]:
    return sorted(map(from_row, rows), key=lambda child: (child.name.casefold(), child.id))


def _pictures(db: Connection, class_id: int) -> Counter[Picture]:
    rows = db.execute("SELECT colour, animal FROM children WHERE class_id = ?", (class_id,))
    return Counter((colour, animal) for colour, animal in rows)
