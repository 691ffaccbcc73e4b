"""Whether the right lesson comes to a simulated child who needs it, and leaves the others alone."""

from collections.abc import Iterator, Sequence
from itertools import product
from statistics import fmean, median

from kidsgarbage.activities.shows.lessons import steps_of
from kidsgarbage.game.cards import NUMBERS, ROW
from kidsgarbage.languages import LANGUAGES
from kidsgarbage.learning.lessons import FOR_STRAND, Kind, Lesson, kind_for
from kidsgarbage.learning.strands import STRANDS
from kidsgarbage.pieces.places import THINGS
from kidsgarbage.simulation import children as kinds
from kidsgarbage.simulation.children import SimulatedChild

from .figures import Figure, percent
from .playthroughs import Pupil, cohort, played, share
from .talk import seconds_of

SOON, LONGEST = 3, 24
"""In rounds."""
TERM = 32
NO_BLANK_SPOT = ("row", "help-pip")
"""These bear on order too, but come before a child's own board has a blank spot."""
OTHER_WAYS: dict[str, tuple[Kind, SimulatedChild]] = {
    "Loses count by one": ("count", SimulatedChild(kinds.loses_count, touches=True)),
    "Swaps 6 and 9": ("numeral", SimulatedChild(kinds.swaps(6, 9))),
}


def check_lessons(children: int) -> Iterator[Figure]:
    missing = {
        f"Misses three in four of {gap}": (
            FOR_STRAND[gap],
            SimulatedChild(kinds.usually_misses(gap)),
        )
        for gap in STRANDS
    }
    for name, (lesson, kind) in missing.items():
        yield _soon(name, lesson, kind, children, least=90)


def check_other_ways(children: int) -> Iterator[Figure]:
    for name, (lesson, kind) in OTHER_WAYS.items():
        yield _soon(name, lesson, kind, children, least=90)


def check_guessers(children: int) -> Iterator[Figure]:
    """One who guesses between two groups is right half of the time, and so is slower to find."""
    for gap in STRANDS:
        yield _soon(f"Guesses at {gap}", FOR_STRAND[gap], kinds.knowing_all_but(gap), children)


def check_a_strong_child(children: int) -> Iterator[Figure]:
    pupils = played(cohort(children), SimulatedChild(kinds.knows_all), TERM)
    rounds = [one for pupil in pupils for one in pupil.rounds]
    lessons = 10 * fmean(len(one.lessons) for one in rounds)
    yield Figure("Knows all: lessons in ten rounds", lessons, most=1, unit="")
    late = share(pupils, lambda one: _last_novelty(one) > 20)
    yield Figure("Knows all: meets a new kind of task after round 20", late, least=90)
    yield Figure("The median round of the last", median(map(_last_novelty, pupils)), unit="")
    counts = [t for one in rounds for t in one.tries if t.skill == "pips-count"]
    yield Figure("Rounds in which Pip counts his card", 100 * len(counts) / len(rounds), 35, 55)
    slips = percent([str(one.answers[0]) == "answer:no" for one in counts])
    yield Figure("Of those, with a slip", slips, 40, 60)


def check_lengths() -> Iterator[Figure]:
    """With the number words that Pip says for the child's own touches."""
    for kind in FOR_STRAND.values():
        for language in LANGUAGES:
            longest = max(_length(one, language) for one in every_lesson(kind))
            yield Figure(f"The longest `{kind}`, in `{language}`", longest, most=25, unit=" s")


def every_lesson(kind: Kind, things: Sequence[str] = THINGS) -> Iterator[Lesson]:
    for number, other, thing in product(NUMBERS, range(len(NUMBERS) + 1), things):
        is_possible = {
            "count": not other,
            "order": other == ROW if number > ROW else other < number,
        }.get(kind, 0 < other != number)
        if is_possible:
            yield Lesson(kind, number, other, thing, len(NUMBERS), is_mixup=True, seed=other)


def _length(lesson: Lesson, language: str) -> float:
    beats = (beat for _, show in steps_of(lesson) for beat in (*show.beats, *show.turns))
    return sum(seconds_of(beat.say, language) for beat in beats)


def _soon(name: str, lesson: Kind, kind: SimulatedChild, children: int, **target: float) -> Figure:
    soon = percent([_gets_it_soon(pupil, kind, lesson) for pupil in cohort(children)])
    return Figure(f"{name}: `{lesson}` within {SOON} rounds of meeting the task", soon, **target)


def _gets_it_soon(pupil: Pupil, kind: SimulatedChild, lesson: Kind) -> bool:
    """Counting from the round of the first try that the lesson bears on."""
    for rounds in range(2, LONGEST + 1, 2):
        pupil.play(kind, rounds)
        met = [
            any(kind_for(t) == lesson and t.skill not in NO_BLANK_SPOT for t in one.tries)
            for one in pupil.rounds
        ]
        since = pupil.rounds[met.index(True) :] if any(met) else []
        if len(since) >= SOON:
            return any(lesson in one.lessons for one in pupil.rounds[: rounds - len(since) + SOON])
    return False


def _last_novelty(pupil: Pupil) -> int:
    """The last round that brought a question or a face for the first time."""
    first_met: dict[str, int] = {}
    for nth, one in enumerate(pupil.rounds, 1):
        for tried in one.tries:
            first_met.setdefault(tried.face if tried.is_counted else tried.skill, nth)
    return max(first_met.values())
