"""What comes after? What comes before?"""

from random import Random

from ....game.cards import NUMBERS, ROW
from ....game.view import View
from ....languages import N_
from ....speech.sentences import Line, Speech, count_to, spot_light, tap_lights
from ...topic import Sign, beside
from ..tasks.task import Task
from .question import Premise, Question, about
from .situation import Situation


class Neighbour(Question):
    id = "next"
    strand = "order"
    title = N_("What comes after or before?")
    layout = "strip"
    from_level = 3
    frequent = True
    sketch = "number"

    def arises(self, now: Situation) -> Premise | None:
        view, placed = now.view, now.placed
        if not placed or placed.card not in NUMBERS or view.size(now.seat) < ROW:
            return None
        blank = view.face_down(now.seat)  # It hides their labels.
        beside = [n for n in blank if abs(n - placed.card) == 1 and n in now.weakest[:-2]]
        return about(now, now.random.choice(beside), placed.card) if beside else None

    def build(self, premise: Premise, random: Random) -> Task:
        size = premise.view.size(premise.seat)
        # In order, the numerals would show the answer next to the number asked about.
        return self.number_task(premise, random.sample(NUMBERS[:size], size), premise.number)

    def sign(self, task: Task) -> Sign:
        return beside(task.given or 0, task.target)

    def ask(self, task: Task, view: View) -> Speech:
        its_spot = (spot_light(task.seat, task.given or 0),)
        return (Line(_direction(task), task.given, lights=its_spot),)

    def explain(self, task: Task, view: View, tapped: int | None) -> Speech:
        return (Line("that-is", tapped, lights=tap_lights(task.taps[-1:])), *self.ask(task, view))

    def show(self, task: Task, view: View) -> Speech:
        return count_to(task.seat, max(task.target, task.given or 0))

    def tell(self, task: Task, view: View) -> Speech:
        return (Line(f"comes-{_direction(task)}", task.number), Line("tap-it"))

    def praise(self, task: Task, view: View) -> Speech:
        its_spot = (spot_light(task.seat, task.target),)
        return (Line("yes"), Line(f"comes-{_direction(task)}", task.number, lights=its_spot))


def _direction(task: Task) -> str:
    return "after" if task.target > (task.given or 0) else "before"
