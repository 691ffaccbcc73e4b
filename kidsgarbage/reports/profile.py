"""Where a child stands at one time. Every page, sheet and export starts from this."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from ..learning.belief import Belief
from ..learning.course import as_seen
from ..learning.learner import Learner
from ..learning.levels import LEVELS
from ..learning.strands import STRANDS, Range, Strand
from ..learning.tries import FIND, MATCH, RecordedMark
from .advice import Advice, advice_for
from .growth import Progress, progress_in
from .standings import Standing, number_standings


@dataclass(frozen=True)
class Profile:
    learner: Learner
    belief: Belief
    """From play at school."""
    earliest: Sequence[RecordedMark] = ()
    """Without them no growth is claimed."""
    plays_from_home: bool = False

    @cached_property
    def at_school(self) -> Learner:
        """Play from home moves the level, and no advice may rest on that."""
        return as_seen(self.learner, self.belief) if self.plays_from_home else self.learner

    @cached_property
    def advice(self) -> Advice:
        return advice_for(self.at_school, self.belief)

    @cached_property
    def own_advice(self) -> Advice:
        """As if no grown-up had chosen the focus."""
        if self.learner.chosen_focus is None:
            return self.advice
        return advice_for(replace(self.at_school, chosen_focus=None), self.belief)

    @property
    def stalled_at(self) -> Advice | None:
        """Choosing another focus for a child doesn't mend what they were stuck on."""
        return next((x for x in (self.advice, self.own_advice) if x.needs_a_grown_up), None)

    @cached_property
    def strands(self) -> dict[Strand, Progress]:
        """No change is claimed of a child who is guessing."""
        return progress_in(self.belief, () if self.guessing else self.earliest)

    @cached_property
    def numbers(self) -> dict[int, Standing]:
        return number_standings(self.belief)

    @cached_property
    def guessing(self) -> bool:
        return self.belief.guessing

    @property
    def can(self) -> list[Range]:
        """The highest range shown in each strand. Nothing is claimed of a child who is guessing."""
        steps = ((strand, self.belief.step(strand)) for strand in STRANDS)
        return [] if self.guessing else [Range(strand, step) for strand, step in steps if step]

    def finds_how_many(self, number: int) -> list[RecordedMark]:
        return [one for one in self.numbers[number].evidence if one.is_counted]

    def finds_place(self, number: int) -> list[RecordedMark]:
        """A card to count may have gone to a spot that showed its numeral."""
        return [
            one
            for one in self.numbers[number].evidence
            if one.skill not in (FIND, MATCH)
            and not (one.is_counted and number in LEVELS[one.level].labels)
        ]

    def knows_numeral(self, number: int) -> list[RecordedMark]:
        return [one for one in self.numbers[number].evidence if one.strand == "numerals"]
