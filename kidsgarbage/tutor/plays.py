"""The child's own moves, each as a task with its hints."""

from dataclasses import replace

from ..game.cards import NUMBERS
from ..game.view import View
from .judging import Verdict
from .levels import Support
from .skill import Skill
from .speech import Line, Speech, count_to, spot_light, tap_lights
from .taps import Button, SpotTap, Tap, tap_for
from .task import Task, count_along_spots, find_the_spot
from .tries import PLACE, SPARE


def play_task(view: View, support: Support, step: int) -> Task:
    """What the player whose turn it is has to do now."""
    seat, card = view.turn, view.hand
    answers = tuple(map(tap_for, view.legal_moves()))
    if card is None:
        piles = (Button.DECK,) if view.garbage is None else (Button.DECK, Button.GARBAGE)
        return Task(DrawACard.id, seat, seat, piles, answers, support=support, step=step)
    own: list[Tap] = [SpotTap(spot) for spot in NUMBERS[: view.size(seat)]]
    choices = tuple(dict.fromkeys((*own, Button.GARBAGE, *answers)))
    task = Task(ThrowAway.id, seat, seat, choices, answers, support=support, step=step)
    if card in NUMBERS and view.spots_for(card):
        return find_the_spot(replace(task, skill=PLACE, number=card), view)
    if card in NUMBERS:
        spare = replace(task, skill=SPARE, number=card, full_spot=min(card, view.size(seat)))
        return count_along_spots(spare, view)
    if view.spots_for(card):
        return replace(task, skill=PlaceWild.id)
    return replace(task, skill=UseKing.id) if view.flips() else task


def _name_and_ask(task: Task) -> Speech:
    if task.support.named:
        return (Line("you-have", task.number), Line("where"))
    return (Line("where-unnamed"),)


class DrawACard(Skill):
    id = "draw"

    def ask(self, task: Task, view: View) -> Speech:
        return (Line("draw", lights=("deck",)),)

    def explain(self, task: Task, view: View, tapped: int | None) -> Speech:
        return (Line("cant-take"), *self.ask(task, view))

    def show(self, task: Task, view: View) -> Speech:
        return (*_why_no_spot(view, view.garbage), Line("use-deck", lights=("deck",)))

    def tell(self, task: Task, view: View) -> Speech:
        return (Line("tap-deck"),)


class PlaceNumber(Skill):
    id = PLACE
    title = "Placing a card"
    short_title = "Placing"
    tests_number = True

    def ask(self, task: Task, view: View) -> Speech:
        return _name_and_ask(task)

    def explain(self, task: Task, view: View, tapped: int | None) -> Speech:
        what = Line("keep-it")
        if tapped:
            what = Line("that-spot", tapped, lights=(spot_light(task.seat, tapped),))
        return (what, Line("you-have", task.number, lights=("hand",)), Line("try-again"))

    def show(self, task: Task, view: View) -> Speech:
        return count_to(task.seat, task.target)

    def tell(self, task: Task, view: View) -> Speech:
        return (Line("tap-spot", task.number),)


class PlaceWild(Skill):
    id = "wild"

    def ask(self, task: Task, view: View) -> Speech:
        return (Line("wild", lights=tap_lights(task.answers)),)

    def explain(self, task: Task, view: View, tapped: int | None) -> Speech:
        return (Line("spot-full" if tapped else "keep-it"), Line("try-again"))

    def show(self, task: Task, view: View) -> Speech:
        return (Line("wild-way", lights=tap_lights(task.answers)),)

    def tell(self, task: Task, view: View) -> Speech:
        return (Line("tap-glowing"),)


class ThrowAway(Skill):
    id = "discard"

    def ask(self, task: Task, view: View) -> Speech:
        return (Line("no-flip" if view.rules.flips(view.hand) else "junk"),)

    def explain(self, task: Task, view: View, tapped: int | None) -> Speech:
        return (_why_no_spot(view, view.hand)[-1], Line("where"))

    def show(self, task: Task, view: View) -> Speech:
        return (*_why_no_spot(view, view.hand), Line("no-spot-garbage", lights=("garbage",)))

    def tell(self, task: Task, view: View) -> Speech:
        return (Line("tap-garbage"),)


class ThrowSpare(ThrowAway):
    """A number whose spot is filled, or that is too big for the board."""

    id = SPARE
    title = "A number with no free spot"
    short_title = "No free spot"
    sketch = "spare"
    activity = "lay out some of the cards 1 to 10, hold up another, and ask if it is needed"

    def ask(self, task: Task, view: View) -> Speech:
        if task.seen_full:
            return (_why_no_spot(view, view.hand)[-1], *self.tell(task, view))
        return _name_and_ask(task)

    def explain(self, task: Task, view: View, tapped: int | None) -> Speech:
        return self.ask(task, view) if task.seen_full else super().explain(task, view, tapped)

    def go_on(self, task: Task, view: View, tapped: int, verdict: Verdict) -> Speech:
        counted = super().go_on(task, view, tapped, verdict)
        return (*counted, *self.ask(task, view)) if verdict == "full" else counted


class UseKing(Skill):
    id = "flip"
    layout = "flip"

    def ask(self, task: Task, view: View) -> Speech:
        return (Line("flip"),)

    def explain(self, task: Task, view: View, tapped: int | None) -> Speech:
        return (Line("flip-not-yours"), Line("try-again"))

    def show(self, task: Task, view: View) -> Speech:
        return (Line("learn-flip", lights=tap_lights(task.answers)),)

    def tell(self, task: Task, view: View) -> Speech:
        return (Line("tap-glowing"),)


def _why_no_spot(view: View, card: int | None) -> Speech:
    if card is None or card not in NUMBERS:
        return (Line("no-spot"),)
    last = min(card, view.size(view.turn))
    reason = "have-already" if last == card else "board-stops"
    return (*count_to(view.turn, last), Line(reason, last, lights=(spot_light(view.turn, last),)))


PLAYS = {
    p.id: p for p in (DrawACard(), PlaceNumber(), PlaceWild(), ThrowSpare(), ThrowAway(), UseKing())
}
