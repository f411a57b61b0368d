"""Names of weekdays, months and periods, and the days that a week, month, quarter or year covers."""

from datetime import date, timedelta

# Babel has these names too, but every question would then load it.
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
MONTHS = tuple("january february march april may june july august september october november december".split())
SHORT_MONTHS = tuple(name[:3] for name in MONTHS)
# A full stop after one of these does not end a sentence.
MONTH_ABBREVIATIONS = ("sept", *(name for name in SHORT_MONTHS if name not in MONTHS))
_MONTHS_IN = {"month": 1, "quarter": 3, "year": 12}

# For patterns. They match ASCII only, or ignoring case would accept a dotless i or a long s, and look-ups would fail.
WEEKDAY = f"(?a:{'|'.join(WEEKDAYS)})"
MONTH = f"(?a:{'|'.join([*MONTHS, *MONTH_ABBREVIATIONS])})"
SEASON = "(?a:spring|summer|autumn|winter)"
PERIOD = f"(?a:week|{'|'.join(_MONTHS_IN)})"  # As in "next quarter".
SPAN = "(?a:day|week|month|year)"  # As in "three days".


def period_bounds(day: date, period: str, step: int = 0) -> tuple[date, date]:
    """Return the first day of a period and the first day after it. `step` 0 is the period of `day`, and 1 the next."""
    if period == "week":
        monday = day + timedelta(days=7 * step - day.weekday())
        return monday, monday + timedelta(days=7)
    length = _MONTHS_IN[period]
    start = ((day.month - 1) // length + step) * length
    first, following = (date(day.year + index // 12, index % 12 + 1, 1) for index in (start, start + length))
    return first, following
