"""Connecting tablets, and the PIN that guards these pages."""

from flask import Blueprint, g, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from ...store import access, classes
from ..addresses import origins, pairing_link, qr_code
from ..services import services

pages = Blueprint("tablets", __name__, url_prefix="/tablets")

LONGEST_PIN = 20


@pages.get("")
def index(problem: str = "") -> str:
    addresses = origins(services.port, services.lan)
    with services.folder.access.read() as db, services.folder.play.read() as play:
        link = pairing_link(addresses[0], access.secret(db, "link"))
        picture = qr_code(link).svg_inline(omitsize=True, light="#fff", title="QR code")
        return render_template(
            "grownups/tablets.html",
            lan=services.lan,
            port=services.port,
            addresses=addresses,
            qr_code=Markup(picture),
            code=access.secret(db, "code"),
            devices=access.devices(db),
            class_names={one.id: one.name for one in classes.every(play)},
            problem=problem,
        )


@pages.post("/unpair")
def unpair() -> ResponseReturnValue:
    """The device that asks stays paired, or the grown-up could not read the new code."""
    with services.folder.access.write() as db:
        access.unpair_all(db)
        session["device"] = access.pair(db, g.device.kind, services.clock())
    services.gate.unlock(session["device"], services.clock())
    return redirect(url_for(".index", done="unpaired"), 303)


@pages.post("/<id:device_id>/sound")
def switch_sound(device_id: int) -> ResponseReturnValue:
    with services.folder.access.write() as db:
        access.silence(db, device_id, request.form.get("sound") == "off")
    return redirect(url_for(".index", done="saved"), 303)


@pages.post("/pin")
def change_pin() -> ResponseReturnValue:
    pin = request.form.get("new_pin", "").strip()
    if not (pin.isascii() and pin.isdigit() and access.PIN_DIGITS <= len(pin) <= LONGEST_PIN):
        return index(
            f"A PIN has {access.PIN_DIGITS} to {LONGEST_PIN} digits, and nothing else."
        ), 400
    with services.folder.access.write() as db:
        access.set_pin(db, pin)
    return redirect(url_for(".index", done="saved"), 303)
