"""What is left to do once a child or a class is deleted, so that no byte of a name remains."""

from collections.abc import Collection
from hashlib import sha256
from typing import Literal

from .database import Connection, ignoring_references

Named = Literal["children", "classes"]

SESSIONS_AT_ONCE = 5
_WITH_TYPED_WORDS = ("children", "classes", "comments")


def note(db: Connection, table: Named, row_id: int) -> None:
    """Before it is deleted."""
    found = [(trace,) for trace in _traces(db, table, row_id)]
    db.executemany("INSERT OR IGNORE INTO erasures VALUES (?)", found)


def pending(db: Connection) -> set[str]:
    return {trace for (trace,) in db.execute("SELECT trace FROM erasures")}


def tick_off(db: Connection, traces: Collection[str]) -> None:
    db.executemany("DELETE FROM erasures WHERE trace = ?", [(trace,) for trace in traces])


def found_in(db: Connection, table: Named, traces: set[str]) -> list[int]:
    """The ids that the deleted have in this copy."""
    ids = [row_id for (row_id,) in db.execute(f"SELECT id FROM {table}")]
    return [row_id for row_id in ids if traces & _traces(db, table, row_id)]


def has_play_to_sweep(db: Connection) -> bool:
    return bool(db.execute("SELECT 1 FROM sessions WHERE child_id IS NULL").fetchone())


def sweep(db: Connection) -> bool:
    """Deletes a little of the play that is nobody's any more. False when none is left."""
    some = f"SELECT id FROM sessions WHERE child_id IS NULL LIMIT {SESSIONS_AT_ONCE}"
    return bool(db.execute(f"DELETE FROM sessions WHERE id IN ({some})").rowcount)


def rewrite_typed_words(db: Connection) -> None:
    """SQLite zeroes what it deletes, but a row that it once moved can leave a ghost on its page.

    VACUUM would clear those too, but would hold up every tap until it was done.
    """
    with ignoring_references(db):
        for table in _WITH_TYPED_WORDS:
            rows = db.execute(f"SELECT * FROM {table}").fetchall()
            db.execute(f"DELETE FROM {table}")
            for row in rows:
                db.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)


def _traces(db: Connection, table: Named, row_id: int) -> set[str]:
    """Rows from before there were uids are also known by their id with their name or first play."""
    uid, name = db.execute(f"SELECT uid, name FROM {table} WHERE id = ?", (row_id,)).fetchone()
    if not uid.startswith("old-"):
        return {uid}
    first = "SELECT started_at FROM sessions WHERE child_id = ? AND taps ORDER BY id LIMIT 1"
    marks = [name, *(db.execute(first, (row_id,)).fetchone() or () if table == "children" else ())]
    hashes = (sha256(f"{table} {row_id} {mark}".encode()).hexdigest() for mark in marks)
    return {uid, *(f"old-{one}" for one in hashes)}
