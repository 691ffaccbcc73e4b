"""Taking the data out: two spreadsheets and the backup."""

import csv
from collections.abc import Callable, Iterable, Iterator, Sequence
from io import StringIO

from flask import Blueprint, Response, abort, g, request, send_file

from ...languages import ENGLISH
from ...reports import export
from ...reports.export import Cells, Whose
from ...reports.period import Period, PeriodError
from ...reports.standings import LATEST, skill_standings
from ...store import backups, children, classes, evidence, scratch, tries
from ...store.classes import SchoolClass
from ...store.database import Connection
from ...store.faults import DataError
from ...store.restoring import edition
from ...translation import _, in_language
from ..responses import found, whole_number
from ..services import DOWNLOADS, services
from . import allowed, data, progress
from .reading import chosen_period, file_name, profile_of

pages = Blueprint("downloads", __name__)

Rows = Callable[[Connection, Whose, Period], Iterable[Cells]]


@pages.errorhandler(PeriodError)
def show_the_form_again(error: PeriodError) -> tuple[str, int]:
    class_id = whole_number(request.args.get("class")) or g.only_class_id
    return progress.page(class_id, str(error)) if class_id else data.index(error), 400


@pages.get("/export.csv")
def every_try() -> Response:
    return _spreadsheet("tries", export.TRY_COLUMNS, _try_rows)


@pages.get("/statuses.csv")
def statuses() -> Response:
    return _spreadsheet("statuses", export.STATUS_COLUMNS, _status_rows)


@pages.get("/backup.zip")
def backup() -> Response:
    services.folder.play.check_file()
    give_back = _take_a_turn()
    try:
        file = scratch.file(services.folder.path)  # The response closes it.
        backups.write_backup(services.folder.play.path, file)
    finally:
        give_back()
    file.seek(0)
    return send_file(file, "application/zip", True, file_name("backup", "zip"))


def _try_rows(db: Connection, who: Whose, span: Period) -> Iterable[Cells]:
    return export.try_rows(who, tries.of_child(db, who.child_id, span.since, span.until), span.zone)


def _status_rows(db: Connection, who: Whose, span: Period) -> Iterable[Cells]:
    child = found(children.get(db, who.child_id))
    until = tries.last_by(db, child.id, span.until)
    skills = skill_standings(evidence.by_skill(db, child.id, LATEST, until))
    return export.status_rows(who, profile_of(db, child, until), skills)


def _spreadsheet(name: str, columns: Sequence[str], rows: Rows) -> Response:
    """Sent a child at a time, so that it starts at once and a slow download holds nothing open."""
    play, exporter = services.folder.play, services.exporter
    with play.read() as db:
        begun_in = edition(db)
        everyone = [
            Whose(child.name, group.name, child.id)
            for group in _chosen_classes(db)
            for child in children.in_class(db, group.id)
        ]
    span = chosen_period("all")

    def piece(who: Whose) -> str:
        with play.read() as db, in_language(ENGLISH):  # Programs read it, whoever asked.
            if edition(db) != begun_in:
                raise DataError("A backup was restored during a download, which was cut off.")
            return _as_csv(rows(db, who, span)) if children.get(db, who.child_id) else ""

    def pieces() -> Iterator[str]:
        yield "\ufeff" + _as_csv([columns])  # Excel needs the byte-order mark.
        for who in everyone:
            yield exporter.submit(piece, who).result()

    response = Response(pieces(), mimetype="text/csv")
    response.headers.set("Content-Disposition", "attachment", filename=file_name(name, "csv"))
    response.call_on_close(_take_a_turn())
    return response


def _take_a_turn() -> Callable[[], None]:
    if not services.downloads.acquire(blocking=False):
        abort(
            429,
            _(
                "%(most)d downloads are already being made. Wait for one of them to finish.",
                most=DOWNLOADS,
            ),
        )
    return services.downloads.release


def _as_csv(rows: Iterable[Iterable[object]]) -> str:
    text = StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def _chosen_classes(db: Connection) -> list[SchoolClass]:
    if "class" in request.args:
        return [allowed.school_class(db, whole_number(request.args["class"]))]
    return allowed.among(classes.every(db))
