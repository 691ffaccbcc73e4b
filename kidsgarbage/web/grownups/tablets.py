"""Connecting tablets, and the PIN that guards these pages."""

from flask import Blueprint, g, redirect, render_template, session, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup
from wtforms import StringField

from ...store import access, classes
from ..addresses import origins, pairing_link, qr_code
from ..services import services
from .forms import Form
from .lock import NewPinForm, refusal_of

pages = Blueprint("tablets", __name__, url_prefix="/tablets")


class SoundForm(Form):
    sound = StringField()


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
            class_names={one.id: one.name for one in classes.with_children(play)},
            pin_form=NewPinForm(formdata=None),
            problem=problem,
        )


@pages.post("/unpair")
def unpair() -> ResponseReturnValue:
    """The device that asks stays paired, or the grown-up could not read the new code."""
    with services.folder.access.write() as db:
        access.unpair_all(db)
        session["device"] = access.pair(db, g.device.kind, services.clock())
    services.gate.unlock(session["device"], services.pin(), services.clock())
    return redirect(url_for(".index", done="unpaired"), 303)


@pages.post("/<id:device_id>/sound")
def switch_sound(device_id: int) -> ResponseReturnValue:
    with services.folder.access.write() as db:
        access.silence(db, device_id, SoundForm().sound.data == "off")
    return redirect(url_for(".index", done="saved"), 303)


@pages.post("/pin")
def change_pin() -> ResponseReturnValue:
    form = NewPinForm()
    refusal = (
        refusal_of(form.old_pin.data, services.pin()) if form.validate() else (form.problem, 400)
    )
    if refusal:
        return index(f"{refusal[0]} The PIN was not changed."), refusal[1]
    with services.folder.access.write() as db:
        access.set_pin(db, form.new_pin.data)
    return redirect(url_for("grownups.lock.ask", done="new-pin"), 303)
