"""Words such as "today" and "until next Friday" in a record, read from the record's own date."""

import re
from datetime import date, datetime, timedelta, tzinfo
from typing import NamedTuple

from inforce.core.entry import Entry
from inforce.core.limits import LONG_TEXT

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_WEEKDAY, _PERIOD = "|".join(WEEKDAYS), "weekend|week|month|quarter|year"
_COUNTS = {word: at for at, word in enumerate("few two three four five six seven eight nine ten".split(), 1)} | {
    "few": 5
}
_DAYS = {"hour": 1 / 24, "day": 1, "week": 7, "month": 31}
_MONTHS = {"month": 1, "quarter": 3, "year": 12}
_WORDS = re.compile(
    rf"""\b(?P<lead>(?:until|till|through|thru|for|from|since|starting|beginning|effective|as\ of|after|than)\ )?(?:
        (?P<day>today|tonight|tomorrow|this\ (?:morning|afternoon|evening))(?!['’]s)
      | (?P<step>this\ coming|this|next|the\ (?:rest|end)\ of\ (?:the|this|next))
        \ (?P<named>{_WEEKDAY}|{_PERIOD})(?!['’]s)
      | (?:(?<=until\ )|(?<=till\ ))(?P<weekday>{_WEEKDAY})
      | (?<=for\ )the\ next\ (?P<count>\d{{1,3}}|{"|".join(_COUNTS)})\ (?P<unit>{"|".join(_DAYS)})s
    )\b""",
    re.IGNORECASE | re.VERBOSE,
)
_ENDS = ("until", "till", "through", "thru", "for")
# What happened on that day stays true: "We signed today".
_HAPPENED = re.compile(
    r"\b(?:was|were|(?:has|have|had) (?:just )?(?:been|\w+ed)|(?:i|we|they|he|she) (?:just )?(?:\w+ed|met|went|got|made"
    r"|bought|sold|paid|sent|took|chose|began|left|won|found|told|said|ran|set|put|cut|gave|had|did))\b",
    re.IGNORECASE,
)


class RelativeTime(NamedTuple):
    """`words` were written on the day `written`. `last_day` is None where they start something, or date an event."""

    words: str
    written: date
    last_day: date | None

    def is_over(self, moment: datetime, zone: tzinfo) -> bool:
        return self.last_day is not None and moment.astimezone(zone).date() > self.last_day

    def __str__(self) -> str:
        meant = f", and so reach to {self.last_day}" if self.last_day and self.last_day != self.written else ""
        return f"the words '{self.words.lower()}' date from {self.written}{meant}"


def relative_time_of(entry: Entry, zone: tzinfo) -> RelativeTime | None:
    """Of several, the one that lasts longest. An end that the author gave prevails, and a document has no one day."""
    text = entry.text or (entry.value if isinstance(entry.value, str) else "")
    if not text or entry.expires or entry.source_type == "document" or len(text) > LONG_TEXT:
        return None
    if not (matches := list(_WORDS.finditer(text))):
        return None
    written, is_past = entry.start.astimezone(zone).date(), bool(_HAPPENED.search(text))
    found = []
    for match in matches if written.year < date.max.year - 100 else ():
        lead = (match["lead"] or "").strip().lower()
        ends = lead in _ENDS or not (lead or is_past)
        found.append(RelativeTime(match[0], written, _last_day(match, written) if ends else None))
    return max(found, key=lambda one: one.last_day or date.min, default=None)


def _last_day(match: re.Match[str], written: date) -> date:
    """Where people differ, as on "next Friday", it is the later reading."""
    if day := match["day"]:
        return written + timedelta(days=day.lower() == "tomorrow")
    if count := match["count"]:
        units = int(count) if count.isdigit() else _COUNTS[count.lower()]
        return written + timedelta(days=units * _DAYS[match["unit"].lower()] + 0.99)
    name, is_next = (match["named"] or match["weekday"]).lower(), (match["step"] or "").lower().endswith("next")
    if name in _MONTHS:
        index = ((written.month - 1) // _MONTHS[name] + 1 + is_next) * _MONTHS[name]
        return date(written.year + index // 12, index % 12 + 1, 1) - timedelta(days=1)
    ahead = (WEEKDAYS.index(name) if name in WEEKDAYS else 6) - written.weekday()
    is_today = ahead == 0 and match["weekday"]  # "Until Friday", said on a Friday.
    return written + timedelta(days=ahead + 7 * bool(is_next or ahead < 0 or is_today))
