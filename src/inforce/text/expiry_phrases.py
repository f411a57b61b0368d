"""Finds the day on which a phrase such as "today" or "until Friday" expires, counting from the record's date."""

import re
from datetime import date, datetime, timedelta, tzinfo
from functools import lru_cache
from typing import NamedTuple

from inforce.text.dates import PERIOD, WEEKDAY, WEEKDAYS, period_bounds
from inforce.text.lexicon import compile_lazily
from inforce.text.numbers import NUMBER_WORDS, UP_TO_TWELVE

_COUNTS = {word: int(NUMBER_WORDS[word]) for word in UP_TO_TWELVE} | {"few": 5}
_DAYS = {"hour": 1 / 24, "day": 1, "week": 7, "month": 31}  # At the longest.
_RELATIVE_PHRASE = compile_lazily(
    rf"""\b(?P<lead>(?:until|till|through|thru|for|from|since|starting|beginning|effective|as\ of|after|than)\ )?(?:
        (?P<day>today|tonight|tomorrow|this\ (?:morning|afternoon|evening))(?!['’]s)
      | (?P<step>this\ coming|this|next|the\ (?:rest|end)\ of\ (?:the|this|next))
        \ (?P<named>{WEEKDAY}|(?a:weekend)|{PERIOD})(?!['’]s)
      | (?:(?<=until\ )|(?<=till\ ))(?P<weekday>{WEEKDAY})
      | (?<=for\ )the\ next\ (?P<count>\d{{1,3}}|(?a:{"|".join(_COUNTS)}))\ (?P<unit>(?a:{"|".join(_DAYS)}))s
    )\b""",
    re.IGNORECASE | re.VERBOSE,
)
_ENDING_PREPOSITIONS = ("until", "till", "through", "thru", "for")
# What happened on that day stays true: "We signed today".
_HAPPENED = compile_lazily(
    r"\b(?:was|were|(?:has|have|had) (?:just )?(?:been|\w+ed)|(?:i|we|they|he|she) (?:just )?(?:\w+ed|met|went|got|made"
    r"|bought|sold|paid|sent|took|chose|began|left|won|found|told|said|ran|set|put|cut|gave|had|did))\b",
    re.IGNORECASE,
)


class RelativeTime(NamedTuple):
    """A relative phrase of time, the day on which it was `written`, and the last day that it covers.

    `last_day` is None if the phrase gives a start ("from tomorrow") or dates an event ("we signed today").
    """

    words: str
    written: date
    last_day: date | None

    def is_over(self, moment: datetime, zone: tzinfo) -> bool:
        return self.last_day is not None and moment.astimezone(zone).date() > self.last_day

    def __str__(self) -> str:
        meant = f", and so reach to {self.last_day}" if self.last_day and self.last_day != self.written else ""
        return f"the words '{self.words.lower()}' date from {self.written}{meant}"


@lru_cache(maxsize=256)  # A record's authority is worked out for each record that it is compared with.
def find_relative_time(text: str, moment: datetime, zone: tzinfo) -> RelativeTime | None:
    """Find the relative phrase that lasts longest in a text that was written at `moment`."""
    if not (matches := list(_RELATIVE_PHRASE.finditer(text))):
        return None
    written, is_past = moment.astimezone(zone).date(), bool(_HAPPENED.search(text))
    phrases = []
    for match in matches if written.year < date.max.year - 100 else ():
        lead = (match["lead"] or "").strip().lower()
        ends = lead in _ENDING_PREPOSITIONS or not (lead or is_past)
        phrases.append(RelativeTime(match[0], written, _last_day(match, written) if ends else None))
    return max(phrases, key=lambda phrase: phrase.last_day or date.min, default=None)


def _last_day(match: re.Match[str], written: date) -> date:
    """Return the last day that a phrase covers. An ambiguous phrase, such as "next Friday", gets the later day."""
    if day := match["day"]:
        return written + timedelta(days=day.lower() == "tomorrow")
    if count := match["count"]:
        units = int(count) if count.isdigit() else _COUNTS[count.lower()]
        return written + timedelta(days=units * _DAYS[match["unit"].lower()] + 0.99)
    name, is_next = (match["named"] or match["weekday"]).lower(), (match["step"] or "").lower().endswith("next")
    if name not in WEEKDAYS:
        return period_bounds(written, "week" if name == "weekend" else name, is_next)[1] - timedelta(days=1)
    ahead = WEEKDAYS.index(name) - written.weekday()
    is_today = ahead == 0 and match["weekday"]  # "Until Friday", said on a Friday.
    return written + timedelta(days=ahead + 7 * bool(is_next or ahead < 0 or is_today))
