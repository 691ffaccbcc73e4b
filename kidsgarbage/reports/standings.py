"""The mark of one number, or of one kind of question. It is a note, and decides nothing."""

from collections.abc import Iterable, Sequence
from math import prod
from typing import Literal, NamedTuple

from ..activities.kinds import SCORED
from ..game.cards import NUMBERS
from ..learning.belief import RIGHT_IF_KNOWN, Belief
from ..learning.tries import NUMBER_SKILLS, RecordedMark

Status = Literal["consistent", "practising", "too-few"]

LATEST = 10
LEAST_TRIES = 3
LEAST_RIGHT = 0.8
ODDS_OVER_GUESSING = 20
ODDS_OVER_KNOWING_THE_ROW = 4


class Standing(NamedTuple):
    status: Status
    evidence: tuple[RecordedMark, ...]

    @property
    def right(self) -> int:
        return sum(one.flawless for one in self.evidence)


def standing(tries: Iterable[RecordedMark]) -> Standing:
    evidence = tuple(one for one in tries if one.is_evidence)[-LATEST:]
    if len(evidence) < LEAST_TRIES:
        return Standing("too-few", evidence)
    if sum(one.flawless for one in evidence) / len(evidence) < LEAST_RIGHT:
        return Standing("practising", evidence)
    convincing = (
        _odds((one.flawless, one.chance) for one in evidence) >= ODDS_OVER_GUESSING
        and _odds((one.flawless, one.row_chance) for one in evidence) >= ODDS_OVER_KNOWING_THE_ROW
    )
    if convincing:
        return Standing("consistent", evidence)
    # A child who has missed none is not practising: guessing just isn't ruled out yet.
    return Standing("too-few" if all(one.flawless for one in evidence) else "practising", evidence)


def number_standings(belief: Belief) -> dict[int, Standing]:
    """Spares are left out: a child who knows one often goes straight to the can."""
    played = [one for one in belief.tries if one.skill in NUMBER_SKILLS and one.can_prove]
    found = {n: standing(one for one in played if one.number == n) for n in NUMBERS}
    mixed = {number for mixup in belief.mixups for number in (mixup.low, mixup.high)}
    for number, its in found.items():
        if number in mixed or (its.status == "consistent" and belief.cannot_read(number)):
            found[number] = its._replace(status="practising")
    return found


def skill_standings(tries: Sequence[RecordedMark]) -> dict[str, Standing]:
    return {skill: standing(t for t in tries if t.skill == skill) for skill in SCORED}


def _odds(taps: Iterable[tuple[bool, float]]) -> float:
    """How much likelier the taps are from a child who knows than from one who guesses."""
    return prod(
        RIGHT_IF_KNOWN / chance if right else (1 - RIGHT_IF_KNOWN) / (1 - chance)
        for right, chance in taps
        if chance < 1
    )
