"""How much children have played lately."""

from typing import NamedTuple

from .database import Connection


class Played(NamedTuple):
    seconds: float = 0
    rounds: int = 0

    @property
    def minutes(self) -> int:
        """Any play at all is a minute."""
        return max(round(self.seconds / 60), self.seconds > 0)


class FromHome(NamedTuple):
    sessions: int
    seconds: float
    last_at: float
    last_session_id: int


def since(
    db: Connection, class_id: int, start: float, from_home: bool = False
) -> dict[int, Played]:
    """By the child's id. One with no tap since then is left out."""
    where = "class_id = :class_id AND from_home = :from_home"
    return _added_up(db, where, class_id=class_id, start=start, from_home=from_home)


def on_the_day(db: Connection, child_id: int, start: float, end: float) -> Played | None:
    """At school, or None. Play that came before an earlier day's was dated by a wrong clock."""
    where = """children.id = :child_id AND NOT from_home AND started_at <= :end AND sessions.id > (
        SELECT coalesce(max(id), 0) FROM sessions
        WHERE child_id = :child_id AND taps AND last_tap_at < :start)"""
    return _added_up(db, where, child_id=child_id, start=start, end=end).get(child_id)


def from_home(db: Connection, child_id: int) -> FromHome | None:
    row = db.execute(
        """SELECT count(*), sum(last_tap_at - started_at), last_tap_at, max(id)
           FROM sessions WHERE child_id = ? AND from_home AND taps""",
        (child_id,),
    ).fetchone()
    return FromHome(*row) if row[0] else None


def _added_up(db: Connection, where: str, **values: float) -> dict[int, Played]:
    rows = db.execute(
        f"""SELECT child_id, sum(last_tap_at - max(started_at, :start)),
               sum((SELECT count(*) FROM rounds
                    WHERE session_id = sessions.id AND coalesce(ended_at, :start) >= :start))
           FROM children JOIN sessions ON child_id = children.id
           WHERE {where} AND taps AND last_tap_at >= :start GROUP BY child_id""",
        values,
    )
    return {child_id: Played(seconds, rounds) for child_id, seconds, rounds in rows}
