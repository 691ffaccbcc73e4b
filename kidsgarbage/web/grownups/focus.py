"""Setting the focus, for one child or a whole class."""

from flask import Blueprint, abort, redirect, url_for
from flask.typing import ResponseReturnValue

from ...learning.strands import Strand
from ...school.teaching import set_focus
from ..services import services
from . import allowed
from .focus_form import FocusForm
from .forms import chosen_from

pages = Blueprint("focus", __name__)


@pages.post("/children/<id:child_id>/focus")
def for_child(child_id: int) -> ResponseReturnValue:
    with services.folder.play.write() as db:
        set_focus(db, [allowed.child(db, child_id)], _chosen())
    return redirect(url_for("grownups.reports.child", child_id=child_id, done="saved"), 303)


@pages.post("/classes/<id:class_id>/focus")
def for_class(class_id: int) -> ResponseReturnValue:
    with services.folder.play.write() as db:
        set_focus(db, chosen_from(db, class_id), _chosen())
    return redirect(url_for("grownups.overview.glance", class_id=class_id, done="saved"), 303)


def _chosen() -> Strand | None:
    form = FocusForm()
    return (form.focus.data or None) if form.validate() else abort(400, form.problem)
