import pytest

from kidsgarbage.learning.strands import STRANDS
from tests.support.checking import (
    answer,
    begin_check,
    grown,
    knows_all,
    knows_nothing,
    knows_to_five,
    open_check,
    steps,
    take_check,
)
from tests.support.staging import giving

ROBINS = "/grownups/classes/2"
UNSEEN = "unseen unseen unseen unseen unseen"


def page_of(teacher, child):
    return teacher.read(f"/grownups/children/{child}")


def level_of(teacher, child):
    return teacher.read(f"/grownups/children/{child}/edit").one("[name=level] [selected]")["value"]


def at_order(table):
    return (table["data-strand"], table["data-upto"]) == ("order", "10")


def test_a_check_ends_with_a_prize_sets_the_level_and_leads_to_the_game(visitor, teacher, ada):
    items = take_check(teacher, visitor, ada, knows_all)
    asked = list(dict.fromkeys((item["data-strand"], item["data-upto"]) for item in items))
    assert asked == [(strand, upto) for strand in STRANDS for upto in ("5", "10")]
    assert {item["data-upto"] for item in items if item["data-ask"] == "give"} == {"5", "10"}
    assert not any(item["data-lit"] or item.has_attr("data-counts-along") for item in items)
    assert visitor.page.wait == "round-over"
    assert visitor.page.all("[data-place-name=pond] [data-kept]")
    game = visitor.tap("next")
    assert (game.table["data-level"], len(game.all("[data-seat]"))) == ("7", 2)
    visitor.finish_round()
    assert len(teacher.summaries(ada)) == 1
    assert teacher.latest_summary(ada).text("[data-did]").startswith("Finished Pip’s check. Placed")
    assert (steps(page_of(teacher, ada)), grown(teacher.page)) == ("10 10 10 10 10", [])
    visitor.go_home()
    assert visitor.pick(ada).all("[data-seat]")


def test_it_opens_with_a_demonstration_and_then_finds_out_whether_pip_is_heard(
    visitor, teacher, ada
):
    page_of(teacher, ada)
    teacher.submit("#check")
    visitor.pick(ada)
    opening = [visitor.tap("next").table, visitor.tap("answer:7").table]
    assert [(one["data-ask"], one.has_attr("data-strand")) for one in opening] == [
        ("lesson", False),
        ("hear", False),
    ]
    assert teacher.spreadsheet() == []


def test_it_steps_down_to_three_for_a_child_who_misses_four_and_five(visitor, teacher, ada):
    items = take_check(teacher, visitor, ada, lambda item: int(item["data-about"]) <= 3)
    assert sorted(item["data-about"] for item in items if item["data-upto"] == "3") == [*"123"]
    assert (steps(page_of(teacher, ada)), level_of(teacher, ada)) == ("3 0 0 0 0", "1")
    assert {row["upto"] for row in teacher.spreadsheet()} == {"", "5"}


def test_a_beginner_is_soon_done(visitor, teacher, ada):
    items = take_check(teacher, visitor, ada, knows_nothing)
    assert (len(items), {item["data-upto"] for item in items}) == (14, {"3", "5"})
    assert (steps(page_of(teacher, ada)), level_of(teacher, ada)) == ("0 0 0 0 0", "0")


def test_a_level_that_a_grownup_fixed_stays(visitor, teacher, ada):
    teacher.edit_child(ada, level_fixed="on")
    take_check(teacher, visitor, ada, knows_all)
    assert level_of(teacher, ada) == "2"


def test_a_second_check_shows_growth_and_leaves_the_first_summary(visitor, teacher, ada):
    take_check(teacher, visitor, ada, knows_to_five)
    first = teacher.latest_summary(ada).text("main")
    take_check(teacher, visitor, ada, knows_all)
    assert (steps(page_of(teacher, ada)), grown(teacher.page)) == ("10 10 10 10 10", list(STRANDS))
    assert teacher.get(teacher.summaries(ada)[1]).text("main") == first
    assert len(teacher.read(f"/grownups/children/{ada}/letter").all(".new")) == len(STRANDS)


def test_a_check_left_halfway_counts_for_its_finished_strands_and_resumes(
    site, visitor, teacher, ada
):
    begin_check(teacher, visitor, ada)
    answer(visitor, knows_all, until=at_order)
    left = visitor.page
    visitor.go_home()
    for page in (page_of(teacher, ada), teacher.latest_summary(ada)):
        assert steps(page) == "10 10 unseen unseen unseen"
        assert "unfinished, after 2 of its 5 strands" in page.text("main")
    assert {row["evidence"] for row in teacher.spreadsheet() if row["strand"] == "order"} == {"0"}
    first = teacher.latest_summary(ada).text("main")
    site.restart(visitor, teacher)
    back = visitor.pick(ada)
    assert (back.step, back.right, back.wrong) == (left.step, left.right, left.wrong)
    answer(visitor, knows_all)
    assert steps(page_of(teacher, ada)) == "10 10 10 10 10"
    assert teacher.get(teacher.summaries(ada)[1]).text("main") == first


def test_a_stale_or_repeated_answer_counts_once(visitor, teacher, ada):
    item = begin_check(teacher, visitor, ada)
    assert visitor.tap("deck").step == item.step
    for _ in range(2):
        assert visitor.tap(item.right[0], page=item).step == item.step + 1
    assert [row["skill"] for row in teacher.spreadsheet()] == ["check-hear", "check-give"]


def test_without_sound_it_says_so_takes_no_answer_and_lets_the_child_play(visitor, teacher, ada):
    item = begin_check(teacher, visitor, ada)
    assert "needs sound" in visitor.tap(item.right[0], sound="off").alert
    assert visitor.tap("next", sound="off").all("[data-seat]")
    assert [row["skill"] for row in teacher.spreadsheet()] == ["check-hear"]
    visitor.go_home()
    visitor.get("/")
    assert visitor.submit("#pick", child=ada, sound="off").step == item.step
    assert not visitor.page.one("[role=alert]")


def test_a_whole_class_is_checked_at_one_press_and_its_page_says_who_has_yet_to(
    visitor, teacher, robins
):
    def waiting():
        return [name.get_text() for name in teacher.read(ROBINS).all("[data-check-due] bdi")]

    assert waiting() == []
    teacher.submit("#check")
    assert waiting() == ["Cleo", "Dev"]
    visitor.pick(robins["Cleo"])
    open_check(visitor)
    answer(visitor, knows_all, until=at_order)
    assert "Taking Pip’s check" in teacher.read(f"{ROBINS}/live").text("[data-playing]")
    assert "2 of 5 strands" in teacher.read(ROBINS).text("[data-check-due]")
    teacher.submit("#check")
    assert len(answer(visitor, knows_all)) == 13
    assert waiting() == ["Dev"]
    cancel = teacher.page.one("#check [formaction]")["formaction"]
    teacher.post(cancel, {"csrf_token": teacher.page.one("[name=csrf_token]")["value"]})
    assert waiting() == []
    assert visitor.pick(robins["Dev"]).all("[data-seat]")


@pytest.mark.parametrize("ending", ["everyone finishes", "a long gap", "a restore"])
def test_whoever_comes_to_the_tablet_next_cannot_answer(site, visitor, teacher, robins, ending):
    item = begin_check(teacher, visitor, robins["Cleo"])
    if ending == "everyone finishes":
        teacher.read(f"{ROBINS}/live")
        teacher.submit("form[action$=finish]")
    elif ending == "a restore":
        teacher.restore(teacher.read("/grownups/backup.zip").body)
    else:
        site.clock.now += 20 * 60
    assert visitor.client.get(f"{item.address}/pulse?step={item.step}").status_code == 205
    assert visitor.tap(item.right[0]).one("form.goodbye")
    assert visitor.pick(robins["Cleo"]).step == item.step


def test_a_check_under_the_wrong_name_moves_with_its_prize(site, visitor, teacher, ada, ben):
    page_of(teacher, ben)
    teacher.submit("#check")
    take_check(teacher, visitor, ada, knows_all)
    kept = len(visitor.page.all("[data-kept]"))
    teacher.latest_summary(ada)
    teacher.submit("form[action$=move]", to=ben)
    assert [steps(page_of(teacher, child)) for child in (ada, ben)] == [UNSEEN, "10 10 10 10 10"]
    prizes = site.rows("SELECT learner ->> 'prizes' FROM children ORDER BY id")
    assert prizes == [("[]",), (f"[{kept}]",)]
    assert [len(visitor.pick(child).all("[data-seat]")) for child in (ada, ben)] == [0, 2]


def test_moving_the_first_half_of_a_check_leaves_its_owner_due(visitor, teacher, ada, ben):
    begin_check(teacher, visitor, ada)
    answer(visitor, knows_nothing, until=lambda table: table["data-strand"] == "order")
    visitor.go_home()
    visitor.pick(ada)
    answer(visitor, lambda table: table["data-strand"] == "order")
    assert not page_of(teacher, ada).one("[data-check-due]")
    teacher.get(teacher.summaries(ada)[1])
    teacher.submit("form[action$=move]", to=ben)
    assert page_of(teacher, ada).one("[data-check-due]")


@pytest.mark.parametrize("is_checked_too", [False, True])
def test_a_friend_neither_ends_a_childs_check_nor_plays_their_turns(
    site, visitor, teacher, ada, ben, is_checked_too
):
    visitor.new_game(ada, ben, format="countdown")
    visitor.go_home()
    item, friend = begin_check(teacher, visitor, ada), site.visitor()
    if is_checked_too:
        take_check(teacher, friend, ben, knows_nothing)
    game = friend.tap("next") if is_checked_too else friend.pick(ben)
    assert len(game.all("[data-seat].child")) == 1
    assert visitor.tap(item.right[0]).step == item.step + 1


def test_a_prize_that_was_waiting_is_kept_beside_the_checks(site, visitor, teacher):
    visitor.get(site.stage(giving(4)))
    visitor.go_home()
    take_check(teacher, visitor, 1, knows_all)
    assert len(visitor.page.all(".flock:not(.to-come)")) == 2
    assert not visitor.tap("next").table.has_attr("data-ask")


def test_a_check_works_without_scripts(visitor, teacher, ada):
    page = begin_check(teacher, visitor, ada)
    while page.wait == "answer":
        assert page.right[0] in [button["value"] for button in page.all("button[name=tap]")]
        page = visitor.submit("#table", tap=page.right[0])
    assert visitor.submit("#table", tap="next").all("[data-seat]")


def test_a_child_deleted_in_mid_check_leaves_nothing(site, visitor, teacher, ada):
    item = begin_check(teacher, visitor, ada)
    teacher.delete_child(ada)
    assert visitor.tap(item.right[0]).one("form.goodbye")
    assert site.rows("SELECT * FROM activities") == []
