"""A grown-up at the table. They have no `Learner`, so nothing of their play is kept or taught."""

from dataclasses import replace
from random import Random

from ...game.moves import TurnBegan
from ...learning.tries import PLACE, SPARE
from ...pieces.animals import GROWN_UP
from ...speech.sentences import Line, Speech
from ..activity import Player, PlayerKind, another_bot, told_apart
from .pacing import Asked
from .scenes import GrownUpsMove
from .state import Table
from .suggestions import suggest
from .tasks.plays import plain_task

PLAYER = Player("grown-up", GROWN_UP)
_RULES = {
    "draw": "cant-take",
    PLACE: "learn-place",
    SPARE: "no-spot-garbage",
    "discard": "no-spot-garbage",
    "wild": "wild-way",
    "flip": "flip-not-yours",
}


def seats_to_take(table: Table) -> list[int]:
    """Those that were set for a grown-up, or else Pip's."""
    own = [seat for seat, kind in enumerate(table.set_seats) if kind == PLAYER.kind]
    return own or ([] if table.cast.pip is None else [table.cast.pip])


def join(table: Table) -> Table:
    seats = seats_to_take(table)
    players = [PLAYER if seat in seats else one for seat, one in enumerate(table.players)]
    return _reseated(table, players)


def leave(table: Table) -> Table:
    """Pip plays as he did before the grown-up came."""
    players = list(table.players)
    for seat in table.cast.grown_ups:
        kind: PlayerKind = "fair" if table.set_seats[seat : seat + 1] == ("fair",) else "gentle"
        players[seat] = another_bot(players, kind)
    return _reseated(table, players)


def await_move(table: Table, lead: Speech) -> Table:
    view, suggestion = table.view, None
    if TurnBegan(view.turn) in table.last_move.events:
        seat, random = table.cast.before(view.turn), Random(f"{table.match.seed} ask {table.step}")
        suggestion = suggest(view, seat, table.learners[seat], table.pace, random)
    if suggestion:
        asked = Asked(suggestion.kind, suggestion.seat, None)
        table = replace(table, pace=table.pace.after_asking(asked))
    return table.showing(GrownUpsMove(lead, suggestion))


def rule_broken(table: Table) -> Speech:
    """All that a wrong tap brings, however many there are. It is only read."""
    return (Line(_RULES[plain_task(table.view).skill], quiet=True),)


def _reseated(table: Table, players: list[Player]) -> Table:
    set_seats = table.set_seats or tuple(player.kind for player in table.players)
    return replace(table, players=told_apart(players), set_seats=set_seats)
