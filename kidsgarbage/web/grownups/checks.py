"""Setting Pip's check, for one child or a whole class."""

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from ...school import checks
from ..services import services
from . import allowed
from .forms import chosen_from

pages = Blueprint("checks", __name__)


@pages.post("/children/<id:child_id>/check")
def for_child(child_id: int) -> ResponseReturnValue:
    with services.folder.play.write() as db:
        child = allowed.child(db, child_id)
        checks.ask_for(db, child)
        if "afresh" in request.form:
            checks.drop_unfinished(db, child, services.clock())
    return redirect(url_for("grownups.reports.child", child_id=child_id, done="check"), 303)


@pages.post("/children/<id:child_id>/check/cancel")
def cancel_for_child(child_id: int) -> ResponseReturnValue:
    with services.folder.play.write() as db:
        checks.cancel(db, allowed.child(db, child_id), services.clock())
    return redirect(url_for("grownups.reports.child", child_id=child_id, done="no-check"), 303)


@pages.post("/children/<id:child_id>/checks/<id:check_id>")
def set_aside(child_id: int, check_id: int) -> ResponseReturnValue:
    """Or bring it back."""
    is_aside = request.form.get("aside") == "yes"
    with services.folder.play.write() as db:
        checks.set_aside(db, allowed.child(db, child_id), check_id, is_aside)
    done = "set-aside" if is_aside else "counts-again"
    return redirect(url_for("grownups.reports.child", child_id=child_id, done=done), 303)


@pages.post("/classes/<id:class_id>/check")
def for_class(class_id: int) -> ResponseReturnValue:
    with services.folder.play.write() as db:
        for child in chosen_from(db, class_id):
            checks.ask_for(db, child)
    return redirect(url_for("grownups.overview.glance", class_id=class_id, done="checks"), 303)


@pages.post("/classes/<id:class_id>/check/cancel")
def cancel_for_class(class_id: int) -> ResponseReturnValue:
    with services.folder.play.write() as db:
        for child in chosen_from(db, class_id):
            checks.cancel(db, child, services.clock())
    return redirect(url_for("grownups.overview.glance", class_id=class_id, done="no-check"), 303)
