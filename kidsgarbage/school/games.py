"""Which game a child or a guest sits down at, and starting a new one."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any, Literal

from ..activities.activity import Player
from ..activities.garbage.activity import GAME
from ..activities.garbage.pacing import Pace
from ..activities.garbage.seating import Setup, set_table
from ..activities.garbage.state import Table
from ..store import activities, children, sessions
from ..store.activities import Stored
from ..store.children import Child
from ..store.database import Connection
from . import checks, limits, sittings
from .sittings import Tablet

Company = Literal["friends", "pip", ""]
"""Whom a child has chosen to play with, where the picker gave them a choice."""


def start(
    db: Connection, setup: Setup, seated: Sequence[Child], tablet: Tablet, pace: Pace | None = None
) -> Stored[Table]:
    return open_table(db, _deal(setup, seated, tablet, pace), tablet)


def open_table(
    db: Connection, table: Table, tablet: Tablet, spares_countdowns: bool = False
) -> Stored[Table]:
    here = list(table.children.values())
    has_company = len(table.learners) > 1
    ending = [
        (one, game.id)
        for one in here
        for game in replaced_by(db, one, has_company)
        if not (spares_countdowns and game.state.match.is_counting_down)
    ]
    for child_id, game_id in ending:
        if game := activities.get(db, game_id):
            sittings.unseat(db, game, child_id, tablet.now)
    for earlier in [] if here or tablet.id is None else activities.of_device(db, tablet.id):
        activities.delete(db, earlier.id)
    return sittings.sit(db, activities.add(db, GAME, table, tablet.id, tablet.now), tablet, here)


def replaced_by(db: Connection, child_id: int, has_company: bool) -> list[Stored[Table]]:
    """A child can have one game of their own waiting, and one with friends or guests."""
    waiting = activities.of_child(db, child_id, GAME)
    return [game for game in waiting if bool(friends_at(game, child_id)) == has_company]


def pick_guest(db: Connection, tablet: Tablet) -> Stored[Table]:
    for game in activities.of_device(db, tablet.id or 0):
        return sittings.sit(db, game, tablet, ())
    return start(db, Setup(("guest", "gentle")), [], tablet)


def pick(
    db: Connection, child: Child, company: Company, tablet: Tablet, pace: Pace | None = None
) -> Stored[Table]:
    """Unless they have chosen, the game that they are at comes first, and then one with others."""
    company = "pip" if tablet.is_from_home else company
    alone = company == "pip"

    def rank(game: Stored[Table]) -> tuple[bool, int]:
        is_at_it = game.seat_of(child.id) in game.session_ids and not game.from_home
        friends = len(friends_at(game, child.id))
        return is_at_it and not company, -friends if alone else friends

    games = filter(tablet.may_open, activities.of_child(db, child.id, GAME))
    waiting = [game for game in games if is_behind_the_picture(game, child, tablet.now)]
    usual = child.usual_game or child.default_game
    has_guest = "guest" in usual.seats
    if has_guest and not alone:  # One that stood in for it at home mustn't take its place.
        waiting = [one for one in waiting if not _is_only_for_home(db, one, child)]
    if waiting := [
        one for one in waiting if not alone or _can_be_played_by(one, [child.id], tablet)
    ]:
        game = max(waiting, key=rank)
        free = [] if alone else _free_to_play(db, game, tablet)
        return sittings.sit(db, game, tablet, {child.id, *free})
    suits = not has_guest if tablet.is_from_home else not alone or usual.is_against_bots
    return start(db, usual if suits else child.default_game, [child], tablet, pace)


def pick_together(db: Connection, pair: tuple[Child, Child], tablet: Tablet) -> Stored[Table]:
    """No grown-up is there to be warned, so a countdown with others waits beside a new game."""
    here = {child.id for child in pair}
    for game in activities.of_child(db, pair[0].id, GAME):
        is_theirs = here <= {child.id for child in game.children.values()}
        is_waiting = is_theirs and all(waits_for(game, child) for child in pair)
        if is_waiting and _can_be_played_by(game, here, tablet):
            return sittings.sit(db, game, tablet, here)
    calmer = max(pair, key=lambda child: child.learner.calm)
    setup = replace(calmer.default_game, seats=("child", "child"))
    game = open_table(db, _deal(setup, pair, tablet), tablet, spares_countdowns=True)
    return activities.mark_as_partners(db, game.id)


def is_behind_the_picture(game: Stored[Table], child: Child, now: float) -> bool:
    """One that partners have left waits behind the chair, where the friend says they are there."""
    is_left = game.by_partners and len(game.children) > 1 and not sittings.is_going_on(game, now)
    return waits_for(game, child) and not is_left


def waits_for(game: Stored[Table], child: Child) -> bool:
    """A new usual game takes the place of any but a countdown or a round that has begun."""
    table = game.state
    has_begun = not table.is_just_dealt and not table.is_done
    return child.id not in game.outdated_for or table.match.is_counting_down or has_begun


def friends_at(game: Stored[Any], child_id: int) -> list[Player]:
    guests = [player for player in game.state.players if player.kind == "guest"]
    return [one.player for one in game.children.values() if one.id != child_id] + guests


def is_ready(db: Connection, child: Child, tablet: Tablet) -> bool:
    """For a game: they have time left, and no check comes first."""
    return not limits.is_out_of_time(db, child, tablet) and not checks.is_due(db, child)


def is_free(db: Connection, child: Child, tablet: Tablet) -> bool:
    """To be brought to a friend's table."""
    at = sittings.where_is(db, child.id)
    return not (at and sittings.is_going_on(at, tablet.now)) and is_ready(db, child, tablet)


def _is_only_for_home(db: Connection, game: Stored[Table], child: Child) -> bool:
    is_own = not friends_at(game, child.id) and sessions.has_played_from_home(db, child.id)
    return is_own and not sessions.has_sat_at_school(db, child.id, game.id)


def _deal(setup: Setup, seated: Sequence[Child], tablet: Tablet, pace: Pace | None = None) -> Table:
    players = [(child.player, child.learner) for child in seated]
    return set_table(setup, players, tablet.seeds.getrandbits(48), pace)


def _can_be_played_by(game: Stored[Table], here: Collection[int], tablet: Tablet) -> bool:
    """A bot can mind a friend's seat, but not while they play there. A countdown waits for all."""
    away = {seat for seat, child in game.children.items() if child.id not in here}
    if game.state.match.is_counting_down and away:
        return False
    is_in_use = sittings.is_going_on(game, tablet.now) and sittings.is_elsewhere(game, tablet)
    has_guest = any(player.kind == "guest" for player in game.state.players)
    return not (away & game.session_ids.keys() and is_in_use) and not has_guest


def _free_to_play(db: Connection, game: Stored[Table], tablet: Tablet) -> list[int]:
    at_it = game.session_ids if sittings.is_going_on(game, tablet.now) else {}
    left = children.put_away(db)
    return [
        one.id
        for seat, one in game.children.items()
        if one.id not in left and (seat in at_it or is_free(db, one, tablet))
    ]
