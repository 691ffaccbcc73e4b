"""Starting a game with chosen players and house rules, or saving one as a child's usual game."""

from collections.abc import Sequence

from flask import Blueprint, g, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from ...activities.garbage.seating import Setup, set_table
from ...activities.garbage.state import Table
from ...game.rules import MAX_SEATS, SettingsError
from ...languages import N_
from ...school import corrections, games
from ...store import activities, children
from ...store.activities import Stored
from ...store.children import Child
from ...store.database import Connection
from ...translation import translated
from ..play.page import lead_to
from ..play.tablet import this_tablet
from ..responses import form_sent, go_to, whole_number
from ..services import services
from . import allowed
from .forms import child_choices
from .game_form import OTHER_SEATS, PRESETS, SETTINGS, GameForm, SeatsForm, fields_of

pages = Blueprint("new_game", __name__, url_prefix="/new-game")

THE_GUEST = N_("this device’s guest")


@pages.get("")
def show() -> str:
    setup, wanted = _preset(), request.args.getlist("child")
    with services.folder.play.read() as db:
        known = [str(child_id) for group in child_choices(db).values() for child_id in group]
    ids = iter(dict.fromkeys([*(one for one in wanted if one in known), *known]))
    seats = [next(ids, "guest") if kind == "child" else kind for kind in setup.seats]
    return _page(GameForm(data=fields_of(setup), seat=seats))


@pages.post("")
def submit() -> ResponseReturnValue:
    form = GameForm(data=fields_of(_preset()))
    if not form.validate():
        return _page(form, form.problem), 400
    try:
        setup = form.setup
        with services.folder.play.write() as db:
            seated = [_child(db, one) for one in form.seat.data if one and one not in OTHER_SEATS]
            set_table(setup, [(child.player, child.learner) for child in seated], 0)  # As a check.
            if form.usual.raw_data:
                return _save_as_usual(db, setup, seated)
            if again := services.gate.led_to_by(g.device.id, form_sent()):
                return go_to(again)
            at_risk = _countdowns_at_risk(db, setup, seated)
            warned_of = session.pop("warned_of", []) if form.confirm.raw_data else []
            if any(game.id not in warned_of for _, game in at_risk):
                session["warned_of"] = [game.id for _, game in at_risk]
                return _page(form, counting_down=[name for name, _ in at_risk])
            game = games.start(db, setup, seated, this_tablet())
            table = url_for("play.table", activity_id=game.id)
            services.gate.lock_after(g.device.id, form_sent(), table)
    except SettingsError as error:
        return _page(form, error), 400
    return lead_to(game)


def _preset() -> Setup:
    return PRESETS.get(request.values.get("preset", ""), PRESETS["classic"]).setup


def _child(db: Connection, seat: str) -> Child:
    if (child := children.get(db, whole_number(seat))) and allowed.opens(child.class_id):
        return child
    raise SettingsError(N_("One of the chosen children no longer exists. Choose another player."))


def _countdowns_at_risk(
    db: Connection, setup: Setup, seated: list[Child]
) -> list[tuple[str, Stored[Table]]]:
    """The unfinished ones that a game of these children would end, each with its player's name."""
    has_company = len(seated) + setup.seats.count("guest") > 1
    waiting = [
        (child.name, game)
        for child in seated
        for game in games.replaced_by(db, child.id, has_company)
    ]
    if not seated:
        waiting = [(translated(THE_GUEST), game) for game in activities.of_device(db, g.device.id)]
    return [(name, game) for name, game in waiting if game.state.match.is_counting_down]


def _save_as_usual(db: Connection, setup: Setup, seated: list[Child]) -> ResponseReturnValue:
    if len(seated) != 1:
        raise SettingsError(
            N_("A usual game belongs to one child. Choose just one child, and any other players.")
        )
    corrections.set_usual_game(db, seated[0], setup)
    done = "usual-later" if _countdowns_at_risk(db, setup, seated) else "usual"
    return redirect(url_for("grownups.children.index", done=done), 303)


def _page(form: SeatsForm, problem: object = "", counting_down: Sequence[str] = ()) -> str:
    with services.folder.play.read() as db:
        return render_template(
            "grownups/new_game.html",
            form=form,
            seats=(form.seat.data + [""] * MAX_SEATS)[:MAX_SEATS],
            children=child_choices(db),
            presets=PRESETS,
            settings=SETTINGS,
            other_seats=OTHER_SEATS,
            counting_down=counting_down,
            problem=problem,
        )
