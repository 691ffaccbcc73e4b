"""A class of simulated children who have played for some weeks, saved as real play is."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from ..activities.activity import TapInput
from ..activities.garbage.screen.table import screen_of
from ..activities.garbage.seating import Setup
from ..learning.groups import Seating
from ..learning.learner import Learner
from ..learning.strands import Range
from ..pieces.taps import Button
from ..school import checks, games, sittings
from ..school.sittings import Tablet
from ..store import children, classes, group_moves, notes
from ..store.children import Child
from ..store.database import Connection
from . import children as kinds
from .children import SimulatedChild

DAY = 24 * 60 * 60
DAYS_AGO = (70, 59, 38, 24, 17, 10, 4, 1)
CHECKS_AGO = (84, 48, 12)
A_NOTE = "A made-up note: taps quickly, without looking. Sit with them next time."
SHELLS = "A made-up note: counted nine shells with no help."


class Member(NamedTuple):
    kind: SimulatedChild
    sessions: int
    checks: int = len(CHECKS_AGO)
    becomes: SimulatedChild | None = None
    """By the last check."""
    notes: tuple[tuple[str, Range | None], ...] = ()
    moved_to: Seating | None = None


CLASS = (
    Member(SimulatedChild(kinds.knows_all), 5),
    Member(SimulatedChild(kinds.swaps(6, 9)), 6, checks=1),
    Member(kinds.knowing_up_to(5), 5, moved_to=Seating("numerals-to-5")),
    Member(kinds.GUESSER, 3, notes=((A_NOTE, None), (SHELLS, Range("counting", 10)))),
    Member(kinds.knowing_up_to(5), 5, becomes=SimulatedChild(kinds.knows_all)),
    Member(kinds.UNLETTERED, 3),
    Member(kinds.knowing_up_to(3), 4, becomes=kinds.knowing_up_to(5)),
    Member(kinds.knowing_up_to(3), 3),
    Member(SimulatedChild(kinds.loses_count, touches=True), 4, checks=0),
    Member(SimulatedChild(kinds.counts_along_spots), 4, checks=0),
    Member(SimulatedChild(kinds.knows_all), 0, checks=0),
)


def fill_with_a_class(db: Connection, now: float) -> None:
    class_id = classes.add(db, "Simulated class")
    for number, member in enumerate(CLASS):
        name, random = f"Simulated {chr(ord('A') + number)}", Random(number)
        (child_id,) = children.add(db, class_id, [name], Learner())
        checked = CHECKS_AGO[: member.checks]
        for days in sorted((*checked, *DAYS_AGO[len(DAYS_AGO) - member.sessions :]), reverse=True):
            kind = member.becomes if member.becomes and days <= CHECKS_AGO[-1] else member.kind
            sit = take_check if days in checked else play_session
            sit(db, child_id, replace(kind, random=random), now - days * DAY)
        for nth, (text, seen) in enumerate(member.notes):
            notes.add(db, f"{name} {nth}", child_id, text, seen, now - (9 - 6 * nth) * DAY)
        group_moves.save(db, child_id, member.moved_to)
        if not member.sessions:
            checks.ask_for(db, _child(db, child_id))


def take_check(db: Connection, child_id: int, player: SimulatedChild, now: float) -> None:
    tablet = Tablet(None, None, now, player.random)
    stored = checks.pick(db, _child(db, child_id), tablet)
    while not stored.state.is_done:
        item, now = stored.state.item, now + player.random.uniform(4, 9)
        sent = player.answer(item) if item else TapInput(Button.NEXT)
        stored = sittings.take(db, stored, sent, now)
    sittings.leave(db, stored, now)


def play_session(
    db: Connection, child_id: int, player: SimulatedChild, now: float, rounds: int = 2
) -> None:
    game = games.start(db, Setup(), [_child(db, child_id)], Tablet(None, None, now, player.random))
    while game.state.pace.rounds < rounds or game.state.prizes:
        now += player.random.uniform(1.5, 6)
        sent = player.act(screen_of(game.state), game.state.learners[0].rounds)
        game = sittings.take(db, game, sent, now)
    sittings.leave(db, game, now)


def _child(db: Connection, child_id: int) -> Child:
    child = children.get(db, child_id)
    assert child is not None
    return child
