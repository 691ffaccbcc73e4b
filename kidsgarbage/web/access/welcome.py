"""The welcome's first step, which comes before there is a PIN to ask for."""

from flask import Blueprint, abort, g, redirect, render_template, session, url_for
from flask.typing import ResponseReturnValue

from ...languages import N_
from ...store import access
from ..grownups.lock import tried
from ..grownups.pin_forms import ChoosePinForm
from ..services import services
from .cookies import unlock_this_device
from .gate import Pin
from .pairing import pair_this_device

pages = Blueprint("welcome", __name__, url_prefix="/welcome")

USED = N_(
    "That welcome link has already been used. Open Grown-ups with your PIN, or start the app again."
)


@pages.get("/<token>")
def by_link(token: str) -> ResponseReturnValue:
    with services.folder.access.write() as db:
        if access.matches(db, "welcome", token):
            pair_this_device(db)
            access.welcome(db, g.device.id)
    return redirect(url_for(".pin"), 303) if g.device else abort(403, USED)


@pages.route("", methods=["GET", "POST"])
def pin() -> ResponseReturnValue:
    form = ChoosePinForm()
    with services.folder.access.write() as db:
        if is_welcomed := g.device and access.is_welcomed(db, g.device.id):
            if not form.validate_on_submit():
                return render_template("welcome.html", form=form), 400 if form.problem else 200
            access.set_pin(db, form.new_pin.data)
    chosen = services.pin()
    if not (is_welcomed or _is_a_second_click(form, chosen)):
        return redirect(url_for("grownups.lock.ask"), 303)
    unlock_this_device(chosen)
    session["welcoming"] = True
    return redirect(url_for("grownups.first_steps.children"), 303)


def _is_a_second_click(form: ChoosePinForm, chosen: Pin) -> bool:
    """Then it holds the PIN that the first one set."""
    return bool(
        g.device and form.validate_on_submit() and tried(form.new_pin.data, [chosen]) == chosen
    )
