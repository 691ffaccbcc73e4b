"""How much play is left, of a turn at the tablet and of a child's day."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from ..activities.activity import Limit
from ..reports import period
from ..store import classes, sessions, turns
from ..store.activities import Stored
from ..store.children import Child
from ..store.classes import SchoolClass
from ..store.database import Connection
from ..store.turns import Played
from . import sittings
from .sittings import Tablet


class Allowance(NamedTuple):
    """Play ends at whichever comes first."""

    rounds: int | None = None
    minutes: int | None = None

    def share_used(self, rounds: float, seconds: float) -> float:
        of_rounds = rounds / self.rounds if self.rounds else 0
        return max(of_rounds, seconds / (self.minutes * 60) if self.minutes else 0)


def limit_of(db: Connection, stored: Stored[Any], tablet: Tablet) -> Limit:
    """At a shared table, it is that of whoever has the least left. A family sets its own."""
    if stored.from_home:
        return Limit()
    used = [*_used_of_the_turn(stored, tablet.now), *_used_of_each_day(db, stored, tablet)]
    left = max(1 - max(used), 0) if used else None
    friend_has_other_plans = sittings.is_used_up(stored) and len(stored.session_ids) > 1
    return Limit(left != 0 and not friend_has_other_plans, left)


def played_today(db: Connection, child: Child, tablet: Tablet) -> Played | None:
    today = period.named("today", tablet.now, tablet.zone)
    return turns.on_the_day(db, child.id, today.since, today.until)


def is_out_of_time(db: Connection, child: Child, tablet: Tablet) -> bool:
    allowed = _for_the_day(child, classes.get(db, child.class_id))
    played = played_today(db, child, tablet) if any(allowed) else None
    return played is not None and allowed.share_used(played.rounds, played.seconds) >= 1


def count_to_the_end(db: Connection, stored: Stored[Any], now: float) -> None:
    """The sand may have run out since the last tap, and the child mustn't get that time back."""
    if sittings.is_going_on(stored, now):
        for seat, _ in _daily_allowances(db, stored):
            sessions.extend(db, stored.session_ids[seat], now)


def _used_of_the_turn(stored: Stored[Any], now: float) -> Iterator[float]:
    """Guests' play isn't kept, so for them a limit for the day holds for each turn."""
    allowed, rounds = _of_class(stored.school_class), stored.activity.rounds_played(stored.state)
    is_daily = stored.school_class.limit_is_daily and stored.children
    if any(allowed) and rounds is not None and not is_daily:
        yield allowed.share_used(rounds, now - (stored.sat_at or now))


def _used_of_each_day(db: Connection, stored: Stored[Any], tablet: Tablet) -> Iterator[float]:
    for seat, allowed in _daily_allowances(db, stored):
        played = played_today(db, stored.children[seat], tablet) or Played()
        this_round = (stored.activity.rounds_played(stored.state) or 0) % 1
        waited = tablet.now - stored.tapped_at if sittings.is_going_on(stored, tablet.now) else 0
        yield allowed.share_used(played.rounds + this_round, played.seconds + max(waited, 0))


def _daily_allowances(db: Connection, stored: Stored[Any]) -> Iterator[tuple[int, Allowance]]:
    """By seat, for the children at the table who have one."""
    for seat in stored.session_ids:
        child = stored.children[seat]
        is_a_visitor = child.class_id != stored.school_class.id
        own_class = classes.get(db, child.class_id) if is_a_visitor else stored.school_class
        if any(allowed := _for_the_day(child, own_class)):
            yield seat, allowed


def _for_the_day(child: Child, own_class: SchoolClass | None) -> Allowance:
    if any(own := Allowance(child.daily_rounds, child.daily_minutes)):
        return own
    return _of_class(own_class) if own_class and own_class.limit_is_daily else Allowance()


def _of_class(school_class: SchoolClass) -> Allowance:
    return Allowance(school_class.limit_rounds, school_class.limit_minutes)
