"""Ben plays as Ada, and the teacher moves the session."""

import pytest

from kidsgarbage.store import children
from tests.support.checking import answer, begin_check, knows_to_five
from tests.support.staging import BLANK, staged_round, staged_table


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


def test_a_session_played_under_the_wrong_name_moves_with_its_tries(visitor, teacher, ada, ben):
    visitor.pick(ada)
    over = visitor.play_to_level(3)
    skills = teacher.latest_summary(ada).skills
    assert teacher.read(f"/grownups/children/{ada}/edit").one("[name=level_shown]")["value"] == "3"
    moved = move_latest_session(teacher, ada, ben)
    assert (moved.text("h1"), moved.skills) == ("Ben", skills)
    assert teacher.summaries(ada) == []
    assert {row["name"] for row in teacher.spreadsheet()} == {"Ben"}
    assert teacher.read(f"/grownups/children/{ada}/edit").one("[name=level_shown]")["value"] == "2"
    assert visitor.tap("next", page=over).table is None


def test_after_a_session_is_moved_its_miss_is_not_left_for_the_rightful_child(
    site, visitor, teacher
):
    visitor.get(site.stage(staged_table(staged_round(BLANK, BLANK, hand="7"))))
    visitor.tap("spot:4")
    ben = teacher.add_child("Ben")
    move_latest_session(teacher, 1, ben)
    visitor.pick(1)
    visitor.tap("spot:7")
    rows = {row["name"]: (row["taps"], row["later_taps"]) for row in teacher.spreadsheet()}
    assert rows == {"Ben": ("spot:4", ""), "Child 0": ("spot:7", "")}


def test_one_child_is_as_if_they_had_never_played_and_the_other_has_it_all(
    site, visitor, teacher, ada, ben
):
    first_words, new = visitor.pick(ada).text("[data-caption]"), learner_of(site, ada)
    visitor.play_to_level(3)
    visitor.finish_round()
    visitor.go_home()
    played = learner_of(site, ada)
    move_latest_session(teacher, ada, ben)
    assert learner_of(site, ada) == new
    assert visitor.pick(ada).text("[data-caption]") == first_words
    for what in ("level", "taught", "prizes", "rounds", "sessions", "counts_out_to"):
        assert getattr(learner_of(site, ben), what) == getattr(played, what), what


@pytest.mark.parametrize("whose", ["ada", "ben"])
def test_a_level_that_the_teacher_set_since_stays(site, visitor, teacher, ada, ben, whose):
    child = {"ada": ada, "ben": ben}[whose]
    visitor.pick(ada)
    visitor.play_to_level(3)
    for level in (5, 2 if child == ben else 3):
        teacher.edit_child(child, level=level)
    move_latest_session(teacher, ada, ben)
    assert learner_of(site, child).level == level


def test_a_rise_is_undone_though_the_child_has_played_a_little_since(
    site, visitor, teacher, ada, ben
):
    visitor.pick(ada)
    visitor.play_to_level(3)
    visitor.finish_round()
    visitor.go_home()
    visitor.pick(ada)
    own = place_cards(visitor, 1)
    teacher.get(teacher.summaries(ada)[-1])
    teacher.submit("form[action$=move]", to=ben)
    assert learner_of(site, ada).level == 2
    assert cards(visitor.pick(ada)) == cards(own)


def test_the_board_goes_to_the_child_who_played_it(visitor, teacher, ada, ben):
    visitor.pick(ada)
    left = place_cards(visitor)
    move_latest_session(teacher, ada, ben)
    assert set(cards(visitor.pick(ada))) == {"down"}
    assert (cards(visitor.pick(ben)), visitor.page.right) == (cards(left), left.right)
    assert visitor.finish_round().table["data-winners"]


def test_each_childs_own_board_and_lessons_are_as_they_left_them(site, visitor, teacher, ada, ben):
    own = {}
    for child in (ada, ben):
        visitor.pick(child)
        own[child] = cards(place_cards(visitor, 1))
    taught = learner_of(site, ada).taught
    visitor.pick(ada)
    visitor.finish_round()
    visitor.go_home()
    assert learner_of(site, ada).taught > taught
    move_latest_session(teacher, ada, ben)
    assert learner_of(site, ada).taught == taught
    for child in (ada, ben):
        assert cards(visitor.pick(child)) == own[child]
        assert visitor.finish_round().table["data-winners"]


def test_the_seat_at_a_shared_table_goes_too(visitor, teacher, ada, ben):
    cleo = teacher.add_child("Cleo")
    visitor.new_game(ada, cleo)
    left = place_cards(visitor)
    move_latest_session(teacher, ada, ben)
    assert visitor.pick(ben).address == left.address != visitor.pick(ada).address
    assert cards(visitor.pick(cleo)) == cards(left)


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


@pytest.mark.parametrize("by", ["play", "a check"])
def test_a_session_moved_on_again_leaves_each_child_at_their_own_level(
    site, visitor, teacher, ada, by
):
    ben, cleo = teacher.add_child("Ben", level=5), teacher.add_child("Cleo")
    if by == "play":
        visitor.pick(ada)
        visitor.play_to_level(3)
    else:
        begin_check(teacher, visitor, ada)
        answer(visitor, knows_to_five)
    reached = learner_of(site, ada).level
    move_latest_session(teacher, ada, ben)
    move_latest_session(teacher, ben, cleo)
    assert [learner_of(site, child).level for child in (ada, ben, cleo)] == [2, 5, reached]


@pytest.mark.parametrize("order", [1, -1], ids=["newest first", "oldest first"])
def test_two_sessions_can_be_moved_in_either_order(site, visitor, teacher, ada, ben, order):
    for level in (3, 4):
        visitor.pick(ada)
        visitor.play_to_level(level)
        place_cards(visitor)
    for summary in teacher.summaries(ada)[::order]:
        teacher.get(summary)
        teacher.submit("form[action$=move]", to=ben)
    assert (learner_of(site, ada).level, set(cards(visitor.pick(ada)))) == (2, {"down"})


def test_a_child_who_has_since_taken_their_own_check_is_not_given_another(
    visitor, teacher, ada, ben
):
    for _ in range(2):
        begin_check(teacher, visitor, ada)
        answer(visitor, knows_to_five)
        visitor.go_home()
    teacher.get(teacher.summaries(ada)[-1])
    teacher.submit("form[action$=move]", to=ben)
    assert visitor.pick(ada).address.startswith("/play/")
