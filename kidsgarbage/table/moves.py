"""What a move or a deal does to a table. The scene is the director's to choose."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from ..game import bot, match
from ..game.cards import NUMBERS
from ..game.moves import Draw, Drew, Move, Take, TurnBegan
from ..game.round import apply
from ..game.rules import Auto
from ..tutor.learner import Learner
from ..tutor.learning import after_round
from ..tutor.plays import play_task
from ..tutor.questions import QUESTIONS
from ..tutor.taps import Tap, tap_for
from ..tutor.task import Task
from . import timer
from .state import LastMove, Player, Table


def move_task(table: Table) -> Task:
    """What the person whose turn it is has to do."""
    view, answered = table.view, table.last_move.about_hand
    learner, last = table.learners[view.turn], table.last_move.events[-1]
    seen_as_numeral = answered is not None or (isinstance(last, Drew) and last.from_garbage)
    seed = None if seen_as_numeral else f"{table.match.seed} dots {table.step}"
    task = play_task(view, learner.support(view.hand, seed), table.step)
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
    return replace(
        table,
        match=replace(table.match, round=played),
        last_move=LastMove(tuple(events), table.step),
        pace=table.pace.next_turn() if turn_ended else table.pace,
    )


def close_round(table: Table) -> Table:
    for seat, learner in table.learners.items():
        placements = [outcome for by, outcome in table.placements if by == seat]
        table = table.with_learner(seat, after_round(learner, placements, table.view.size(seat)))
    return replace(timer.keep_best(table), pace=replace(table.pace, rounds=table.pace.rounds + 1))


def deal_again(table: Table) -> Table:
    dealt = match.deal_again(table.match, auto_settings(table.players, table.learners))
    return replace(
        table,
        match=dealt,
        last_move=LastMove((TurnBegan(dealt.round.turn),)),
        pace=table.pace.next_round(),
        seconds=0.0,
        placements=(),
    )


def auto_settings(players: Sequence[Player], learners: Mapping[int, Learner]) -> Auto:
    levels = {seat: learners[seat].at for seat, p in enumerate(players) if p.kind == "child"}
    largest = max((level.spots for level in levels.values()), default=len(NUMBERS))
    return Auto(
        tuple(levels[seat].spots if seat in levels else largest for seat in range(len(players))),
        short_deck=bool(levels) and all(level.short_deck for level in levels.values()),
    )
