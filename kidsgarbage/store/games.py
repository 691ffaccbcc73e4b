"""Games in progress, and the children's seats at them."""

import secrets
import sqlite3
from dataclasses import dataclass, replace

from ..table.seating import told_apart
from ..table.state import Table
from . import children, classes
from .classes import SchoolClass
from .codec import encode, salvage
from .database import Connection


@dataclass(frozen=True)
class Game:
    id: int
    table: Table
    school_class: SchoolClass
    sat_at: float | None
    """When the sitting began. None once the players have left, or a teacher has ended play."""
    tapped_at: float
    session_ids: dict[int, int]
    """The open sessions, by seat."""
    outdated_for: frozenset[int]
    """The children who have been given a new usual game since this one began."""


def add(db: Connection, table: Table, device_id: int | None, now: float) -> Game:
    """Only a game with no child belongs to a device."""
    game_id = secrets.randbits(48)
    db.execute(
        "INSERT INTO games (id, state, device_id, started_at, tapped_at) VALUES (?, ?, ?, ?, ?)",
        (game_id, _state(table), None if table.children else device_id, now, now),
    )
    for child_id in table.children.values():
        db.execute("INSERT INTO seats (child_id, game_id) VALUES (?, ?)", (child_id, game_id))
    _save_learners(db, table)
    return reload(db, game_id)


def get(db: Connection, game_id: int) -> Game | None:
    return next(iter(_load(db, "id = ?", game_id)), None)


def reload(db: Connection, game_id: int) -> Game:
    (game,) = _load(db, "id = ?", game_id)
    return game


def sat_at_since(db: Connection, since: float) -> list[Game]:
    """Those that nobody has left, and that have been tapped since then."""
    return _load(db, "sat_at IS NOT NULL AND tapped_at > ?", since)


def of_device(db: Connection, device_id: int) -> list[Game]:
    """Newest first."""
    return _load(db, "device_id = ? ORDER BY started_at DESC", device_id)


def of_child(db: Connection, child_id: int) -> list[Game]:
    return _load(db, "id IN (SELECT game_id FROM seats WHERE child_id = ?)", child_id)


def of_class(db: Connection, class_id: int) -> list[Game]:
    """Those played on a class's tablets, and those of its children anywhere else."""
    where = """class_id = ?
        OR id IN (SELECT game_id FROM seats JOIN children ON id = child_id WHERE class_id = ?)"""
    return _load(db, where, class_id, class_id)


def save(db: Connection, game: Game, with_learners: bool = True) -> None:
    db.execute(
        "UPDATE games SET state = ?, class_id = ?, sat_at = ?, tapped_at = ? WHERE id = ?",
        (_state(game.table), game.school_class.id, game.sat_at, game.tapped_at, game.id),
    )
    if with_learners:
        _save_learners(db, game.table)


def call_off(db: Connection, game_id: int) -> None:
    db.execute("UPDATE games SET sat_at = NULL WHERE id = ?", (game_id,))


def call_off_all(db: Connection) -> None:
    db.execute("UPDATE games SET sat_at = NULL")


def mark_outdated(db: Connection, child_id: int) -> None:
    db.execute("UPDATE seats SET outdated = 1 WHERE child_id = ?", (child_id,))


def give_seat(db: Connection, game_id: int, child_id: int, to: int) -> None:
    query = "UPDATE seats SET child_id = ?, outdated = 0 WHERE game_id = ? AND child_id = ?"
    db.execute(query, (to, game_id, child_id))


def remove_seat(db: Connection, game_id: int, child_id: int) -> None:
    db.execute("DELETE FROM seats WHERE game_id = ? AND child_id = ?", (game_id, child_id))


def delete(db: Connection, game_id: int) -> None:
    db.execute("DELETE FROM games WHERE id = ?", (game_id,))


def _load(db: Connection, where: str, *values: object) -> list[Game]:
    # As bytes, since a damaged state needn't even be text.
    columns = "id, CAST(state AS BLOB) AS state, class_id, sat_at, tapped_at"
    rows = db.execute(f"SELECT {columns} FROM games WHERE {where}", values).fetchall()
    return list(filter(None, (_game(db, row) for row in rows)))


def _game(db: Connection, row: sqlite3.Row) -> Game | None:
    """A damaged one stays in its row, and its players are dealt another."""
    if (stored := salvage(row["state"], Table)) is None:
        return None
    players, learners, session_ids = list(stored.players), dict(stored.learners), {}
    seats = db.execute(
        """SELECT children.*, outdated, sessions.id AS session_id
           FROM seats JOIN children ON children.id = seats.child_id
           LEFT JOIN sessions ON sessions.child_id = children.id AND is_open
           WHERE seats.game_id = ?""",
        (row["id"],),
    ).fetchall()
    if {seated["id"] for seated in seats} != set(stored.children.values()):
        return None
    for seated in seats:
        child, seat = children.from_row(seated), stored.seat_of(seated["id"])
        players[seat], learners[seat] = child.player, child.learner
        if seated["session_id"] and row["sat_at"] is not None:
            session_ids[seat] = seated["session_id"]
    school_class = classes.get(db, row["class_id"])
    assert school_class is not None
    for seat in learners.keys() - stored.children.keys():
        players[seat] = replace(players[seat], language=school_class.language)
    outdated = frozenset(seated["id"] for seated in seats if seated["outdated"])
    offers_choice = bool(school_class.offers_choice) and not outdated
    table = replace(
        stored, players=told_apart(players), learners=learners, offers_choice=offers_choice
    )
    return Game(
        row["id"], table, school_class, row["sat_at"], row["tapped_at"], session_ids, outdated
    )


def _state(table: Table) -> str:
    """A child's learner lives with the child, so that it outlasts the game."""
    guests = {seat: one for seat, one in table.learners.items() if seat not in table.children}
    return encode(replace(table, learners=guests))


def _save_learners(db: Connection, table: Table) -> None:
    for seat, child_id in table.children.items():
        children.save_learner(db, child_id, table.learners[seat])
