"""Error pages. Each has a picture that leads a child back."""

import sqlite3

from flask import Blueprint, current_app, render_template, request
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import HTTPException

from ..roster import TOO_BIG as LIST_TOO_BIG
from ..store.backups import TOO_BIG as BACKUP_TOO_BIG
from .responses import is_partial
from .sizes import IMPORT_PATH, RESTORE_PATH

pages = Blueprint("errors", __name__)

CANNOT_SAVE = (
    "The computer that runs the game can’t save: its disk is full or can’t be written to. "
    "Free some space there, and play goes on by itself."
)
_TOO_BIG = {IMPORT_PATH: LIST_TOO_BIG, RESTORE_PATH: BACKUP_TOO_BIG}


@pages.app_errorhandler(HTTPException)
def explain(error: HTTPException) -> ResponseReturnValue:
    status, problem = error.code or 500, error.description
    if isinstance(error, CSRFError):
        problem = "That form was out of date, so nothing was changed. Open the page again."
    elif status == 404:
        problem = "There is nothing here. It may have been deleted."
    elif status == 413:
        problem = _TOO_BIG.get(request.path, "That request is over the limit of 64 KB.")
    return _page(problem, status)


@pages.app_errorhandler(sqlite3.OperationalError)
def cannot_save(error: sqlite3.OperationalError) -> ResponseReturnValue:
    current_app.logger.error("%s (%s)", CANNOT_SAVE, error)
    return _page(CANNOT_SAVE, 507)


def _page(problem: object, status: int) -> ResponseReturnValue:
    if is_partial():
        return str(problem), status, {"Content-Type": "text/plain; charset=utf-8"}
    return render_template("error.html", problem=problem), status
