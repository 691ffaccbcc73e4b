"""The Data page, and putting a backup or one of the app's own copies back."""

from typing import IO

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_wtf.file import FileField, FileRequired

from ...languages import N_
from ...store import backups, restoring
from ...store.copies import Copy
from ...store.faults import DataError
from ..access.pairing import loopback_link
from ..responses import found, is_this_computer
from ..server.addresses import LOOPBACK
from ..server.sizes import RESTORE_PATH
from ..services import services
from .forms import ConfirmationForm, Form

pages = Blueprint("data", __name__)

STILL_ERASING = N_("What you deleted is still being erased from the copies. Try again in a minute.")


class RestoreForm(Form):
    backup = FileField(N_("Backup file"), [FileRequired(N_("Choose a backup file first."))])


@pages.get("/data")
def index(problem: object = "") -> str:
    return render_template(
        "grownups/data.html",
        folder=services.folder.path,
        copies=services.folder.copies.listed(),
        is_erasing=services.upkeep.is_erasing,
        form=RestoreForm(formdata=None),
        backup_limit=(backups.MAX_BYTES, backups.TOO_BIG),
        is_plain_http=not services.reach.public_url and request.remote_addr != LOOPBACK,
        loopback_link=is_this_computer() and loopback_link(),
        problem=problem,
    )


@pages.post(RESTORE_PATH.removeprefix("/grownups"))
def restore() -> ResponseReturnValue:
    if not (form := RestoreForm()).validate():
        return index(form.problem), 400
    return _restore(form.backup.data.stream)


@pages.get("/data/copies/<name>")
def copy(name: str, problem: object = "") -> str:
    return render_template("grownups/copy.html", copy=_copy(name), problem=problem)


@pages.post("/data/copies/<name>")
def restore_copy(name: str) -> ResponseReturnValue:
    if not (form := ConfirmationForm()).validate():
        return copy(name, form.problem), 400
    if services.upkeep.is_erasing:
        return copy(name, STILL_ERASING), 409
    with _copy(name).path.open("rb") as source:
        return _restore(source)


def _copy(name: str) -> Copy:
    return found(next((c for c in services.folder.copies.listed() if c.path.name == name), None))


def _restore(source: IO[bytes]) -> ResponseReturnValue:
    try:
        with services.upkeep.paused():
            restoring.restore(
                services.folder.play, source, services.folder.copies, services.clock()
            )
    except DataError as error:
        return index(error), 400
    return redirect(url_for(".index", done="restored"), 303)
