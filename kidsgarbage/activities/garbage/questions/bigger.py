"""Which is bigger?"""

from random import Random

from ....game.cards import NUMBERS, ROW
from ....game.view import View
from ....languages import N_
from ....speech.sentences import Line, Speech, tap_lights
from ...topic import WHICH_IS_MORE, Sign
from ..tasks.task import Task
from .question import Premise, Question, about, count_numerals
from .situation import Situation

WIDEST_GAP = 3


class Bigger(Question):
    id = "bigger"
    strand = "comparing"
    title = N_("Which is bigger?")
    layout = "strip"
    from_level = 3
    frequent = True
    frames_choices = True
    sketch = "choices"

    def arises(self, now: Situation) -> Premise | None:
        pair = _drawn_for_dealer(now) if now.dealer_draw else _already_showing(now)
        return about(now, max(pair), min(pair)) if pair else None

    def build(self, premise: Premise, random: Random) -> Task:
        pair = random.sample((premise.given, premise.number), 2)
        return self.number_task(premise, pair, premise.number)

    def sign(self, task: Task) -> Sign:
        return WHICH_IS_MORE

    def ask(self, task: Task, view: View) -> Speech:
        return (Line("bigger"),)

    def explain(self, task: Task, view: View, tapped: int | None) -> Speech:
        return (Line("is-smaller", tapped, lights=tap_lights(task.taps[-1:])), Line("try-again"))

    def show(self, task: Task, view: View) -> Speech:
        return (Line("bigger-way"), *count_numerals(task.target))

    def tell(self, task: Task, view: View) -> Speech:
        return (Line("is-bigger", task.number), Line("tap-it"))

    def praise(self, task: Task, view: View) -> Speech:
        return (Line("yes"), Line("is-bigger", task.number))


def _drawn_for_dealer(now: Situation) -> tuple[int, int] | None:
    *_, second, best = sorted(card for _, card in now.dealer_draw)
    return (second, best) if second < best and best in NUMBERS else None


def _already_showing(now: Situation) -> tuple[int, int] | None:
    if now.ended_turn is None:
        return None
    showing = sorted({c for board in now.view.boards for c in board if c and c in NUMBERS})
    # Far apart, the high numbers would always be right.
    pairs = [(a, b) for a in showing for b in showing if 0 < b - a <= WIDEST_GAP]
    weak = [pair for pair in pairs if set(pair) & set(now.weakest[:ROW])]
    # Ten is right whenever it is offered, so it is offered less.
    weights = [0.5 if bigger == NUMBERS[-1] else 1 for _, bigger in weak]
    return now.random.choices(weak, weights)[0] if len(weak) > 2 else None
