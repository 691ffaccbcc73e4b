"""Plain counts of first tries, with or without support."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from ..activities.garbage.skills import SKILLS
from ..activities.kinds import SCORED
from ..game.cards import NUMBERS
from ..learning.strands import STRANDS, Strand
from ..learning.tries import NUMBER_SKILLS, PLACE, Mark, Try
from .cards import Way, way_of

T = TypeVar("T", bound=Mark)


@dataclass(frozen=True)
class Count:
    right: int
    asked: int
    counted: int
    slipped_later: int
    hinted_first: int
    """These two are among the right."""

    @property
    def flawless(self) -> int:
        return self.right - self.slipped_later - self.hinted_first


@dataclass(frozen=True)
class Tally:
    skills: dict[str, Count]
    placing: dict[Way, Count]
    """By what it took, in the order first met."""
    to_count: int
    to_match: int
    on_blank_spots: int
    """Each card placed is one of these: it had no numeral, had something to copy, or neither."""
    checks: dict[Strand, Count]
    numbers: dict[int, Count]
    unscored: dict[str, int]


def count(tries: Iterable[Mark]) -> Count:
    tries = list(tries)
    right = sum(one.right for one in tries)
    counted = sum(one.outcome == "counted" for one in tries)
    slipped = sum(one.right and bool(one.mistake) for one in tries)
    hinted = right - slipped - sum(one.flawless for one in tries)
    return Count(right, len(tries), counted, slipped, hinted)


def about_number(tries: Iterable[T], number: int) -> list[T]:
    """The tries that ask for the number itself, or for its place."""
    return [one for one in tries if one.number == number and one.skill in NUMBER_SKILLS]


def tally(tries: Sequence[Try]) -> Tally:
    cards = [one for one in tries if one.skill == PLACE]
    by_way = defaultdict[Way, list[Try]](list)
    for card in cards:
        by_way[way_of(card)].append(card)
    numerals = [card.labelled or card.face == "frame" for card in cards if not card.is_counted]
    return Tally(
        skills={skill: count(t for t in tries if t.skill == skill) for skill in SCORED},
        placing={way: count(placed) for way, placed in by_way.items()},
        to_count=sum(card.is_counted for card in cards),
        to_match=numerals.count(True),
        on_blank_spots=numerals.count(False),
        checks={s: count(t for t in tries if t.in_check and t.strand == s) for s in STRANDS},
        numbers={number: count(about_number(tries, number)) for number in NUMBERS},
        unscored={
            skill.id: sum(one.skill == skill.id for one in tries)
            for skill in SKILLS.values()
            if skill.title and not skill.scored
        },
    )
