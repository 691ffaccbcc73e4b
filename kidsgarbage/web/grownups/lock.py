"""Giving a PIN."""

import re
from typing import NamedTuple

from flask import Blueprint, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.security import check_password_hash

from ...languages import N_
from ...store import access, class_pins
from ...translation import translated
from ..access.cookies import unlock_this_device
from ..access.gate import Pin
from ..access.guard import unlocked_by
from ..access.guesses import TooManyGuessesError
from ..responses import go_to, guess, is_a_page, is_this_computer
from ..services import services
from .pin_forms import PinForm

pages = Blueprint("lock", __name__)

_OWN_PAGE = re.compile(r"/grownups/[\w/.?=&%,-]*", re.ASCII)


class Refusal(NamedTuple):
    problem: str
    status: int


@pages.get("")
def ask() -> ResponseReturnValue:
    if unlocked_by():
        return redirect(url_for("grownups.children.index"))
    with services.folder.access.read() as db:
        is_welcomed = access.is_welcomed(db, g.device.id) and is_this_computer()
    return redirect(url_for("welcome.pin")) if is_welcomed else _locked()


@pages.post("")
def unlock() -> ResponseReturnValue:
    given = tried(PinForm().pin.data, services.pins())
    if isinstance(given, Refusal):
        return _locked(given.problem), given.status
    with services.folder.access.write() as db:
        access.end_welcome(db)  # The printed PIN is in use, so it is the chosen one.
    unlock_this_device(given)
    return go_to(_wanted(request.args.get("next", "")))


@pages.get("/awake")
def awake() -> ResponseReturnValue:
    """A page calls this while someone reads or types on it."""
    return "", 204


@pages.get("/pulse")
def pulse() -> ResponseReturnValue:
    """A page calls this to learn whether it may stay on show."""
    return "", 204


def tried(typed: str, pins: list[Pin]) -> Pin | Refusal:
    """A miss counts toward the limit, once, whichever PIN it was meant for."""
    try:
        found = guess(lambda: which_of(pins, typed))
    except TooManyGuessesError as error:
        return Refusal(translated(error), 429)
    return found or Refusal(N_("That is not the PIN."), 403)


def which_of(pins: list[Pin], typed: str) -> Pin | None:
    with services.folder.access.read() as db:
        hashed = any(pin.class_id for pin in pins) and class_pins.hashed(db, typed)
    return next(
        (
            pin
            for pin in pins
            if (pin.hashed == hashed if pin.class_id else check_password_hash(pin.hashed, typed))
        ),
        None,
    )


def _locked(problem: str = "") -> str:
    return render_template("grownups/locked.html", form=PinForm(formdata=None), problem=problem)


def _wanted(address: str) -> str:
    is_ours = _OWN_PAGE.fullmatch(address) and is_a_page(address)
    return address if is_ours else url_for("grownups.children.index")
