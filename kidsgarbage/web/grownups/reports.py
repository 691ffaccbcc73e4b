"""One child's reports: their page, a session's summary, and the tries behind any figure."""

from math import inf

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ...languages import N_
from ...learning.evidence import by_number
from ...learning.sessions import Session
from ...learning.tries import PLACE
from ...reports.cards import way_of
from ...reports.moments import moment_of
from ...reports.profile import skill_standings
from ...reports.session import summarise
from ...reports.tally import tally
from ...school import checks
from ...school.wrong_name import move_session
from ...store import children, comments, evidence, sessions, tries
from ...store.database import Connection
from ..responses import found, whole_number
from ..services import services
from .forms import Form, child_choices, number_choice
from .reading import chosen_period, profile_at

pages = Blueprint("reports", __name__)

TRIES_A_PAGE = 60


class MoveSessionForm(Form):
    to = number_choice(
        N_("This was really"),
        N_("That child is no longer here. Choose another."),
    )


@pages.get("/children/<id:child_id>")
def child(child_id: int, problem: object = "") -> str:
    """The period narrows its counts and its sessions, and never its judgement."""
    period = chosen_period("all")
    with services.folder.play.read() as db:
        whose = found(children.get(db, child_id))
        return render_template(
            "grownups/child.html",
            child=whose,
            profile=profile_at(db, child_id),
            last_played=sessions.last_played(db, child_id),
            taken=tries.checks_of(db, child_id, inf),
            is_due=checks.is_due(db, whose),
            has_begun_a_check=checks.unfinished(db, whose) is not None,
            comment=comments.get(db, child_id),
            period=period,
            tally=tally(list(tries.of_child(db, child_id, period.since, period.until))),
            skills=skill_standings(evidence.for_skills(db, child_id, inf)),
            sessions=sessions.of_child(db, child_id, period.since, period.until),
            problem=problem,
        )


@pages.get("/sessions/<id:session_id>")
def summary(session_id: int, problem: object = "") -> str:
    with services.folder.play.read() as db:
        session = found(sessions.get(db, session_id))
        taken = tries.checks_of(db, session.child_id, session.last_tap_at)
        return render_template(
            "grownups/summary.html",
            child=children.get(db, session.child_id),
            played=session,
            profile=profile_at(db, session.child_id, session.last_tap_at),
            summary=summarise(tries.of_session(db, session_id)),
            rounds=sessions.rounds(db, session_id),
            check=next((one for one in taken if one.session_id == session_id), None),
            moving=_moving(db, session, formdata=None, to=session.child_id),
            problem=problem,
        )


@pages.post("/sessions/<id:session_id>/move")
def move(session_id: int) -> ResponseReturnValue:
    with services.folder.play.write() as db:
        session = found(sessions.get(db, session_id))
        if not (form := _moving(db, session)).validate():
            return summary(session_id, form.problem), 400
        if form.to.data != session.child_id:
            move_session(db, session, found(children.get(db, form.to.data)), services.clock())
    return redirect(url_for(".summary", session_id=session_id, done="moved"), 303)


def _moving(db: Connection, session: Session, **options: object) -> MoveSessionForm:
    form = MoveSessionForm(**options)
    form.to.choices = child_choices(db, found(children.get(db, session.child_id)).class_id)
    return form


@pages.get("/children/<id:child_id>/tries")
def behind(child_id: int) -> str:
    """Narrowed by the period, and by whatever else the figure's link names."""
    args, period = request.args, chosen_period("all")
    with services.folder.play.read() as db:
        whose = found(children.get(db, child_id))
        shown = list(tries.of_child(db, child_id, period.since, period.until))
    for name, field in (
        ("ids", "id"),
        ("session", "session_id"),
        *((n, n) for n in ("skill", "level", "outcome")),
    ):
        if name in args:
            wanted = set(args[name].split(","))
            shown = [one for one in shown if str(getattr(one, field)) in wanted]
    if "way" in args:
        shown = [one for one in shown if one.skill == PLACE and str(way_of(one)) == args["way"]]
    if "checked" in args:
        shown = [one for one in shown if one.in_check and one.strand == args["checked"]]
    if "slipped" in args:
        shown = [one for one in shown if one.right and not one.flawless]
    if number := whole_number(args.get("number")):
        shown = by_number(shown).get(number, [])
    start = whole_number(args.get("start")) or 0
    more = start + TRIES_A_PAGE < len(shown)
    return render_template(
        "grownups/tries.html",
        child=whose,
        total=len(shown),
        moments=[moment_of(one) for one in shown[start : start + TRIES_A_PAGE]],
        more=(args.to_dict() | {"start": str(start + TRIES_A_PAGE)}) if more else None,
    )
