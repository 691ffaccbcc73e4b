"""A child asks a classmate to their table, with no grown-up."""

import pytest

from tests.support.checking import knows_all, take_check
from tests.support.classroom import ask_for_a_check, change_class, is_offered_a_chair, pulse

ADA, BEN, CLEO = 1, 2, 3


@pytest.fixture(autouse=True)
def robins(teacher):
    teacher.import_class("Robins", ["Ada", "Ben", "Cleo"])


def ask(visitor, host, friend=""):
    """With no friend, it is the tap on the chair."""
    visitor.get("/")
    return visitor.submit("#pick", child=host, partner=friend)


def offered(page):
    return [int(tile["value"]) for tile in page.all(".tile[name=partner]")]


def playing(site):
    return [one for (one,) in site.rows("SELECT child_id FROM sessions WHERE is_open ORDER BY 1")]


def cards(page):
    return [spot["data-card"] for spot in page.all("[data-spot]")]


def place_a_card(visitor):
    visitor.tap(visitor.hold_a_number().right[0])
    return visitor.hold_a_number()


def test_two_friends_play_each_with_their_own_level_language_and_session(visitor, teacher):
    teacher.edit_child(BEN, level=0, language="es")
    assert offered(ask(visitor, ADA)) == [BEN, CLEO]
    page = visitor.submit("#pick", partner=BEN)
    assert len(page.all("[data-seat]")) == len(page.all("[data-seat].child")) == 2
    seen = set()
    while page.wait != "round-over":
        if page.wait == "draw":
            seen.add((page.table["data-turn"], page.table["data-level"], page.table["lang"]))
        page = visitor.tap(page.right[-1])
    assert seen == {("0", "2", "en"), ("1", "0", "es")}
    assert [len(teacher.summaries(child)) for child in (ADA, BEN, CLEO)] == [1, 1, 0]


def test_the_chair_starts_nothing_and_leaves_the_way_to_pip_open(site, visitor):
    assert "come and tap their picture" in ask(visitor, ADA).text("[data-caption]")
    assert playing(site) == []
    assert visitor.submit("form.header", alone="yes").table
    assert playing(site) == [ADA]


@pytest.mark.parametrize("why", ["playing", "due a check", "out of time", "moved", "deleted"])
def test_a_friend_who_cant_come_is_neither_offered_nor_seated(site, visitor, teacher, why):
    stale, other = ask(visitor, ADA), site.visitor()
    if why == "playing":
        other.pick(BEN)
    elif why == "due a check":
        ask_for_a_check(teacher, BEN)
    elif why == "out of time":
        change_class(teacher, rounds=1, limit_for="day")
        other.pick(BEN)
        other.finish_round()
        other.go_home()
    elif why == "moved":
        teacher.edit_child(BEN, **{"class": 1})
    else:
        teacher.delete_child(BEN)
    before = site.dump()
    assert offered(pulse(visitor, stale)) == [CLEO]
    refused = visitor.submit("#pick", page=stale, partner=BEN)
    assert "can’t play right now" in refused.text("[data-caption]")
    assert (offered(refused), site.dump()) == ([CLEO], before)
    assert pulse(visitor, refused).status == 204


@pytest.mark.parametrize("friend", [ADA, 99, "guest", "-1"])
def test_nobody_else_can_be_asked(site, visitor, friend):
    assert offered(ask(visitor, ADA, friend)) == [BEN, CLEO]
    assert playing(site) == []


def test_with_every_friend_busy_pip_offers_to_play(site, visitor):
    ask(site.visitor(), BEN, CLEO)
    said = ask(visitor, ADA).text("[data-caption]")
    assert said == "Your friend can’t play right now. To play with me, tap my face!"


def test_a_child_who_is_due_a_check_takes_it_first(site, visitor, teacher):
    ask_for_a_check(teacher, ADA)
    assert [is_offered_a_chair(visitor, child) for child in (ADA, BEN)] == [False, True]
    assert "number puzzles" in ask(visitor, ADA, BEN).text("[data-caption]")
    assert playing(site) == [ADA]


def test_a_friend_is_offered_again_after_their_check(site, visitor, teacher):
    other = site.visitor()
    take_check(teacher, other, BEN, knows_all)
    other.go_home()
    assert offered(ask(visitor, ADA)) == [BEN, CLEO]


def test_a_waiting_game_doesnt_take_a_friend_past_their_check(site, visitor, teacher):
    ask(visitor, ADA, BEN)
    visitor.go_home()
    ask_for_a_check(teacher, BEN)
    visitor.pick(ADA)
    assert playing(site) == [ADA]


def test_a_teacher_can_turn_partners_off(site, visitor, teacher):
    assert is_offered_a_chair(visitor, ADA)
    change_class(teacher, no_partners="on")
    assert not is_offered_a_chair(visitor, ADA)
    assert ask(visitor, ADA, BEN).table
    assert playing(site) == [ADA]


def test_a_game_that_the_two_left_goes_on_whoever_asks(visitor):
    ask(visitor, ADA, BEN)
    left = place_a_card(visitor)
    visitor.go_home()
    again = ask(visitor, BEN, ADA)
    assert (again.address, cards(again)) == (left.address, cards(left))


def test_a_picture_never_seats_a_partner_who_has_gone(site, visitor):
    ask(visitor, ADA, BEN)
    left = place_a_card(visitor)
    assert not visitor.go_home().one(f"#friends-of-{ADA}")
    assert (visitor.pick(ADA).address != left.address, playing(site)) == (True, [ADA])


def test_a_childs_own_game_waits_while_they_play_with_a_friend(visitor):
    visitor.pick(BEN)
    own = place_a_card(visitor)
    visitor.go_home()
    ask(visitor, ADA, BEN)
    visitor.finish_round()
    visitor.go_home()
    back = visitor.pick(BEN)
    assert (back.address, cards(back)) == (own.address, cards(own))


def test_the_friend_who_is_left_for_another_keeps_their_board(visitor):
    ask(visitor, ADA, BEN)
    left = place_a_card(visitor)
    visitor.go_home()
    assert ask(visitor, CLEO, ADA).address != left.address
    visitor.go_home()
    assert sorted(cards(visitor.pick(BEN))) == sorted(cards(left))


@pytest.mark.parametrize("pair", [(ADA, CLEO), (CLEO, ADA)])
def test_a_countdown_with_another_friend_waits(site, visitor, pair):
    visitor.new_game(ADA, BEN, format="countdown")
    left = place_a_card(visitor)
    visitor.go_home()
    newer = ask(visitor, *pair)
    visitor.go_home()
    assert ask(visitor, *pair).address == newer.address != left.address
    visitor.go_home()
    again = ask(visitor, ADA, BEN)
    assert (again.address, cards(again), playing(site)) == (left.address, cards(left), [ADA, BEN])


@pytest.mark.parametrize("other", [BEN, "guest", "gentle"])
def test_the_picker_shows_who_waits_at_a_shared_game(visitor, other):
    visitor.new_game(ADA, other)
    assert bool(visitor.go_home().one(f"#friends-of-{ADA}")) == (other != "gentle")


def test_with_a_calm_friend_nobody_loses(visitor, teacher):
    teacher.edit_child(BEN, calm="on")
    ask(visitor, ADA, BEN)
    assert sorted(visitor.finish_round().table["data-winners"].split()) == ["0", "1"]
