"""What Pip does next: what a tap does to each scene, and which scene follows."""

from collections.abc import Callable
from dataclasses import replace

from ...game.moves import TurnBegan
from ...learning import course
from ...learning.tries import Try
from ...pieces.taps import Button, Tap, number_of
from ...speech.sentences import Speech
from ..activity import Taken, TapInput
from . import attempts, closing, grown_up, lessons, moves, narration
from .asking import card_question, follow_up, question_now
from .choices import on_offer, other_games
from .interludes import interlude
from .records import round_results
from .scenes import (
    AwaitAnswer,
    Awaiting,
    AwaitMove,
    BotStep,
    GrownUpsMove,
    InLesson,
    Praise,
    RoundOver,
    Watch,
)
from .skills import SKILLS
from .state import Table
from .tasks.plays import plain_task
from .tasks.task import Task, with_help
from .tasks.tips import tip_for

_SEAT_CHANGES: dict[Tap, Callable[[Table], Table]] = {
    Button.GROWN_UP: grown_up.join,
    Button.PIP: grown_up.leave,
}


def offered_taps(table: Table) -> tuple[Tap, ...]:
    if isinstance(table.scene, RoundOver):
        return (Button.NEXT, *on_offer(table))
    if isinstance(table.scene, GrownUpsMove):  # A child who is left alone can send for Pip.
        return (*plain_task(table.view).choices, Button.PIP)
    if isinstance(table.scene, InLesson) and lessons.step_of(table.scene).show.turns:
        return (Button.YES,)
    return table.awaited.offered if table.awaited else (Button.NEXT,)


def is_offered(table: Table, sent: TapInput) -> bool:
    if sent.tap is Button.STRAY:
        return table.awaited is not None
    if sent.tap is Button.NEXT and table.awaited:  # It skips a question that can't be heard.
        return SKILLS[table.awaited.skill].heard_only and not sent.sound
    return sent.tap in offered_taps(table)


def take(before: Table, sent: TapInput) -> Taken[Table]:
    if not is_offered(before, sent):
        raise ValueError(f"{sent.tap} is not on offer")
    table, tried = replace(before, step=before.step + 1), None
    if not table.pace.begun and not isinstance(table.scene, Watch):  # That goes on by itself.
        table = moves.begin_sessions(table)
    if change_seats := _SEAT_CHANGES.get(sent.tap):
        table = change_seats(table)
    match table.scene:
        case RoundOver():
            dealt = moves.deal_again(table, other_games(table).get(sent.tap))
            return Taken(next_scene(dealt, sound=sent.sound), review=course.aimed)
        case InLesson() as scene:
            table, given = lessons.go_on(table, scene)
            return Taken(table, lesson=given)
        case BotStep():
            table = _after_move(moves.make(table, moves.bots_move(table)), sent.sound)
        case GrownUpsMove() if sent.tap is Button.PIP:
            table = next_scene(table, sound=sent.sound)
        case GrownUpsMove() if sent.tap in plain_task(table.view).answers:
            table = _after_move(moves.make(table, moves.move_for(table, sent.tap)), sent.sound)
        case GrownUpsMove() as scene:
            table = table.showing(replace(scene, lead=grown_up.rule_broken(table)))
        case Praise(task):
            table = follow_up(table, task) or _go_on(table, sent.sound)
        case Watch():
            table = _go_on(table, sent.sound)
        case AwaitAnswer() if sent.tap is Button.NEXT:
            table = _go_on(table, sent.sound)
        case AwaitMove() | AwaitAnswer() as scene if sent.tap is Button.STRAY:
            table = _show_the_way(table, scene)
        case AwaitMove() | AwaitAnswer() as scene:
            table, tried = _attempt(table, scene, sent)
    if table.view.over and not before.view.over:
        review = course.after_a_helped_round if table.cast.grown_ups else course.after_round
        return Taken(table, tried, round_results(table), review=review)
    return Taken(table, tried)


def next_scene(table: Table, lead: Speech = (), sound: bool = True) -> Table:
    """The first of these that is due. `lead` is what Pip says first, about the move just made."""
    view = table.view
    if view.over:
        return closing.next_prize(table)
    if between := interlude(table, lead):
        return between
    move = _await_move(table) if view.turn in table.learners and not view.revealing else None
    # One new thing at a time: no question about a card that has a tip of its own.
    teaching = move is not None and move.tip is not None and view.hand is not None
    if not teaching and (asking := question_now(table, lead, sound)):
        return asking
    if move and (asking := card_question(table, lead, sound)):
        return asking
    if TurnBegan(view.turn) in table.last_move.events and not view.revealing:
        lead = (*lead, *narration.announce_turn(view, table.cast, table.knows_turns))
    if view.turn in table.cast.grown_ups and not view.revealing:
        return grown_up.await_move(table, lead)
    if move is None:
        return table.showing(BotStep(lead))
    if lesson := lessons.before_a_first_story(table, move.task, lead):
        return lesson
    if move.tip:
        table = table.having_taught(view.turn, move.tip.topic)
    return table.showing(replace(move, lead=lead))


def _await_move(table: Table) -> AwaitMove:
    task = moves.move_task(table)
    tip = tip_for(task, table.view, table.last_move.events, table.learners[task.seat])
    return AwaitMove(task, (), tip)


def _go_on(table: Table, sound: bool) -> Table:
    """After a scene that moved no card."""
    draw = table.scene.dealer_draw if isinstance(table.scene, Watch) else ()
    undecided = draw and "dealer" not in table.last_move.interludes
    if undecided and (asking := question_now(table, (), sound, draw)):
        return asking
    table = next_scene(table, sound=sound)
    if table.scene == BotStep(lead=()) and not table.view.revealing:  # Nothing new to watch.
        return _after_move(moves.make(table, moves.bots_move(table)), sound)
    return table


def _attempt(table: Table, scene: Awaiting, sent: TapInput) -> tuple[Table, Try | None]:
    was_hard = scene.task.number in table.learners[scene.task.seat].missed_numbers
    table, task, verdict, tried = attempts.judge_tap(table, scene.task, sent)
    skill, tapped = SKILLS[task.skill], number_of(sent.tap)
    if verdict == "wrong":
        hint = skill.hint(task, table.view, tapped)
        table = table.showing(replace(scene, task=task, reply=hint))
        if tried and not scene.task.mistake:
            table = lessons.after_a_miss(table, task, tried)
    elif not task.solved:
        reply = skill.go_on(task, table.view, tapped or 0, verdict)
        table = table.showing(replace(scene, task=task, reply=reply))
    elif skill.sequel == "go on":
        table = next_scene(table.showing(replace(scene, task=task)), sound=sent.sound)
    elif skill.sequel == "praise":
        table = attempts.having_answered(table, task).showing(Praise(task))
    else:
        table = moves.make(table, moves.move_for(table, sent.tap))
        words = narration.about_card(task, was_hard, table.last_move.chain)
        table = _after_move(table, sent.sound, words, task)
    return table, tried


def _show_the_way(table: Table, scene: Awaiting) -> Table:
    """For a child who is lost, and has made no choice that could be called wrong."""
    task = replace(with_help(scene.task), misses=max(scene.task.misses + 1, 2), strays=True, run=0)
    hint = SKILLS[task.skill].hint(task, table.view, None)
    return table.showing(replace(scene, task=task, reply=hint))


def _after_move(
    table: Table, sound: bool, about_card: Speech = (), task: Task | None = None
) -> Table:
    view, last = table.view, table.last_move
    personal = (replace(line, personal=True) for line in about_card)
    lead = (*narration.react(view, last.events, table.cast, last.chain), *personal)
    if view.over:
        return closing.close_round(table, lead, listener=task.seat if task else None)
    # Said before the next card turns over, and before Pip turns to a grown-up or another language.
    turns_away = len(table.languages) > 1 or view.turn in table.cast.grown_ups
    if task and about_card and (view.hand is not None or turns_away):
        words = Watch(lead, "board", task.subject, unhurried=True, listener=task.seat)
        return table.showing(replace(words, hides_hand=view.hand is not None))
    return next_scene(table, lead, sound)
