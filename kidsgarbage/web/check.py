"""A child's taps in Pip's check. Its addresses mirror a game's, so the page treats both alike."""

from flask import Blueprint, g, request
from flask.typing import ResponseReturnValue

from ..play import checks
from ..store import checks as stored_checks
from ..store import children
from ..store.checks import StoredCheck
from ..store.database import Connection
from .play import note_play, tap_input, this_tablet
from .play_page import (
    language_sent,
    lead_to_check,
    lead_to_picker,
    lead_to_table,
    show_check,
    show_goodbye,
)
from .services import services

pages = Blueprint("check", __name__, url_prefix="/check/<id:check_id>")
pages.before_request(note_play)


@pages.get("")
def show(check_id: int) -> ResponseReturnValue:
    with services.folder.play.read() as db:
        stored = _going_on(db, check_id)
    return show_check(stored, not _is_current(stored), _has_sound()) if stored else lead_to_picker()


@pages.post("")
def tap(check_id: int) -> ResponseReturnValue:
    with services.folder.play.write() as db:
        before = stored = _going_on(db, check_id)
        sent = tap_input() if stored and _is_current(stored) else None
        game = None
        if stored and stored.check and sent:
            if stored.check.is_done or "later" in request.form:
                game = checks.go_on_to_game(db, stored, this_tablet())
            elif sent.sound and not g.device.silenced:
                stored = checks.tap(db, stored, sent, services.clock())
    if game:
        return lead_to_table(game)
    return lead_to_check(stored, stored == before, _has_sound()) if stored else show_goodbye(None)


@pages.post("/leave")
def leave(check_id: int) -> ResponseReturnValue:
    with services.folder.play.write() as db:
        stored = stored_checks.get(db, check_id)
        if stored and ("idle" not in request.form or _is_current(stored)):
            checks.leave(db, stored)
    return lead_to_picker()


@pages.get("/pulse")
def pulse(check_id: int) -> ResponseReturnValue:
    with services.folder.play.read() as db:
        stored = _going_on(db, check_id)
        child = children.get(db, stored.child_id) if stored and _is_current(stored) else None
    return "", 204 if child and language_sent() in (None, child.language) else 205


def _going_on(db: Connection, check_id: int) -> StoredCheck | None:
    stored = stored_checks.get(db, check_id)
    return stored if stored and checks.is_going_on(stored, services.clock()) else None


def _has_sound() -> bool:
    return request.values.get("sound") != "off"


def _is_current(stored: StoredCheck) -> bool:
    return stored.check is not None and request.values.get("step") == str(stored.check.step)
