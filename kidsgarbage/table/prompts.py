"""What Pip says in a scene. A prompt follows from the task as it stands, so it can't go stale."""

from dataclasses import replace

from ..tutor import narration
from ..tutor.questions import QUESTIONS
from ..tutor.skills import SKILLS
from ..tutor.speech import Line, Speech
from ..tutor.taps import Button
from .scenes import AwaitAnswer, Awaiting, AwaitMove, BotStep, Praise, RoundOver, Watch
from .state import Table


def opening(table: Table, may_play_again: bool = True) -> Speech:
    """Said as the scene arrives. It is never empty."""
    view = table.view
    match table.scene:
        case Watch(say):
            return say
        case BotStep(lead) if view.revealing:
            return (*lead, Line("reveal"), Line("reveal-why"))
        case BotStep(lead):
            return lead or narration.announce_turn(view, table.cast)
        case AwaitMove() | AwaitAnswer() as scene:
            return scene.reply or (*scene.lead, *_prompt(table, scene))
        case Praise(task):
            return QUESTIONS[task.skill].praise(task, view)
        case RoundOver(lead):
            result = narration.announce_result(view, table.cast, table.match.round.champions)
            return (*lead, *result, *reminder(table, may_play_again))


def reminder(table: Table, may_play_again: bool = True) -> Speech:
    """Said to a child who waits, or who taps Pip."""
    match table.scene:
        case AwaitMove() as scene:
            return _prompt(table, scene)
        case AwaitAnswer() as scene:
            return _prompt(table, replace(scene, says_how=True))
        case RoundOver() if may_play_again:
            return (Line("again", lights=(Button.NEXT,)),)
    return ()


def _prompt(table: Table, scene: Awaiting) -> Speech:
    task, view = scene.task, table.view
    skill, learner = SKILLS[task.skill], table.learners[task.seat]
    ask = skill.hint(task, view, None) if task.misses > 1 else skill.ask(task, view)
    if isinstance(scene, AwaitAnswer):
        how = QUESTIONS[task.skill].how if scene.says_how and task.misses < 2 else ""
        return (*table.cast.call(task.seat), *ask, *([Line(how)] if how else []))
    if task.misses > 1:
        return ask
    if scene.lesson:
        return scene.lesson.speech
    can_take = view.hand is None and Button.GARBAGE in task.answers
    if can_take and (learner.at.is_matching or learner.overlooks_garbage):
        return (Line("look-in-garbage", lights=(Button.GARBAGE,)),)
    return ask
