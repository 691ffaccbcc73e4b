"""A grown-up's seat, from New game and the child's picture to the summary."""

import re

import pytest

from kidsgarbage.activities.garbage.suggestions import STRAND_OF
from kidsgarbage.languages import LANGUAGES
from tests.support.contract import check_table, taps_on
from tests.support.staging import suggesting


def is_theirs(page):
    return page.table.has_attr("data-grown-up")


def test_a_round_with_a_grown_up_is_kept_as_played_in_company(site, visitor, teacher, ada):
    visitor.pick(ada)
    visitor.finish_round()
    assert not teacher.latest_summary(ada).one("[data-company]")
    alone, lines = len(teacher.spreadsheet()), []
    page = visitor.tap("play:grown-up")
    while page.wait != "round-over":
        check_table(page, 2)
        lines += page.all("[data-suggestion]")
        page = visitor.tap(page.right[0])
    assert len(lines) in (2, 3)
    beside = teacher.spreadsheet()[alone:]
    assert {(row["seat"], row["company"], row["evidence"]) for row in beside} == {("0", "1", "0")}
    told = teacher.latest_summary(ada).text("[data-company]")
    assert told.startswith(f"Played 1 round with a grown-up. For {len(beside)} cards and questions")
    assert site.rows("SELECT count(*) FROM sessions") == [(1,)]


def test_new_game_seats_one_who_may_go_first_and_play_goes_on_for_ever(visitor, teacher, ada):
    visitor.new_game("grown-up", ada)
    assert visitor.play_until(lambda page: page.wait == "draw").table["data-turn"] == "0"
    for _ in range(2):
        assert is_theirs(visitor.play_until(lambda page: page.wait == "draw"))
        visitor.finish_round()
        visitor.tap("next")
    assert "2 rounds with a grown-up:" in teacher.latest_summary(ada).text(".title-row")


@pytest.mark.parametrize("goes_home", [True, False])
def test_tomorrow_the_picture_leads_to_the_same_round_with_pip(site, visitor, ada, goes_home):
    visitor.new_game(ada, "grown-up")
    address = visitor.play_until(is_theirs).address
    if goes_home:
        visitor.go_home()
    site.clock.now += 24 * 60 * 60
    assert visitor.pick(ada).address == address
    visitor.play_until(lambda page: page.wait == "round-over" or is_theirs(page))
    assert "play:grown-up" in taps_on(visitor.page)


def test_a_usual_game_begins_with_the_grown_up_and_pip_can_stand_in(visitor, teacher, ada):
    teacher.new_game(ada, "grown-up", usual="yes")
    assert "With a grown-up" in teacher.read(f"/grownups/children/{ada}/edit").text()
    visitor.pick(ada)
    visitor.play_until(is_theirs)
    assert visitor.tap("play:pip").one('[data-seat="1"].gentle')


def test_a_limit_ends_play_with_a_grown_up_too(site, visitor, ada):
    with site.folder.play.write() as db:
        db.execute("UPDATE classes SET limit_rounds = 1")
    visitor.new_game(ada, "grown-up")
    assert taps_on(visitor.finish_round()) == ["next"]
    assert visitor.tap("play:pip").one(".goodbye")


@pytest.mark.parametrize(
    ("asked", "words"),
    [
        (("need", (3, 7, 9), 2), "Answer: three, seven and nine. A wild card fills its spot."),
        (("next", 5, 4), "Ask: what comes after four? Answer: five. Not right? Count from one"),
        (("bigger", 6, 6, 4), "which is bigger, six or four? Answer: six."),
        (("winning", 4, 4, 2), "Answer: the child, four to two."),
        (("winning", 4, 2, 4), "Answer: you, four to two."),
        (("winning", 3, 3, 3), "Answer: neither. It’s three each."),
    ],
)
def test_a_suggestion_gives_its_answer(site, visitor, asked, words):
    assert words in visitor.get(site.stage(suggesting(*asked))).text("[data-suggestion]")


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_is_in_the_childs_language_with_no_numeral_to_copy(site, visitor, language):
    addresses = [site.stage(suggesting(kind, 7, 7, 6)) for kind in STRAND_OF]
    with site.folder.play.write() as db:
        db.execute("UPDATE children SET language = ?", (language,))
    lines = {visitor.get(address).text("[data-suggestion]") for address in addresses}
    pattern = {"en": r"Ask: \D+ Answer: \D*seven\D+", "es": r"Pregunte: \D+ Respuesta: \D*siete\D+"}
    assert len([line for line in lines if re.fullmatch(pattern[language], line)]) == len(STRAND_OF)
