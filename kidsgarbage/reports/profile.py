"""Where a child stands at one time. Every page, sheet and export starts from this."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..activities.garbage.skills import SKILLS
from ..activities.kinds import SCORED
from ..learning import evidence
from ..learning.evidence import MixUp, Standing, Status
from ..learning.levels import LEVELS
from ..learning.strands.clues import BASICS, Clue, Range, Strand, range_of
from ..learning.strands.findings import Finding
from ..learning.strands.judgement import Judgement, judge
from ..learning.tries import RecordedMark


@dataclass(frozen=True)
class Profile:
    strands: dict[Strand, Judgement]
    numbers: dict[int, Standing[RecordedMark]]
    mixups: list[MixUp[RecordedMark]]
    latest: Sequence[RecordedMark]
    """The last tries of play, since any check."""

    @property
    def guessing(self) -> bool:
        return evidence.looks_like_guessing(self.latest)

    @property
    def shown(self) -> list[Range]:
        """The highest range of each strand that has one."""
        steps = ((strand, judged.step) for strand, judged in self.strands.items())
        return [Range(strand, step) for strand, step in steps if step]

    def found(self, tested: Range) -> Finding:
        return self.strands[tested.strand].now[tested.upto]

    def numbers_that_are(self, status: Status) -> list[int]:
        return [number for number, standing in self.numbers.items() if standing.status == status]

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


def profile_of(tries: Sequence[RecordedMark], clues: Sequence[Clue]) -> Profile:
    """A check is a fresh start: what came before it counts only where the check bore it out."""
    checked = {clue.strand: clue.id for clue in clues if clue.in_check}
    mixups = [
        mixup
        for mixup in evidence.mixups(tries)
        if max(error.id for error in mixup.errors) > checked.get("numerals", 0)
    ]
    strands = judge(clues, mixed_up={range_of(mixup.high) for mixup in mixups})
    last_check = max(checked.values(), default=0)
    since = [one for one in tries if one.id > last_check and not one.in_check]
    numbers, afresh = evidence.number_standings(tries), evidence.number_standings(since)
    for number, standing in numbers.items():
        shown = [strands[strand].now[range_of(number)].is_shown for strand in BASICS]
        if all(shown) if standing.status == "practising" else not any(shown):
            numbers[number] = afresh[number]
    return Profile(strands, numbers, mixups, since[-evidence.GUESSING_WINDOW :])


def skill_standings(tries: Sequence[RecordedMark]) -> dict[str, Standing[RecordedMark]]:
    return {skill: evidence.standing(t for t in tries if t.skill == skill) for skill in SCORED}
