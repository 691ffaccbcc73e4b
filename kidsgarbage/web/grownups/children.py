"""Adding, changing and deleting a child."""

from dataclasses import replace

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ...play import corrections
from ...play.redrawing import show_new_level
from ...roster import MAX_BYTES, TOO_BIG, RosterError, clean_name
from ...store import children, classes, sessions
from ...store.children import Child
from ...store.classes import NO_CLASS
from ...store.database import Connection
from ...tutor.faces import ANIMALS, COLOURS
from ...tutor.learner import Learner
from ...tutor.levels import LEVELS, STARTING_LEVEL
from ..responses import found, whole_number
from ..services import services

pages = Blueprint("children", __name__, url_prefix="/children")


NOT_YET_ERASED = (
    "What you deleted is gone from the app, but not yet erased from the disk, which is full or "
    "busy. Free some space, then reload this page."
)


@pages.get("")
def index(problem: object = "") -> str:
    if not services.folder.finish_erasing():
        problem = problem or NOT_YET_ERASED
    with services.folder.play.read() as db:
        return render_template(
            "grownups/children.html",
            classes=classes.every(db),
            children=children.every(db),
            latest=sessions.latest(db),
            list_limit=(MAX_BYTES, TOO_BIG),
            starting_level=STARTING_LEVEL,
            problem=problem,
        )


@pages.post("")
def add() -> ResponseReturnValue:
    try:
        name = clean_name(request.form.get("name", ""))
    except RosterError as error:
        return index(error), 400
    with services.folder.play.write() as db:
        children.add(db, _chosen_class(db, NO_CLASS), [name], Learner(chosen_level()))
    return redirect(url_for(".index", done="added"), 303)


@pages.get("/<id:child_id>/edit")
def edit(child_id: int, problem: object = "") -> str:
    with services.folder.play.read() as db:
        return render_template(
            "grownups/edit_child.html",
            child=found(children.get(db, child_id)),
            classes=classes.every(db),
            animals=ANIMALS,
            colours=COLOURS,
            problem=problem,
        )


@pages.post("/<id:child_id>/edit")
def change(child_id: int) -> ResponseReturnValue:
    try:
        name = clean_name(request.form.get("name", ""))
    except RosterError as error:
        return edit(child_id, error), 400
    with services.folder.play.write() as db:
        child = found(children.get(db, child_id))
        changed = replace(_as_chosen(db, child), name=name)
        children.update(db, changed)
        if "forget_usual" in request.form:
            corrections.set_usual_game(db, changed, None)
        if changed.learner.calm != child.learner.calm:
            corrections.start_default_game_next(db, changed)
        if changed.learner.level != child.learner.level:
            show_new_level(db, child.id)
    return redirect(url_for(".index", done="saved"), 303)


@pages.post("/<id:child_id>/delete")
def delete(child_id: int) -> ResponseReturnValue:
    if "sure" not in request.form:
        return edit(child_id, "Tick the box to confirm. Nothing was deleted."), 400
    with services.folder.erasing() as db:
        corrections.delete_child(db, found(children.get(db, child_id)))
    return redirect(url_for(".index", done="deleted"), 303)


def chosen_level(default: int = STARTING_LEVEL) -> int:
    level = whole_number(request.form.get("level"))
    return level if level in LEVELS else default


def _chosen_class(db: Connection, default: int) -> int:
    chosen = classes.get(db, whole_number(request.form.get("class")))
    return chosen.id if chosen else default


def _as_chosen(db: Connection, child: Child) -> Child:
    form, learner = request.form, child.learner
    # The child may have moved up while the form was open: an untouched choice must not undo that.
    if form.get("level") != form.get("level_shown"):
        learner = learner.at_level(chosen_level(learner.level))
    return replace(
        child,
        class_id=_chosen_class(db, child.class_id),
        animal=form["animal"] if form.get("animal") in ANIMALS else child.animal,
        colour=form["colour"] if form.get("colour") in COLOURS else child.colour,
        learner=replace(
            learner,
            level_fixed="level_fixed" in form,
            calm="calm" in form,
            may_choose="no_choice" not in form,
        ),
    )
