"""Games in progress, and the sittings at them."""

import secrets
import sqlite3
from dataclasses import dataclass, replace

from ..table.seating import hand_to_a_bot, sit_down, start_afresh
from ..table.state import Passing, Table
from ..table.taps import Taken
from . import children, classes, sessions, tries
from .classes import SchoolClass
from .codec import decode, encode
from .database import Connection

PASSING_FORMAT = 1
"""Raise it when `Passing` or a line's key changes. Older games then go on without theirs."""
_NOTHING = Passing()


@dataclass(frozen=True)
class Game:
    id: int
    table: Table
    school_class: SchoolClass
    sat_at: float | None
    tapped_at: float
    session_ids: dict[int, int]
    """The open sessions, by seat."""

    def has_lapsed(self, now: float) -> bool:
        return now - self.tapped_at >= sessions.LAPSE

    def is_called_off(self) -> bool:
        """The players have left, or their teacher has ended play."""
        return self.sat_at is None

    def is_last_round(self, now: float) -> bool:
        rounds, minutes = self.school_class.limit_rounds, self.school_class.limit_minutes
        return bool(
            (rounds and self.table.passing.pace.rounds >= rounds)
            or (minutes and now - (self.sat_at or now) >= minutes * 60)
        )


def start(db: Connection, table: Table, device_id: int | None, now: float) -> Game:
    """Its children leave the games they were in. With no child, it belongs to the device."""
    for child_id in table.children.values():
        unseat(db, child_id)
    if table.children:
        device_id = None
    for earlier in of_device(db, device_id):
        if not earlier.table.match.is_counting_down:
            _delete(db, earlier.id)
    game_id = secrets.randbits(48)
    db.execute(
        """INSERT INTO games (id, state, passing, passing_format, device_id, started_at, tapped_at)
           VALUES (?, ?, ?, ?, ?, ?, ?)""",
        (game_id, *_columns(table), device_id, now, now),
    )
    for seat, child_id in table.children.items():
        db.execute("UPDATE children SET game_id = ? WHERE id = ?", (game_id, child_id))
        children.save_learner(db, child_id, table.learners[seat])
    return _load(db, "id = ?", game_id)[0]


def get(db: Connection, game_id: int | None) -> Game | None:
    return next(iter(_load(db, "id = ?", game_id)), None)


def of_device(db: Connection, device_id: int | None) -> list[Game]:
    return _load(db, "device_id = ? ORDER BY started_at DESC", device_id)


def every(db: Connection) -> list[Game]:
    return _load(db, "TRUE")


def sit(db: Connection, game: Game, device_class: int, now: float) -> Game:
    """Begin a sitting, and a session for each child, unless one is still going on."""
    if not game.is_called_off() and not game.has_lapsed(now):
        return game
    table = sit_down(game.table)
    for seat, child_id in table.children.items():
        sessions.begin(db, child_id, table.learners[seat].level, now)
    db.execute(
        """UPDATE games SET sat_at = :now, tapped_at = :now, class_id = coalesce(
               (SELECT max(class_id) FROM children WHERE game_id = :id),
               (SELECT id FROM classes WHERE id = :device_class), class_id)
           WHERE id = :id""",
        {"id": game.id, "now": now, "device_class": device_class},
    )
    _save_table(db, game, table, now)
    return _load(db, "id = ?", game.id)[0]


def save(db: Connection, game: Game, taken: Taken, now: float) -> Game:
    _save_table(db, game, taken.table, now)
    for session_id in game.session_ids.values():
        sessions.count_tap(db, session_id, now)
    if (tried := taken.tried) and tried.seat in game.session_ids:
        child_id = game.table.children[tried.seat]
        tries.record(db, tried, child_id, game.session_ids[tried.seat], game.id, now)
    for result in taken.results:
        sessions.record_round(db, game.session_ids[result.seat], result)
    return replace(game, table=taken.table, tapped_at=now)


def leave(db: Connection, game: Game) -> None:
    """The game waits, unless nothing is left of it."""
    for child_id in game.table.children.values():
        sessions.end(db, child_id)
    db.execute("UPDATE games SET sat_at = NULL WHERE id = ?", (game.id,))
    if game.table.is_done:
        _delete(db, game.id)


def finish_class(db: Connection, class_id: int) -> None:
    """End the sittings on a class's tablets, and those of its children at any other table."""
    where = """sat_at IS NOT NULL
               AND (class_id = ? OR id IN (SELECT game_id FROM children WHERE class_id = ?))"""
    for game in _load(db, where, class_id, class_id):
        leave(db, game)


def unseat(db: Connection, child_id: int) -> None:
    """Take a child out of their game for good. A bot plays on with any other children."""
    if (game := of_child(db, child_id)) is None:
        return
    sessions.end(db, child_id)
    db.execute("UPDATE children SET game_id = NULL WHERE id = ?", (child_id,))
    if len(game.table.children) == 1:
        _delete(db, game.id)
    else:
        _save_table(
            db, game, hand_to_a_bot(game.table, game.table.seat_of(child_id)), game.tapped_at
        )


def show_new_level(db: Connection, child_id: int) -> None:
    """Redraw a waiting move with the child's new support, unless they have begun on it."""
    game = of_child(db, child_id)
    if game and _awaits(game, child_id) and not _has_begun(game.table):
        _redraw(db, game)


def ask_anew(db: Connection, child_id: int) -> None:
    """Forget the taps at a child's waiting move, since somebody else made them."""
    game = of_child(db, child_id)
    if game and _awaits(game, child_id):
        _redraw(db, game)


def of_child(db: Connection, child_id: int) -> Game | None:
    found = _load(db, "id = (SELECT game_id FROM children WHERE id = ?)", child_id)
    return next(iter(found), None)


def call_off_all(db: Connection) -> None:
    db.execute("UPDATE games SET sat_at = NULL")


def _awaits(game: Game, child_id: int) -> bool:
    task = game.table.scene.task
    return task is not None and task.seat == game.table.seat_of(child_id)


def _has_begun(table: Table) -> bool:
    """A question about the card is part of placing it."""
    return bool(table.passing.about_hand or (table.scene.task and table.scene.task.taps))


def _redraw(db: Connection, game: Game) -> None:
    _save_table(db, game, start_afresh(game.table), game.tapped_at)


def _delete(db: Connection, game_id: int) -> None:
    db.execute("DELETE FROM games WHERE id = ?", (game_id,))


def _load(db: Connection, where: str, *values: object) -> list[Game]:
    rows = db.execute(f"SELECT * FROM games WHERE {where}", values).fetchall()
    return [_game(db, row) for row in rows]


def _game(db: Connection, row: sqlite3.Row) -> Game:
    stored = decode(row["state"], Table)
    players, learners, session_ids = list(stored.players), dict(stored.learners), {}
    for seated in db.execute(
        """SELECT children.*, sessions.id AS session_id FROM children
           LEFT JOIN sessions ON child_id = children.id AND is_open WHERE game_id = ?""",
        (row["id"],),
    ):
        child, seat = children.from_row(seated), stored.seat_of(seated["id"])
        players[seat], learners[seat] = child.player, child.learner
        if seated["session_id"]:
            session_ids[seat] = seated["session_id"]
    kept = row["passing_format"] == PASSING_FORMAT
    passing = decode(row["passing"], Passing) if kept else _NOTHING
    table = replace(stored, players=tuple(players), learners=learners, passing=passing)
    if not kept:
        table = start_afresh(table)
    school_class = classes.get(db, row["class_id"])
    assert school_class is not None
    return Game(row["id"], table, school_class, row["sat_at"], row["tapped_at"], session_ids)


def _save_table(db: Connection, game: Game, table: Table, tapped_at: float) -> None:
    db.execute(
        "UPDATE games SET state = ?, passing = ?, passing_format = ?, tapped_at = ? WHERE id = ?",
        (*_columns(table), tapped_at, game.id),
    )
    for seat, child_id in table.children.items():
        if table.learners[seat] != game.table.learners[seat]:
            children.save_learner(db, child_id, table.learners[seat])


def _columns(table: Table) -> tuple[str, str, int]:
    """A child's learner lives with the child, so that it outlasts the game."""
    guests = {seat: one for seat, one in table.learners.items() if seat not in table.children}
    return (
        encode(replace(table, learners=guests, passing=_NOTHING)),
        encode(table.passing),
        PASSING_FORMAT,
    )
