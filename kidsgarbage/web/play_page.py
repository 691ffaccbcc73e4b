"""The child's one page. The picker, the table, the check and the goodbye take turns on its stage.

It is one page because Safari allows sound only until the next page load.
"""

import json
from dataclasses import replace
from hashlib import sha256

from flask import (
    Response,
    g,
    get_template_attribute,
    redirect,
    render_template,
    request,
    session,
    url_for,
)
from werkzeug import Response as BaseResponse

from ..languages import LANGUAGES
from ..play import sittings
from ..store import children, classes, games
from ..store.checks import StoredCheck
from ..store.classes import NO_CLASS, SchoolClass
from ..store.database import Connection
from ..store.games import Game
from ..store.restoring import edition
from ..table import prompts
from ..table.check_screen import check_screen
from ..table.scenery import place_view
from ..table.screen import screen_of
from ..table.state import Table
from ..translation import _, in_language
from ..tutor.speech import Line
from .cues import SILENCE, PageSpeech, page_speech
from .responses import is_partial, whole_number
from .services import services

IDLE_IN_A_CLASS = 3 * 60
"""A class's tablet soon returns to the picker, so the next child doesn't play as the last."""
IDLE_AT_HOME = 20 * 60


def show_picker(farewell: PageSpeech = SILENCE) -> Response:
    session.modified = True  # Chrome keeps a cookie for 400 days at most, so it is sent anew.
    with services.folder.play.read() as db:
        offered = classes.with_children(db)
        shown = classes.shown_on(db, g.device.class_ids)
        listed = children.in_class(db, shown.id) if shown else []
        waiting = games.of_class(db, shown.id) if shown else []
        language = classes.language_on(db, g.device.class_ids)
        stamp, shown_edition = picker_stamp(db), edition(db)
    now = services.clock()
    friends = {
        child_id: [game.table.players[other] for other in game.table.learners if other != seat]
        for game in filter(sittings.is_shared, waiting)
        for seat, child_id in game.table.children.items()
        if sittings.waits_for(game, child_id, now)
    }
    return _show(
        "picker",
        "/",
        language,
        page_speech([language], (Line("hello"),)).after(farewell),
        offered=offered,
        shown=shown,
        children=listed,
        friends=friends,
        guarded=shown is not None and shown.id != NO_CLASS,
        labels={code: _answer_labels(code) for code in {child.language for child in listed}},
        has_guest=offers_guest(shown),
        stamp=stamp,
        edition=shown_edition,
    )


def _answer_labels(language: str) -> dict[str, str]:
    """A child is asked "Are you Frog?" in their own language, whatever the picker's is."""
    with in_language(language):
        friends, pip = _("Go on with your friends"), _("Play with Pip instead")
        return {"yes": _("Yes"), "no": _("No"), "friends": friends, "pip": pip}


def picker_stamp(db: Connection) -> str:
    """It changes when this tablet's picker would."""
    shown = classes.shown_on(db, g.device.class_ids)
    pictured = shown and children.pictured(db, shown.id)
    language = classes.language_on(db, g.device.class_ids)
    seen = (edition(db), classes.with_children(db), shown, pictured, language)
    return sha256(repr(seen).encode()).hexdigest()[:12]


def offers_guest(shown: SchoolClass | None) -> bool:
    return not (shown and shown.hides_guest)


def show_table(game: Game, returning: bool) -> Response:
    table, address = game.table, url_for("play.table", game_id=game.id)
    screen = screen_of(table, sittings.limit_of(game, services.clock()), returning, _visit())
    return _show(
        "table",
        address,
        screen.languages[0],
        page_speech(
            screen.languages,
            screen.say,
            screen.reminder,
            screen.after_counting,
            table.names,
            table.step,
        ),
        address=address,
        screen=screen,
        idle_limit=IDLE_IN_A_CLASS if game.school_class.is_named else IDLE_AT_HOME,
    )


def show_check(stored: StoredCheck, returning: bool, sound: bool) -> Response:
    with services.folder.play.read() as db:
        child = children.get(db, stored.child_id)
    if child is None or stored.check is None:
        return show_picker()
    sound = sound and not g.device.silenced
    screen = check_screen(stored.check, child.player, child.learner, sound, returning)
    address = url_for("check.show", check_id=stored.id)
    return _show(
        "check",
        address,
        child.language,
        page_speech(
            [child.language], screen.say, screen.reminder, screen.after_counting, step=screen.step
        ),
        address=address,
        screen=screen,
        idle_limit=IDLE_AT_HOME if child.class_id == NO_CLASS else IDLE_IN_A_CLASS,
    )


def show_goodbye(table: Table | None) -> Response:
    line = prompts.farewell(table) if table else Line("goodbye")
    languages = table.languages if table else (_language_of_the_page(),)
    return _show(
        "goodbye",
        "/",
        languages[0],
        page_speech(languages, (replace(line, pause=True),)),
        place=place_view(table, table.cast.people[-1]) if table else None,
        is_calm=table is not None and table.is_calm,
    )


def lead_to_table(game: Game, returning: bool = True) -> BaseResponse:
    if is_partial():
        return show_table(game, returning)
    step = None if returning else game.table.step
    return redirect(url_for("play.table", game_id=game.id, step=step, visit=_visit()), 303)


def lead_to_check(stored: StoredCheck, returning: bool = True, sound: bool = True) -> BaseResponse:
    if is_partial():
        return show_check(stored, returning, sound)
    step = None if returning or stored.check is None else stored.check.step
    off = None if sound else "off"
    return redirect(url_for("check.show", check_id=stored.id, step=step, sound=off), 303)


def lead_to_picker(farewell: PageSpeech = SILENCE) -> BaseResponse:
    return show_picker(farewell) if is_partial() else redirect("/", 303)


def _language_of_the_page() -> str:
    """For a tap at a game that is gone."""
    if sent := language_sent():
        return sent
    with services.folder.play.read() as db:
        return classes.language_on(db, g.device.class_ids)


def language_sent() -> str | None:
    """A scene sends back the language that it was drawn in."""
    sent = request.values.get("lang")
    return sent if sent in LANGUAGES else None


def _visit() -> int | None:
    return whole_number(request.values.get("visit"))


def _show(part: str, url: str, language: str, speech: PageSpeech, **values: object) -> Response:
    """Each part is a macro, so that its imports are run once and not at every tap."""
    with in_language(language):
        draw = get_template_attribute(f"play/{part}.html", "draw")
        scene = draw(speech=speech, silenced=g.device.silenced, **values)
        if not is_partial() or request.headers.get("Page-Language", language) != language:
            scene += get_template_attribute("play/page_words.html", "draw")()
        if not is_partial():
            return Response(render_template("play/page.html", scene=scene))
    # The page starts the first clip before it draws the scene.
    first = None if g.device.silenced else speech.say[0]
    return Response(scene, headers={"HX-Replace-Url": url, "First-Cue": json.dumps(first)})
