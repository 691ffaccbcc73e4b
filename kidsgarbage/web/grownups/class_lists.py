"""Importing a class list: a preview first, and nothing saved until it is confirmed."""

from datetime import date

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from ...languages import N_
from ...roster import RosterError, read
from ...school import enrolment
from ...speech.lines import catalogue
from ...store import children, classes
from ...store.codec import encode, salvage
from ...store.database import Connection
from ...translation import _, page_language
from ..server.sizes import IMPORT_PATH
from ..services import services
from .child_forms import ClassListForm
from .children import after_adding, index
from .language_field import likely_language
from .preview_form import PreviewForm, Shown, offer_of

pages = Blueprint("class_lists", __name__)


@pages.post(IMPORT_PATH.removeprefix("/grownups"))
def take_list() -> ResponseReturnValue:
    return _answer_preview() if "shown" in request.form else _first_preview()


def _first_preview() -> ResponseReturnValue:
    listing, today = ClassListForm(), date.fromtimestamp(services.clock())
    if not listing.validate():
        return index(listing.problem, listing=listing), 400
    upload, pasted = listing.roster.data, listing.names.data.strip("\r\n")
    try:
        sheets = read(upload.read(), today, _("The file")) if upload else []
        sheets += read(pasted, today, _("The pasted names")) if pasted.strip() or not sheets else []
    except RosterError as error:
        return index(error, listing=listing), 400
    form, sheet = PreviewForm(formdata=None, data=listing.data), sheets[0]
    shown = Shown(sheets, 0, sheet.guess, [])
    with services.folder.play.read() as db:
        if not form.class_name.data:
            names_classes = sheet.class_column is not None
            form.class_name.data = enrolment.likely_class(db, shown.lines(db, form), names_classes)
        return _preview(db, form, shown, has_both=bool(upload and pasted.strip()))


def _answer_preview() -> ResponseReturnValue:
    form, play, was = PreviewForm(), services.folder.play, salvage(request.form["shown"], Shown)
    if not was or was.at not in range(len(was.sheets)):
        abort(400, N_("That preview was damaged on its way, so nothing was added. Start again."))
    is_confirmed = form.validate() and "confirm" in request.form
    shown, problem = was.as_posted(), form.problem
    with play.write() if is_confirmed else play.read() as db:
        lines = shown.lines(db, form)
        if children.with_uids(db, (line.uid for line in lines)):  # A second click, or Back.
            return after_adding("already")
        if is_confirmed:
            enrolment.plan(db, lines)
            problem = enrolment.fault_in(lines)
            if not problem and shown == was and not was.has_news(lines):
                before = classes.current(db)
                enrolment.enrol(db, lines, form.level.data, _language(db, form))
                return after_adding("updated" if classes.current(db) == before else "imported")
        return _preview(db, form, shown, problem=problem), 400 if problem else 200


def _language(db: Connection, form: PreviewForm) -> str:
    existing = enrolment.class_named(db, form.class_name.data or "")
    return form.language.data or (existing.language if existing else likely_language(db))


def _preview(db: Connection, form: PreviewForm, shown: Shown, **more: object) -> str:
    lines = shown.lines(db, form)
    enrolment.plan(db, lines)
    form.language.data = _language(db, form)
    form.shown.data = encode(shown._replace(offers=[*map(offer_of, lines)]))
    return render_template(
        "grownups/import_preview.html",
        form=form,
        shown=shown,
        lines=lines,
        children=children.every(db),
        existing=enrolment.class_named(db, form.class_name.data or ""),
        animals=catalogue(page_language()).faces,
        classes=classes.every(db),
        **more,
    )
