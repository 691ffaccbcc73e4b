"""Setting Pip's check, for one child or a whole class."""

from flask import Blueprint, redirect, url_for
from flask.typing import ResponseReturnValue

from ...play.checks import set_for_all
from ...store import checks, children, classes
from ..responses import found
from ..services import services

pages = Blueprint("checks", __name__)


@pages.post("/children/<id:child_id>/check")
def for_child(child_id: int) -> ResponseReturnValue:
    with services.folder.play.write() as db:
        checks.set_for(db, found(children.get(db, child_id)).id)
    return redirect(url_for("grownups.reports.child", child_id=child_id, done="check"), 303)


@pages.post("/children/<id:child_id>/check/cancel")
def cancel_for_child(child_id: int) -> ResponseReturnValue:
    with services.folder.play.write() as db:
        checks.delete(db, found(children.get(db, child_id)).id)
    return redirect(url_for("grownups.reports.child", child_id=child_id, done="no-check"), 303)


@pages.post("/classes/<id:class_id>/check")
def for_class(class_id: int) -> ResponseReturnValue:
    with services.folder.play.write() as db:
        set_for_all(db, children.in_class(db, found(classes.get(db, class_id)).id))
    return redirect(url_for("grownups.overview.glance", class_id=class_id, done="checks"), 303)


@pages.post("/classes/<id:class_id>/check/cancel")
def cancel_for_class(class_id: int) -> ResponseReturnValue:
    with services.folder.play.write() as db:
        for child in children.in_class(db, found(classes.get(db, class_id)).id):
            checks.delete(db, child.id)
    return redirect(url_for("grownups.overview.glance", class_id=class_id, done="no-check"), 303)
