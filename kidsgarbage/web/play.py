"""Picking a child, and taking their taps."""

from flask import Blueprint, g, request
from flask.typing import ResponseReturnValue

from ..store import access, children, classes, games
from ..store.children import Child
from ..store.classes import NO_CLASS
from ..store.database import Connection
from ..store.games import Game
from ..table.seating import Setup, set_table
from ..table.taps import Tap, is_offered, take
from .responses import whole_number
from .services import services
from .stage import lead_to_picker, lead_to_table, show_goodbye, show_picker, show_table

pages = Blueprint("play", __name__)


@pages.before_request
def lock_the_grownups_pages() -> None:
    if request.endpoint != "play.pulse":
        services.gate.lock(g.device.id)


@pages.get("/")
def picker() -> ResponseReturnValue:
    return show_picker()


@pages.post("/")
def pick() -> ResponseReturnValue:
    picked = request.form.get("child")
    game: Game | None = None
    with services.folder.play.write() as db:
        if picked == "guest":
            waiting = games.of_device(db, g.device.id)
            game = sit_at(db, waiting[0]) if waiting else start(db, Setup(("guest", "gentle")), [])
        elif child := children.get(db, whole_number(picked)):
            if request.form.get("alone") and child.id in children.at_shared_rounds(db):
                games.unseat(db, child.id)
            theirs = games.of_child(db, child.id)
            game = sit_at(db, theirs) if theirs else start(db, child.usual_game or Setup(), [child])
    return lead_to_table(game) if game else lead_to_picker()


@pages.post("/class")
def choose_class() -> ResponseReturnValue:
    if class_id := whole_number(request.form.get("class")):
        with services.folder.access.write() as db:
            access.show_class(db, g.device.id, class_id)
            g.device = access.device(db, g.device.id)
    return lead_to_picker()


@pages.get("/play/<id:game_id>")
def table(game_id: int) -> ResponseReturnValue:
    with services.folder.play.alone() as db:
        game = games.get(db, game_id)
    return show_table(game) if game and _goes_on(game) else lead_to_picker()


@pages.post("/play/<id:game_id>")
def tap(game_id: int) -> ResponseReturnValue:
    with services.folder.play.write() as db:
        game = games.get(db, game_id)
        if game and _goes_on(game):
            game = _take_tap(db, game)
        elif game:
            games.leave(db, game)
            game = None
    if game is None:
        return show_goodbye()
    return lead_to_table(game)


@pages.post("/play/<id:game_id>/leave")
def leave(game_id: int) -> ResponseReturnValue:
    with services.folder.play.write() as db:
        game = games.get(db, game_id)
        # A forgotten tab that times out must not end play that has gone on elsewhere.
        outrun = (
            game and "idle" in request.form and request.form.get("step") != str(game.table.step)
        )
        if game and not outrun:
            games.leave(db, game)
    return lead_to_picker()


@pages.get("/play/<id:game_id>/pulse")
def pulse(game_id: int) -> ResponseReturnValue:
    """Tells a waiting page whether its table is out of date. It never sends the table itself."""
    with services.folder.play.alone() as db:
        game = games.get(db, game_id)
    current = game and _goes_on(game) and request.args.get("step") == str(game.table.step)
    return "", 204 if current else 205


def start(db: Connection, setup: Setup, seated: list[Child]) -> Game:
    seed = services.seeds.getrandbits(48)
    new = set_table(setup, [(child.player, child.learner) for child in seated], seed)
    return sit_at(db, games.start(db, new, g.device.id, services.clock()))


def sit_at(db: Connection, game: Game) -> Game:
    shown = classes.shown_on(db, g.device.class_id)
    return games.sit(db, game, shown.id if shown else NO_CLASS, services.clock())


def _goes_on(game: Game) -> bool:
    """After a long gap on a class's tablet, it is likely to be another child who taps."""
    abandoned = game.school_class.is_named and game.has_lapsed(services.clock())
    return not game.is_called_off() and not abandoned


def _take_tap(db: Connection, game: Game) -> Game | None:
    """None when the tap ends the sitting."""
    form, now = request.form, services.clock()
    tapped = Tap(form.get("tap", ""), form.get("sound") != "off", now - game.tapped_at)
    if form.get("step") != str(game.table.step) or not is_offered(game.table, tapped):
        return game
    if game.has_lapsed(now):
        game = sit_at(db, game)
    if game.table.view.over and game.is_last_round(now):
        games.leave(db, game)
        return None
    return games.save(db, game, take(game.table, tapped), now)
