"""A tablet never takes another teacher's class unasked."""

import pytest


def end_the_year(teacher, class_id, how):
    teacher.read(f"/grownups/classes/{class_id}/edit")
    teacher.submit(f"form[action$={how}]", sure="on")


def show_class(tablet, class_id):
    tablet.get("/")
    return tablet.submit("form[action$=class]", **{"class": class_id})


@pytest.mark.parametrize("how", ["put-away", "delete"])
@pytest.mark.parametrize("was_chosen", [True, False])
def test_it_asks_when_its_class_has_gone_and_another_is_left(site, teacher, how, was_chosen):
    room_4, room_5 = site.visitor(), site.visitor()
    teacher.import_class("Room 4", ["Ada"])
    teacher.import_class("Room 5", ["Ben"])
    show_class(room_5, 3)
    assert [*(show_class(room_4, 2) if was_chosen else room_4.get("/")).picker] == ["Ada"]
    end_the_year(teacher, 2, how)
    assert (room_4.get("/").picker, room_4.page.text("select[name=class]")) == ({}, "Room 5")
    teacher.import_class("Room 4", ["Cleo"])
    assert (room_4.get("/").picker, [*room_5.get("/").picker]) == ({}, ["Ben"])
    assert [*show_class(room_4, 4).picker] == ["Cleo"]


@pytest.mark.parametrize("how", ["put-away", "delete"])
def test_it_shows_next_years_class_where_there_is_only_ever_one(visitor, teacher, how):
    teacher.import_class("Room 4", ["Ada"])
    end_the_year(teacher, 2, how)
    teacher.import_class("Room 4", ["Cleo"])
    assert [*visitor.get("/").picker] == ["Cleo"]


def test_it_follows_children_from_no_class_into_their_first(visitor, teacher, ada):
    teacher.add_child("Ben")
    teacher.import_class("Room 4", ["Ada", "Ben"])
    assert [*visitor.get("/").picker] == ["Ada", "Ben"]
