"""The tries behind any figure of a report."""

from flask import Blueprint, render_template, request

from ...learning.tries import PLACE, RecordedTry
from ...reports.cards import way_of
from ...reports.moments import moment_of
from ...reports.period import PeriodError
from ...reports.tally import about_number
from ...store import sessions, tries
from ...store.database import Connection
from ..responses import whole_number
from ..services import services
from . import allowed
from .reading import MOST_COUNTED, chosen_period
from .reports import refuse_period

pages = Blueprint("figures", __name__)

pages.register_error_handler(PeriodError, refuse_period)

TRIES_A_PAGE = 60


@pages.get("/children/<id:child_id>/tries")
def behind(child_id: int) -> str:
    with services.folder.play.read() as db:
        whose = allowed.child(db, child_id)
        shown = _narrowed(_counted(db, child_id))
    start = whole_number(request.args.get("start")) or 0
    more = start + TRIES_A_PAGE < len(shown)
    return render_template(
        "grownups/tries.html",
        child=whose,
        total=len(shown),
        moments=[moment_of(one) for one in shown[start : start + TRIES_A_PAGE]],
        more=(request.args.to_dict() | {"start": str(start + TRIES_A_PAGE)}) if more else None,
    )


def _counted(db: Connection, child_id: int) -> list[RecordedTry]:
    """Those that the figure's page counted: some by their ids, a session's, or a period's."""
    if "ids" in request.args:
        ids = map(whole_number, request.args["ids"].split(","))
        return tries.with_ids(db, child_id, list(filter(None, ids)))
    if "session" in request.args:
        session = sessions.get(db, whole_number(request.args["session"]) or 0)
        return tries.of_session(db, session.id) if session and session.child_id == child_id else []
    period = chosen_period("all")
    return tries.latest_of_child(db, child_id, period.since, period.until, MOST_COUNTED)


def _narrowed(shown: list[RecordedTry]) -> list[RecordedTry]:
    """By whatever else the figure's link names."""
    args = request.args
    for name in args.keys() & {"skill", "outcome"}:
        shown = [one for one in shown if getattr(one, name) == args[name]]
    if "way" in args:
        shown = [one for one in shown if one.skill == PLACE and str(way_of(one)) == args["way"]]
    if "checked" in args:
        shown = [one for one in shown if one.in_check and one.strand == args["checked"]]
    if "slipped" in args:
        shown = [one for one in shown if one.right and one.mistake]
    if "hinted" in args:
        shown = [one for one in shown if one.right and one.hints and not one.mistake]
    number = whole_number(args.get("number"))
    return about_number(shown, number) if number else shown
