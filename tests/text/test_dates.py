"""Tests how calendar periods and relative dates are read from text."""

from datetime import UTC, date, datetime

import pytest

from inforce.text.dates import period_bounds
from inforce.text.expiry_phrases import find_relative_time

WEDNESDAY = datetime(2025, 12, 17, 12, tzinfo=UTC)


@pytest.mark.parametrize(
    ("period", "step", "first", "following"),
    [
        ("week", 0, "2025-12-15", "2025-12-22"),
        ("week", -1, "2025-12-08", "2025-12-15"),
        ("month", 1, "2026-01-01", "2026-02-01"),
        ("month", -12, "2024-12-01", "2025-01-01"),
        ("quarter", 0, "2025-10-01", "2026-01-01"),
        ("year", -1, "2024-01-01", "2025-01-01"),
    ],
)
def test_a_period_has_its_days(period, step, first, following):
    assert tuple(map(str, period_bounds(WEDNESDAY.date(), period, step))) == (first, following)


@pytest.mark.parametrize(
    ("text", "last_day"),
    [
        ("Closed today", date(2025, 12, 17)),
        ("Closed until Wednesday", date(2025, 12, 24)),
        ("Closed until next Friday", date(2025, 12, 26)),
        ("Closed this weekend", date(2025, 12, 21)),
        ("Closed next quarter", date(2026, 3, 31)),
        ("Closed for the next twelve days", date(2025, 12, 29)),
        ("Closed from tomorrow", None),
    ],
)
def test_relative_words_have_a_last_day(text, last_day):
    assert find_relative_time(text, WEDNESDAY, UTC).last_day == last_day
