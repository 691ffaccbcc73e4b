"""Who has played today, and a limit that adds up over the day."""

import pytest

from tests.support.checking import answer, knows_all, open_check
from tests.support.classroom import ask_for_a_check, change_class, pulse
from tests.support.site import START

MINUTE, HOUR, DAY = 60, 60 * 60, 24 * 60 * 60
MIDNIGHT_IN_UTC = (START // DAY + 1) * DAY
CLEO, DEV = 1, 2


def marks(page):
    return {int(tile["value"]): tile["data-today"] for tile in page.all("[data-today]")}


def sand(page):
    return float(page.one("[data-play-left]")["data-play-left"])


def is_turned_away(visitor, child):
    page = visitor.pick(child)
    return not page.table and "all done playing for today" in page.text(".goodbye")


def play_a_round(visitor, child):
    visitor.pick(child)
    visitor.finish_round()
    return visitor.go_home()


def play_for(site, visitor, minutes):
    visitor.hold_a_number()
    site.clock.now += minutes * MINUTE
    return visitor.tap(visitor.page.right[0])


@pytest.fixture
def one_round_a_day(teacher, robins):
    change_class(teacher, rounds=1, limit_for="day")


def test_an_open_picker_marks_who_has_played_until_the_next_day(site, visitor, robins):
    waiting = site.visitor()
    before = waiting.page
    visitor.pick(CLEO)
    assert pulse(waiting, before).status == 204
    visitor.hold_a_number()
    marked = pulse(waiting, before)
    assert marks(marked) == {CLEO: "played"}
    assert marked.one('[data-today] img[alt="Played today"]')
    visitor.finish_round()
    assert pulse(waiting, marked).status == 204
    site.clock.now += DAY
    assert pulse(waiting, marked).picker == robins
    assert marks(waiting.page) == {}


def test_rounds_add_up_over_tablets_restarts_and_shared_games(site, visitor, teacher, robins):
    change_class(teacher, rounds=3, limit_for="day")
    play_a_round(site.visitor(), CLEO)
    site.restart(visitor, teacher)
    assert sand(visitor.new_game(DEV, CLEO)) == 0.67
    visitor.finish_round()
    visitor.go_home()
    assert sand(visitor.pick(CLEO)) == 0.33
    assert sand(visitor.finish_round()) == 0
    assert visitor.tap("next").one(".goodbye")
    assert marks(visitor.get("/")) == {CLEO: "done", DEV: "played"}
    before = site.dump()
    assert is_turned_away(visitor, CLEO)
    assert site.dump() == before


def test_minutes_add_up_and_the_last_round_is_finished_on_any_tablet(
    site, visitor, teacher, robins
):
    change_class(teacher, minutes=10, limit_for="day")
    visitor.pick(CLEO)
    play_for(site, visitor, 6)
    visitor.go_home()
    site.clock.now += HOUR
    assert sand(visitor.pick(CLEO)) == 0.4
    left = play_for(site, visitor, 6)
    other = site.visitor()
    assert (other.pick(CLEO).step, sand(other.page)) == (left.step, 0)
    assert other.finish_round().all("[data-kept]")
    assert is_turned_away(other, CLEO)


def test_time_that_runs_out_in_a_childs_place_is_not_given_back(site, visitor, teacher, robins):
    change_class(teacher, minutes=5, limit_for="day")
    visitor.pick(CLEO)
    visitor.finish_round()
    site.clock.now += 6 * MINUTE
    assert visitor.tap("next").one(".goodbye")
    assert is_turned_away(visitor, CLEO)


def test_a_round_that_was_left_waits_for_the_next_day(site, visitor, teacher, robins):
    change_class(teacher, minutes=5, limit_for="day")
    visitor.pick(CLEO)
    left = play_for(site, visitor, 6)
    visitor.go_home()
    assert is_turned_away(visitor, CLEO)
    site.clock.now += DAY
    assert (visitor.pick(CLEO).address, visitor.page.step) == (left.address, left.step)


def test_a_limit_for_each_turn_still_begins_anew(visitor, teacher, robins):
    change_class(teacher, rounds=1)
    assert marks(play_a_round(visitor, CLEO)) == {CLEO: "played"}
    assert sand(visitor.pick(CLEO)) == 1


def test_a_check_is_given_to_a_child_who_is_out_of_time(visitor, teacher, one_round_a_day):
    play_a_round(visitor, CLEO)
    ask_for_a_check(teacher, CLEO)
    assert marks(visitor.get("/")) == {CLEO: "played"}
    visitor.pick(CLEO)
    open_check(visitor)
    assert answer(visitor, knows_all)
    assert "play cards" not in visitor.page.text("[data-caption]")
    assert visitor.tap("next").one(".goodbye")
    assert is_turned_away(visitor, CLEO)


def test_a_grownups_new_game_gives_one_more_round(visitor, one_round_a_day):
    play_a_round(visitor, CLEO)
    visitor.new_game(CLEO, "gentle")
    visitor.finish_round()
    assert visitor.tap("next").one(".goodbye")


def test_a_waiting_game_doesnt_seat_a_friend_who_is_out_of_time(visitor, one_round_a_day):
    play_a_round(visitor, CLEO)
    visitor.new_game(CLEO, DEV)
    visitor.go_home()
    assert len(visitor.pick(DEV).all("[data-seat].child")) == 1


def test_for_a_guest_the_limit_holds_for_each_turn(visitor, one_round_a_day):
    visitor.new_game("guest", "gentle")
    visitor.finish_round()
    assert visitor.tap("next").one(".goodbye")


def test_the_day_turns_over_at_the_tablets_midnight(site, visitor, one_round_a_day):
    visitor.client.set_cookie("zone", "America%2FLos_Angeles")
    play_a_round(visitor, CLEO)
    midnight_there = MIDNIGHT_IN_UTC + 7 * HOUR
    site.clock.now = midnight_there - MINUTE
    assert is_turned_away(visitor, CLEO)
    site.clock.now = midnight_there + MINUTE
    assert sand(visitor.pick(CLEO)) == 1


def test_a_round_before_midnight_is_not_the_next_days(site, visitor, teacher, robins):
    change_class(teacher, rounds=2, limit_for="day")
    visitor.client.set_cookie("zone", "UTC")
    site.clock.now = MIDNIGHT_IN_UTC - 5 * MINUTE
    visitor.pick(CLEO)
    assert sand(visitor.finish_round()) == 0.5
    site.clock.now += 10 * MINUTE
    assert sand(visitor.tap("next")) == 1


@pytest.mark.parametrize("days_ahead", [1, 5000, -5000])
def test_play_under_a_wrong_clock_costs_no_later_day(site, visitor, one_round_a_day, days_ahead):
    site.clock.now += days_ahead * DAY
    play_a_round(visitor, CLEO)
    for day in (0, 1):
        site.clock.now = START + day * DAY + HOUR
        assert sand(visitor.pick(CLEO)) == 1
        play_a_round(visitor, CLEO)
        assert is_turned_away(visitor, CLEO)


def test_a_child_at_home_can_have_their_own_limit(visitor, teacher, ada, ben):
    teacher.edit_child(ada, daily_rounds=1, language="es")
    for child in (ada, ben):
        play_a_round(visitor, child)
    assert marks(visitor.page) == {ada: "done", ben: "played"}
    assert "por hoy" in visitor.pick(ada).text(".goodbye")
    teacher.edit_child(ada, daily_rounds="")
    assert visitor.pick(ada).table


def test_a_childs_own_limit_takes_the_place_of_the_classs_day(visitor, teacher, one_round_a_day):
    teacher.edit_child(CLEO, daily_rounds=2)
    play_a_round(visitor, CLEO)
    assert sand(visitor.pick(CLEO)) == 0.5


def test_a_limit_for_each_turn_holds_beside_a_childs_own(visitor, teacher, robins):
    change_class(teacher, rounds=1)
    teacher.edit_child(CLEO, daily_minutes=60)
    visitor.pick(CLEO)
    assert sand(visitor.finish_round()) == 0
    visitor.tap("next")
    assert sand(visitor.pick(CLEO)) > 0.9


def test_a_bad_limit_is_refused(site, teacher, robins):
    before = site.dump()
    assert "The limit in minutes" in teacher.edit_child(CLEO, daily_minutes="0").alert
    assert "each turn or for the day" in change_class(teacher, limit_for="week").alert
    assert site.dump() == before
