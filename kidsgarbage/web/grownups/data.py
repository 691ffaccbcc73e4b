"""The Data page, putting a backup or one of the app's own copies back, and deleting a copy."""

from collections.abc import Callable
from typing import IO

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_wtf.file import FileField, FileRequired

from ...languages import N_
from ...store import backups, restoring
from ...store.copies import Copy
from ...store.faults import DataError
from ..access.pairing import loopback_link
from ..responses import found
from ..server.addresses import LOOPBACK
from ..server.sizes import RESTORE_PATH
from ..services import services
from .forms import ConfirmationForm, Form
from .guards import once, refuse_if_restored_since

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
        is_plain_http=not request.is_secure and request.remote_addr != LOOPBACK,
        loopback_link=loopback_link(),
        problem=problem,
    )


@pages.post(RESTORE_PATH.removeprefix("/grownups"))
@once
def restore() -> ResponseReturnValue:
    if not (form := RestoreForm()).validate():
        return index(form.problem), 400
    return _restore(lambda: form.backup.data.stream)


@pages.get("/data/copies/<name>")
def copy(name: str, problem: object = "") -> str:
    return render_template("grownups/copy.html", copy=_copy(name), problem=problem)


@pages.post("/data/copies/<name>")
@once
def restore_copy(name: str) -> ResponseReturnValue:
    if not (form := ConfirmationForm()).validate():
        return copy(name, form.problem), 400
    if services.upkeep.is_erasing:
        return copy(name, STILL_ERASING), 409
    return _restore(lambda: _copy(name).path.open("rb"))


@pages.post("/data/copies/<name>/delete")
@once
def delete_copy(name: str) -> ResponseReturnValue:
    with services.upkeep.paused():  # Or an erasure could write it back.
        services.folder.copies.remove(_copy(name).path)
    return _back(done="copy-deleted")


@pages.post("/data/copies/<name>/keep")
def keep_copy(name: str) -> ResponseReturnValue:
    """The grown-up says that the namesake in it is somebody else."""
    services.folder.copies.forget_namesake(_copy(name).path)
    return _back(done="copy-kept")


def _back(done: str) -> ResponseReturnValue:
    page = "grownups.children.index" if request.args.get("back") == "children" else ".index"
    return redirect(url_for(page, done=done), 303)


def _copy(name: str) -> Copy:
    return found(next((c for c in services.folder.copies.listed() if c.path.name == name), None))


def _restore(opening: Callable[[], IO[bytes]]) -> ResponseReturnValue:
    """The file is open only during the pause, since Windows can't replace or delete an open one."""
    try:
        with services.upkeep.paused(), opening() as source:
            refuse_if_restored_since()  # This may have waited for another.
            restoring.restore(
                services.folder.play, source, services.folder.copies, services.clock()
            )
    except DataError as error:
        return index(error), 400
    return redirect(url_for(".index", done="restored"), 303)
