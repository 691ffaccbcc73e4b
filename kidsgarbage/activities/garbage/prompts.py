"""What Pip says in a scene. A prompt follows from the task as it stands, so it can't go stale."""

from dataclasses import replace

from ...learning.learner import A_FEW
from ...pieces.places import PRIZES_TO_FILL
from ...pieces.taps import Button, Tap
from ...speech.lines.shape import SOUNDS
from ...speech.sentences import Line, Speech, quietly, without_effects
from . import narration
from .choices import on_offer
from .interludes import has_shown_a_place
from .lessons import step_of
from .questions import QUESTIONS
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

_OFFERS: dict[Tap, str] = {
    Button.TOGETHER: "or-together",
    Button.RACE: "or-race",
    Button.COUNTDOWN: "or-countdown",
    Button.GROWN_UP: "or-grown-up",
    Button.PIP: "tap-pip",
}


def opening(table: Table, may_play_again: bool = True, returning: bool = False) -> Speech:
    """Said as the scene arrives, and never silent. `returning` players heard nothing before it."""
    speech = (*_greeting(table), *_opening(table, may_play_again, returning))
    if table.is_calm:
        return without_effects(speech)
    if all(line.quiet for line in speech):
        return (Line("ready" if table.view.hand is None else "swish"), *speech)
    return speech


def _greeting(table: Table) -> Speech:
    """For players who come back to a round, and so go straight to the table."""
    first, *others = table.learners.values()
    if table.pace.begun or table.view.over or not first.sessions or has_shown_a_place(table):
        return ()
    return (Line("back-friends") if others else narration.welcome_back(first),)


def _opening(table: Table, may_play_again: bool, returning: bool) -> Speech:
    view = table.view
    match table.scene:
        case Watch(say):
            return say
        case BotStep(lead) if view.revealing:
            return (*lead, Line("reveal"), Line("reveal-why"))
        case GrownUpsMove(lead, suggestion) if suggestion:  # It is the grown-up who speaks now.
            return tuple(replace(line, quiet=line.key not in SOUNDS) for line in lead)
        case BotStep(lead) | GrownUpsMove(lead):
            return lead or narration.announce_turn(view, table.cast, table.knows_turns)
        case AwaitMove() | AwaitAnswer() as scene:
            return _while_awaiting(table, scene, returning)
        case InLesson(lead=lead) as scene:
            return (*lead, *step_of(scene).show.speech)
        case Praise(task):
            return QUESTIONS[task.skill].praise(task, view)
        case RoundOver() if not may_play_again:
            return (Line("good-game"),)
        case RoundOver():
            learners = table.learners.values()
            again = reminder(table)
            known = all(len(learner.prizes) > A_FEW for learner in learners)
            first_full = any(len(learner.prizes) == PRIZES_TO_FILL for learner in learners)
            arrow = (narration.THE_WAY_BACK,) if first_full else ()
            last = table.learners[table.cast.people[-1]]
            has_yet_to = len(last.last_place.flocks) == 2 and not last.arranged.moved
            move = (Line("move-them"),) if has_yet_to else ()
            return (*move, *(quietly(again[:1]) if known else again), *arrow)


def reminder(table: Table, may_play_again: bool = True) -> Speech:
    """Said to a child who waits, or who taps Pip."""
    match table.scene:
        case AwaitMove() as scene:
            return (*_call(table, scene), *_prompt(table, scene))
        case AwaitAnswer() as scene:
            return (*_call(table, scene), *_prompt(table, replace(scene, says_how=True)))
        case GrownUpsMove(suggestion=None):
            return (*table.cast.turn_of(table.view.turn), _offer(Button.PIP))
        case InLesson() as scene if (show := step_of(scene).show).turns:
            return show.beats[-1].say
        case RoundOver() if may_play_again:
            return (Line("again", lights=(Button.NEXT,)), *map(_offer, on_offer(table)))
    return ()


def after_counting(table: Table) -> Speech:
    """In place of the reminder, once every thing is touched. A later hint says more."""
    task = table.awaited
    key = task and task.misses < 2 and not task.seen_full and SKILLS[task.skill].after_counting
    return (Line(key),) if key else ()


def about_the_sand(table: Table) -> Speech:
    is_new = any(learner.sessions <= A_FEW for learner in table.learners.values())
    is_due = is_new and table.pace.rounds == 1 and isinstance(table.scene, RoundOver)
    return (Line("sand", lights=("sand",)),) if is_due else ()


def _offer(tap: Tap) -> Line:
    return Line(_OFFERS[tap], lights=(str(tap),))


def _while_awaiting(table: Table, scene: Awaiting, returning: bool) -> Speech:
    task, call = scene.task, _call(table, scene)
    if not scene.reply:
        # A move's lead has said whose turn it is, if the turn has just begun.
        named = returning or isinstance(scene, AwaitAnswer)
        name = (line for line in call if named and line not in scene.lead)
        return (*scene.lead, *name, *_prompt(table, scene, task.support.brief and not task.taps))
    if not returning:
        return scene.reply
    return (*call, *(_prompt(table, scene) if task.run else scene.reply))


def _call(table: Table, scene: Awaiting) -> Speech:
    cast, seat = table.cast, scene.task.seat
    return cast.call(seat) if isinstance(scene, AwaitAnswer) else cast.turn_of(seat)


def _prompt(table: Table, scene: Awaiting, brief: bool = False) -> Speech:
    task, view = scene.task, table.view
    skill, learner = SKILLS[task.skill], table.learners[task.seat]
    if task.misses >= min(skill.last_hint, 2):
        return skill.hint(task, view, None)
    if isinstance(scene, AwaitAnswer):
        how = QUESTIONS[task.skill].how
        return (*skill.ask(task, view), *([Line(how)] if how and scene.says_how else []))
    if scene.tip and not task.seen_full:
        return scene.tip.speech
    can_take = view.hand is None and Button.GARBAGE in task.answers
    if can_take and (learner.at.is_matching or learner.overlooks_garbage):
        return (Line("look-in-garbage", lights=(Button.GARBAGE,), quiet=brief),)
    return skill.ask_briefly(task, view) if brief else skill.ask(task, view)
