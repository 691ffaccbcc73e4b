"""Adding, changing and deleting a child."""

from dataclasses import replace

from flask import Blueprint, redirect, render_template, session, url_for
from flask.typing import ResponseReturnValue
from wtforms import SelectChoice

from ...learning.learner import Learner
from ...roster import MAX_BYTES, TOO_BIG
from ...school import corrections, sittings
from ...school.enrolment import uid_for
from ...school.teaching import reviewed
from ...speech.lines import catalogue
from ...store import children, classes, sessions
from ...store.children import Child
from ...store.database import Connection
from ...translation import page_language
from ..services import services
from . import allowed
from .child_forms import AddChildForm, ClassListForm, EditChildForm
from .forms import ConfirmationForm, class_choices, class_label
from .guards import once
from .language_field import likely_language

pages = Blueprint("children", __name__, url_prefix="/children")

ERASING_PATIENCE = 3


@pages.get("")
def index(
    problem: object = "", adding: AddChildForm | None = None, listing: ClassListForm | None = None
) -> str:
    with services.folder.play.read() as db:
        class_id = _likeliest_class(db)
        language = likely_language(db, class_id)
        return render_template(
            "grownups/children.html",
            classes=allowed.among(classes.current(db)),
            put_away=[one for one in allowed.among(classes.every(db)) if one.put_away_at],
            children=children.every(db),
            latest=sessions.latest(db),
            adding=adding or _adding(db, formdata=None, class_id=class_id, language=language),
            listing=listing or ClassListForm(formdata=None, language=language),
            list_limit=(MAX_BYTES, TOO_BIG),
            is_erasing=services.upkeep.is_erasing,
            doubted=services.folder.copies.with_namesakes(),
            problem=problem,
        )


@pages.post("")
def add() -> ResponseReturnValue:
    with services.folder.play.write() as db:
        form = _adding(db)
        if form.validate():
            name, class_id, level = form.name.data, form.class_id.data, form.level.data
            language = form.language.data or allowed.school_class(db, class_id).language
            # After Back the key is the same, so any other answer is what tells of another child.
            uids = [uid_for(form.key.data, name, class_id, level, language)]
            children.add(db, class_id, [name], Learner(level), uids, language)
    if form.problem:
        return index(form.problem, adding=form), 400
    return after_adding("added")


@pages.get("/<id:child_id>/edit")
def edit(child_id: int, problem: object = "", form: EditChildForm | None = None) -> str:
    with services.folder.play.read() as db:
        child = allowed.child(db, child_id)
        form = form or _editing(db, child, formdata=None)
    return render_template(
        "grownups/edit_child.html",
        child=child,
        form=form,
        names=catalogue(page_language()),
        problem=problem,
    )


@pages.post("/<id:child_id>/edit")
@once
def change(child_id: int) -> ResponseReturnValue:
    with services.folder.play.write() as db:
        child = allowed.child(db, child_id)
        form = _editing(db, child)
        displaced = _save(db, child, form) if form.validate() else []
    if form.problem:
        return edit(child_id, form.problem, form), 400
    return redirect(url_for(".index", done="new-animal" if displaced else "saved"), 303)


@pages.post("/<id:child_id>/delete")
@once
def delete(child_id: int) -> ResponseReturnValue:
    if not (form := ConfirmationForm()).validate():
        return edit(child_id, form.problem), 400
    with services.folder.play.write() as db:
        corrections.delete_child(db, allowed.child(db, child_id).id, services.clock())
    return after_deleting()


def after_adding(done: str) -> ResponseReturnValue:
    if "welcoming" in session:
        return redirect(url_for("grownups.first_steps.tablet"), 303)
    return redirect(url_for("grownups.children.index", done=done), 303)


def after_deleting() -> ResponseReturnValue:
    services.upkeep.erase_soon(ERASING_PATIENCE)
    may_be_left = services.upkeep.is_erasing or services.folder.copies.with_namesakes()
    done = None if may_be_left else "deleted"
    return redirect(url_for("grownups.children.index", done=done), 303)


def _likeliest_class(db: Connection) -> int:
    return next(one.id for one in (*classes.with_children(db), *classes.current(db)))


def _adding(db: Connection, **options: object) -> AddChildForm:
    form = AddChildForm(**options)
    form.class_id.choices = [
        SelectChoice(one.id, class_label(one), {"data-language": likely_language(db, one.id)})
        for one in classes.current(db)
    ]
    return form


def _editing(db: Connection, child: Child, **options: object) -> EditChildForm:
    form = EditChildForm.of(child, **options)
    form.class_id.choices = class_choices(allowed.among(classes.every(db)))
    return form


def _save(db: Connection, child: Child, form: EditChildForm) -> list[Child]:
    """Gives the child, if a new class has cost them their animal."""
    changed, class_id = form.applied_to(child), form.class_id.data
    if changed.learner.level != child.learner.level:
        changed = replace(changed, learner=reviewed(db, child.id, changed.learner))
    if form.forget_usual.data:
        corrections.set_usual_game(db, child, None)
        changed = replace(changed, usual_game=None)
    displaced = []
    if class_id != child.class_id and changed.animal == child.animal:
        displaced = children.move(db, [changed], class_id)
    else:
        children.update(db, replace(changed, class_id=class_id))
    if changed.learner.calm != child.learner.calm:
        corrections.start_default_game_next(db, changed)
    sittings.follow(db, child.id, child.learner)
    sittings.send_off_leavers(db, services.clock())
    return displaced
