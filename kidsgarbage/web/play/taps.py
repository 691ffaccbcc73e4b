"""Picking a child, and taking their taps at any activity."""

from typing import Any

from flask import Blueprint, abort, g, request
from flask.typing import ResponseReturnValue

from ...activities.activity import TapInput, Viewing
from ...pieces.places import ACROSS
from ...pieces.taps import TAPS
from ...school import games, playing, sittings
from ...school.sittings import Tablet
from ...store import access, activities, children, classes
from ...store.activities import Stored
from ...store.restoring import edition
from ..responses import is_from_before_a_restore, whole_number
from ..services import services
from .page import has_sound, language_sent, lead_to, show_activity, show_goodbye
from .picker import lead_to_picker, offers_guest, picker_stamp, show_picker

pages = Blueprint("play", __name__)


@pages.before_request
def lock_the_grownups_pages() -> None:
    if request.endpoint not in ("play.pulse", "play.picker_pulse"):
        services.gate.lock(g.device.id)


@pages.get("/")
def picker() -> ResponseReturnValue:
    return show_picker()


@pages.post("/")
def pick() -> ResponseReturnValue:
    stored: Stored[Any] | None = None
    with services.folder.play.write() as db:
        picked = None if is_from_before_a_restore(edition(db)) else request.form.get("child")
        child = children.get(db, whole_number(picked))
        if picked == "guest" and offers_guest(classes.shown_on(db, g.device.own_class_id)):
            stored = games.pick_guest(db, this_tablet())
        elif child and child.id not in children.put_away(db):
            stored = playing.pick(db, child, _company(), this_tablet())
    return lead_to(stored) if stored else lead_to_picker()


@pages.get("/pulse")
def picker_pulse() -> ResponseReturnValue:
    """The picker again, if its pictures have changed."""
    with services.folder.play.read() as db:
        is_current = request.args.get("seen") == picker_stamp(db)
    return ("", 204) if is_current else show_picker()


@pages.post("/class")
def choose_class() -> ResponseReturnValue:
    if class_id := whole_number(request.form.get("class")):
        with services.folder.access.write() as db:
            access.show_class(db, g.device.id, class_id)
            g.device = access.device(db, g.device.id)
    return lead_to_picker()


@pages.get("/play/<id:activity_id>")
def table(activity_id: int) -> ResponseReturnValue:
    stored = _open_here(activity_id)
    return show_activity(stored, returning=not _is_current(stored)) if stored else lead_to_picker()


@pages.post("/play/<id:activity_id>")
def tap(activity_id: int) -> ResponseReturnValue:
    tablet = this_tablet()
    with services.folder.play.write() as db:
        stored = activities.get(db, activity_id)
        has_moved = stored and sittings.is_elsewhere(stored, tablet)
        sent = _tap_input() if stored and _is_current(stored) else None
        after = playing.tap(db, stored, sent, tablet) if stored and not has_moved else None
    if after:
        return lead_to(after, returning=sent is None or after.id != activity_id)
    return lead_to_picker() if has_moved else show_goodbye(stored.state if stored else None)


@pages.post("/play/<id:activity_id>/leave")
def leave(activity_id: int) -> ResponseReturnValue:
    tablet, is_idle = this_tablet(), "idle" in request.form
    with services.folder.play.write() as db:
        stored = activities.get(db, activity_id)
        # A forgotten tab that times out must not end play that has gone on in another.
        is_ours = stored and not sittings.is_elsewhere(stored, tablet)
        if stored and is_ours and (not is_idle or _is_current(stored)):
            sittings.leave(db, stored, tablet.now)
    says_goodbye = stored and is_ours and not is_idle and stored.activity.has_begun(stored.state)
    return lead_to_picker(stored.state if stored and says_goodbye else None)


@pages.post("/play/<id:activity_id>/arrange")
def arrange(activity_id: int) -> ResponseReturnValue:
    seat, x, y = (whole_number(request.form.get(name)) for name in ("seat", "x", "y"))
    if seat is None or x is None or y is None or x not in ACROSS or y not in ACROSS:
        abort(400)
    with services.folder.play.write() as db:
        stored = activities.get(db, activity_id)
        if stored and sittings.takes_taps(stored, this_tablet()):
            sittings.arrange(db, stored, seat, request.form.get("thing", ""), (x, y))
    return "", 204


@pages.get("/play/<id:activity_id>/pulse")
def pulse(activity_id: int) -> ResponseReturnValue:
    """Tells a waiting page whether it is out of date. It never sends the scene itself."""
    stored = _open_here(activity_id)
    is_current = stored and _is_current(stored) and not _has_outstayed(stored)
    return "", 204 if stored and is_current and language_sent() in _languages(stored) else 205


def this_tablet() -> Tablet:
    return Tablet(g.device.id, g.device.own_class_id, services.clock(), services.seeds)


def _company() -> games.Company:
    return "pip" if "alone" in request.form else "friends" if "friends" in request.form else ""


def _open_here(activity_id: int) -> Stored[Any] | None:
    with services.folder.play.read() as db:
        stored = activities.get(db, activity_id)
    return stored if stored and sittings.takes_taps(stored, this_tablet()) else None


def _is_current(stored: Stored[Any]) -> bool:
    return request.values.get("step") == str(stored.state.step)


def _has_outstayed(stored: Stored[Any]) -> bool:
    """A child at play in their place makes no tap that the limit could stop."""
    is_in_place = "in_place" in request.args
    return is_in_place and not sittings.limit_of(stored, services.clock()).may_play_again


def _languages(stored: Stored[Any]) -> tuple[str | None, ...]:
    return (None, *stored.activity.screen(stored.state, Viewing()).languages)


def _tap_input() -> TapInput | None:
    form = request.form
    if (tapped := TAPS.get(form.get("tap", ""))) is None:
        return None
    return TapInput(
        tapped,
        sound=has_sound(),
        on_board="on_board" in request.args,
        touched=tuple(form.get("touched", "").split()),
        looked_again="looked_again" in form,
        puts_off="later" in form,
        language=language_sent(),
    )
