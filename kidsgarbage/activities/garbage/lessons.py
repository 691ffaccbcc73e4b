"""Breaking into a game with a lesson, and going back to the very move or question."""

from dataclasses import replace

from ...game.cards import NUMBERS, ROW
from ...game.view import View
from ...learning.lessons import GivenLesson, Kind, Lesson, Miss, kind_for
from ...learning.patterns import pair_in
from ...learning.tries import Try
from ...pieces.taps import number_of
from ...speech.sentences import Line, Speech
from ..shows.lessons import steps_of
from ..shows.lessons.steps import Step
from .questions import QUESTIONS
from .scenes import AwaitAnswer, AwaitMove, InLesson
from .state import Table
from .tasks.task import Task, with_help


def after_a_miss(table: Table, task: Task, tried: Try) -> Table:
    """At a try's first wrong tap. The table goes on as it is, unless a lesson is now due."""
    learner, kind, pair = table.learners[task.seat], kind_for(tried), pair_in(tried)
    is_unheard = tried.is_spoken and learner.missed_hear
    is_about_the_can = pair[0] == pair[1] == task.number
    if not kind or is_unheard or is_about_the_can or not _has_lessons(table):
        return table
    is_known_mixup = pair in learner.aim.mixups
    miss = Miss("numeral" if is_known_mixup else kind, _round(table), pair)
    coaching = learner.coaching.after_miss(miss)
    table = table.with_learner(task.seat, replace(learner, coaching=coaching))
    if not coaching.due or not (lesson := _about(coaching.due, task, table)):
        return table
    return _begin(table, task, replace(lesson, is_mixup=is_known_mixup or len(coaching.swaps) > 1))


def before_a_first_story(table: Table, task: Task, lead: Speech) -> Table | None:
    """The one lesson that comes with no miss. A child who has got on without it is left alone."""
    learner = table.learners[task.seat]
    coaching, is_new = learner.coaching, "story" not in learner.taught or not learner.sums_right
    is_first = task.drawing.face == "story" and is_new and "add" not in coaching.times
    if not (is_first and _has_lessons(table) and coaching.has_room_for("add", _round(table))):
        return None
    lesson = _about("add", task, table)
    return _begin(table.having_taught(task.seat, "story"), task, lesson, lead) if lesson else None


def step_of(scene: InLesson) -> Step:
    return steps_of(scene.lesson)[scene.step]


def go_on(table: Table, scene: InLesson) -> tuple[Table, GivenLesson | None]:
    """It is kept for the summary once Pip has shown his part."""
    lesson, is_last = scene.lesson, scene.step + 1 == len(steps_of(scene.lesson))
    given = GivenLesson(lesson.kind, lesson.number, lesson.other, scene.task.step)
    onward = replace(scene, step=scene.step + 1, lead=())
    return back_to_play(table) if is_last else table.showing(onward), None if scene.step else given


def back_to_play(table: Table) -> Table:
    if not isinstance(table.scene, InLesson):
        return table
    task, lead = table.scene.task, (Line("carry-on"),)
    is_question = task.skill in QUESTIONS
    return table.showing(
        AwaitAnswer(task, lead, True) if is_question else AwaitMove(task, lead, None)
    )


def _has_lessons(table: Table) -> bool:
    is_alone = bool(table.children) and not table.cast.has_company
    return is_alone and table.questions != "off" and not table.timed


def _round(table: Table) -> int:
    """The prize belongs to the round that brought it."""
    return table.learners[table.cast.people[0]].rounds - table.view.over


def _begin(table: Table, task: Task, lesson: Lesson, lead: Speech = ()) -> Table:
    learner = table.learners[task.seat]
    coaching = learner.coaching.after_lesson(lesson.kind, _round(table))
    table = table.with_learner(task.seat, replace(learner, coaching=coaching))
    task = replace(with_help(task), taps_before_lesson=len(task.taps))
    return table.showing(InLesson(lesson, task, lead=lead))


def _about(kind: Kind, task: Task, table: Table) -> Lesson | None:
    """None where the miss has no such numbers, as in a tie."""
    view, card = table.view, task.drawing
    own = task.thing or table.learners[task.seat].place.things_met[-1]
    thing = card.things[0].art if card.face in ("things", "story", "part") else own
    lesson = Lesson(kind, task.number or 0, thing=thing, seed=table.step)
    match kind:
        case "numeral":
            tapped = number_of(task.mistake) or 0
            is_another = tapped in NUMBERS and tapped != lesson.number
            return replace(lesson, other=tapped if is_another else lesson.number % len(NUMBERS) + 1)
        case "order":
            spots = len(NUMBERS) if max(view.size(task.subject), lesson.number) > ROW else ROW
            return replace(lesson, other=_to_count_on_from(task, view), spots=spots)
        case "compare":
            wanted, other = _compared(task, view)
            return replace(lesson, number=wanted, other=other) if 0 < other != wanted else None
        case "add" if card.parts:
            return replace(lesson, other=card.parts[0])
        case "add":  # So many more make ten.
            return replace(lesson, number=len(NUMBERS), other=task.given or 0)
    return lesson


def _to_count_on_from(task: Task, view: View) -> int:
    """Five where it will do, or else the nearest card that shows."""
    board = view.boards[task.subject]
    showing = (card for card in board if card in NUMBERS and card and card < task.target)
    return ROW if task.target > ROW else max(showing, default=0)


def _compared(task: Task, view: View) -> tuple[int, int]:
    """The amount that was asked for, and the other."""
    if wanted := number_of(task.answers[0]):
        return wanted, task.given or 0 if wanted == task.number else task.target
    *_, second, most = sorted(len(view.showing(seat)) for seat in range(len(view.boards)))
    return most, second
