"""Who is at a tablet just now."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from ..activities.activity import Player
from ..activities.garbage.activity import GAME
from ..learning.patterns import LATELY, looks_like_guessing
from ..reports.stuck import Stuck, why_stalled, why_stuck
from ..store import tries
from ..store.activities import Stored
from ..store.alphabet import alphabetical
from ..store.database import Connection
from . import sittings


class Playing(NamedTuple):
    player: Player
    name: str
    """Empty for a guest."""
    class_id: int
    seconds: float | None
    """None in a check."""
    stuck: Stuck | None = None


def playing_now(db: Connection, now: float) -> list[Playing]:
    at_school = [stored for stored in sittings.going_on(db, now) if not stored.from_home]
    found = [one for stored in at_school for one in _at(db, stored, now)]
    return sorted(found, key=lambda one: (not one.name, alphabetical(one.name)))


def _at(db: Connection, stored: Stored[Any], now: float) -> Iterator[Playing]:
    since = stored.sat_at or now
    for seat in stored.state.learners:
        player, child = stored.state.players[seat], stored.children.get(seat)
        name, class_id = (child.name, child.class_id) if child else ("", stored.school_class.id)
        lately = tries.latest_of_child(db, child.id, since, now, LATELY) if child else []
        idle, guessing = now - stored.tapped_at, looks_like_guessing(lately)
        if stored.activity is GAME:
            stuck = why_stuck(stored.state, seat, idle, guessing)
            yield Playing(player, name, class_id, now - since, stuck)
        else:
            yield Playing(player, name, class_id, None, why_stalled(idle, guessing))
