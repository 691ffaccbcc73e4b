"""A class of simulated children who have played for some weeks, saved as real play is."""

from dataclasses import replace
from random import Random

from ..play import sittings
from ..play.sittings import Tablet
from ..store import children, classes
from ..store.database import Connection
from ..table.screen import screen_of
from ..table.seating import Setup
from ..tutor.learner import Learner
from . import children as kinds
from .children import SimulatedChild

DAY = 24 * 60 * 60
DAYS_AGO = (25, 18, 11, 4, 1)

# Each child's mind, starting level and number of sessions.
CLASS: tuple[tuple[kinds.Mind, int, int], ...] = (
    (kinds.knows_all, 2, 5),
    (kinds.swaps(6, 9), 2, 5),
    (kinds.knows_to_five, 2, 5),
    (kinds.guesses, 1, 3),
    (kinds.learns_after(4), 2, 5),
    (kinds.counts_along_spots, 2, 2),
    (kinds.copies, 2, 4),
    (kinds.swaps(6, 9), 3, 3),
    (kinds.loses_count, 2, 4),
    (kinds.knows_all, 1, 1),
    (kinds.knows_all, 2, 0),
)


def fill_with_a_class(db: Connection, now: float) -> None:
    class_id = classes.add(db, "Simulated class")
    for number, (mind, level, sessions) in enumerate(CLASS):
        name = f"Simulated {chr(ord('A') + number)}"
        (child_id,) = children.add(db, class_id, [name], Learner(level))
        player = SimulatedChild(mind, Random(number), touches=mind is kinds.loses_count)
        for days in DAYS_AGO[len(DAYS_AGO) - sessions :]:
            play_session(db, child_id, player, now - days * DAY)


def play_session(
    db: Connection, child_id: int, player: SimulatedChild, now: float, rounds: int = 2
) -> None:
    child = children.get(db, child_id)
    assert child is not None
    tablet = Tablet(0, child.class_id, now, player.random)
    game = sittings.start(db, Setup(), [child], tablet)
    while game.table.pace.rounds < rounds or game.table.prizes:
        tablet = replace(tablet, now=tablet.now + player.random.uniform(1.5, 6))
        sent = player.act(screen_of(game.table), game.table.learners[0].rounds)
        game = sittings.tap(db, game, sent, tablet) or game
    sittings.leave(db, game)
