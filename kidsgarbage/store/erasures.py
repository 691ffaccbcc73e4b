"""What is left to do once a child or a class is deleted, so that no byte of a name remains."""

from collections.abc import Collection
from hashlib import sha256
from typing import Literal

from .database import Connection, ignoring_references

Named = Literal["children", "classes"]
NAMED: tuple[Named, ...] = ("children", "classes")

SESSIONS_AT_ONCE = 5
_WITH_TYPED_WORDS = ("children", "classes", "comments")


def note(db: Connection, table: Named, row_id: int, name_traces: set[str]) -> None:
    """Before it is deleted."""
    found = [(trace,) for trace in _traces(db, table, row_id) | name_traces]
    db.executemany("INSERT OR IGNORE INTO erasures VALUES (?)", found)


def pending(db: Connection) -> set[str]:
    return {trace for (trace,) in db.execute("SELECT trace FROM erasures")}


def tick_off(db: Connection, traces: Collection[str]) -> None:
    db.executemany("DELETE FROM erasures WHERE trace = ?", [(trace,) for trace in traces])


def found_in(db: Connection, table: Named, traces: set[str]) -> list[int]:
    """The ids that they have in this copy, which can be of any format."""
    return [row_id for row_id in names(db, table) if traces & _traces(db, table, row_id)]


def living(db: Connection) -> set[str]:
    """The traces of every child and class that is here."""
    rows = [(table, row_id) for table in NAMED for row_id in names(db, table)]
    return {trace for table, row_id in rows for trace in _traces(db, table, row_id)}


def names(db: Connection, table: Named) -> dict[int, str]:
    return dict(db.execute(f"SELECT id, name FROM {table}"))


def delete_from_an_earlier_format(db: Connection, child_id: int) -> None:
    """A game that they share goes too, since only its own release could give a bot their seat."""
    states = "SELECT name FROM sqlite_master WHERE name IN ('games', 'activities')"
    (table,) = db.execute(states).fetchone()
    db.execute(
        f"""DELETE FROM {table} WHERE json_valid(CAST(state AS TEXT)) AND ? IN (
                SELECT json_extract(value, '$.child_id') FROM json_each(state, '$.players'))""",
        (child_id,),
    )
    db.execute("DELETE FROM children WHERE id = ?", (child_id,))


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
    row = dict(db.execute(f"SELECT * FROM {table} WHERE id = ?", (row_id,)).fetchone())
    name, uids = row["name"], {row["uid"]} if "uid" in row else set()
    if any(not uid.startswith("old-") for uid in uids):
        return uids
    first = "SELECT started_at FROM sessions WHERE child_id = ? AND taps ORDER BY id LIMIT 1"
    marks = [name, *(db.execute(first, (row_id,)).fetchone() or () if table == "children" else ())]
    hashes = (sha256(f"{table} {row_id} {mark}".encode()).hexdigest() for mark in marks)
    return uids | {f"old-{one}" for one in hashes}
