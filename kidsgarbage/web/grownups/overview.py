"""A whole class: at a glance."""

from flask import Blueprint, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from ...reports.classroom import needs_something_else, small_groups
from ...school import checks
from ...store import children, classes, tries
from ...store.classes import NO_CLASS
from ...store.database import Connection
from ..responses import found
from ..services import services
from .focus_form import FocusForm
from .reading import profile_of

pages = Blueprint("overview", __name__, url_prefix="/classes")


@pages.get("")
def first() -> ResponseReturnValue:
    with services.folder.play.read() as db:
        class_id = next((one.id for one in classes.with_children(db)), NO_CLASS)
    return redirect(url_for(".glance", class_id=class_id))


@pages.get("/<id:class_id>")
def glance(class_id: int) -> str:
    with services.folder.play.read() as db:
        members = {child.id: child for child in children.in_class(db, class_id)}
        profiles = {child.id: profile_of(db, child) for child in members.values()}
        return class_page(
            db,
            "overview",
            class_id,
            children=members,
            profiles=profiles,
            focusing=FocusForm.of(members.values(), formdata=None),
            groups=small_groups(profiles),
            needs_something_else=needs_something_else,
            due={
                one.id: checks.unfinished(db, one)
                for one in members.values()
                if checks.is_due(db, one)
            },
            taken={child_id: tries.checks_of(db, child_id) for child_id in members},
        )


def class_page(db: Connection, page: str, class_id: int, **values: object) -> str:
    school_class = found(classes.get(db, class_id))
    others = classes.with_children(db)
    return render_template(
        f"grownups/{page}.html", school_class=school_class, classes=others, **values
    )
