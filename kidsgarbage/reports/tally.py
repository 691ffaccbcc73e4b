"""Plain counts of first tries, with or without support."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ..tutor.evidence import by_number
from ..tutor.levels import LEVELS
from ..tutor.skills import SCORED, SKILLS
from ..tutor.tries import PLACE, Mark


@dataclass(frozen=True)
class Count:
    right: int
    asked: int
    counted: int
    slipped_later: int

    def __str__(self) -> str:
        return f"{self.right} of {self.asked}" if self.asked else "–"


@dataclass(frozen=True)
class Tally:
    skills: dict[str, Count]
    placing: dict[int, Count]
    """By level, for the levels played."""
    numbers: dict[int, Count]
    unscored: dict[str, int]


def count(tries: Iterable[Mark]) -> Count:
    tries = list(tries)
    right = sum(one.right for one in tries)
    counted = sum(one.outcome == "counted" for one in tries)
    return Count(right, len(tries), counted, right - sum(one.flawless for one in tries))


def tally(tries: Sequence[Mark]) -> Tally:
    placements = [one for one in tries if one.skill == PLACE]
    by_level = {level: count(t for t in placements if t.level == level) for level in LEVELS}
    return Tally(
        skills={skill: count(t for t in tries if t.skill == skill) for skill in SCORED},
        placing={level: total for level, total in by_level.items() if total.asked},
        numbers={number: count(about) for number, about in by_number(tries).items()},
        unscored={
            skill.id: sum(one.skill == skill.id for one in tries)
            for skill in SKILLS.values()
            if not skill.scored
        },
    )
