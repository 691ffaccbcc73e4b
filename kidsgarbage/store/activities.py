"""Games and checks in progress: one row each, with their children's seats and their sitting."""

import secrets
import sqlite3
from dataclasses import dataclass, replace
from typing import Any, Generic

from ..activities.activity import Activity, S, State, told_apart
from ..activities.kinds import ACTIVITIES
from . import children, classes
from .children import Child
from .classes import SchoolClass
from .codec import encode, salvage
from .database import Connection

_SEATED = "id IN (SELECT activity_id FROM seats WHERE child_id = ?)"
_SEATS_A_CLASS = """id IN (
    SELECT activity_id FROM seats JOIN children ON id = child_id WHERE class_id = ?)"""


@dataclass(frozen=True)
class Stored(Generic[S]):
    id: int
    activity: Activity[S]
    state: S
    children: dict[int, Child]
    """By seat. A bot minds the seat of one who is not in the state."""
    outdated_for: frozenset[int]
    """The children who have been given a new usual game since this one began."""
    by_partners: bool
    """Two children set it up for themselves."""
    # The sitting
    school_class: SchoolClass
    tablet_id: int | None
    """None for one that no tablet has claimed."""
    sat_at: float | None
    """None once the players have left, or a teacher has ended play."""
    tapped_at: float
    session_ids: dict[int, int]
    """The open sessions, by seat."""
    from_home: bool

    @property
    def is_in_a_classroom(self) -> bool:
        """Where one child follows another at the tablet."""
        return self.school_class.is_named and not self.from_home

    def seat_of(self, child_id: int) -> int:
        return next(seat for seat, child in self.children.items() if child.id == child_id)


def add(
    db: Connection, activity: Activity[S], state: S, device_id: int | None, now: float
) -> Stored[S]:
    """Only one with no child belongs to a device."""
    new_id = secrets.randbits(48)
    db.execute(
        """INSERT INTO activities (id, kind, state, device_id, started_at, tapped_at)
           VALUES (?, ?, ?, ?, ?, ?)""",
        (new_id, activity.id, _text(state), None if state.children else device_id, now, now),
    )
    for seat, child_id in state.children.items():
        give_seat(db, new_id, seat, child_id)
    added = reload(db, new_id)
    return save(db, replace(added, state=state))


def get(db: Connection, activity_id: int | None) -> Stored[Any] | None:
    return next(iter(_load(db, "id = ?", activity_id)), None)


def reload(db: Connection, activity_id: int) -> Stored[Any]:
    (stored,) = _load(db, "id = ?", activity_id)
    return stored


def sat_at_since(db: Connection, since: float) -> list[Stored[Any]]:
    """Those that nobody has left, and that have been tapped since then."""
    return _load(db, "sat_at IS NOT NULL AND tapped_at > ?", since)


def of_device(db: Connection, device_id: int) -> list[Stored[Any]]:
    return _load(db, "device_id = ?", device_id)


def of_child(db: Connection, child_id: int, activity: Activity[S] | None = None) -> list[Stored[S]]:
    return _load(db, f"{_SEATED} AND kind = coalesce(?, kind)", child_id, activity and activity.id)


def of_class(db: Connection, class_id: int) -> list[Stored[Any]]:
    """Those played on a class's tablets, and those of its children anywhere else."""
    return _load(db, f"class_id = ? OR {_SEATS_A_CLASS}", class_id, class_id)


def shared_in_class(db: Connection, class_id: int) -> list[Stored[Any]]:
    """Those where a child of the class sits with another, or with a guest."""
    has_friend = "(SELECT count(*) FROM seats WHERE activity_id = activities.id) > 1"
    has_guest = """instr(state, '"guest"')"""
    return _load(db, f"{_SEATS_A_CLASS} AND ({has_friend} OR {has_guest})", class_id)


def save(db: Connection, stored: Stored[S]) -> Stored[S]:
    sitting = (stored.school_class.id, stored.tablet_id, stored.sat_at, stored.tapped_at)
    db.execute(
        """UPDATE activities SET state = ?, class_id = ?, tablet_id = ?, sat_at = ?, tapped_at = ?
           WHERE id = ?""",
        (_text(stored.state), *sitting, stored.id),
    )
    seated = dict(stored.children)
    for seat in stored.state.children:
        if (learner := stored.state.learners[seat]) != seated[seat].learner:
            seated[seat] = children.save_learner(db, seated[seat], learner)
    return replace(stored, children=seated)


def mark_outdated(db: Connection, child_id: int, activity: Activity[S]) -> None:
    of_kind = "activity_id IN (SELECT id FROM activities WHERE kind = ?)"
    query = f"UPDATE seats SET outdated = 1 WHERE child_id = ? AND {of_kind}"
    db.execute(query, (child_id, activity.id))


def mark_as_partners(db: Connection, activity_id: int) -> Stored[Any]:
    db.execute("UPDATE activities SET by_partners = 1 WHERE id = ?", (activity_id,))
    return reload(db, activity_id)


def give_seat(db: Connection, activity_id: int, seat: int, child_id: int | None) -> None:
    """To nobody, with no child. An activity that has gone has no seat to give."""
    db.execute("DELETE FROM seats WHERE activity_id = ? AND seat = ?", (activity_id, seat))
    db.execute(
        """INSERT INTO seats (activity_id, seat, child_id)
           SELECT id, ?, ? FROM activities WHERE id = ? AND ? IS NOT NULL""",
        (seat, child_id, activity_id, child_id),
    )


def delete(db: Connection, activity_id: int) -> None:
    db.execute("DELETE FROM activities WHERE id = ?", (activity_id,))


def _load(db: Connection, where: str, *values: object) -> list[Stored[Any]]:
    """Newest first."""
    # As bytes, since a damaged state needn't even be text.
    columns = "id, kind, CAST(state AS BLOB) AS state, by_partners"
    columns += ", class_id, tablet_id, sat_at, tapped_at"
    query = f"SELECT {columns} FROM activities WHERE {where} ORDER BY started_at DESC"
    return list(filter(None, (_stored(db, row) for row in db.execute(query, values).fetchall())))


def _stored(db: Connection, row: sqlite3.Row) -> Stored[Any] | None:
    """A damaged one stays in its row, and its players begin another."""
    activity = ACTIVITIES[row["kind"]]
    seats = db.execute(
        """SELECT children.*, seat, outdated, sessions.id AS session_id, from_home
           FROM seats JOIN children ON children.id = seats.child_id
           LEFT JOIN sessions ON sessions.child_id = children.id AND is_open
               AND sessions.activity_id = seats.activity_id
           WHERE seats.activity_id = ?""",
        (row["id"],),
    ).fetchall()
    seated = {one["seat"]: children.from_row(one) for one in seats}
    state = salvage(row["state"], activity.state)
    if state is None or not state.children.keys() <= seated.keys():
        return None
    school_class = classes.get(db, row["class_id"])
    assert school_class is not None
    players, learners = list(state.players), dict(state.learners)
    for seat in learners:  # So far, only the guests'.
        players[seat] = replace(players[seat], language=school_class.language)
    for seat in state.children:
        players[seat], learners[seat] = seated[seat].player, seated[seat].learner
    outdated = frozenset(one["id"] for one in seats if one["outdated"])
    offers_choice = bool(school_class.offers_choice) and not outdated
    return Stored(
        row["id"],
        activity,
        replace(state, players=told_apart(players), learners=learners, offers_choice=offers_choice),
        seated,
        outdated,
        bool(row["by_partners"]),
        school_class,
        row["tablet_id"],
        row["sat_at"],
        row["tapped_at"],
        {one["seat"]: one["session_id"] for one in seats if one["session_id"]},
        any(one["from_home"] for one in seats),
    )


def _text(state: State) -> str:
    """A child's learner lives with the child, so that it outlasts the activity."""
    seated = state.children
    guests = {seat: one for seat, one in state.learners.items() if seat not in seated}
    return encode(replace(state, learners=guests))
