"""What a move or a deal does to a table. The scene is the director's to choose."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from ...game import bot, match
from ...game.cards import NUMBERS
from ...game.moves import Draw, Move, Place, Take, TurnBegan
from ...game.round import apply
from ...game.rules import Auto, Rules
from ...learning.learner import Learner
from ...pieces.taps import Tap, tap_for
from ..activity import Player
from ..cards.aiming import Card, card_for
from ..cards.choosing import numeral_for
from .questions import QUESTIONS
from .state import LastMove, Table
from .tasks.plays import play_task
from .tasks.task import Task


def move_task(table: Table) -> Task:
    """What the person whose turn it is has to do."""
    view, last, answered = table.view, table.last_move, table.last_move.about_hand
    task = play_task(view, table.learners[view.turn], last.drawing, table.step, last.named)
    if answered is None:
        return task
    helped = QUESTIONS[answered.skill].shows_spot or answered.misses > 0
    support = replace(task.support, helped=helped)
    return replace(task, support=support, chance=task.row_chance or task.chance)


def move_for(table: Table, tap: Tap) -> Move:
    return next(move for move in table.view.legal_moves() if tap_for(move) == tap)


def bots_move(table: Table) -> Move:
    style: bot.Style = "fair" if table.players[table.view.turn].kind == "fair" else "gentle"
    return bot.choose(table.view, style, Random(f"{table.match.seed} bot {table.step}"))


def make(table: Table, move: Move) -> Table:
    view = table.view
    if view.turn in table.learners and Take() in view.legal_moves():
        learner = replace(table.learners[view.turn], overlooks_garbage=move == Draw())
        table = table.with_learner(view.turn, learner)
    played, events = apply(table.match.round, move)
    turn_ended = any(isinstance(event, TurnBegan) for event in events)
    chain = table.last_move.chain + 1 if isinstance(move, Place) else 0
    table = replace(
        table,
        match=replace(table.match, round=played),
        last_move=LastMove(tuple(events), table.step, chain=chain),
        pace=table.pace.next_turn() if turn_ended else table.pace,
    )
    return with_a_face(table, from_garbage=move == Take())


def with_a_face(table: Table, from_garbage: bool = False) -> Table:
    """A card from the garbage keeps its numeral, and so does one too big for the board."""
    view, learner = table.view, table.learners.get(table.view.turn)
    if learner is None or view.hand is None or view.hand not in NUMBERS:
        return table
    if from_garbage or view.hand > view.size(view.filling):
        card = Card(numeral_for(learner, view.hand))
    else:
        random = Random(f"{table.match.seed} face {table.step}")
        card = card_for(learner, view.hand, table.pace.tries_at_focus.get(view.turn, 0), random)
    return replace(table, last_move=replace(table.last_move, **card._asdict()))


def begin_sessions(table: Table) -> Table:
    """At a sitting's first tap, since a wrong pick is no session."""
    learners = {s: replace(one, sessions=one.sessions + 1) for s, one in table.learners.items()}
    return replace(table, learners=learners, pace=replace(table.pace, begun=True))


def deal_again(table: Table, chosen: Rules | None = None) -> Table:
    dealt = match.deal_again(table.match, auto_settings(table.players, table.learners), chosen)
    return replace(
        table,
        match=dealt,
        set_rules=table.house_rules if chosen else table.set_rules,
        last_move=LastMove((TurnBegan(dealt.round.turn),)),
        pace=table.pace.next_round(),
        seconds=0.0,
    )


def auto_settings(players: Sequence[Player], learners: Mapping[int, Learner]) -> Auto:
    levels = {seat: learners[seat].at for seat, p in enumerate(players) if p.kind == "child"}
    largest = max((level.spots for level in levels.values()), default=len(NUMBERS))
    decks = {level.deck for level in levels.values()}
    return Auto(
        tuple(levels[seat].spots if seat in levels else largest for seat in range(len(players))),
        short_deck=bool(decks) and "full" not in decks,
        numbers_deck=decks == {"numbers"},
    )
