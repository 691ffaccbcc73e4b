"""Connecting tablets, and stopping the app."""

from flask import Blueprint, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup
from wtforms import StringField

from ...languages import N_
from ...store import access, classes
from ..access.pairing import loopback_link
from ..responses import go_to, is_this_computer
from ..server import sockets
from ..server.addresses import LOOPBACK, Address, pairing_link, qr_picture
from ..server.reach import Controls
from ..services import services
from .forms import Form, class_choices
from .pin_forms import ClassPinForm, NewPinForm

pages = Blueprint("tablets", __name__, url_prefix="/tablets")

HERE_NOW = 15
"""An open page is heard from every few seconds."""


class SoundForm(Form):
    sound = StringField()


class SwitchForm(Form):
    tablets = StringField()
    welcome = StringField()


@pages.get("")
def index(problem: str = "", about: str = "") -> str:
    """The part that the problem is `about` stays unfolded."""
    opened = {pin.class_id for pin in services.class_pins()}
    with services.folder.play.read() as db:
        with_a_pin = class_choices(one for one in classes.every(db) if one.id in opened)
    return render_template(
        "grownups/tablets.html",
        pin_form=NewPinForm(formdata=None),
        problem=problem,
        about=about,
        class_pin_form=class_pin_form(),
        with_a_pin=with_a_pin,
        **connecting(),
    )


@pages.get("/devices")
def devices() -> ResponseReturnValue:
    """Or word to load the page again, if its QR code is not for the address that is live now."""
    if request.args.get("showing", origin := _shown()[1]) != origin:
        return go_to(url_for(".index"))
    return render_template("grownups/parts/devices.html", **_devices())


@pages.post("/allow")
def allow() -> ResponseReturnValue:
    form, reach = SwitchForm(), services.reach
    is_on = form.tablets.data == "on"
    try:
        _controls().listen(is_on)
    except OSError as error:
        cause = sockets.why_not(reach.port, error)
        return index(N_("%(cause)s, so nothing was changed.", cause=cause)), 409
    if reach.remembers:
        with services.folder.access.write() as db:
            access.remember_tablets(db, is_on)
    if not is_on and request.remote_addr != LOOPBACK:  # This page's own address has just gone.
        return redirect(loopback_link(), 303)
    return redirect(url_for("grownups.first_steps.tablet" if form.welcome.data else ".index"), 303)


@pages.post("/quit")
def quit_app() -> str:
    _controls().stop_soon()
    return render_template("stopped.html")


@pages.post("/unpair")
def unpair() -> ResponseReturnValue:
    """The device that asks stays paired, or the grown-up could not read the new code."""
    with services.folder.access.write() as db:
        access.unpair_all(db, but=g.device.id)
    return redirect(url_for(".index", done="unpaired"), 303)


@pages.post("/<id:device_id>/sound")
def switch_sound(device_id: int) -> ResponseReturnValue:
    with services.folder.access.write() as db:
        access.silence(db, device_id, SoundForm().sound.data == "off")
    return redirect(url_for(".index", done="saved"), 303)


def class_pin_form() -> ClassPinForm:
    form = ClassPinForm()
    with services.folder.play.read() as db:
        form.class_id.choices = class_choices(one for one in classes.current(db) if one.is_named)
    return form


def connecting() -> dict[str, object]:
    """What a page needs to connect a tablet."""
    shown, origin = _shown()
    with services.folder.access.read() as db:
        link, code = pairing_link(origin, access.secret(db, "link")), access.secret(db, "code")
    return _devices() | {
        "reach": services.reach,
        "is_here": is_this_computer(),
        "addresses": services.reach.addresses(),
        "may_sleep": services.awake.was_refused,
        "shown": shown,
        "origin": origin,
        "qr_code": Markup(qr_picture(link)),
        "code": code,
    }


def _shown() -> tuple[Address | None, str]:
    addresses, wanted = services.reach.addresses(), request.args.get("address")
    shown = next((one for one in addresses if one.host == wanted), next(iter(addresses), None))
    return shown, services.reach.origin(shown.host if shown else None)


def _devices() -> dict[str, object]:
    now, heard = services.moment(), [*services.heard_from.items()]
    with services.folder.access.read() as db, services.folder.play.read() as play:
        return {
            "devices": access.devices(db)[::-1],
            "here_now": {one for one, at in heard if now.since(at) < HERE_NOW},
            "class_names": {one.id: one.name for one in classes.with_children(play)},
        }


def _controls() -> Controls:
    assert services.reach.controls is not None
    return services.reach.controls
