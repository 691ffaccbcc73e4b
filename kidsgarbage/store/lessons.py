"""The lessons that came in a session."""

from ..learning.lessons import GivenLesson
from .database import Connection


def record(db: Connection, session_id: int, lesson: GivenLesson) -> None:
    db.execute(
        """INSERT INTO lessons (session_id, kind, number, other, step, after_try)
           SELECT :session_id, :kind, :number, :other, :step, coalesce(max(id), 0)
           FROM tries WHERE session_id = :session_id""",
        vars(lesson) | {"session_id": session_id},
    )


def of_session(db: Connection, session_id: int) -> list[tuple[GivenLesson, int]]:
    """Each with the id of the session's last try before it."""
    query = """SELECT kind, number, other, step, after_try FROM lessons
               WHERE session_id = ? ORDER BY id"""
    return [(GivenLesson(*row[:-1]), row[-1]) for row in db.execute(query, (session_id,))]
