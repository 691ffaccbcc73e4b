"""Scenes to watch between moves: opening lessons, the draw for dealer, a board just filled."""

from collections.abc import Iterator
from dataclasses import replace

from ..game.match import highest
from ..game.moves import Placed
from ..tutor.lessons import opening_lessons
from ..tutor.narration import announce_full_board
from ..tutor.speech import Line, Speech
from .scenes import Watch
from .state import Table


def interlude(table: Table, lead: Speech) -> Table | None:
    if table.is_just_dealt and (taught := _opening_lesson(table)):
        return taught
    turn = table.view.turn
    if table.last_move.drawing.face == "look" and "look" not in table.learners[turn].taught:
        warning = Watch((*lead, Line("learn-look")), "board", turn, unhurried=True, hides_hand=True)
        return table.having_taught(turn, "look").showing(warning)
    for name, scene in _scenes(table):
        if name not in table.last_move.interludes:
            shown = replace(table.last_move, interludes=table.last_move.interludes | {name})
            return replace(table, last_move=shown, scene=replace(scene, say=(*lead, *scene.say)))
    return None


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
    return table.showing(Watch(first.speech, first.layout, first_seat, unhurried=True))


def _scenes(table: Table) -> Iterator[tuple[str, Watch]]:
    draws = table.match.dealer_draws
    if draws and table.is_just_dealt:
        for number, draw in enumerate(draws):
            say = (Line("dealer-tie" if number else "dealer-draw", pause=True),)
            yield f"draw {number}", Watch(say, "compare", 0, dealer_draw=draw)
        dealer = highest(draws[-1])[0]
        deals = (Line("dealer", seat=dealer, lights=(f"drawn:{dealer}",), pause=True),)
        yield "dealer", Watch(deals, "compare", 0, dealer_draw=draws[-1])
    for event in table.last_move.events:
        if isinstance(event, Placed) and event.finished:
            full = announce_full_board(event.seat, table.cast)
            yield "full board", Watch(full, "board", event.seat, "cheer")
