"""The second click sends the same form again, during the first or after it."""

import threading
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest

from kidsgarbage.web.grownups import guards

DATA, ROBINS = "/grownups/data", "/grownups/classes/2/edit"
BUTTONS = {
    "restore a file": (DATA, "form[action$=restore]", {}, "Restored"),
    "restore a copy": ("{copy}", "main form", {"sure": "on"}, "Restored"),
    "delete a copy": (DATA, "form[data-delete-copy]", {}, "The copy is deleted"),
    "delete a child": (
        "/grownups/children/1/edit",
        "form[action$=delete]",
        {"sure": "on"},
        "Deleted for good",
    ),
    "delete a class": (ROBINS, "form[action$=delete]", {"sure": "on"}, "Deleted for good"),
    "create a class": (ROBINS, "form[action$=classes]", {"class_name": "Owls"}, "Owls"),
    "move children": (ROBINS, "form[action$=move]", {"child": 1, "to": 1}, "a new animal"),
    "save a move": ("/grownups/children/1/edit", "form[action$=edit]", {"class": 1}, "new animal"),
    "put away": (ROBINS, "form[action$=put-away]", {}, "The class is put away"),
}


@pytest.fixture
def backup(site, teacher, robins):
    teacher.add_child("Finn", **{"class": 1})
    site.services.upkeep.catch_up()
    return teacher.read("/grownups/backup.zip").body


@pytest.fixture
def click_on(teacher, backup):
    """Opens a button's page, and gives what clicks it."""

    def click_on(button):
        path, form, fields, _ = BUTTONS[button]
        page = teacher.read(path.format(copy=teacher.read(DATA).one("[data-copy] a")["href"]))
        return lambda file=backup: teacher.submit(
            form, {"backup": BytesIO(file)} if "file" in button else {}, page=page, **fields
        )

    return click_on


@pytest.mark.parametrize("button", BUTTONS)
def test_a_second_click_after_the_first_gives_the_same_page_and_changes_nothing(
    site, click_on, button
):
    click = click_on(button)
    first, after_one = click(), (site.dump(), site.folder.copies.listed())
    second = click()
    assert BUTTONS[button][-1] in first.text("main")
    assert (second.status, second.text("main")) == (200, first.text("main"))
    assert (site.dump(), site.folder.copies.listed()) == after_one


@pytest.mark.parametrize("button", BUTTONS)
def test_a_second_click_during_the_first_gives_the_same_page(site, click_on, button, monkeypatch):
    click, both, note = click_on(button), threading.Barrier(2, timeout=20), guards.note_click
    monkeypatch.setattr(guards, "note_click", lambda: (note(), both.wait())[0])
    with ThreadPoolExecutor() as pool:
        pages = [one.result() for one in [pool.submit(click) for _ in range(2)]]
    assert [(page.status, BUTTONS[button][-1] in page.text()) for page in pages] == [
        (200, True)
    ] * 2
    assert len(site.copies("before-restore")) == button.startswith("restore")


@pytest.mark.parametrize("button", ["restore a file", "restore a copy", "delete a child"])
@pytest.mark.parametrize("was_clicked", [False, True])
def test_a_form_from_before_another_restore_is_refused(
    site, visitor, click_on, backup, button, was_clicked
):
    click = click_on(button)
    if was_clicked:
        click()
    visitor.restore(backup)
    before = site.dump()
    assert "A backup was restored after" in click().alert
    assert site.dump() == before


def test_another_file_on_the_same_form_is_no_second_click(click_on, backup):
    click = click_on("restore a file")
    assert "damaged" in click(b"a mistake").alert
    assert "Restored" in click().text("[role=status]")
    assert "A backup was restored after" in click(backup + b"more").alert


def test_a_form_sent_again_after_another_change_is_no_second_click(site, teacher, click_on):
    click = click_on("move children")
    click()
    teacher.edit_child(1, **{"class": 2})
    click()
    assert site.rows("SELECT class_id FROM children WHERE id = 1") == [(1,)]
