"""What becomes of two children's levels and checks, when a session moves between them."""

from dataclasses import replace
from math import inf

from ..store import checks, effects, sessions, tries
from ..store.children import Child
from ..store.database import Connection
from ..table.check import FIRST_ITEM
from ..table.records import Session
from ..tutor.check.course import level_for
from ..tutor.levels import LEVELS
from ..tutor.tries import RecordedTry


def move_level(db: Connection, session: Session, wrong: Child, to: Child) -> tuple[Child, Child]:
    answers = [one for one in tries.of_session(db, session.id) if one.in_check]
    ending = _end_of_check(db, session, answers, wrong.id)
    if ending and ending != session:  # The level that it set is owed to these answers too.
        wrong = _take_back(db, ending, wrong, ending.lift - ending.rise)
    wrong = _take_back(db, session, wrong, session.lift)
    if answers and not _has_later_check(db, session, wrong):
        checks.set_for(db, wrong.id)  # They have yet to take their own.

    level = to.learner.level
    if ending == session and answers[0].step == FIRST_ITEM:
        if not _has_later_check(db, session, to):
            checks.delete(db, to.id)
        level = level_for([one.as_clue(one.id, one.at) for one in answers]) + session.rise
    elif not ending and level == session.level:  # A rise is from one level only.
        level += session.rise
    if level not in LEVELS or _is_set_since(to, session) or _settling(db, session, to):
        return wrong, to
    effects.note_lift(db, session.id, level - to.learner.level)
    return wrong, replace(to, learner=to.learner.at_level(level))


def _take_back(db: Connection, session: Session, child: Child, levels: int) -> Child:
    effects.note_lift(db, session.id, -levels)
    if later := _settling(db, session, child):
        effects.note_lift(db, later.id, levels)  # It may turn out not to be theirs either.
    elif not _is_set_since(child, session) and child.learner.level - levels in LEVELS:
        return replace(child, learner=child.learner.at_level(child.learner.level - levels))
    return child


def _is_set_since(child: Child, session: Session) -> bool:
    return child.learner.level_fixed or child.level_set_after >= session.id


def _checked_in(db: Connection, child: Child) -> set[int]:
    return {one.session_id for one in checks.taken(db, child.id, inf) if one.is_finished}


def _has_later_check(db: Connection, session: Session, child: Child) -> bool:
    return max(_checked_in(db, child), default=0) > session.id


def _settling(db: Connection, session: Session, child: Child) -> Session | None:
    """The next in which a whole check or the child's play decided their level."""
    checked = _checked_in(db, child)
    return next(
        (
            one
            for one in sessions.played_by(db, child.id, after=session.id)
            if one.rise or one.id in checked
        ),
        None,
    )


def _end_of_check(
    db: Connection, session: Session, answers: list[RecordedTry], child_id: int
) -> Session | None:
    """The session in which these answers set a level. It can be a later one."""
    if not answers or session.check_prize:
        return session if answers else None
    rest = [one for one in checks.taken(db, child_id, inf) if one.session_id > session.id]
    ending = sessions.get(db, rest[0].session_id) if rest else None
    return ending if ending and ending.check_prize and not rest[0].is_finished else None
