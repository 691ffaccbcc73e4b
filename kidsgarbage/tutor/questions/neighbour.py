"""What comes after? What comes before?"""

from dataclasses import replace

from ...game.cards import NUMBERS, ROW
from ...game.view import View
from ..levels import LEVELS
from ..speech import Line, Speech, count_to, spot_light
from ..task import Task
from .question import Moment, Question


class Neighbour(Question):
    id = "next"
    title = "What comes after or before?"
    short_title = "After, before"
    layout = "strip"
    from_level = 3
    standard = "K.CC.A.2 (after)"
    frequent = True
    activity = "turn up one card, and ask for the numbers that live on each side of it"

    def pose(self, moment: Moment) -> Task | None:
        view, placed, size = moment.view, moment.placed, moment.view.size(moment.seat)
        if not placed or placed.card not in NUMBERS or size < ROW:
            return None
        labels = LEVELS[moment.learner.level].labels
        blank = [spot for spot in view.face_down(moment.seat) if spot not in labels]
        beside = [n for n in blank if abs(n - placed.card) == 1 and n in moment.weakest[:-2]]
        if not beside:
            return None
        number = moment.random.choice(beside)
        # In order, the numerals would show the answer next to the number asked about.
        task = self.task(moment, moment.random.sample(NUMBERS[:size], size), number)
        return replace(task, number=number, given=placed.card)

    def ask(self, task: Task, view: View) -> Speech:
        its_spot = (spot_light(task.seat, task.given or 0),)
        return (Line(_direction(task), task.given, lights=its_spot),)

    def explain(self, task: Task, view: View, tapped: int | None) -> Speech:
        return (Line("that-is", tapped, lights=task.taps[-1:]), *self.ask(task, view))

    def show(self, task: Task, view: View) -> Speech:
        return count_to(task.seat, max(task.target, task.given or 0))

    def tell(self, task: Task, view: View) -> Speech:
        return (Line(f"comes-{_direction(task)}", task.number), Line("tap-it"))

    def praise(self, task: Task, view: View) -> Speech:
        its_spot = (spot_light(task.seat, task.target),)
        return (Line("yes"), Line(f"comes-{_direction(task)}", task.number, lights=its_spot))


def _direction(task: Task) -> str:
    return "after" if task.target > (task.given or 0) else "before"
