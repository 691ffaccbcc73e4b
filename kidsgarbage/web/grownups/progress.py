"""A class's term: its checks side by side."""

from io import BytesIO

from flask import Blueprint, Response, send_file

from ...reports.term import at_other_times, in_columns, those_that_fit, usual_time
from ...reports.workbook import workbook
from ..services import services
from ..zone import reader_zone
from . import allowed
from .overview import class_page
from .reading import file_name, profile_of, record_of

pages = Blueprint("progress", __name__, url_prefix="/classes")

COLUMNS_ON_THE_PAGE = 4
"""No more fit on paper, and the workbook has them all."""


@pages.get("/<id:class_id>/progress")
def page(class_id: int, period_problem: str = "") -> str:
    with services.folder.play.read() as db:
        members = {child.id: child for child in allowed.members(db, class_id)}
        profiles = {one: profile_of(db, child) for one, child in members.items()}
        records = {one: record_of(db, one, profiles[one].belief) for one in members}
        columns = in_columns(records)
        return class_page(
            db,
            "progress",
            class_id,
            children=members,
            profiles=profiles,
            records=records,
            columns=(shown := those_that_fit(columns, COLUMNS_ON_THE_PAGE)),
            column_times=[usual_time(one) for one in shown],
            other_times=sorted(pair for one in shown for pair in at_other_times(one).items()),
            has_more=len(columns) > len(shown),
            period_problem=period_problem,
        )


@pages.get("/<id:class_id>/progress.xlsx")
def as_workbook(class_id: int) -> Response:
    with services.folder.play.read() as db:
        members = allowed.members(db, class_id)
        records = {one.id: record_of(db, one.id, profile_of(db, one).belief) for one in members}
    names = {child.id: child.name for child in members}
    made = workbook(names, records, in_columns(records), reader_zone())
    return send_file(
        BytesIO(made),
        "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
        as_attachment=True,
        download_name=file_name("progress", "xlsx"),
    )
