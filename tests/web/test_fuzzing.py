"""Whatever is sent, the answer is a page. In tests the app raises instead of answering 500."""

import inspect
import re
from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import Mock
from urllib.parse import quote, urlencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from wtforms import Form
from wtforms.fields.core import UnboundField

from kidsgarbage.languages import LANGUAGES
from kidsgarbage.web.grownups.game_form import PRESETS, SETTINGS
from tests.support.checking import begin_check
from tests.support.site import Site

AWKWARD = [
    *("", " ", "0", "-1", "1", "2", "3", "99", "1.5", "1e9", "nan", "٣", "²", "9" * 17, "9" * 5000),
    *("\x00", "a\r\nb", "../..", "%", "%ff", "{{7*7}}", "'", "1,2,", "<b>", "/grownups/\n"),
    *("0001-01-01", "9999-12-31", "2999-12-31", "2000-01-01", "2026-W01", "2026-02-30"),
]
MEANINGFUL = [
    *("guest", "gentle", "fair", "yes", "off", "frog", "blue", "Robins", "Ada\nBen", "today"),
    *("deck", "garbage", "next", "spot:1", "flip:1:1", "answer:top", "place", "right", *PRESETS),
    *LANGUAGES,
]
values = st.sampled_from(AWKWARD) | st.sampled_from(MEANINGFUL) | st.text(max_size=45)

SEATS = st.lists(
    st.sampled_from(["1", "2", "3", "guest", "grown-up", "gentle", "fair", ""]), max_size=9
)
GAME = {name: st.sampled_from([*setting.options]) for name, setting in SETTINGS.items()}
READ_BY_HAND = re.compile(
    r'"(\w+)" in (?:request\.)?form|(?:form|values|files)(?:\.get\(|\[)"(\w+)"'
)
QUERY = """period from to class child preset next done step ids session skill number level start
    way checked slipped what sound seen unsaved address"""


def fields_of(view):
    """Every field of the forms that its module knows, and every one that it reads by hand."""
    module = inspect.getmodule(view)
    forms = [
        one for one in vars(module).values() if isinstance(one, type) and issubclass(one, Form)
    ]
    declared = (pair for form in forms for pair in inspect.getmembers(form))
    named = {field.name or name for name, field in declared if isinstance(field, UnboundField)}
    by_hand = map("".join, READ_BY_HAND.findall(inspect.getsource(module)))
    return " ".join(sorted({*named, *by_hand}))


def some_of(names):
    return st.fixed_dictionaries({}, optional=dict.fromkeys(names.split(), values))


def rules(site, method):
    every = site.app.url_map.iter_rules()
    return {rule.endpoint: rule.rule for rule in every if method in rule.methods}


def posted_to():
    with TemporaryDirectory() as scratch:
        site = Site(Path(scratch))
        site.folder.close()
    return sorted(rules(site, "POST"))


HTMX = {"HX-Request": "true"}


@pytest.fixture
def send(site, visitor, robins):
    """Sends from an unlocked device, to a class in which one child plays and one is checked."""
    site.services.reach.controls = Mock()
    check = begin_check(visitor, visitor, robins["Dev"]).address.rpartition("/")[2]
    game = visitor.pick(robins["Cleo"]).address.rpartition("/")[2]
    visitor.tap(visitor.hold_a_number().wrong[0])
    token, random = visitor.page.one("[name=csrf_token]")["value"], Random(0)

    def send(method, rule, fields, an_id="", htmx=False, files=None):
        visitor.post("/grownups", {"csrf_token": token, "pin": visitor.pin}, None, HTMX)
        ids = {"activity_id": random.choice((game, check)), "class_id": "2"}
        usual = next((ids[name] for name in ids if name in rule), "1")
        path = re.sub("<.*?>", lambda _: quote(an_id) or usual, rule)
        headers = HTMX if htmx else {}
        if method == "GET":
            return visitor.get(f"{path}?{urlencode(fields)}", **headers)
        return visitor.post(path, {"csrf_token": token} | fields, files, headers)

    return send


def test_the_fields_to_fuzz_are_found(site):
    found = {name: fields_of(view).split() for name, view in site.app.view_functions.items()}
    assert {"tap", "step", "touched", "later"} <= set(found["play.tap"])
    assert {"name", "level", "class"} <= set(found["grownups.children.add"])


@pytest.mark.parametrize("endpoint", posted_to())
@pytest.mark.slow
def test_no_form_gives_a_server_error(site, send, endpoint):
    names = fields_of(site.app.view_functions[endpoint])

    @settings(max_examples=30)
    @given(some_of(f"{names} sound edition other"), st.just("") | values, st.booleans())
    def check(fields, an_id, htmx):
        assert send("POST", rules(site, "POST")[endpoint], fields, an_id, htmx).status < 500

    check()


@pytest.mark.slow
def test_no_address_query_or_time_zone_gives_a_server_error(site, visitor, send):
    zones = values | st.sampled_from(["Pacific/Kiritimati", "Etc/GMT+12", "Europe", "tzdata.zi"])
    query = st.dictionaries(st.sampled_from(QUERY.split()), values, max_size=3)

    @settings(max_examples=300)
    @given(st.sampled_from([*rules(site, "GET").values()]), query, st.just("") | values, zones)
    def check(rule, query, an_id, zone):
        visitor.client.set_cookie("zone", quote(zone[:99]))
        assert send("GET", rule, query, an_id).status < 500

    check()


def test_any_mix_of_settings_gives_a_table_or_a_sentence(send):
    @settings(max_examples=50)
    @given(st.fixed_dictionaries({"seat": SEATS, "confirm": st.just("yes")}, optional=GAME))
    def check(fields):
        page = send("POST", "/grownups/new-game", fields)
        assert page.table or (page.status == 400 and page.alert)

    check()


@pytest.mark.parametrize(
    ("path", "field"),
    [("/grownups/children/import", "roster"), ("/grownups/data/restore", "backup")],
)
def test_any_upload_gives_a_preview_or_a_sentence(send, path, field):
    starts = st.sampled_from([b"", b"PK\x03\x04", b"PK\x05\x06", b"\xff\xfe", b"Name,Class\n"])

    @settings(max_examples=60)
    @given(starts, st.binary() | st.text().map(str.encode))
    def check(start, rest):
        page = send("POST", path, {}, files={field: BytesIO(start + rest)})
        assert page.one("button[name=confirm]") or page.alert

    check()


def test_any_answer_to_a_preview_gives_a_page(visitor):
    visitor.unlock()
    preview = visitor.submit("#import", names="Kim,Ben,Jo\nVo,Cleo,Al")
    names = "sheet given surname preferred preferred_surname ticked row_name class_name level key"

    @settings(max_examples=100)
    @given(some_of(f"{names} language confirm"))
    def check(fields):
        assert visitor.submit("#preview", page=preview, **fields).status < 500

    check()


def test_a_made_up_cookie_or_token_opens_nothing(site, visitor):
    stranger = site.app.test_client(use_cookies=False)
    name = site.app.config["SESSION_COOKIE_NAME"]

    @given(values | st.from_regex(r"\.?[\w-]{1,30}\.[\w-]{0,8}\.[\w-]{0,30}", fullmatch=True))
    def check(text):
        cookie = f"{name}={text}".encode().decode("latin-1").replace("\r", "").replace("\n", "")
        assert stranger.get("/", headers={"Cookie": cookie}).location == "/pair"
        assert visitor.post("/", {"csrf_token": text, "child": "guest"}).status == 400

    check()
