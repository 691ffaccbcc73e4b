"""The one thing for a child to work on next."""

from typing import Literal, NamedTuple

from ..learning.strands.clues import BASICS, UPTO, Range, Strand, range_of
from ..learning.strands.findings import LEAST_MISSES
from ..learning.tries import PLACE
from .profile import Profile

FURTHER = tuple(Range(strand, upto) for strand in ("comparing", "adding") for upto in UPTO)
"""They wait until the basics are there."""
TO_TRY = (*(Range(strand, UPTO[-1]) for strand in BASICS), *FURTHER[1:])
"""A lower range that play never asked about is no reason to go back."""
TROUBLE = 1 / 3


class Advice(NamedTuple):
    kind: Literal["mixup", "practise", "numbers", "try", "beyond", "look"]
    """Tell two `numbers` apart; practise a range that is being missed; practise `numbers` whose
    cards are; try a range not yet seen; go past ten; or see more of the child first."""
    strand: Strand | None = None
    upto: int = 0
    numbers: tuple[int, ...] = ()

    @property
    def is_new(self) -> bool:
        """The child is ready for it, and not yet working on it."""
        return self.kind in ("try", "beyond")


def advice_for(profile: Profile) -> Advice:
    """The earliest thing that is going wrong, or else the next that hasn't been seen."""
    for upto in UPTO:
        for mixup in profile.mixups:
            if range_of(mixup.high) == upto:
                return Advice("mixup", "numerals", upto, (mixup.low, mixup.high))
        for strand in BASICS:
            if profile.found(Range(strand, upto)).is_worked_on:
                return Advice("practise", strand, upto)
        if missed := _missed_cards(profile, upto):
            return Advice("numbers", None, upto, missed)
    for tested in FURTHER:
        if profile.found(tested).is_worked_on:
            return Advice("practise", *tested)
    if not any(shown.strand in BASICS for shown in profile.shown):
        return Advice("look")
    unseen = (tested for tested in TO_TRY if not profile.found(tested).is_shown)
    return next((Advice("try", *tested) for tested in unseen), Advice("beyond"))


def _missed_cards(profile: Profile, upto: int) -> tuple[int, ...]:
    """With help or without, so a child whose tries are no evidence still gets advice."""
    cards = [t for t in profile.latest if t.skill == PLACE and range_of(t.number or 0) == upto]
    for some in (cards, [card for card in cards if card.is_counted]):
        missed = [card.number or 0 for card in some if card.outcome == "missed"]
        if len(missed) >= LEAST_MISSES and len(missed) > TROUBLE * len(some):
            return tuple(sorted(set(missed)))
    return ()
