"""Picking a child, and taking their taps at any activity."""

from collections.abc import Callable
from functools import partial
from typing import Any

from flask import Blueprint, abort, g, request
from flask.typing import ResponseReturnValue

from ...activities.activity import TapInput, Viewing
from ...pieces.places import ACROSS
from ...pieces.taps import TAPS
from ...school import games, limits, partners, playing, sittings
from ...store import access, children
from ...store.activities import Stored
from ...store.children import Child
from ...store.database import Connection
from ...store.restoring import edition
from ..responses import is_from_before_a_restore, whole_number
from ..services import services
from .page import (
    has_sound,
    language_sent,
    lead_to,
    show_activity,
    show_done_for_today,
    show_goodbye,
)
from .partners import partners_stamp, show_partners
from .picker import lead_to_picker, offers_guest, picker_stamp, show_picker
from .tablet import this_tablet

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
    instead: Callable[[], ResponseReturnValue] = lead_to_picker
    tablet, partner = this_tablet(), request.form.get("partner")
    with services.folder.play.write() as db:
        picked = None if is_from_before_a_restore(edition(db)) else request.form.get("child")
        child = _pictured_child(db, picked)
        if picked == "guest" and offers_guest(db):
            stored = games.pick_guest(db, tablet)
        elif child and partner is not None and partners.may_ask(db, child, tablet):
            stored = partners.sit_down(db, child, whole_number(partner), tablet)
            instead = partial(show_partners, child, was_refused=bool(partner))
        elif child:
            stored = playing.pick(db, child, _company(), tablet)
            instead = partial(show_done_for_today, child)
    return lead_to(stored) if stored else instead()


@pages.get("/pulse")
def picker_pulse() -> ResponseReturnValue:
    """The picker again, or a host's friends, if the pictures have changed."""
    with services.folder.play.read() as db:
        host = _pictured_child(db, request.args.get("host"))
        stamp = partners_stamp(db, host) if host else picker_stamp(db)
    if request.args.get("seen") == stamp:
        return "", 204
    return show_partners(host) if host else show_picker()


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
        stored = sittings.open_on(db, activity_id, tablet)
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
        stored = sittings.open_on(db, activity_id, tablet)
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
        stored = sittings.open_on(db, activity_id, tablet := this_tablet())
        if stored and sittings.takes_taps(stored, tablet):
            sittings.arrange(db, stored, seat, request.form.get("thing", ""), (x, y))
    return "", 204


@pages.get("/play/<id:activity_id>/pulse")
def pulse(activity_id: int) -> ResponseReturnValue:
    """Tells a waiting page whether it is out of date. It never sends the scene itself."""
    stored = _open_here(activity_id)
    is_current = stored and _is_current(stored) and not _has_outstayed(stored)
    return "", 204 if stored and is_current and language_sent() in _languages(stored) else 205


def _pictured_child(db: Connection, sent: str | None) -> Child | None:
    child = children.get(db, whole_number(sent))
    if child is None or child.id in children.put_away(db):
        return None
    return child if not g.family or child.id in this_tablet().family else None


def _company() -> games.Company:
    return "pip" if "alone" in request.form else "friends" if "friends" in request.form else ""


def _open_here(activity_id: int) -> Stored[Any] | None:
    with services.folder.play.read() as db:
        stored = sittings.open_on(db, activity_id, tablet := this_tablet())
    return stored if stored and sittings.takes_taps(stored, tablet) else None


def _is_current(stored: Stored[Any]) -> bool:
    return request.values.get("step") == str(stored.state.step)


def _has_outstayed(stored: Stored[Any]) -> bool:
    """A child at play in their place makes no tap that the limit could stop."""
    if "in_place" not in request.args:
        return False
    with services.folder.play.read() as db:
        return not limits.limit_of(db, stored, this_tablet()).may_play_again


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
