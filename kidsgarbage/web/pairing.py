"""Pairing a device, by the link or by the short code. Until then it sees nothing else."""

from secrets import compare_digest

from flask import Blueprint, g, jsonify, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from ..store import access
from .guesses import TooManyGuessesError
from .responses import go_to
from .services import services

pages = Blueprint("pairing", __name__)

_KINDS = {"iPad": "iPad", "iPhone": "iPhone", "Android": "Android", "CrOS": "Chromebook"}
_KINDS |= {"Macintosh": "iPad or Mac", "Windows": "Windows", "Linux": "Linux"}


@pages.before_app_request
def require_pairing() -> ResponseReturnValue | None:
    if request.endpoint == "static":
        return None
    with services.folder.access.read() as db:
        g.device = access.device(db, session.get("device"))
    if g.device or request.endpoint in ("pairing.ask", "pairing.by_code", "pairing.by_link"):
        return None
    return go_to(url_for("pairing.ask"))


@pages.get("/pair")
def ask() -> ResponseReturnValue:
    return go_to("/") if g.device else render_template("pair.html", problem="")


@pages.post("/pair")
def by_code() -> ResponseReturnValue:
    typed = "".join(filter(str.isalnum, request.form.get("code", ""))).upper()
    try:
        if services.guesses.attempt(request.remote_addr or "", lambda: _matches("code", typed)):
            return _pair()
    except TooManyGuessesError as error:
        return render_template("pair.html", problem=error), 429
    return render_template("pair.html", problem="That is not the pairing code."), 403


@pages.get("/pair/<token>")
def by_link(token: str) -> ResponseReturnValue:
    if g.device or _matches("link", token):
        return _pair()
    problem = "That link is out of date. Scan the new QR code, or type the code."
    return render_template("pair.html", problem=problem), 403


@pages.get("/manifest.webmanifest")
def manifest() -> ResponseReturnValue:
    """A Home Screen app has its own cookies, so it starts from the pairing link."""
    with services.folder.access.read() as db:
        start = url_for("pairing.by_link", token=access.secret(db, "link"))
    icon = {"src": url_for("static", filename="art/icon.png"), "sizes": "192x192"}
    return jsonify(name="Garbage", start_url=start, scope="/", display="standalone", icons=[icon])


def _matches(name: str, typed: str) -> bool:
    with services.folder.access.read() as db:
        return compare_digest(access.secret(db, name).encode(), typed.encode())


def _pair() -> ResponseReturnValue:
    if not g.device:
        agent = request.user_agent.string
        kind = next((kind for mark, kind in _KINDS.items() if mark in agent), "Device")
        with services.folder.access.write() as db:
            session["device"] = access.pair(db, kind, services.clock())
        session.permanent = True
    return go_to("/")
