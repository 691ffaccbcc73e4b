"""Every grown-ups' page that a link leads to, in a browser that asks for Spanish."""

import socket
from collections import Counter
from unittest.mock import Mock
from urllib.parse import parse_qs, urlsplit

import pytest
from babel import Locale

from kidsgarbage.simulation.demo import fill_with_a_class
from tests.support.adapters import give_adapters
from tests.support.english import strange_words
from tests.support.visitor import AppVisitor

OF_A_KIND = 6
NOT_PAGES = ("lock.awake", "downloads.every_try", "downloads.statuses", "downloads.backup")
NOT_PAGES += ("lock.pulse", "progress.as_workbook")
SPANISH = Locale("es")
# Dates, what the grown-up typed, and the names of languages and standards.
NOT_OURS = " ".join(
    [
        *(
            name
            for names in (SPANISH.months["format"], SPANISH.days["format"])
            for width in ("wide", "abbreviated")
            for name in names[width].values()
        ),
        "Simulated class Luz",
        "inglés español Common Core CC OA",
    ]
)


@pytest.fixture(autouse=True)
def _no_words_from_this_machine(monkeypatch):
    give_adapters(monkeypatch, {"en0": "192.168.1.20"})
    monkeypatch.setattr(socket, "gethostname", lambda: "luz")


def crawl(site, visitor, waiting):
    """Gives each page's endpoint, its address and the page."""
    routes, seen, kinds = site.app.url_map.bind(""), set(), Counter()
    while waiting:
        address = waiting.pop(0)
        endpoint = routes.match(urlsplit(address).path)[0].removeprefix("grownups.")
        kind = endpoint, *parse_qs(urlsplit(address).query)
        if address not in seen and endpoint not in NOT_PAGES and kinds[kind] < OF_A_KIND:
            seen.add(address)
            kinds[kind] += 1
            page = visitor.get(address)
            yield endpoint, address, page
            waiting += [a["href"].partition("#")[0] for a in page.all('a[href^="/grownups"]')]


def in_spanish(visitor):
    visitor.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = "es-MX,es;q=0.9,en;q=0.5"
    return visitor


@pytest.mark.slow
@pytest.mark.parametrize("children_speak", ["en", "es"])
def test_no_english_reaches_any_page(site, teacher, visitor, children_speak):
    with site.folder.play.write() as db:
        fill_with_a_class(db, site.clock())
        db.execute("UPDATE notes SET text = 'Luz'")
    site.set_language(children_speak)
    visitor.pick(1)
    visitor.hold_a_number()
    for _ in range(3):
        visitor.tap("garbage")
    site.services.upkeep.catch_up()
    in_spanish(teacher).unlock()
    first = ["/grownups/welcome/children", "/grownups/welcome/tablet", "/grownups/tablets/devices"]
    visited, strange = {"lock.ask"}, {}
    for endpoint, address, page in crawl(site, teacher, first):
        visited.add(endpoint)
        assert page.status == 200
        if found := strange_words(page, f"{NOT_OURS} {site.folder.path}"):
            strange |= dict.fromkeys(found, address)
    assert strange == {}
    every = {
        rule.endpoint.removeprefix("grownups.")
        for rule in site.app.url_map.iter_rules()
        if rule.endpoint.startswith("grownups.") and "GET" in rule.methods
    }
    assert visited == every - set(NOT_PAGES)


def test_nor_the_pages_on_the_way_in_or_the_answers_to_forms(site, teacher):
    in_spanish(teacher)
    site.services.reach.controls = Mock()
    pages = [in_spanish(AppVisitor(site.app)).get("/"), teacher.get("/grownups")]
    pages += [in_spanish(site.visitor("192.0.2.7")).get("/grownups")]
    pages += [teacher.get("/nowhere"), teacher.read("/grownups/children")]
    pages += [teacher.submit("#import", names="Luz\nLuz"), teacher.read("/grownups/classes")]
    pages += [teacher.read("/grownups/new-game"), teacher.submit("#new-game", seat="gentle")]
    pages += [teacher.restore(b"Luz"), teacher.quit_app()]
    assert [page.one("html")["lang"] for page in pages] == ["es"] * len(pages)
    known = f"{NOT_OURS} {site.folder.path}"
    assert [strange_words(page, known) for page in pages] == [set()] * len(pages)


def test_the_search_for_english_finds_it(teacher):
    page = teacher.read("/grownups/children")
    page.soup.html["lang"] = "es"
    assert {"children", "name"} <= strange_words(page)
