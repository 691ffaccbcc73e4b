"""What a grown-up's page needs to know about its reader: their time zone and chosen period."""

from datetime import datetime, tzinfo
from functools import cache
from urllib.parse import unquote
from zoneinfo import ZoneInfo, available_timezones

from flask import abort, request

from ...reports import period, words
from ...reports.period import Period
from ...reports.profile import STATUS_WORDS, describe_mixup
from ...store import children, classes
from ...tutor.levels import LEVELS
from ...tutor.skills import SKILLS
from ..errors import CANNOT_SAVE
from ..services import services
from .game_form import describe

A_FAMILY = 4


def reader_zone() -> tzinfo | None:
    """The page's script names it in a cookie. None is this computer's own zone."""
    name = unquote(request.cookies.get("zone", ""))
    return ZoneInfo(name) if name in _zone_names() else None


def chosen_period(default: str) -> Period:
    first, last = request.args.get("from", ""), request.args.get("to", "")
    try:
        if first or last:
            return period.between(first, last, reader_zone())
    except ValueError as error:
        abort(400, str(error))
    key = request.args.get("period", default)
    return period.named(key if key in period.CHOICES else default, services.clock(), reader_zone())


def shared_values() -> dict[str, object]:
    zone = reader_zone()

    def when(at: float) -> str:
        moment = datetime.fromtimestamp(at, zone)
        return f"{moment:%A} {period.day(moment.date())}, {moment:%H:%M}"

    with services.folder.play.read() as db:
        has_a_class = len(classes.every(db)) > 1 or children.count(db) > A_FAMILY
    return {
        "when": when,
        "words": words,
        "problem": "",
        "done": request.args.get("done", ""),
        "cannot_save": CANNOT_SAVE if services.folder.play.failing else "",
        "has_a_class": has_a_class,
        "describe_game": describe,
        "describe_mixup": describe_mixup,
        "LEVELS": LEVELS,
        "PERIODS": period.CHOICES,
        "SKILLS": SKILLS,
        "STATUS_WORDS": STATUS_WORDS,
    }


_zone_names = cache(available_timezones)
