"""Each `format-N` folder and its export were written by that release, and are never edited."""

import csv
import json
import shutil
import sqlite3
from contextlib import closing
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest

from kidsgarbage.store import backups, children
from kidsgarbage.store.folder import PLAY_FILE
from tests.support.checking import answer, knows_all, steps
from tests.support.site import PIN, Site
from tests.support.visitor import AppVisitor

FOLDERS = sorted(Path(__file__).parent.glob("format-?"))


@pytest.fixture(params=FOLDERS, ids=lambda path: path.name)
def released(request, tmp_path):
    site = Site(shutil.copytree(request.param, tmp_path / "data"))
    expected = json.loads((request.param / "expected.json").read_text())
    ((site.clock.now,),) = site.rows("SELECT max(tapped_at) FROM activities")
    visitor = AppVisitor(site.app)
    visitor.pin = PIN
    assert visitor.get(expected["link"]).one("#pick")
    yield visitor, expected
    site.folder.close()


def test_every_game_in_progress_stands_as_it_was_and_plays_to_its_end(released):
    visitor, expected = released
    for who, game in expected["games"].items():
        page = visitor.get(game["address"]) if who == "guest" else visitor.pick(who)
        boards = [page.all(f'[data-seat="{n}"] [data-spot]') for n in range(len(game["boards"]))]
        assert [" ".join(spot["data-card"] for spot in board) for board in boards] == game["boards"]
        assert (page.table["action"], page.table["data-hand"]) == (game["address"], game["hand"])
        assert page.step >= game["step"]
        assert page.table["lang"] == game.get("lang", "en")
        assert visitor.finish_round().table["data-winners"]


@pytest.mark.parametrize("released", FOLDERS[1:], indirect=True)  # Format 1 had no checks.
def test_every_check_in_progress_goes_on_at_its_item_in_its_language(released):
    visitor, expected = released
    for who, check in expected["checks"].items():
        page = visitor.pick(who)
        assert (page.address, page.step) == (
            check["address"].replace("check", "play"),
            check["step"],
        )
        assert (page.table["lang"], page.right) == (check["lang"], [check["right"]])
        answer(visitor, knows_all)
        assert steps(visitor.read(f"/grownups/children/{who}")) == "10 10 10 10 10"


def test_every_child_keeps_their_level_through_a_round_with_no_miss(released):
    visitor, expected = released
    for who in expected["games"].keys() - {"guest"}:
        level = int(visitor.pick(who).table["data-level"])
        assert int(visitor.finish_round().table["data-level"]) in (level, level + 1)


def test_every_try_still_counts(released):
    visitor, expected = released
    for address, skills in expected["summaries"].items():
        assert visitor.read(address).skills == {skill: tuple(n) for skill, n in skills.items()}
    export = visitor.read("/grownups/export.csv").body.decode("utf-8-sig")
    assert len(export.splitlines()) == 1 + expected["tries"]
    assert "Simulated Zoë" in export


def test_a_half_made_try_goes_on_with_its_hints(released):
    visitor, _ = released
    before = visitor.spreadsheet()
    (begun,) = (row for row in before if row["solved"] == "0")
    page = visitor.pick(begun["child_id"])
    assert visitor.tap(begun["taps"].split()[0]).table["data-lit"] == page.right[0]
    visitor.tap(page.right[0])
    assert len(visitor.spreadsheet()) == len(before)


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda path: path.name)
def test_every_cell_is_exported_as_its_release_did(folder, tmp_path):
    site = Site(shutil.copytree(folder, tmp_path / "data"))
    visitor = site.visitor()
    visitor.client.set_cookie("zone", "UTC")
    with folder.with_name(f"{folder.name}.csv").open(encoding="utf-8-sig", newline="") as file:
        then = list(csv.DictReader(file))
    assert [{key: row[key] for key in then[0]} for row in visitor.spreadsheet()] == then
    site.folder.close()


def test_a_comment_from_before_dates_is_whole_and_prints_only_once_it_is_kept(tmp_path):
    folder, text = shutil.copytree(FOLDERS[1], tmp_path / "data"), "Well done,\nZoë!"
    with closing(sqlite3.connect(folder / PLAY_FILE)) as db, db:
        db.execute("REPLACE INTO comments VALUES (1, ?)", (text,))
    site = Site(folder)
    teacher = site.visitor()
    page = teacher.read("/grownups/children/1/letter")
    assert (page.one("textarea").get_text(), page.text(".from-teacher p")) == (text, "")
    assert "has no date" in page.text("[data-old-comment]")
    assert teacher.submit("#comment").one(".from-teacher p").get_text() == text
    site.folder.close()


def test_a_session_of_that_release_can_be_moved(released):
    visitor, expected = released
    wrong = next(who for who in expected["games"] if who != "guest")
    right = visitor.add_child("Ben")
    for summary in visitor.summaries(wrong):
        visitor.get(summary)
        assert visitor.submit("form[action$=move]", to=right).text("h1") == "Ben"
    assert wrong not in {row["child_id"] for row in visitor.spreadsheet()}
    assert {spot["data-card"] for spot in visitor.pick(wrong).all("[data-spot]")} == {"down"}


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda path: path.name)
def test_a_backup_of_that_release_is_restored_whole(site, visitor, folder, tmp_path):
    backup, copied = BytesIO(), shutil.copytree(folder, tmp_path / "released")
    backups.write_backup(copied / PLAY_FILE, backup)
    visitor.restore(backup.getvalue())
    expected = json.loads((folder / "expected.json").read_text())
    assert len(visitor.spreadsheet()) == expected["tries"]
    for who in expected["games"].keys() - {"guest"}:
        assert visitor.pick(who).address == expected["games"][who]["address"]


@pytest.mark.parametrize("restored", [False, True], ids=["as a folder", "as a backup"])
def test_every_kind_of_scene_of_format_5_opens_as_it_was(tmp_path, restored):
    stored = Path(__file__).with_name("every-scene-5")
    expected = json.loads((stored / "expected.json").read_text())
    if not restored:
        ZipFile(stored / "backup.zip").extractall(tmp_path)
    site = Site(tmp_path)
    visitor = site.visitor()
    if restored:
        visitor.restore((stored / "backup.zip").read_bytes())
    with site.folder.play.read() as db:
        kept = {str(child.id): child.learner for child in children.every(db)}
    assert {
        who: {"level": one.level, "prizes": list(one.prizes)} for who, one in kept.items()
    } == expected["learners"]
    for was in (*expected["games"], *expected["checks"]):
        page = visitor.pick(was.pop("child"))
        spots = (
            spot for seat in range(8) for spot in page.all(f'[data-seat="{seat}"] [data-spot]')
        )
        assert was == {
            "step": page.step,
            "wait": page.wait,
            "right": page.right,
            "boards": " ".join(spot["data-card"] for spot in spots),
            **{name: page.table.get(f"data-{name}") for name in ("ask", "hand", "level")},
        }
        assert visitor.tap(page.right[0]).step == page.step + 1
    assert not visitor.pick(expected["due"]).all("[data-seat]")
    assert visitor.pick(expected["checked"]).all("[data-seat]")
    assert len(visitor.pick(expected["usual"]).all("[data-spot]")) == 4
    site.folder.close()
