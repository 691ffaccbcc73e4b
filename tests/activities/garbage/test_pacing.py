from collections import Counter
from random import Random

import pytest

from benchmark.simulated.playthroughs import Pupil
from kidsgarbage.activities.garbage.director import take
from kidsgarbage.activities.garbage.questions import QUESTIONS
from kidsgarbage.activities.garbage.screen.table import screen_of
from kidsgarbage.activities.garbage.seating import Setup, sit_down
from kidsgarbage.learning.learner import Learner
from kidsgarbage.learning.strands import Range
from kidsgarbage.simulation.children import SimulatedChild, knows_all, swaps
from tests.support.staging import aimed_at, asks, new_table, play_until, sent, veteran

SEEDS = range(30)


def questions_in(seed, rounds=4, setup=None, learner=None, sound=True):
    """Each question as (round, turn, id), with turns counted as an onlooker would."""
    table = new_table(setup or Setup(), seed, learner or Learner())
    child, asked, turn = SimulatedChild(knows_all, Random(seed)), {}, 0
    while table.pace.rounds < rounds:
        if asks(table) and QUESTIONS[asks(table)].paced:
            asked[table.awaited.step] = (table.match.number, turn, table.awaited.skill)
        after = take(table, sent(child.tap(screen_of(table)), sound=sound)).state
        turn += after.view.turn != table.view.turn or after.match.number != table.match.number
        table = after
    return list(asked.values())


@pytest.mark.parametrize("seed", SEEDS)
def test_some_questions_keep_to_their_limits(seed):
    asked = questions_in(seed)
    first = [kind for number, _, kind in asked if number == 1]
    assert len(first) <= 3
    assert all(QUESTIONS[kind].classic for kind in first)
    assert max(Counter(number for number, _, _ in asked).values()) <= 5
    assert all(
        [kind for n, _, kind in asked if n == round].count("find") <= 2 for round in (2, 3, 4)
    )
    assert max(Counter(turn for _, turn, _ in asked).values()) == 1
    assert [kind for *_, kind in asked].count("tie") == 1


@pytest.mark.slow
def test_the_setting_turns_questions_off_or_up():
    def total(amount):
        return sum(len(questions_in(seed, 3, Setup(questions=amount))) for seed in range(10))

    assert total("off") == 0
    assert total("lots") > 1.3 * total("some")


@pytest.mark.parametrize("level", [1, 2, 3, 4])
@pytest.mark.slow
def test_each_level_meets_its_own_questions_and_no_later_ones(level):
    heard = {kind for seed in range(12) for *_, kind in questions_in(seed, learner=veteran(level))}
    expected = {one.id for one in QUESTIONS.values() if one.paced and one.from_level <= level}
    expected.remove("pips-count")  # It waits until the child's counting is shown.
    assert heard == expected - ({"row"} if level == 1 else set())  # Five spots are one row.
    assert ("tie" in heard) == (level > 1)


def test_with_the_sound_off_help_pip_takes_the_place_of_find():
    heard = Counter(kind for seed in range(8) for *_, kind in questions_in(seed, sound=False))
    assert (heard["find"], heard["help-pip"] > 16) == (0, True)


def test_solo_has_no_question_that_needs_an_opponent():
    heard = {kind for s in range(8) for *_, kind in questions_in(s, setup=Setup(("child",)))}
    assert "need" in heard
    assert not heard & {"winning", "tie", "find", "help-pip"}


def test_questions_are_steered_toward_the_numbers_a_child_misses():
    sittings = [
        Pupil(Random(s), veteran(4)).play(SimulatedChild(swaps(6, 9)), 5) for s in range(10)
    ]
    about = Counter(t.number for s in sittings for t in s.tries if t.skill in ("find", "help-pip"))
    assert about[6] + about[9] > 0.4 * about.total()


@pytest.mark.parametrize(
    ("classic", "shown", "sessions"),
    [
        ("tie", (), [1, 2, 5, 8]),
        ("row", [Range("order", 10)], [1, 2, 5, 8]),
        ("row", (), [*range(1, 9)]),
    ],
)
def test_after_two_sessions_a_classic_that_is_outgrown_comes_once_in_three(
    classic, shown, sessions
):
    table, heard_in = new_table(Setup(), learner=aimed_at("order", shown=shown)), []
    for session in range(1, 9):
        table = play_until(sit_down(table), lambda t: t.pace.rounds == 2)
        heard_in += [session] * (classic in table.pace.heard)
    assert heard_in == sessions
