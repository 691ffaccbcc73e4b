"""Counts, lists and dates in plain words."""

import re
from collections.abc import Sequence
from datetime import date, datetime

from babel import Locale
from babel.dates import format_date, format_datetime

from ...languages import N_
from ...translation import _, ngettext, page_language, pgettext
from ..period import Period

# In words, because a count often follows a card's number: "instead of 6 thirteen times".
_TIMES = (
    *(N_("once"), N_("twice"), N_("three times"), N_("four times"), N_("five times")),
    *(N_("six times"), N_("seven times"), N_("eight times"), N_("nine times"), N_("ten times")),
    *(N_("eleven times"), N_("twelve times"), N_("thirteen times"), N_("fourteen times")),
    *(N_("fifteen times"), N_("sixteen times"), N_("seventeen times"), N_("eighteen times")),
    *(N_("nineteen times"), N_("twenty times")),
)

# Spanish "y" becomes "e" before Isabel, Hilda and Yvonne, but not before Hielo or Yolanda.
_SOUND_OF_I = re.compile(r"h?í|i|(hi|y)(?![aeouáéíóú])", re.IGNORECASE)


def times(count: int) -> str:
    if count <= len(_TIMES):
        return _(_TIMES[count - 1])
    return ngettext("%(num)d time", "%(num)d times", count)


def listed(items: Sequence[object]) -> str:
    *most, last = map(str, items)
    if not most:
        return last
    parts = {"most": ", ".join(most), "last": last}
    if _SOUND_OF_I.match(last):
        return pgettext("before the sound of i", "%(most)s and %(last)s", **parts)
    return _("%(most)s and %(last)s", **parts)


def day(when: date) -> str:
    return format_date(when, pgettext("date pattern", "d MMM y"), page_language())


def short_day(when: date) -> str:
    return format_date(when, pgettext("date pattern", "d MMM"), page_language())


def recent_day(when: date, today: date) -> str:
    named = {0: _("Today"), 1: _("Yesterday")}
    return named.get((today - when).days) or short_day(when)


def day_and_time(when: datetime) -> str:
    pattern = pgettext("date pattern", "EEEE d MMM y, HH:mm")
    return format_datetime(when, pattern, locale=page_language())


def period(span: Period) -> str:
    if span.first and span.last:
        return _("From %(first)s to %(last)s", first=day(span.first), last=day(span.last))
    if span.last:
        return _("From the start to %(last)s", last=day(span.last))
    return _("From %(first)s", first=day(span.first)) if span.first else _("All time")


def duration(seconds: float) -> str:
    if seconds < 60:
        return _("under a minute")
    return ngettext("%(num)d minute", "%(num)d minutes", round(seconds / 60))


def language(code: str) -> str:
    """As the page's own language names it."""
    return str(Locale.parse(code).get_display_name(page_language()))


def why_kept(why: str) -> str:
    return {
        "daily": _("daily copy"),
        "before-restore": _("copy from before a restore"),
        "before-upgrade": _("copy from before an upgrade"),
    }[why]


def clock(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"
