"""The grown-ups' pages, all behind the PIN."""

from flask import Blueprint

from . import (
    checks,
    children,
    class_lists,
    classes,
    data,
    letters,
    lock,
    new_game,
    overview,
    reading,
    reports,
    tablets,
)

pages = Blueprint("grownups", __name__, url_prefix="/grownups")
pages.before_request(lock.require_pin)
pages.context_processor(reading.shared_values)

for area in (
    *(lock, children, class_lists, classes, new_game, checks),
    *(reports, overview, letters, tablets, data),
):
    pages.register_blueprint(area.pages)
