"""Scenes to watch between moves: opening lessons, the draw for dealer, a board just filled."""

from collections.abc import Iterator
from dataclasses import replace

from ..game.match import highest
from ..game.moves import Placed
from ..tutor.lessons import opening_lessons
from ..tutor.narration import announce_full_board
from ..tutor.speech import Line, Speech
from .state import Scene, Table


def interlude(table: Table, lead: Speech) -> Table | None:
    if _just_dealt(table) and (taught := _opening_lesson(table)):
        return taught
    for name, scene in _scenes(table):
        if name not in table.passing.shown:
            scene = replace(scene, say=(*lead, *scene.say))
            passing = replace(table.passing, scene=scene, shown=table.passing.shown | {name})
            return replace(table, passing=passing)
    return None


def _just_dealt(table: Table) -> bool:
    view = table.view
    return not table.passing.events and view.hand is None and view.garbage is None


def _opening_lesson(table: Table) -> Table | None:
    people = table.cast.people
    due = [
        (seat, lesson)
        for seat in people
        for lesson in opening_lessons(table.view, seat, table.learners[seat], len(people))
        if lesson.topic not in table.learners[seat].taught
    ]
    if not due:
        return None
    first_seat, first = due[0]
    for seat, lesson in due:
        if lesson.topic == first.topic:
            table = table.having_taught(seat, first.topic)
    layout = {"goal": "goal", "countdown": "compare", "friends": "compare"}.get(first.topic)
    return table.showing(Scene(layout=layout or "board", focus=first_seat, say=first.speech))


def _scenes(table: Table) -> Iterator[tuple[str, Scene]]:
    draws = table.match.dealer_draws
    if draws and _just_dealt(table):
        for number, draw in enumerate(draws):
            say = (Line("dealer-tie" if number else "dealer-draw", pause=True),)
            yield f"draw {number}", Scene(layout="compare", say=say, dealer_draw=draw)
        dealer = highest(draws[-1])[0]
        deals = (Line("dealer", seat=dealer, lights=(f"drawn:{dealer}",), pause=True),)
        yield "dealer", Scene(layout="compare", say=deals, dealer_draw=draws[-1])
    for event in table.passing.events:
        if isinstance(event, Placed) and event.finished:
            full = announce_full_board(event.seat, table.cast)
            yield "full board", Scene(focus=event.seat, say=full, mood="cheer")
