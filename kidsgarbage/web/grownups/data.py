"""Taking the data out, and putting a backup back."""

import csv
from collections.abc import Callable, Iterable, Sequence
from io import TextIOWrapper
from tempfile import TemporaryFile
from typing import IO

from flask import Blueprint, redirect, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue

from ...reports import export, period
from ...reports.export import Cells, Who
from ...reports.profile import skill_standings
from ...store import backups, children, classes, evidence, tries
from ...store.classes import SchoolClass
from ...store.database import Connection, DataError
from ..responses import found, whole_number
from ..services import services
from ..sizes import RESTORE_PATH
from .reading import chosen_period, profile_at, reader_zone

pages = Blueprint("data", __name__)


@pages.get("/data")
def index(problem: object = "") -> str:
    return render_template(
        "grownups/data.html",
        folder=services.folder.path,
        backup_limit=(backups.MAX_BYTES, backups.TOO_BIG),
        problem=problem,
    )


@pages.get("/export.csv")
def every_try() -> ResponseReturnValue:
    span = chosen_period("all")

    def rows(db: Connection, who: Who) -> Iterable[Cells]:
        return export.try_rows(
            who, tries.of_child(db, who.child_id, span.since, span.until), span.zone
        )

    return _spreadsheet("tries", export.TRY_COLUMNS, rows)


@pages.get("/statuses.csv")
def statuses() -> ResponseReturnValue:
    span = chosen_period("all")

    def rows(db: Connection, who: Who) -> Iterable[Cells]:
        skills = skill_standings(evidence.for_skills(db, who.child_id, span.until))
        return export.status_rows(who, profile_at(db, who.child_id, span.until), skills)

    return _spreadsheet("statuses", export.STATUS_COLUMNS, rows)


@pages.get("/backup.zip")
def backup() -> ResponseReturnValue:
    return _download(
        "backup", "zip", lambda file: backups.write_backup(services.folder.play.path, file)
    )


@pages.post(RESTORE_PATH.removeprefix("/grownups"))
def restore() -> ResponseReturnValue:
    upload = request.files.get("backup")
    if not upload:
        return index("Choose a backup file first."), 400
    try:
        backups.restore(services.folder.play, upload.stream, services.folder.copies)
    except DataError as error:
        return index(error), 400
    return redirect(url_for(".index", done="restored"), 303)


def _spreadsheet(
    name: str, columns: Sequence[str], rows: Callable[[Connection, Who], Iterable[Cells]]
) -> ResponseReturnValue:
    def write(file: IO[bytes]) -> None:
        text = TextIOWrapper(file, "utf-8-sig", newline="")  # Excel needs the byte-order mark.
        sheet = csv.writer(text)
        sheet.writerow(columns)
        with services.folder.play.read() as db:
            for group in _chosen_classes(db):
                for child in children.in_class(db, group.id):
                    sheet.writerows(rows(db, Who(child.name, group.name, child.id)))
        text.detach()

    return _download(name, "csv", write)


def _chosen_classes(db: Connection) -> list[SchoolClass]:
    if "class" in request.args:
        return [found(classes.get(db, whole_number(request.args["class"])))]
    return classes.every(db)


def _download(name: str, kind: str, write: Callable[[IO[bytes]], None]) -> ResponseReturnValue:
    """Through a file, so that a slow download holds neither the database nor much memory."""
    file = TemporaryFile()  # noqa: SIM115 - the response closes it.
    write(file)
    file.seek(0)
    today = period.named("today", services.clock(), reader_zone()).first
    mimetype = {"csv": "text/csv", "zip": "application/zip"}[kind]
    return send_file(
        file, mimetype, as_attachment=True, download_name=f"kidsgarbage-{name}-{today}.{kind}"
    )
