"""Pip counts his own card aloud. Did he count right? If not, the child counts it for him."""

from dataclasses import replace
from random import Random

from ....game.moves import Drew
from ....game.view import View
from ....languages import N_
from ....learning.strands import range_of
from ....learning.tries import PIPS_COUNT
from ....pieces.taps import Button
from ....speech.sentences import Line, Speech
from ...cards import talk
from ...shows import counting_aloud as aloud
from ...shows.show import Show
from ..tasks.task import Task
from .question import Premise, Question, about
from .show_me import ShowMe
from .situation import Situation

CARDS = range(3, 10)
"""Each has a thing in the middle to skip, and a number above it to come to."""


class PipsCount(Question):
    """Its task's `given` is the total that he said."""

    id = PIPS_COUNT
    title = N_("Did Pip count right?")
    layout = "show"
    how = "thumbs"
    after_counting = "did-i"
    hides_card = True
    sketch = "nothing"

    def arises(self, now: Situation) -> Premise | None:
        card, pip = now.view.hand or 0, now.cast.pip
        was_seen = Drew(now.view.turn, card, from_garbage=True) in now.events
        if now.view.turn != pip or card not in CARDS or was_seen:
            return None
        # A slip must never be a model for a child who is still learning to count so far.
        if range_of("counting", card + 1) not in now.shown_by_all:
            return None
        return replace(about(now, card), thing=now.random.choice(now.learner.place.things_met))

    def build(self, premise: Premise, random: Random) -> Task:
        number = premise.number
        touched, said, at = [*range(1, number + 1)], number, random.randrange(1, number - 1)
        match random.choice(("skip", "double", "misname")) if random.random() < 0.5 else None:
            case "skip":
                touched, said = touched[:at] + touched[at + 1 :], number - 1
            case "double":
                touched, said = touched[: at + 1] + touched[at:], number + 1
            case "misname":
                said += random.choice((-1, 1))
        right = Button.YES if said == number else Button.NO
        task = self.task(premise, (Button.YES, Button.NO), right)
        card = aloud.in_rows(premise.thing, number)
        return replace(task, number=number, given=said, drawing=card, pip_touched=tuple(touched))

    def on_show(self, task: Task) -> Show:
        count = (task.drawing, task.pip_touched, task.given or 0)
        if task.solved:
            return aloud.owned_up(*count, _verdict(task))
        return (
            aloud.to_check(task.drawing, count[2]) if task.misses else aloud.counted_aloud(*count)
        )

    def ask(self, task: Task, view: View) -> Speech:
        return self.on_show(task).speech or (Line("i-said", task.given), Line("did-i"))

    def explain(self, task: Task, view: View, tapped: int | None) -> Speech:
        return (Line("i-said", task.given), Line("count-again"))

    def show(self, task: Task, view: View) -> Speech:
        return (*talk.count_for_child(task.drawing), *self.ask(task, view))

    def tell(self, task: Task, view: View) -> Speech:
        return (*_verdict(task), Line("tap-yes" if task.given == task.number else "tap-no"))

    def praise(self, task: Task, view: View) -> Speech:
        return self.on_show(task).speech

    def follow_up(self, task: Task, now: Situation) -> str:
        return "" if task.given == task.number else CountForPip.id


class CountForPip(ShowMe):
    id = "count-for-pip"
    layout = "show"
    counts_along = True

    def on_show(self, task: Task) -> Show:
        return aloud.to_count(task.drawing)

    def ask(self, task: Task, view: View) -> Speech:
        return (Line("count-for-me"),)

    def show(self, task: Task, view: View) -> Speech:
        return (*talk.count_for_child(task.drawing), Line("done-how"))

    def praise(self, task: Task, view: View) -> Speech:
        return (talk.total(task.drawing), Line("thanks"))


def _verdict(task: Task) -> Speech:
    slip = aloud.slip_in(task.target, task.pip_touched, task.given or 0)
    return (Line(f"i-{slip or 'was-right'}"),)
