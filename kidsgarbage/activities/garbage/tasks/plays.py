"""The child's own moves, each as a task with its hints."""

from dataclasses import replace

from ....game.cards import NUMBERS, row_of
from ....game.view import View
from ....languages import N_
from ....learning.learner import Learner
from ....learning.levels import Support
from ....learning.strands import Strand
from ....learning.tries import PLACE, SPARE
from ....pieces.drawing import NUMERAL, SUMS, Drawing
from ....pieces.taps import Button, SpotTap, Tap, tap_for
from ....speech.sentences import Line, Speech, count_to, spot_light, tap_lights
from ...cards import talk
from .skill import Skill
from .task import Task, count_along_spots, find_the_spot
from .verdicts import Verdict


def play_task(view: View, learner: Learner, drawing: Drawing, step: int, named: bool) -> Task:
    """What the player whose turn it is has to do now."""
    task, level, card = plain_task(view, drawing), learner.at, view.hand
    support = Support(
        level.labels,
        drawing.face,
        named=(named or level.names_cards) and not drawing.is_counted,
        counts_along=drawing.is_counted and learner.needs_counting_words(card or 0),
        brief=learner.knows_move(kind_of_move(task)),
    )
    task = replace(task, support=support, step=step)
    if task.skill == PLACE:
        return find_the_spot(task, view)
    return count_along_spots(task, view) if task.skill == SPARE else task


def kind_of_move(task: Task) -> str:
    """Each kind has a prompt of its own to outgrow."""
    if task.number:
        return task.drawing.face if task.drawing.is_counted else "numeral"
    return "take" if task.skill == DrawACard.id and len(task.answers) > 1 else task.skill


def plain_task(view: View, drawing: Drawing = NUMERAL) -> Task:
    """The move that is due, with no support."""
    seat, card, size = view.turn, view.hand, view.size(view.filling)
    answers = tuple(map(tap_for, view.legal_moves()))
    if card is None:
        piles = (Button.DECK,) if view.garbage is None else (Button.DECK, Button.GARBAGE)
        return Task(DrawACard.id, seat, view.filling, piles, answers)
    choices: tuple[Tap, ...] = (*map(SpotTap, NUMBERS[:size]), Button.GARBAGE, *answers)
    task = Task(ThrowAway.id, seat, view.filling, tuple(dict.fromkeys(choices)), answers)
    if card not in NUMBERS:
        skill = PlaceWild if view.spots_for(card) else UseKing if view.flips() else ThrowAway
        return replace(task, skill=skill.id)
    task = replace(task, number=card, drawing=drawing)
    if view.spots_for(card):
        return replace(task, skill=PLACE)
    spare = replace(task, skill=SPARE, full_spot=min(card, size))
    if not drawing.is_counted:  # Its numeral is there on its spot, to be matched.
        return spare
    return replace(spare, chance=1 / size, row_chance=1 / sum(n <= size for n in row_of(card)))


def _ask_about_number(task: Task, brief: bool = False) -> Speech:
    if task.drawing.is_counted:
        return talk.ask(task.drawing, brief)
    if task.support.named:
        return (Line("you-have", task.number), Line("where", quiet=brief))
    return (Line("where-unnamed", quiet=brief),)


def _tested_by_card(task: Task, by_a_numeral: Strand | None) -> tuple[Strand | None, int]:
    card = task.drawing
    if card.face in SUMS:
        return "adding", max(task.target, card.parts[0])
    if card.face == "groups":  # Counted one by one, two groups are only one.
        return None if any(task.touches[:1]) else "adding", task.target
    return "counting" if card.is_counted else by_a_numeral, task.target


def _that_spot(task: Task, tapped: int) -> Line:
    return Line("that-spot", tapped, lights=(spot_light(task.subject, tapped),))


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
    title = N_("Placing a card")
    after_counting = "now-its-spot"

    def tests(self, task: Task) -> tuple[Strand | None, int]:
        return _tested_by_card(task, "order" if task.support.named else "numerals")

    def ask(self, task: Task, view: View) -> Speech:
        return _ask_about_number(task)

    def ask_briefly(self, task: Task, view: View) -> Speech:
        return _ask_about_number(task, brief=True)

    def explain(self, task: Task, view: View, tapped: int | None) -> Speech:
        what = _that_spot(task, tapped) if tapped else Line("keep-it")
        if task.drawing.is_counted:
            return (what, *talk.count_again(task.drawing))
        return (what, Line("you-have", task.number, lights=("hand",)), Line("try-again"))

    def show(self, task: Task, view: View) -> Speech:
        if task.drawing.is_counted:
            return (*talk.count_for_child(task.drawing), Line("now-find", task.number))
        return count_to(task.subject, task.target)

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
        return (Line("no-flip" if view.rules.flips(view.hand) else "junk", lights=("garbage",)),)

    def explain(self, task: Task, view: View, tapped: int | None) -> Speech:
        return (_why_no_spot(view, view.hand)[-1], Line("where"))

    def show(self, task: Task, view: View) -> Speech:
        return (*_why_no_spot(view, view.hand), Line("no-spot-garbage", lights=("garbage",)))

    def tell(self, task: Task, view: View) -> Speech:
        return (Line("tap-garbage"),)


class ThrowSpare(ThrowAway):
    """A number whose spot is filled, or that is too big for the board."""

    id = SPARE
    title = N_("A number whose spot is filled or missing")
    sketch = "spare"
    after_counting = PlaceNumber.after_counting

    def tests(self, task: Task) -> tuple[Strand | None, int]:
        return _tested_by_card(task, None)

    def ask(self, task: Task, view: View) -> Speech:
        return self._no_room(task, view) if task.seen_full else _ask_about_number(task)

    def ask_briefly(self, task: Task, view: View) -> Speech:
        return self._no_room(task, view) if task.seen_full else _ask_about_number(task, brief=True)

    def explain(self, task: Task, view: View, tapped: int | None) -> Speech:
        if task.seen_full:
            return self._no_room(task, view)
        if task.drawing.is_counted and tapped:
            return (_that_spot(task, tapped), *talk.count_again(task.drawing))
        return super().explain(task, view, tapped)

    def show(self, task: Task, view: View) -> Speech:
        if task.drawing.is_counted:
            return (*talk.count_for_child(task.drawing), *super().show(task, view)[-2:])
        return super().show(task, view)

    def go_on(self, task: Task, view: View, tapped: int, verdict: Verdict) -> Speech:
        counted = super().go_on(task, view, tapped, verdict)
        if verdict != "full":
            return counted
        total = (talk.total(task.drawing),) if task.drawing.is_counted else counted
        return (*total, *self._no_room(task, view, task.support.brief))

    def _no_room(self, task: Task, view: View, brief: bool = False) -> Speech:
        return (_why_no_spot(view, view.hand)[-1], Line("tap-garbage", quiet=brief))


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
    board, last = view.filling, min(card, view.size(view.filling))
    already = "has-already" if view.helps(view.turn) else "have-already"
    reason = already if last == card else "board-stops"
    return (*count_to(board, last), Line(reason, last, lights=(spot_light(board, last),)))


PLAYS = {
    p.id: p for p in (DrawACard(), PlaceNumber(), PlaceWild(), ThrowSpare(), ThrowAway(), UseKing())
}
