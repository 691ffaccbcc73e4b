"""The PIN."""

import re

from flask import Blueprint, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.security import check_password_hash
from wtforms import PasswordField
from wtforms.validators import Regexp, ValidationError

from ...languages import N_
from ...store import access
from ...translation import translated
from ..access.cookies import unlock_this_device
from ..access.guard import is_unlocked
from ..access.guesses import TooManyGuessesError
from ..responses import go_to, is_a_page, is_right_guess, is_this_computer
from ..services import services
from .forms import Form

pages = Blueprint("lock", __name__)

LONGEST_PIN = 20
NOT_A_PIN = N_(
    "A PIN has %(least)s to %(most)s digits, and nothing else.",
    least=access.PIN_DIGITS,
    most=LONGEST_PIN,
)

_OWN_PAGE = re.compile(r"/grownups/[\w/.?=&%,-]*", re.ASCII)


def pin_field(label: str, *validators: object) -> PasswordField:
    # Called a one-time code, since a browser would offer to save a password on a child's tablet.
    html = {"inputmode": "numeric", "autocomplete": "one-time-code", "required": True}
    return PasswordField(
        label, validators, filters=[lambda typed: "".join((typed or "").split())], render_kw=html
    )


class PinForm(Form):
    pin = pin_field(N_("PIN"))


class ChoosePinForm(Form):
    new_pin = pin_field(
        N_("A new PIN"), Regexp(f"[0-9]{{{access.PIN_DIGITS},{LONGEST_PIN}}}$", message=NOT_A_PIN)
    )
    again = pin_field(N_("The new PIN again"))

    def validate_again(self, field: PasswordField) -> None:
        if field.data != self.new_pin.data:
            raise ValidationError(N_("The two new PINs are not the same."))


class NewPinForm(ChoosePinForm):
    old_pin = pin_field(N_("The current PIN"))


@pages.get("")
def ask() -> ResponseReturnValue:
    if is_unlocked():
        return redirect(url_for("grownups.children.index"))
    with services.folder.access.read() as db:
        is_welcomed = access.is_welcomed(db, g.device.id) and is_this_computer()
    return redirect(url_for("welcome.pin")) if is_welcomed else _locked()


@pages.post("")
def unlock() -> ResponseReturnValue:
    hashed = services.pin()
    if refusal := refusal_of(PinForm().pin.data, hashed):
        return _locked(refusal[0]), refusal[1]
    with services.folder.access.write() as db:
        access.end_welcome(db)  # The printed PIN is in use, so it is the chosen one.
    unlock_this_device(hashed)
    return go_to(_wanted(request.args.get("next", "")))


@pages.get("/awake")
def awake() -> ResponseReturnValue:
    """A page calls this while someone reads or types on it."""
    return "", 204


@pages.get("/pulse")
def pulse() -> ResponseReturnValue:
    """A page calls this to learn whether it may stay on show."""
    return "", 204


def refusal_of(typed: str, hashed: str) -> tuple[str, int] | None:
    """A sentence and a status, unless it is the PIN."""
    try:
        is_right = is_right_guess(lambda: check_password_hash(hashed, typed))
    except TooManyGuessesError as error:
        return translated(error), 429
    return None if is_right else (N_("That is not the PIN."), 403)


def _locked(problem: str = "") -> str:
    return render_template("grownups/locked.html", form=PinForm(formdata=None), problem=problem)


def _wanted(address: str) -> str:
    is_ours = _OWN_PAGE.fullmatch(address) and is_a_page(address)
    return address if is_ours else url_for("grownups.children.index")
