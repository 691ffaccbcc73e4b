import re

import pytest

from kidsgarbage.learning.strands import RANGES, STRANDS
from kidsgarbage.reports import wording
from kidsgarbage.reports.advice import advice_for
from kidsgarbage.reports.groups import needs_something_else, small_groups
from tests.support.tries import marks, placed, profile_from, swaps

TO_FIVE, TO_TEN, NONE = "4 5 4 x8 x9", "4 5 8 9 10 8 9", "x4 x5"


def focus(profile):
    return wording.advice.words(advice_for(profile.learner, profile.belief)).focus


def check_marks(*amounts):
    return [c for s, some in zip(STRANDS, amounts, strict=True) for c in marks(s, some, check=True)]


def checked(*amounts):
    return profile_from(check_marks(*amounts))


@pytest.mark.parametrize("support", [{"level": 2}, {"company": True, "unaided": False}])
def test_missed_cards_give_advice_even_where_they_are_no_evidence(support):
    cards = [placed(n, **support) for n in range(1, 7)]
    cards += [placed(n, 7, **support) for n in (8, 9, 10)]
    assert focus(profile_from(cards)) == "putting 6 to 10 in order"


@pytest.mark.parametrize(
    ("amounts", "expected"),
    [
        (["", "", "", "", ""], "more time to show what they know"),
        (["x1 x2 x4", *[NONE] * 4], "counting up to 3 things"),
        ([NONE] * 5, "counting up to 5 things"),
        ([TO_TEN, NONE, NONE, TO_TEN, NONE], "reading the numerals 1 to 5"),
        ([TO_FIVE, TO_FIVE, TO_FIVE, NONE, NONE], "counting 6 to 10 things"),
        ([TO_TEN, TO_TEN, TO_TEN, TO_TEN, NONE], "adding and taking away within 5"),
        ([TO_TEN, "", "", "", ""], "reading the numerals 1 to 5"),
        ([TO_TEN] * 5, "numbers past 10"),
    ],
)
def test_the_advice_is_the_earliest_thing_going_wrong_or_else_the_next(amounts, expected):
    assert focus(checked(*amounts)) == expected


def test_the_headline_names_each_strands_highest_range():
    assert wording.strands.can_do(checked(TO_TEN, TO_FIVE, NONE, TO_TEN, "")) == (
        "count things and pick the group with more, up to 10; read numerals, up to 5"
    )


def test_trouble_from_before_a_check_that_went_well_is_over_until_it_comes_back():
    before = swaps(*[(6, 9)] * 12)
    assert (focus(profile_from(before)), profile_from(before).guessing) == (
        "telling 6 from 9",
        True,
    )
    check = check_marks(TO_TEN, f"{TO_TEN} 6 6 9 9", *[TO_TEN] * 3)
    after = profile_from(before + check)
    assert (focus(after), after.guessing) == ("numbers past 10", False)
    assert focus(profile_from([*before, *check, *swaps((9, 6))])) == "telling 6 from 9"


def test_children_are_grouped_by_where_they_are_and_a_mixup_makes_no_group_of_its_own():
    knows = check_marks(*[TO_TEN] * 5)
    profiles = {
        "knows none": checked(*[NONE] * 5),
        "reads none": checked(TO_TEN, NONE, NONE, TO_TEN, NONE),
        "to five": checked(*[TO_FIVE] * 5),
        "swaps 6 and 9": profile_from([*knows, *swaps(*[(6, 9)] * 5)]),
        "swaps 2 and 5": profile_from([*knows, *swaps(*[(2, 5)] * 5)]),
        "fumbled": checked("x5 x4 x5", *[TO_TEN] * 4),
        "knows all": checked(*[TO_TEN] * 5),
        "not asked": checked(TO_TEN, "", "", "", ""),
        "placed one card": profile_from([placed(3)]),
    }
    tables = small_groups(profiles, {})
    assert {str(table.seating): table.members for table in tables} == {
        "counting-to-5": ["knows none"],
        "numerals-to-5": ["reads none"],
        "to-10": ["to five", "swaps 6 and 9", "swaps 2 and 5", "fumbled"],
        "further": ["knows all", "not asked"],
    }
    noted = [one for at in tables for one in at.members if needs_something_else(profiles[one], at)]
    assert noted == ["fumbled", "not asked"]


@pytest.mark.parametrize("work", RANGES)
def test_every_range_has_four_different_plans_with_its_own_numbers(work):
    plans = [wording.plans.nth_plan(work, week) for week in range(4)]
    assert len({plan.title for plan in plans}) == 4
    assert all(all(plan) and "%" not in "".join(plan) for plan in plans)
    assert max(map(int, re.findall(r"\d+", str(plans)))) == work.upto
