"""A teacher's private notes on a child."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ...learning.notes import Note
from ...school.enrolment import uid_for
from ...store import notes
from ...store.database import Connection
from ..responses import found, is_partial
from ..services import services
from . import allowed
from .note_form import NoteForm
from .typed import saved

pages = Blueprint("notes", __name__, url_prefix="/children/<id:child_id>/notes")


@pages.get("")
def new(child_id: int) -> str:
    """A page of its own, for a link from a group."""
    return _page(child_id, NoteForm(formdata=None))


@pages.post("")
def add(child_id: int) -> ResponseReturnValue:
    with services.folder.play.write() as db:
        child = allowed.child(db, child_id)
        if not (form := NoteForm()).validate():
            return _refusal(child_id, form)
        text, seen = form.note.data, form.range_seen
        uid = uid_for(form.key.data, child.id, text, seen)
        notes.add(db, uid, child.id, text, seen, services.clock())
    if table := request.args.get("in_group"):
        return saved(
            text,
            url_for(
                "grownups.overview.glance", class_id=child.class_id, done="noted", _anchor=table
            ),
        )
    return saved(text, _their_page(child_id, "noted"))


@pages.get("/<id:note_id>")
def edit(child_id: int, note_id: int) -> str:
    with services.folder.play.read() as db:
        note = _note(db, child_id, note_id)
    return _page(child_id, NoteForm.of(note, formdata=None), note)


@pages.post("/<id:note_id>")
def change(child_id: int, note_id: int) -> ResponseReturnValue:
    with services.folder.play.write() as db:
        note = _note(db, child_id, note_id)
        form = NoteForm.of(note)
        form.note.keep_what_is_newer(note.text)
        if not form.validate():
            return _refusal(child_id, form, note)
        notes.change(db, note.id, form.note.data, form.range_seen)
    return saved(form.note.data, _their_page(child_id, "noted"))


@pages.post("/<id:note_id>/delete")
def delete(child_id: int, note_id: int) -> ResponseReturnValue:
    with services.folder.play.write() as db:
        notes.delete(db, allowed.child(db, child_id).id, note_id)
    return redirect(_their_page(child_id, "note-deleted"), 303)


def _note(db: Connection, child_id: int, note_id: int) -> Note:
    theirs = notes.of_child(db, allowed.child(db, child_id).id)
    return found(next((one for one in theirs if one.id == note_id), None))


def _their_page(child_id: int, done: str) -> str:
    return url_for("grownups.reports.child", child_id=child_id, done=done)


def _refusal(child_id: int, form: NoteForm, note: Note | None = None) -> ResponseReturnValue:
    return (form.problem, 422) if is_partial() else (_page(child_id, form, note), 400)


def _page(child_id: int, form: NoteForm, note: Note | None = None) -> str:
    with services.folder.play.read() as db:
        child = allowed.child(db, child_id)
    return render_template(
        "grownups/note.html", child=child, form=form, note=note, problem=form.problem
    )
