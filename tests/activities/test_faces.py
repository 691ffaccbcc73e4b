from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kidsgarbage.activities.cards.choosing import draw, face_for, numeral_for
from kidsgarbage.game.cards import NUMBERS
from kidsgarbage.learning.learner import Learner
from kidsgarbage.learning.levels import LEVELS
from tests.support.staging import veteran
from tests.support.strategies import seeds


def choose_drawing(learner, number, random):
    face = face_for(learner.at, number, random)
    return (
        numeral_for(learner, number) if face == "numeral" else draw(face, number, learner, random)
    )


def dealt(level, numbers=None):
    numbers = numbers or NUMBERS[: LEVELS[level].spots]
    return [
        choose_drawing(veteran(level), n, Random(f"{n} {s}")) for n in numbers for s in range(80)
    ]


@settings(max_examples=1500)
@given(st.sampled_from(list(LEVELS)), st.integers(1, 10), st.integers(0, 20), seeds)
def test_a_face_shows_exactly_its_number_with_nothing_overlapping(level, number, sums, seed):
    drawing = choose_drawing(replace(veteran(level), sums_right=sums), number, Random(seed))
    assert len(drawing.names) == (number if drawing.is_counted else 0)
    assert not drawing.parts or (sum(drawing.parts) == number and 0 not in drawing.parts)
    for x, y, _ in drawing.things:
        assert drawing.size / 2 <= min(x, y) <= max(x, y) <= 100 - drawing.size / 2
    for one, other in combinations(drawing.things, 2):
        assert max(abs(one.x - other.x), abs(one.y - other.y)) >= drawing.size


@pytest.mark.parametrize(
    ("level", "faces", "patterns"),
    [
        (0, "things", "rows"),
        (1, "things frame look", "rows"),
        (2, "things frame look", "rows"),
        (3, "things frame", "rows ring"),
        (4, "things numeral", "rows ring scattered"),
        (5, "things fingers dots numeral", "rows ring scattered"),
        (6, "look groups things fingers dots numeral", "rows ring scattered"),
        (7, "sum look groups", ""),
    ],
)
def test_each_level_has_its_faces(level, faces, patterns):
    drawings = dealt(level)
    assert {drawing.face for drawing in drawings} == set(faces.split())
    assert {one.pattern for one in drawings if one.face == "things"} == set(patterns.split())


@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_about_half_of_the_cards_are_things(level):
    faces = Counter(drawing.face for drawing in dealt(level))
    assert 0.43 < faces["things"] / faces.total() < 0.57


def test_a_beginners_quick_look_is_at_four_or_fewer():
    assert {len(one.things) for one in dealt(2) if one.face == "look"} == {1, 2, 3, 4}


def test_things_change_their_arrangement_and_never_their_size():
    things = [one for one in dealt(4) if one.face == "things"]
    sevens = [tuple(thing[:2] for thing in one.things) for one in things if len(one.things) == 7]
    assert len(set(sevens)) > 0.8 * len(sevens)
    assert len({one.size for one in things}) == 1


@pytest.mark.parametrize(
    ("right_so_far", "sums"),
    [(0, {(2, 1)}), (4, {(2, 1), (4, -1)}), (9, {(1, 2), (2, 1), (4, -1), (5, -2)})],
)
def test_sums_go_from_one_more_to_one_less_and_then_to_any_within_five(right_so_far, sums):
    learner = Learner(7, sums_right=right_so_far)
    assert {draw("sum", 3, learner, Random(seed)).parts for seed in range(50)} == sums
