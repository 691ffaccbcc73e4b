from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest

from kidsgarbage.reports import period
from kidsgarbage.reports.child import report_on_child
from kidsgarbage.reports.classroom import small_groups
from kidsgarbage.reports.profile import profile_of
from tests.support.tries import placed

CHICAGO = ZoneInfo("America/Chicago")


def at(text):
    return datetime.fromisoformat(text).replace(tzinfo=CHICAGO).timestamp()


def test_today_is_the_readers_day_even_when_the_clocks_change():
    today = period.named("today", at("2026-11-01 21:00"), CHICAGO)
    assert today.since == at("2026-11-01 00:00")
    assert at("2026-11-01 23:59:59") < today.until < at("2026-11-02 00:00")


@pytest.mark.parametrize(
    ("first", "last", "why"),
    [
        ("2026-02-02", "2026-02-01", "comes after"),
        ("soon", "", "year-month-day"),
        ("", "9999-12-31", "year-month-day"),
    ],
)
def test_impossible_dates_are_refused_with_the_reason(first, last, why):
    with pytest.raises(ValueError, match=why):
        period.between(first, last, CHICAGO)


def test_each_week_shows_what_was_known_when_it_ended():
    sunday_evening, monday = at("2026-09-20 21:00"), at("2026-09-21 09:00")
    tries = [placed(7, at=sunday_evening)] * 3 + [placed(7, 9, at=monday)] * 2
    weeks = report_on_child(tries, CHICAGO).weeks
    assert [(week.monday, week.consistent, str(week.placing)) for week in weeks] == [
        (date(2026, 9, 14), 1, "3 of 3"),
        (date(2026, 9, 21), 0, "0 of 2"),
    ]


def test_children_are_grouped_by_shared_need_in_groups_of_at_most_six():
    knows = [placed(number) for number in range(1, 11) for _ in range(3)]
    swaps = profile_of([*knows, *[placed(6, 9)] * 5])
    weak_high = profile_of([*knows, placed(8, 7), placed(8, 10)])
    slipped_once = profile_of([*knows, placed(8, 7)])
    profiles = dict.fromkeys(range(7), swaps) | {7: slipped_once, 8: weak_high, 9: profile_of([])}
    assert [(group.advice.title, group.child_ids) for group in small_groups(profiles)] == [
        ("Telling 6 and 9 apart", [0, 2, 4, 6]),
        ("Telling 6 and 9 apart", [1, 3, 5]),
        ("Numbers 6 to 10", [8]),
        ("Ready for more", [7]),
    ]
