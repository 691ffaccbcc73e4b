"""How much each child of a class has played lately."""

from typing import NamedTuple

from .database import Connection


class Played(NamedTuple):
    seconds: float = 0
    rounds: int = 0


def since(db: Connection, class_id: int, start: float) -> dict[int, Played]:
    """By the child's id. One with no tap since then is left out."""
    rows = db.execute(
        """SELECT child_id, sum(last_tap_at - max(started_at, :start)),
               sum((SELECT count(*) FROM rounds WHERE session_id = sessions.id))
           FROM children JOIN sessions ON child_id = children.id
           WHERE class_id = :class_id AND taps AND last_tap_at >= :start GROUP BY child_id""",
        {"class_id": class_id, "start": start},
    )
    return {child_id: Played(seconds, rounds) for child_id, seconds, rounds in rows}
