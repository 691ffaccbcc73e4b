"""Handing the belief to the pure core, which has no database."""

from collections.abc import Iterable
from dataclasses import replace

from ..learning.belief import believe
from ..learning.course import Review, aimed
from ..learning.learner import Learner
from ..learning.strands import Strand
from ..store import children, evidence
from ..store.children import Child
from ..store.database import Connection


def reviewed(db: Connection, child_id: int, learner: Learner, review: Review = aimed) -> Learner:
    return review(learner, believe(evidence.steering(db, child_id)))


def set_focus(db: Connection, whose: Iterable[Child], focus: Strand | None) -> None:
    """None leaves it to Pip."""
    for child in whose:
        learner = reviewed(db, child.id, replace(child.learner, chosen_focus=focus))
        children.save_learner(db, child, learner)
