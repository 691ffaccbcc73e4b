"""Sitting down at a game, tapping and leaving, and the limits that end a sitting."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from ..store import children, classes, effects, games, sessions, tries
from ..store.children import Child
from ..store.classes import NO_CLASS
from ..store.database import Connection
from ..store.games import Game
from ..table.attempts import TapInput
from ..table.director import is_offered, take
from ..table.scenes import RoundOver
from ..table.screen import Limit
from ..table.seating import Setup, hand_to_a_bot, set_table, sit_down
from ..table.state import Table

LAPSE = 20 * 60
"""After so long with no tap, a sitting is over."""
LONG_AWAY = 7 * 24 * 60 * 60


@dataclass(frozen=True)
class Tablet:
    """Where and when something is asked for, and what deals the cards there."""

    id: int
    class_ids: tuple[int | None, ...]
    now: float
    seeds: Random


def is_going_on(game: Game, now: float) -> bool:
    return game.sat_at is not None and is_recent(game.tapped_at, now)


def is_recent(tapped_at: float, now: float) -> bool:
    """Either way round, so that a tap dated by a wrong clock doesn't stay recent."""
    return abs(now - tapped_at) < LAPSE


def going_on(db: Connection, now: float) -> list[Game]:
    return [game for game in games.sat_at_since(db, now - LAPSE) if is_going_on(game, now)]


def takes_taps(game: Game, now: float) -> bool:
    """After a long gap on a class's tablet, it is likely to be another child who taps."""
    return is_going_on(game, now) or (game.sat_at is not None and not game.school_class.is_named)


def limit_of(game: Game, now: float) -> Limit:
    rounds, minutes = game.school_class.limit_rounds, game.school_class.limit_minutes
    used = [game.table.rounds_played / rounds] if rounds else []
    used += [(now - (game.sat_at or now)) / (minutes * 60)] if minutes else []
    left = max(1 - max(used), 0) if used else None
    friend_has_other_plans = _is_outdated(game) and len(game.table.children) > 1
    return Limit(left != 0 and not friend_has_other_plans, left)


def start(
    db: Connection,
    setup: Setup,
    seated: Sequence[Child],
    tablet: Tablet,
    keeps_countdown: bool = False,
) -> Game:
    seed = tablet.seeds.getrandbits(48)
    table = set_table(setup, [(child.player, child.learner) for child in seated], seed)
    return open_table(db, table, tablet, keeps_countdown)


def open_table(db: Connection, table: Table, tablet: Tablet, keeps_countdown: bool = False) -> Game:
    """Its children leave the games they were in."""
    for child_id in table.children.values():
        for game in games.of_child(db, child_id):
            if not (keeps_countdown and game.table.match.is_counting_down):
                unseat(db, game, child_id)
    for earlier in [] if table.children else games.of_device(db, tablet.id):
        games.delete(db, earlier.id)
    return sit(db, games.add(db, table, tablet.id, tablet.now), tablet)


def pick_guest(db: Connection, tablet: Tablet) -> Game:
    waiting = games.of_device(db, tablet.id)
    return (
        sit(db, waiting[0], tablet)
        if waiting
        else start(db, Setup(("guest", "gentle")), [], tablet)
    )


def pick_child(db: Connection, child: Child, alone: bool, tablet: Tablet) -> Game:
    """A game with others comes first, unless the child has chosen Pip instead."""
    waiting = [
        game for game in games.of_child(db, child.id) if waits_for(game, child.id, tablet.now)
    ]
    chosen = [game for game in waiting if not alone or _is_just_with_pip(game)]
    if chosen:
        return sit(db, max(chosen, key=is_shared), tablet)
    usual = child.usual_game or child.default_game
    setup = usual if not alone or usual.is_against_bots else child.default_game
    return start(db, setup, [child], tablet, keeps_countdown=True)


def waits_for(game: Game, child_id: int, now: float) -> bool:
    """A new usual game takes the place of any but a countdown or a round in full swing."""
    table = game.table
    in_full_swing = is_going_on(game, now) and not table.is_just_dealt and not table.is_done
    return child_id not in game.outdated_for or table.match.is_counting_down or in_full_swing


def is_shared(game: Game) -> bool:
    return len(game.table.learners) > 1


def sit(db: Connection, game: Game, tablet: Tablet) -> Game:
    """Begin a sitting, and a session for each child, unless one is still going on."""
    if is_going_on(game, tablet.now):
        return game
    for child_id in game.table.children.values():  # A child is at one table at a time.
        for other in games.of_child(db, child_id):
            if other.id != game.id:
                leave(db, other)
    away = [
        seat
        for seat, child_id in game.table.children.items()
        if tablet.now - (sessions.last_played(db, child_id) or tablet.now) >= LONG_AWAY
    ]
    table, shown = sit_down(game.table, away), classes.shown_on(db, tablet.class_ids)
    for seat, child_id in table.children.items():
        session_id = sessions.begin(db, child_id, table.learners[seat].level, tablet.now)
        effects.keep_table(db, session_id, table)
    seated = filter(None, (children.get(db, child_id) for child_id in table.children.values()))
    class_id = max((child.class_id for child in seated), default=shown.id if shown else NO_CLASS)
    school_class = classes.get(db, class_id) or game.school_class
    begun = replace(game, school_class=school_class, sat_at=tablet.now, tapped_at=tablet.now)
    games.save(db, replace(begun, table=table))
    return games.reload(db, game.id)


def tap(db: Connection, game: Game, sent: TapInput | None, tablet: Tablet) -> Game | None:
    """Gives the game to show, or None if the sitting is over. No input changes nothing."""
    if not takes_taps(game, tablet.now):
        leave(db, game)
        return None
    if sent is None or not is_offered(game.table, sent):
        return game
    sent = replace(sent, seconds=tablet.now - game.tapped_at)
    game = sit(db, game, tablet)
    if isinstance(game.table.scene, RoundOver):
        if not limit_of(game, tablet.now).may_play_again:
            leave(db, game)
            return None
        if _is_outdated(game):
            return _start_usual_game(db, game, tablet)
    return _record(db, game, sent, tablet.now)


def leave(db: Connection, game: Game) -> None:
    """The game waits, unless nothing is left of it."""
    for seat in game.session_ids:
        sessions.end(db, game.table.children[seat])
    games.call_off(db, game.id)
    if game.table.is_done:
        games.delete(db, game.id)


def finish_class(db: Connection, class_id: int) -> None:
    for game in games.of_class(db, class_id):
        leave(db, game)


def unseat(db: Connection, game: Game, child_id: int) -> None:
    """Take a child out of a game for good. A bot plays on with any other children."""
    seat = game.table.seat_of(child_id)
    if seat in game.session_ids:
        sessions.end(db, child_id)
    if len(game.table.children) == 1:
        games.delete(db, game.id)
    else:
        games.remove_seat(db, game.id, child_id)
        games.save(db, replace(game, table=hand_to_a_bot(game.table, seat)))


def _is_just_with_pip(game: Game) -> bool:
    return not is_shared(game) and game.table.cast.pip is not None


def _is_outdated(game: Game) -> bool:
    return game.table.is_done and bool(game.outdated_for)


def _start_usual_game(db: Connection, done: Game, tablet: Tablet) -> Game:
    """The sitting goes on at the new table, so its limits and its session do too."""
    child = children.get(db, *done.outdated_for)
    assert child is not None
    seed = tablet.seeds.getrandbits(48)
    setup, pace = child.usual_game or child.default_game, done.table.pace.next_round()
    table = set_table(setup, [(child.player, child.learner)], seed, pace)
    games.delete(db, done.id)
    new = games.add(db, table, tablet.id, tablet.now)
    games.save(db, replace(new, school_class=done.school_class, sat_at=done.sat_at))
    return games.reload(db, new.id)


def _record(db: Connection, game: Game, sent: TapInput, now: float) -> Game:
    result = take(game.table, sent)
    before, game = game.table, replace(game, table=result.table, tapped_at=now)
    games.save(db, game, with_learners=game.table.learners != before.learners)
    for seat, session_id in game.session_ids.items() if game.table.pace.begun else ():
        sessions.count_tap(db, session_id, game.id, now)
        was, learner = before.learners[seat], game.table.learners[seat]
        if learner.taught != was.taught or not before.pace.begun:  # The deal may have brought one.
            effects.note_lessons(db, session_id, game.table.children[seat], learner.taught)
        if learner.level != was.level:
            effects.note_rise(db, session_id, learner.level - was.level)
    if (tried := result.tried) and tried.seat in game.session_ids:
        child_id = game.table.children[tried.seat]
        tries.record(db, tried, child_id, game.session_ids[tried.seat], game.id, now)
    for ended in result.results:
        sessions.record_round(db, game.session_ids[ended.seat], ended)
    return game
