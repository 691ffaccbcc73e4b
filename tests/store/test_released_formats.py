"""Each `format-N` folder and its export were written by that release, and are never edited."""

import csv
import json
import shutil
from pathlib import Path

import pytest

from tests.support.checking import answer, knows_all, steps
from tests.support.site import PIN, Site
from tests.support.visitor import AppVisitor

FOLDERS = sorted(Path(__file__).parent.glob("format-?"))


@pytest.fixture(params=FOLDERS, ids=lambda path: path.name)
def released(request, tmp_path):
    site = Site(shutil.copytree(request.param, tmp_path / "data"))
    expected = json.loads((request.param / "expected.json").read_text())
    ((site.clock.now,),) = site.rows("SELECT max(tapped_at) FROM games")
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
        assert (page.address, page.step) == (check["address"], check["step"])
        assert (page.table["lang"], page.right) == (check["lang"], [check["right"]])
        answer(visitor, knows_all)
        assert steps(visitor.read(f"/grownups/children/{who}")) == "10 10 10 10 10"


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


def test_a_session_of_that_release_can_be_moved_with_its_board_and_lessons(released):
    visitor, expected = released
    wrong = next(who for who in expected["games"] if who != "guest")
    right = visitor.add_child("Ben")
    for summary in visitor.summaries(wrong):
        visitor.get(summary)
        assert visitor.submit("form[action$=move]", to=right).text("h1") == "Ben"
    assert visitor.pick(right).address == expected["games"][wrong]["address"]
    newcomers_words = visitor.pick(visitor.add_child("Cleo")).text("[data-caption]")
    assert visitor.pick(wrong).text("[data-caption]") == newcomers_words
