"""Handing the belief to the pure core, which has no database."""

from collections.abc import Iterable
from dataclasses import replace

from ..learning.belief import believe
from ..learning.course import Review, aimed, as_seen
from ..learning.learner import Learner
from ..learning.strands import Strand
from ..store import children, evidence, sessions
from ..store.children import Child
from ..store.database import Connection


def reviewed(
    db: Connection, child_id: int, learner: Learner, review: Review = aimed, from_home: bool = False
) -> Learner:
    """Play from home steers, but only play at school says whether a child is stuck."""
    if not sessions.has_played_from_home(db, child_id):
        return review(learner, believe(evidence.latest(db, child_id)))
    stall = learner.stall
    if not from_home:
        at_school = believe(evidence.latest(db, child_id))
        stall = review(as_seen(learner, at_school), at_school).stall
    return replace(review(learner, believe(evidence.steering(db, child_id))), stall=stall)


def set_focus(db: Connection, whose: Iterable[Child], focus: Strand | None) -> None:
    """None leaves it to Pip."""
    for child in whose:
        learner = reviewed(db, child.id, replace(child.learner, chosen_focus=focus))
        children.save_learner(db, child, learner)
