"""A PIN that opens one class."""

import pytest

from tests.support.school import CLASS_PINS, School
from tests.support.site import PIN


def names_for(teacher):
    return [one.get_text() for one in teacher.unlock().all(".roll .who")]


def is_locked(teacher):
    return bool(teacher.get("/grownups/children").one("[name=pin]"))


def test_it_opens_its_class_and_every_link_that_it_shows(school):
    teacher, cleo = school.teacher_of("Robins"), school.ids["Cleo"]
    teacher.play_a_round_with_one_miss(cleo)
    assert names_for(teacher) == ["Cleo", "Dev"]
    seen, waiting = set(), {"/grownups/children"}
    while waiting:
        seen.add(address := waiting.pop())
        page = teacher.get(address)
        assert page.status == 200, address
        links = page.all('a[href^="/grownups"]') if page.is_whole else []
        waiting |= {one["href"].partition("?")[0] for one in links} - seen
        assert not (page.is_whole and page.all("#add-child, #import, .danger"))
    assert {f"/grownups/children/{cleo}/letter", teacher.summaries(cleo)[0]} < seen


def test_its_spreadsheets_hold_its_own_class(school):
    for name in ("Cleo", "Wilf"):
        school.head.play_a_round_with_one_miss(school.ids[name])
    teacher = school.teacher_of("Robins")
    for path in ("/grownups/export.csv", "/grownups/statuses.csv"):
        assert {row["class"] for row in teacher.spreadsheet(path)} == {"Robins"}
        assert {row["class"] for row in school.head.spreadsheet(path)} == {"Robins", "Wrens"}


def test_it_edits_a_child_and_the_settings_but_moves_and_renames_nothing(school):
    teacher, cleo, robins = school.teacher_of("Robins"), school.ids["Cleo"], school.ids["Robins"]
    assert teacher.edit_child(cleo, level="4").text("[role=status]") == "Saved."
    assert teacher.edit_child(cleo, **{"class": school.ids["Wrens"]}).status == 400
    teacher.read(f"/grownups/classes/{robins}/edit")
    teacher.submit("form[action$=edit]", class_name="Owls", rounds="2")
    kept = school.site.rows("SELECT name, limit_rounds FROM classes WHERE id = ?", robins)
    assert (kept, names_for(teacher)) == ([("Robins", 2)], ["Cleo", "Dev"])


def test_what_it_does_not_open_says_why(school):
    page = school.teacher_of("Robins").read("/grownups/backup.zip")
    assert (page.status, "main PIN" in page.alert) == (403, True)


@pytest.mark.parametrize(
    ("pin", "cause"),
    [(PIN, "already another PIN"), (CLASS_PINS["Wrens"], "already another PIN"), ("12", "6 to 20")],
)
def test_a_pin_that_is_in_use_or_too_short_is_refused(school, pin, cause):
    robins, wrens = school.teacher_of("Robins"), school.teacher_of("Wrens")
    assert cause in school.give_pin("Robins", pin).alert
    assert (names_for(robins), names_for(wrens)) == (["Cleo", "Dev"], ["Wanda", "Wilf"])


def test_the_main_pin_cannot_become_a_classs(school):
    school.teacher_of("Robins")
    same = dict.fromkeys(("new_pin", "again"), CLASS_PINS["Robins"])
    assert "already" in school.head.submit("form[action$=pin]", old_pin=PIN, **same).alert


@pytest.mark.parametrize(
    ("change", "opens_again"),
    [
        (lambda school: school.give_pin("Robins", "999888"), False),
        (lambda school: school.head.submit("[data-has-pin] form"), False),
        (
            lambda school: school.head.submit(
                "form[action$=pin]", old_pin=PIN, new_pin="777777", again="777777"
            ),
            True,
        ),
    ],
    ids=["changed", "removed", "a new main PIN"],
)
def test_a_change_locks_its_devices(school, change, opens_again):
    teacher = school.teacher_of("Robins")
    assert names_for(teacher)
    change(school)
    assert is_locked(teacher)
    assert bool(names_for(teacher)) == opens_again


def test_wrong_tries_share_one_limit_and_a_right_one_does_not_clear_it(school):
    teacher, statuses = school.teacher_of("Robins"), []
    for pin in (*["1"] * 9, teacher.pin, "1", teacher.pin, PIN):
        teacher.get("/")
        teacher.go_to_the_lock()
        statuses.append(teacher.submit("form", pin=pin).status)
    assert statuses == [*[403] * 9, 200, 403, 429, 429]


def test_no_restore_points_it_at_another_class(school, tmp_path):
    teacher, own = school.teacher_of("Robins"), school.head.read("/grownups/backup.zip").body
    assert names_for(teacher)
    other = School(tmp_path / "other")
    assert other.ids == school.ids
    school.head.restore(other.head.read("/grownups/backup.zip").body)
    assert is_locked(teacher)
    assert teacher.unlock().status == 403
    school.head.restore(own)
    assert names_for(teacher) == ["Cleo", "Dev"]
    other.site.folder.close()


def test_deleting_the_class_ends_it_for_good(school):
    teacher, backup = school.teacher_of("Robins"), school.head.read("/grownups/backup.zip").body
    school.head.read(f"/grownups/classes/{school.ids['Robins']}/edit")
    school.head.submit("form[action$=delete]", sure="on")
    school.head.restore(backup)
    assert teacher.unlock().status == 403
