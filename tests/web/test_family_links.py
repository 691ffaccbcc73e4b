"""Who a family link lets in, and for how long."""

import json
from io import BytesIO
from urllib.parse import urlsplit
from zipfile import ZipFile

import pytest

from kidsgarbage.web.server.reach import Reach
from tests.support.school import PUBLIC_URL, School
from tests.support.site import Site
from tests.support.visitor import AppVisitor


def has_ended(page):
    return page.status == 410 and "ask your child’s teacher" in page.text() and not page.one("form")


def secret_of(link):
    return link.rpartition("/")[2]


def test_one_get_shows_that_child_and_nothing_else(school):
    page = school.phone("Cleo").page
    assert page.picker == {"Cleo": school.ids["Cleo"]}
    assert not page.all("[value=guest], .class-choice, [data-chair], a")


def test_it_survives_previews_and_serves_several_phones(school):
    link, devices = school.new_link("Cleo"), school.head.read("/grownups/tablets").text("main")
    for _ in range(3):
        school.site.app.test_client(use_cookies=False).get(link)
    assert [[*school.device(one).page.picker] for one in (link, f"{link}.", link)] == [["Cleo"]] * 3
    assert school.head.read("/grownups/tablets").text("main") == devices


def test_siblings_share_a_phone_and_are_told_apart(school):
    phone = school.phone("Cleo")
    page = phone.get(school.new_link("Wilf"))
    assert [*page.picker] == ["Cleo", "Wilf"]
    assert (
        len(
            {(tuple(one["class"]), one.select_one("img")["src"]) for one in page.all("#pick .face")}
        )
        == 2
    )
    game = phone.pick(school.ids["Cleo"])
    school.new_link("Cleo")
    assert not phone.tap(game.right[0]).table
    assert [*phone.get("/").picker] == ["Wilf"]


def test_a_home_screen_icon_starts_from_the_familys_links_and_not_the_schools(school):
    phone = school.phone("Cleo")
    phone.get(school.new_link("Wilf"))
    start = json.loads(phone.get("/manifest.webmanifest").body)["start_url"]
    icon = school.device(start)
    assert [*icon.page.picker] == ["Cleo", "Wilf"]
    assert not icon.get("/grownups").one("[name=pin]")


def change_class(school, action, **fields):
    school.head.read(f"/grownups/classes/{school.ids['Robins']}/edit")
    school.head.submit(f"form[action$={action}]", **fields)


def put_away_and_bring_back(school):
    change_class(school, "put-away")
    change_class(school, "bring-back")


def move_to_a_class_that_is_put_away(school):
    school.head.read(f"/grownups/classes/{school.ids['Wrens']}/edit")
    school.head.submit("form[action$=put-away]")
    school.head.edit_child(school.ids["Cleo"], **{"class": school.ids["Wrens"]})


@pytest.mark.parametrize(
    "end",
    [
        lambda school: school.new_link("Cleo"),
        lambda school: school.head.delete_child(school.ids["Cleo"]),
        lambda school: change_class(school, "delete", sure="on"),
        put_away_and_bring_back,
        move_to_a_class_that_is_put_away,
    ],
)
def test_an_ended_link_and_its_phones_get_a_kind_page_even_after_a_restore(school, end):
    link, backup = school.new_link("Cleo"), school.head.read("/grownups/backup.zip").body
    phone = school.device(link)
    game = phone.pick(school.ids["Cleo"])
    end(school)
    assert phone.tap(game.right[0]).headers["HX-Redirect"] == "/home"
    assert "Restored" in school.head.restore(backup).text()
    assert all(map(has_ended, (phone.get("/"), phone.get(game.address), school.device(link).page)))


def test_no_restore_points_a_link_at_another_child(school, tmp_path):
    phone, own = school.phone("Cleo"), school.head.read("/grownups/backup.zip").body
    other = School(tmp_path / "other")
    assert other.ids == school.ids
    school.head.restore(other.head.read("/grownups/backup.zip").body)
    assert has_ended(phone.get("/"))
    school.head.restore(own)
    assert [*phone.get("/").picker] == ["Cleo"]
    other.site.folder.close()


def test_undoing_a_restore_in_which_the_class_was_put_away_keeps_its_links(school):
    change_class(school, "put-away")
    last_year = school.head.read("/grownups/backup.zip").body
    change_class(school, "bring-back")
    phone, today = school.phone("Cleo"), school.head.read("/grownups/backup.zip").body
    school.head.restore(last_year)
    assert has_ended(phone.get("/"))
    school.head.restore(today)
    assert [*phone.get("/").picker] == ["Cleo"]


def test_a_link_opens_no_pairing_and_a_wrong_pairing_link_gives_a_phone_nothing(school):
    phone = school.phone("Cleo")
    assert phone.get("/pair/guess").status == 403
    assert [*phone.get("/pair").picker] == ["Cleo"]
    phone.get(school.site.link)
    assert phone.get("/grownups").one("[name=pin]")


def test_a_teacher_who_tries_a_link_keeps_the_reports(school):
    assert "private window" in school.head.get(school.new_link("Cleo")).text()
    assert school.page_of("Cleo").one("a[data-family-link]")


def test_the_secret_is_in_no_backup_address_referer_or_log(school, caplog, monkeypatch):
    link = school.new_link("Cleo")
    secret, phone = secret_of(link), school.device(link)
    assert link.startswith(PUBLIC_URL)
    assert len(secret) == 32
    assert secret not in phone.url + phone.page.body.decode()
    with ZipFile(BytesIO(school.head.read("/grownups/backup.zip").body)) as backup:
        assert not any(secret.encode() in backup.read(name) for name in backup.namelist())
    monkeypatch.setitem(school.site.app.view_functions, "family.by_link", lambda token: 1 / 0)
    school.site.app.testing = False
    failed = phone.get(link)
    assert (failed.status, failed.headers["Referrer-Policy"]) == (500, "no-referrer")
    assert "ZeroDivisionError" in caplog.text
    assert secret not in caplog.text


def test_one_press_links_those_in_a_class_who_have_none(school):
    cleos = school.new_link("Cleo")
    teacher = school.teacher_of("Robins")
    teacher.read(f"/grownups/classes/{school.ids['Robins']}/sheets")
    page = teacher.submit("#family-links")
    assert len(page.all("article [data-from-home] svg")) == 2
    assert not page.one("#family-links")
    links = [school.page_of(name).one("a[data-family-link]") for name in ("Cleo", "Dev", "Wilf")]
    assert (links[0]["href"], links[2]) == (cleos, None)
    assert [*school.device(links[1]["href"]).page.picker] == ["Dev"]


def test_without_a_public_url_there_is_no_link_and_the_letter_says_nothing(school):
    link, cleo = school.new_link("Cleo"), school.ids["Cleo"]
    form = school.head.page
    school.site.folder.close()
    laptop = Site(school.site.folder.path, reach=Reach(8310))
    teacher = laptop.visitor()
    assert has_ended(AppVisitor(laptop.app).get(urlsplit(link).path))
    for path in (
        f"children/{cleo}",
        f"children/{cleo}/letter",
        f"classes/{school.ids['Robins']}/sheets",
    ):
        page = teacher.read(f"/grownups/{path}")
        assert not page.all("[id^=family-link], [data-from-home]")
        assert "link" not in page.text("main")
    token = {"csrf_token": page.one("[name=csrf_token]")["value"]}
    assert "school’s server" in teacher.post(form.one("#family-link")["action"], token).alert
    laptop.folder.close()
