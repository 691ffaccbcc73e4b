"""A sitting: some children at one activity, on one tablet.

A child has one open session, which names the activity, so nobody can be at two.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from datetime import tzinfo
from random import Random
from typing import Any

from ..activities.activity import S, TapInput
from ..activities.garbage.activity import GAME
from ..learning.course import Review, aimed
from ..learning.learner import Learner
from ..store import activities, children, classes, lessons, sessions, tries
from ..store.activities import Stored
from ..store.classes import NO_CLASS
from ..store.database import Connection
from .teaching import reviewed

LAPSE = 20 * 60
"""After so long with no tap, a sitting is over."""
LONG_AWAY = 7 * 24 * 60 * 60


@dataclass(frozen=True)
class Tablet:
    """Where and when something is asked for, and what deals the cards there."""

    id: int | None
    class_id: int | None
    now: float
    seeds: Random
    zone: tzinfo | None = None
    """Where its day begins and ends. None is this computer's own."""
    family: frozenset[int] = frozenset()
    """For a phone with family links, the children whom it may play as."""

    @property
    def is_from_home(self) -> bool:
        return bool(self.family)

    def may_open(self, stored: Stored[Any]) -> bool:
        """A family's phone gets no check, and no game with a classmate in it."""
        return not self.is_from_home or (
            stored.activity is GAME
            and [child.id in self.family for child in stored.children.values()] == [True]
        )


def is_going_on(stored: Stored[Any], now: float) -> bool:
    """Either way round, so that a tap dated by a wrong clock doesn't stay recent."""
    return stored.sat_at is not None and abs(now - stored.tapped_at) < LAPSE


def going_on(db: Connection, now: float) -> list[Stored[Any]]:
    return [one for one in activities.sat_at_since(db, now - LAPSE) if is_going_on(one, now)]


def is_elsewhere(stored: Stored[Any], tablet: Tablet) -> bool:
    return stored.sat_at is not None and stored.tablet_id not in (None, tablet.id)


def takes_taps(stored: Stored[Any], tablet: Tablet) -> bool:
    """After a long gap on a class's tablet, it is likely to be another child who taps."""
    is_waiting = stored.sat_at is not None and not stored.is_in_a_classroom
    return (is_waiting or is_going_on(stored, tablet.now)) and not is_elsewhere(stored, tablet)


def is_used_up(stored: Stored[Any]) -> bool:
    """It is over, and something else comes next."""
    return bool(stored.outdated_for) and stored.activity.is_done(stored.state)


def open_on(db: Connection, activity_id: int, tablet: Tablet) -> Stored[Any] | None:
    stored = activities.get(db, activity_id)
    return stored if stored and tablet.may_open(stored) else None


def where_is(db: Connection, child_id: int) -> Stored[Any] | None:
    return activities.get(db, sessions.open_at(db, child_id))


def sit(db: Connection, stored: Stored[S], tablet: Tablet, here: Collection[int]) -> Stored[S]:
    """The children `here` get up from anything else. A sitting that is going on comes with them."""
    now = tablet.now
    goes_on = is_going_on(stored, now) and stored.from_home == tablet.is_from_home
    if not goes_on:
        _end(db, stored, now)
    for seat, child in stored.children.items():
        is_seated = goes_on and seat in stored.session_ids
        if is_seated and child.id not in here:
            sessions.end(db, child.id)
        elif child.id in here and not is_seated:
            get_up(db, child.id, now)
            sessions.begin(db, child.id, stored.id, child.learner, now, tablet.is_from_home)
    stored = activities.reload(db, stored.id)
    stored = _with_only(stored, stored.session_ids)
    stored = replace(stored, state=as_of(stored, now)) if goes_on else _begun(db, stored, tablet)
    return activities.save(db, replace(stored, tablet_id=tablet.id, tapped_at=now))


def take(db: Connection, stored: Stored[S], sent: TapInput, now: float) -> Stored[S]:
    """A tap that is on offer, with all that it leaves for the reports."""
    before, activity = as_of(stored, now), stored.activity
    taken = activity.take(before, sent)
    if (tried := taken.tried) and tried.seat in stored.session_ids:
        child_id = stored.children[tried.seat].id
        tries.record(db, tried, child_id, stored.session_ids[tried.seat], stored.id, now)
    if taken.settles:
        tries.settle(db, stored.id, now)
    state = (
        _reviewed(db, taken.state, taken.review, stored.from_home) if taken.review else taken.state
    )
    stored = activities.save(db, replace(stored, state=state, tapped_at=now))
    for ended in taken.results:
        sessions.record_round(db, stored.session_ids[ended.seat], ended, now)
    for seat, session_id in stored.session_ids.items():
        if activity.has_begun(taken.state):
            sessions.count_tap(db, session_id, now)
        if taken.lesson:
            lessons.record(db, session_id, taken.lesson)
        if taken.prize:
            sessions.record_check(db, session_id, taken.prize)
        if taken.prize or taken.results:
            was, child_id = before.learners[seat], stored.children[seat].id
            follow(db, child_id, was, afresh=bool(taken.prize), apart_from=stored.id)
    return stored


def arrange(db: Connection, stored: Stored[S], seat: int, thing: str, to: tuple[int, int]) -> None:
    """Moving a thing in a child's place is no tap, so the scene stays as it is."""
    if learner := stored.state.learners.get(seat):
        state = stored.state.with_learner(seat, learner.having_moved(thing, to))
        activities.save(db, replace(stored, state=state))


def as_of(stored: Stored[S], now: float) -> S:
    return stored.activity.after_waiting(stored.state, now - stored.tapped_at)


def follow(
    db: Connection, child_id: int, was: Learner, afresh: bool = False, apart_from: int | None = None
) -> None:
    """Bring all that waits for a child up to date, after a change to their level or prizes."""
    waiting: list[Stored[Any]] = activities.of_child(db, child_id)
    for stored in waiting:
        seat = stored.seat_of(child_id)
        if stored.id != apart_from and seat in stored.state.children:
            state = stored.activity.follow(
                stored.state, seat, was, afresh and len(stored.children) == 1
            )
            activities.save(db, replace(stored, state=state))


def get_up(db: Connection, child_id: int, now: float) -> None:
    stored = where_is(db, child_id)
    sessions.end(db, child_id)
    if stored:
        carry_on(db, stored.id, now)


def carry_on(db: Connection, activity_id: int, now: float) -> None:
    """After a child has got up. Any others go on, and a bot minds the empty seat."""
    if (stored := activities.get(db, activity_id)) and stored.session_ids:
        activities.save(db, _with_only(stored, stored.session_ids))
    elif stored:
        leave(db, stored, now)


def leave(db: Connection, stored: Stored[Any], now: float) -> None:
    """The activity waits, unless nothing is left of it."""
    _end(db, stored, now)
    if stored.activity.is_done(stored.state):
        activities.delete(db, stored.id)


def unseat(db: Connection, stored: Stored[Any], child_id: int, now: float) -> None:
    """Take a child out of an activity for good."""
    seat = stored.seat_of(child_id)
    if seat in stored.session_ids:
        get_up(db, child_id, now)
    if len(stored.children) == 1:
        activities.delete(db, stored.id)
    elif left := activities.get(db, stored.id):
        others = left.session_ids or left.children.keys() - {seat}
        activities.save(db, _with_only(left, others))
        activities.give_seat(db, stored.id, seat, None)


def send_off_leavers(db: Connection, now: float) -> None:
    """Children whose class is put away are on no picker, so nobody waits for their turns."""
    for child_id in children.put_away(db):
        get_up(db, child_id, now)


def _end(db: Connection, stored: Stored[Any], now: float) -> None:
    for seat in stored.session_ids:
        sessions.end(db, stored.children[seat].id)
    if stored.sat_at is not None:
        activities.save(db, replace(stored, state=as_of(stored, now), sat_at=None))


def _begun(db: Connection, stored: Stored[S], tablet: Tablet) -> Stored[S]:
    seated, now = {seat: stored.children[seat] for seat in stored.session_ids}, tablet.now
    played = {seat: sessions.last_played(db, child.id) or now for seat, child in seated.items()}
    long_away = [seat for seat in seated if now - played[seat] >= LONG_AWAY]
    shown = classes.shown_on(db, tablet.class_id)
    class_id = max(
        (one.class_id for one in seated.values()), default=shown.id if shown else NO_CLASS
    )
    begun = replace(
        stored,
        state=stored.activity.sit_down(_reviewed(db, stored.state, aimed), long_away),
        school_class=classes.get(db, class_id) or stored.school_class,
        sat_at=now,
        tapped_at=now,
    )
    activities.save(db, begun)
    return activities.reload(db, stored.id)  # Guests and the choice of game follow the class.


def _reviewed(db: Connection, state: S, review: Review, from_home: bool = False) -> S:
    for seat, child_id in state.children.items():
        learner = reviewed(db, child_id, state.learners[seat], review, from_home)
        state = state.with_learner(seat, learner)
    return state


def _with_only(stored: Stored[S], seats: Iterable[int]) -> Stored[S]:
    present = {
        seat: (stored.children[seat].player, stored.children[seat].learner) for seat in seats
    }
    return replace(stored, state=stored.activity.with_only(stored.state, present))
