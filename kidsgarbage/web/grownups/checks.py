"""Setting Pip's check, for one child or a whole class."""

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from ...school import checks
from ...store import children, classes
from ..responses import found
from ..services import services

pages = Blueprint("checks", __name__)


@pages.post("/children/<id:child_id>/check")
def for_child(child_id: int) -> ResponseReturnValue:
    with services.folder.play.write() as db:
        child = found(children.get(db, child_id))
        checks.ask_for(db, child)
        if "afresh" in request.form:
            checks.drop_unfinished(db, child, services.clock())
    return redirect(url_for("grownups.reports.child", child_id=child_id, done="check"), 303)


@pages.post("/children/<id:child_id>/check/cancel")
def cancel_for_child(child_id: int) -> ResponseReturnValue:
    with services.folder.play.write() as db:
        checks.cancel(db, found(children.get(db, child_id)), services.clock())
    return redirect(url_for("grownups.reports.child", child_id=child_id, done="no-check"), 303)


@pages.post("/classes/<id:class_id>/check")
def for_class(class_id: int) -> ResponseReturnValue:
    with services.folder.play.write() as db:
        for child in children.in_class(db, found(classes.get(db, class_id)).id):
            checks.ask_for(db, child)
    return redirect(url_for("grownups.overview.glance", class_id=class_id, done="checks"), 303)


@pages.post("/classes/<id:class_id>/check/cancel")
def cancel_for_class(class_id: int) -> ResponseReturnValue:
    with services.folder.play.write() as db:
        for child in children.in_class(db, found(classes.get(db, class_id)).id):
            checks.cancel(db, child, services.clock())
    return redirect(url_for("grownups.overview.glance", class_id=class_id, done="no-check"), 303)
