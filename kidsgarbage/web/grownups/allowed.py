"""What this PIN opens. To a class's PIN, any other class and its children are not here at all."""

from collections.abc import Iterable

from flask import abort, g

from ...learning.sessions import Session
from ...store import children, classes, sessions
from ...store.children import Child
from ...store.classes import SchoolClass
from ...store.database import Connection
from ..responses import found


def everything() -> bool:
    return g.only_class_id is None


def opens(class_id: int) -> bool:
    return g.only_class_id in (None, class_id)


def child(db: Connection, child_id: int | None) -> Child:
    wanted = found(children.get(db, child_id))
    return wanted if opens(wanted.class_id) else abort(404)


def school_class(db: Connection, class_id: int | None) -> SchoolClass:
    wanted = found(classes.get(db, class_id))
    return wanted if opens(wanted.id) else abort(404)


def members(db: Connection, class_id: int) -> list[Child]:
    return children.in_class(db, school_class(db, class_id).id)


def session(db: Connection, session_id: int) -> tuple[Session, Child]:
    wanted = found(sessions.get(db, session_id))
    return wanted, child(db, wanted.child_id)


def among(listed: Iterable[SchoolClass]) -> list[SchoolClass]:
    return [one for one in listed if opens(one.id)]
