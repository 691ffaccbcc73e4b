"""A grown-up's changes that reach across several tables."""

from dataclasses import replace
from functools import reduce
from math import inf

from ..table.records import Session
from ..tutor.learner import Learner, remember
from . import children, classes, games, sessions, tries
from .children import Child
from .classes import SchoolClass
from .database import Connection


def move_session(db: Connection, session: Session, to: Child) -> None:
    """Give a session to the child who really played it, and undo what it taught Pip."""
    wrong = children.get(db, session.child_id)
    assert wrong is not None
    was_latest = sessions.of_child(db, wrong.id, session.started_at, inf)[0].session == session
    sessions.move(db, session.id, to.id)
    if session.is_open and (game := games.of_child(db, wrong.id)):
        games.leave(db, game)
    if was_latest and not wrong.learner.level_fixed:
        wrong = replace(wrong, learner=wrong.learner.at_level(session.level))
    for child in (wrong, to):
        blank = replace(child.learner, sureness=Learner().sureness, without_dots=frozenset())
        recent = tries.recent(db, child.id, 0, inf)
        children.save_learner(db, child.id, reduce(remember, recent, blank))
    if was_latest:
        games.ask_anew(db, wrong.id)


def delete_child(db: Connection, child: Child) -> None:
    games.unseat(db, child.id)
    children.delete(db, child.id)


def delete_class(db: Connection, school_class: SchoolClass) -> None:
    for child in children.in_class(db, school_class.id):
        delete_child(db, child)
    classes.delete(db, school_class.id)
