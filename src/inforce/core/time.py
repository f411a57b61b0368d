"""Parsing and formatting of instants, and the handling of a clock that steps back."""

from datetime import UTC, date, datetime, time, timedelta, tzinfo
from functools import lru_cache
from typing import TypeAlias

from inforce.core.input_limits import excerpt

When: TypeAlias = date | datetime | str

TICK = timedelta(microseconds=1)
LONGEST_STEP_BACK = timedelta(days=7)  # A clock further behind the last write is used as it is, uncorrected.
FOREVER = datetime.max.replace(tzinfo=UTC)
_EARLIEST = datetime(1, 1, 2, tzinfo=UTC)
_LATEST = datetime(9999, 12, 31, tzinfo=UTC)


def parse_instant(raw: object, zone: tzinfo) -> datetime:
    """Reads an instant, in UTC. A date stands for its first instant in `zone`, and a year alone for its 1 January."""
    if isinstance(raw, str) or type(raw) is int:
        return _from_iso(str(raw).strip(), zone)
    if not isinstance(raw, date):
        raise ValueError(f"must be a date, a datetime or ISO text, not {type(raw).__name__}")
    moment = raw if isinstance(raw, datetime) else datetime.combine(raw, time())
    if moment.utcoffset() is None:
        moment = moment.replace(tzinfo=zone)
    # Closer to year 1 or 9999, converting the instant to some time zones would overflow.
    return min(max(moment, _EARLIEST), _LATEST).astimezone(UTC)


@lru_cache(maxsize=4096)
def _from_iso(text: str, zone: tzinfo) -> datetime:
    try:
        moment = datetime.fromisoformat(f"{text}-01-01" if len(text) == 4 else text)
    except ValueError:
        raise ValueError(f"{excerpt(text)} is not an ISO date or time; write 2026-10-05 or 2026-10-05T09:00Z") from None
    return parse_instant(moment, zone)


def next_recorded(clock: datetime, last: datetime | None) -> datetime:
    """The time of a new write: the clock's time or, if the clock stepped back a little, just after `last`."""
    return clock if last is None or last - clock > LONGEST_STEP_BACK else max(clock, last + TICK)


def current_time(clock: datetime, last: datetime | None) -> datetime:
    """The clock's time or, if the clock stepped back a little, the time of the `last` write."""
    return clock if last is None or last - clock > LONGEST_STEP_BACK else max(clock, last)


def format_moment(moment: datetime, zone: tzinfo) -> str:
    """Formats an instant in `zone`: as a date if it is the first of its day, else to the second."""
    local = moment.astimezone(zone)
    if local.time() == time():
        return local.date().isoformat()
    return local.isoformat(timespec="seconds").replace("+00:00", "Z")
