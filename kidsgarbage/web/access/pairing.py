"""Pairing a device, by the link or by the short code. Until then it sees nothing else."""

from flask import Blueprint, g, jsonify, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from ...languages import N_
from ...store import access
from ...store.database import Connection
from ...translation import _
from ..responses import go_to, guess
from ..server.addresses import LOOPBACK
from ..services import services
from .family import start_of_this_phone
from .guesses import TooManyGuessesError

pages = Blueprint("pairing", __name__)

_KINDS = {"iPad": "iPad", "iPhone": "iPhone", "Android": "Android", "CrOS": "Chromebook"}
_KINDS |= {"Macintosh": N_("iPad or Mac"), "Windows": "Windows", "Linux": "Linux"}


@pages.get("/pair")
def ask() -> ResponseReturnValue:
    return go_to("/") if g.device else render_template("pair.html", problem="")


@pages.post("/pair")
def by_code() -> ResponseReturnValue:
    typed = "".join(filter(str.isalnum, request.form.get("code", ""))).upper()
    try:
        if guess(lambda: _matches("code", typed)):
            return _pair()
    except TooManyGuessesError as error:
        return render_template("pair.html", problem=error), 429
    return render_template("pair.html", problem=N_("That is not the pairing code.")), 403


@pages.get("/pair/<token>")
def by_link(token: str) -> ResponseReturnValue:
    if _is_a_tablet() or _matches("link", token):
        return _pair()
    problem = N_("That link is out of date. Scan the new QR code, or type the code.")
    return render_template("pair.html", problem=problem), 403


@pages.get("/manifest.webmanifest")
def manifest() -> ResponseReturnValue:
    """A Home Screen app has its own cookies, so it starts from the link that let the device in."""
    start = start_of_this_phone() if g.family else _tablets_link()
    icon = {"src": url_for("static", filename="art/icon.png"), "sizes": "192x192"}
    return jsonify(
        name=_("Garbage"), start_url=start, scope="/", display="standalone", icons=[icon]
    )


def pair_this_device(db: Connection) -> None:
    if not _is_a_tablet():
        agent = request.user_agent.string
        kind = next((kind for mark, kind in _KINDS.items() if mark in agent), N_("Device"))
        session["device"], session.permanent = access.pair(db, kind, services.clock()), True
        session.pop("links", None)
        g.device, g.family = access.device(db, session["device"]), []


def loopback_link() -> str:
    """To a browser it is another site, so it must be paired there too."""
    return services.reach.origin(LOOPBACK) + _tablets_link()


def _is_a_tablet() -> bool:
    return bool(g.device and not g.family)


def _tablets_link() -> str:
    with services.folder.access.read() as db:
        return url_for("pairing.by_link", token=access.secret(db, "link"))


def _matches(name: str, typed: str) -> bool:
    with services.folder.access.read() as db:
        return access.matches(db, name, typed)


def _pair() -> ResponseReturnValue:
    with services.folder.access.write() as db:
        pair_this_device(db)
    return go_to(url_for("play.picker"))
