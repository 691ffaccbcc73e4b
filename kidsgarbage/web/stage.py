"""The child's one page. The picker, the table and the goodbye take turns on its stage.

It is one page because Safari allows sound only until the next page load.
"""

from flask import Response, g, get_template_attribute, redirect, render_template, url_for
from werkzeug import Response as BaseResponse

from ..store import children, classes
from ..store.classes import NO_CLASS
from ..store.games import Game
from ..table.screen import screen_of
from ..tutor.speech import Line
from .responses import is_partial
from .script import script_of
from .services import services

IDLE_IN_A_CLASS = 3 * 60
"""A class's tablet soon returns to the picker, so the next child doesn't play as the last."""
IDLE_AT_HOME = 20 * 60


def show_picker() -> Response:
    with services.folder.play.alone() as db:
        offered = classes.with_children(db)
        shown = classes.shown_on(db, g.device.class_id)
        listed = children.in_class(db, shown.id) if shown else []
        sharing = children.at_shared_rounds(db)
    return _show(
        "picker",
        "/",
        offered=offered,
        shown=shown,
        children=listed,
        sharing=sharing,
        guarded=shown is not None and shown.id != NO_CLASS,
        script=script_of((Line("hello"),)),
    )


def show_table(game: Game) -> Response:
    table = game.table
    last_round = table.view.over and game.is_last_round(services.clock())
    say, reminder = table.scene.say, table.scene.reminder
    if table.view.over:
        reminder = () if last_round else reminder  # The invitation to play again.
        say += reminder
    address = url_for("play.table", game_id=game.id)
    return _show(
        "table",
        address,
        address=address,
        screen=screen_of(table),
        last_round=last_round,
        idle_limit=IDLE_IN_A_CLASS if game.school_class.is_named else IDLE_AT_HOME,
        script=script_of(say, reminder, table.faces, table.step),
    )


def show_goodbye() -> Response:
    return _show("goodbye", "/", script=script_of((Line("goodbye", pause=True),)))


def lead_to_table(game: Game) -> BaseResponse:
    if is_partial():
        return show_table(game)
    return redirect(url_for("play.table", game_id=game.id), 303)


def lead_to_picker() -> BaseResponse:
    return show_picker() if is_partial() else redirect("/", 303)


def _show(part: str, url: str, **values: object) -> Response:
    """Each part is a macro, so that its imports are run once and not at every tap."""
    scene = get_template_attribute(f"play/{part}.html", "draw")(**values)
    if is_partial():
        return Response(scene, headers={"HX-Replace-Url": url})
    return Response(render_template("play/page.html", scene=scene))
