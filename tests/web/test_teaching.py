"""The belief, as a teacher meets it: in the level, the focus and every report."""

import re
from dataclasses import replace
from random import Random

import pytest

from kidsgarbage.simulation import children as kinds
from kidsgarbage.simulation import demo
from kidsgarbage.simulation.demo import DAY
from kidsgarbage.web.grownups import reports
from tests.support.checking import answer, begin_check, grown, knows_all, steps, take_check

SWAPPER = kinds.SimulatedChild(kinds.swaps(6, 9, how_often=1), slip=0)
KNOWS_ALL = kinds.SimulatedChild(kinds.knows_all, slip=0)
ALL_TEN = "10 10 10 10 10"


@pytest.fixture
def play(site, ada):
    def play(kind, rounds, seed=0):
        child = replace(kind, random=Random(seed))
        for left in range(rounds, 0, -2):
            with site.folder.play.write() as db:
                demo.play_session(db, ada, child, site.clock.now, min(left, 2))
            site.clock.now += 3600

    return play


@pytest.fixture
def page(teacher, ada):
    return lambda path="": teacher.read(f"/grownups/children/{ada}{path}")


def level_on(page):
    return page("/edit").one("[name=level] [selected]")["value"]


def test_a_child_who_counts_to_three_gets_a_small_board_and_is_reported_so(play, page):
    play(kinds.knowing_up_to(3), 4)
    assert level_on(page) == "1"
    play(kinds.knowing_up_to(3), 4, seed=1)
    assert steps(page()).startswith("3 ")
    assert "Can count things, up to 3. Is working on counting up to 5" in page().text(".headline")
    assert page("/letter").one("[data-can=counting-3]")


@pytest.mark.slow
def test_a_child_who_skips_things_stays_where_that_is_practised_until_a_grownup_is_called(
    play, page
):
    skipper = kinds.SimulatedChild(kinds.miscounts_above_six, touches=True, slip=0)
    play(skipper, 8)
    assert (page().text("[data-focus]"), page().text("[data-slip]")) == (
        "counting 6 to 10 things",
        "Often skips a thing.",
    )
    assert not page().one("[data-needs-a-grown-up]")
    play(skipper, 16, seed=1)
    assert level_on(page) == "2"
    assert page().one("[data-needs-a-grown-up]")
    assert "and spend some rounds on" in page().text("[data-pip-next]")


def test_a_summary_begins_with_today_and_its_figures_add_up(site, teacher, ada, play):
    play(kinds.knowing_up_to(5), 2)
    summary, rows = teacher.latest_summary(ada), teacher.spreadsheet()
    today = summary.text(".headline p")
    asked, right = map(int, re.match(r"Today: (\d+) cards and questions, (\d+)", today).groups())
    assert asked == sum(asked for _, asked in summary.skills.values())
    assert right == sum(row["outcome"] == "right" and row["hints"] == "0" for row in rows)
    assert f"of {sum(row['strand'] == 'counting' for row in rows)} right)" in today
    cards, parts = re.search(r"of (\d+) cards.*?\((.*?);", summary.text("[data-did]")).groups()
    assert int(cards) == sum(map(int, re.findall(r"\d+", parts)))
    assert len(summary.all("[data-highlights] figure")) == 3
    assert "adding or taking away" in summary.text("[data-not-seen]")
    assert len(summary.all("details [data-number]")) == 10
    site.clock.now += DAY
    assert teacher.latest_summary(ada).text(".headline p").startswith("That day:")


def test_a_grownup_sets_a_childs_focus_and_clears_it(visitor, teacher, ada, page):
    page()
    assert "as a grown-up chose" in teacher.submit("#focus", focus="comparing").text(".headline")
    assert page().text("[data-focus]") == "comparing groups of up to 5"
    assert visitor.pick(ada).table["data-focus"] == "comparing"
    more = visitor.play_until(lambda now: now.table.get("data-ask") == "more")
    assert (
        more.right
        == [f"answer:{more.table['data-about']}"]
        == [f"answer:{more.table['data-hand']}"]
    )
    page()
    assert teacher.submit("#focus", focus="juggling").status == 400
    page()
    teacher.submit("#focus", focus="")
    assert visitor.get(more.address).table["data-focus"] == "counting"


def test_a_summary_reads_the_same_after_later_play(teacher, ada, play, page):
    page()
    teacher.submit("#focus", focus="comparing")
    play(KNOWS_ALL, 2)
    first = teacher.latest_summary(ada).text("main")
    play(KNOWS_ALL, 2)
    assert teacher.get(teacher.summaries(ada)[1]).text("main") == first


def test_a_grownup_sets_a_classs_focus_and_a_guest_has_none(visitor, teacher, robins):
    teacher.read("/grownups/classes/2")
    assert teacher.submit("#focus", focus="order").one("#focus [selected]")["value"] == "order"
    assert {visitor.pick(child).table["data-focus"] for child in robins.values()} == {"order"}
    assert not visitor.new_game("guest", "gentle").table.has_attr("data-focus")


def test_a_check_asks_about_a_mixup_and_keeps_it_while_it_lasts(visitor, teacher, ada, play, page):
    play(SWAPPER, 4)
    items = take_check(teacher, visitor, ada, lambda item: item["data-about"] not in ("6", "9"))
    assert {"6", "9"} <= {item["data-about"] for item in items if item["data-ask"] == "find"}
    assert page().one("[data-mixup='6-9']")
    assert page().one("[data-strand=numerals]")["data-step"] == "5"
    take_check(teacher, visitor, ada, knows_all)
    assert (page().one("[data-mixup]"), steps(page())) == (None, ALL_TEN)


def test_a_swapper_with_no_check_has_changed_on_no_page(teacher, play, page):
    play(SWAPPER, 7)
    assert page().one("[data-number='9']")["data-status"] == "practising"
    overview = teacher.read("/grownups/classes")
    for then, now in zip(overview.all("td.then"), overview.all("td[data-strand]"), strict=True):
        assert then.get_text() in ("", now.get_text())
    assert not grown(page())
    for row in teacher.spreadsheet("/grownups/statuses.csv"):
        assert row["then"] in ("", "too-few", row["status"])


@pytest.mark.parametrize("hears", [[False], [True, False]], ids=["at once", "after a lucky tap"])
def test_nothing_is_concluded_from_what_was_not_heard(visitor, teacher, ada, page, hears):
    begin_check(teacher, visitor, ada, hears=hears[0])
    items = answer(visitor, lambda item: item["data-ask"] != "find", hears=hears[-1])
    assert "match" in {item["data-ask"] for item in items}
    assert (steps(page()), level_on(page)) == (ALL_TEN, "7")
    assert "may not hear him" in page().text("[data-unheard]")


def test_a_newcomers_misses_are_put_down_to_the_spoken_questions(teacher, play, page):
    play(replace(kinds.NEWCOMER, slip=0), 6)
    assert "misses are almost all on Pip’s spoken questions" in page().text("[data-unheard]")
    assert "Is working on" not in page().text(".headline")
    assert not teacher.read("/grownups/classes").one("[data-group=counting-to-5]")


@pytest.mark.parametrize("seed", range(3))
def test_a_check_played_for_fun_is_no_baseline(site, ada, page, seed):
    with site.folder.play.write() as db:
        for hour, kind in enumerate((kinds.GUESSER, KNOWS_ALL)):
            demo.take_check(db, ada, replace(kind, random=Random(seed)), site.clock() + hour * 3600)
    assert (steps(page()), grown(page()), page("/letter").all(".new")) == (ALL_TEN, [], [])


def test_the_letter_claims_nothing_while_the_taps_look_like_guessing(
    visitor, teacher, ada, play, page
):
    take_check(teacher, visitor, ada, knows_all)
    play(kinds.GUESSER, 2)
    assert "look like guessing" in page().text(".headline")
    assert "Can " not in page().text(".headline")
    assert not page("/letter").all("[data-can]")
    assert "is working on" not in page("/letter").text("article")
    assert {cell.get_text() for cell in teacher.read("/grownups/classes").all("td.then")} == {""}


def test_a_perfect_check_in_two_sittings_places_the_child_that_it_is_moved_to(
    visitor, teacher, ada, ben, page
):
    begin_check(teacher, visitor, ada)
    answer(visitor, knows_all, until=lambda item: item["data-strand"] == "order")
    visitor.go_home()
    visitor.pick(ada)
    answer(visitor, knows_all)
    for summary in teacher.summaries(ada):
        teacher.get(summary)
        teacher.submit("form[action$=move]", to=ben)
    assert [visitor.pick(child).table["data-level"] for child in (ada, ben)] == ["2", "7"]


def test_a_child_who_needs_a_hint_on_every_card_is_reported_as_needing_it(visitor, ada, page):
    visitor.pick(ada)
    for _ in range(3):
        while visitor.page.wait != "round-over":
            if visitor.page.wait == "place" and visitor.page.table["data-progress"] == "fresh":
                visitor.tap("stray")
            visitor.tap(visitor.page.right[-1])
        visitor.tap("next")
    assert "Is working on" in page().text(".headline")
    assert page().text("[data-slip]") == "Often needs a hint before choosing."


def test_later_play_counts_as_later_whatever_the_clock_said(site, visitor, teacher, ada, page):
    site.clock.now += 365 * DAY
    take_check(teacher, visitor, ada, lambda item: False)
    site.clock.now -= 365 * DAY
    take_check(teacher, visitor, ada, knows_all)
    assert steps(page()) == steps(teacher.latest_summary(ada)) == ALL_TEN
    assert steps(teacher.get(teacher.summaries(ada)[1])) == "0 0 0 0 0"


def test_a_childs_page_counts_and_lists_only_the_latest_and_says_so(
    monkeypatch, teacher, play, page
):
    monkeypatch.setattr(reports, "MOST_COUNTED", 20)
    monkeypatch.setattr(reports, "SESSIONS_A_PAGE", 4)
    play(KNOWS_ALL, 10)
    first = page()
    assert "latest 20 tries" in first.text("[data-counts-only]")
    assert sum(asked for _, asked in first.skills.values()) <= 20
    earlier = page(first.one("[data-earlier]")["href"].partition("#")[0])
    listed = [a["data-session"] for one in (first, earlier) for a in one.all("a[data-session]")]
    assert (listed, earlier.one("[data-earlier]")) == (["5", "4", "3", "2", "1"], None)
