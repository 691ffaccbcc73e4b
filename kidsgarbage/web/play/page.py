"""The child's one page. The picker, each activity and the goodbye take turns on its stage.

It is one page because Safari allows sound only until the next page load.
"""

import json
from dataclasses import replace
from hashlib import sha256
from typing import Any

from flask import Response, g, get_template_attribute, redirect, render_template, request, url_for
from werkzeug import Response as BaseResponse

from ...activities.activity import State, Viewing
from ...activities.prizes import farewell, place_left
from ...languages import LANGUAGES
from ...school import limits, sittings
from ...speech.sentences import Line
from ...store import classes
from ...store.activities import Stored
from ...store.children import Child
from ...translation import in_language
from ..responses import is_partial, whole_number
from ..services import services
from .cues import PageSpeech, page_speech
from .tablet import this_tablet

IDLE_IN_A_CLASS = 3 * 60
"""A class's tablet soon returns to the picker, so the next child doesn't play as the last."""
IDLE_AT_HOME = 20 * 60


def show_activity(stored: Stored[Any], returning: bool) -> Response:
    tablet, address = this_tablet(), url_for("play.table", activity_id=stored.id)
    state = sittings.as_of(stored, tablet.now)
    with services.folder.play.read() as db:
        viewing = Viewing(limits.limit_of(db, stored, tablet), returning, _visit(), has_sound())
    screen = stored.activity.screen(state, viewing)
    lines = (screen.say, screen.reminder, screen.after_counting)
    return show(
        stored.activity.id,
        address,
        screen.languages[0],
        page_speech(screen.languages, *lines, state.names, state.step),
        address=address,
        screen=screen,
        idle_limit=IDLE_IN_A_CLASS if stored.is_in_a_classroom else IDLE_AT_HOME,
    )


def lead_to(stored: Stored[Any], returning: bool = True) -> BaseResponse:
    if is_partial():
        return show_activity(stored, returning)
    seen: dict[str, Any] = {"step": None if returning else stored.state.step, "visit": _visit()}
    sound = None if has_sound() else "off"
    return redirect(url_for("play.table", activity_id=stored.id, sound=sound, **seen), 303)


def show_goodbye(state: State | None, line: Line | None = None) -> Response:
    """With no state, it is for a tap at an activity that is gone."""
    with services.folder.play.read() as db:
        own = language_sent() or classes.language_on(db, g.device.own_class_id)
    line = line or (farewell(state) if state else Line("goodbye"))
    languages = state.languages if state else (own,)
    return show(
        "goodbye",
        "/",
        languages[0],
        page_speech(languages, (replace(line, pause=True),)),
        place=state and place_left(state),
        is_calm=state is not None and state.is_calm,
    )


def show_done_for_today(child: Child) -> Response:
    return show_goodbye(State((child.player,), {0: child.learner}), Line("done-today"))


def show(part: str, url: str, language: str, speech: PageSpeech, **values: object) -> Response:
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


def stamp_of(seen: object) -> str:
    """An open page sends it back, to ask whether that has changed."""
    return sha256(repr(seen).encode()).hexdigest()[:12]


def has_sound() -> bool:
    """A picker can't tell, since a browser makes no sound before its first touch."""
    is_off = request.values.get("sound") == "off" and request.endpoint != "play.pick"
    return not is_off and not g.device.silenced


def language_sent() -> str | None:
    """A scene sends back the language that it was drawn in."""
    sent = request.values.get("lang")
    return sent if sent in LANGUAGES else None


def _visit() -> int | None:
    return whole_number(request.values.get("visit"))
