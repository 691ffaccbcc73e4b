"""The pictures that a child picks theirs from."""

from hashlib import sha256

from flask import Response, g, redirect, session
from werkzeug import Response as BaseResponse

from ...activities.activity import State
from ...activities.garbage.activity import GAME
from ...activities.prizes import farewell
from ...school import games
from ...speech.sentences import Line
from ...store import activities, children, classes
from ...store.classes import NO_CLASS, SchoolClass
from ...store.database import Connection
from ...store.restoring import edition
from ...translation import _, in_language
from ..responses import is_partial
from ..services import services
from .cues import page_speech
from .page import show


def show_picker(just_left: State | None = None) -> Response:
    session.modified = True  # Chrome keeps a cookie for 400 days at most, so it is sent anew.
    with services.folder.play.read() as db:
        offered = classes.with_children(db)
        shown = classes.shown_on(db, g.device.own_class_id)
        listed = children.in_class(db, shown.id) if shown else []
        waiting = activities.of_class(db, shown.id) if shown else []
        language = classes.language_on(db, g.device.own_class_id)
        stamp, shown_edition, gone = picker_stamp(db), edition(db), children.put_away(db)
    friends = {
        child.id: others
        for game in waiting
        for child in game.children.values()
        if game.activity is GAME and games.waits_for(game, child)
        if (others := [one for one in games.friends_at(game, child.id) if one.child_id not in gone])
    }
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
        children=listed,
        friends=friends,
        guarded=shown is not None and shown.id != NO_CLASS,
        labels={code: _answer_labels(code) for code in {child.language for child in listed}},
        has_guest=offers_guest(shown),
        stamp=stamp,
        edition=shown_edition,
    )


def lead_to_picker(just_left: State | None = None) -> BaseResponse:
    return show_picker(just_left) if is_partial() else redirect("/", 303)


def picker_stamp(db: Connection) -> str:
    """It changes when this tablet's picker would."""
    shown = classes.shown_on(db, g.device.own_class_id)
    pictured = shown and children.pictured(db, shown.id)
    language = classes.language_on(db, g.device.own_class_id)
    seen = (edition(db), classes.with_children(db), shown, pictured, language)
    return sha256(repr(seen).encode()).hexdigest()[:12]


def offers_guest(shown: SchoolClass | None) -> bool:
    return not (shown and shown.hides_guest)


def _answer_labels(language: str) -> dict[str, str]:
    """A child is asked "Are you Frog?" in their own language, whatever the picker's is."""
    with in_language(language):
        friends, pip = _("Go on with your friends"), _("Play with Pip instead")
        return {"yes": _("Yes"), "no": _("No"), "friends": friends, "pip": pip}
