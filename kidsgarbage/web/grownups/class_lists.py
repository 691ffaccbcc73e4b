"""Importing a class list: a preview first, and nothing saved until it is confirmed."""

from dataclasses import replace

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from ... import roster
from ...languages import N_
from ...school import enrolment
from ...school.enrolment import Plan
from ...store import children, classes
from ...store.database import Connection
from ...translation import _
from ..server.sizes import IMPORT_PATH
from ..services import services
from .child_forms import ClassListForm
from .children import after_adding, index
from .language_field import likely_language
from .preview_form import PreviewForm

pages = Blueprint("class_lists", __name__)

BOTH = N_(
    "You pasted names and also chose a file. This preview shows the file. To use the "
    "pasted names, choose them under “List”."
)
CHANGED = N_(
    "The list has changed with your choices, so nothing was added yet. Look it over, and confirm."
)


@pages.post(IMPORT_PATH.removeprefix("/grownups"))
def take_list() -> ResponseReturnValue:
    return _answer_preview() if "shown" in request.form else _first_preview()


def _first_preview() -> ResponseReturnValue:
    listing = ClassListForm()
    if not listing.validate():
        return index(listing.problem, listing=listing), 400
    upload, pasted = listing.roster.data, listing.names.data.strip("\r\n")
    try:
        sheets = _read(upload.read(), _("The file")) if upload else []
        has_both = bool(sheets and pasted.strip())
        sheets += _read(pasted, _("The pasted names")) if has_both or not sheets else []
    except roster.RosterError as error:
        return index(error, listing=listing), 400
    form = PreviewForm.first(
        sheets, listing.class_name.data, listing.level.data, listing.language.data
    )
    with services.folder.play.read() as db:
        if not form.class_name.data and (likely := enrolment.likely_class(db, form.listed)):
            form.class_name.data = likely.name
        plan = _plan(db, form)
    return _preview(form, plan, BOTH if has_both else "")


def _read(source: bytes | str, title: str) -> list[roster.Sheet]:
    return [replace(sheet, title=sheet.title or title) for sheet in roster.read(source)]


def _answer_preview() -> ResponseReturnValue:
    form, play = PreviewForm.posted(), services.folder.play
    is_confirmed = form.validate() and "confirm" in request.form
    problem: object = form.problem
    with play.write() if is_confirmed else play.read() as db:
        if children.has_any(db, form.uids):  # A second click, or Back.
            return after_adding("already")
        plan = _plan(db, form)
        if is_confirmed and not form.has_changed:
            try:
                return _add(db, form, plan)
            except roster.RosterError as error:
                problem = error
    return _preview(
        form, plan, problem or (CHANGED if is_confirmed else "")
    ), 400 if problem else 200


def _add(db: Connection, form: PreviewForm, plan: Plan) -> ResponseReturnValue:
    joiners = form.joiners()
    moving = [one for row, one in plan.without_a_class.items() if row not in form.ticked.data]
    enrolment.enrol(db, plan, joiners, moving, form.level.data, form.language.data)
    done = "imported" if plan.existing is None and (joiners or moving) else "updated"
    return after_adding(done)


def _plan(db: Connection, form: PreviewForm) -> Plan:
    plan = enrolment.plan(db, form.listed, form.doubted, form.class_name.data or "")
    form.follow(plan.matched)
    if not form.language.data:
        form.language.data = plan.existing.language if plan.existing else likely_language(db)
    return plan


def _preview(form: PreviewForm, plan: Plan, problem: object) -> str:
    with services.folder.play.read() as db:
        return render_template(
            "grownups/import_preview.html",
            form=form,
            plan=plan,
            classes=classes.current(db),
            class_of={one.id: one.name or _("No class") for one in classes.every(db)},
            has_children=bool(classes.with_children(db)),
            problem=problem,
        )
