"""Plain counts of first tries, with or without support."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ..activities.garbage.skills import SKILLS
from ..activities.kinds import SCORED
from ..learning.evidence import by_number
from ..learning.strands.clues import STRANDS, Strand
from ..learning.tries import PLACE, Mark, Try
from .cards import Way, way_of


@dataclass(frozen=True)
class Count:
    right: int
    asked: int
    counted: int
    slipped_later: int


@dataclass(frozen=True)
class Tally:
    skills: dict[str, Count]
    placing: dict[Way, Count]
    """By what it took, in the order first met."""
    to_count: int
    to_match: int
    """Of the cards placed: those with no numeral, and those with something to copy."""
    checks: dict[Strand, Count]
    numbers: dict[int, Count]
    unscored: dict[str, int]


def count(tries: Iterable[Mark]) -> Count:
    tries = list(tries)
    right = sum(one.right for one in tries)
    counted = sum(one.outcome == "counted" for one in tries)
    return Count(right, len(tries), counted, right - sum(one.flawless for one in tries))


def tally(tries: Sequence[Try]) -> Tally:
    cards = [one for one in tries if one.skill == PLACE]
    by_way = defaultdict[Way, list[Try]](list)
    for card in cards:
        by_way[way_of(card)].append(card)
    return Tally(
        skills={skill: count(t for t in tries if t.skill == skill) for skill in SCORED},
        placing={way: count(placed) for way, placed in by_way.items()},
        to_count=sum(card.is_counted for card in cards),
        to_match=sum(not c.is_counted and (c.labelled or c.face == "frame") for c in cards),
        checks={s: count(t for t in tries if t.in_check and t.strand == s) for s in STRANDS},
        numbers={number: count(about) for number, about in by_number(tries).items()},
        unscored={
            skill.id: sum(one.skill == skill.id for one in tries)
            for skill in SKILLS.values()
            if not skill.scored
        },
    )
