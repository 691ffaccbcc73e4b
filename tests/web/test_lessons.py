"""A lesson in the markup, across a restart, and in the summary."""

from dataclasses import replace
from typing import get_args

import pytest

from kidsgarbage.learning.lessons import Coaching, Kind, Miss
from tests.support.command import eventually
from tests.support.contract import check_table
from tests.support.english import strange_words
from tests.support.staging import BLANK, in_lesson, speaking, staged_round, staged_table, veteran

UNMOVED = ("data-hand", "data-garbage", "data-turn")


def about_to_need_order():
    """At level 4, with 7 in hand. Each spot hides the next card, and Pip has had his question."""
    learner = replace(veteran(4), coaching=Coaching((Miss("order", 1, (1, 2)),) * 2))
    staged = staged_round("? (10) ? ? ? ? (8) (2) ? ?", BLANK, hand="7")
    table = staged_table(staged, learner=learner)
    return replace(table, questions="some", pace=replace(table.pace, asked_this_turn=True))


def past_it(visitor):
    return visitor.play_until(lambda page: not page.table.has_attr("data-lesson"))


@pytest.mark.parametrize("kind", get_args(Kind))
def test_each_step_is_a_watch_or_an_unscored_answer_and_all_in_spanish(site, visitor, kind):
    page = first = visitor.get(site.stage(speaking(in_lesson(kind, 7, 5), "es")))
    steps = set()
    while page.table.get("data-lesson") == kind:
        check_table(page, seats=2)
        assert [page.table[name] for name in UNMOVED] == [first.table[name] for name in UNMOVED]
        assert strange_words(page) == set()
        steps.add((page.wait, page.table.get("data-ask")))
        page = visitor.tap(*page.right)
    assert steps == {("watch", None), ("answer", "lesson")}
    assert (page.wait, page.right, site.rows("SELECT * FROM tries")) == ("place", ["spot:7"], [])


def test_the_house_and_a_restart_lose_nothing(site, visitor):
    visitor.get(site.stage(about_to_need_order()))
    visitor.tap("spot:9")
    left = visitor.tap("next")
    visitor.go_home()
    site.restart(visitor)
    assert visitor.pick(1).text("[data-caption]").endswith(left.text("[data-caption]"))
    assert past_it(visitor).right == ["spot:7"]
    visitor.tap("spot:7")
    assert site.rows("SELECT outcome, taps, later_taps FROM tries") == [
        ("missed", "spot:9", "spot:7")
    ]


def test_the_summary_says_which_lesson_came_and_how_the_next_tries_went(site, visitor, teacher):
    visitor.get(site.stage(about_to_need_order()))
    visitor.tap("spot:9")
    past_it(visitor)
    told = "Pip showed how to find spot 7 by counting along the row."
    assert teacher.latest_summary(1).text('[data-lesson="order"]') == (
        f"{told} No more tries like it came in this session."
    )
    visitor.tap("spot:7")
    for spot in (5, 6, 7, 8, 2, 9, 10):  # 8 is counted on to, 2 is too easy, and 10 is missed.
        visitor.play_until(lambda page: page.wait == "place")
        visitor.tap(f"spot:{spot}")
    assert teacher.latest_summary(1).text("[data-lesson]") == (
        f"{told} Afterward they got 1 of 2 right with no hint (numbers from 6 to 10)."
    )


def test_a_childs_lessons_are_deleted_with_them(site, visitor, teacher):
    visitor.get(site.stage(in_lesson("count", 3)))
    visitor.tap("next")
    assert site.rows("SELECT kind, number FROM lessons") == [("count", 3)]
    teacher.delete_child(1)
    eventually(lambda: not site.rows("SELECT * FROM lessons"))
