"""What a child's picture leads to, and what follows when that is over."""

from dataclasses import replace
from typing import Any

from ..activities.activity import TapInput
from ..activities.garbage.activity import GAME
from ..pieces.taps import Button
from ..store import activities, sessions
from ..store.activities import Stored
from ..store.children import Child
from ..store.database import Connection
from . import checks, games, limits, sittings
from .sittings import Tablet


def pick(
    db: Connection, child: Child, company: games.Company, tablet: Tablet
) -> Stored[Any] | None:
    """None for a child who is done for today."""
    if tablet.is_from_home:
        return games.pick(db, child, company, tablet)
    if checks.is_due(db, child):
        return checks.pick(db, child, tablet)
    if not limits.is_out_of_time(db, child, tablet):
        return games.pick(db, child, company, tablet)
    if last := _last_round(db, child, tablet.now):
        return sittings.sit(db, last, tablet, last.state.children.values())
    sittings.get_up(db, child.id, tablet.now)
    return None


def is_done_for_today(db: Connection, child: Child, tablet: Tablet) -> bool:
    if not limits.is_out_of_time(db, child, tablet):
        return False
    return not checks.is_due(db, child) and _last_round(db, child, tablet.now) is None


def tap(
    db: Connection, stored: Stored[Any], sent: TapInput | None, tablet: Tablet
) -> Stored[Any] | None:
    """Gives what to show, or None if the sitting is over. No input changes nothing."""
    if not sittings.takes_taps(stored, tablet):
        sittings.leave(db, stored, tablet.now)
        return None
    if sent is None or not stored.activity.is_offered(stored.state, sent):
        return stored
    if stored.tablet_id != tablet.id or not sittings.is_going_on(stored, tablet.now):
        stored = sittings.sit(db, stored, tablet, stored.state.children.values())
    if stored.activity.is_at_an_end(stored.state, sent):
        if not limits.limit_of(db, stored, tablet).may_play_again:
            limits.count_to_the_end(db, stored, tablet.now)
            sittings.leave(db, stored, tablet.now)
            return None
        if stored.activity is not GAME or sittings.is_used_up(stored):
            return _go_on_to_their_game(db, stored, tablet)
    return sittings.take(db, stored, sent, tablet.now)


def _last_round(db: Connection, child: Child, now: float) -> Stored[Any] | None:
    """One that they are still sitting at is finished, even after a reload or on another tablet."""
    at = sittings.where_is(db, child.id)
    if at is None or at.from_home or not sittings.is_going_on(at, now):
        return None
    return None if at.activity.is_at_an_end(at.state, TapInput(Button.NEXT)) else at


def _go_on_to_their_game(db: Connection, ended: Stored[Any], tablet: Tablet) -> Stored[Any]:
    """In the same session, so that one summary tells of both. A game's limits go on too."""
    ((seat, session_id),) = ended.session_ids.items()
    child, pace = (
        ended.children[seat],
        ended.state.pace.next_round() if ended.activity is GAME else None,
    )
    sittings.leave(db, ended, tablet.now)
    # They sat down alone, so a game with friends would have them play the friends' turns.
    alone = any(games.friends_at(one, child.id) for one in activities.of_child(db, child.id, GAME))
    game = games.pick(db, child, "pip" if alone else "", tablet, pace)
    sessions.resume(db, session_id, child.id, game.id)
    if pace:
        activities.save(
            db, replace(game, state=replace(game.state, pace=pace), sat_at=ended.sat_at)
        )
    return activities.reload(db, game.id)
