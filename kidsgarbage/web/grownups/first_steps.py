"""The rest of the welcome: a child or a class, and then a tablet."""

from flask import Blueprint, render_template, session

from ...roster import MAX_BYTES, TOO_BIG
from .child_forms import AddChildForm, ClassListForm
from .tablets import connecting

pages = Blueprint("first_steps", __name__, url_prefix="/welcome")


@pages.get("/children")
def children() -> str:
    return render_template(
        "grownups/welcome_children.html",
        adding=AddChildForm(),
        listing=ClassListForm(),
        list_limit=(MAX_BYTES, TOO_BIG),
    )


@pages.get("/tablet")
def tablet() -> str:
    session.pop("welcoming", None)
    return render_template("grownups/welcome_tablet.html", **connecting())
