"""The pictures of the friends whom a child can ask to their table."""

from flask import Response

from ...school import partners
from ...speech.sentences import Line
from ...store.children import Child
from ...store.database import Connection
from ...store.restoring import edition
from ..services import services
from .cues import page_speech
from .page import show, stamp_of
from .tablet import this_tablet
from .tiles import Tile, answer_labels

IDLE_WHILE_ASKING = 90
"""Long enough to fetch a friend. Later, whoever came would sit down with a child who has gone."""


def show_partners(host: Child, was_refused: bool = False) -> Response:
    with services.folder.play.read() as db:
        friends, shown_edition = partners.on_offer(db, host, this_tablet()), edition(db)
    sorry = (Line("friend-cant"),) if was_refused or not friends else ()
    fetch = (Line("fetch-friend"),) if friends else ()
    tiles = [Tile(friend) for friend in friends]
    return show(
        "partners",
        "/",
        host.language,
        page_speech([host.language], (*sorry, *fetch, Line("tap-pip", lights=("pip",)))),
        host=host,
        tiles=tiles,
        labels=answer_labels(tiles),
        stamp=_stamp(friends),
        edition=shown_edition,
        idle_limit=IDLE_WHILE_ASKING,
    )


def partners_stamp(db: Connection, host: Child) -> str:
    """It changes as friends come and go."""
    return _stamp(partners.on_offer(db, host, this_tablet()))


def _stamp(friends: list[Child]) -> str:
    return stamp_of([(friend.name, friend.player) for friend in friends])
