"""Which is bigger?"""

from dataclasses import replace

from ...game.cards import NUMBERS, ROW
from ...game.view import View
from ..speech import Line, Speech, count_along
from ..task import Task
from .question import Moment, Question, answers

WIDEST_GAP = 3


class Bigger(Question):
    id = "bigger"
    title = "Which is bigger?"
    short_title = "Bigger"
    layout = "cards"
    from_level = 3
    standard = "K.CC.C.7"
    frequent = True
    activity = "each turn up a card, build both numbers with counters, and see which is bigger"

    def pose(self, moment: Moment) -> Task | None:
        pair = _drawn_for_dealer(moment) if moment.dealer_draw else _already_showing(moment)
        if pair is None:
            return None
        smaller, bigger = pair
        task = self.task(moment, moment.random.sample(pair, 2), bigger)
        return replace(task, number=bigger, given=smaller)

    def ask(self, task: Task, view: View) -> Speech:
        return (Line("bigger"),)

    def explain(self, task: Task, view: View, tapped: int | None) -> Speech:
        return (Line("is-smaller", tapped, lights=task.taps[-1:]), Line("try-again"))

    def show(self, task: Task, view: View) -> Speech:
        return (Line("bigger-way"), *count_along(answers(NUMBERS[: task.target])))

    def tell(self, task: Task, view: View) -> Speech:
        return (Line("is-bigger", task.number), Line("tap-it"))

    def praise(self, task: Task, view: View) -> Speech:
        return (Line("yes"), Line("is-bigger", task.number))


def _drawn_for_dealer(moment: Moment) -> tuple[int, int] | None:
    *_, second, best = sorted(card for _, card in moment.dealer_draw)
    return (second, best) if second < best and best in NUMBERS else None


def _already_showing(moment: Moment) -> tuple[int, int] | None:
    if moment.ended_turn is None:
        return None
    showing = sorted({c for board in moment.view.boards for c in board if c and c in NUMBERS})
    # Far apart, the high numbers would always be right.
    pairs = [(a, b) for a in showing for b in showing if 0 < b - a <= WIDEST_GAP]
    weak = [pair for pair in pairs if set(pair) & set(moment.weakest[:ROW])]
    return moment.random.choice(weak) if len(weak) > 2 else None
