"""What goes on paper: letters for home with their comments, and cards to cut out."""

from random import Random

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ...activities.cards.choosing import draw
from ...game.cards import NUMBERS
from ...languages import N_
from ...learning.learner import Learner
from ...learning.notes import sightings
from ...roster import first_name, name_key
from ...store import children, comments, notes
from ...store.children import Child
from ...store.database import Connection
from ..responses import is_partial
from ..services import services
from . import allowed
from .families import link_of
from .forms import Form
from .overview import class_page
from .reading import LONGEST_COMMENT, profile_of
from .reports import child as child_page
from .typed import TypedField, saved

pages = Blueprint("letters", __name__)

TOO_LONG = N_("A comment can have up to %(most)d characters. Shorten it, and it will be saved.")


class CommentForm(Form):
    comment = TypedField(LONGEST_COMMENT, TOO_LONG)


@pages.get("/children/<id:child_id>/letter")
def for_child(child_id: int) -> str:
    with services.folder.play.read() as db:
        letter = _letter(db, allowed.child(db, child_id))
    return render_template("grownups/letter.html", letter=letter)


@pages.get("/classes/<id:class_id>/sheets")
def for_class(class_id: int) -> str:
    with services.folder.play.read() as db:
        letters = [_letter(db, child) for child in allowed.members(db, class_id)]
        return class_page(db, "letters", class_id, letters=letters)


@pages.post("/children/<id:child_id>/comment")
def comment(child_id: int) -> ResponseReturnValue:
    """The page's script sends it as it is typed. Sending an old one again keeps it."""
    form = CommentForm()
    with services.folder.play.write() as db:
        child = allowed.child(db, child_id)
        form.comment.keep_what_is_newer(comments.get(db, child.id).text)
        if form.validate():
            comments.save(db, child.id, form.comment.data, services.clock())
    if problem := form.problem:
        return (problem, 422) if is_partial() else (child_page(child_id, problem), 400)
    if "in_class" in request.form:
        page = url_for(".for_class", class_id=child.class_id, _anchor=f"comment-{child.id}")
    else:
        page = url_for(".for_child", child_id=child_id, done="saved")
    return saved(form.comment.data, page)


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
            children=allowed.members(db, class_id),
        )


def _letter(db: Connection, child: Child) -> dict[str, object]:
    profile, comment = profile_of(db, child), comments.get(db, child.id)
    seen = [one.seen for one in sightings(notes.of_child(db, child.id)).values()]
    # Beneath a higher range from the game, it would read as a correction.
    saw = [one for one in seen if not any(x.strand == one.strand and x > one for x in profile.can)]
    classmates = children.names_in_class(db, child.class_id)
    first_names = [name_key(first_name(name)) for name in classmates]
    return {
        "child": child,
        "first_name": first_name(child.name),
        "has_namesake": first_names.count(name_key(first_name(child.name))) > 1,
        "profile": profile,
        "saw": saw,
        "comment": comment,
        "link": link_of(child),
        "has_old_comment": comment.is_old(services.clock()),
    }
