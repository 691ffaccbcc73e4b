"""A grown-up's changes that reach across several tables."""

from dataclasses import replace
from functools import reduce
from math import inf

from ..store import children, classes, games, sessions, tries
from ..store.children import Child
from ..store.classes import SchoolClass
from ..store.database import Connection
from ..store.games import Game
from ..table.records import Session
from ..table.seating import Setup, start_afresh
from ..tutor.learner import Learner
from ..tutor.learning import remember
from ..tutor.tries import GIVE
from . import sittings


def show_new_level(db: Connection, child_id: int) -> None:
    """Redraw a waiting move with the child's new support, unless they have begun on it."""
    for game in _awaiting(db, child_id):
        task = game.table.awaited
        # A question about the card is part of placing it.
        if task and not task.taps and not game.table.last_move.about_hand and task.skill != GIVE:
            _redraw(db, game)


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
    for game in games.of_child(db, wrong.id) if was_latest else []:
        if game.table.prizes:  # The wrong child's has gone with the round.
            _redraw(db, replace(game, table=game.table.without_prize(game.table.seat_of(wrong.id))))
    if was_latest and not wrong.learner.level_fixed:
        wrong = replace(wrong, learner=wrong.learner.at_level(session.level))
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
        recent = tries.recent(db, child.id, 0, inf)
        children.save_learner(db, child.id, reduce(remember, recent, blank))
    for game in _awaiting(db, wrong.id) if was_latest else []:
        _redraw(db, game)  # Somebody else made the taps at the waiting move.


def delete_child(db: Connection, child: Child) -> None:
    for game in games.of_child(db, child.id):
        sittings.unseat(db, game, child.id)
    children.delete(db, child.id)


def delete_class(db: Connection, school_class: SchoolClass) -> None:
    for child in children.in_class(db, school_class.id):
        delete_child(db, child)
    classes.delete(db, school_class.id)


def _awaiting(db: Connection, child_id: int) -> list[Game]:
    """The games that wait for this child's tap."""
    return [
        game
        for game in games.of_child(db, child_id)
        if game.table.awaited and game.table.awaited.seat == game.table.seat_of(child_id)
    ]


def _redraw(db: Connection, game: Game) -> None:
    games.save(db, replace(game, table=start_afresh(game.table)))
