"""A child is at one activity at a time, on one tablet, and whatever else they had waits."""

import pytest

from tests.support.checking import answer, begin_check, knows_all, knows_nothing, take_check


def board(page, seat):
    return [spot["data-card"] for spot in page.all(f'[data-seat="{seat}"] [data-spot]')]


def children_at(page):
    return len(page.all("[data-seat].child"))


def place_cards(visitor, count):
    for _ in range(count):
        visitor.tap(visitor.hold_a_number().right[0])
    return visitor.hold_a_number()


@pytest.mark.parametrize("placed", [0, 2])
def test_after_a_check_that_is_all_missed_the_board_is_small(visitor, teacher, ada, placed):
    visitor.pick(ada)
    if placed:
        place_cards(visitor, placed)
    take_check(teacher, visitor, ada, knows_nothing)
    game = visitor.tap("next")
    assert (game.table["data-level"], len(board(game, 0))) == ("0", 3)


def test_after_a_check_a_round_that_still_suits_the_child_goes_on(visitor, teacher, ada):
    visitor.pick(ada)
    left = place_cards(visitor, 2)
    take_check(teacher, visitor, ada, knows_all)
    assert board(visitor.tap("next"), 0) == board(left, 0)


def test_a_round_that_was_left_halfway_comes_before_a_new_usual_game(visitor, teacher, ada):
    visitor.pick(ada)
    left = place_cards(visitor, 2)
    visitor.go_home()
    teacher.new_game(ada, spots="4", usual="yes")
    assert board(visitor.pick(ada), 0) == board(left, 0)
    visitor.finish_round()
    assert len(visitor.tap("next").all("[data-spot]")) == 4


@pytest.mark.parametrize("goes", ["to Pip", "to a new game", "to a check", "to another school"])
def test_when_a_friend_goes_a_bot_minds_their_seat_until_they_are_back(
    site, visitor, teacher, ada, ben, goes
):
    teacher.import_class("Leavers", ["Zed"])
    teacher.read("/grownups/classes/2/edit")
    teacher.submit("form[action$=put-away]")
    visitor.new_game(ada, ben)
    left, other = place_cards(visitor, 2), site.visitor()
    if goes == "to Pip":
        other.get("/")
        assert other.submit("#pick", child=ben, alone="yes").address != left.address
    elif goes == "to a new game":
        other.new_game(ben, "gentle")
    elif goes == "to a check":
        begin_check(teacher, other, ben)
    else:
        teacher.edit_child(ben, **{"class": 2})
    bens = [row for row in teacher.spreadsheet() if row["name"] == "Ben"]
    alone = visitor.get(left.address)
    assert (children_at(alone), board(alone, 0)) == (1, board(left, 0))
    place_cards(visitor, 3)
    visitor.go_home()
    alone = visitor.pick(ada)
    assert (alone.address, children_at(alone)) == (left.address, 1)
    assert [row for row in teacher.spreadsheet() if row["name"] == "Ben"] == bens

    if goes == "to a check":
        answer(other, knows_all)
    teacher.edit_child(ben, **{"class": 1})
    visitor.get("/")
    back = visitor.submit("#pick", child=ben, friends="yes")
    assert (back.address, children_at(back), board(back, 0)) == (left.address, 2, board(alone, 0))


def test_a_child_whose_friend_has_walked_off_keeps_their_board_by_choosing_pip(visitor, ada, ben):
    visitor.new_game(ada, ben)
    left = place_cards(visitor, 2)
    visitor.go_home()
    alone = visitor.submit("#pick", child=ada, alone="yes")
    assert (children_at(alone), board(alone, 0)) == (1, board(left, 0))


@pytest.mark.parametrize("in_a_check", [False, True])
def test_a_sitting_follows_its_child_to_another_tablet(site, visitor, teacher, ada, in_a_check):
    left = begin_check(teacher, visitor, ada) if in_a_check else visitor.pick(ada)
    second = site.visitor()
    assert second.pick(ada).step == left.step
    assert visitor.get(f"{left.address}/pulse?step={left.step}").status == 205
    assert visitor.tap(left.right[0], page=left).one("#pick")
    token = {"csrf_token": visitor.page.one("[name=csrf_token]")["value"], "step": left.step}
    for leaving in ({"idle": "yes"}, {}):
        visitor.post(f"{left.address}/leave", token | leaving)
    assert second.tap(left.right[0]).step == left.step + 1


def test_a_check_button_on_an_old_page_keeps_the_childs_place(visitor, teacher, ada):
    old = teacher.read(f"/grownups/children/{ada}")
    begin_check(teacher, visitor, ada)
    answer(visitor, knows_all, until=lambda table: table["data-strand"] == "order")
    item = visitor.page
    teacher.submit("#check", page=old)
    assert visitor.tap(item.right[0]).step == item.step + 1
    teacher.submit("#check", afresh="yes")
    assert visitor.pick(ada).step == 0


@pytest.mark.parametrize("then", ["leaves", "reloads", "picks again", "goes away"])
def test_thinking_counts_on_the_timer_however_it_is_broken_off(site, visitor, ada, then):
    visitor.new_game(ada, timer="on", spots="3", deck="numbers", questions="off")
    held = visitor.hold_a_number()
    site.clock.now += 20 * 60 if then == "goes away" else 20
    if then == "leaves":
        visitor.go_home()
    page = visitor.get(held.address) if then == "reloads" else visitor.pick(ada)
    assert float(page.one("[data-seconds]")["data-seconds"]) >= 20
    visitor.finish_round()
    ((seconds,),) = site.rows("SELECT seconds FROM rounds")
    assert 20 <= seconds < 35


def test_a_game_with_a_guest_waits_while_its_child_plays_with_pip(visitor, teacher, ada):
    visitor.new_game(ada, "guest")
    left = place_cards(visitor, 1)
    take_check(teacher, visitor, ada, knows_all)
    assert visitor.tap("next").address != left.address
    visitor.go_home()
    assert board(visitor.pick(ada), 0) == board(left, 0)


def test_one_childs_check_leaves_an_absent_friends_board_alone(site, visitor, teacher, ada, ben):
    visitor.new_game(ben, ada)
    left = place_cards(visitor, 2)
    site.visitor().new_game(ben, "gentle")
    take_check(teacher, visitor, ada, knows_nothing)
    assert board(visitor.tap("next"), 0) == board(left, 0)


def test_a_new_shared_game_leaves_nothing_of_the_last_one(site, visitor, ada, ben):
    own = visitor.pick(ben).address
    for _ in range(2):
        visitor.new_game(ada, ben)
        place_cards(visitor, 1)
    visitor.go_home()
    assert visitor.submit("#pick", child=ben, alone="yes").address == own
    assert site.rows("SELECT count(*) FROM activities") == [(2,)]


def test_a_child_who_has_just_picked_is_not_timed_out(site, visitor, robins):
    visitor.pick(robins["Cleo"])
    site.clock.now += 20 * 60 - 5
    page = visitor.pick(robins["Cleo"])
    site.clock.now += 10
    assert visitor.tap(page.right[0]).step == page.step + 1
