"""What is seen to before any of the grown-ups' forms changes something."""

from flask import abort, g, request

from ...languages import N_
from ...store import access, classes
from ...store.restoring import edition
from ..responses import is_from_before_a_restore
from ..services import services


def refuse_forms_from_before_a_restore() -> None:
    with services.folder.play.read() as db:
        g.edition = edition(db)
    if is_from_before_a_restore(g.edition):
        abort(409, N_("A backup was restored after that page was opened, so nothing was changed."))


def let_tablets_keep_their_class() -> None:
    """A tablet shows the only class unasked, and any change here may bring a second."""
    if request.method != "POST" or request.blueprint == "grownups.lock":
        return
    with services.folder.play.read() as db:
        offered = classes.with_children(db)
    with services.folder.access.write() as db:
        if not offered:  # A new year begins, and its first class is for every tablet.
            access.forget_classes(db)
        elif len(offered) == 1:
            access.note_only_class(db, offered[0].id)
