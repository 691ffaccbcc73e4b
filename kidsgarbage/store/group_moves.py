"""The children whom a teacher has moved to another small group."""

from ..learning.groups import Seating
from .database import Connection


def every(db: Connection) -> dict[int, Seating]:
    rows = db.execute("SELECT child_id, to_group, to_table FROM group_moves")
    return {child_id: Seating(group, table) for child_id, group, table in rows}


def save(db: Connection, child_id: int, to: Seating | None) -> None:
    """None leaves it to Pip again."""
    db.execute("DELETE FROM group_moves WHERE child_id = ?", (child_id,))
    if to:
        db.execute("INSERT INTO group_moves VALUES (?, ?, ?)", (child_id, *to))
