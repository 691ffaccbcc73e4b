from dataclasses import fields
from math import inf
from random import Random

import pytest

from kidsgarbage.reports.profile import profile_of
from kidsgarbage.simulation import children as kinds
from kidsgarbage.simulation.demo import play_session
from kidsgarbage.store import children, tries
from kidsgarbage.store.classes import NO_CLASS
from kidsgarbage.tutor.learner import Learner
from kidsgarbage.tutor.tries import RecordedMark

DAY = 24 * 3600


def mark_of(tried):
    return RecordedMark(*(getattr(tried, field.name) for field in fields(RecordedMark)))


@pytest.mark.parametrize(
    "mind", [kinds.swaps(6, 9), kinds.learns_after(20)], ids=["swaps", "learns"]
)
def test_the_recent_tries_give_the_same_profile_as_all_of_them(site, mind):
    player = kinds.SimulatedChild(mind, Random(3))
    with site.folder.play.write() as db:
        child, classmate = children.add(db, NO_CLASS, ["Ada", "Ben"], Learner(3))
        for day in range(1, 9):
            play_session(db, child, player, day * DAY, rounds=4)
        play_session(db, classmate, player, 8 * DAY)
        for period in [(0, inf), (0, 5 * DAY), (3 * DAY, 7 * DAY + 200), (9 * DAY, inf)]:
            every = [mark_of(one) for one in tries.of_child(db, child, *period)]
            assert profile_of(tries.recent(db, child, *period)) == profile_of(every)
        assert len(tries.recent(db, child, 0, inf)) < len([*tries.of_child(db, child, 0, inf)])


def test_each_window_of_recent_tries_is_read_in_order_from_its_own_index(site):
    with site.folder.play.read() as db:
        statements = []
        db.set_trace_callback(statements.append)
        tries.recent(db, 1, 0, 1e10)
        plan = [row["detail"] for row in db.execute(f"EXPLAIN QUERY PLAN {statements[0]}")]
    reads = [step for step in plan if " tries " in f"{step} " and "PRIMARY KEY" not in step]
    used = [step.partition("INDEX ")[2].partition(" ")[0] for step in reads]
    skills = len(profile_of([]).skills)
    assert used[:21] == ["tries_by_child", *["tries_by_number"] * 10, *["evidence_by_number"] * 10]
    assert used[21:] == ["evidence_by_skill"] * max(skills, len(used[21:]))
    assert sum("ORDER BY" in step for step in plan) == 1  # Only the few that were found.
