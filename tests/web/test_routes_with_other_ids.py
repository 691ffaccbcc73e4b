"""Every route, tried with the ids of children whom the visitor may not know of."""

import re
from io import BytesIO
from zipfile import ZipFile

import pytest

from kidsgarbage.store.family_links import of_child
from tests.support.checking import knows_all, take_check
from tests.support.school import PUBLIC_URL


def walk(school, visitor, ids, fields, areas, prepare=lambda: None):
    """Every route with those ids in its address, and those fields in its query and its form."""
    token = visitor.get("/").one("[name=csrf_token]")["value"]
    for rule in school.site.app.url_map.iter_rules():
        if rule.endpoint.startswith(areas):
            address = re.sub(r"<(?:\w+:)?(\w+)>", lambda named: str(ids[named[1]]), rule.rule)
            for method in rule.methods - {"OPTIONS", "HEAD"}:
                prepare()
                sent = {"query_string": fields, "data": fields | {"csrf_token": token}}
                reply = visitor.client.open(
                    PUBLIC_URL + address, method=method, follow_redirects=True, **sent
                )
                with reply:
                    yield rule, reply.status_code, _readable(reply)


def _readable(reply):
    if "spreadsheetml" not in reply.mimetype:
        return reply.text
    with ZipFile(BytesIO(reply.data)) as workbook:
        return b"".join(map(workbook.read, workbook.namelist())).decode()


def lived_in(school, name, class_name):
    """The ids of all that a child has, and the fields that would name or change any of it."""
    head, site, child = school.head, school.site, school.ids[name]
    take_check(head, head, child, knows_all)
    head.pick(child)
    game = head.tap(head.hold_a_number().right[0])
    head.read(f"/grownups/children/{child}")
    head.submit("#note", note=f"About {name}")
    ((session_id, check_id),) = site.rows(
        "SELECT session_id, activity_id FROM tries WHERE child_id = ? ORDER BY id LIMIT 1", child
    )
    ((note_id,),) = site.rows("SELECT id FROM notes WHERE child_id = ?", child)
    tries = ",".join(
        str(one) for (one,) in site.rows("SELECT id FROM tries WHERE child_id = ?", child)
    )
    class_id = school.ids[class_name]
    ids = {"child_id": child, "class_id": class_id, "session_id": session_id, "note_id": note_id}
    ids |= {
        "check_id": check_id,
        "activity_id": game.address.rpartition("/")[2],
        "device_id": 1,
        "name": "x",
    }
    fields = dict.fromkeys(("child", "seat", "to", "partner", "host"), child)
    fields |= {"class": class_id, "session": session_id, "ids": tries, "step": game.step}
    return ids, fields | {"note": "x", "comment": "x", "aside": "yes", "sure": "on", "name": "x"}


def kept_about(site, child):
    tables = ("tries", "sessions", "seats", "notes", "comments", "group_moves")
    rows = [site.rows(f"SELECT * FROM {table} WHERE child_id = ?", child) for table in tables]
    with site.folder.access.read() as db:
        uid = site.rows("SELECT uid FROM children WHERE id = ?", child)[0][0]
        return [*rows, site.rows("SELECT * FROM children WHERE id = ?", child), of_child(db, uid)]


def test_a_classs_pin_gets_nothing_by_another_classs_ids_wherever_one_is_taken(school):
    own, own_fields = lived_in(school, "Cleo", "Robins")
    others, other_fields = lived_in(school, "Wilf", "Wrens")
    teacher, before = school.teacher_of("Robins"), kept_about(school.site, others["child_id"])

    def unlock():
        return teacher.get("/grownups/awake").status == 204 or teacher.unlock()

    one_at_a_time = [(own | {name: others[name]}, own_fields) for name in ("note_id", "check_id")]
    one_at_a_time += [
        (own, own_fields | {name: value})
        for name, value in other_fields.items()
        if value != own_fields[name]
    ]
    for ids, fields in [
        (others, other_fields),
        (others, {}),
        (others, other_fields | {"from": "x"}),
        (own, {"from": "x"}),
        *one_at_a_time,
    ]:
        for rule, status, text in walk(school, teacher, ids, fields, "grownups.", unlock):
            assert not re.search("Wilf|Wanda|Wrens", text), (rule, fields)
            assert status in (403, 404) if ids is others and rule.arguments else status < 500, rule
    assert kept_about(school.site, others["child_id"]) == before
    assert school.site.rows("SELECT class_id FROM children WHERE name = 'Dev'") == [
        (own["class_id"],)
    ]


@pytest.mark.parametrize("is_playing", [True, False])
def test_a_familys_phone_gets_nothing_by_a_classmates_ids_wherever_one_is_taken(school, is_playing):
    ids, fields = lived_in(school, "Dev", "Robins")
    if not is_playing:
        school.head.get(f"/play/{ids['activity_id']}")
        school.head.go_home()
    phone, before = school.phone("Cleo"), kept_about(school.site, ids["child_id"])
    ((animal,),) = school.site.rows("SELECT animal FROM children WHERE name = 'Dev'")
    theirs = f'Dev|Robins|Wrens|/{animal}.svg|{ids["activity_id"]}|name="pin"'
    as_the_host = dict.fromkeys(("child", "host"), school.ids["Cleo"])
    for sent in (fields, fields | as_the_host):
        areas = ("grownups.", "play.", "pairing.manifest")
        for rule, status, text in walk(school, phone, ids, sent | {"tap": "deck"}, areas):
            assert status < 500
            assert not re.search(theirs, text), rule
            assert school.site.secret("link") not in text
    assert kept_about(school.site, ids["child_id"]) == before
