"""Ben plays as Ada, and the teacher moves the session."""

import pytest

from kidsgarbage.store import children
from tests.support.checking import (
    answer,
    begin_check,
    knows_all,
    knows_nothing,
    knows_to_five,
    take_check,
)
from tests.support.staging import staged_round, staged_table


def move_latest_session(teacher, child, to):
    teacher.latest_summary(child)
    return teacher.submit("form[action$=move]", to=to)


def learner_of(site, child):
    with site.folder.play.read() as db:
        return children.get(db, child).learner


def cards(page):
    return [spot["data-card"] for spot in page.all("[data-seat] [data-spot]")]


def place_cards(visitor, count=3):
    for _ in range(count):
        visitor.tap(visitor.hold_a_number().right[0])
    page = visitor.hold_a_number()
    visitor.go_home()
    return page


def standing(site, teacher, child):
    """Their tries, their prizes, and whether they are due a check."""
    tries = [row for row in teacher.spreadsheet() if row["child_id"] == str(child)]
    return tries, learner_of(site, child).prizes, is_due(teacher, child)


def is_due(teacher, child):
    return bool(teacher.read(f"/grownups/children/{child}").one("[data-check-due]"))


def ask_for_a_check(teacher, *children):
    for child in children:
        teacher.read(f"/grownups/children/{child}")
        teacher.submit("#check")


def at_order(table):
    return table["data-strand"] == "order"


def test_a_session_moves_with_its_tries_and_prizes_and_its_sitting_ends(
    site, visitor, teacher, ada, ben
):
    first_words = visitor.pick(ada).text("[data-caption]")
    over, prizes = visitor.finish_round(), learner_of(site, ada).prizes
    skills = teacher.latest_summary(ada).skills
    moved = move_latest_session(teacher, ada, ben)
    assert (moved.text("h1"), moved.skills) == ("Ben", skills)
    assert {row["name"] for row in teacher.spreadsheet()} == {"Ben"}
    assert [learner_of(site, child).prizes for child in (ada, ben)] == [(), prizes]
    assert visitor.tap("next", page=over).table is None
    assert visitor.pick(ada).text("[data-caption]") == first_words


def test_the_game_is_dealt_again_so_no_miss_is_left_for_its_owner(site, visitor, teacher):
    visitor.get(site.stage(staged_table(staged_round("1 ? ?", "? ? ?", hand="3", spots=3))))
    visitor.tap("spot:2")
    move_latest_session(teacher, 1, teacher.add_child("Ben"))
    assert cards(visitor.pick(1)) == ["down"] * 6
    visitor.tap(visitor.hold_a_number().right[0])
    (moved,) = (row for row in teacher.spreadsheet() if row["name"] == "Ben")
    assert (moved["taps"], moved["later_taps"]) == ("spot:2", "")


def test_a_game_that_its_owner_has_played_on_in_stays(visitor, teacher, ada, ben):
    for _ in range(2):
        visitor.pick(ada)
        own = place_cards(visitor, 1)
    teacher.get(teacher.summaries(ada)[-1])
    teacher.submit("form[action$=move]", to=ben)
    assert cards(visitor.pick(ada)) == cards(own)


def test_a_friends_board_stays_too(visitor, teacher, ada, ben):
    cleo = teacher.add_child("Cleo")
    visitor.new_game(ada, cleo)
    left = place_cards(visitor)
    move_latest_session(teacher, ada, ben)
    assert cards(visitor.pick(cleo)) == cards(left)


def test_a_check_that_is_moved_before_its_first_answer_goes_to_the_right_child(
    site, visitor, teacher, ada, ben
):
    item = begin_check(teacher, visitor, ada)
    move_latest_session(teacher, ada, ben)
    assert visitor.tap(item.right[0]).one("form.goodbye")
    visitor.pick(ben)
    answer(visitor, knows_all)
    assert {row["name"] for row in teacher.spreadsheet()} == {"Ben"}
    assert [learner_of(site, child).level for child in (ada, ben)] == [2, 7]
    assert [is_due(teacher, child) for child in (ada, ben)] == [True, False]


@pytest.mark.parametrize("order", [1, -1], ids=["newest first", "oldest first"])
def test_a_check_that_was_taken_in_two_sittings_is_done_once_both_are_moved(
    visitor, teacher, ada, ben, order
):
    ask_for_a_check(teacher, ben)
    begin_check(teacher, visitor, ada)
    answer(visitor, knows_all, until=at_order)
    visitor.go_home()
    visitor.pick(ada)
    answer(visitor, knows_all)
    for summary in teacher.summaries(ada)[::order]:
        assert is_due(teacher, ben)
        teacher.get(summary)
        teacher.submit("form[action$=move]", to=ben)
    assert [is_due(teacher, child) for child in (ada, ben)] == [True, False]


def test_after_two_checks_are_swapped_nobody_is_due(visitor, teacher, ada, ben):
    for child in (ada, ben):
        take_check(teacher, visitor, child, knows_to_five)
    for summary, to in [(teacher.summaries(ada)[0], ben), (teacher.summaries(ben)[0], ada)]:
        teacher.get(summary)
        teacher.submit("form[action$=move]", to=to)
    assert [is_due(teacher, child) for child in (ada, ben)] == [False, False]


@pytest.mark.parametrize("other", ["never asked", "due", "checked"])
@pytest.mark.parametrize("what", ["a round", "a check", "half a check"])
def test_a_session_that_is_moved_there_and_back_changes_nothing(
    site, visitor, teacher, ada, ben, what, other
):
    if other == "checked":
        take_check(teacher, visitor, ben, knows_nothing)
    ask_for_a_check(teacher, *[ben] * (other == "due"))
    if what == "a round":
        visitor.pick(ada)
        visitor.finish_round()
    else:
        begin_check(teacher, visitor, ada)
        answer(visitor, knows_to_five, until=lambda table: what != "a check" and at_order(table))
    left, before = visitor.page, [standing(site, teacher, child) for child in (ada, ben)]
    summary = teacher.summaries(ada)[0]
    for to in (ben, ada):
        teacher.get(summary)
        teacher.submit("form[action$=move]", to=to)
    assert [standing(site, teacher, child) for child in (ada, ben)] == before
    assert what != "half a check" or visitor.pick(ada).step == left.step


def test_the_best_time_moves_and_the_childs_own_comes_back(site, visitor, teacher, ada, ben):
    bests = []
    for thought in (9, 1):
        visitor.new_game(ada, timer="on", spots="3", deck="numbers", questions="off")
        while visitor.page.wait != "round-over":
            site.clock.now += thought
            visitor.tap(visitor.page.right[-1])
        visitor.go_home()
        bests.append(learner_of(site, ada).best_seconds)
    assert bests[0] != bests[1]
    move_latest_session(teacher, ada, ben)
    assert [learner_of(site, child).best_seconds for child in (ada, ben)] == bests


def test_a_child_who_has_since_taken_their_own_check_is_not_given_another(
    visitor, teacher, ada, ben
):
    for _ in range(2):
        begin_check(teacher, visitor, ada)
        answer(visitor, knows_to_five)
        visitor.go_home()
    teacher.get(teacher.summaries(ada)[-1])
    teacher.submit("form[action$=move]", to=ben)
    assert visitor.pick(ada).all("[data-seat]")
