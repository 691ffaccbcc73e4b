"""Whatever is sent, the answer is a page. In tests the app raises instead of answering 500."""

import re
from io import BytesIO
from urllib.parse import quote, urlencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kidsgarbage.languages import LANGUAGES
from kidsgarbage.web.grownups.game_form import PRESETS, SETTINGS
from tests.support.checking import begin_check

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

SEATS = st.lists(st.sampled_from(["1", "2", "3", "guest", "gentle", "fair", ""]), max_size=9)
GAME = {name: st.sampled_from([*setting.options]) for name, setting in SETTINGS.items()}
FIELDS = {
    "play.pick": "child alone edition",
    "play.choose_class": "class",
    "play.tap": "tap step sound touched looked_again",
    "play.leave": "idle step",
    "check.tap": "tap step sound touched later",
    "check.leave": "idle step",
    "pairing.by_code": "code",
    "grownups.lock.unlock": "pin",
    "grownups.children.add": "name level language class key edition",
    "grownups.children.change": "name level level_shown level_fixed language class animal colour",
    "grownups.children.delete": "sure",
    "grownups.class_lists.take_list": "names roster class_name shown confirm level language",
    "grownups.classes.add": "class_name",
    "grownups.classes.change": "class_name rounds minutes hides_guest language",
    "grownups.classes.move_children": "child to",
    "grownups.classes.finish": "",
    "grownups.classes.put_away": "",
    "grownups.classes.bring_back": "",
    "grownups.classes.delete": "sure",
    "grownups.new_game.submit": f"seat preset usual confirm {' '.join(SETTINGS)}",
    "grownups.checks.for_child": "",
    "grownups.checks.cancel_for_child": "",
    "grownups.checks.for_class": "",
    "grownups.checks.cancel_for_class": "",
    "grownups.letters.comment": "comment",
    "grownups.reports.move": "to",
    "welcome.pin": "new_pin again",
    "grownups.tablets.allow": "tablets welcome",
    "grownups.tablets.quit_app": "",
    "grownups.tablets.unpair": "",
    "grownups.tablets.switch_sound": "sound",
    "grownups.tablets.change_pin": "old_pin new_pin again",
    "grownups.data.restore": "backup",
    "grownups.data.restore_copy": "sure",
}
QUERY = """period from to class child preset next done step ids session skill number level start
    way checked slipped what sound seen unsaved address"""


def some_of(names):
    return st.fixed_dictionaries({}, optional=dict.fromkeys(names.split(), values))


def rules(site, method):
    every = site.app.url_map.iter_rules()
    return {rule.endpoint: rule.rule for rule in every if method in rule.methods}


@pytest.fixture
def send(site, visitor, robins):
    """Sends from an unlocked device, to a class in which one child plays and one is checked."""
    check = begin_check(visitor, visitor, robins["Dev"]).address.rpartition("/")[2]
    game = visitor.pick(robins["Cleo"]).address.rpartition("/")[2]
    visitor.tap(visitor.hold_a_number().wrong[0])
    token = visitor.page.one("[name=csrf_token]")["value"]

    def send(method, rule, fields, an_id="", htmx=False, files=None):
        with visitor.client.session_transaction() as session:
            site.services.gate.unlock(session["device"], site.secret("pin"), site.clock())
        ids = {"game_id": game, "check_id": check, "class_id": "2"}
        usual = next((ids[name] for name in ids if name in rule), "1")
        path = re.sub("<.*?>", lambda _: quote(an_id) or usual, rule)
        headers = {"HX-Request": "true"} if htmx else {}
        if method == "GET":
            return visitor.get(f"{path}?{urlencode(fields)}", **headers)
        return visitor.post(path, {"csrf_token": token} | fields, files, headers)

    return send


def test_every_form_is_fuzzed(site):
    assert set(FIELDS) == set(rules(site, "POST"))


@pytest.mark.parametrize("endpoint", FIELDS)
def test_no_form_gives_a_server_error(site, send, endpoint):
    @settings(max_examples=30)
    @given(some_of(f"{FIELDS[endpoint]} other"), st.just("") | values, st.booleans())
    def check(fields, an_id, htmx):
        assert send("POST", rules(site, "POST")[endpoint], fields, an_id, htmx).status < 500

    check()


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
