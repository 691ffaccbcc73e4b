"""What goes on paper: letters for home with their comments, and cards to cut out."""

from random import Random

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import lazy_gettext as _
from wtforms import TextAreaField
from wtforms.validators import Length

from ...activities.cards.choosing import draw
from ...game.cards import NUMBERS
from ...learning.learner import Learner
from ...store import children, comments
from ...store.children import Child
from ...store.database import Connection
from ..responses import found, is_partial
from ..services import services
from .forms import Form
from .overview import class_page
from .reading import LONGEST_COMMENT, profile_of
from .reports import child as child_page

pages = Blueprint("letters", __name__)

TOO_LONG = _("A comment can have up to %(max)d characters. Shorten it, and it will be saved.")


def _as_typed(text: str | None) -> str:
    """A browser sends each new line as two characters."""
    return "\n".join((text or "").strip().splitlines())


class CommentForm(Form):
    comment = TextAreaField(filters=[_as_typed], validators=[Length(0, LONGEST_COMMENT, TOO_LONG)])


@pages.get("/children/<id:child_id>/letter")
def for_child(child_id: int) -> str:
    with services.folder.play.read() as db:
        letter = _letter(db, found(children.get(db, child_id)))
    return render_template("grownups/letter.html", letter=letter)


@pages.get("/classes/<id:class_id>/sheets")
def for_class(class_id: int) -> str:
    with services.folder.play.read() as db:
        letters = [_letter(db, child) for child in children.in_class(db, class_id)]
        return class_page(db, "letters", class_id, letters=letters)


@pages.post("/children/<id:child_id>/comment")
def comment(child_id: int) -> ResponseReturnValue:
    """The page's script sends it as it is typed."""
    form = CommentForm()
    if not form.validate():
        problem = form.problem
        return (problem, 422) if is_partial() else (child_page(child_id, problem), 400)
    with services.folder.play.write() as db:
        comments.save(db, found(children.get(db, child_id)).id, form.comment.data)
    saved = url_for(".for_child", child_id=child_id, done="saved")
    return ("", 204) if is_partial() else redirect(saved, 303)


@pages.get("/classes/<id:class_id>/printables")
def printables(class_id: int) -> str:
    drawings = {
        face: [draw(face, number, Learner(), Random(0)) for number in NUMBERS]
        for face in ("dots", "fingers")
    }
    with services.folder.play.read() as db:
        return class_page(
            db,
            "printables",
            class_id,
            what=request.args.get("what", "cards"),
            drawings=drawings,
            children=children.in_class(db, class_id),
        )


def _letter(db: Connection, child: Child) -> dict[str, object]:
    profile, comment = profile_of(db, child), comments.get(db, child.id)
    return {"child": child, "profile": profile, "comment": comment}
