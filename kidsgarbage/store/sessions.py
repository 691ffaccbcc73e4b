"""Sessions, and the rounds that ended in them. Their order is by id, since a clock can be wrong."""

from dataclasses import dataclass, fields

from ..learning.learner import Learner, Stall
from ..learning.sessions import RoundResult, Session
from .codec import encode, salvage
from .database import Connection
from .tries import NEWEST, OF_A_CHECK

_COLUMNS = ", ".join(f"sessions.{field.name}" for field in fields(Session))


@dataclass(frozen=True)
class Listed:
    session: Session
    rounds: int
    right: int
    counted: int
    asked: int
    """Of the cards to place."""
    has_check: bool


def begin(
    db: Connection, child_id: int, activity_id: int, learner: Learner, now: float, from_home: bool
) -> None:
    stall = learner.stall and encode(learner.stall)
    db.execute(
        """INSERT INTO sessions (child_id, activity_id, level, chosen_focus, stall, started_at,
               last_tap_at, from_home)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?)""",
        (child_id, activity_id, learner.level, learner.chosen_focus, stall, now, now, from_home),
    )


def end(db: Connection, child_id: int) -> None:
    """A session with no tap, such as a wrong pick, leaves no trace."""
    db.execute("DELETE FROM sessions WHERE child_id = ? AND is_open AND taps = 0", (child_id,))
    db.execute("UPDATE sessions SET is_open = 0 WHERE child_id = ? AND is_open", (child_id,))


def resume(db: Connection, session_id: int, child_id: int, activity_id: int) -> None:
    """In place of the one that has just begun, unless it left no trace."""
    if get(db, session_id):
        end(db, child_id)
        query = "UPDATE sessions SET is_open = 1, activity_id = ? WHERE id = ?"
        db.execute(query, (activity_id, session_id))


def open_at(db: Connection, child_id: int) -> int | None:
    """The id of the activity that the child is sitting at."""
    query = "SELECT activity_id FROM sessions WHERE child_id = ? AND is_open"
    return next((int(found) for (found,) in db.execute(query, (child_id,)) if found), None)


def count_tap(db: Connection, session_id: int, now: float) -> None:
    query = "UPDATE sessions SET taps = taps + 1, last_tap_at = max(last_tap_at, ?) WHERE id = ?"
    db.execute(query, (now, session_id))


def extend(db: Connection, session_id: int, now: float) -> None:
    query = "UPDATE sessions SET last_tap_at = max(last_tap_at, ?) WHERE id = ?"
    db.execute(query, (now, session_id))


def record_round(db: Connection, session_id: int, result: RoundResult, now: float) -> None:
    db.execute(
        """INSERT INTO rounds
               (session_id, seat, round, result, champion, spots, against, seconds, prize,
               timed_game, ended_at)
           VALUES (:session_id, :seat, :round, :result, :champion, :spots, :against, :seconds,
               :prize, :timed_game, :now)""",
        vars(result) | {"session_id": session_id, "now": now},
    )


def record_check(db: Connection, session_id: int, prize: int) -> None:
    db.execute("UPDATE sessions SET check_prize = ? WHERE id = ?", (prize, session_id))


def get(db: Connection, session_id: int) -> Session | None:
    query = f"SELECT {_COLUMNS} FROM sessions WHERE id = ? AND child_id IS NOT NULL"
    row = db.execute(query, (session_id,)).fetchone()
    return Session(*row) if row else None


def latest(db: Connection) -> dict[int, Session]:
    """Each child's newest session, by the child's id."""
    rows = db.execute(
        f"""SELECT {_COLUMNS} FROM children JOIN sessions ON sessions.id = (
               SELECT max(id) FROM sessions WHERE child_id = children.id)"""
    )
    return {row["child_id"]: Session(*row) for row in rows}


def last_played(db: Connection, child_id: int) -> float | None:
    query = "SELECT last_tap_at FROM sessions WHERE child_id = ? AND taps ORDER BY id DESC"
    row = db.execute(query, (child_id,)).fetchone()
    return float(row[0]) if row else None


def last_turn(db: Connection, child_id: int) -> float | None:
    """At school."""
    query = """SELECT last_tap_at FROM sessions WHERE child_id = ? AND taps AND NOT from_home
               ORDER BY id DESC"""
    return next((float(at) for (at,) in db.execute(query, (child_id,))), None)


def has_played_from_home(db: Connection, child_id: int) -> bool:
    query = "SELECT 1 FROM sessions WHERE child_id = ? AND from_home AND taps"
    return bool(db.execute(query, (child_id,)).fetchone())


def has_sat_at_school(db: Connection, child_id: int, activity_id: int) -> bool:
    query = "SELECT 1 FROM sessions WHERE child_id = ? AND activity_id = ? AND NOT from_home"
    return bool(db.execute(query, (child_id, activity_id)).fetchone())


def has_played_since(db: Connection, session: Session) -> bool:
    """At the same activity."""
    query = "SELECT 1 FROM sessions WHERE child_id = ? AND activity_id = ? AND id > ? AND taps"
    return bool(db.execute(query, (session.child_id, session.activity_id, session.id)).fetchone())


def learner_after(db: Connection, session: Session) -> Learner | None:
    """The level and what decides the focus, as the child's next session found them."""
    query = """SELECT level, chosen_focus, stall FROM sessions
               WHERE child_id = ? AND id > ? AND taps ORDER BY id"""
    if (row := db.execute(query, (session.child_id, session.id)).fetchone()) is None:
        return None
    level, chosen, stall = row
    return Learner(level, chosen_focus=chosen, stall=stall and salvage(stall, Stall))


def of_child(
    db: Connection, child_id: int, since: float, until: float, most: int, before: int = NEWEST
) -> list[Listed]:
    """Those that touch the period, newest first. `before` is a session's id."""
    rows = db.execute(
        f"""SELECT {_COLUMNS}, (SELECT count(*) FROM rounds WHERE session_id = sessions.id),
               (SELECT count(*) FROM tries
                WHERE session_id = sessions.id AND skill = 'place' AND outcome = 'right'
                    AND NOT hints),
               (SELECT count(*) FROM tries
                WHERE session_id = sessions.id AND skill = 'place' AND outcome = 'counted'),
               (SELECT count(*) FROM tries WHERE session_id = sessions.id AND skill = 'place'),
               EXISTS (SELECT 1 FROM tries WHERE session_id = sessions.id AND {OF_A_CHECK})
           FROM sessions WHERE child_id = ? AND last_tap_at >= ? AND started_at <= ? AND id < ?
           ORDER BY id DESC LIMIT ?""",
        (child_id, since, until, before, most),
    )
    return [Listed(Session(*row[:-5]), *row[-5:]) for row in rows]


def rounds(db: Connection, session_id: int) -> list[RoundResult]:
    rows = db.execute(
        """SELECT seat, round, result, champion, spots, against, seconds, prize, timed_game
           FROM rounds WHERE session_id = ? ORDER BY id""",
        (session_id,),
    )
    return [RoundResult(*row) for row in rows]


def prizes(db: Connection, child_id: int) -> tuple[int, ...]:
    rows = db.execute(
        """SELECT check_prize, id AS session, 0 AS round FROM sessions WHERE child_id = :child_id
           UNION ALL
           SELECT prize, session_id, rounds.id FROM rounds JOIN sessions ON sessions.id = session_id
           WHERE child_id = :child_id ORDER BY session, round""",
        {"child_id": child_id},
    )
    return tuple(prize for prize, _, _ in rows if prize)


def move(db: Connection, session_id: int, child_id: int) -> None:
    db.execute("UPDATE sessions SET child_id = ?, is_open = 0 WHERE id = ?", (child_id, session_id))
    db.execute("UPDATE tries SET child_id = ? WHERE session_id = ?", (child_id, session_id))


def best_times(db: Connection, child_id: int) -> dict[str, float]:
    rows = db.execute(
        """SELECT timed_game, min(seconds) FROM rounds JOIN sessions ON sessions.id = session_id
           WHERE child_id = ? AND timed_game IS NOT NULL AND seconds GROUP BY timed_game""",
        (child_id,),
    )
    return dict(rows.fetchall())
