"""The grown-ups' pages, all behind a PIN."""

from flask import Blueprint

from . import (
    checks,
    children,
    class_lists,
    classes,
    data,
    downloads,
    families,
    figures,
    first_steps,
    focus,
    groups,
    guards,
    letters,
    live,
    lock,
    new_game,
    notes,
    overview,
    pins,
    progress,
    reading,
    reports,
    tablets,
)

pages = Blueprint("grownups", __name__, url_prefix="/grownups")
pages.before_request(first_steps.end_at_the_children_page)
pages.before_request(guards.refuse_forms_from_before_a_restore)
pages.before_request(guards.let_tablets_keep_their_class)
pages.after_request(families.end_the_links_of_those_put_away)
pages.context_processor(reading.shared_values)

for area in (
    *(lock, children, class_lists, classes, new_game, checks, focus, first_steps),
    *(reports, figures, overview, live, letters, tablets, data, downloads),
    *(groups, notes, progress, pins, families),
):
    pages.register_blueprint(area.pages)
