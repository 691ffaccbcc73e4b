"""Error pages. Each has a picture that leads a child back."""

import sqlite3

from flask import Blueprint, current_app, render_template, request
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import HTTPException

from .responses import is_partial
from .sizes import limit_for

pages = Blueprint("errors", __name__)

CANNOT_SAVE = (
    "The computer that runs the game can’t save: its disk is full or can’t be written to. "
    "Free some space there, and play goes on by itself."
)


@pages.app_errorhandler(HTTPException)
def explain(error: HTTPException) -> ResponseReturnValue:
    status, problem = error.code or 500, error.description
    if isinstance(error, CSRFError):
        problem = "That form was out of date, so nothing was changed. Open the page again."
    elif status == 404:
        problem = "There is nothing here. It may have been deleted."
    elif status == 413:
        problem = limit_for(request.path).refusal
    return _page(problem, status)


@pages.app_errorhandler(OSError)
@pages.app_errorhandler(sqlite3.OperationalError)
def cannot_save(error: Exception) -> ResponseReturnValue:
    if isinstance(error, OSError) and error.errno is None:  # Such as a missing template.
        raise error
    current_app.logger.error("%s (%s)", CANNOT_SAVE, error)
    return _page(CANNOT_SAVE, 507)


def _page(problem: object, status: int) -> ResponseReturnValue:
    if is_partial():
        return str(problem), status, {"Content-Type": "text/plain; charset=utf-8"}
    return render_template("error.html", problem=problem), status
