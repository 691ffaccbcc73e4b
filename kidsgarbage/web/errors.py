"""Error pages. Each has a picture that leads a child back."""

import sqlite3

from flask import Blueprint, current_app, g, render_template
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import HTTPException

from ..languages import N_
from ..store.faults import RESTORING, DataError, cause_of, is_the_disk
from ..translation import translated
from .responses import is_partial

pages = Blueprint("errors", __name__)

OUR_OWN_FAULTS = ("SQLITE_ERROR", "SQLITE_CONSTRAINT")
OUR_FAULT = N_("Something went wrong in the app. Go back, and try again.")
NOT_UNDERSTOOD = N_("The app can’t answer that request. Go back, and open the page again.")


@pages.app_errorhandler(HTTPException)
def explain(error: HTTPException) -> ResponseReturnValue:
    status, problem = error.code or 500, error.description
    if isinstance(error, CSRFError):
        problem = N_("That form was out of date, so nothing was changed. Open the page again.")
    elif status == 404:
        problem = N_("There is nothing here. It may have been deleted.")
    elif status == 413:
        problem = g.size_limit.refusal
    elif "description" not in vars(error):  # Werkzeug's own words are English, and for experts.
        problem = OUR_FAULT if status >= 500 else NOT_UNDERSTOOD
    return _page(problem, status)


@pages.app_errorhandler(OSError)
@pages.app_errorhandler(DataError)
@pages.app_errorhandler(sqlite3.DatabaseError)
def cannot_use_the_data(error: Exception) -> ResponseReturnValue:
    is_a_bug = getattr(error, "sqlite_errorname", "").startswith(OUR_OWN_FAULTS)
    if is_a_bug or (isinstance(error, OSError) and error.errno is None):  # A missing template.
        raise error
    cause = cause_of(error)
    if cause != RESTORING:
        current_app.logger.error("%s (%r)", cause, error)
    return _page(cause, 507 if is_the_disk(error) else 503)


def _page(problem: object, status: int) -> ResponseReturnValue:
    if is_partial():
        return translated(problem), status, {"Content-Type": "text/plain; charset=utf-8"}
    return render_template("error.html", problem=problem), status
