"""A teacher's comment for each child's letter."""

from .database import Connection


def get(db: Connection, child_id: int) -> str:
    row = db.execute("SELECT text FROM comments WHERE child_id = ?", (child_id,)).fetchone()
    return str(row["text"]) if row else ""


def save(db: Connection, child_id: int, text: str) -> None:
    db.execute("REPLACE INTO comments (child_id, text) VALUES (?, ?)", (child_id, text))
