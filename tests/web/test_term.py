"""A class's day and term, as its teacher reads them."""

from dataclasses import replace
from datetime import datetime
from io import BytesIO
from random import Random

import pytest
from openpyxl import load_workbook

from kidsgarbage.simulation import children as kinds
from kidsgarbage.simulation.demo import DAY, play_session, take_check
from tests.support.checking import begin_check, steps

CLASS = "/grownups/classes/2"
KNOWS_ALL, TO_FIVE = kinds.SimulatedChild(kinds.knows_all), kinds.knowing_up_to(5)


@pytest.fixture
def have(site):
    def have(sit, child, kind, days_ago=0, **options):
        player = replace(kind, random=Random(child), slip=0)
        with site.folder.play.write() as db:
            sit(db, child, player, site.clock() - days_ago * DAY - 3600, **options)

    return have


def enrol(teacher, count):
    teacher.import_class("Robins", [f"Ada{chr(ord('a') + nth)}" for nth in range(count)])
    return range(1, count + 1)


def needing(teacher, what):
    return [one.get_text() for one in teacher.read(CLASS).all(f"[data-needs={what}] bdi")]


def tables(teacher):
    return {
        group["data-group"]: [int(one["data-child"]) for one in group.select("[data-child]")]
        for group in teacher.read(CLASS).all("[data-group]")
    }


def move(teacher, child, group):
    teacher.read(f"/grownups/children/{child}")
    return teacher.submit("#group", group=group)


def counting(teacher, child):
    """Its cells on the class's page, from the first check to today."""
    page = teacher.read(f"{CLASS}/progress")
    cells = page.all(f"[data-row='{child}'] td")
    return [cell.get_text().strip() for cell in cells[: len(cells) // 5]]


def test_the_class_page_says_when_each_child_played_and_for_how_long_this_week(site, teacher, have):
    site.clock.now += 2 * DAY  # Wednesday
    enrol(teacher, 4)
    for child, days_ago in ((1, 4), (1, 1), (1, 0), (2, 1), (3, 4)):
        have(play_session, child, KNOWS_ALL, days_ago)
    seconds = dict(site.rows("SELECT id, last_tap_at - started_at FROM sessions"))
    page = teacher.read(CLASS)
    assert [page.text(f"[data-turn-of='{one}'] small") for one in (1, 2, 3, 4)] == [
        f"Today · {round((seconds[2] + seconds[3]) / 60)} min this week",
        f"Yesterday · {round(seconds[4] / 60)} min this week",
        "19 Sep · 0 min this week",
        "No turn yet",
    ]
    assert [one["data-turn-of"] for one in page.all("[data-turn-of]")] == ["4", "3", "2", "1"]
    assert "1 of 4 have had a turn today" in page.text()


def test_a_wrong_pick_is_no_turn_though_pip_talks_on_by_himself(visitor, teacher, have):
    enrol(teacher, 1)
    have(take_check, 1, TO_FIVE, 2)
    visitor.pick(1)
    visitor.play_until(lambda page: page.wait != "watch")
    assert not visitor.go_home().one("[data-today]")
    assert "0 of 1 have had a turn today" in teacher.read(CLASS).text()


def test_the_class_page_begins_with_the_few_who_need_their_teacher(teacher, have):
    enrol(teacher, 3)
    for child, days_ago in ((1, 6), (2, 8), (3, 3)):
        have(take_check, child, TO_FIVE, days_ago)
    assert teacher.read(CLASS).text("main h2") == "Who needs me?"
    assert (needing(teacher, "a-turn"), needing(teacher, "stalled")) == (["Adab"], [])
    have(play_session, 3, TO_FIVE, rounds=12)
    assert (needing(teacher, "stalled"), needing(teacher, "a-check")) == (["Adac"], [])
    teacher.get("/grownups/children/3")
    teacher.submit("#focus", focus="adding")
    assert needing(teacher, "stalled") == ["Adac"]


def test_a_child_who_joins_after_the_check_is_listed_and_given_it_alone(teacher, have):
    enrol(teacher, 2)
    teacher.read(CLASS)
    teacher.submit("#check")
    have(take_check, 1, KNOWS_ALL)
    teacher.add_child("Zoe", **{"class": 2})
    assert needing(teacher, "a-check") == ["Zoe"]
    page = teacher.submit("[data-needs=a-check]")
    assert [one.get_text() for one in page.all("[data-check-due] bdi")] == ["Adab", "Zoe"]


def test_playing_now_flags_a_child_who_stalls_in_a_check(site, visitor, teacher, robins):
    begin_check(teacher, visitor, robins["Cleo"])
    assert not teacher.read(f"{CLASS}/live").one("[data-stuck]")
    site.clock.now += 70
    assert "No tap for 1 minute. Taking Pip’s" in teacher.get(f"{CLASS}/live").text("[data-stuck]")


def test_each_check_is_a_dated_column_that_agrees_with_its_own_summary(site, teacher, have):
    enrol(teacher, 1)
    have(take_check, 1, kinds.knowing_up_to(3), 80)
    site.set_language("es")
    have(take_check, 1, TO_FIVE, 40)
    have(take_check, 1, KNOWS_ALL)
    page = teacher.read("/grownups/children/1")
    assert [one.get_text() for one in page.all("[data-check]")] == [
        *("3 Jul 2026English", "12 Aug 2026Spanish", "21 Sep 2026Spanish")
    ]
    assert [steps(teacher.get(one["href"])).split()[0] for one in page.all("[data-check] a")] == [
        *("3", "5", "10")
    ]
    cells = page.all("[data-strand=counting] .checked")
    assert [one.get_text()[:5].strip() for one in cells][2] == "to 10"
    assert counting(teacher, 1) == ["3en", "5", "10", "10↑"]


def test_a_classs_checks_line_up_with_totals_and_a_joiner_goes_with_the_baseline(teacher, have):
    *class_, joiner, late = enrol(teacher, 5)
    for child in class_:
        have(take_check, child, TO_FIVE, 90 - child)
    have(take_check, joiner, KNOWS_ALL, 50)
    for child in (late, 1, 2, joiner):
        have(take_check, child, KNOWS_ALL, 1 if child == late else 0)
    assert [counting(teacher, child) for child in (1, 3, joiner, late)] == [
        ["5+", "10", "10↑"],
        ["5", "", "5"],
        ["10", "10", "10"],
        ["", "10", "10"],
    ]
    footer = [
        [cell.get_text() for cell in row.select("td")[:3]] for row in teacher.page.all("tfoot tr")
    ]
    assert footer == [["1", "4", "4"], ["4", "4", "5"], ["4", "4", "5"]]
    assert teacher.page.text("[data-dates]").endswith("date: Adad, 2 Aug.")
    for page in (teacher.page, teacher.get(CLASS)):
        assert page.text("[data-totals] li b") == "4 of 5 count to 10"


def test_latecomers_checked_shortly_before_the_next_round_do_not_date_it(teacher, have):
    for child in enrol(teacher, 6):
        have(take_check, child, TO_FIVE, 13 if child > 4 else 50)
        have(take_check, child, KNOWS_ALL, child % 2)
    page = teacher.read(f"{CLASS}/progress")
    assert [one.get_text() for one in page.all(".when th")[:3]] == ["2 Aug", "20 Sep", "Today"]
    assert [one.get_text() for one in page.all("tfoot tr:last-child td")[:2]] == ["6", "6"]
    assert page.text("[data-dates]").endswith("Adae, 8 Sep; Adaf, 8 Sep.")


def test_a_check_that_was_guessed_at_says_so(teacher, have):
    enrol(teacher, 1)
    have(take_check, 1, kinds.GUESSER, 30)
    have(take_check, 1, KNOWS_ALL)
    headings = teacher.read("/grownups/children/1").all("[data-check]")
    assert ["Guessing?" in one.get_text() for one in headings] == [True, False]


def test_a_check_set_aside_counts_nowhere_until_it_is_brought_back(teacher, have):
    enrol(teacher, 1)
    have(take_check, 1, KNOWS_ALL, 30)
    have(take_check, 1, kinds.knowing_up_to(3))

    def seen():
        page = teacher.read("/grownups/children/1")
        level = page.text(".title-row .hint").partition("level ")[2][0]
        return len(page.all("[data-check]")), steps(page).split()[0], level, counting(teacher, 1)

    def switch_the_last():
        form = teacher.read("/grownups/children/1").all("[data-set-aside]")[-1]
        teacher.submit(f"[data-set-aside='{form['data-set-aside']}']")

    before, tries = seen(), teacher.spreadsheet()
    assert before[:2] == (2, "3")
    switch_the_last()
    assert seen() == (1, "10", "7", ["10", "10"])
    assert "set the check aside" in teacher.latest_summary(1).text("[data-did]")
    after = teacher.spreadsheet()
    assert [row["set_aside"] for row in (after[0], after[-1])] == ["0", "1"]
    assert [row | {"set_aside": "0"} for row in after] == tries
    switch_the_last()
    assert seen() == before


def test_the_workbook_has_a_row_a_child_and_keeps_names_as_text(teacher, have):
    names = ["=1+1", "007", "1/2", "Zoë; Ávila", "{=A1}", "http://a.test"]
    teacher.import_class("Robins", ["Ada"])
    for name in names:
        teacher.add_child(name, **{"class": 2})
    have(take_check, 1, TO_FIVE, 30)
    have(take_check, 1, KNOWS_ALL)
    link = teacher.read(f"{CLASS}/progress").one("a[href$=xlsx]")["href"]
    headings, *rows = load_workbook(BytesIO(teacher.get(link).body)).active.iter_rows()
    assert {(row[0].value, row[0].data_type) for row in rows} == {(n, "s") for n in (*names, "Ada")}
    ada = next(row for row in rows if row[0].value == "Ada")
    cells = {heading.value: cell.value for heading, cell in zip(headings, ada, strict=True)}
    assert cells["Pip’s check 1: Date"] == datetime(2026, 8, 22)
    assert cells["Pip’s check 2: Language"] == "English"
    columns = ("Pip’s check 1", "Pip’s check 2", "Today", "Teacher saw")
    assert [cells[f"{one}: Counting things"] for one in columns] == [5, 10, 10, None]


def test_an_empty_class_has_its_pages_and_its_workbook(teacher):
    paths = ("", "/progress", "/progress.xlsx")
    assert [teacher.read(f"/grownups/classes/1{path}").status for path in paths] == [200] * 3


def test_a_large_group_is_split_evenly_and_a_move_holds_until_it_is_cleared(teacher, have):
    for child in enrol(teacher, 14):
        have(take_check, child, KNOWS_ALL if child == 14 else TO_FIVE, 1)
    before = tables(teacher)
    assert {name: len(members) for name, members in before.items()} == {
        **{"to-10": 5, "to-10-table-2": 4, "to-10-table-3": 4, "further": 1}
    }
    move(teacher, 1, "to-10-table-2")
    assert tables(teacher) == before | {
        "to-10": before["to-10"][1:],
        "to-10-table-2": [1, *before["to-10-table-2"]],
    }
    for child in range(1, 9):
        move(teacher, child, "to-10-table-3")
    assert tables(teacher)["to-10-table-3"] == [1, 2, 3, 4, 5, 6]
    assert max(map(len, tables(teacher).values())) == 6
    for child in range(1, 9):
        move(teacher, child, "")
    assert tables(teacher) == before
    move(teacher, 14, "counting-to-5")
    have(take_check, 14, KNOWS_ALL)
    assert tables(teacher)["counting-to-5"] == [14]
    assert "no longer here" in move(teacher, 14, "further-table-2").alert


def test_one_press_makes_a_groups_strand_the_focus_of_its_children_alone(visitor, teacher, have):
    for child, kind in zip(
        enrol(teacher, 3), (kinds.UNLETTERED, KNOWS_ALL, KNOWS_ALL), strict=True
    ):
        have(take_check, child, kind, 1)
    move(teacher, 2, "numerals-to-5")

    def press():
        teacher.read(CLASS)
        teacher.submit("[data-group=numerals-to-5] [data-group-focus]")
        pages = (teacher.get(f"/grownups/children/{child}") for child in (1, 2, 3))
        return [page.one("#focus [selected]")["value"] for page in pages]

    assert press() == ["numerals", "numerals", ""]
    assert visitor.pick(2).table["data-focus"] == "numerals"
    assert press() == ["", "", ""]


def test_a_plan_goes_from_things_to_numerals_and_changes_each_monday(site, teacher, have):
    enrol(teacher, 1)
    have(take_check, 1, TO_FIVE, 3)  # On the Friday before.
    titles = []
    for days in (0, 4, 3, 7, 7, 7):
        site.clock.now += days * DAY
        titles.append(teacher.read(CLASS).text("[data-group] h4").rpartition(", ")[2])
    assert titles == [
        *("with things", "with things", "things and pictures"),
        *("with pictures", "with numerals", "with things"),
    ]
    assert [one.get_text() for one in teacher.page.all("[data-plan] dt")] == [
        *("Put out", "Say", "Watch for")
    ]
