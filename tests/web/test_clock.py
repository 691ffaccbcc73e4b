"""A laptop's clock can be set to anything, at any time."""

import time
from email.utils import parsedate_to_datetime

import pytest

from tests.support.site import PIN, START, Site

DAY = 24 * 60 * 60
JUMPS = [-120, -DAY, -9000 * DAY, 7 * DAY, 5000 * DAY]


class Clocks:
    steady, wall = 0, START

    def pass_time(self, seconds):
        self.steady += seconds
        self.wall += seconds


@pytest.fixture
def clocks(monkeypatch):
    clocks = Clocks()
    monkeypatch.setattr(time, "time", lambda: clocks.wall)
    return clocks


@pytest.fixture
def site(tmp_path, clocks):
    site = Site(tmp_path, clock=time.time, steady_clock=lambda: clocks.steady)
    yield site
    site.folder.close()


def is_locked(visitor):
    return bool(visitor.get("/grownups/children").one("[name=pin]"))


@pytest.mark.parametrize("jump", JUMPS)
def test_a_tablet_plays_on(visitor, teacher, ada, clocks, jump):
    picker = visitor.get("/")
    visitor.pick(ada)
    clocks.wall += jump
    visitor.submit("#pick", page=picker, child=ada)
    visitor.finish_round()
    assert teacher.latest_summary(ada).skills["place"][0] > 0


def test_a_child_in_mid_round_notices_nothing_when_it_is_set_back(visitor, ada, clocks):
    visitor.pick(ada)
    before = visitor.hold_a_number()
    clocks.wall -= 120
    assert visitor.tap(before.right[0]).step == before.step + 1


def test_a_pairing_made_under_a_clock_years_behind_is_not_already_over(visitor, clocks):
    clocks.wall -= 9000 * DAY
    expires = visitor.get("/").headers["Set-Cookie"].partition("Expires=")[2].partition(";")[0]
    assert parsedate_to_datetime(expires).timestamp() > START + 400 * DAY


@pytest.mark.parametrize("back", [120, 15 * 60, DAY])
def test_setting_it_back_neither_locks_the_pages_nor_holds_them_open(visitor, clocks, back):
    visitor.unlock()
    clocks.wall -= back
    assert not is_locked(visitor)
    clocks.wall -= back
    clocks.pass_time(10 * 60)
    assert is_locked(visitor)


def test_a_night_asleep_locks_the_pages(visitor, clocks):
    visitor.unlock()
    clocks.wall += DAY / 2
    assert is_locked(visitor)


def test_setting_it_back_does_not_lengthen_the_wait_after_wrong_pins(visitor, clocks):
    visitor.go_to_the_lock()
    assert [visitor.submit("form", pin="1").status for _ in range(11)][-1] == 429
    clocks.wall -= DAY
    assert visitor.submit("form", pin=PIN).status == 429
    clocks.pass_time(60)
    assert visitor.submit("form", pin=PIN).status == 200
