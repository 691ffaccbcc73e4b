"""What the grown-ups' pages share: the reader's time zone and period, and a child's profile."""

from collections.abc import Callable
from datetime import date, datetime
from typing import NamedTuple

from flask import request

from ...activities.kinds import TOPICS
from ...learning.belief import Belief, believe
from ...learning.groups import Seating
from ...learning.levels import LEVELS
from ...learning.notes import sightings
from ...learning.sessions import TakenCheck
from ...reports import period, wording
from ...reports.groups import GroupTable, small_groups
from ...reports.growth import EARLIEST
from ...reports.period import Period
from ...reports.profile import Profile
from ...reports.term import Checked, Record, how_many_show, steps_of
from ...store import children, classes, comments, evidence, group_moves, notes, sessions, tries
from ...store.children import Child
from ...store.database import Connection
from ...store.tries import NEWEST
from ...translation import in_language
from ..services import services
from ..zone import reader_zone
from . import allowed
from .game_form import describe

A_FAMILY = 4
LONGEST_COMMENT = 600
MOST_COUNTED = 1000
"""Of a period's tries, so that no page grows with the years. The spreadsheet has them all."""


def profile_of(db: Connection, child: Child, until: int = NEWEST) -> Profile:
    """From every try up to that one, so that no two pages differ by the period that they cover."""
    belief = believe(evidence.latest(db, child.id, until))
    earliest = evidence.earliest(db, child.id, EARLIEST, until)
    return Profile(child.learner, belief, earliest, sessions.has_played_from_home(db, child.id))


def record_of(db: Connection, child_id: int, today: Belief) -> Record:
    def at_its_end(check: TakenCheck) -> Checked:
        then = believe(evidence.latest(db, child_id, check.last_try_id))
        return Checked(check, steps_of(then), then.guessing)

    checked = [at_its_end(one) for one in tries.checks_of(db, child_id) if one.counts]
    return Record(checked, steps_of(today), today.guessing, sightings(notes.of_child(db, child_id)))


class Glance(NamedTuple):
    """A class as it is today."""

    children: dict[int, Child]
    profiles: dict[int, Profile]
    moved: dict[int, Seating]
    tables: list[GroupTable]


def class_at_a_glance(db: Connection, class_id: int) -> Glance:
    members = {child.id: child for child in allowed.members(db, class_id)}
    profiles = {
        one: Profile(
            child.learner,
            believe(evidence.latest(db, one)),
            (),
            sessions.has_played_from_home(db, one),
        )
        for one, child in members.items()
    }
    moved = group_moves.every(db)
    return Glance(members, profiles, moved, small_groups(profiles, moved))


def file_name(what: str, kind: str) -> str:
    today = period.named("today", services.clock(), reader_zone()).first
    return f"kidsgarbage-{what}-{today}.{kind}"


def chosen_period(default: str) -> Period:
    first, last = request.args.get("from", ""), request.args.get("to", "")
    if first or last:
        return period.between(first, last, reader_zone())
    key = request.args.get("period", default)
    return period.named(key if key in period.CHOICES else default, services.clock(), reader_zone())


def written_in(language: str, caller: Callable[[], str]) -> str:
    """For a template's `call` block that has a reader of its own."""
    with in_language(language):
        return caller()


def shared_values() -> dict[str, object]:
    zone = reader_zone()

    def date_of(at: float) -> date:
        return datetime.fromtimestamp(at, zone).date()

    def when(at: float) -> str:
        return wording.words.day_and_time(datetime.fromtimestamp(at, zone))

    def has_a_class() -> bool:  # Asked by the page, since an error's page may have no database.
        with services.folder.play.read() as db:
            return len(classes.every(db)) > 1 or children.count(db) > A_FAMILY

    return {
        "when": when,
        "date_of": date_of,
        "day": lambda at: wording.words.day(date_of(at)),
        "short_day": lambda at: wording.words.short_day(date_of(at)),
        "opens_everything": allowed.everything,
        "now": services.clock(),
        "say": wording,
        "written_in": written_in,
        "problem": "",
        "period_problem": "",
        "done": request.args.get("done", ""),
        "cannot_save": services.folder.play.trouble,
        "upkeep_trouble": services.upkeep.trouble,
        "has_a_class": has_a_class,
        "describe_game": describe,
        "LEVELS": LEVELS,
        "PERIODS": period.CHOICES,
        "TOPICS": TOPICS,
        "LONGEST_COMMENT": LONGEST_COMMENT,
        "COMMENT_DAYS": comments.PRINTS_FOR.days,
        "how_many_show": how_many_show,
        "COMMENT_ROOM": wording.letter.COMMENT_ROOM,
    }
