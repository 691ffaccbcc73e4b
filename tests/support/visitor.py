"""A browser with no JavaScript, which knows the pages only by their forms and data attributes."""

import csv
from functools import cached_property
from io import BytesIO, StringIO
from urllib.parse import urljoin

import requests
from bs4 import BeautifulSoup
from requests.adapters import HTTPAdapter
from werkzeug.datastructures import MultiDict

from tests.support.markup import parse


class Page:
    def __init__(self, status, headers, body):
        self.status, self.headers, self.body = status, headers, body

    @cached_property
    def soup(self):
        return BeautifulSoup(self.body.decode(errors="replace"), "html.parser")

    @cached_property
    def document(self):
        return parse(self.body.decode(errors="replace"))

    def one(self, selector):
        return self.document.select_one(selector)

    def all(self, selector):
        return self.document.select(selector)

    def text(self, selector="body"):
        return " ".join(self.one(selector).get_text().split())

    @property
    def is_whole(self):
        """A page of its own, and not a partial."""
        return self.body.startswith(b"<!doctype html>")

    @property
    def alert(self):
        return self.text("[role=alert]")

    @property
    def table(self):
        return self.one("form#table")

    @property
    def wait(self):
        return self.table["data-wait"]

    @property
    def step(self):
        return int(self.one("[name=step]")["value"])

    @property
    def right(self):
        return self.table["data-right"].split()

    @property
    def wrong(self):
        """Leaves out spot 1, which begins a count."""
        taps = [button["value"] for button in self.all("button[name=tap]")]
        return [tap for tap in taps if tap not in [*self.right, "spot:1", "answer:1"]]

    @property
    def address(self):
        return self.table["action"]

    @property
    def picker(self):
        """The picker's children, as each one's id by name."""
        tiles = self.all("#pick button[name=child]")
        return {t.get_text().strip(): int(t["value"]) for t in tiles if t["value"] != "guest"}

    @property
    def skills(self):
        rows = (row for row in self.all("[data-skill]") if row["data-asked"] != "0")
        return {r["data-skill"]: (int(r["data-right"]), int(r["data-asked"])) for r in rows}


class Visitor:
    """Subclasses say how to `send`."""

    pin = None
    page = None
    url = "http://localhost:8310/"
    """Of the last page."""

    def get(self, path, **headers):
        self.page = self.send("GET", path, [], {}, headers)
        return self.page

    def post(self, path, fields, files=None, headers=None):
        pairs = list(MultiDict(fields).items(multi=True))
        self.page = self.send("POST", path, pairs, files or {}, headers or {})
        return self.page

    def submit(self, selector, files=None, headers=None, page=None, **fields):
        """Post a form of the last page as it stands, with some fields changed or added."""
        form = (page or self.page).one(selector)
        return self.post(form["action"], _fields_of(form) | fields, files, headers)

    def go_to_the_lock(self):
        if secure := self.get("/grownups").one("a[data-secure]"):
            self.pass_the_warning()
            self.get(secure["href"])
        return self.page

    def pass_the_warning(self):
        """Of a certificate that nobody vouches for."""

    def unlock(self):
        if self.go_to_the_lock().one("[name=pin]"):
            self.submit("form", pin=self.pin)
        return self.page

    def read(self, path):
        self.unlock()
        return self.get(path)

    def choose_pin(self, pin):
        self.pin = pin
        return self.submit("form", new_pin=pin, again=pin)

    def allow_tablets(self, on_or_off):
        self.read("/grownups/tablets")
        return self.submit("#allow-tablets", tablets=on_or_off)

    def quit_app(self):
        self.read("/grownups/tablets")
        return self.submit("form[action$=quit]")

    def add_child(self, name, **fields):
        self.read("/grownups/children")
        self.submit("#add-child", name=name, **fields)
        links = self.page.all(".roll .who")
        return max(int(link["href"].rpartition("/")[2]) for link in links)

    def import_class(self, class_name, names):
        self.read("/grownups/children")
        self.submit("#import", class_name=class_name, names="\n".join(names))
        return self.submit("main form", confirm="yes")

    def new_game(self, *seats, **settings):
        self.read("/grownups/new-game")
        return self.submit("#new-game", seat=[str(seat) for seat in seats], **settings)

    def pick(self, child):
        self.get("/")
        return self.submit("#pick", child=child)

    def tap(self, value, **options):
        return self.submit("#table", tap=value, headers={"HX-Request": "true"}, **options)

    def play_until(self, arrived, most=2000):
        for _ in range(most):
            if arrived(self.page):
                return self.page
            self.tap(self.page.right[-1])
        raise AssertionError("the table never got there")

    def finish_round(self):
        return self.play_until(lambda page: page.wait == "round-over")

    def play_to_level(self, level):
        return self.play_until(lambda page: page.table["data-level"] == str(level))

    def play_a_round_with_one_miss(self, child):
        """Checks that the summary says so."""
        self.pick(child)
        self.hold_a_number()
        self.tap("garbage")
        self.finish_round()
        right, asked = self.latest_summary(child).skills["place"]
        assert right == asked - 1 > 0

    def hold_a_number(self):
        return self.play_until(
            lambda page: page.right == [f"spot:{page.table['data-hand']}"] != ["spot:1"]
        )

    def go_home(self):
        token = self.page.one("[name=csrf_token]")["value"]
        return self.post(self.page.one("[data-home]")["formaction"], {"csrf_token": token})

    def latest_summary(self, child):
        return self.get(self.summaries(child)[0])

    def spreadsheet(self, path="/grownups/export.csv"):
        return list(csv.DictReader(StringIO(self.read(path).body.decode("utf-8-sig"), newline="")))

    def restore(self, backup):
        self.read("/grownups/data")
        return self.submit("form[action$=restore]", files={"backup": BytesIO(backup)})

    def edit_child(self, child, **fields):
        self.read(f"/grownups/children/{child}/edit")
        return self.submit("form[action$=edit]", **fields)

    def delete_child(self, child):
        self.read(f"/grownups/children/{child}/edit")
        return self.submit("form[action$=delete]", sure="on")

    def summaries(self, child):
        """The addresses of a child's summaries, newest first."""
        return [a["href"] for a in self.read(f"/grownups/children/{child}").all("a[data-session]")]


class AppVisitor(Visitor):
    def __init__(self, app, address="127.0.0.1"):
        self.client = app.test_client()
        self.client.environ_base["REMOTE_ADDR"] = address

    def send(self, method, path, fields, files, headers):
        data = MultiDict([*fields, *((name, (file, "upload")) for name, file in files.items())])
        reply = self.client.open(
            urljoin(self.url, path),
            method=method,
            data=data,
            headers=headers,
            follow_redirects=True,
        )
        self.url = reply.request.url
        with reply:
            return Page(reply.status_code, reply.headers, reply.data)


class FromAddress(HTTPAdapter):
    def __init__(self, address):
        super().__init__()
        self.init_poolmanager(10, 10, source_address=(address, 0))


class HttpVisitor(Visitor):
    def __init__(self, link, pin=None, address="127.0.0.1", authority=True):
        self.url, self.pin, self.session = link, pin, requests.Session()
        self.session.trust_env, self.session.verify = False, authority
        for scheme in ("http://", "https://"):
            self.session.mount(scheme, FromAddress(address))
        self.get(link)

    def pass_the_warning(self):
        self.session.verify = False

    def send(self, method, path, fields, files, headers):
        url = urljoin(self.url, path)
        reply = self.session.request(
            method, url, data=fields, files=files, headers=headers, timeout=30
        )
        self.url = reply.url
        return Page(reply.status_code, reply.headers, reply.content)


def _fields_of(form):
    fields = {}
    for field in form.select("input[name], textarea[name], select[name]"):
        if field.name == "select":
            option = field.select_one("option[selected]") or field.select_one("option")
            value = option["value"]
        elif field.get("type") == "file":
            continue
        elif field.get("type") in ("checkbox", "radio"):
            if not field.has_attr("checked"):
                continue
            value = field.get("value", "on")
        else:
            value = field.get_text() if field.name == "textarea" else field.get("value", "")
        fields.setdefault(field["name"], []).append(value)
    return fields
