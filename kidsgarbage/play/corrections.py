"""A grown-up's changes that reach across several tables."""

from dataclasses import replace
from functools import reduce
from math import inf

from ..store import checks, children, classes, evidence, games, sessions, tries
from ..store.children import Child
from ..store.classes import SchoolClass
from ..store.database import Connection
from ..table.check import FIRST_ITEM
from ..table.records import Session
from ..table.seating import Setup
from ..tutor.check.course import level_for
from ..tutor.learner import Learner
from ..tutor.learning import remember
from ..tutor.tries import GIVE, RecordedTry
from . import sittings
from .redrawing import awaiting, drop_waiting_prize, redraw


def set_usual_game(db: Connection, child: Child, setup: Setup | None) -> None:
    """It starts next time, and no round in play is lost for it."""
    children.update(db, replace(child, usual_game=setup))
    games.mark_outdated(db, child.id)


def start_default_game_next(db: Connection, child: Child) -> None:
    if child.usual_game is None:
        games.mark_outdated(db, child.id)


def move_session(db: Connection, session: Session, to: Child) -> None:
    """Give a session to the child who really played it, and undo what it taught Pip."""
    wrong = children.get(db, session.child_id)
    assert wrong is not None
    was_latest = sessions.of_child(db, wrong.id, session.started_at, inf)[0].session == session
    sat_at = [g for g in games.of_child(db, wrong.id) if session.id in g.session_ids.values()]
    sessions.move(db, session.id, to.id)
    for game in sat_at:
        sittings.leave(db, game)
    if was_latest:
        drop_waiting_prize(db, wrong.id)  # It has gone with the round.
    if was_latest and not wrong.learner.level_fixed:
        wrong = replace(wrong, learner=wrong.learner.at_level(session.level))
    if answers := [one for one in tries.of_session(db, session.id) if one.in_check]:
        checks.set_for(db, wrong.id)  # They have yet to take their own.
        wrong, to = _move_check(db, session, answers, wrong, to)
    for child in (wrong, to):
        blank = replace(
            child.learner,
            sureness=Learner().sureness,
            counted_right=Learner().counted_right,
            sums_right=0,
            without_dots=frozenset(),
            played=(),
            prizes=sessions.prizes(db, child.id),
            counts_out_to=Learner().counts_out_to,
        )
        gives = [one for one in evidence.for_skills(db, child.id, inf) if one.skill == GIVE]
        recent = evidence.for_numbers(db, child.id, inf) + gives
        children.save_learner(db, child.id, reduce(remember, recent, blank))
    for game in awaiting(db, wrong.id) if was_latest else []:
        redraw(db, game)  # Somebody else made the taps at the waiting move.


def _move_check(
    db: Connection, session: Session, answers: list[RecordedTry], wrong: Child, to: Child
) -> tuple[Child, Child]:
    """A whole check sets the level of the child who took it, unless they have had a later one."""

    def has_later(child: Child) -> bool:
        taken = checks.taken(db, child.id, inf)
        return any(one.is_finished and one.at > answers[-1].at for one in taken)

    def at_level(child: Child, level: int) -> Child:
        is_kept = child.learner.level_fixed or has_later(child)
        return child if is_kept else replace(child, learner=child.learner.at_level(level))

    # The check may have been ended in a later session, which set a level from these answers too.
    rest = [one for one in checks.taken(db, wrong.id, inf) if one.at > answers[-1].at][:1]
    endings = (session, *(sessions.get(db, one.session_id) for one in rest))
    if not any(ending and ending.check_prize for ending in endings):
        return wrong, to
    if session.check_prize and answers[0].step == FIRST_ITEM:
        if not has_later(to):
            checks.delete(db, to.id)
        to = at_level(to, level_for([one.as_clue(one.id, one.at) for one in answers]))
    return at_level(wrong, session.level), to


def delete_child(db: Connection, child: Child) -> None:
    for game in games.of_child(db, child.id):
        sittings.unseat(db, game, child.id)
    children.delete(db, child.id)


def delete_class(db: Connection, school_class: SchoolClass) -> None:
    for child in children.in_class(db, school_class.id):
        delete_child(db, child)
    classes.delete(db, school_class.id)
