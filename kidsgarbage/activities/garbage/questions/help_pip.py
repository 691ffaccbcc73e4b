"""Where does Pip’s card go?"""

from dataclasses import replace
from random import Random

from ....game.cards import NUMBERS
from ....game.view import View
from ....languages import N_
from ....speech.sentences import Line, Speech, count_to, tap_lights
from ..tasks.task import Task, find_the_spot
from .question import Premise, Question, about
from .situation import Situation


class HelpPip(Question):
    id = "help-pip"
    strand = "order"
    title = N_("Where does Pip’s card go?")
    layout = "spots"
    from_level = 2
    frequent = True

    def arises(self, now: Situation) -> Premise | None:
        view, card, pip = now.view, now.view.hand, now.view.turn
        if pip != now.cast.pip or card is None or card not in view.face_down(pip):
            return None
        if len(view.face_down(pip)) < 2 or card > view.size(now.seat):
            return None
        return about(now, card)

    def build(self, premise: Premise, random: Random) -> Task:
        view = premise.view
        task = self.number_task(premise, NUMBERS[: view.size(view.turn)], premise.number)
        return find_the_spot(replace(task, subject=view.turn), view)

    def ask(self, task: Task, view: View) -> Speech:
        return (Line("help-pip", task.number),)

    def explain(self, task: Task, view: View, tapped: int | None) -> Speech:
        return (
            Line("that-spot", tapped, lights=tap_lights(task.taps[-1:])),
            Line("i-have", task.number),
        )

    def show(self, task: Task, view: View) -> Speech:
        return count_to(task.subject, task.target)

    def tell(self, task: Task, view: View) -> Speech:
        return (Line("tap-spot", task.number),)

    def praise(self, task: Task, view: View) -> Speech:
        found = "counted" if task.outcome == "counted" else "found"
        return (Line(found, task.number), Line("thanks"))
