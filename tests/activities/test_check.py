from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmark.simulated.playthroughs import Pupil
from kidsgarbage.activities.activity import Player, TapInput, Viewing
from kidsgarbage.activities.check.flow import begin_check, take
from kidsgarbage.activities.check.puzzles import WHO_HAS_MORE, nth_item
from kidsgarbage.activities.check.screen import check_screen
from kidsgarbage.learning.belief import believe
from kidsgarbage.learning.learner import Learner
from kidsgarbage.learning.strands import RANGES, STRANDS, Range
from kidsgarbage.pieces.taps import Button
from kidsgarbage.simulation import children as kinds
from kidsgarbage.speech.sentences import every_clip, put_into_words

CLIPS = every_clip("en")
FROG = Player("child", "frog", child_id=1)


def true_answer(item):
    """From what the child sees and hears."""
    match [card.parts or len(card.things) for card in item.cards]:
        case [(first, change)]:
            return f"answer:{first + change}"
        case [dots]:
            return f"answer:{dots}"
        case [own, pips]:
            return "answer:same" if own == pips else f"answer:seat-{int(pips > own)}"
    (line,) = item.say
    return f"answer:{line.n + {'after': 1, 'before': -1}.get(line.key, 0)}"


@given(st.sampled_from(RANGES), st.integers(0, 9), st.integers())
def test_an_item_tests_a_hard_number_and_its_answer_is_true(tested, nth, seed):
    item = nth_item(tested, nth, seed)
    assert item.amount in tested.hard
    assert str(item.answer) == true_answer(item)
    assert item.answer in item.choices
    assert len(item.choices) >= 5 or item.choices == WHO_HAS_MORE
    assert {clip for line in item.say for clip in put_into_words(line, "en").clips} <= CLIPS


def test_items_differ_from_one_check_to_the_next():
    checks = {tuple(nth_item(tested, 1, seed) for tested in RANGES) for seed in range(20)}
    assert len(checks) == 20


@pytest.mark.parametrize("upto", [5, 10])
def test_always_tapping_one_face_is_right_once_in_three(upto):
    for seed in range(20):
        answers = {nth_item(Range("comparing", upto), nth, seed).answer for nth in range(3)}
        assert answers == set(WHO_HAS_MORE)


@pytest.mark.slow
@given(st.integers(), st.randoms(use_true_random=True))
def test_whatever_is_answered_the_reply_is_the_same_and_the_check_ends(seed, random):
    check = take(begin_check(FROG, Learner(), seed, believe([])), TapInput(Button.NEXT)).state
    while check.item:
        afters = [take(check, TapInput(tap)).state for tap in check.taps]
        screens = [check_screen(one, Viewing()) for one in afters if not one.is_done]
        assert {screen.say[0].key for screen in screens} <= {"check-thanks"}
        right = afters[check.taps.index(check.item.answer)]
        check = right if random.random() < 0.7 else random.choice(afters)
    assert 13 <= len(check.answers) <= 90


@given(st.integers(), st.sampled_from([0.05, 0.3, 0.6]))
def test_one_check_never_shows_a_change(seed, slip):
    pupil = Pupil(Random(seed))
    pupil.check(kinds.SimulatedChild(kinds.knows_all, slip=slip))
    for judged in pupil.profile.strands.values():
        assert (judged.has_a_past, judged.grown) == (False, [])


def test_a_child_who_misses_four_and_five_is_never_placed_on_the_board_of_ten():
    for seed in range(30):
        pupil = Pupil(Random(seed), Learner(1))
        pupil.check(kinds.knowing_up_to(3))
        assert pupil.learner.level <= 1 or pupil.belief.step("counting") >= 5


@pytest.mark.parametrize(
    ("kind", "level"),
    [
        (kinds.knowing_up_to(0), 0),
        (kinds.knowing_up_to(3), 1),
        (kinds.UNLETTERED, 2),
        (kinds.knowing_up_to(5), 2),
        (kinds.SimulatedChild(kinds.knows_all, grasp=lambda s, n: n <= 5 or s in STRANDS[:2]), 3),
        (kinds.SimulatedChild(kinds.knows_all, grasp=lambda s, n: s in STRANDS[:3]), 5),
        (kinds.knowing(lambda s, n: s != "numerals" or n <= 5), 4),
        (kinds.SimulatedChild(kinds.knows_all, grasp=lambda s, n: s != "adding"), 6),
        (kinds.SimulatedChild(kinds.knows_all, grasp=lambda s, n: s != "adding" or n <= 5), 7),
        (kinds.SimulatedChild(kinds.knows_all), 7),
        (kinds.SimulatedChild(kinds.knows_all, grasp=lambda s, n: s != "counting"), 0),
    ],
)
def test_a_check_sets_the_level_that_suits_the_child(kind, level):
    pupil = Pupil(Random(0))
    pupil.check(replace(kind, slip=0))
    assert pupil.learner.level == level
