import shutil

import pytest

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


def test_an_earlier_name_and_the_automatic_copies_go_too(site, teacher, child):
    back_up_and_restore(teacher)
    (copy,) = site.folder.copies.iterdir()
    shutil.unpack_archive(copy, site.folder.copies / "opened by a grown-up")
    teacher.edit_child(child, name="Persephone")
    back_up_and_restore(teacher)
    teacher.delete_child(child)
    assert site.files_holding(NAME) + site.files_holding("Persephone") == []


def test_deleting_a_class_takes_its_name_and_its_children_only(site, visitor, teacher, ada):
    teacher.import_class("Kingfishers", [NAME])
    visitor.get("/")
    visitor.submit("form[action='/class']", **{"class": 2})
    visitor.pick(2)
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
    assert list(site.folder.copies.iterdir())


@pytest.mark.parametrize("headers", [{}, {"HX-Request": "true"}], ids=["plain", "htmx"])
def test_a_child_deleted_in_mid_game_leaves_the_tablet_a_way_to_the_picker(
    visitor, teacher, child, headers
):
    table = visitor.page
    teacher.delete_child(child)
    page = visitor.submit("#table", tap=table.right[0], headers=headers)
    assert (page.status, page.one("form.goodbye")["action"]) == (200, "/")
    assert list(visitor.get(table.address, **headers).picker) == ["Ben"]


@pytest.mark.parametrize("then", ["reload", "restart"])
def test_erasing_that_is_held_up_is_owned_up_to_and_finished_later(site, teacher, child, then):
    with site.folder.play.alone() as db:
        db.execute("PRAGMA busy_timeout = 0")
    with site.folder.play.read() as long_read:
        long_read.execute("SELECT * FROM children").fetchall()
        page = teacher.delete_child(child)
        assert "not yet erased" in page.alert
        assert not page.one("[role=status]")
        assert site.files_holding(NAME)
    if then == "restart":
        shutil.copytree(site.folder.path, site.folder.path.with_name("as after a crash"))
        site.folder.path = site.folder.path.with_name("as after a crash")
        site.restart()
    else:
        assert not teacher.get("/grownups/children").one("[role=alert]")
    assert site.files_holding(NAME) == []
