from collections import Counter
from datetime import UTC, datetime
from random import Random

import pytest

from kidsgarbage.reports import export
from kidsgarbage.simulation.children import SimulatedChild, swaps
from kidsgarbage.simulation.demo import play_session
from kidsgarbage.store.faults import DataError
from kidsgarbage.web.services import DOWNLOADS


@pytest.fixture
def swapper(site, teacher):
    child, player = teacher.add_child("Ada", level=3), SimulatedChild(swaps(6, 9), Random(1))
    with site.folder.play.write() as db:
        for days in (9, 2):
            play_session(db, child, player, site.clock.now - days * 24 * 3600, rounds=4)
    return child


def place_a_card(visitor, child):
    visitor.pick(child)
    visitor.tap(visitor.hold_a_number().right[0])


def test_the_export_has_a_byte_order_mark_and_agrees_with_each_summary(teacher, swapper):
    assert teacher.read("/grownups/export.csv").body.startswith(b"\xef\xbb\xbfname,")
    rows, summaries = teacher.spreadsheet(), teacher.summaries(swapper)
    assert len(summaries) == 2
    for path in summaries:
        scored = [
            r for r in rows if path.endswith(f"/{r['session']}") and r["outcome"] != "unscored"
        ]
        asked = Counter(row["skill"] for row in scored)
        right = Counter(row["skill"] for row in scored if row["outcome"] == "right")
        assert teacher.get(path).skills == {skill: (right[skill], asked[skill]) for skill in asked}
        listed = [element["data-skill"] for element in teacher.page.all("[data-skill]")]
        assert len(listed) == len(set(listed))


def test_a_mixup_is_named_on_the_childs_page_and_in_their_statuses(teacher, swapper):
    rows = {row["number_or_skill"]: row for row in teacher.spreadsheet("/grownups/statuses.csv")}
    assert (rows["6"]["status"], rows["numerals"]["step"]) == ("practising", "5")
    assert rows["6"]["try_next"].startswith("build 6 and 9")
    assert teacher.get(f"/grownups/children/{swapper}").one("[data-mixup]")["data-mixup"] == "6-9"


@pytest.mark.parametrize("name", ["=1+2", "+Ann", "-Ann", "@SUM(A1)"])
def test_a_name_that_looks_like_a_formula_stays_text(visitor, name):
    place_a_card(visitor, visitor.add_child(name))
    for path in ("/grownups/export.csv", "/grownups/statuses.csv"):
        assert {row["name"] for row in visitor.spreadsheet(path)} == {f"'{name}"}


def test_a_name_with_commas_quotes_and_another_script_survives(visitor):
    name = 'Zoë "美", Jr'
    place_a_card(visitor, visitor.add_child(name))
    assert {row["name"] for row in visitor.spreadsheet()} == {name}


def test_an_export_for_one_class_never_holds_another(visitor, ada, robins):
    rows = visitor.spreadsheet("/grownups/statuses.csv?class=2")
    assert {row["name"] for row in rows} == {"Cleo", "Dev"}
    assert {visitor.get(f"/grownups/statuses.csv?class={bad}").status for bad in ("x", 9)} == {404}


@pytest.mark.parametrize(
    ("zone", "day", "other_day", "shown"),
    [
        ("America%2FLos_Angeles", "2026-09-21", "2026-09-22", "Monday 21 Sep 2026, 19:30"),
        ("Asia/Kolkata", "2026-09-22", "2026-09-21", "Tuesday 22 Sep 2026, 08:00"),
    ],
)
def test_an_evenings_play_shows_under_the_readers_day(
    site, visitor, ada, zone, day, other_day, shown
):
    site.clock.now = datetime(2026, 9, 22, 2, 30, tzinfo=UTC).timestamp()
    place_a_card(visitor, ada)
    visitor.client.set_cookie("zone", zone)
    assert shown in visitor.latest_summary(ada).text("main")
    assert {row["date"] for row in visitor.spreadsheet()} == {day}
    for query, found in [
        (f"from={day}&to={day}", True),
        ("period=today", True),
        (f"from={other_day}&to={other_day}", False),
    ]:
        assert bool(visitor.get(f"/grownups/children/{ada}?{query}").one("[data-session]")) == found
        assert bool(visitor.spreadsheet(f"/grownups/export.csv?{query}")) == found


@pytest.mark.parametrize(
    ("query", "cause"),
    [("from=soon", "year-month-day"), ("from=2026-02-02&to=2026-01-01", "comes after")],
)
def test_a_bad_period_gets_a_sentence(teacher, ada, query, cause):
    assert cause in teacher.read(f"/grownups/children/{ada}?{query}").alert


def test_a_spreadsheet_begins_before_it_is_made_and_a_fifth_at_once_is_refused(
    visitor, teacher, ada, monkeypatch
):
    made = []
    monkeypatch.setattr(export, "try_rows", lambda who, *_: made.append(who.name) or [])
    teacher.unlock()
    downloads = [teacher.client.get("/grownups/export.csv") for _ in range(DOWNLOADS)]
    assert all(b"child_id" in next(download.response) for download in downloads)
    assert made == []
    assert "already being made" in teacher.get("/grownups/backup.zip").alert
    assert visitor.pick(ada).table
    for download in downloads:
        download.close()
    assert (teacher.get("/grownups/export.csv").status, made) == (200, ["Ada"])


def test_a_restore_cuts_off_a_download_rather_than_mix_two_classes_in_it(teacher, ada):
    backup = teacher.read("/grownups/backup.zip").body
    with teacher.client.get("/grownups/export.csv") as download:
        teacher.restore(backup)
        with pytest.raises(DataError, match="cut off"):
            download.get_data()
