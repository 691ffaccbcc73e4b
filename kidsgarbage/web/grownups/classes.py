"""A class's name, its children, and the limits that end a sitting."""

from dataclasses import replace

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ...play import checks, corrections, sittings
from ...roster import RosterError, clean_name
from ...store import children, classes
from ...store.classes import SchoolClass
from ...store.database import Connection
from ..responses import found, whole_number
from ..services import services
from .children import index
from .class_lists import class_named

pages = Blueprint("classes", __name__, url_prefix="/classes")

LIMITS = {"rounds": 20, "minutes": 120}


@pages.post("")
def add() -> ResponseReturnValue:
    try:
        with services.folder.play.write() as db:
            class_id = classes.add(db, _unused_name(db, None))
    except RosterError as error:
        return index(error), 400
    return redirect(url_for(".edit", class_id=class_id), 303)


@pages.get("/<id:class_id>/edit")
def edit(class_id: int, problem: object = "") -> str:
    with services.folder.play.read() as db:
        return render_template(
            "grownups/edit_class.html",
            school_class=found(classes.get(db, class_id)),
            classes=classes.every(db),
            children=children.in_class(db, class_id),
            limits=LIMITS,
            problem=problem,
        )


@pages.post("/<id:class_id>/edit")
def change(class_id: int) -> ResponseReturnValue:
    try:
        with services.folder.play.write() as db:
            before = found(classes.get(db, class_id))
            name = _unused_name(db, class_id) if before.is_named else ""
            rounds, minutes = map(_limit, LIMITS)
            offers_choice = "no_choice" not in request.form
            classes.update(db, SchoolClass(before.id, name, rounds, minutes, offers_choice))
    except ValueError as error:
        return edit(class_id, error), 400
    return redirect(url_for(".edit", class_id=class_id, done="saved"), 303)


@pages.post("/<id:class_id>/move")
def move_children(class_id: int) -> ResponseReturnValue:
    ticked = set(map(whole_number, request.form.getlist("child")))
    with services.folder.play.write() as db:
        target = found(classes.get(db, whole_number(request.form.get("to"))))
        moving = [child for child in children.in_class(db, class_id) if child.id in ticked]
        for child in moving:
            children.update(db, replace(child, class_id=target.id))
    if not moving:
        return edit(class_id, "Tick the children to move."), 400
    return redirect(url_for(".edit", class_id=class_id, done="moved"), 303)


@pages.post("/<id:class_id>/finish")
def finish(class_id: int) -> ResponseReturnValue:
    with services.folder.play.write() as db:
        sittings.finish_class(db, found(classes.get(db, class_id)).id)
        checks.finish_class(db, class_id)
    return redirect(url_for("grownups.overview.live", class_id=class_id, done="finished"), 303)


@pages.post("/<id:class_id>/delete")
def delete(class_id: int) -> ResponseReturnValue:
    if "sure" not in request.form:
        return edit(class_id, "Tick the box to confirm. Nothing was deleted."), 400
    with services.folder.erasing() as db:
        school_class = classes.get(db, class_id)
        if not (school_class and school_class.is_named):
            abort(404)
        corrections.delete_class(db, school_class)
    return redirect(url_for("grownups.children.index", done="deleted"), 303)


def _unused_name(db: Connection, class_id: int | None) -> str:
    name = clean_name(request.form.get("class_name", ""))
    if (other := class_named(db, name)) and other.id != class_id:
        raise RosterError(f"There is already a class called “{other.name}”.")
    return name


def _limit(unit: str) -> int | None:
    typed = request.form.get(unit, "").strip()
    limit = whole_number(typed)
    if typed and limit not in range(1, LIMITS[unit] + 1):
        raise ValueError(
            f"The limit in {unit} is a whole number from 1 to {LIMITS[unit]}, or empty."
        )
    return limit
