"""Setting a check, sitting down at it, tapping and leaving."""

from collections.abc import Iterable
from dataclasses import replace

from ..store import checks, children, effects, evidence, games, sessions, tries
from ..store.checks import StoredCheck
from ..store.children import Child
from ..store.database import Connection
from ..store.games import Game
from ..table.attempts import TapInput
from ..table.check import after_check, begin_check, take
from . import sittings
from .redrawing import drop_waiting_prize, show_new_level
from .sittings import Tablet, is_recent


def set_for_all(db: Connection, members: Iterable[Child]) -> None:
    """A child who is partway through one keeps their place in it."""
    due = checks.due(db)
    for child in members:
        if child.id not in due:
            checks.set_for(db, child.id)


def is_going_on(stored: StoredCheck, now: float) -> bool:
    return stored.session_id is not None and is_recent(stored.tapped_at, now)


def pick(db: Connection, child: Child, tablet: Tablet) -> StoredCheck | None:
    """The child's check, if they have one to take."""
    stored = checks.of_child(db, child.id)
    if stored is None or (stored.check and stored.check.is_done):
        checks.delete(db, child.id)
        return None
    if stored.check is None:  # A damaged one begins again, and its tries keep the old id.
        stored = checks.set_for(db, child.id)
    if not is_going_on(stored, tablet.now):
        for game in games.of_child(db, child.id):
            sittings.leave(db, game)
        session_id = sessions.begin(db, child.id, child.learner.level, tablet.now)
        check = stored.check or begin_check(
            tablet.seeds.getrandbits(48), evidence.for_strands(db, child.id, tablet.now)
        )
        stored = replace(stored, check=check, session_id=session_id, tapped_at=tablet.now)
        checks.save(db, stored)
    return stored


def holds_a_friend(db: Connection, child: Child, now: float) -> bool:
    """Someone with whom the child shares a game is in the middle of a check."""
    seated = {one for game in games.of_child(db, child.id) for one in game.table.children.values()}
    theirs = (checks.of_child(db, friend) for friend in seated - {child.id})
    return any(stored and is_going_on(stored, now) for stored in theirs)


def tap(db: Connection, stored: StoredCheck, sent: TapInput, now: float) -> StoredCheck:
    """A tap that isn't on offer changes nothing."""
    before, child = stored.check, children.get(db, stored.child_id)
    assert before is not None
    assert child is not None
    assert stored.session_id is not None
    if before.is_done or sent.tap not in before.taps:
        return stored
    check, tried = take(before, sent, child.learner.level, sent.language or child.language)
    stored = replace(stored, check=check, tapped_at=now)
    checks.save(db, stored)
    if tried and stored.session_id:
        sessions.count_tap(db, stored.session_id, stored.id, now)
        tries.record(db, tried, child.id, stored.session_id, stored.id, now)
        if check.strand != tried.strand:
            tries.count_strand(db, stored.id, now)
        if check.is_done:
            learner = after_check(child.learner, check)
            drop_waiting_prize(db, child.id)
            children.save_learner(db, child.id, learner)
            sessions.record_check(db, stored.session_id, learner.prizes[-1])
            effects.note_lift(db, stored.session_id, learner.level - child.learner.level)
            show_new_level(db, child.id)
    return stored


def leave(db: Connection, stored: StoredCheck) -> None:
    checks.save(db, replace(stored, session_id=None))
    if stored.session_id:
        sessions.close(db, stored.session_id)
    if stored.check and stored.check.is_done:
        checks.delete(db, stored.child_id)


def go_on_to_game(db: Connection, stored: StoredCheck, tablet: Tablet) -> Game:
    """The game is part of the same session, so one summary tells of both."""
    child = children.get(db, stored.child_id)
    assert child is not None
    leave(db, stored)
    # They sat down alone, so a game with friends would have them play the friends' turns.
    alone = any(map(sittings.is_shared, games.of_child(db, child.id)))
    game = sittings.pick_child(db, child, alone, tablet)
    if stored.session_id and sessions.get(db, stored.session_id):
        sessions.reopen(db, stored.session_id, child.id)
        effects.keep_table(db, stored.session_id, game.table)
    return games.reload(db, game.id)


def finish_class(db: Connection, class_id: int) -> None:
    for child in children.in_class(db, class_id):
        if stored := checks.of_child(db, child.id):
            leave(db, stored)
