from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from tests.support.staging import BLANK, staged_round, staged_table


@pytest.fixture
def holding_seven(site, visitor):
    return visitor.get(site.stage(staged_table(staged_round(BLANK, BLANK, hand="7"))))


@pytest.mark.parametrize("headers", [{}, {"HX-Request": "true"}], ids=["plain", "htmx"])
@pytest.mark.parametrize(
    "fields",
    [
        *({"tap": "spot:7", "step": step} for step in ("0", "99", "-1", "", "one", "1.0", [])),
        *({"tap": tap} for tap in ("deck", "next", "answer:7", "flip:1:7")),
        *({"tap": tap} for tap in ("", "spot:", "spot:11", "spot:07", "spot:\u0667", "\x00", [])),
    ],
    ids=str,
)
def test_a_stale_malformed_or_out_of_turn_tap_changes_nothing(
    site, visitor, holding_seven, fields, headers
):
    before = site.dump()
    page = visitor.submit("#table", headers=headers, **fields)
    assert (page.status, page.step, page.right) == (200, holding_seven.step, ["spot:7"])
    assert site.dump() == before


def test_a_child_cannot_move_in_pips_turn(site, visitor):
    page = visitor.get(site.stage(staged_table(staged_round(BLANK, BLANK, hand="7", turn=1))))
    assert {visitor.tap(tap).step for tap in ("deck", "spot:7", "garbage")} == {page.step}


def test_a_tap_sent_twice_counts_once(site, visitor, holding_seven):
    steps = [visitor.tap("spot:4", page=holding_seven).step for _ in range(2)]
    assert steps == [holding_seven.step + 1] * 2
    assert site.rows("SELECT taps, hints FROM tries") == [("spot:4", 1)]


def test_the_same_tap_from_many_tabs_at_once_counts_once(site, visitor, holding_seven):
    tabs = [site.visitor() for _ in range(6)]
    cookie = visitor.client.get_cookie(site.app.config["SESSION_COOKIE_NAME"])
    for tab in tabs:
        tab.client.set_cookie(cookie.key, cookie.value)
    together = Barrier(len(tabs))

    def tap(tab):
        tab.get(holding_seven.address)
        together.wait(10)
        return tab.tap("spot:4").step

    with ThreadPoolExecutor(len(tabs)) as pool:
        assert set(pool.map(tap, tabs)) == {holding_seven.step + 1}
    assert site.rows("SELECT taps FROM tries") == [("spot:4",)]


def test_a_restart_keeps_the_game_the_miss_and_the_hint(site, visitor, holding_seven):
    hinted = visitor.tap("spot:4")
    site.restart(visitor)
    page = visitor.pick(1)
    assert (page.address, page.step) == (hinted.address, hinted.step)
    assert page.text("[data-caption]") == hinted.text("[data-caption]")
    visitor.tap("spot:7", page=hinted)
    assert visitor.latest_summary(1).skills == {"place": (0, 1)}
    assert len(visitor.summaries(1)) == 1


def test_a_counted_placement_is_asked_but_not_right(visitor, holding_seven):
    for spot in range(1, 8):
        visitor.tap(f"spot:{spot}")
    assert visitor.latest_summary(1).skills == {"place": (0, 1)}
    assert [row["outcome"] for row in visitor.spreadsheet()] == ["counted"]


def test_the_pulse_tells_a_waiting_page_when_it_is_out_of_date(visitor, holding_seven):
    pulse = f"{holding_seven.address}/pulse?step={holding_seven.step}"
    assert visitor.get(pulse).status == 204
    visitor.tap("spot:7", page=holding_seven)
    assert visitor.get(pulse).status == 205


def test_guests_on_two_devices_have_two_games_and_leave_no_tries(site, visitor):
    other = site.visitor()
    first, second = visitor.pick("guest"), other.pick("guest")
    assert first.address != second.address
    visitor.hold_a_number()
    missed = visitor.tap(visitor.page.wrong[0])
    assert (visitor.pick("guest").address, visitor.page.step) == (first.address, missed.step)
    assert other.pick("guest").step == second.step
    assert site.rows("SELECT id FROM tries UNION ALL SELECT id FROM sessions") == []


@pytest.mark.parametrize("child", ["999", "", "Ada", "-1", "9" * 30])
def test_picking_nobody_gives_the_picker(visitor, ada, child):
    assert visitor.pick(child).picker == {"Ada": ada}


@pytest.mark.parametrize("path", ["/nowhere", "/play/abc", f"/play/{'9' * 30}", "/class"])
def test_an_error_page_has_a_picture_that_leads_back(visitor, path):
    page = visitor.get(path)
    assert page.status in (404, 405)
    assert page.one("a[href='/'] img")


def test_a_grownup_can_silence_one_tablet(visitor, teacher):
    def switch(sound):
        teacher.read("/grownups/tablets")
        teacher.submit("form[action$='/1/sound']", sound=sound)
        return [bool(each.get("/").one("[data-silenced]")) for each in (visitor, teacher)]

    assert (switch("off"), switch("on")) == ([True, False], [False, False])


def test_a_page_is_read_while_a_tap_is_being_saved(site, visitor, holding_seven):
    with site.folder.play.write(), site.folder.access.write():
        assert visitor.get(holding_seven.address).step == holding_seven.step
        assert visitor.get("/").picker
