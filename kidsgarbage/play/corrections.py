"""A grown-up's changes that reach across several tables."""

from dataclasses import replace

from ..store import children, classes, erasures, games
from ..store.children import Child
from ..store.classes import SchoolClass
from ..store.database import Connection
from ..table.seating import Setup
from . import checks, sittings


def set_usual_game(db: Connection, child: Child, setup: Setup | None) -> None:
    """It starts next time, and no round in play is lost for it."""
    children.update(db, replace(child, usual_game=setup))
    games.mark_outdated(db, child.id)


def start_default_game_next(db: Connection, child: Child) -> None:
    if child.usual_game is None:
        games.mark_outdated(db, child.id)


def finish_class(db: Connection, class_id: int) -> None:
    sittings.finish_class(db, class_id)
    checks.finish_class(db, class_id)


def put_away(db: Connection, school_class: SchoolClass, now: float) -> None:
    finish_class(db, school_class.id)
    classes.update(db, replace(school_class, put_away_at=school_class.put_away_at or now))


def delete_child(db: Connection, child_id: int) -> None:
    """Their play, and what the copies hold of them, are left for `upkeep` to erase."""
    erasures.note(db, "children", child_id)
    for game in games.of_child(db, child_id):
        sittings.unseat(db, game, child_id)
    children.delete(db, child_id)


def delete_class(db: Connection, class_id: int) -> None:
    for child in children.in_class(db, class_id):
        delete_child(db, child.id)
    erasures.note(db, "classes", class_id)
    classes.delete(db, class_id)
