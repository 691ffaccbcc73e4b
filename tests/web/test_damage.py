"""A file or a row is spoilt while the app runs."""

import shutil

import pytest

from tests.support.checking import begin_check


def replace_with_a_copy(path):
    shutil.copy(path, path.with_name("copy")).replace(path)


@pytest.fixture
def table(visitor, ada):
    visitor.pick(ada)
    return visitor.tap(visitor.hold_a_number().right[0])


@pytest.mark.parametrize(
    "spoil",
    [lambda path: path.unlink(), lambda path: path.write_bytes(b""), replace_with_a_copy],
    ids=["deleted", "emptied", "replaced"],
)
def test_without_its_file_play_stops_with_the_cause(site, visitor, teacher, table, spoil):
    teacher.unlock()
    spoil(site.folder.play.path)
    refused = visitor.tap(table.right[0])
    assert (refused.status, b"deleted, moved or replaced" in refused.body) == (503, True)
    for path in ("/grownups/backup.zip", "/grownups/export.csv", "/grownups/children", "/"):
        assert "deleted, moved or replaced" in teacher.get(path).alert
    site.services.upkeep.catch_up()
    assert site.copies("daily") == []


def test_play_goes_on_when_the_file_is_put_back(site, visitor, table):
    path = site.folder.play.path
    away = path.rename(path.with_name("away"))
    assert visitor.tap(table.right[0]).status == 503
    away.rename(path)
    assert visitor.tap(table.right[0], page=table).step == table.step + 1


@pytest.mark.parametrize(
    "damage",
    [
        *(
            f"activities SET state = {state}"
            for state in ("'{}'", "'[1'", "'null'", "7", "x'ff00'")
        ),
        "activities SET state = CAST(x'7bff7d' AS TEXT)",
        """activities SET state = replace(state, '"child_id":1', '"child_id":9')""",
        "children SET learner = '{\"level\": []}'",
        "children SET usual_game = 'x'",
    ],
)
def test_a_damaged_row_is_set_aside_and_everything_else_works(
    site, visitor, teacher, ada, table, damage
):
    tries = teacher.spreadsheet()
    with site.folder.play.write() as db:
        db.execute(f"UPDATE {damage}")
    assert teacher.read("/grownups/classes/1/live").status == 200
    assert visitor.tap(table.right[0]).status == 200
    assert "Restored" in teacher.restore(teacher.read("/grownups/backup.zip").body).text()
    assert teacher.spreadsheet()[: len(tries)] == tries
    visitor.pick(ada)
    assert visitor.tap(visitor.hold_a_number().right[0]).table
    assert teacher.delete_child(ada).text("[role=status]") == "Deleted for good."


def test_a_damaged_check_begins_again(site, visitor, teacher, ada):
    begin_check(teacher, visitor, ada)
    visitor.tap(visitor.page.right[0])
    with site.folder.play.write() as db:
        db.execute("UPDATE activities SET state = '{'")
    assert teacher.read("/grownups/classes/1/live").status == 200
    visitor.pick(ada)
    assert not visitor.finish_round().all("[data-seat]")


def test_a_learner_that_cannot_be_read_is_kept_while_the_child_plays_on(site, visitor, ada):
    unknown = '{"level":6,"surprise":1}'
    with site.folder.play.write() as db:
        db.execute("UPDATE children SET learner = ?", (unknown,))
    visitor.pick(ada)
    visitor.tap(visitor.hold_a_number().right[0])
    visitor.edit_child(ada, level=3)
    assert site.rows("SELECT unread_learner FROM children") == [(unknown,)]
