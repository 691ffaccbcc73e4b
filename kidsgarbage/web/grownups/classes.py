"""A class's settings and its children, from its first day to the end of the year."""

from dataclasses import replace

from flask import Blueprint, abort, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from ...school import corrections, sittings
from ...school.enrolment import class_named
from ...store import children, classes
from ...store.classes import NO_CLASS, SchoolClass
from ...store.database import Connection
from ...translation import _
from ..services import services
from . import allowed
from .children import after_deleting, index
from .class_forms import ClassForm, MoveChildrenForm, NewClassForm
from .forms import ConfirmationForm, class_choices
from .guards import once
from .language_field import likely_language

pages = Blueprint("classes", __name__, url_prefix="/classes")


@pages.post("")
@once
def add() -> ResponseReturnValue:
    with services.folder.play.write() as db:
        form = NewClassForm()
        class_id = form.validate() and classes.add(db, form.class_name.data, likely_language(db))
    if form.problem:
        return index(form.problem), 400
    return redirect(url_for(".edit", class_id=class_id), 303)


@pages.get("/<id:class_id>/edit")
def edit(class_id: int, problem: object = "", form: ClassForm | None = None) -> str:
    with services.folder.play.read() as db:
        school_class = allowed.school_class(db, class_id)
        return render_template(
            "grownups/edit_class.html",
            school_class=school_class,
            classes=allowed.among(classes.current(db)),
            children=allowed.members(db, class_id),
            form=form or ClassForm.of(school_class, formdata=None),
            moving=_moving(db, class_id, formdata=None),
            making=NewClassForm(formdata=None),
            problem=problem,
        )


@pages.post("/<id:class_id>/edit")
def change(class_id: int) -> ResponseReturnValue:
    with services.folder.play.write() as db:
        before = allowed.school_class(db, class_id)
        if (form := ClassForm.of(before)).validate():
            classes.update(db, form.applied_to(before))
    if form.problem:
        return edit(class_id, form.problem, form), 400
    return redirect(url_for(".edit", class_id=class_id, done="saved"), 303)


@pages.post("/<id:class_id>/move")
@once
def move_children(class_id: int) -> ResponseReturnValue:
    with services.folder.play.write() as db:
        if not (form := _moving(db, class_id)).validate():
            return edit(class_id, form.problem), 400
        ticked = [child for child in allowed.members(db, class_id) if child.id in form.child.data]
        done = "new-animal" if children.move(db, ticked, form.to.data) else "moved"
        sittings.send_off_leavers(db, services.clock())
    return redirect(url_for(".edit", class_id=class_id, done=done), 303)


@pages.post("/<id:class_id>/finish")
def finish(class_id: int) -> ResponseReturnValue:
    with services.folder.play.write() as db:
        corrections.finish_class(db, allowed.school_class(db, class_id).id, services.clock())
    return redirect(url_for("grownups.live.page", class_id=class_id, done="finished"), 303)


@pages.post("/<id:class_id>/put-away")
def put_away(class_id: int) -> ResponseReturnValue:
    with services.folder.play.write() as db:
        corrections.put_away(db, _named(db, class_id), services.clock())
    return redirect(url_for("grownups.children.index", done="put-away"), 303)


@pages.post("/<id:class_id>/bring-back")
def bring_back(class_id: int) -> ResponseReturnValue:
    with services.folder.play.write() as db:
        school_class = _named(db, class_id)
        if (other := class_named(db, school_class.name)) and other.id != class_id:
            problem = _(
                "There is already a class called “%(name)s”. Rename this one first.",
                name=other.name,
            )
            return edit(class_id, problem), 400
        classes.update(db, replace(school_class, put_away_at=None))
    return redirect(url_for("grownups.children.index", done="brought-back"), 303)


@pages.post("/<id:class_id>/delete")
@once
def delete(class_id: int) -> ResponseReturnValue:
    if not (form := ConfirmationForm()).validate():
        return edit(class_id, form.problem), 400
    with services.folder.play.write() as db:
        corrections.delete_class(db, _named(db, class_id).id, services.clock())
    return after_deleting()


def _named(db: Connection, class_id: int) -> SchoolClass:
    return abort(404) if class_id == NO_CLASS else allowed.school_class(db, class_id)


def _moving(db: Connection, class_id: int, **options: object) -> MoveChildrenForm:
    form = MoveChildrenForm(**options)
    form.to.choices = class_choices(one for one in classes.every(db) if one.id != class_id)
    return form
