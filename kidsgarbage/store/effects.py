"""What a session did to its child besides their tries, so that it can be moved to another."""

from collections.abc import Iterable

from ..table.state import Table
from .codec import encode, salvage
from .database import Connection

TABLES_KEPT = 3


def keep_table(db: Connection, session_id: int, table: Table) -> None:
    """Unless other children are at it, whose moves can't be taken back."""
    child_id, *others = table.children.values()
    if others:
        return
    db.execute("REPLACE INTO tables_found VALUES (?, ?)", (session_id, encode(table)))
    db.execute(
        f"""DELETE FROM tables_found WHERE session_id IN (SELECT id FROM sessions
            WHERE child_id = ? ORDER BY id DESC LIMIT -1 OFFSET {TABLES_KEPT})""",
        (child_id,),
    )


def take_table(db: Connection, session_id: int) -> Table | None:
    """The child's own table as the session found it. It is theirs alone, so it is given once."""
    where = "FROM tables_found WHERE session_id = ?"
    row = db.execute(f"SELECT state {where}", (session_id,)).fetchone()
    db.execute(f"DELETE {where}", (session_id,))
    return salvage(row["state"], Table) if row else None


def note_lessons(db: Connection, session_id: int, child_id: int, heard: Iterable[str]) -> None:
    """Those that no earlier session of the child's has."""
    rows = [(child_id, topic, session_id) for topic in heard]
    db.executemany("INSERT OR IGNORE INTO lessons VALUES (?, ?, ?)", rows)


def move_lessons(db: Connection, session_id: int, child_id: int) -> frozenset[str]:
    rows = db.execute("SELECT topic FROM lessons WHERE session_id = ?", (session_id,))
    topics = frozenset(topic for (topic,) in rows)
    db.execute("DELETE FROM lessons WHERE session_id = ?", (session_id,))
    note_lessons(db, session_id, child_id, topics)
    return topics


def note_rise(db: Connection, session_id: int, levels: int) -> None:
    db.execute("UPDATE sessions SET rise = rise + ? WHERE id = ?", (levels, session_id))
    note_lift(db, session_id, levels)


def note_lift(db: Connection, session_id: int, levels: int) -> None:
    db.execute("UPDATE sessions SET lift = lift + ? WHERE id = ?", (levels, session_id))


def best_times(db: Connection, child_id: int) -> dict[str, float]:
    rows = db.execute(
        """SELECT timed_game, min(seconds) FROM rounds JOIN sessions ON sessions.id = session_id
           WHERE child_id = ? AND timed_game IS NOT NULL AND seconds GROUP BY timed_game""",
        (child_id,),
    )
    return dict(rows.fetchall())
