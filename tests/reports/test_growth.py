from dataclasses import replace

import pytest

from kidsgarbage.reports.growth import is_clearly_better
from kidsgarbage.simulation.demo import DAY
from tests.support.tries import marks, profile_from, swaps


def order_in(*spells):
    return profile_from([one for spell in spells for one in spell]).strands["order"]


@pytest.mark.parametrize(
    ("then", "now", "grown"),
    [
        ("4 5 4", "4 5 4 8 9 10 8 9 10", []),
        ("4 5 4 x8 x9 x10", "4 5 4 8 9 10 8", [10]),
        ("4 5 4 x8 9 x10 8", "4 5 4 8 9 10", []),
        ("x4 x5", "4 5 4", []),
        ("x4 x5", "4 5 4 5 8 9 10", [5]),
        ("4 5 4 x8 x9 x10", "x4 x5", []),
    ],
)
def test_growth_takes_clear_misses_before(then, now, grown):
    assert (
        order_in(marks("order", then, check=True), marks("order", now, check=True)).grown == grown
    )


def test_growth_is_seen_in_play_too_and_never_from_evidence_piling_up():
    assert order_in(marks("order", "x8 x9 " * 4 + "8 9 " * 6)).grown == [10]
    steady = marks("order", "4 5 8 9 " * 10)
    assert not any(order_in(steady[:end]).grown for end in range(len(steady)))


def test_a_clear_difference_is_one_that_luck_rarely_gives():
    right = marks("order", "8 8 8")
    assert is_clearly_better(marks("order", "x8 x8 x8"), right)  # One time in 20.
    assert not is_clearly_better(marks("order", "x8 x8"), right)  # One time in 10.


@pytest.mark.parametrize(("days", "grown"), [(0, []), (6, []), (60, [5])])
def test_a_check_that_showed_nothing_is_no_baseline_for_a_good_one_within_days(days, grown):
    nothing = marks("order", "x4 x5 " * 5, check=True)
    good = [replace(one, at=days * DAY) for one in marks("order", "4 5 " * 5, check=True)]
    assert order_in(nothing, good).grown == grown


def test_finding_a_gap_that_was_always_there_is_no_fall():
    tries = marks("numerals", "6 8 7 10 " * 4) + swaps(*[(9, 6)] * 8, strand="numerals")
    tries += marks("numerals", "4 5")
    numerals = profile_from(tries).strands["numerals"]
    assert (numerals.step, numerals.then[10].state) == (5, "unseen")
    assert not numerals.has_a_past


def test_missing_the_very_numbers_that_were_right_is_a_fall():
    fallen = order_in(marks("order", "8 9 " * 4 + "4 5 x8 x9 " * 5))
    assert (fallen.then[10].state, fallen.step, fallen.has_a_past) == ("shown", 5, True)
