"""The PIN."""

import re

from flask import Blueprint, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.security import check_password_hash

from ...store import access
from ..guesses import TooManyGuessesError
from ..responses import go_to
from ..services import services

pages = Blueprint("lock", __name__)

_OWN_PAGE = re.compile(r"/grownups/[\w/.?=&%,-]*", re.ASCII)


def require_pin() -> ResponseReturnValue | None:
    now = services.clock()
    if services.gate.is_unlocked(g.device.id, now):
        if request.endpoint != "grownups.overview.live":  # A page that only polls is idle.
            services.gate.unlock(g.device.id, now)
        return None
    if request.endpoint in ("grownups.lock.ask", "grownups.lock.unlock"):
        return None
    if game_id := services.gate.game_started_by(g.device.id, request.form):
        return go_to(url_for("play.table", game_id=game_id))
    wanted = request.full_path.rstrip("?") if request.method == "GET" else None
    return go_to(url_for("grownups.lock.ask", next=wanted))


@pages.get("")
def ask() -> ResponseReturnValue:
    if services.gate.is_unlocked(g.device.id, services.clock()):
        return redirect(url_for("grownups.children.index"))
    return render_template("grownups/locked.html")


@pages.post("")
def unlock() -> ResponseReturnValue:
    typed = "".join(request.form.get("pin", "").split())
    with services.folder.access.read() as db:
        hashed = access.secret(db, "pin")
    try:
        right = services.guesses.attempt(
            request.remote_addr or "", lambda: check_password_hash(hashed, typed)
        )
    except TooManyGuessesError as error:
        return render_template("grownups/locked.html", problem=error), 429
    if not right:
        return render_template("grownups/locked.html", problem="That is not the PIN."), 403
    services.gate.unlock(g.device.id, services.clock())
    wanted = request.args.get("next", "")
    return go_to(wanted if _OWN_PAGE.fullmatch(wanted) else url_for("grownups.children.index"))


@pages.get("/awake")
def awake() -> ResponseReturnValue:
    """A page calls this while someone reads or types on it."""
    return "", 204
