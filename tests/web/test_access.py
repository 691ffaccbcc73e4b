import mimetypes
import re
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from kidsgarbage.resources import ROOT
from kidsgarbage.web.app import FILE_TYPES
from kidsgarbage.web.server.sizes import IMPORT_PATH
from tests.support.adapters import give_adapters
from tests.support.site import PIN
from tests.support.visitor import AppVisitor

CHILDREN = "/grownups/children"
TABLET, LAPTOP = "192.0.2.7", "192.0.2.1"


@pytest.fixture(autouse=True)
def laptop_address(monkeypatch):
    give_adapters(monkeypatch, {"wlan0": LAPTOP})


def routes(site, prefix="/"):
    return [
        (method, re.sub("<.*?>", "1", rule.rule))
        for rule in site.app.url_map.iter_rules()
        for method in sorted(rule.methods & {"GET", "POST"})
        if rule.rule.startswith(prefix) and rule.endpoint != "static"
    ]


def is_locked(visitor):
    return bool(visitor.get(CHILDREN).one("[name=pin]"))


def guess(visitor, pin, times=1):
    visitor.go_to_the_lock()
    return [visitor.submit("form", pin=pin).status for _ in range(times)]


def test_the_code_pairs_a_device_however_it_is_typed(site, ada):
    tablet, code = AppVisitor(site.app, TABLET), site.secret("code").lower()
    tablet.get("/")
    assert tablet.submit("form", code="zoë").alert == "That is not the pairing code."
    assert tablet.submit("form", code=f" {code[:3]}-{code[3:]} ").picker == {"Ada": ada}


def test_opening_the_link_again_pairs_no_second_device(site, visitor):
    visitor.get(site.link)
    assert "1 paired device" in visitor.read("/grownups/tablets").text()


def test_an_icon_made_from_any_page_starts_from_the_pairing_link(site, visitor):
    for page in (visitor.get("/"), visitor.get("/grownups"), visitor.read("/grownups/tablets")):
        manifest = visitor.client.get(page.one("link[rel=manifest]")["href"])
        assert manifest.json["start_url"] == site.link


def test_the_picker_renews_the_pairing(visitor):
    assert "Expires=" in visitor.get("/").headers["Set-Cookie"]


def test_unpairing_shuts_out_the_others_and_changes_the_link_and_the_code(site, visitor, teacher):
    link, code = site.link, site.secret("code")
    teacher.read("/grownups/tablets")
    page = teacher.page
    for _ in range(2):  # A double click.
        shown = teacher.submit("form[action$=unpair]", page=page)
        assert shown.text("[data-code]") == site.secret("code")
    assert visitor.get("/").one("[name=code]")
    assert "out of date" in visitor.get(link).alert
    assert visitor.submit("form", code=code).status == 403
    assert visitor.get(site.link).one("#pick")


def test_the_cookie_lasts_and_holds_only_the_device_and_its_csrf_secret(site):
    tablet = AppVisitor(site.app)
    cookie = tablet.client.get(site.link).headers["Set-Cookie"]
    assert all(part in cookie for part in ("SameSite=Lax", "HttpOnly", "Expires="))
    tablet.pin = PIN
    tablet.pick(tablet.add_child("Ada"))
    tablet.unlock()
    with tablet.client.session_transaction() as session:
        assert set(session) == {"device", "csrf_token", "_permanent"}


def test_a_wrong_pin_gets_a_sentence_and_the_right_one_leads_to_the_page_wanted(visitor):
    visitor.get("/grownups/new-game?preset=solo")
    assert visitor.submit("form", pin="000000").alert == "That is not the PIN."
    assert visitor.submit("form", pin=PIN).text(".presets [aria-current] b") == "Solo"


@pytest.mark.parametrize("wanted", ["//elsewhere.test/", "http://elsewhere.test/grownups/", "/"])
def test_unlocking_leads_only_to_a_grownups_page(visitor, wanted):
    visitor.get(f"/grownups?next={wanted}")
    page = visitor.submit("form", pin=PIN, headers={"HX-Request": "true"})
    assert page.headers["HX-Redirect"] == CHILDREN


def change_pin(visitor, old=PIN, new="13579246", again=None):
    visitor.read("/grownups/tablets")
    return visitor.submit("form[action$=pin]", old_pin=old, new_pin=new, again=again or new)


def test_a_new_pin_locks_every_device_and_is_stored_hashed(site, visitor, teacher):
    teacher.read("/grownups/classes/1/live")
    assert "every device is locked" in change_pin(visitor).text("[role=status]")
    assert (is_locked(visitor), is_locked(teacher)) == (True, True)
    assert teacher.get("/grownups/classes/1/live").one("[name=pin]")
    assert guess(teacher, PIN) + guess(teacher, "13579246") == [403, 200]
    assert site.files_holding("13579246") == []


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        *(({"new": bad}, "digits") for bad in ("12345", "abcdef", "1" * 21, "١٢٣٤٥٦")),
        ({"again": "13579247"}, "not the same"),
        ({"old": "000000"}, "not the PIN"),
    ],
)
def test_a_change_of_pin_needs_the_old_one_and_a_good_new_one_twice(site, visitor, fields, cause):
    before = site.secret("pin")
    assert cause in change_pin(visitor, **fields).alert
    assert site.secret("pin") == before


def test_a_second_click_on_change_the_pin_says_that_it_changed(visitor):
    page = visitor.read("/grownups/tablets")
    for _ in range(2):
        visitor.submit("form[action$=pin]", page=page, old_pin=PIN, new_pin="7" * 6, again="7" * 6)
        assert "is changed" in visitor.page.text("[role=status]")


def test_so_does_one_that_comes_while_the_first_is_at_work(site, visitor):
    page, fields = visitor.read("/grownups/tablets"), {"new_pin": "7" * 6, "again": "7" * 6}

    def click(delay):
        time.sleep(delay)
        return visitor.submit("form[action$=pin]", page=page, old_pin=PIN, **fields)

    with ThreadPoolExecutor() as clicks:
        pages = list(clicks.map(click, (0, 0.01, 0.05, 0.1)))
    assert all("is changed" in one.text("[role=status]") for one in pages)


def test_guesses_at_the_old_pin_count_toward_the_limit(visitor):
    assert [change_pin(visitor, old="1").status for _ in range(11)] == [403] * 10 + [429]


def test_no_field_for_a_pin_is_one_that_a_browser_offers_to_save(visitor):
    pages = visitor.get("/grownups"), visitor.read("/grownups/tablets")
    fields = [field["autocomplete"] for page in pages for field in page.all("[type=password]")]
    assert fields == ["one-time-code"] * 4


@pytest.mark.parametrize(
    ("referrer", "title"), [("/grownups/children/1/edit", "Edit Ada"), (IMPORT_PATH, "Children")]
)
def test_a_form_sent_after_the_lock_fell_says_that_nothing_was_saved(
    site, visitor, ada, referrer, title
):
    visitor.read(f"{CHILDREN}/{ada}/edit")
    site.clock.now += 11 * 60
    page = visitor.submit("form[action$=edit]", name="Eve", headers={"Referer": referrer})
    assert "nothing was saved" in page.alert
    assert visitor.submit("form", pin=PIN).text("h1") == title


@pytest.mark.parametrize("address", ["127.0.0.1", TABLET])
def test_ten_wrong_pins_hold_an_address_up_for_one_minute_however_it_goes_on(site, address):
    masher = site.visitor(address)
    assert guess(masher, "1", times=10) == [403] * 10
    site.clock.now += 50
    assert guess(masher, "1", times=15) + guess(masher, PIN) == [429] * 16
    assert "Wait a minute" in masher.page.alert
    assert guess(site.visitor("192.0.2.8"), PIN) == [200]
    site.clock.now += 11
    assert guess(masher, "1") + guess(masher, PIN) == [403, 200]


def test_wrong_codes_count_toward_the_limit(site):
    stranger = AppVisitor(site.app, TABLET)
    stranger.get("/")
    codes = ["1"] * 10 + [site.secret("code")]
    assert [stranger.submit("form", code=code).status for code in codes] == [403] * 10 + [429]


def test_right_pins_do_not_count_toward_the_limit(visitor):
    for _ in range(12):
        visitor.get("/")
        assert guess(visitor, PIN) == [200]


def test_the_ceiling_across_addresses_spares_the_computer_that_runs_the_game(site):
    for host in range(20):
        guess(site.visitor(f"192.0.2.{100 + host}"), "1", times=5)
    assert guess(site.visitor(TABLET), PIN) == [429]
    assert guess(site.visitor(), PIN) + guess(site.visitor(LAPTOP), PIN) == [200, 200]
    site.clock.now += 601
    assert guess(site.visitor(TABLET), PIN) == [200]


@pytest.mark.parametrize(
    "go_and_play",
    [
        lambda visitor: visitor.get("/"),
        lambda visitor: visitor.new_game("guest"),
        lambda visitor: visitor.get("/grownups", Referer="http://localhost/"),
    ],
    ids=["the picker", "a new game", "a picker shown from memory"],
)
def test_returning_to_play_locks_the_pages(visitor, go_and_play):
    visitor.unlock()
    go_and_play(visitor)
    assert is_locked(visitor)


def test_ten_idle_minutes_lock_the_pages(site, visitor):
    visitor.unlock()
    for _ in range(2):
        site.clock.now += 9 * 60
        assert not is_locked(visitor)
    site.clock.now += 10 * 60
    assert is_locked(visitor)


def test_playing_now_stays_open_while_it_is_watched_and_the_rest_locks(site, visitor):
    live = "/grownups/classes/1/live"
    visitor.unlock()
    for _ in range(4):
        site.clock.now += 9 * 60
        assert "0 playing" in visitor.get(live).text()
    assert "goodbye" in visitor.submit("form[action$=finish]").text("[role=status]")
    assert is_locked(visitor)
    site.clock.now += 10 * 60
    assert visitor.get(live).one("[name=pin]")


def test_asking_whether_a_page_may_stay_does_not_hold_it_open(site, visitor):
    visitor.unlock()
    site.clock.now += 9 * 60
    assert visitor.get("/grownups/pulse").status == 204
    site.clock.now += 2 * 60
    assert visitor.get("/grownups/pulse").one("[name=pin]")


def test_a_restart_locks_the_pages_and_keeps_the_pairing(site, visitor):
    visitor.unlock()
    site.restart(visitor)
    assert is_locked(visitor)


def test_every_post_needs_this_devices_csrf_token(site, visitor, teacher, ada):
    before, foreign = site.dump(), visitor.page.one("[name=csrf_token]")["value"]
    for path in (path for method, path in routes(site) if method == "POST"):
        for token in ({}, {"csrf_token": foreign}):
            assert "out of date" in teacher.post(path, {"sure": "on", "child": ada} | token).alert
    assert site.dump() == before


def test_every_page_is_no_store_and_keeps_to_a_strict_policy(site, visitor, teacher, ada):
    visitor.pick(ada)
    visitor.tap(visitor.hold_a_number().wrong[0])
    paths = [path for method, path in routes(site) if method == "GET"]
    for path in [*paths, visitor.page.address]:
        page = teacher.read(path)
        assert page.headers["Cache-Control"] == "no-store", path
        policy = page.headers["Content-Security-Policy"]
        assert policy.startswith("default-src 'self';")
        assert "unsafe" not in policy
        if "html" in page.headers.get("Content-Type", ""):
            assert not page.all("script:not([src]), style, [style], [src*='//'], [href*='//']")


def test_a_file_has_its_right_type_whatever_the_system_calls_it(site, visitor):
    static = site.app.static_url_path
    files = {path.suffix: path for path in sorted((ROOT / "static").rglob("*.*"))}
    for suffix in files.keys() - {".md", ".txt"}:
        mimetypes.add_type("text/plain", suffix)
        site.restart(visitor)
        page = visitor.get(f"{static}/{files[suffix].relative_to(ROOT / 'static')}")
        assert page.headers["Content-Type"].partition(";")[0] == FILE_TYPES[suffix]


def test_static_files_need_no_pairing_and_are_cached_for_good(site, visitor):
    sheet = AppVisitor(site.app).get(visitor.page.one("link[rel=stylesheet]")["href"])
    assert sheet.headers["Content-Type"].startswith("text/css")
    assert "max-age=31536000" in sheet.headers["Cache-Control"]
