"""Holds each request to the table of routes, before anything else reads it."""

from flask import abort, g, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from ...languages import N_
from ...store import access
from ..responses import (
    form_sent,
    go_to,
    is_this_computer,
    own_address,
    plain_origin,
    referrer,
    secure_origin,
)
from ..services import services
from . import family
from .cookies import caller
from .gate import Pin
from .routes import POLLING, WATCHING, WHO_MAY_USE, Who

NOBODY_MAY = N_("That page is not open to anyone.")
ONLY_HERE = N_("That can be done only on the computer that runs the game.")
NOT_FOR_A_CLASS = N_(
    "A class’s PIN doesn’t open that, so nothing was changed. It needs the main PIN."
)


def admit() -> ResponseReturnValue | None:
    # An address that matches no route goes on to its 404, for a paired device.
    who = WHO_MAY_USE.get(request.endpoint) if request.endpoint else Who.PLAYER
    if who is None:
        abort(403, NOBODY_MAY)
    if request.endpoint != "static":
        _identify()
    if who is Who.ANYONE:
        return None
    if who is Who.THIS_COMPUTER:
        return None if is_this_computer() else abort(404)
    if not g.device:
        return go_to(url_for("family.notice" if family.has_had_a_link() else "pairing.ask"))
    if g.family and who is not Who.PLAYER:
        return go_to(url_for("play.picker"))
    if who in (Who.PLAYER, Who.TABLET):
        return _lead_to_plain_http()
    if who is Who.AT_THE_LOCK:
        return _approach_the_lock()
    pin = _pin_given() if _is_private() else None
    if pin is None:
        return _lead_to_the_lock()
    g.only_class_id = pin.class_id
    if pin.class_id and who is not Who.GROWNUP_OF_A_CLASS:
        abort(403, NOT_FOR_A_CLASS)
    if who is Who.GROWNUP_AT_THIS_COMPUTER and not is_this_computer():
        abort(403, ONLY_HERE)
    return None


def unlocked_by() -> Pin | None:
    return services.gate.unlocked_by(caller()) if _is_private() else None


def is_on_own_tls() -> bool:
    """With the app's own certificate, of which a browser warns."""
    return request.is_secure and not services.reach.public_url


def _identify() -> None:
    with services.folder.access.read() as db:
        g.device, g.family = access.device(db, session.get("device")), []
    if g.device:
        services.heard_from[g.device.id] = services.moment()
    elif family.has_had_a_link():
        family.identify_phone()


def _is_private() -> bool:
    """Nobody on the network can read this request."""
    return request.is_secure or is_this_computer()


def _pin_given() -> Pin | None:
    gate = services.gate
    if request.endpoint in WATCHING:
        return gate.keeps_watching(caller())
    return gate.unlocked_by(caller()) if request.endpoint in POLLING else gate.keeps_using(caller())


def _lead_to_plain_http() -> ResponseReturnValue | None:
    return go_to(plain_origin() + own_address()) if is_on_own_tls() and request.endpoint else None


def _approach_the_lock() -> ResponseReturnValue | None:
    # Safari can show the picker from memory, and then the server hasn't heard of the return.
    if _came_from() == url_for("play.picker"):
        services.gate.lock(g.device.id)
    if _is_private():
        return None
    page = render_template("grownups/to_secure.html", address=secure_origin() + own_address())
    return page, 403 if request.method == "POST" else 200


def _lead_to_the_lock() -> ResponseReturnValue:
    if request.method != "POST":
        return go_to(url_for("grownups.lock.ask", next=own_address()))
    again = services.gate.led_to_by(g.device.id, form_sent())
    return go_to(again or url_for("grownups.lock.ask", next=_came_from() or None, unsaved="yes"))


def _came_from() -> str:
    return referrer().partition("?")[0]
