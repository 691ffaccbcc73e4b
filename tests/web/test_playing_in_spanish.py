from dataclasses import replace
from itertools import groupby
from random import Random

import pytest

from kidsgarbage.learning.levels import LEVELS
from kidsgarbage.speech.sentences import put_into_words, total_of
from tests.support.checking import begin_check
from tests.support.english import cues, languages_heard, strange_words
from tests.support.staging import staged_round, staged_table

PARTIAL = {"HX-Request": "true"}


def assert_all_spanish(page):
    assert page.one("[data-say]")["lang"] == "es"
    assert languages_heard(page) <= {"es"}
    assert strange_words(page, "Luz") == set()


def play_badly(visitor, random):
    """Gives every page of a round."""
    while (page := visitor.page).wait != "round-over":
        yield page
        is_wrong = page.wait != "watch" and page.wrong and random.random() < 0.4
        visitor.tap(random.choice(page.wrong if is_wrong else page.right))
    yield page


@pytest.fixture
def luz(teacher):
    return teacher.add_child("Luz", language="es")


@pytest.fixture
def spanish_home(site):
    site.set_language("es")


@pytest.mark.parametrize(
    "level", [n if n == 2 else pytest.param(n, marks=pytest.mark.slow) for n in LEVELS]
)
def test_no_english_reaches_a_spanish_child_at_any_level(teacher, visitor, spanish_home, level):
    luz = teacher.add_child("Luz", language="es", level=level)
    assert_all_spanish(visitor.get("/"))
    assert visitor.new_game(luz, "gentle", questions="lots").one("html")["lang"] == "es"
    for page in play_badly(visitor, Random(level)):
        assert_all_spanish(page)
    assert_all_spanish(visitor.go_home())


@pytest.mark.slow
@pytest.mark.parametrize(
    "settings",
    [
        {"kings": "flip", "jacks": "wild", "deck": "full", "ending": "reveal", "dealer": "draw"},
        {"ending": "together", "spots": "4"},
        {"format": "countdown", "spots": "1", "last_card": "ace"},
    ],
)
def test_nor_in_any_way_to_play(visitor, luz, spanish_home, settings):
    visitor.new_game(luz, "guest", "fair", **settings)
    for page in play_badly(visitor, Random(0)):
        assert_all_spanish(page)


def test_nor_in_a_check_whose_tries_keep_their_language(teacher, visitor, luz):
    begin_check(teacher, visitor, luz)
    assert_all_spanish(visitor.get(visitor.page.address + "?sound=off"))
    visitor.pick(luz)
    while (page := visitor.page).wait == "answer":
        assert_all_spanish(page)
        visitor.tap(page.right[0])
    assert_all_spanish(page)
    assert {row["language"] for row in teacher.spreadsheet()} == {"es"}


def test_in_an_english_class_a_spanish_child_is_asked_and_seen_off_in_spanish(
    teacher, visitor, robins
):
    teacher.edit_child(robins["Cleo"], language="es")
    picker = visitor.get("/")
    cleo, dev = picker.all("[data-question]")
    assert picker.text("[data-caption]") == "Hi, I’m Pip! Tap your picture."
    assert cleo["data-question"].startswith("¿Tu animal es la rana?")
    assert (set(cues(cleo, "data-check")), set(cues(dev, "data-check"))) == ({"es"}, {"en"})
    visitor.pick(robins["Cleo"])
    visitor.hold_a_number()
    left = visitor.submit("#table", headers=PARTIAL, page=_leaving(visitor.page))
    assert cues(left.one(".picker")) == ["es", "es", "en"]  # A goodbye of two clips.


def _leaving(page):
    page.table["action"] = page.one("[data-home]")["formaction"]
    return page


def test_a_guest_follows_the_home_even_in_mid_game(site, visitor):
    address = visitor.pick("guest").address
    assert visitor.page.table["lang"] == "en"
    site.set_language("es")
    assert_all_spanish(visitor.get(address))


def test_a_change_shows_at_once_and_each_try_keeps_the_language_it_was_asked_in(
    teacher, visitor, ada
):
    visitor.pick(ada)
    asked = visitor.hold_a_number()
    pulse = f"{asked.address}/pulse?step={asked.step}&lang=en"
    assert visitor.get(pulse).status == 204
    teacher.edit_child(ada, language="es")
    assert visitor.get(pulse).status == 205
    assert visitor.tap(asked.right[0], page=asked).table["lang"] == "es"
    visitor.tap(visitor.hold_a_number().right[0])
    first, *_, last = teacher.spreadsheet()
    assert (first["language"], last["language"]) == ("en", "es")
    assert ("spot" in first["prompt"] or "Where" in first["prompt"], "¿" in last["prompt"]) == (
        True,
        True,
    )


def test_a_change_shows_at_once_in_a_check(teacher, visitor, ada):
    item = begin_check(teacher, visitor, ada)
    pulse = f"{item.address}/pulse?step={item.step}&lang=en"
    assert visitor.get(pulse).status == 204
    teacher.edit_child(ada, language="es")
    assert visitor.get(pulse).status == 205
    assert visitor.get(item.address).text("[data-caption]").startswith("Dame ")


def test_at_a_shared_table_each_child_is_spoken_to_in_their_own_language(
    teacher, visitor, ada, luz
):
    visitor.new_game(ada, luz, "gentle", spots="5")
    pages = list(play_badly(visitor, Random(1)))
    for page in pages:
        if page.wait in ("draw", "place"):
            own = ("en", "es")[int(page.table["data-turn"])]
            assert (page.table["lang"], languages_heard(page) | {own}) == (own, {own})
    goals = [page.table["lang"] for page in pages if "layout-goal" in page.table["class"]]
    assert goals == ["en", "es"]
    result = [page for page in pages if "layout-compare" in page.table["class"]][-1]
    first = result.table["lang"]
    spoken_in = [code for code, _ in groupby(filter(None, cues(result.table)))]
    assert spoken_in == [first, *{"en", "es"} - {first}]
    assert {(row["name"], row["language"]) for row in teacher.spreadsheet()} == {
        ("Ada", "en"),
        ("Luz", "es"),
    }


def test_the_card_that_ends_a_shared_round_is_counted_in_its_childs_language_alone(site, visitor):
    staged = replace(staged_round("1 2", "1 ?", hand="2", turn=1), finished=(0,))
    table = staged_table(staged, ("child", "child"), face="things")
    luz = replace(table.players[1], language="es")
    visitor.get(site.stage(replace(table, players=(table.players[0], luz))))
    ended = visitor.tap("spot:2")
    said = ended.table["data-say"]
    spanish, english = (put_into_words(total_of(2, "duck"), code).clips for code in ("es", "en"))
    assert [clip.path in said for clip in (spanish[-1], english[-1])] == [True, False]
    assert [code for code, _ in groupby(filter(None, cues(ended.table)))] == ["es", "en"]
    assert (ended.table["lang"], ended.table["data-wait"]) == ("es", "watch")
