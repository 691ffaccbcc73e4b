"""Starting a game with chosen players and house rules, or saving one as a child's usual game."""

from dataclasses import replace

from flask import Blueprint, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ...game.rules import MAX_SEATS, SettingsError
from ...play import sittings
from ...store import children, classes, games
from ...store.children import Child
from ...store.database import Connection
from ...table.seating import Setup, set_table
from ..play import this_tablet
from ..play_page import lead_to_table
from ..responses import whole_number
from ..services import services
from .game_form import OTHER_SEATS, PRESETS, SETTINGS, fields_of, read_setup

pages = Blueprint("new_game", __name__, url_prefix="/new-game")


@pages.get("")
def form() -> str:
    setup, wanted = _preset(), whole_number(request.args.get("child"))
    with services.folder.play.read() as db:
        ids = (str(c.id) for c in sorted(children.every(db), key=lambda child: child.id != wanted))
    seats = [next(ids, "guest") if kind == "child" else kind for kind in setup.seats]
    return _form(fields_of(setup), seats)


@pages.post("")
def submit() -> ResponseReturnValue:
    fields = fields_of(_preset()) | request.form.to_dict()
    seats = [seat for seat in request.form.getlist("seat") if seat]
    try:
        setup = read_setup(fields, seats)
        with services.folder.play.write() as db:
            seated = [_child(db, seat) for seat in seats if seat not in OTHER_SEATS]
            set_table(setup, [(child.player, child.learner) for child in seated], 0)  # As a check.
            if "usual" in request.form:
                return _save_as_usual(db, setup, seated)
            counting_down = [child for child in seated if _is_counting_down(db, child)]
            game = (
                None
                if counting_down and "confirm" not in fields
                else sittings.start(db, setup, seated, this_tablet())
            )
    except SettingsError as error:
        return _form(fields, seats, problem=error), 400
    if game is None:
        return _form(fields, seats, counting_down=counting_down)
    services.gate.lock(g.device.id)
    return lead_to_table(game)


def _preset() -> Setup:
    return PRESETS.get(request.values.get("preset", ""), PRESETS["classic"]).setup


def _child(db: Connection, seat: str) -> Child:
    if child := children.get(db, whole_number(seat)):
        return child
    raise SettingsError("One of the chosen children no longer exists. Choose another player.")


def _is_counting_down(db: Connection, child: Child) -> bool:
    return any(game.table.match.is_counting_down for game in games.of_child(db, child.id))


def _save_as_usual(db: Connection, setup: Setup, seated: list[Child]) -> ResponseReturnValue:
    if len(seated) != 1:
        raise SettingsError(
            "A usual game belongs to one child. Seat one child, with any bots or guests."
        )
    children.update(db, replace(seated[0], usual_game=setup))
    waits = _is_counting_down(db, seated[0])
    for game in [] if waits else games.of_child(db, seated[0].id):
        sittings.unseat(db, game, seated[0].id)
    done = "usual-later" if waits else "usual"
    return redirect(url_for("grownups.children.index", done=done), 303)


def _form(fields: dict[str, str], seats: list[str], **values: object) -> str:
    with services.folder.play.read() as db:
        return render_template(
            "grownups/new_game.html",
            fields=fields,
            seats=(seats + [""] * MAX_SEATS)[:MAX_SEATS],
            children=children.every(db),
            classes=classes.with_children(db),
            presets=PRESETS,
            settings=SETTINGS,
            other_seats=OTHER_SEATS,
            **{"counting_down": []} | values,
        )
