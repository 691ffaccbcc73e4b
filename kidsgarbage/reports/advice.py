"""The one thing for a child to work on next. It is the focus of their next round."""

from typing import Literal, NamedTuple

from ..learning.belief import Belief
from ..learning.course import focus_for, is_stalled
from ..learning.learner import Learner
from ..learning.strands import BASICS, Range, half_of

Kind = Literal["mixup", "practise", "try", "confirm", "beyond", "look"]
"""Tell two numerals apart; practise a range that is being missed; try one that isn't yet seen; make
sure of one that is shown; go past ten; or see more of the child first."""


class Advice(NamedTuple):
    kind: Kind
    focus: Range
    numbers: tuple[int, ...] = ()
    needs_a_grown_up: bool = False
    turn_about: Range | None = None
    """What the focus takes turns with meanwhile."""

    @property
    def is_missed(self) -> bool:
        return self.kind in ("mixup", "practise")


def advice_for(learner: Learner, belief: Belief) -> Advice:
    focus, turn_about = focus_for(learner, belief)
    found, is_chosen = belief.of[focus], learner.chosen_focus is not None
    if found.is_missed:
        pairs = [(m.low, m.high) for m in belief.mixups if ("numerals", half_of(m.high)) == focus]
        stalled = is_stalled(learner, belief, focus)
        return Advice("mixup" if pairs else "practise", focus, (*pairs, ())[0], stalled, turn_about)
    if not is_chosen and not any(map(belief.step, BASICS)):
        return Advice("look", focus)
    if not is_chosen and all(one.is_shown for one in belief.of.values()):
        return Advice("beyond", focus)
    return Advice("confirm" if found.is_shown else "try", focus)
