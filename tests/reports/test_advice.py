import pytest

from kidsgarbage.learning.strands.clues import STRANDS
from kidsgarbage.reports import wording
from kidsgarbage.reports.advice import advice_for
from kidsgarbage.reports.classroom import needs_something_else, small_groups
from tests.support.tries import clues, placed, profile_from

TO_FIVE, TO_TEN, NONE = "4 5 4 x8 x9", "4 5 4 8 9 10", "x4 x5"


def focus(profile):
    return wording.advice.words(advice_for(profile)).focus


def check_clues(*amounts):
    return [c for s, some in zip(STRANDS, amounts, strict=True) for c in clues(s, some, check=True)]


def checked(*amounts):
    return profile_from([], check_clues(*amounts))


@pytest.mark.parametrize("support", [{"level": 2}, {"company": True, "unaided": False}])
def test_missed_cards_give_advice_even_where_they_are_no_evidence(support):
    cards = [placed(n, **support) for n in range(1, 7)] + [
        placed(n, 9, **support) for n in (7, 8, 10)
    ]
    assert focus(profile_from(cards)) == "the numbers 7, 8 and 10"


@pytest.mark.parametrize(
    ("amounts", "expected"),
    [
        (["", "", "", "", ""], "more time to show what they know"),
        ([NONE] * 5, "counting up to 5 things"),
        ([TO_TEN, NONE, NONE, TO_TEN, NONE], "reading the numerals 1 to 5"),
        ([TO_FIVE, TO_FIVE, TO_FIVE, NONE, NONE], "counting 6 to 10 things"),
        ([TO_TEN, TO_TEN, TO_TEN, TO_TEN, NONE], "adding and taking away within 5"),
        ([TO_TEN, "", "", "", ""], "reading the numerals 6 to 10"),
        ([TO_TEN] * 5, "numbers past 10"),
    ],
)
def test_the_advice_is_the_earliest_thing_going_wrong_or_else_the_next(amounts, expected):
    assert focus(checked(*amounts)) == expected


def test_the_headline_names_each_strands_highest_range():
    assert wording.strands.can_do(checked(TO_TEN, TO_FIVE, NONE, TO_TEN, "")) == (
        "find how many and pick the group with more, to 10; and read numerals, to 5."
    )


def test_trouble_from_before_a_check_that_went_well_is_over_until_it_comes_back():
    before = [placed(6, 9) for _ in range(12)]
    assert (focus(profile_from(before)), profile_from(before).guessing) == (
        "telling 6 from 9",
        True,
    )
    check = check_clues(*[TO_TEN] * 5)
    after = profile_from(before, check)
    assert (after.mixups, after.guessing, after.numbers[6].status) == ([], False, "too-few")
    assert focus(profile_from([*before, placed(9, 6)], check)) == "telling 6 from 9"


def test_numbers_known_before_a_check_that_went_badly_start_afresh():
    before = [placed(7) for _ in range(4)]
    assert profile_from(before).numbers[7].status == "consistent"
    assert profile_from(before, check_clues(*[NONE] * 5)).numbers[7].status == "too-few"


def test_a_number_is_nearly_there_from_half_right():
    misses = [placed(7, 9) for _ in range(3)]
    standings = (profile_from(misses + [placed(7)] * right).numbers[7] for right in (2, 3))
    assert list(map(wording.strands.number_state, standings)) == ["not-yet", "nearly"]


def test_children_are_grouped_by_where_they_are_and_a_mixup_makes_no_group_of_its_own():
    knows = [placed(number) for number in range(1, 11) for _ in range(3)]
    profiles = {
        "knows none": checked(*[NONE] * 5),
        "reads none": checked(TO_TEN, NONE, NONE, TO_TEN, NONE),
        "to five": checked(*[TO_FIVE] * 5),
        "swaps 6 and 9": profile_from([*knows, *[placed(6, 9)] * 5]),
        "swaps 2 and 5": profile_from([*knows, *[placed(2, 5)] * 5]),
        "slipped twice": checked("4 x5 x4 5", *[TO_TEN] * 4),
        "knows all": checked(*[TO_TEN] * 5),
        "not asked": checked(TO_TEN, "", "", "", ""),
        "placed one card": profile_from([placed(3)]),
    }
    assert small_groups(profiles) == {
        "counting-to-5": ["knows none"],
        "numerals-to-5": ["reads none"],
        "to-10": ["to five", "swaps 6 and 9", "swaps 2 and 5", "slipped twice"],
        "further": ["knows all", "not asked"],
    }
    noted = [name for name in list(profiles)[:-1] if needs_something_else(profiles[name])]
    assert noted == ["slipped twice", "not asked"]


def test_each_groups_plan_takes_five_minutes():
    assert {sum(minutes for minutes, _ in p.steps) for p in wording.groups.PLANS.values()} == {5}
