"""Parses dates as people write them, with the names of months and weekdays, times and zones.

No part is ever taken from the clock, and the order of day and month is never guessed. What cannot be read is a
`ValueError`.
"""

import re
from calendar import monthrange
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from functools import cache
from typing import TypeAlias
from zoneinfo import ZoneInfo

from inforce.core.input_limits import excerpt
from inforce.core.names import fold

_ENGLISH = ("en", "en_GB")
_OTHER_LANGUAGES = tuple("de de_AT fr es it pt nl sv da nb fi pl cs ru uk tr hu ro id".split())
_FILLERS = frozenset("st nd rd th of the at t de del den le er º o um г r 年 月 日 년 월 일".split())
# Abbreviations such as CST, IST and BST stand for several zones, and so are left out.
_ZONE_HOURS = {"Z": 0, "UTC": 0, "GMT": 0, "WET": 0, "CET": 1, "CEST": 2, "EET": 2, "EEST": 3, "JST": 9, "AEST": 10}
_ZONE_HOURS |= {"AEDT": 11, "EST": -5, "EDT": -4, "CDT": -5, "MST": -7, "MDT": -6, "PST": -8, "PDT": -7}

DATE_ORDERS = ("dmy", "mdy", "ymd")
_MAX_DATE_LENGTH = 100
_ISO = re.compile(r"\d{4}-?\d\d-?\d\d(?P<time>T\d.*| \d\d:\d\d[\d:.,+Z-]*)?|\d{4}-W\d\d-\d", re.ASCII)
_DOTTED = re.compile(r"\d\d?\. ?\d\d?\. ?\d")
_SHORT_ISO = re.compile(r"\d\d-\d\d-\d\d\b")
# A cell's possible dates, keyed by date order. An unambiguous cell has the single key None.
_DatesByOrder: TypeAlias = dict[str | None, date]

_TIME = re.compile(
    r"(?<!\d)(?P<hour>\d\d?)(?=:\d\d|\s?[ap]\.?m\b)"
    r"(?::(?P<minute>\d\d)(?::(?P<second>\d\d)(?:[.,](?P<fraction>\d+))?)?)?"
    r"(?:\s?(?P<half>[ap])\.?m\b\.?|\s?uhr)?"
    rf"(?:\s?\(?(?P<zone>(?:{'|'.join(_ZONE_HOURS)})(?![a-z])|[a-z]+(?:/[a-z_]+)+)\)?)?"
    r"(?:\s?(?P<sign>[-+])(?P<hours>\d\d?):?(?P<minutes>\d\d)?(?!\d)(?: (?:UTC|\([a-z ]+\)))?)?",
    re.IGNORECASE,
)


def split_time(text: str) -> tuple[str, time | None]:
    """Removes the time of day from a text, and returns the remaining text and the time."""
    if not (match := _TIME.search(text)):
        return text, None
    hour = int(match["hour"])
    if match["half"]:
        if not 1 <= hour <= 12:
            raise ValueError(text)
        hour = hour % 12 + (12 if match["half"].lower() == "p" else 0)
    microsecond = int((match["fraction"] or "").ljust(6, "0")[:6])
    clock = time(hour, int(match["minute"] or 0), int(match["second"] or 0), microsecond, _parse_zone(match))
    return f"{text[: match.start()]} {text[match.end() :]}", clock


def _parse_zone(match: re.Match[str]) -> tzinfo | None:
    if match["sign"]:
        offset = timedelta(hours=int(match["hours"]), minutes=int(match["minutes"] or 0))
        return timezone(-offset if match["sign"] == "-" else offset)
    if not (name := match["zone"]):
        return None
    if (hours := _ZONE_HOURS.get(name.upper())) is not None:
        return timezone(timedelta(hours=hours)) if hours else UTC
    try:
        return ZoneInfo(name)
    except (KeyError, OSError):
        raise ValueError(name) from None


def month_and_numbers(text: str) -> tuple[int | None, list[str]]:
    """Returns the month that a case-folded text names, if any, and its numbers in order."""
    if re.search(r"[^\w\s.,/'’–‑-]", text):
        raise ValueError(text)
    numbers = re.findall(r"\d+", text)
    if not (words := [word for word in re.findall(r"[^\W\d_]+", text) if word not in _FILLERS]):
        if len(numbers) < 3 and re.search(r"\d(st|nd|rd|th)", text):
            raise ValueError(text)  # "1st 2026" has a day, and no month.
        return None, numbers
    for languages in (_ENGLISH, _OTHER_LANGUAGES):
        months, weekdays = _month_and_weekday_names(languages)
        # The last word is the month, because "mar" before it is a Tuesday.
        *before, last = words
        if last in months and weekdays.issuperset(before):
            return months[last], numbers
        if weekdays.issuperset(words) and len(numbers) == 3:
            return None, numbers
    raise ValueError(text)


@cache
def _month_and_weekday_names(languages: tuple[str, ...]) -> tuple[dict[str, int], frozenset[str]]:
    from babel import Locale

    months: dict[str, int] = {}
    weekdays: set[str] = set()
    for locale in map(Locale.parse, languages):
        for context in ("format", "stand-alone"):
            for width in ("wide", "abbreviated"):
                months |= {fold(name).rstrip("."): month for month, name in locale.months[context][width].items()}
                weekdays.update(re.findall(r"\w+", fold(" ".join(locale.days[context][width].values()))))
    return months | {"mrz": 3, "mär": 3}, frozenset(weekdays | {"tues", "thur", "thurs"})


class AmbiguousDate(ValueError):
    """The cell is a date in more than one order of day, month and year."""


def read_dates(
    cells: Sequence[str], order: str | None, *, last_day: bool = False, beside: Iterable[str] = ()
) -> list[date | datetime | ValueError]:
    """Parses a column of dates, giving a `ValueError` in place of each cell that cannot be read.

    Without an explicit `order`, the order of day and month is inferred from the unambiguous cells, including those of
    the columns `beside` this one. A year or a month alone means its first day, or with `last_day` its last. An error's
    message is written to follow "the field NAME".
    """
    readings = {cell: _parse_candidates(cell, order, last_day) for cell in {*cells, *beside}}
    allowed = [
        set(candidates) for candidates in readings.values() if isinstance(candidates, dict) and None not in candidates
    ]
    orders = {order} if order else set(DATE_ORDERS).intersection(*allowed)
    chosen = {cell: _choose_date(cell, candidates, orders, order) for cell, candidates in readings.items()}
    return [chosen[cell] for cell in cells]


def _choose_date(
    cell: str, candidates: _DatesByOrder | ValueError, orders: set[str], explicit_order: str | None
) -> date | ValueError:
    if isinstance(candidates, ValueError):
        return candidates
    if None in candidates:
        return candidates[None]
    fitting = {order: day for order, day in candidates.items() if order in orders}
    if explicit_order and not fitting:
        return ValueError(f"{excerpt(cell)} is not a date in the order {explicit_order}; correct it, or date_order")
    if "dmy" in fitting and _DOTTED.search(cell):
        return fitting["dmy"]  # Every country that writes dates with dots puts the day first.
    days = fitting or candidates
    if len(set(days.values())) == 1:
        return next(iter(days.values()))
    meanings = " or ".join(dict.fromkeys(day.isoformat()[:10] for day in days.values()))
    return AmbiguousDate(
        f"{excerpt(cell)} is ambiguous: it may be {meanings}; "
        f"give date_order (--date-order {' or '.join(map(str, days))})"
    )


def _parse_candidates(cell: str, order: str | None, last_day: bool) -> _DatesByOrder | ValueError:
    if iso := _ISO.fullmatch(cell):
        with suppress(ValueError):
            return {None: datetime.fromisoformat(cell) if iso["time"] else date.fromisoformat(cell)}
    candidates: _DatesByOrder = {}
    if len(cell) <= _MAX_DATE_LENGTH:
        with suppress(ValueError):
            words, clock = split_time(cell)
            days = _parse_days(fold(words), order, last_day)
            candidates = {key: day if clock is None else datetime.combine(day, clock) for key, day in days.items()}
    if candidates:
        return candidates
    if re.fullmatch(r"\d{5}(\.\d+)?", cell):
        return ValueError(f"{excerpt(cell)} is a spreadsheet's day number; format the column as dates and save again")
    return ValueError(f"{excerpt(cell)} is not a date; write an ISO date or time, as 2026-10-05 or 2026-10-05T09:00Z")


def _parse_days(text: str, order: str | None, last_day: bool) -> _DatesByOrder:
    # A program that holds years as floats writes 2026.0.
    month, numbers = month_and_numbers(re.sub(r"^(\d{4})[.,]0$", r"\1", text))
    if month is None and len(numbers) == 1 and len(digits := numbers[0]) == 8:
        numbers = [digits[:4], digits[4:6], digits[6:]]
    years = [number for number in numbers if len(number) == 4]
    others = [number for number in numbers if len(number) != 4]
    if len(years) > 1 or any(len(number) > 2 for number in others):
        return {}
    if month:
        others.insert(0, str(month))
    if years and len(others) < 2:
        year, month = int(years[0]), int(others[0]) if others else 12 if last_day else 1
        return {None: date(year, month, monthrange(year, month)[1] if last_day else 1)}
    if len(years) + len(others) != 3:
        return {}
    if month:
        return _valid_dates(
            {None: "myd" if numbers[0] in years or (not years and order == "ymd") else "mdy"}, [str(month), *numbers]
        )
    if years:
        return _valid_dates({None: "ymd"} if numbers[0] in years else {"dmy": "dmy", "mdy": "mdy"}, numbers)
    year_may_lead = order == "ymd" or _SHORT_ISO.match(text)
    return _valid_dates({order: order for order in (DATE_ORDERS if year_may_lead else DATE_ORDERS[:2])}, numbers)


def _valid_dates(patterns: dict[str | None, str], numbers: list[str]) -> _DatesByOrder:
    candidates: _DatesByOrder = {}
    for order, pattern in patterns.items():
        year, month, day = (numbers[pattern.index(part)] for part in "ymd")
        # Two digits are a year from 1969 to 2068, as in POSIX.
        century = 0 if len(year) == 4 else 1900 if int(year) >= 69 else 2000
        with suppress(ValueError):
            if len(year) > 1:
                candidates[order] = date(century + int(year), int(month), int(day))
    return candidates
