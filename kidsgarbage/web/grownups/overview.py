"""A whole class: at a glance, and live."""

from math import inf

from flask import Blueprint, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from ...play import checks as checking
from ...play.sittings import is_going_on
from ...reports.classroom import needs_something_else, small_groups, why_stuck
from ...store import checks, children, classes, games, tries
from ...store.classes import NO_CLASS
from ...store.database import Connection
from ...tutor.evidence import looks_like_guessing
from ..responses import found, is_partial
from ..services import services
from .reading import profile_at

pages = Blueprint("overview", __name__, url_prefix="/classes")


@pages.get("")
def first() -> ResponseReturnValue:
    with services.folder.play.read() as db:
        class_id = next((one.id for one in classes.with_children(db)), NO_CLASS)
    return redirect(url_for(".glance", class_id=class_id))


@pages.get("/<id:class_id>")
def glance(class_id: int) -> str:
    with services.folder.play.read() as db:
        members = {child.id: child for child in children.in_class(db, class_id)}
        profiles = {child_id: profile_at(db, child_id) for child_id in members}
        return class_page(
            db,
            "overview",
            class_id,
            children=members,
            profiles=profiles,
            groups=small_groups(profiles),
            needs_something_else=needs_something_else,
            due=checks.due(db),
            taken={child_id: checks.taken(db, child_id, inf) for child_id in members},
        )


@pages.get("/<id:class_id>/live")
def live(class_id: int) -> str:
    now = services.clock()
    with services.folder.play.read() as db:
        playing, checked, resting = [], [], []
        for child in children.in_class(db, class_id):
            game = next((g for g in games.of_child(db, child.id) if is_going_on(g, now)), None)
            if game is None or game.sat_at is None:
                if (check := checks.of_child(db, child.id)) and checking.is_going_on(check, now):
                    checked.append(child)
                else:
                    resting.append(child)
                continue
            guessing = looks_like_guessing(tries.of_child(db, child.id, game.sat_at, now))
            seat = game.table.seat_of(child.id)
            stuck = why_stuck(game.table, seat, now - game.tapped_at, guessing)
            playing.append({"child": child, "seconds": now - game.sat_at, "stuck": stuck})
        playing.sort(key=lambda row: not row["stuck"])
        page = "live_list" if is_partial() else "live"
        return class_page(db, page, class_id, playing=playing, checked=checked, resting=resting)


def class_page(db: Connection, page: str, class_id: int, **values: object) -> str:
    school_class = found(classes.get(db, class_id))
    others = classes.with_children(db)
    return render_template(
        f"grownups/{page}.html", school_class=school_class, classes=others, **values
    )
