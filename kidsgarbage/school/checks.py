"""Asking for a check, and who has yet to take one. That is read from their tries."""

from dataclasses import replace

from ..activities.check.activity import CHECK
from ..activities.check.flow import Check, begin_check
from ..learning.belief import believe
from ..learning.course import placed_afresh
from ..reports.term import steps_of
from ..store import activities, children, evidence, tries
from ..store.activities import Stored
from ..store.children import Child
from ..store.database import Connection
from . import sittings
from .sittings import Tablet


def ask_for(db: Connection, child: Child) -> None:
    """A child who is partway through one keeps their place in it."""
    if not _is_asked_for(db, child):
        children.update(db, replace(child, checks_when_asked=_finished(db, child)))


def cancel(db: Connection, child: Child, now: float) -> None:
    children.update(db, replace(child, checks_when_asked=None))
    drop_unfinished(db, child, now)


def drop_unfinished(db: Connection, child: Child, now: float) -> None:
    while check := unfinished(db, child):
        sittings.unseat(db, check, child.id, now)


def set_aside(db: Connection, child: Child, check_id: int, is_aside: bool) -> None:
    """The belief reads none of a check that is aside. If that changes it, the level follows."""
    before = believe(evidence.steering(db, child.id))
    tries.set_aside(db, child.id, check_id, is_aside)
    after = believe(evidence.steering(db, child.id))
    if steps_of(after) != steps_of(before):
        children.save_learner(db, child, placed_afresh(child.learner, after))
        sittings.follow(db, child.id, child.learner, afresh=True)


def is_due(db: Connection, child: Child) -> bool:
    return _is_asked_for(db, child) or unfinished(db, child) is not None


def unfinished(db: Connection, child: Child) -> Stored[Check] | None:
    """The furthest on, if a moved session has brought them a second."""
    begun = [one for one in activities.of_child(db, child.id, CHECK) if not one.state.is_done]
    return max(begun, key=lambda one: one.state.step, default=None)


def pick(db: Connection, child: Child, tablet: Tablet) -> Stored[Check]:
    if check := unfinished(db, child):
        for other in activities.of_child(db, child.id, CHECK):
            if other.id != check.id:
                sittings.unseat(db, other, child.id, tablet.now)
    else:
        belief = believe(evidence.latest(db, child.id))
        begun = begin_check(child.player, child.learner, tablet.seeds.getrandbits(48), belief)
        check = activities.add(db, CHECK, begun, None, tablet.now)
    return sittings.sit(db, check, tablet, [child.id])


def _is_asked_for(db: Connection, child: Child) -> bool:
    """Until they have a finished check that they didn't have then, whoever's name it was under."""
    had = child.checks_when_asked
    return had is not None and _finished(db, child) <= had


def _finished(db: Connection, child: Child) -> frozenset[int]:
    return frozenset(one.id for one in tries.checks_of(db, child.id) if one.is_finished)
