"""What the grown-ups' pages share: the reader's time zone and period, and a child's profile."""

from collections.abc import Callable
from datetime import datetime

from flask import abort, request

from ...activities.kinds import TOPICS
from ...learning.belief import believe
from ...learning.levels import LEVELS
from ...reports import period, wording
from ...reports.advice import advice_for
from ...reports.growth import EARLIEST
from ...reports.period import Period
from ...reports.profile import Profile
from ...store import children, classes, evidence
from ...store.children import Child
from ...store.database import Connection
from ...store.tries import NEWEST
from ...translation import in_language
from ..services import services
from ..zone import reader_zone
from .game_form import describe

A_FAMILY = 4
LONGEST_COMMENT = 600
MOST_COUNTED = 1000
"""Of a period's tries, so that no page grows with the years. The spreadsheet has them all."""


def profile_of(db: Connection, child: Child, until: int = NEWEST) -> Profile:
    """From every try up to that one, so that no two pages differ by the period that they cover."""
    belief = believe(evidence.latest(db, child.id, until))
    return Profile(child.learner, belief, evidence.earliest(db, child.id, EARLIEST, until))


def chosen_period(default: str) -> Period:
    first, last = request.args.get("from", ""), request.args.get("to", "")
    try:
        if first or last:
            return period.between(first, last, reader_zone())
    except ValueError as error:
        abort(400, str(error))
    key = request.args.get("period", default)
    return period.named(key if key in period.CHOICES else default, services.clock(), reader_zone())


def written_in(language: str, caller: Callable[[], str]) -> str:
    """For a template's `call` block that has a reader of its own."""
    with in_language(language):
        return caller()


def shared_values() -> dict[str, object]:
    zone = reader_zone()

    def day(at: float) -> str:
        return wording.words.day(datetime.fromtimestamp(at, zone).date())

    def when(at: float) -> str:
        return wording.words.day_and_time(datetime.fromtimestamp(at, zone))

    def has_a_class() -> bool:  # Asked by the page, since an error's page may have no database.
        with services.folder.play.read() as db:
            return len(classes.every(db)) > 1 or children.count(db) > A_FAMILY

    return {
        "when": when,
        "day": day,
        "now": services.clock(),
        "say": wording,
        "written_in": written_in,
        "advice_for": lambda profile: advice_for(profile.learner, profile.belief),
        "problem": "",
        "done": request.args.get("done", ""),
        "cannot_save": services.folder.play.trouble,
        "upkeep_trouble": services.upkeep.trouble,
        "has_a_class": has_a_class,
        "describe_game": describe,
        "LEVELS": LEVELS,
        "PERIODS": period.CHOICES,
        "TOPICS": TOPICS,
        "LONGEST_COMMENT": LONGEST_COMMENT,
        "COMMENT_ROOM": wording.letter.COMMENT_ROOM,
    }
