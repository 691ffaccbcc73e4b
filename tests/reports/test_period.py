from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from kidsgarbage.reports import period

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
