import re
import runpy
from dataclasses import fields
from math import inf
from random import Random

import pytest

from kidsgarbage.activities.kinds import SCORED
from kidsgarbage.learning.learner import Learner
from kidsgarbage.learning.tries import RecordedMark
from kidsgarbage.reports.profile import profile_of, skill_standings
from kidsgarbage.simulation import children as kinds
from kidsgarbage.simulation.demo import play_session, take_check
from kidsgarbage.store import children, evidence, tries
from kidsgarbage.store.classes import NO_CLASS
from kidsgarbage.store.database import MIGRATIONS
from tests.support.tries import clues_of

DAY = 24 * 3600


def mark_of(tried):
    return RecordedMark(*(getattr(tried, field.name) for field in fields(RecordedMark)))


@pytest.mark.parametrize(
    "mind", [kinds.swaps(6, 9), kinds.learns_after(20)], ids=["swaps", "learns"]
)
@pytest.mark.slow
def test_the_windows_give_the_same_judgement_as_every_try(site, mind):
    player = kinds.SimulatedChild(mind, Random(3))
    with site.folder.play.write() as db:
        child, classmate = children.add(db, NO_CLASS, ["Ada", "Ben"], Learner(3))
        for day in range(1, 13):
            play_session(db, child, player, day * DAY, rounds=4)
            if day in (2, 7):
                take_check(db, child, player, (day + 0.5) * DAY)
        play_session(db, classmate, player, 8 * DAY)
        for until in (DAY + 200, 2.5 * DAY + 60, 3 * DAY, 7 * DAY + 200, 9 * DAY, inf):
            every = list(tries.of_child(db, child, 0, until))
            marks = list(map(mark_of, every))
            clues = [clue for clue in clues_of(every) if clue.at <= until]
            read = (evidence.for_numbers(db, child, until), evidence.for_strands(db, child, until))
            assert profile_of(*read) == profile_of(marks, clues)
            assert skill_standings(evidence.for_skills(db, child, until)) == skill_standings(marks)
        assert len(read[0]) < len(marks)
        assert len(read[1]) < len(clues)


@pytest.mark.parametrize(
    ("read", "indexes"),
    [
        (evidence.for_numbers, {"tries_by_child", "tries_by_number", "evidence_by_number"}),
        (evidence.for_skills, {"evidence_by_skill"}),
        (evidence.for_strands, {"clues", "tries_in_checks"}),
    ],
)
def test_each_window_is_read_in_order_from_an_index(site, read, indexes):
    with site.folder.play.read() as db:
        statements = []
        db.set_trace_callback(statements.append)
        read(db, 1, 1e10)
        plan = [row["detail"] for row in db.execute(f"EXPLAIN QUERY PLAN {statements[0]}")]
    reads = [step for step in plan if " tries " in f"{step} " and "PRIMARY KEY" not in step]
    assert {step.partition("INDEX ")[2].partition(" ")[0] for step in reads} == indexes
    assert sum("ORDER BY" in step for step in plan) == 1  # Only the few that were found.


def test_the_migration_gives_each_try_the_strand_that_play_does(site):
    with site.folder.play.write() as db:
        for level in (2, 4, 5, 6, 7):
            (child,) = children.add(db, NO_CLASS, ["Ada"], Learner(level, level_fixed=True))
            player = kinds.SimulatedChild(kinds.knows_all, Random(level), touches=level == 6)
            play_session(db, child, player, DAY, rounds=5)
    query = (
        "SELECT skill, strand, amount, by_numeral, counts_at FROM tries WHERE strand IS NOT NULL"
    )
    played = site.rows(query)
    assert {row[0] for row in played} == set(SCORED) - {"spare"}
    step = runpy.run_path(str(next(MIGRATIONS.glob("play/005*"))))
    with site.folder.play.write() as db:
        db.execute("UPDATE tries SET strand = NULL, amount = 0, by_numeral = 0, counts_at = NULL")
        db.create_function("largest_answer", 1, step["_largest_answer"])
        db.create_function("close_lead", 1, step["_close_lead"])
        for statement in re.findall(r"^UPDATE tries .*?;", step["LATER_COLUMNS"], re.M | re.S):
            db.execute(statement)
    assert site.rows(query) == played
