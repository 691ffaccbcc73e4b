"""A teacher's comment for each child's letter."""

from datetime import timedelta
from typing import NamedTuple

from .database import Connection

PRINTS_FOR = timedelta(days=14)


class Comment(NamedTuple):
    text: str = ""
    saved_at: float | None = None
    """None if it is from a release that kept no dates."""

    def is_old(self, now: float) -> bool:
        """A date far ahead came from a wrong clock, so it may be of any age."""
        age = None if self.saved_at is None else abs(now - self.saved_at)
        return bool(self.text) and (age is None or age > PRINTS_FOR.total_seconds())


def get(db: Connection, child_id: int) -> Comment:
    query = "SELECT text, saved_at FROM comments WHERE child_id = ?"
    return Comment(*db.execute(query, (child_id,)).fetchone() or ())


def save(db: Connection, child_id: int, text: str, now: float) -> None:
    query = "REPLACE INTO comments (child_id, text, saved_at) VALUES (?, ?, ?)"
    db.execute(query, (child_id, text, now))
