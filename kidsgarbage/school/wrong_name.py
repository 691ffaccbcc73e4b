"""Giving a session to the child who really played it."""

from dataclasses import replace
from itertools import takewhile
from operator import eq

from ..activities.garbage.activity import GAME
from ..activities.garbage.seating import after_a_stranger
from ..learning.course import placed_afresh
from ..learning.lessons import Coaching
from ..learning.sessions import Session
from ..store import activities, children, sessions, tries
from ..store.children import Child
from ..store.database import Connection
from . import sittings
from .teaching import reviewed


def move_session(db: Connection, session: Session, to: Child, now: float) -> None:
    """Its tries and prizes go with it, both children are placed afresh, and its game is redealt."""
    timed = {one.timed_game for one in sessions.rounds(db, session.id)}
    sessions.move(db, session.id, to.id)
    if session.is_open and session.activity_id:
        sittings.carry_on(db, session.activity_id, now)
    for child_id in (session.child_id, to.id):
        _recount(db, child_id, timed)
    _move_checks(db, session, to, now)
    _deal_again(db, session)


def _recount(db: Connection, child_id: int, timed: set[str | None]) -> None:
    child = children.get(db, child_id)
    assert child is not None
    was = child.learner
    bests = {game: best for game, best in was.best_seconds.items() if game not in timed}
    bests = sessions.best_times(db, child_id) | bests
    prizes = sessions.prizes(db, child_id)
    # A prize that has come or gone shifts every later one to another spot in the places.
    unchanged = sum(takewhile(bool, map(eq, was.prizes, prizes)))
    arranged = was.arranged.of_the_first(unchanged)
    learner = replace(was, prizes=prizes, arranged=arranged, best_seconds=bests)
    if sessions.last_played(db, child_id) is None:  # They have yet to be shown how to play.
        learner = replace(learner, taught=frozenset(), practised={}, rounds=0, sessions=0)
        learner = replace(learner, coaching=Coaching(), pip_counted_in=0)
    children.save_learner(db, child, reviewed(db, child_id, learner, placed_afresh))
    sittings.follow(db, child_id, was, afresh=True)


def _move_checks(db: Connection, session: Session, to: Child, now: float) -> None:
    """An unfinished one goes on for whoever has all its answers, or else for nobody."""
    answered = tries.who_answered(db, session.id)
    last = activities.get(db, session.activity_id)
    if last and last.activity is not GAME and not last.activity.has_begun(last.state):
        answered[last.id] = {to.id}
    for check_id, (child_id, *others) in answered.items():
        if check := activities.get(db, check_id):
            sittings.leave(db, check, now)
        activities.give_seat(db, check_id, 0, None if others else child_id)


def _deal_again(db: Connection, session: Session) -> None:
    """Unless the child whose game it is has played on in it since."""
    is_theirs_again = sessions.has_played_since(db, session)
    for game in activities.of_child(db, session.child_id, GAME):
        if game.id == session.activity_id and not is_theirs_again:
            state = after_a_stranger(game.state, game.seat_of(session.child_id), len(game.children))
            activities.save(db, replace(game, state=state))
