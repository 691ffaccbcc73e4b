"""Count out six."""

from dataclasses import replace
from random import Random

from ....game.cards import ROW
from ....game.view import View
from ....languages import N_
from ....learning.levels import Support
from ....learning.tries import GIVE
from ....pieces.taps import LARGEST_ANSWER
from ....speech.sentences import Line, Speech, count_along, total_of
from ...prizes import SMALL_BASKET, prizes_up_to
from ..tasks.task import Task
from .question import Premise, Question
from .situation import Situation


class Give(Question):
    """The premise's `given` is the largest prize that the child could have been asked for."""

    id = GIVE
    strand = "counting"
    title = N_("Counting out a number of things")
    layout = "basket"
    paced = False
    sequel = "go on"
    how = "give-how"
    sketch = "amount"

    def arises(self, now: Situation) -> None:
        """It ends every round, whatever the pacing."""

    def build(self, premise: Premise, random: Random) -> Task:
        basket = SMALL_BASKET if premise.given <= ROW else LARGEST_ANSWER
        task = self.number_task(premise, range(1, basket + 1), premise.number)
        # Nothing can be given without touching it, so any counting along is help.
        along = premise.counts_along
        support = Support(face="things", counts_along=along, helped=along)
        chance = 1 / (len(prizes_up_to(premise.given)) - 1)
        return replace(task, support=support, thing=premise.thing, chance=chance)

    def things(self, task: Task, view: View) -> tuple[str, ...]:
        return tuple(str(nth) for nth in range(1, len(task.choices) + 1))

    def ask(self, task: Task, view: View) -> Speech:
        return (Line(f"ask-for-{task.thing}", task.number),)

    def explain(self, task: Task, view: View, tapped: int | None) -> Speech:
        over = (tapped or 0) - task.target
        by_one = {1: "put-one-back", -1: "give-one-more"}
        mend = by_one.get(over, "put-back" if over > 0 else "give-more")
        need = Line("we-need", task.number, lights=("sign",))
        return (Line("you-gave", tapped), need, Line(mend, task.number))

    def show(self, task: Task, view: View) -> Speech:
        return (Line("we-need", task.number), *_count_rings(task), Line("give-rings"))

    def tell(self, task: Task, view: View) -> Speech:
        """The page sets the right number out, so that it always ends well."""
        return (Line("give-together"), *_count_rings(task), Line("tap-done"))

    def praise(self, task: Task, view: View) -> Speech:
        return (total_of(task.target, task.thing),)


def _count_rings(task: Task) -> Speech:
    return count_along(f"ring:{nth}" for nth in range(1, task.target + 1))
