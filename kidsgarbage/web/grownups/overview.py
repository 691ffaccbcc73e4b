"""A class's day: who needs the teacher, who has had a turn, and the small groups."""

from flask import Blueprint, g, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from ...reports.groups import GroupTable, needs_something_else
from ...reports.period import monday_of, named, start_of, weeks_since
from ...reports.term import steps_of
from ...reports.turns import Turn, who_needs_me
from ...school import checks
from ...store import classes, sessions, tries, turns
from ...store.classes import NO_CLASS
from ...store.database import Connection
from ...store.turns import Played
from ..services import services
from ..zone import reader_zone
from . import allowed
from .focus_form import FocusForm
from .reading import class_at_a_glance

pages = Blueprint("overview", __name__, url_prefix="/classes")


@pages.get("")
def first() -> ResponseReturnValue:
    with services.folder.play.read() as db:
        class_id = next((one.id for one in classes.with_children(db)), NO_CLASS)
    return redirect(url_for(".glance", class_id=g.only_class_id or class_id))


@pages.get("/<id:class_id>")
def glance(class_id: int) -> str:
    now, zone = services.clock(), reader_zone()
    with services.folder.play.read() as db:
        members, profiles, moved, tables = class_at_a_glance(db, class_id)
        monday = start_of(monday_of(now, zone), zone)
        this_week = turns.since(db, class_id, monday)
        had = {
            one: Turn(sessions.last_turn(db, one), this_week.get(one, Played()).minutes)
            for one in members
        }
        taken = {one: tries.checks_of(db, one) for one in members}
        checked = {one for one in members if any(check.counts for check in taken[one])}
        return class_page(
            db,
            "overview",
            class_id,
            children=members,
            profiles=profiles,
            needs=who_needs_me(profiles, had, checked, now),
            turns=dict(sorted(had.items(), key=lambda pair: pair[1].last or 0)),
            played_today=turns.since(db, class_id, named("today", now, zone).since),
            from_home=turns.since(db, class_id, monday, from_home=True),
            tables=tables,
            moved=moved,
            weeks={one.seating: weeks_since(_began(db, one) or now, now, zone) for one in tables},
            needs_something_else=needs_something_else,
            focusing=FocusForm.of(members.values(), formdata=None),
            due={
                one.id: checks.unfinished(db, one)
                for one in members.values()
                if checks.is_due(db, one)
            },
            taken=taken,
            standing=[steps_of(one.belief) for one in profiles.values()],
        )


def class_page(db: Connection, page: str, class_id: int, **values: object) -> str:
    school_class = allowed.school_class(db, class_id)
    others = allowed.among(classes.with_children(db))
    return render_template(
        f"grownups/{page}.html", school_class=school_class, classes=others, **values
    )


def _began(db: Connection, table: GroupTable) -> float | None:
    """When the first of them began on its strand or, if none has yet, took their first check."""
    whose = table.regulars or table.members
    for focus in (table.work.strand, None):
        if times := [at for one in whose if (at := tries.first_aimed_at(db, one, focus))]:
            return min(times)
    return None
