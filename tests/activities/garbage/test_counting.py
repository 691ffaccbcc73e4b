"""Cards to count: their hints, their totals, and when they are evidence."""

from dataclasses import replace
from random import Random

import pytest

from benchmark.simulated.playthroughs import Pupil
from kidsgarbage.activities.garbage.director import take
from kidsgarbage.activities.garbage.screen.table import screen_of
from kidsgarbage.activities.garbage.seating import Setup
from kidsgarbage.learning.learner import Learner
from kidsgarbage.simulation.children import SimulatedChild, knows_all
from tests.support.staging import (
    BLANK,
    caption,
    new_table,
    sent,
    spoken,
    staged_round,
    staged_table,
    tap,
    veteran,
    wait,
)

FACES = ("things", "dots", "fingers", "look", "groups", "sum")
EVERY_ONE = tuple("1234567")
SURE = replace(veteran(), counted_right=(3,) * 10)


def holding(face="things", learner=None, board=BLANK, **round):
    return staged_table(staged_round(board, BLANK, hand="7", **round), learner=learner, face=face)


def tried(table, value="spot:7", **options):
    return take(table, sent(value, **options)).tried


@pytest.mark.parametrize("face", FACES)
def test_no_prompt_or_first_hint_tells_the_number_and_the_second_counts_the_things(face):
    table = holding(face, veteran(7))
    first, second = tap(table, "spot:2"), tap(table, "spot:2", "spot:2")
    assert "7" not in caption(table) + caption(first)
    assert screen_of(first).things == EVERY_ONE
    assert tuple(light for line in screen_of(second).say for light in line.lights) == EVERY_ONE


@pytest.mark.parametrize(
    ("face", "total"),
    [("fingers", "7. 7 fingers."), ("groups", "7. 7 altogether."), ("sum", "That makes 7.")],
)
def test_the_total_is_said_before_the_next_card_turns_over_and_never_fades(face, total):
    fluent = replace(SURE, practised={face: 3})
    landed = tap(holding(face, fluent, board="? ? ? ? ? ? (3) ? ? ?"), "spot:7")
    assert (wait(landed), caption(landed)) == ("watch", total)
    assert "seven" in spoken(landed)
    assert screen_of(landed).hand.is_face_down
    turned = screen_of(tap(landed, "next"))
    assert (turned.hand.is_face_down, turned.hand.face) == (False, screen_of(landed).hand.face)


@pytest.mark.parametrize(
    ("learner", "touched", "evidence"),
    [(veteran(), (), True), (veteran(), EVERY_ONE, False), (SURE, EVERY_ONE, True)],
)
def test_a_counted_card_is_evidence_on_a_labelled_board_unless_pip_said_the_numbers(
    learner, touched, evidence
):
    one = tried(holding(learner=learner), touched=touched)
    assert (one.labelled, one.is_evidence, one.touches) == (True, evidence, (touched,))


def test_the_number_words_fade_with_each_number_and_return_after_a_miss():
    learner, counts_along = veteran(), []
    for taps in (["spot:7"], ["spot:7"], ["spot:7"], ["spot:2", "spot:7"], ["spot:7"]):
        table = holding(learner=learner)
        counts_along.append(screen_of(table).counts_along)
        learner = tap(table, *taps).learners[0]
    assert counts_along == [True, True, True, False, True]
    assert screen_of(tap(holding(learner=SURE), "spot:2")).counts_along


def test_counting_again_after_a_miss_leaves_the_miss_as_evidence():
    assert tried(tap(holding(learner=SURE), "spot:6"), touched=EVERY_ONE).is_evidence


@pytest.mark.parametrize("touched", [("8",), ("1", "x"), ("-1",), ("0:7",), ("1",) * 101])
def test_impossible_touches_are_ignored_and_the_tap_counts(touched):
    one = tried(holding(), touched=touched)
    assert (one.outcome, one.touches) == ("right", ((),))


def test_a_second_look_is_help():
    table = holding("look", veteran(6))
    assert [tried(table, looked_again=again).is_evidence for again in (False, True)] == [
        True,
        False,
    ]


@pytest.mark.parametrize(
    ("taps", "outcome", "evidence"),
    [("garbage", "right", False), ("spot:7", "right", True), ("spot:6", "missed", True)],
)
def test_a_counted_spare_is_evidence_unless_it_went_straight_to_the_can(taps, outcome, evidence):
    one = tried(holding(board="? ? ? ? ? ? 7 ? ? ?"), taps)
    assert (one.skill, one.outcome, one.is_evidence) == ("spare", outcome, evidence)


def test_a_counted_spare_ends_on_its_total_once():
    found = tap(holding("dots", board="? ? ? ? ? ? 7 ? ? ?"), "spot:7")
    assert caption(found).startswith("7. 7 dots. You already have 7.")
    assert "7" not in caption(tap(found, "garbage"))


def test_a_card_from_the_garbage_keeps_its_numeral():
    table = staged_table(staged_round(BLANK, BLANK, garbage="7"), learner=veteran(7))
    assert screen_of(tap(table, "garbage")).hand.face == "numeral"


@pytest.mark.parametrize("level", [0, 2, 7])
def test_a_new_childs_first_card_is_a_numeral(level):
    child = SimulatedChild(knows_all, slip=0)
    for seed in range(10):
        tries = Pupil(Random(seed), Learner(level)).play(child, 1, Setup(questions="off")).tries
        assert not tries[0].is_counted
    assert any(one.is_counted for one in tries)


def test_level_zero_has_three_spots_and_only_their_numbers():
    dealt = new_table(Setup(), learner=veteran(0)).match.round
    assert [len(board) for board in dealt.boards] == [3, 3]
    assert {*dealt.deck, *(card for board in dealt.boards for card, _ in board)} == {1, 2, 3}


@pytest.mark.parametrize("face", ["things", "fingers"])
@pytest.mark.parametrize("touched", [1, 4], ids=["from one", "from a filled spot"])
def test_the_spot_of_an_unfinished_count_is_a_wrong_answer(face, touched):
    table = holding(face, veteran(5), board="? ? ? 4 ? ? ? ? ? ?")
    result = take(table, sent(f"spot:{touched}", touched=EVERY_ONE[:touched]))
    assert caption(result.state) == f"That’s the {touched} spot. Let’s count. Touch each one."
    assert (result.tried.outcome, str(result.tried.mistake)) == ("missed", f"spot:{touched}")


@pytest.mark.parametrize("touched", [(), EVERY_ONE])
def test_a_child_who_has_counted_the_card_may_still_count_along_the_spots(touched):
    table = take(holding(learner=veteran(5)), sent("spot:1", touched=touched)).state
    assert tried(tap(table, *(f"spot:{n}" for n in range(2, 7)))).outcome == "counted"
