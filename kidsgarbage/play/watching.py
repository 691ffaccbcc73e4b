"""Who is at a tablet just now."""

from collections.abc import Iterator
from typing import NamedTuple

from ..reports.classroom import Stuck, why_stuck
from ..store import checks, children, tries
from ..store.alphabet import alphabetical
from ..store.database import Connection
from ..store.games import Game
from ..table.state import Player
from ..tutor.evidence import looks_like_guessing
from . import sittings
from .checks import is_going_on


class Playing(NamedTuple):
    player: Player
    name: str
    """Empty for a guest."""
    class_id: int
    seconds: float | None
    """None in a check."""
    stuck: Stuck | None = None


def playing_now(db: Connection, now: float) -> list[Playing]:
    found = [one for game in sittings.going_on(db, now) for one in _at(db, game, now)]
    for child_id in checks.due(db):
        stored = checks.of_child(db, child_id)
        if stored and is_going_on(stored, now) and (child := children.get(db, child_id)):
            found.append(Playing(child.player, child.name, child.class_id, None))
    return sorted(found, key=lambda one: (not one.name, alphabetical(one.name)))


def _at(db: Connection, game: Game, now: float) -> Iterator[Playing]:
    since = game.sat_at or now
    for seat in game.table.cast.people:
        player = game.table.players[seat]
        child = children.get(db, player.child_id)
        guessing = child and looks_like_guessing(tries.of_child(db, child.id, since, now))
        stuck = why_stuck(game.table, seat, now - game.tapped_at, bool(guessing))
        name, class_id = (child.name, child.class_id) if child else ("", game.school_class.id)
        yield Playing(player, name, class_id, now - since, stuck)
