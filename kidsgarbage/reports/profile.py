"""Where a child stands, by the evidence rule."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from ..tutor import evidence
from ..tutor.evidence import MixUp, Standing, Status
from ..tutor.levels import LEVELS
from ..tutor.skills import SCORED, SKILLS
from ..tutor.taps import number_of
from ..tutor.tries import RecordedMark
from .words import listed, times

STATUS_WORDS: dict[Status, str] = {
    "consistent": "Consistent",
    "practising": "Practising",
    "too-few": "Too few yet",
}


@dataclass(frozen=True)
class Profile:
    numbers: dict[int, Standing[RecordedMark]]
    skills: dict[str, Standing[RecordedMark]]
    mixups: list[MixUp[RecordedMark]]
    guessing: bool
    latest: Sequence[RecordedMark]

    def numbers_that_are(self, status: Status) -> list[int]:
        return [number for number, standing in self.numbers.items() if standing.status == status]

    @property
    def has_statuses(self) -> bool:
        return any(standing.status != "too-few" for standing in self.numbers.values())

    def finds_how_many(self, number: int) -> list[RecordedMark]:
        return [one for one in self.numbers[number].evidence if one.is_counted]

    def finds_place(self, number: int) -> list[RecordedMark]:
        """A card to count may have gone to a spot that showed its numeral."""
        return [
            one
            for one in self.numbers[number].evidence
            if not SKILLS[one.skill].heard_only
            and not (one.is_counted and number in LEVELS[one.level].labels)
        ]

    def knows_numeral(self, number: int) -> list[RecordedMark]:
        """Only `find`, and a numeral that Pip didn't name, show that the child can read it."""
        return [
            one
            for one in self.numbers[number].evidence
            if SKILLS[one.skill].heard_only or (not one.named and not one.is_counted)
        ]


def profile_of(tries: Sequence[RecordedMark]) -> Profile:
    return Profile(
        evidence.number_standings(tries),
        {skill: evidence.standing(t for t in tries if t.skill == skill) for skill in SCORED},
        evidence.mixups(tries),
        evidence.looks_like_guessing(tries),
        tries[-evidence.GUESSING_WINDOW :],
    )


def describe_mixup(mixup: MixUp[RecordedMark]) -> str:
    """What the child did, as in "put 6 on the 9 spot five times"."""
    ways = Counter((error.number, number_of(error.mistake)) for error in mixup.errors)
    if not any(SKILLS[error.skill].heard_only for error in mixup.errors):
        return "put " + listed(
            [f"{n} on the {tap} spot {times(c)}" for (n, tap), c in ways.items()]
        )
    return "chose " + listed([f"{tap} instead of {n} {times(c)}" for (n, tap), c in ways.items()])
