"""The forms and data attributes that scripts and outside checks rely on."""

import re

import pytest

from kidsgarbage.activities.garbage.questions import QUESTIONS
from tests.support.contract import check_table, taps_on
from tests.support.staging import BLANK, staged_round, staged_table, table_asking, veteran

SCRIPTED_OR_NOT = pytest.mark.parametrize(
    "headers", [{}, {"HX-Request": "true"}], ids=["plain", "htmx"]
)


@SCRIPTED_OR_NOT
def test_the_picker_lists_every_child_and_a_guest_and_leads_to_the_table(
    visitor, ada, ben, headers
):
    assert visitor.get("/").picker == {"Ada": ada, "Ben": ben}
    assert not visitor.page.one("button[name=child][value=guest]").has_attr("data-check")
    page = visitor.submit("#pick", child=ada, headers=headers)
    check_table(page, seats=2)
    assert page.is_whole == (not headers)


def test_an_empty_picker_offers_a_guest_game_and_shows_a_grownup_where_to_start(visitor):
    assert visitor.page.one("button[name=child]")["value"] == "guest"
    assert visitor.page.one(".start-here a")["href"] == "/grownups"


@SCRIPTED_OR_NOT
def test_every_page_of_a_round_keeps_to_the_contract(visitor, ada, headers):
    page, clips = visitor.pick(ada), set()
    address = page.address
    while page.wait != "round-over":
        check_table(page, seats=2)
        clips.update(page.table["data-say"].split())
        before, page = page, visitor.submit("#table", tap=page.right[-1], headers=headers)
        assert page.step == before.step + 1
    assert set() < set(page.table["data-winners"].split()) <= {"0", "1"}
    again = visitor.submit("#table", tap="next", headers=headers)
    assert (again.address, again.step) == (address, page.step + 1)
    assert {spot["data-card"] for spot in again.all("[data-spot]")} == {"down"}
    assert {visitor.get(clip).headers["Content-Type"] for clip in clips} == {"audio/mpeg"}


@pytest.mark.parametrize("question", QUESTIONS)
def test_each_question_is_named_and_takes_a_post_for_each_right_tap(site, visitor, question):
    table = table_asking(question)
    page = visitor.get(site.stage(table))
    check_table(page, seats=2)
    assert page.table["data-ask"] == question
    assert page.table.get("data-about", "None") == str(table.awaited.number)
    right = page.right if question == "need" else page.right[:1]
    for at, tap in enumerate(right):
        assert question != "need" or visitor.page.right == right[at:]
        visitor.tap(tap)
    then = "answer" if question == "prize" else "watch"
    assert (visitor.page.wait, visitor.page.step) == (then, page.step + len(right))


def test_while_placing_every_own_spot_and_the_garbage_can_be_tapped(site, visitor):
    page = visitor.get(site.stage(staged_table(staged_round("1 ? (9) ? ?", BLANK, hand="3"))))
    assert sorted(taps_on(page)) == ["garbage", *(f"spot:{n}" for n in range(1, 6))]
    assert page.right == ["spot:3"]
    assert visitor.tap("spot:1").right == ["spot:3"]
    visitor.tap("spot:3")
    assert visitor.page.table["data-hand"] == "9"
    assert visitor.page.one("[data-seat='0'] [data-spot='3']")["data-card"] == "3"


@pytest.mark.parametrize(("level", "labelled"), [(2, range(1, 11)), (3, [1, 6]), (4, [])])
def test_the_spots_that_show_a_numeral_are_marked(site, visitor, level, labelled):
    table = staged_table(staged_round(BLANK, BLANK, hand="3"), learner=veteran(level))
    spots = visitor.get(site.stage(table)).all("[data-seat='0'] [data-labelled]")
    assert [int(spot["data-spot"]) for spot in spots] == list(labelled)


def test_a_king_turns_another_players_card_down(site, visitor):
    staged = staged_round(BLANK, "? 2 ? ? ?", hand="K", kings="flip")
    assert "flip:1:2" in visitor.get(site.stage(staged_table(staged))).right
    page = visitor.tap("flip:1:2")
    assert page.one("[data-seat='1'] [data-spot='2']")["data-card"] == "down"
    assert page.table["data-hand"] == ""


def test_a_countdowns_champion_is_listed(site, visitor):
    staged = staged_round("?", "? ?", hand="1", format="countdown")
    visitor.get(site.stage(staged_table(staged)))
    table = visitor.finish_round().table
    assert (table["data-winners"], table["data-champion"]) == ("0", "0")


def test_the_draw_for_dealer_shows_the_boards_face_down_and_an_empty_hand(visitor, ada):
    visitor.new_game(ada, "gentle", "fair", dealer="draw")
    page = visitor.play_until(lambda page: page.one(".drawn"), most=3)
    check_table(page, seats=3)
    assert page.wait in ("watch", "answer")
    assert page.table["data-hand"] == ""
    assert {spot["data-card"] for spot in page.all("[data-spot]")} == {"down"}


@pytest.mark.parametrize("hand", [None, "2"])
def test_tables_that_differ_only_in_hidden_cards_give_the_same_page(site, visitor, hand):
    def shown(*boards, **piles):
        table = staged_table(staged_round(*boards, hand=hand, **piles), seats=("guest", "fair"))
        address = site.stage(table)
        page = visitor.get(address)
        page.one("[name=csrf_token]")["value"] = ""
        return str(page.one("html")).replace(address, "")

    first = shown("1 (2) (3) (K)", "(4) 2 (9) (1)", deck="2 3 4", garbage="7 J")
    assert first == shown("1 (J) (8) (4)", "(1) 2 (3) (K)", deck="K Q 9 9", garbage="3 5 J")
    assert first != shown("1 (2) 3 (K)", "(4) 2 (9) (1)", deck="2 3 4", garbage="7 J")


def test_a_card_to_count_keeps_its_things_in_place_and_tells_nobody_its_number(site, visitor):
    table = staged_table(staged_round(BLANK, BLANK, hand="7"), face="things")
    page = visitor.get(site.stage(table))
    assert [page.table[f"data-{key}"] for key in ("face", "hand", "level")] == ["things", "7", "2"]
    assert page.table.has_attr("data-counts-along")
    assert len(page.all("[data-thing]")) == 7
    labels = [each["aria-label"] for each in page.all(".hand, .hand [aria-label]")]
    assert not re.search(r"\d|seven", " ".join([*labels, page.text(".hand"), page.text(".talk")]))
    site.restart(visitor)
    assert visitor.get(page.address).one(".hand") == page.one(".hand")


def test_touches_reach_the_spreadsheet_and_the_summary_draws_the_card(site, visitor):
    visitor.get(site.stage(staged_table(staged_round(BLANK, BLANK, hand="3"), face="dots")))
    visitor.tap("spot:2", touched="1 2")
    visitor.tap("spot:3", touched="3 2 1")
    (row,) = visitor.spreadsheet()
    assert (row["face"], row["card"], row["touches"]) == ("dots", "3 dots", "1 2|3 2 1")
    moment = visitor.latest_summary(1).one(".moment")
    assert (len(moment.select(".thing")), len(moment.select(".marked"))) == (3, 2)
    assert "stopped one short" in moment.get_text()
