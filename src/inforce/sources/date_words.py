"""The words in a date: months, weekdays, times and zones. What cannot be read is a `ValueError`."""

import re
from datetime import UTC, time, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo

from inforce.core.names import fold

_ENGLISH = ("en", "en_GB")
_OTHER_LANGUAGES = tuple("de de_AT fr es it pt nl sv da nb fi pl cs ru uk tr hu ro id".split())
_FILLERS = frozenset("st nd rd th of the at t de del den le er º o um г r 年 月 日 년 월 일".split())
# Abbreviations such as CST, IST and BST stand for several zones, and so are left out.
_ZONE_HOURS = {"Z": 0, "UTC": 0, "GMT": 0, "WET": 0, "CET": 1, "CEST": 2, "EET": 2, "EEST": 3, "JST": 9, "AEST": 10}
_ZONE_HOURS |= {"AEDT": 11, "EST": -5, "EDT": -4, "CDT": -5, "MST": -7, "MDT": -6, "PST": -8, "PDT": -7}
_TIME = re.compile(
    r"(?<!\d)(?P<hour>\d\d?)(?=:\d\d|\s?[ap]\.?m\b)"
    r"(?::(?P<minute>\d\d)(?::(?P<second>\d\d)(?:[.,](?P<fraction>\d+))?)?)?"
    r"(?:\s?(?P<half>[ap])\.?m\b\.?|\s?uhr)?"
    rf"(?:\s?\(?(?P<zone>(?:{'|'.join(_ZONE_HOURS)})(?![a-z])|[a-z]+(?:/[a-z_]+)+)\)?)?"
    r"(?:\s?(?P<sign>[-+])(?P<hours>\d\d?):?(?P<minutes>\d\d)?(?!\d)(?: (?:UTC|\([a-z ]+\)))?)?",
    re.IGNORECASE,
)


def without_time(text: str) -> tuple[str, time | None]:
    if not (found := _TIME.search(text)):
        return text, None
    hour = int(found["hour"])
    if found["half"]:
        if not 1 <= hour <= 12:
            raise ValueError(text)
        hour = hour % 12 + (12 if found["half"].lower() == "p" else 0)
    microsecond = int((found["fraction"] or "").ljust(6, "0")[:6])
    clock = time(hour, int(found["minute"] or 0), int(found["second"] or 0), microsecond, _zone(found))
    return f"{text[: found.start()]} {text[found.end() :]}", clock


def _zone(found: re.Match[str]) -> tzinfo | None:
    if found["sign"]:
        offset = timedelta(hours=int(found["hours"]), minutes=int(found["minutes"] or 0))
        return timezone(-offset if found["sign"] == "-" else offset)
    if not (name := found["zone"]):
        return None
    if (hours := _ZONE_HOURS.get(name.upper())) is not None:
        return timezone(timedelta(hours=hours)) if hours else UTC
    try:
        return ZoneInfo(name)
    except (KeyError, OSError):
        raise ValueError(name) from None


def month_and_numbers(text: str) -> tuple[int | None, list[str]]:
    """The month that a folded text names, if it does, and its numbers in order."""
    if re.search(r"[^\w\s.,/'’–‑-]", text):
        raise ValueError(text)
    numbers = re.findall(r"\d+", text)
    if not (words := [word for word in re.findall(r"[^\W\d_]+", text) if word not in _FILLERS]):
        if len(numbers) < 3 and re.search(r"\d(st|nd|rd|th)", text):
            raise ValueError(text)  # "1st 2026" has a day, and no month.
        return None, numbers
    for languages in (_ENGLISH, _OTHER_LANGUAGES):
        months, weekdays = _names(languages)
        # The last word is the month, because "mar" before it is a Tuesday.
        *before, last = words
        if last in months and weekdays.issuperset(before):
            return months[last], numbers
        if weekdays.issuperset(words) and len(numbers) == 3:
            return None, numbers
    raise ValueError(text)


@cache
def _names(languages: tuple[str, ...]) -> tuple[dict[str, int], frozenset[str]]:
    from babel import Locale

    months: dict[str, int] = {}
    weekdays: set[str] = set()
    for locale in map(Locale.parse, languages):
        for context in ("format", "stand-alone"):
            for width in ("wide", "abbreviated"):
                months |= {fold(name).rstrip("."): month for month, name in locale.months[context][width].items()}
                weekdays.update(re.findall(r"\w+", fold(" ".join(locale.days[context][width].values()))))
    return months | {"mrz": 3, "mär": 3}, frozenset(weekdays | {"tues", "thur", "thurs"})
