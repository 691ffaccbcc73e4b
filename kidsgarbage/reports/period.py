"""A stretch of whole days in the reader's time zone."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo
from math import inf

from ..languages import N_
from ..translation import _

CHOICES = {
    "today": (N_("Today"), 1),
    "week": (N_("The last 7 days"), 7),
    "month": (N_("The last 4 weeks"), 28),
    "term": (N_("The last 13 weeks"), 91),
    "all": (N_("All time"), None),
}
YEARS = range(2000, 3000)


class PeriodError(ValueError):
    """It holds a sentence for the reader."""


@dataclass(frozen=True)
class Period:
    key: str
    first: date | None
    last: date | None
    zone: tzinfo | None

    @property
    def since(self) -> float:
        return start_of(self.first, self.zone) if self.first else 0

    @property
    def until(self) -> float:
        return start_of(self.last + timedelta(1), self.zone) - 1e-3 if self.last else inf

    @property
    def query(self) -> dict[str, str]:
        if self.key in CHOICES:
            return {"period": self.key}
        return {"from": str(self.first or ""), "to": str(self.last or "")}


ALL_TIME = Period("all", None, None, None)


def named(key: str, now: float, zone: tzinfo | None) -> Period:
    today, days = datetime.fromtimestamp(now, zone).date(), CHOICES[key][1]
    if days is None:
        return Period(key, None, None, zone)
    return Period(key, today - timedelta(days - 1), today, zone)


def monday_of(at: float, zone: tzinfo | None) -> date:
    day = datetime.fromtimestamp(at, zone).date()
    return day - timedelta(day.weekday())


def weeks_since(then: float, now: float, zone: tzinfo | None) -> int:
    """In Mondays. What began on a Friday or later has all of the next week as its first."""
    first = monday_of(then + timedelta(3).total_seconds(), zone)
    return max((monday_of(now, zone) - first).days // 7, 0)


def between(first: str, last: str, zone: tzinfo | None) -> Period:
    """Either date may be empty."""
    start, end = _date(first), _date(last)
    if start and end and start > end:
        raise PeriodError(_("The period’s first day comes after its last day."))
    return Period("dates", start, end, zone)


def start_of(when: date, zone: tzinfo | None) -> float:
    return datetime.combine(when, time(), zone).timestamp()


def _date(typed: str) -> date | None:
    try:
        when = date.fromisoformat(typed) if typed else None
    except ValueError:
        when = date.min
    if when and when.year not in YEARS:
        raise PeriodError(_("Give a date as year-month-day, from the year 2000 on."))
    return when
