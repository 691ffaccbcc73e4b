"""Giving a session to the child who really played it: all that it did, and no more."""

from dataclasses import replace
from functools import reduce
from math import inf

from ..store import children, effects, evidence, games, sessions
from ..store.children import Child
from ..store.database import Connection
from ..store.games import Game
from ..table.records import Session
from ..table.seating import hand_to_a_child, start_afresh
from ..tutor.learner import Learner
from ..tutor.learning import after_time_away, remember
from ..tutor.tries import GIVE
from . import sittings
from .redrawing import awaiting, drop_waiting_prize, redraw, show_new_level
from .wrong_level import move_level


def move_session(db: Connection, session: Session, to: Child) -> None:
    wrong = children.get(db, session.child_id)
    assert wrong is not None
    sat_at = [g for g in games.of_child(db, wrong.id) if session.id in g.session_ids.values()]
    sessions.move(db, session.id, to.id)
    for game in sat_at:
        sittings.leave(db, game)
    moved = _move_lessons(db, session, *move_level(db, session, wrong, to))
    for child in moved:
        children.save_learner(db, child.id, _relearnt(db, child))
    _move_board(db, session, wrong.id, to.id)
    if not sessions.played_by(db, to.id, after=session.id):
        drop_waiting_prize(db, to.id)
    for before, after in zip((wrong, to), moved, strict=True):
        if after.learner.level != before.learner.level:
            show_new_level(db, after.id)


def _move_lessons(db: Connection, session: Session, wrong: Child, to: Child) -> tuple[Child, Child]:
    heard, rounds = effects.move_lessons(db, session.id, to.id), sessions.rounds(db, session.id)
    timed = {one.timed_game for one in rounds}
    bests = wrong.learner.best_seconds
    without = replace(
        after_time_away(wrong.learner),  # Pip's words may have faded for somebody else's moves.
        taught=wrong.learner.taught - heard,
        rounds=max(wrong.learner.rounds - len(rounds), 0),
        sessions=max(wrong.learner.sessions - 1, 0),
        best_seconds={game: bests[game] for game in bests if game not in timed},
        played=(),
        last_asked={},
    )
    if not sessions.played_by(db, wrong.id):
        settings = ("level", "level_fixed", "calm", "may_choose")
        without = Learner(**{name: getattr(without, name) for name in settings})
    with_it = replace(
        to.learner,
        taught=to.learner.taught | heard,
        rounds=to.learner.rounds + len(rounds),
        sessions=to.learner.sessions + 1,
    )
    return replace(wrong, learner=without), replace(to, learner=with_it)


def _relearnt(db: Connection, child: Child) -> Learner:
    """All that Pip can work out again from the child's tries and rounds."""
    bests = dict(child.learner.best_seconds)
    for game, seconds in effects.best_times(db, child.id).items():
        bests[game] = min(seconds, bests.get(game, seconds))
    blank = replace(
        child.learner,
        sureness=Learner().sureness,
        counted_right=Learner().counted_right,
        sums_right=0,
        without_dots=frozenset(),
        prizes=sessions.prizes(db, child.id),
        counts_out_to=Learner().counts_out_to,
        best_seconds=bests,
    )
    gives = [one for one in evidence.for_skills(db, child.id, inf) if one.skill == GIVE]
    return reduce(remember, evidence.for_numbers(db, child.id, inf) + gives, blank)


def _move_board(db: Connection, session: Session, wrong: int, to: int) -> None:
    """The wrong child's game goes back to how the session found it, unless they played on."""
    found = effects.take_table(db, session.id)
    if later := sessions.played_by(db, wrong, after=session.id):
        if found:  # The next may turn out not to be theirs either.
            effects.keep_table(db, later[0].id, found)
        return
    game = next((one for one in games.of_child(db, wrong) if one.id == session.game_id), None)
    is_theirs = any(one.game_id == session.game_id for one in sessions.played_by(db, wrong))
    has_room = not sessions.played_by(db, to, after=session.id) and not games.of_child(db, to)
    if game and not is_theirs and has_room:
        _hand_over(db, game, wrong, to)
    elif game and (found or not is_theirs) and len(game.table.children) == 1:
        sittings.unseat(db, game, wrong)
    drop_waiting_prize(db, wrong)  # It has gone with the round.
    for waiting in awaiting(db, wrong):
        redraw(db, waiting)  # Somebody else made the taps at the waiting move.
    child = children.get(db, wrong)
    if found and child and not any(len(g.table.children) == 1 for g in games.of_child(db, wrong)):
        table = start_afresh(found.with_learner(found.seat_of(wrong), child.learner))
        as_found = games.add(db, table, None, session.started_at)
        sessions.follow_game(db, wrong, session.game_id, as_found.id)


def _hand_over(db: Connection, game: Game, wrong: int, to: int) -> None:
    sittings.leave(db, game)
    child = children.get(db, to)
    assert child is not None
    table = hand_to_a_child(game.table, game.table.seat_of(wrong), child.player, child.learner)
    games.give_seat(db, game.id, wrong, to)
    games.save(db, replace(game, table=table, sat_at=None))
