"""The pictures that a child picks theirs from."""

from dataclasses import replace
from typing import NamedTuple

from flask import Response, g, redirect, session
from werkzeug import Response as BaseResponse

from ...activities.activity import Player, State, told_apart
from ...activities.garbage.activity import GAME
from ...activities.prizes import farewell
from ...school import games, limits, partners, playing
from ...school.sittings import Tablet
from ...speech.sentences import Line
from ...store import activities, children, classes
from ...store.children import Child
from ...store.classes import SchoolClass
from ...store.database import Connection
from ...store.restoring import edition
from ..responses import is_partial
from ..services import services
from .cues import page_speech
from .page import show, stamp_of
from .tablet import this_tablet
from .tiles import Tile, Today, answer_labels


class Pictures(NamedTuple):
    offered: list[SchoolClass]
    shown: SchoolClass | None
    tiles: list[Tile]
    language: str


def show_picker(just_left: State | None = None) -> Response:
    session.modified = True  # Chrome keeps a cookie for 400 days at most, so it is sent anew.
    with services.folder.play.read() as db:
        offered, shown, tiles, language = pictures = _pictures(db)
        friends = _waiting_friends(db, shown) if shown else {}
        has_guest, stamp, shown_edition = offers_guest(db), _stamp(db, pictures), edition(db)
    speech = page_speech([language], (Line("hello"),))
    if just_left:
        speech = speech.after(page_speech(just_left.languages, (farewell(just_left),)))
    return show(
        "picker",
        "/",
        language,
        speech,
        offered=offered,
        shown=shown,
        tiles=[tile._replace(friends=friends.get(tile.child.id, ())) for tile in tiles],
        is_from_home=bool(g.family),
        guarded=shown is not None and shown.is_named,
        labels=answer_labels(tiles),
        has_guest=has_guest,
        stamp=stamp,
        edition=shown_edition,
    )


def lead_to_picker(just_left: State | None = None) -> BaseResponse:
    return show_picker(just_left) if is_partial() else redirect("/", 303)


def picker_stamp(db: Connection) -> str:
    """It changes when this tablet's picker would."""
    return _stamp(db, _pictures(db))


def offers_guest(db: Connection) -> bool:
    shown = classes.shown_on(db, g.device.own_class_id)
    return not g.family and not (shown and shown.hides_guest)


def _pictures(db: Connection) -> Pictures:
    if g.family:
        return _of_a_family(g.family)
    own = g.device.own_class_id
    shown = classes.shown_on(db, own)
    return Pictures(
        classes.with_children(db), shown, _tiles(db, shown), classes.language_on(db, own)
    )


def _of_a_family(family: list[Child]) -> Pictures:
    players = told_apart([child.player for child in family])
    tiles = [
        Tile(replace(one, colour=player.colour))
        for one, player in zip(family, players, strict=True)
    ]
    return Pictures([], None, tiles, family[0].language)


def _stamp(db: Connection, pictures: Pictures) -> str:
    offered, shown, tiles, language = pictures
    pictured = [(one.child.name, one.child.player, one.today, one.has_chair) for one in tiles]
    return stamp_of((edition(db), offered, shown, pictured, language))


def _tiles(db: Connection, shown: SchoolClass | None) -> list[Tile]:
    listed, tablet = children.in_class(db, shown.id) if shown else [], this_tablet()
    may_pair = partners.are_allowed_in(shown)
    ready = {one.id for one in listed if may_pair and games.is_ready(db, one, tablet)}
    return [
        Tile(one, _today(db, one, tablet), one.id in ready and len(ready) > 1) for one in listed
    ]


def _today(db: Connection, child: Child, tablet: Tablet) -> Today:
    if limits.played_today(db, child, tablet) is None:
        return ""
    return "done" if playing.is_done_for_today(db, child, tablet) else "played"


def _waiting_friends(db: Connection, shown: SchoolClass) -> dict[int, list[Player]]:
    """By each child's id, those of the newest game that they share."""
    gone = children.put_away(db)
    return {
        child.id: others
        for game in reversed(activities.shared_in_class(db, shown.id))
        for child in game.children.values()
        if game.activity is GAME and games.is_behind_the_picture(game, child, services.clock())
        if (others := [one for one in games.friends_at(game, child.id) if one.child_id not in gone])
    }
