"""One child over a period."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta, tzinfo
from itertools import groupby

from ..tutor.evidence import number_standings
from ..tutor.tries import PLACE, RecordedTry
from .advice import Advice, advice_for
from .profile import Profile, profile_of
from .session import describe_play
from .tally import Count, Tally, count, tally

WEEKS_SHOWN = 13


@dataclass(frozen=True)
class Week:
    monday: date
    consistent: int
    """How many numbers were, when the week ended."""
    placing: Count
    level: int

    @property
    def sunday(self) -> date:
        return self.monday + timedelta(6)


@dataclass(frozen=True)
class ChildReport:
    did: str
    advice: Advice
    tally: Tally
    profile: Profile
    weeks: list[Week]


def report_on_child(tries: Sequence[RecordedTry], zone: tzinfo | None) -> ChildReport:
    totals, profile = tally(tries), profile_of(tries)
    did = describe_play(tries, profile)
    return ChildReport(did, advice_for(profile), totals, profile, _weeks(tries, zone))


def _weeks(tries: Sequence[RecordedTry], zone: tzinfo | None) -> list[Week]:
    """The latest weeks in which the child played."""

    def monday_of(tried: RecordedTry) -> date:
        when = datetime.fromtimestamp(tried.at, zone).date()
        return when - timedelta(when.weekday())

    played = [(monday, list(of_week)) for monday, of_week in groupby(tries, monday_of)]
    so_far = [one for _, of_week in played[:-WEEKS_SHOWN] for one in of_week]
    weeks = []
    for monday, of_week in played[-WEEKS_SHOWN:]:
        so_far += of_week
        statuses = [standing.status for standing in number_standings(so_far).values()]
        placing = count(one for one in of_week if one.skill == PLACE)
        weeks.append(Week(monday, statuses.count("consistent"), placing, of_week[-1].level))
    return weeks
