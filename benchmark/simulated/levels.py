"""Whether simulated children end up at the level that suits them."""

from collections.abc import Iterator

from kidsgarbage.activities.garbage.seating import Setup
from kidsgarbage.learning.levels import LEVELS
from kidsgarbage.simulation import children as kinds
from kidsgarbage.simulation.children import SimulatedChild

from .figures import Figure, percent
from .playthroughs import Pupil, cohort, played, share

KNOWS_ALL = SimulatedChild(kinds.knows_all)
KNOWS_TO_FIVE = SimulatedChild(kinds.knows_to_five)
WAYS = {
    "solo": {"setup": Setup(("child",))},
    "with questions off": {"setup": Setup(questions="off")},
    "without sound": {"sound": False},
}


def check_levels(children: int) -> Iterator[Figure]:
    def reach(kind: SimulatedChild, level: int, rounds: int, start: int = 2, **options) -> float:
        def gets_there(pupil: Pupil) -> bool:
            stops = (*range(2, rounds, 2), rounds)
            return any(max(pupil.play(kind, n, **options).levels) >= level for n in stops)

        return share(cohort(children, start), gets_there)

    top = max(LEVELS)
    yield Figure("Knows all: at level 7 within 18 rounds", reach(KNOWS_ALL, top, 18), least=90)
    yield Figure("The same from level 0, within 22", reach(KNOWS_ALL, top, 22, 0), least=85)
    for name, way in WAYS.items():
        there = reach(KNOWS_ALL, 5, 20, **way)
        yield Figure(f"Knows all, and plays {name}: at level 5 within 20", there, least=85)
    deaf = reach(SimulatedChild(kinds.knows_all, hears=False), 5, 20)
    yield Figure("The same with the volume at nothing, which no page can tell", deaf, least=85)
    toucher = reach(SimulatedChild(kinds.knows_all, touches=True), 4, 15)
    yield Figure("Touches every thing: at level 4 within 15 rounds", toucher, least=90)

    learners = played(played(cohort(children), KNOWS_TO_FIVE, 10), KNOWS_ALL, 18)
    risen = share(learners, lambda one: max(one.levels[10:]) > one.levels[9])
    yield Figure("Learns 6–10 after ten rounds: has risen within eight more", risen, least=85)
    for start in (0, 1, 2, 4):
        rose = reach(SimulatedChild(kinds.copies), start + 1, 15, start)
        yield Figure(f"Only matches, from level {start}: above it in 15 rounds", rose, most=5)
    partial = played(cohort(children), KNOWS_TO_FIVE, 15)
    low = percent([level <= 2 for one in partial for level in one.levels])
    yield Figure("Knows 1–5: rounds of 15 at level 2 or below", low, least=90)
    down = share(played(cohort(children, 5), KNOWS_TO_FIVE, 9), lambda one: one.levels[-1] <= 2)
    yield Figure("Knows 1–5, from level 5: at 2 or below after 9 rounds", down)
    dropped = share(played(cohort(children), kinds.GUESSER, 8), lambda one: 0 in one.levels)
    yield Figure("Guesses: at level 0 within 8 rounds", dropped, least=90)
