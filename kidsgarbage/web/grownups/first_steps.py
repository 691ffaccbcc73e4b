"""The rest of the welcome: a child or a class, and then a tablet."""

from dataclasses import replace

from flask import Blueprint, render_template, request, session

from ...roster import MAX_BYTES, TOO_BIG
from ...store import classes
from ...store.children import count
from ...translation import page_language
from ..responses import found
from ..services import services
from .child_forms import AddChildForm, ClassListForm
from .tablets import connecting

pages = Blueprint("first_steps", __name__, url_prefix="/welcome")


@pages.get("/children")
def children() -> str:
    if "welcoming" in session:
        _give_a_new_home(page_language())
    return render_template(
        "grownups/welcome_children.html",
        adding=AddChildForm(language=page_language()),
        listing=ClassListForm(language=page_language()),
        list_limit=(MAX_BYTES, TOO_BIG),
    )


@pages.get("/tablet")
def tablet() -> str:
    return render_template("grownups/welcome_tablet.html", **connecting())


def end_at_the_children_page() -> None:
    """And not at the last step, to which a double click leads twice."""
    if request.endpoint == "grownups.children.index":
        session.pop("welcoming", None)


def _give_a_new_home(language: str) -> None:
    """At each showing, since the switch of language leads back here."""
    with services.folder.play.write() as db:
        if not count(db):
            home = found(classes.get(db, classes.NO_CLASS))
            classes.update(db, replace(home, language=language))
