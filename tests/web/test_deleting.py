import json
import shutil
from contextlib import closing
from itertools import product
from pathlib import Path

import pytest

from kidsgarbage.learning.learner import Learner
from kidsgarbage.school.corrections import delete_child
from kidsgarbage.school.matching import fingerprint
from kidsgarbage.store import children, erasures
from kidsgarbage.store.classes import NO_CLASS
from tests.support.copies import children_in, rows_in
from tests.support.site import Site

NAME = "Wilhelmina"


@pytest.fixture
def child(visitor, teacher, ben):
    child = teacher.add_child(NAME)
    visitor.pick(child)
    visitor.tap(visitor.hold_a_number().right[0])
    return child


def back_up_and_restore(teacher):
    teacher.restore(teacher.read("/grownups/backup.zip").body)


def test_after_a_deletion_the_name_is_in_no_file(site, teacher, child):
    assert site.files_holding(NAME)
    assert teacher.delete_child(child).text("[role=status]") == "Deleted for good."
    assert site.files_holding(NAME) == []
    assert site.rows("SELECT id FROM tries UNION ALL SELECT id FROM sessions") == []
    assert list(teacher.get("/").picker) == ["Ben"]


def test_they_go_from_every_copy_under_any_name_and_the_others_stay(site, teacher, child):
    back_up_and_restore(teacher)
    (copy,) = site.copies("before-restore")
    shutil.unpack_archive(copy, site.folder.copies.path / "opened by a grown-up")
    teacher.edit_child(child, name="Persephone")
    back_up_and_restore(teacher)
    teacher.delete_child(child)
    assert site.files_holding(NAME) + site.files_holding("Persephone") == []
    assert [dict(children_in(copy)) for copy in site.copies("before-restore")] == [{"Ben": 0}] * 2


def test_after_a_wrong_restore_a_deletion_spares_whoever_has_that_id_in_the_copy(
    site, teacher, child, tmp_path
):
    with closing((elsewhere := Site(tmp_path / "elsewhere")).folder):
        theirs = elsewhere.visitor()
        theirs.import_class("", ["Cleo", NAME])
        teacher.restore(theirs.read("/grownups/backup.zip").body)
    (copy,) = site.copies("before-restore")
    before = dict(children_in(copy))
    teacher.delete_child(child)
    assert dict(children_in(copy)) == before
    assert before[NAME] > 0


@pytest.mark.parametrize("restored", [False, True], ids=["upgraded", "restored"])
def test_a_child_from_before_there_were_uids_goes_from_the_copies_too(tmp_path, restored):
    released = Path(__file__).parents[1] / "store" / "format-1"
    site = Site(shutil.copytree(released, tmp_path / "old"))
    with closing(site.folder):
        teacher, (upgrade,) = site.visitor(), site.copies("before-upgrade")
        ((name,),), before = (
            site.rows("SELECT name FROM children LIMIT 1"),
            dict(children_in(upgrade)),
        )
        teacher.edit_child(1, name="Persephone")
        if restored:
            teacher.restore(upgrade.read_bytes())
        teacher.delete_child(1)
        assert site.files_holding(name) + site.files_holding("Persephone") == []
        del before[name]
        assert dict(children_in(upgrade)) == before


@pytest.mark.parametrize(("version", "child"), [(1, 1), (1, 2), (5, 1), (5, 2), (5, 4)])
def test_the_copy_from_before_an_upgrade_loses_only_the_child_and_keeps_its_format(
    tmp_path, version, child
):
    def kept(where=""):
        tables = {"children": "id", "sessions": "child_id", "tries": "child_id"}
        queries = [f"SELECT * FROM {table} {where.format(by)}" for table, by in tables.items()]
        queries[0] = queries[0].replace("*", "id, name, learner")
        return [rows_in(upgrade, one) for one in (*queries, "SELECT name, sql FROM sqlite_master")]

    released = Path(__file__).parents[1] / "store" / f"format-{version}"
    site = Site(shutil.copytree(released, tmp_path / "old"))
    with closing(site.folder):
        (upgrade,) = site.copies("before-upgrade")
        ((name,),) = site.rows("SELECT name FROM children WHERE id = ?", child)
        games = rows_in(upgrade, "SELECT state FROM games")
        others = kept(f"WHERE {{}} != {child}")
        assert site.visitor().delete_child(child).text("[role=status]") == "Deleted for good."
        assert site.files_holding(name) == []
        assert rows_in(upgrade, "PRAGMA user_version") == [(version,)]
        assert rows_in(upgrade, "PRAGMA foreign_key_check") == []
        assert [sorted(rows) for rows in kept()] == [sorted(rows) for rows in others]
        assert rows_in(upgrade, "SELECT state FROM games") == [
            (state,)
            for (state,) in games
            if child not in [one["child_id"] for one in json.loads(state)["players"]]
        ]


def test_a_class_goes_from_the_copy_from_before_an_upgrade(tmp_path):
    released = Path(__file__).parents[1] / "store" / "format-1"
    site = Site(shutil.copytree(released, tmp_path / "old"))
    with closing(site.folder):
        teacher, (upgrade,) = site.visitor(), site.copies("before-upgrade")
        teacher.read("/grownups/classes/2/edit")
        teacher.submit("form[action$=delete]", sure="on")
        assert site.files_holding("Simulated") == []
        assert rows_in(upgrade, "PRAGMA user_version") == [(1,)]


@pytest.fixture
def added_again(teacher, ben):
    backup = teacher.read("/grownups/backup.zip").body
    teacher.add_child(NAME)
    teacher.restore(backup)
    return teacher.add_child(NAME.upper())


@pytest.mark.parametrize("renamed", [False, True])
def test_a_copy_that_holds_a_namesake_is_named_and_can_be_deleted(
    site, teacher, added_again, renamed
):
    site.services.upkeep.catch_up()
    if renamed:
        teacher.edit_child(added_again, name="Billie")
    page = teacher.delete_child(added_again)
    assert "for good" not in page.text()
    assert "copy from before a restore" in page.text("[data-namesakes]")
    assert site.files_holding(NAME) == [site.copies("before-restore")[0].name]
    assert site.files_holding(fingerprint(NAME)) == []
    assert "a name that you deleted" in teacher.get("/grownups/data").text(
        "[data-copy=before-restore]"
    )
    page = teacher.submit("form[data-delete-copy]", page=page)
    assert (page.text("h1"), page.one("[data-namesakes]")) == ("Children", None)
    assert site.files_holding(NAME) == []
    assert list(site.folder.copies.path.iterdir()) == site.copies("daily") != []


def test_a_copy_is_named_though_a_list_gave_the_child_an_initial_there(teacher, ben):
    backup = teacher.read("/grownups/backup.zip").body
    teacher.add_child("Zebedee M.")
    teacher.restore(backup)
    assert teacher.delete_child(teacher.add_child("Zebedee")).one("[data-namesakes]")


def test_the_question_of_a_namesake_stands_until_it_is_answered(site, teacher, added_again):
    teacher.delete_child(added_again)
    teacher.delete_child(teacher.add_child("Cleo"))
    site.restart(teacher)
    teacher.read("/grownups/children")
    assert not teacher.submit("form[data-keep-copy]").one("[data-namesakes]")
    assert NAME in dict(children_in(*site.copies("before-restore")))


def test_a_namesake_who_is_still_here_raises_no_question(site, teacher, child):
    other = teacher.add_child(NAME)
    site.services.upkeep.catch_up()
    assert teacher.delete_child(other).text("[role=status]") == "Deleted for good."
    assert [name for name, _ in children_in(*site.copies("daily"))] == ["Ben", NAME]


def test_a_copy_that_holds_a_class_of_the_same_name_is_named(teacher, ben):
    backup = teacher.read("/grownups/backup.zip").body
    teacher.import_class("Kingfishers", ["Cleo"])
    teacher.restore(backup)
    teacher.import_class("Kingfishers", ["Dev"])
    teacher.read("/grownups/classes/3/edit")
    assert teacher.submit("form[action$=delete]", sure="on").one("form[data-delete-copy]")


def test_no_ghost_of_a_name_is_left_where_its_row_has_moved_about(site, teacher):
    with site.folder.play.write() as db:
        ids = children.add(db, NO_CLASS, [f"Child-{n}-" for n in range(200)], Learner())
        for child_id, length in product(ids, (30, 300)):
            children.save_learner(
                db, children.get(db, child_id), Learner(prizes=(1,) * (length + child_id))
            )
        for child_id in ids[::2]:
            delete_child(db, child_id, site.clock())
    site.services.upkeep.catch_up()
    assert [n for n in range(0, 200, 2) if site.files_holding(f"Child-{n}-")] == []


def test_a_deletion_takes_the_play_a_little_at_a_time(site, visitor, teacher, ada):
    for _ in range(erasures.SESSIONS_AT_ONCE + 1):
        visitor.pick(ada)
        visitor.tap(visitor.hold_a_number().right[0])
        visitor.go_home()
    summary = teacher.summaries(ada)[0]
    with site.folder.play.write() as db:
        delete_child(db, ada, site.clock())
        erasures.sweep(db)
    assert site.rows("SELECT count(*) FROM sessions") == [(1,)]
    assert (teacher.get(summary).status, teacher.spreadsheet()) == (404, [])
    assert teacher.restore(teacher.read("/grownups/backup.zip").body).status == 200
    site.services.upkeep.catch_up()
    assert site.rows("SELECT id FROM tries UNION ALL SELECT id FROM sessions") == []


def test_deleting_a_class_takes_its_name_and_its_children_only(site, visitor, teacher, ada):
    teacher.import_class("Kingfishers", [NAME])
    visitor.get("/")
    visitor.submit("form[action='/class']", **{"class": 2})
    visitor.pick(2)
    site.services.upkeep.catch_up()
    teacher.read("/grownups/classes/2/edit")
    teacher.submit("form[action$=delete]", sure="on")
    assert site.files_holding(NAME) + site.files_holding("Kingfishers") == []
    assert visitor.get("/").picker == {"Ada": ada}


@pytest.mark.parametrize(
    ("path", "fields", "status"),
    [
        ("children/2", {}, 400),
        ("classes/1", {}, 400),
        ("children/99", {"sure": "on"}, 404),
        ("classes/99", {"sure": "on"}, 404),
        ("classes/1", {"sure": "on"}, 404),
    ],
)
def test_an_unconfirmed_or_stale_deletion_removes_nothing(
    site, teacher, child, path, fields, status
):
    back_up_and_restore(teacher)
    before, token = site.dump(), teacher.page.one("[name=csrf_token]")["value"]
    assert teacher.post(f"/grownups/{path}/delete", fields | {"csrf_token": token}).status == status
    assert site.dump() == before
    assert NAME in dict(children_in(*site.copies("before-restore")))


@pytest.mark.parametrize("headers", [{}, {"HX-Request": "true"}], ids=["plain", "htmx"])
def test_a_child_deleted_in_mid_game_leaves_the_tablet_a_way_to_the_picker(
    visitor, teacher, child, headers
):
    table = visitor.page
    teacher.delete_child(child)
    page = visitor.submit("#table", tap=table.right[0], headers=headers)
    assert (page.status, page.one("form.goodbye")["action"]) == (200, "/")
    assert list(visitor.get(table.address, **headers).picker) == ["Ben"]


@pytest.mark.parametrize("then", ["waiting", "restart"])
def test_erasing_that_is_held_up_is_owned_up_to_and_finished_later(site, teacher, child, then):
    with site.folder.play.read() as long_read:
        long_read.execute("SELECT * FROM children").fetchall()
        page = teacher.delete_child(child)
        assert "still being erased" in page.text("[role=status]")
        assert "for good" not in page.text()
        assert site.files_holding(NAME)
    if then == "restart":
        shutil.copytree(site.folder.path, site.folder.path.with_name("as after a crash"))
        site.folder.path = site.folder.path.with_name("as after a crash")
        site.restart()
    site.services.upkeep.catch_up()
    assert not site.services.upkeep.is_erasing
    assert site.files_holding(NAME) == []
