"""Scenes to watch between moves: a child's place, opening tips, the deal, a full board."""

from collections.abc import Iterator
from dataclasses import replace

from ...game.match import highest
from ...game.moves import Placed
from ...pieces.places import has_just_filled_one
from ...speech.sentences import Line, Speech
from .audience import languages_of
from .narration import THE_WAY_BACK, announce_full_board, greet
from .scenes import Mood, Watch
from .state import Table
from .tasks.tips import opening_tips


def interlude(table: Table, lead: Speech) -> Table | None:
    if table.is_just_dealt and (opened := _first(table, _places(table)) or _opening_tip(table)):
        return opened
    turn = table.view.turn
    if table.last_move.drawing.face == "look" and "look" not in table.learners[turn].taught:
        say = (*lead, Line("learn-look"))
        warning = Watch(say, "board", table.view.filling, unhurried=True, hides_hand=True)
        return table.having_taught(turn, "look").showing(replace(warning, listener=turn))
    return _first(table, _scenes(table), lead)


def has_shown_a_place(table: Table) -> bool:
    return any(name in table.last_move.interludes for name, _ in _places(table))


def _first(table: Table, scenes: Iterator[tuple[str, Watch]], lead: Speech = ()) -> Table | None:
    """Of those that haven't been shown since the last move."""
    for name, scene in scenes:
        if name not in table.last_move.interludes:
            shown = replace(table.last_move, interludes=table.last_move.interludes | {name})
            return replace(table, last_move=shown, scene=replace(scene, say=(*lead, *scene.say)))
    return None


def _places(table: Table) -> Iterator[tuple[str, Watch]]:
    """For a child who has come back, or whose next place has just opened."""
    for seat, learner in table.learners.items():
        is_back = learner.sessions and not table.pace.begun and len(table.learners) == 1
        is_new = has_just_filled_one(learner.prizes)
        if is_back or is_new:
            way = (replace(THE_WAY_BACK, pause=True),) if is_back and is_new else ()
            say = (*table.cast.call(seat), greet(learner), *way)
            yield f"place {seat}", Watch(say, "place", seat, unhurried=True)


def _opening_tip(table: Table) -> Table | None:
    people = table.cast.people
    due = [
        (seat, tip)
        for seat in people
        for tip in opening_tips(table.view, seat, table.learners[seat], len(people))
        if tip.topic not in table.learners[seat].taught
    ]
    if not due:
        return None
    first_seat, first = due[0]
    table = table.showing(Watch(first.speech, first.layout, first_seat, unhurried=True))
    said_in = languages_of(table)
    for seat, tip in due:
        if tip.topic == first.topic and table.players[seat].language in said_in:
            table = table.having_taught(seat, first.topic)
    return table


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
            full = announce_full_board(event.board, table.cast)
            mood: Mood = "cheer" if table.may_cheer else "happy"
            yield "full board", Watch(full, "board", event.board, mood)
