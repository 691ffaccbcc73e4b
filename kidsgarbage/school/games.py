"""Which game a child or a guest sits down at, and starting a new one."""

from collections.abc import Sequence
from typing import Any, Literal

from ..activities.activity import Player
from ..activities.garbage.activity import GAME
from ..activities.garbage.pacing import Pace
from ..activities.garbage.seating import Setup, set_table
from ..activities.garbage.state import Table
from ..store import activities, children
from ..store.activities import Stored
from ..store.children import Child
from ..store.database import Connection
from . import sittings
from .sittings import Tablet

Company = Literal["friends", "pip", ""]
"""Whom a child has chosen to play with, where the picker gave them a choice."""


def start(
    db: Connection, setup: Setup, seated: Sequence[Child], tablet: Tablet, pace: Pace | None = None
) -> Stored[Table]:
    players = [(child.player, child.learner) for child in seated]
    return open_table(db, set_table(setup, players, tablet.seeds.getrandbits(48), pace), tablet)


def open_table(db: Connection, table: Table, tablet: Tablet) -> Stored[Table]:
    here = list(table.children.values())
    has_company = len(table.learners) > 1
    ending = [(one, game.id) for one in here for game in replaced_by(db, one, has_company)]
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
    alone = company == "pip"

    def rank(game: Stored[Table]) -> tuple[bool, int]:
        is_at_it = game.seat_of(child.id) in game.session_ids
        friends = len(friends_at(game, child.id))
        return is_at_it and not company, -friends if alone else friends

    waiting = [game for game in activities.of_child(db, child.id, GAME) if waits_for(game, child)]
    if waiting := [one for one in waiting if not alone or _can_be_played_alone(one, child, tablet)]:
        game = max(waiting, key=rank)
        free = [] if alone else _free_to_play(db, game, tablet.now)
        return sittings.sit(db, game, tablet, {child.id, *free})
    usual = child.usual_game or child.default_game
    setup = usual if not alone or usual.is_against_bots else child.default_game
    return start(db, setup, [child], tablet, pace)


def waits_for(game: Stored[Table], child: Child) -> bool:
    """A new usual game takes the place of any but a countdown or a round that has begun."""
    table = game.state
    has_begun = not table.is_just_dealt and not table.is_done
    return child.id not in game.outdated_for or table.match.is_counting_down or has_begun


def friends_at(game: Stored[Any], child_id: int) -> list[Player]:
    guests = [player for player in game.state.players if player.kind == "guest"]
    return [one.player for one in game.children.values() if one.id != child_id] + guests


def _can_be_played_alone(game: Stored[Table], child: Child, tablet: Tablet) -> bool:
    """A bot can mind a friend's seat, but not while they play there. A countdown waits for all."""
    if game.state.match.is_counting_down and friends_at(game, child.id):
        return False
    others = game.session_ids.keys() - {game.seat_of(child.id)}
    is_in_use = sittings.is_going_on(game, tablet.now) and sittings.is_elsewhere(game, tablet)
    return not (others and is_in_use) and all(p.kind != "guest" for p in game.state.players)


def _free_to_play(db: Connection, game: Stored[Table], now: float) -> list[int]:
    def is_busy(child_id: int) -> bool:
        at = sittings.where_is(db, child_id)
        return at is not None and at.id != game.id and sittings.is_going_on(at, now)

    left = children.put_away(db)
    return [one.id for one in game.children.values() if one.id not in left and not is_busy(one.id)]
