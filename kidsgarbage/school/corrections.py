"""A grown-up's changes that reach across several tables."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from ..activities.garbage.activity import GAME
from ..activities.garbage.seating import Setup
from ..store import activities, children, classes, erasures, tries
from ..store.activities import Stored
from ..store.children import Child
from ..store.classes import SchoolClass
from ..store.database import Connection
from ..store.erasures import Named
from . import sittings
from .matching import fingerprint


def set_usual_game(db: Connection, child: Child, setup: Setup | None) -> None:
    """It starts next time, and no round in play is lost for it."""
    children.update(db, replace(child, usual_game=setup))
    activities.mark_outdated(db, child.id, GAME)


def start_default_game_next(db: Connection, child: Child) -> None:
    if child.usual_game is None:
        activities.mark_outdated(db, child.id, GAME)


def finish_class(db: Connection, class_id: int, now: float) -> None:
    for stored in activities.of_class(db, class_id):
        if not stored.from_home:
            sittings.leave(db, stored, now)


def put_away(db: Connection, school_class: SchoolClass, now: float) -> None:
    """Friends from other classes play on."""
    classes.update(db, replace(school_class, put_away_at=school_class.put_away_at or now))
    sittings.send_off_leavers(db, now)
    for stored in activities.of_class(db, school_class.id):
        if not stored.session_ids:
            sittings.leave(db, stored, now)


def delete_child(db: Connection, child_id: int, now: float) -> None:
    """Their play, and what the copies hold of them, are left for `upkeep` to erase."""
    child = children.get(db, child_id)
    assert child is not None
    erasures.note(
        db, "children", child_id, name_traces("children", child.name, child.earlier_names)
    )
    waiting: list[Stored[Any]] = activities.of_child(db, child_id)
    for stored in waiting:
        sittings.unseat(db, stored, child_id, now)
    for check in tries.checks_of(db, child_id):  # One with split answers has no seat.
        activities.delete(db, check.id)
    children.delete(db, child_id)


def delete_class(db: Connection, class_id: int, now: float) -> None:
    for child in children.in_class(db, class_id):
        delete_child(db, child.id, now)
    name = erasures.names(db, "classes")[class_id]
    erasures.note(db, "classes", class_id, name_traces("classes", name))
    classes.delete(db, class_id)


def name_traces(table: Named, name: str, earlier: Iterable[str] = ()) -> set[str]:
    """They find a namesake in a copy, such as Zoe M. for Zoe. `earlier` are fingerprints."""
    called = name.partition(" ")[0] if table == "children" else name
    return {f"{table} called {one}" for one in (fingerprint(name), fingerprint(called), *earlier)}
