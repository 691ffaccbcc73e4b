"""Taking one tap."""

from dataclasses import dataclass, replace
from random import Random

from ..game import bot, match
from ..game.moves import Draw, Move, Take, TurnBegan
from ..game.round import apply
from ..tutor.learner import after_round, remember
from ..tutor.narration import react
from ..tutor.plays import tap_for
from ..tutor.questions import QUESTIONS
from ..tutor.speech import Line, Speech
from ..tutor.task import Task, judge
from ..tutor.tries import PLACE, Try, number_in
from .director import direct
from .records import RoundResult, as_try, round_results
from .seating import auto_settings
from .state import LADDERS, Passing, Table

LONGEST_THOUGHT = 30.0
"""A longer gap between taps is time away, and the timer leaves it out."""


@dataclass(frozen=True)
class Tap:
    value: str
    sound: bool = True
    seconds: float = 0.0
    """Since the tap before."""


@dataclass(frozen=True)
class Taken:
    table: Table
    tried: Try | None = None
    results: tuple[RoundResult, ...] = ()


def offered_taps(table: Table) -> tuple[str, ...]:
    scene = table.scene
    return ("next",) if scene.task is None or scene.wait == "watch" else scene.task.offered


def is_offered(table: Table, tap: Tap) -> bool:
    """With the sound off, a question that can only be heard may be skipped."""
    skipping = tap.value == "next" and not tap.sound and _is_heard_only(table)
    return skipping or tap.value in offered_taps(table)


def take(table: Table, tap: Tap) -> Taken:
    if not is_offered(table, tap):
        raise ValueError(f"{tap.value} is not on offer")
    before, table = table, replace(table, step=table.step + 1)
    if tap.value == "next":
        taken = Taken(_go_on(table, tap.sound))
    else:
        taken = _attempt(_with_time(table, tap), tap)
    if taken.table.view.over and not before.view.over:
        return replace(taken, results=round_results(taken.table))
    return taken


def _is_heard_only(table: Table) -> bool:
    task = table.scene.task
    return table.scene.wait == "answer" and task is not None and QUESTIONS[task.kind].heard_only


def _with_time(table: Table, tap: Tap) -> Table:
    if not table.timed or table.scene.wait == "answer" or not 0 < tap.seconds <= LONGEST_THOUGHT:
        return table
    return replace(table, seconds=round(table.seconds + tap.seconds, 2))


def _go_on(table: Table, sound: bool) -> Table:
    if table.view.over:
        dealt = match.deal_again(table.match, auto_settings(table.players, table.learners))
        passing = Passing(pace=table.passing.pace.next_round())
        fresh = replace(table, match=dealt, seconds=0.0, placements=(), passing=passing)
        return direct(fresh, sound=sound)
    if not table.scene.moves_on:
        table = direct(table, sound=sound)
        if table.scene.say:
            return table
    style: bot.Style = "fair" if table.players[table.view.turn].kind == "fair" else "gentle"
    move = bot.choose(table.view, style, Random(f"{table.match.seed} bot {table.step}"))
    return _make(table, move, sound)


def _attempt(table: Table, tap: Tap) -> Taken:
    scene, view = table.scene, table.view
    assert scene.task is not None
    task, verdict = judge(scene.task, tap.value)
    ladder, tapped = LADDERS[task.kind], number_in(tap.value)
    tried = as_try(table, task) if task.kind == PLACE or task.kind in QUESTIONS else None
    if tried and scene.task.outcome != task.outcome:
        table = _learn_from(table, tried)

    if verdict == "wrong":
        hint = ladder.hint(task, view, tapped)
        reminder = hint if task.misses > 1 else scene.reminder
        table = table.showing(replace(scene, task=task, say=hint, reminder=reminder, mood="kind"))
    elif not task.solved:
        say = ladder.go_on(task, view, tapped or 0, verdict)
        table = table.showing(replace(scene, task=task, say=say, mood="happy"))
    elif task.kind in QUESTIONS:
        table = _praise(table, task)
    else:
        move = next(move for move in view.legal_moves() if tap_for(move) == tap.value)
        table = _make(_note_garbage(table, move), move, tap.sound, task.outcome == "counted")
    return Taken(table, tried)


def _learn_from(table: Table, tried: Try) -> Table:
    if tried.skill == PLACE:
        table = replace(table, placements=(*table.placements, (tried.seat, tried.outcome)))
    return table.with_learner(tried.seat, remember(table.learners[tried.seat], tried))


def _praise(table: Table, task: Task) -> Table:
    praise = QUESTIONS[task.kind].praise(task, table.view)
    scene = replace(table.scene, wait="watch", task=task, say=praise, reminder=(), mood="cheer")
    about_hand = task if task.number and task.number == table.view.hand else None
    return replace(table, passing=replace(table.passing, scene=scene, about_hand=about_hand))


def _note_garbage(table: Table, move: Move) -> Table:
    if Take() not in table.view.legal_moves():
        return table
    learner = replace(table.learners[table.view.turn], overlooks_garbage=move == Draw())
    return table.with_learner(table.view.turn, learner)


def _make(table: Table, move: Move, sound: bool, counted: bool = False) -> Table:
    played, events = apply(table.match.round, move)
    pace = table.passing.pace
    if any(isinstance(event, TurnBegan) for event in events):
        pace = pace.next_turn()
    passing = Passing(pace=pace, events=tuple(events), moved_at=table.step)
    table = replace(table, match=replace(table.match, round=played), passing=passing)
    lead = react(table.view, passing.events, table.cast, counted)
    if played.over:
        table, lead = _close_round(table, lead)
    return direct(table, lead, sound)


def _close_round(table: Table, lead: Speech) -> tuple[Table, Speech]:
    for seat, learner in table.learners.items():
        placements = [outcome for by, outcome in table.placements if by == seat]
        table = table.with_learner(seat, after_round(learner, placements, table.view.size(seat)))
    if table.timed:
        times, key = table.learners[0].best_seconds, table.best_time_key
        if key in times and table.seconds < times[key]:
            lead = (*lead, Line("best-time"))
        best = times | {key: min(table.seconds, times.get(key, table.seconds))}
        table = table.with_learner(0, replace(table.learners[0], best_seconds=best))
    return table.paced(replace(table.passing.pace, rounds=table.passing.pace.rounds + 1)), lead
