"""A teacher's notes on each child."""

from ..learning.notes import Note
from ..learning.strands import Range
from .database import Connection


def of_child(db: Connection, child_id: int) -> list[Note]:
    """Newest first."""
    query = "SELECT id, at, text, strand, upto FROM notes WHERE child_id = ? ORDER BY id DESC"
    return [
        Note(note_id, at, text, strand and Range(strand, upto))
        for note_id, at, text, strand, upto in db.execute(query, (child_id,))
    ]


def add(db: Connection, uid: str, child_id: int, text: str, seen: Range | None, now: float) -> None:
    """Once for each `uid`."""
    db.execute(
        """INSERT INTO notes (uid, child_id, at, text, strand, upto) VALUES (?, ?, ?, ?, ?, ?)
           ON CONFLICT (uid) DO NOTHING""",
        (uid, child_id, now, text, *(seen or (None, None))),
    )


def change(db: Connection, note_id: int, text: str, seen: Range | None) -> None:
    query = "UPDATE notes SET text = ?, strand = ?, upto = ? WHERE id = ?"
    db.execute(query, (text, *(seen or (None, None)), note_id))


def delete(db: Connection, child_id: int, note_id: int) -> None:
    db.execute("DELETE FROM notes WHERE child_id = ? AND id = ?", (child_id, note_id))
