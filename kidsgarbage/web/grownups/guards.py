"""What is seen to before any of the grown-ups' forms changes something."""

import secrets
from collections.abc import Callable
from functools import wraps
from typing import Any

from flask import abort, g, make_response, redirect, request
from flask.typing import ResponseReturnValue

from ...languages import N_
from ...store import access, classes
from ...store.restoring import edition
from ..responses import is_from_before_a_restore
from ..services import services
from .clicks import note_click

View = Callable[..., ResponseReturnValue]


def refuse_forms_from_before_a_restore() -> None:
    """But for the second click on that very restore, which `once` answers."""
    g.showing, g.edition = secrets.token_hex(8), _edition()
    if request.method == "POST":
        g.click = note_click()
        if is_from_before_a_restore(g.edition):
            with g.click.under_way:
                if not _is_answered():
                    refuse_if_restored_since()


def refuse_if_restored_since() -> None:
    if is_from_before_a_restore(_edition()):
        abort(409, N_("A backup was restored after that page was opened, so nothing was changed."))


def once(view: View) -> View:
    """A second click waits for the first, and is led to the same page. A refusal is tried again."""

    @wraps(view)
    def answer(**ids: Any) -> ResponseReturnValue:
        with g.click.under_way:
            if _is_answered():
                return redirect(g.click.led_to, 303)
            response = make_response(view(**ids))
            g.click.led_to, g.click.edition = response.location or "", _edition()
            return response

    return answer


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


def _is_answered() -> bool:
    return bool(g.click.led_to and g.click.edition == _edition())


def _edition() -> str:
    with services.folder.play.read() as db:
        return edition(db)
