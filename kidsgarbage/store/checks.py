"""The checks that children have yet to finish, and those that they have taken."""

import secrets
import sqlite3
from dataclasses import dataclass

from ..table.check import Check
from ..table.records import TakenCheck
from .codec import encode, salvage
from .database import Connection
from .tries import OF_A_CHECK


@dataclass(frozen=True)
class StoredCheck:
    id: int
    child_id: int
    check: Check | None
    """None until it is begun, or if it is damaged."""
    session_id: int | None
    """None once the child has left."""
    tapped_at: float


def set_for(db: Connection, child_id: int) -> StoredCheck:
    """A new one, in place of any that is unfinished."""
    stored = StoredCheck(secrets.randbits(48), child_id, None, None, 0)
    db.execute("REPLACE INTO checks (id, child_id) VALUES (?, ?)", (stored.id, child_id))
    return stored


def get(db: Connection, check_id: int) -> StoredCheck | None:
    return _stored(db.execute("SELECT * FROM checks WHERE id = ?", (check_id,)).fetchone())


def of_child(db: Connection, child_id: int) -> StoredCheck | None:
    return _stored(db.execute("SELECT * FROM checks WHERE child_id = ?", (child_id,)).fetchone())


def due(db: Connection) -> dict[int, int]:
    """The ids of those that are still to be taken, by the child's."""
    return dict(db.execute("SELECT child_id, id FROM checks WHERE NOT is_done").fetchall())


def save(db: Connection, stored: StoredCheck) -> None:
    check = stored.check
    db.execute(
        """UPDATE checks SET state = :state, is_done = :is_done, session_id = :session_id,
           tapped_at = :tapped_at WHERE id = :id""",
        vars(stored) | {"state": check and encode(check), "is_done": bool(check and check.is_done)},
    )


def call_off_all(db: Connection) -> None:
    db.execute("UPDATE checks SET session_id = NULL")


def delete(db: Connection, child_id: int) -> None:
    db.execute("DELETE FROM checks WHERE child_id = ?", (child_id,))


def taken(db: Connection, child_id: int, until: float) -> list[TakenCheck]:
    """Oldest first, each as far as it had come."""
    rows = db.execute(
        f"""SELECT game_id, max(at), max(session_id),
                count(DISTINCT CASE WHEN counts_at <= :until THEN strand END)
            FROM tries INDEXED BY tries_in_checks
            WHERE child_id = :child_id AND {OF_A_CHECK} AND at <= :until
            GROUP BY game_id ORDER BY max(at)""",
        {"child_id": child_id, "until": until},
    )
    return [TakenCheck(*row) for row in rows]


def _stored(row: sqlite3.Row | None) -> StoredCheck | None:
    if row is None:
        return None
    check = salvage(row["state"], Check) if row["state"] else None
    session_id = row["session_id"] if check else None
    return StoredCheck(row["id"], row["child_id"], check, session_id, row["tapped_at"])
