"""Plain counts of first tries, with or without support."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ..tutor.evidence import by_number
from ..tutor.skills import SCORED, SKILLS
from ..tutor.tries import PLACE, Mark, Try
from .cards import way_of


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
    placing: dict[str, Count]
    """By what it took, in the order first met."""
    numbers: dict[int, Count]
    unscored: dict[str, int]


def count(tries: Iterable[Mark]) -> Count:
    tries = list(tries)
    right = sum(one.right for one in tries)
    counted = sum(one.outcome == "counted" for one in tries)
    return Count(right, len(tries), counted, right - sum(one.flawless for one in tries))


def tally(tries: Sequence[Try]) -> Tally:
    by_way = defaultdict[str, list[Try]](list)
    for placed in (one for one in tries if one.skill == PLACE):
        by_way[way_of(placed)].append(placed)
    return Tally(
        skills={skill: count(t for t in tries if t.skill == skill) for skill in SCORED},
        placing={way: count(placed) for way, placed in by_way.items()},
        numbers={number: count(about) for number, about in by_number(tries).items()},
        unscored={
            skill.id: sum(one.skill == skill.id for one in tries)
            for skill in SKILLS.values()
            if not skill.scored
        },
    )
