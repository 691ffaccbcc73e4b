"""Giving a session to the child who really played it: all that it did, and no more."""

from dataclasses import replace
from functools import reduce
from math import inf

from ..store import checks, children, effects, evidence, games, sessions, tries
from ..store.children import Child
from ..store.database import Connection
from ..store.games import Game
from ..table.check import FIRST_ITEM
from ..table.records import Session
from ..table.seating import hand_to_a_child, start_afresh
from ..tutor.check.course import level_for
from ..tutor.learner import Learner
from ..tutor.learning import after_time_away, remember
from ..tutor.levels import LEVELS
from ..tutor.tries import GIVE, RecordedTry
from . import sittings
from .redrawing import awaiting, drop_waiting_prize, redraw, show_new_level


def move_session(db: Connection, session: Session, to: Child) -> None:
    wrong = children.get(db, session.child_id)
    assert wrong is not None
    sat_at = [g for g in games.of_child(db, wrong.id) if session.id in g.session_ids.values()]
    sessions.move(db, session.id, to.id)
    for game in sat_at:
        sittings.leave(db, game)
    moved = _move_lessons(db, session, *_move_level(db, session, wrong, to))
    for child in moved:
        children.save_learner(db, child.id, _relearnt(db, child))
    _move_board(db, session, wrong.id, to.id)
    if not _later(db, session, to.id):
        drop_waiting_prize(db, to.id)
    for before, after in zip((wrong, to), moved, strict=True):
        if after.learner.level != before.learner.level:
            show_new_level(db, after.id)


def _later(db: Connection, session: Session, child_id: int) -> list[Session]:
    return [one for one in sessions.played_by(db, child_id) if one.id > session.id]


def _move_level(db: Connection, session: Session, wrong: Child, to: Child) -> tuple[Child, Child]:
    def at_level(child: Child, level: int, unless_after: int = session.id) -> Child:
        """Unless a grown-up, a check or their own play has settled it since."""
        since = [one for one in _later(db, session, child.id) if one.id > unless_after]
        is_settled = child.level_set_after >= session.id or any(
            one.rise or one.check_prize for one in since
        )
        if child.learner.level_fixed or is_settled or level not in LEVELS:
            return child
        return replace(child, learner=child.learner.at_level(level))

    answers = [one for one in tries.of_session(db, session.id) if one.in_check]
    ending = _end_of_check(db, session, answers, wrong.id)
    if answers:
        checks.set_for(db, wrong.id)  # They have yet to take their own.
    if ending == session and answers[0].step == FIRST_ITEM:
        if not any(one.check_prize for one in _later(db, session, to.id)):
            checks.delete(db, to.id)
        found = level_for([one.as_clue(one.id, one.at) for one in answers])
        to = at_level(to, found + session.rise)
    elif not ending and to.learner.level == session.level:  # A rise is from one level only.
        to = at_level(to, session.level + session.rise)
    if ending:
        return at_level(wrong, session.level, unless_after=ending.id), to
    return at_level(wrong, wrong.learner.level - session.rise), to


def _end_of_check(
    db: Connection, session: Session, answers: list[RecordedTry], child_id: int
) -> Session | None:
    """The session in which these answers set a level. It can be a later one."""
    if not answers or session.check_prize:
        return session if answers else None
    rest = [one for one in checks.taken(db, child_id, inf) if one.session_id > session.id]
    ending = sessions.get(db, rest[0].session_id) if rest else None
    return ending if ending and ending.check_prize and not rest[0].is_finished else None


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
    if _later(db, session, wrong):
        return
    game = next((one for one in games.of_child(db, wrong) if one.id == session.game_id), None)
    is_theirs = any(one.game_id == session.game_id for one in sessions.played_by(db, wrong))
    has_room = not _later(db, session, to) and not games.of_child(db, to)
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
