"""Picking a child, and taking their taps."""

from flask import Blueprint, g, request
from flask.typing import ResponseReturnValue

from ..play import checks, sittings
from ..play.sittings import Tablet
from ..store import access, children, classes, games
from ..store.children import Child
from ..store.database import Connection
from ..store.games import Game
from ..store.restoring import edition
from ..table import prompts
from ..table.attempts import TapInput
from ..table.audience import languages_of
from ..tutor.taps import TAPS
from .cues import page_speech
from .play_page import (
    language_sent,
    lead_to_check,
    lead_to_picker,
    lead_to_table,
    offers_guest,
    picker_stamp,
    show_goodbye,
    show_picker,
    show_table,
)
from .responses import is_from_before_a_restore, whole_number
from .services import services

pages = Blueprint("play", __name__)


@pages.before_request
def note_play() -> None:
    """The grown-ups' pages lock, and the computer stays awake."""
    if request.endpoint not in ("play.pulse", "play.picker_pulse", "check.pulse"):
        services.gate.lock(g.device.id)
    if request.method == "POST":
        services.awake.note_tap()


@pages.get("/")
def picker() -> ResponseReturnValue:
    return show_picker()


@pages.post("/")
def pick() -> ResponseReturnValue:
    alone = "alone" in request.form
    game = check = None
    with services.folder.play.write() as db:
        picked = None if is_from_before_a_restore(edition(db)) else request.form.get("child")
        if picked == "guest" and offers_guest(classes.shown_on(db, g.device.class_ids)):
            game = sittings.pick_guest(db, this_tablet())
        elif (child := children.get(db, whole_number(picked))) and _is_on_a_picker(db, child):
            check = checks.pick(db, child, this_tablet())
            alone = alone or checks.holds_a_friend(db, child, services.clock())
            game = None if check else sittings.pick_child(db, child, alone, this_tablet())
    if check:
        return lead_to_check(check)
    return lead_to_table(game) if game else lead_to_picker()


@pages.get("/pulse")
def picker_pulse() -> ResponseReturnValue:
    """The picker again, if its pictures have changed."""
    with services.folder.play.read() as db:
        is_current = request.args.get("seen") == picker_stamp(db)
    return ("", 204) if is_current else show_picker()


@pages.post("/class")
def choose_class() -> ResponseReturnValue:
    if class_id := whole_number(request.form.get("class")):
        with services.folder.access.write() as db:
            access.show_class(db, g.device.id, class_id)
            g.device = access.device(db, g.device.id)
    return lead_to_picker()


@pages.get("/play/<id:game_id>")
def table(game_id: int) -> ResponseReturnValue:
    game = _open_game(game_id)
    return show_table(game, returning=not _is_current(game)) if game else lead_to_picker()


@pages.post("/play/<id:game_id>")
def tap(game_id: int) -> ResponseReturnValue:
    with services.folder.play.write() as db:
        game = games.get(db, game_id)
        sent = tap_input() if game and _is_current(game) else None
        after = game and sittings.tap(db, game, sent, this_tablet())
    if after:
        return lead_to_table(after, returning=sent is None)
    return show_goodbye(game.table if game else None)


@pages.post("/play/<id:game_id>/leave")
def leave(game_id: int) -> ResponseReturnValue:
    with services.folder.play.write() as db:
        game = games.get(db, game_id)
        # A forgotten tab that times out must not end play that has gone on elsewhere.
        if game and ("idle" not in request.form or _is_current(game)):
            sittings.leave(db, game)
    if game and game.table.pace.begun and "idle" not in request.form:
        return lead_to_picker(page_speech(game.table.languages, (prompts.farewell(game.table),)))
    return lead_to_picker()


@pages.get("/play/<id:game_id>/pulse")
def pulse(game_id: int) -> ResponseReturnValue:
    """Tells a waiting page whether its table is out of date. It never sends the table itself."""
    game = _open_game(game_id)
    is_current = game and _is_current(game) and language_sent() in (None, *languages_of(game.table))
    return "", 204 if is_current else 205


def this_tablet() -> Tablet:
    return Tablet(g.device.id, g.device.class_ids, services.clock(), services.seeds)


def _is_on_a_picker(db: Connection, child: Child) -> bool:
    school_class = classes.get(db, child.class_id)
    return school_class is not None and school_class.put_away_at is None


def _open_game(game_id: int) -> Game | None:
    with services.folder.play.read() as db:
        game = games.get(db, game_id)
    return game if game and sittings.takes_taps(game, services.clock()) else None


def _is_current(game: Game) -> bool:
    return request.values.get("step") == str(game.table.step)


def tap_input() -> TapInput | None:
    form = request.form
    if (tapped := TAPS.get(form.get("tap", ""))) is None:
        return None
    return TapInput(
        tapped,
        sound=form.get("sound") != "off",
        on_board="on_board" in request.args,
        touched=tuple(form.get("touched", "").split()),
        looked_again="looked_again" in form,
        language=language_sent(),
    )
