"""Which tries are said to have followed a lesson."""

from dataclasses import replace

from kidsgarbage.learning.lessons import GivenLesson
from kidsgarbage.reports.lessons import followed
from tests.support.tries import placed


def test_after_a_numerals_lesson_only_reading_that_numeral_counts():
    missed = placed(8, 3, level=5, step=1)
    later = [placed(8, level=5), placed(9, level=5), placed(8, level=2), placed(8, 3, level=5)]
    later = [replace(one, step=step, round=2) for step, one in enumerate(later, 2)]
    assert followed(GivenLesson("numeral", 8, 3, 1), missed.id, [missed, *later])[1:] == (2, 1)


def test_the_card_that_a_first_storys_lesson_was_about_is_left_out():
    helped = placed(4, strand="adding", step=7)
    assert followed(GivenLesson("add", 4, 3, 7), 0, [helped]).tries == 0
