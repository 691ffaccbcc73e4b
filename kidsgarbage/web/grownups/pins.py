"""Changing the main PIN, and giving a class its own."""

from flask import Blueprint, g, redirect, url_for
from flask.typing import ResponseReturnValue

from ...languages import N_
from ...store import access, class_pins
from ..responses import form_sent
from ..services import services
from . import allowed, tablets
from .guards import once
from .lock import Refusal, tried, which_of
from .pin_forms import NewPinForm

pages = Blueprint("pins", __name__, url_prefix="/tablets")

IN_USE = N_("Those digits are already another PIN here. Choose different ones.")


@pages.post("/pin")
@once
def change() -> ResponseReturnValue:
    form = NewPinForm()
    if not form.validate():
        return _refused(Refusal(form.problem, 400), "pin")
    if isinstance(given := tried(form.old_pin.data, [services.pin()]), Refusal):
        return _refused(given, "pin")
    if which_of(services.class_pins(), form.new_pin.data):
        return _refused(Refusal(IN_USE, 400), "pin")
    changed = url_for("grownups.lock.ask", done="new-pin")
    with services.folder.access.write() as db:
        access.set_pin(db, form.new_pin.data)
        services.gate.lock_all()
        services.gate.lock_after(g.device.id, form_sent(), changed)
    return redirect(changed, 303)


@pages.post("/class-pins")
def give_to_class() -> ResponseReturnValue:
    form = tablets.class_pin_form()
    if not form.validate():
        return _refused(Refusal(form.problem, 400), "class-pin")
    with services.folder.play.read() as play, services.folder.access.write() as db:
        chosen = allowed.school_class(play, form.class_id.data)
        others = [pin for pin in services.pins() if pin.class_id != chosen.id]
        if which_of(others, form.pin.data):
            return _refused(Refusal(IN_USE, 400), "class-pin")
        class_pins.give(db, chosen.uid, form.pin.data)
    return redirect(url_for("grownups.tablets.index", done="class-pin"), 303)


@pages.post("/class-pins/<id:class_id>/remove")
def take_from_class(class_id: int) -> ResponseReturnValue:
    with services.folder.play.read() as play, services.folder.access.write() as db:
        class_pins.take_away(db, [allowed.school_class(play, class_id).uid])
    return redirect(url_for("grownups.tablets.index", done="no-class-pin"), 303)


def _refused(refusal: Refusal, about: str) -> ResponseReturnValue:
    problem = N_("%(why)s The PIN was not changed.", why=refusal.problem)
    return tablets.index(problem, about), refusal.status
