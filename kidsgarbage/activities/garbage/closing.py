"""The end of a round: who won, and then each person's prize."""

from dataclasses import replace
from random import Random

from ...game.cards import ROW
from ...learning.learner import A_FEW
from ...learning.strands import Range
from ...learning.tries import GIVE
from ...pieces.places import kinds_for
from ...speech.sentences import Line, Speech, total_of
from ..prizes import choose_prize
from . import timer
from .narration import announce_result
from .questions import QUESTIONS
from .questions.prize import PickPrize
from .questions.question import Premise
from .scenes import AwaitAnswer, Celebration, RoundOver, Watch
from .state import Prize, Table
from .tasks.task import Task

SMALLEST_LIMIT = 3
"""Of a prize, however small the boards."""


def close_round(table: Table, lead: Speech, listener: int | None) -> Table:
    """The `listener` is the person whose card ended it, if it was a person's."""
    result = _result(table, (*lead, *timer.cheer(table)))
    table = timer.keep_best(table.showing(replace(result, listener=listener)))
    for seat in table.cast.people:
        table = _reward(table, seat)
    return replace(table, pace=replace(table.pace, rounds=table.pace.rounds + 1))


def next_prize(table: Table) -> Table:
    if not table.prizes:
        return table.showing(RoundOver())
    done = table.awaited if table.awaited and table.awaited.solved else None
    if table.questions == "off" or (done and done.skill == GIVE):
        return _hand_over(table)
    return _count_out(_picked(table, done)) if done else _offer(table)


def _hand_over(table: Table) -> Table:
    """The next prize arrives in its place."""
    prize = table.prizes[0]
    place = table.learners[prize.seat].last_place
    present = (*table.cast.call(prize.seat), Line(f"for-{place.name}"))
    say = (*(present if table.questions == "off" else ()), total_of(prize.number, prize.thing))
    arrival = Watch(say, "place", prize.seat, unhurried=True)
    if place.is_full:
        say = (*say, Line("fanfare"), Line(f"full-{place.name}"))
        arrival = replace(arrival, say=say, celebrates="full-place")
    return table.without_prize(prize.seat).showing(arrival)


def _result(table: Table, lead: Speech) -> Watch:
    view, champions = table.view, table.match.round.champions
    *say, last = (*lead, *announce_result(view, table.cast, champions))
    last = replace(last, pause=bool(champions) or view.revealing)  # There is more to look at.
    celebrates: Celebration = "" if not table.may_cheer else "champion" if champions else "win"
    result = Watch((*say, last), "compare", view.turn, unhurried=True, celebrates=celebrates)
    return replace(result, mood="cheer" if celebrates else "kind")


def _reward(table: Table, seat: int) -> Table:
    learner, spots = table.learners[seat], table.house_rules.spots
    most = learner.at.spots
    if Range("counting", ROW) not in learner.aim.shown and learner.aim.focus:
        most = min(most, ROW)
    if spots != "auto":
        most = min(most, max(spots, SMALLEST_LIMIT))
    number = choose_prize(learner, most, Random(f"{table.match.seed} prize {table.step} {seat}"))
    prize = Prize(seat, learner.place.things_met[-1], number, most)
    learner = replace(learner, rounds=learner.rounds + 1, prizes=(*learner.prizes, number))
    return replace(table.with_learner(seat, learner), prizes=(*table.prizes, prize))


def _offer(table: Table) -> Table:
    seat = table.prizes[0].seat
    learner = table.learners[seat]
    premise = Premise(table.view, seat, learner.at, kinds=kinds_for(len(learner.prizes)))
    task = replace(QUESTIONS[PickPrize.id].build(premise, Random(0)), step=table.step)
    return table.showing(AwaitAnswer(task, (), says_how=False))


def _picked(table: Table, choice: Task) -> Table:
    prize, *later = table.prizes
    learner, is_other = table.learners[prize.seat], choice.taps[-1] != choice.choices[0]
    arranged = learner.arranged.with_kind(len(learner.prizes), is_other)
    prize = replace(prize, thing=kinds_for(len(learner.prizes))[is_other])
    table = table.with_learner(prize.seat, replace(learner, arranged=arranged))
    return replace(table, prizes=(prize, *later))


def _count_out(table: Table) -> Table:
    prize = table.prizes[0]
    learner = table.learners[prize.seat]
    along = learner.needs_counting_words(prize.number)
    premise = Premise(
        table.view, prize.seat, learner.at, prize.number, prize.most, along, prize.thing
    )
    task = replace(QUESTIONS[GIVE].build(premise, Random(0)), step=table.step)
    is_new = len(learner.prizes) <= A_FEW
    present = (*table.cast.call(prize.seat), Line(f"for-{learner.last_place.name}"))
    return table.showing(AwaitAnswer(task, present if is_new else (), says_how=is_new))
