"""A child asks a classmate to their table, with no grown-up."""

from ..activities.garbage.state import Table
from ..store import children, classes
from ..store.activities import Stored
from ..store.children import Child
from ..store.classes import SchoolClass
from ..store.database import Connection
from . import games
from .sittings import Tablet


def are_allowed_in(school_class: SchoolClass | None) -> bool:
    """At home a picture leads straight to the game, so there is no moment to ask."""
    return bool(school_class and school_class.is_named and school_class.allows_partners)


def may_ask(db: Connection, host: Child, tablet: Tablet) -> bool:
    is_allowed = are_allowed_in(classes.get(db, host.class_id)) and not tablet.is_from_home
    return is_allowed and games.is_ready(db, host, tablet)


def on_offer(db: Connection, host: Child, tablet: Tablet) -> list[Child]:
    classmates = children.in_class(db, host.class_id) if may_ask(db, host, tablet) else []
    return [one for one in classmates if _may_join(db, one, host, tablet)]


def sit_down(
    db: Connection, host: Child, friend_id: int | None, tablet: Tablet
) -> Stored[Table] | None:
    """For a host who may ask. None if that friend isn't on offer."""
    friend = children.get(db, friend_id)
    if friend is None or not _may_join(db, friend, host, tablet):
        return None
    return games.pick_together(db, (host, friend), tablet)


def _may_join(db: Connection, friend: Child, host: Child, tablet: Tablet) -> bool:
    is_a_classmate = friend.class_id == host.class_id and friend.id != host.id
    return is_a_classmate and games.is_free(db, friend, tablet)
