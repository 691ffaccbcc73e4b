import re
import runpy
from dataclasses import replace
from functools import partial
from math import inf
from random import Random

import pytest

from kidsgarbage.activities.kinds import SCORED
from kidsgarbage.learning.belief import believe, first_of_each_kind
from kidsgarbage.learning.learner import Learner
from kidsgarbage.reports.growth import EARLIEST
from kidsgarbage.reports.standings import LATEST, skill_standings
from kidsgarbage.simulation import children as kinds
from kidsgarbage.simulation.demo import DAY, play_session, take_check
from kidsgarbage.store import children, evidence, tries
from kidsgarbage.store.classes import NO_CLASS
from kidsgarbage.store.database import MIGRATIONS


@pytest.mark.parametrize(
    "kind",
    [
        kinds.SimulatedChild(kinds.swaps(6, 9)),
        kinds.SimulatedChild(kinds.learns_after(20)),
        kinds.NEWCOMER,
        kinds.SimulatedChild(kinds.counts_along_spots),
    ],
    ids=["swaps", "learns", "newcomer", "counts along"],
)
@pytest.mark.slow
def test_the_windows_give_the_same_belief_as_every_try(site, kind):
    player = replace(kind, random=Random(3))
    with site.folder.play.write() as db:
        child, classmate = children.add(db, NO_CLASS, ["Ada", "Ben"], Learner(3))
        for day in range(1, 13):
            play_session(db, child, player, day * DAY, rounds=4)
            if day in (2, 7):
                take_check(db, child, player, (day + 0.5) * DAY)
        play_session(db, classmate, player, 8 * DAY)
        for at in (DAY + 200, 2.5 * DAY + 60, 3 * DAY, 7 * DAY + 200, 9 * DAY, inf):
            every = [
                one.kept_as(one.id, one.at, one.session_id, one.activity_id)
                for one in tries.of_child(db, child, 0, at)
                if one.counts_at <= at or not one.strand
            ]
            until = tries.last_by(db, child, at)
            latest = evidence.latest(db, child, until)
            assert believe(latest) == believe(every)
            assert evidence.earliest(db, child, EARLIEST, until) == first_of_each_kind(
                every, EARLIEST
            )
            by_skill = evidence.by_skill(db, child, LATEST, until)
            assert skill_standings(by_skill) == skill_standings(every)
        assert len(latest) < 0.7 * len(every)


@pytest.mark.parametrize(
    ("read", "indexes"),
    [
        (evidence.latest, {"tries_by_band", "counts_by_band", "tries_by_skill"}),
        (partial(evidence.earliest, most=1), {"tries_by_band", "counts_by_band", "tries_by_skill"}),
        (partial(evidence.by_skill, most=1), {"tries_by_skill"}),
    ],
)
def test_each_window_is_read_in_order_from_an_index(site, read, indexes):
    with site.folder.play.read() as db:
        statements = []
        db.set_trace_callback(statements.append)
        read(db, 1)
        plan = [row["detail"] for row in db.execute(f"EXPLAIN QUERY PLAN {statements[0]}")]
    reads = [step for step in plan if " tries " in f"{step} " and "PRIMARY KEY" not in step]
    used = {step.partition("INDEX ")[2].partition(" ")[0] for step in reads}
    assert used == {*indexes, "tries_in_checks"}
    assert not any("ORDER BY" in step for step in plan)


def test_the_migration_gives_each_try_the_strand_that_play_does(site):
    with site.folder.play.write() as db:
        for level in (2, 4, 5, 6, 7):
            (child,) = children.add(db, NO_CLASS, ["Ada"], Learner(level, level_fixed=True))
            player = kinds.SimulatedChild(kinds.knows_all, Random(level), touches=level == 6)
            play_session(db, child, player, DAY, rounds=8)
        db.execute("UPDATE tries SET face = 'sum' WHERE face = 'story'")  # It had only sums.
    later = ("spare", "more", "match", "hear", "pips-count")  # Format 5 gave these no strand.
    query = f"""SELECT skill, strand, amount, counts_at FROM tries
                WHERE strand IS NOT NULL AND skill NOT IN {later}"""
    played = site.rows(query)
    assert {row[0] for row in played} == set(SCORED) - set(later)
    step = runpy.run_path(str(next(MIGRATIONS.glob("play/005*"))))
    with site.folder.play.write() as db:
        db.execute("UPDATE tries SET strand = NULL, amount = 0, by_numeral = 0, counts_at = NULL")
        db.create_function("largest_answer", 1, step["_largest_answer"])
        db.create_function("close_lead", 1, step["_close_lead"])
        for statement in re.findall(r"^UPDATE tries .*?;", step["LATER_COLUMNS"], re.M | re.S):
            db.execute(statement)
    assert site.rows(query) == played
