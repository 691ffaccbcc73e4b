"""Importing a class list: a preview first, and nothing saved until it is confirmed."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ... import roster
from ...store import children, classes
from ...store.classes import SchoolClass
from ...store.database import Connection
from ...tutor.learner import Learner
from ..services import services
from ..sizes import IMPORT_PATH
from .children import chosen_level, index

pages = Blueprint("class_lists", __name__)


@pages.post(IMPORT_PATH.removeprefix("/grownups"))
def take_list() -> ResponseReturnValue:
    try:
        typed = request.form.get("class_name", "").strip()
        class_name = typed and roster.clean_name(typed)
        if "confirm" in request.form:
            return _add(_listed_names(), class_name)
        return _preview(_readings(), class_name)
    except roster.RosterError as error:
        return index(error), 400


def _readings() -> tuple[roster.Reading, ...]:
    if "column" in request.form:  # The grown-up has chosen among several.
        return (roster.Reading(request.form["column"], tuple(_listed_names()), ()),)
    upload = request.files.get("roster")
    return roster.read(upload.read() if upload else request.form.get("names", ""))


def _listed_names() -> list[str]:
    """The names that a preview carried, one a line."""
    lines = request.form.get("listed", "").splitlines()
    if len(lines) > roster.MAX_ROWS:
        raise roster.RosterError(f"A list can have at most {roster.MAX_ROWS:,} rows.")
    return [roster.clean_name(line) for line in lines]


def _preview(readings: tuple[roster.Reading, ...], class_name: str) -> str:
    with services.folder.play.read() as db:
        new, known = roster.split_new(readings[0].names, _names_in(db, class_name))
        elsewhere = {roster.name_key(child.name) for child in children.every(db)}
    return render_template(
        "grownups/import_preview.html",
        readings=readings,
        class_name=class_name,
        level=chosen_level(),
        new=new,
        known=known,
        namesakes=[name for name in new if class_name and roster.name_key(name) in elsewhere],
    )


def _add(names: list[str], class_name: str) -> ResponseReturnValue:
    with services.folder.play.write() as db:
        new, _ = roster.split_new(names, _names_in(db, class_name))
        if new:
            existing = class_named(db, class_name)
            class_id = existing.id if existing else classes.add(db, class_name)
            children.add(db, class_id, new, Learner(chosen_level()))
    return redirect(url_for("grownups.children.index", done="imported"), 303)


def class_named(db: Connection, name: str) -> SchoolClass | None:
    key = roster.name_key(name)
    return next((one for one in classes.every(db) if roster.name_key(one.name) == key), None)


def _names_in(db: Connection, class_name: str) -> list[str]:
    """A list for no class in particular is compared with every child."""
    if not class_name:
        return [child.name for child in children.every(db)]
    existing = class_named(db, class_name)
    return [child.name for child in children.in_class(db, existing.id)] if existing else []
