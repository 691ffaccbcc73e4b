"""Every route, tried by every kind of visitor."""

import re

import pytest
from flask import request

from kidsgarbage.web.access.routes import WHO_MAY_USE, Who
from tests.support.adapters import give_adapters
from tests.support.school import PUBLIC_URL
from tests.support.site import PIN
from tests.support.visitor import AppVisitor

HERE, TABLET = "127.0.0.1", "192.0.2.7"
PLAIN, SECURE = "http://localhost:8310", "https://localhost:8320"
PAIRED = {Who.ANYONE, Who.PLAYER, Who.TABLET}
UNLOCKED = {Who.GROWNUP_OF_A_CLASS, Who.GROWNUP}
AT_THE_LOCK = {Who.ANYONE, Who.AT_THE_LOCK}


@pytest.fixture(autouse=True)
def laptop_address(monkeypatch):
    give_adapters(monkeypatch, {"wlan0": "192.0.2.1"})


def reached(site, visitor, origin, token=None, prepare=lambda: None):
    """The endpoints whose views this visitor gets to."""
    token, found = token or visitor.get("/").one("[name=csrf_token]")["value"], set()

    def view(**_):
        found.add(request.endpoint)
        return ""

    for rule in site.app.url_map.iter_rules():
        for method in rule.methods - {"OPTIONS"}:
            prepare()
            with pytest.MonkeyPatch.context() as patch:
                patch.setitem(site.app.view_functions, rule.endpoint, view)
                address = origin + re.sub("<.*?>", "1", rule.rule)
                reply = visitor.client.open(address, method=method, data={"csrf_token": token})
            assert b"Ada" not in reply.data
    return found


def open_to(kinds):
    return {endpoint for endpoint, who in WHO_MAY_USE.items() if who in kinds}


@pytest.mark.parametrize(
    ("address", "origin", "has", "kinds"),
    [
        (TABLET, PLAIN, "nothing", {Who.ANYONE}),
        (TABLET, SECURE, "nothing", {Who.ANYONE}),
        (HERE, PLAIN, "nothing", {Who.ANYONE, Who.THIS_COMPUTER}),
        (TABLET, PLAIN, "a pairing", PAIRED),
        (TABLET, SECURE, "a pairing", AT_THE_LOCK),
        (HERE, PLAIN, "a pairing", PAIRED | AT_THE_LOCK | {Who.THIS_COMPUTER}),
        (TABLET, PLAIN, "the PIN", PAIRED),
        (TABLET, SECURE, "the PIN", AT_THE_LOCK | UNLOCKED),
        (HERE, PLAIN, "the PIN", set(Who)),
    ],
)
def test_each_visitor_reaches_their_routes_and_no_others(site, ada, address, origin, has, kinds):
    visitor = AppVisitor(site.app, address) if has == "nothing" else site.visitor(address)
    prepare = visitor.unlock if has == "the PIN" else lambda: None
    assert reached(site, visitor, origin, prepare=prepare) == open_to(kinds)


def test_the_table_has_every_route_and_the_pin_guards_all_of_the_grownups(site):
    assert WHO_MAY_USE.keys() == site.app.view_functions.keys()
    behind_the_pin = {
        rule.endpoint for rule in site.app.url_map.iter_rules() if "/grownups/" in rule.rule
    }
    assert behind_the_pin == open_to(UNLOCKED | {Who.GROWNUP_AT_THIS_COMPUTER})
    assert open_to({Who.ANYONE}) == {
        *("static", "language.switch", "pairing.ask", "pairing.by_code", "pairing.by_link"),
        *("family.by_link", "family.notice"),
    }


def test_a_familys_phone_reaches_only_play(school):
    phone = school.phone("Cleo")
    token = phone.page.one("[name=csrf_token]")["value"]
    assert reached(school.site, phone, PUBLIC_URL) == open_to({Who.ANYONE, Who.PLAYER})
    school.new_link("Cleo")
    assert reached(school.site, phone, PUBLIC_URL, token) == open_to({Who.ANYONE})


def test_a_classs_pin_reaches_no_backup_import_deletion_or_tablet(school):
    teacher = school.teacher_of("Robins")
    found = reached(school.site, teacher, PUBLIC_URL, prepare=teacher.unlock)
    assert found == open_to(PAIRED | AT_THE_LOCK | {Who.GROWNUP_OF_A_CLASS})
    areas = ("data", "tablets", "pins", "class_lists", "first_steps")
    barred = rf"grownups\.({'|'.join(areas)}|downloads.backup|(children|classes).delete)"
    assert not [endpoint for endpoint in found if re.match(barred, endpoint)]


def test_a_route_that_is_not_in_the_table_is_refused(site):
    site.app.add_url_rule("/grownups/forgotten", "forgotten", lambda: "Ada")
    assert site.visitor().read("/grownups/forgotten").status == 403


def test_an_unpaired_device_is_led_to_the_code_from_anywhere(site):
    stranger = AppVisitor(site.app, TABLET)
    for path in ("/", "/play/1", "/grownups", "/grownups/export.csv", "/nowhere"):
        assert stranger.get(path).one("form [name=code]"), path
    assert stranger.get("/", **{"HX-Request": "true"}).headers["HX-Redirect"] == "/pair"


def test_a_tablet_goes_by_one_plain_page_to_the_page_that_it_wanted(site):
    tablet = site.visitor(TABLET)
    page = tablet.get("/grownups/new-game?preset=solo")
    assert not page.one("[name=pin]")
    tablet.get(page.one("a[data-secure]")["href"])
    assert tablet.submit("form", pin=PIN).text(".presets [aria-current] b") == "Solo"
    assert tablet.url == f"{SECURE}/grownups/new-game?preset=solo"


def test_a_pin_sent_in_the_clear_is_neither_taken_nor_tried(site):
    tablet = site.visitor(TABLET)
    token = tablet.page.one("[name=csrf_token]")["value"]
    for pin in (PIN, *["1"] * 11):
        page = tablet.post("/grownups", {"csrf_token": token, "pin": pin})
        assert (page.status, "not private" in page.alert) == (403, True)
    assert tablet.go_to_the_lock().one("[name=pin]")
    assert tablet.submit("form", pin=PIN).text("h1") == "Children"


def test_the_cookie_that_travels_in_the_clear_unlocks_nothing(site, ada):
    tablet, listener = site.visitor(TABLET), AppVisitor(site.app, TABLET)
    name = site.app.config["SESSION_COOKIE_NAME"]
    assert "Ada" in tablet.unlock().text()
    key = tablet.client.get_cookie(f"{name}-key", path="/grownups")
    assert (key.secure, key.http_only) == (True, True)
    listener.client.set_cookie(name, tablet.client.get_cookie(name).value)
    for guessed in ("", "zoë", key.value[:-1]):
        listener.client.set_cookie(key.key, guessed)
        assert listener.get(f"{SECURE}/grownups/children").one("[name=pin]")
    assert "Ada" in tablet.get("/grownups/children").text()


@pytest.mark.parametrize(
    "leave",
    [
        lambda tablet: tablet.new_game("guest"),
        lambda tablet: tablet.get(tablet.page.one("nav .primary")["href"]),
    ],
    ids=["New game", "Back to play"],
)
def test_a_tablet_is_back_on_plain_http_and_locked_when_it_plays(site, leave):
    tablet = site.visitor(TABLET)
    assert PLAIN in tablet.unlock().headers["Content-Security-Policy"].partition("form-action")[2]
    assert not tablet.page.one("link[rel=manifest]"), "a child's icon would meet the warning"
    assert leave(tablet).one("#table, #pick")
    assert tablet.url.startswith(PLAIN)
    assert tablet.go_to_the_lock().one("[name=pin]")
