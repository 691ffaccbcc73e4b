"""Is Pip heard, and understood? Only his words say which picture to tap."""

from random import Random

from ....game.view import View
from ....languages import N_
from ....speech.sentences import Line, Speech
from ...cards.options import things_to_hear
from ...topic import BY_EAR, Sign
from ..tasks.task import Task
from .question import Premise, Question, about
from .situation import Situation

IN_DOUBT = 2
"""Misses on his questions, with none on cards to match them."""


class Hear(Question):
    id = "hear"
    title = N_("Tapping a picture that Pip names")
    layout = "options"
    sketch = "nothing"
    paced = False
    heard_only = True
    last_hint = 1

    def arises(self, now: Situation) -> Premise | None:
        learner = now.learner
        is_in_doubt = learner.missed_hear or learner.spoken_misses >= IN_DOUBT
        is_due = is_in_doubt and learner.last_asked.get(self.id) != learner.sessions
        return about(now) if is_due and now.sound and now.turn_begins(now.seat) else None

    def build(self, premise: Premise, random: Random) -> Task:
        things = things_to_hear(random)
        return self.option_task(premise, things, random.randint(1, len(things)))

    def sign(self, task: Task) -> Sign:
        return BY_EAR

    def ask(self, task: Task, view: View) -> Speech:
        wanted = task.options[task.choices.index(task.answers[0])]
        return (Line(f"hear-{wanted.things[0].art}"),)

    def tell(self, task: Task, view: View) -> Speech:
        return (Line("tap-glowing"),)

    show = tell

    def explain(self, task: Task, view: View, tapped: int | None) -> Speech:
        return self.tell(task, view)

    def praise(self, task: Task, view: View) -> Speech:
        return (Line("yes"),)
