"""A whole class: at a glance, live, and as sheets for home."""

from flask import Blueprint, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from ...play.sittings import is_going_on
from ...reports.classroom import small_groups, why_stuck
from ...reports.profile import profile_of
from ...store import children, classes, games, tries
from ...store.classes import NO_CLASS
from ...store.database import Connection
from ..responses import found, is_partial
from ..services import services
from .reading import chosen_period
from .reports import child_report

pages = Blueprint("overview", __name__, url_prefix="/classes")


@pages.get("")
def first() -> ResponseReturnValue:
    with services.folder.play.read() as db:
        class_id = next((one.id for one in classes.with_children(db)), NO_CLASS)
    return redirect(url_for(".glance", class_id=class_id))


@pages.get("/<id:class_id>")
def glance(class_id: int) -> str:
    period = chosen_period("month")
    with services.folder.play.read() as db:
        members = {child.id: child for child in children.in_class(db, class_id)}
        profiles = {
            child_id: profile_of(tries.recent(db, child_id, period.since, period.until))
            for child_id in members
        }
        groups = small_groups(profiles)
        return _page(
            db,
            "overview",
            class_id,
            period=period,
            children=members,
            profiles=profiles,
            groups=groups,
        )


@pages.get("/<id:class_id>/live")
def live(class_id: int) -> str:
    now = services.clock()
    with services.folder.play.read() as db:
        playing, resting = [], []
        for child in children.in_class(db, class_id):
            game = next((g for g in games.of_child(db, child.id) if is_going_on(g, now)), None)
            if game is None or game.sat_at is None:
                resting.append(child)
                continue
            seat = game.table.seat_of(child.id)
            profile = profile_of(tries.recent(db, child.id, game.sat_at, now))
            stuck = why_stuck(game.table, seat, now - game.tapped_at, profile)
            playing.append({"child": child, "seconds": now - game.sat_at, "stuck": stuck})
        playing.sort(key=lambda row: not row["stuck"])
        page = "live_list" if is_partial() else "live"
        return _page(db, page, class_id, playing=playing, resting=resting, now=now)


@pages.get("/<id:class_id>/sheets")
def sheets(class_id: int) -> str:
    period = chosen_period("month")
    with services.folder.play.read() as db:
        reports = [(c, child_report(db, c.id, period)) for c in children.in_class(db, class_id)]
        return _page(db, "sheets", class_id, period=period, reports=reports)


def _page(db: Connection, page: str, class_id: int, **values: object) -> str:
    school_class = found(classes.get(db, class_id))
    others = classes.with_children(db)
    return render_template(
        f"grownups/{page}.html", school_class=school_class, classes=others, **values
    )
