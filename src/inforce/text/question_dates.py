"""The time that a question asks about. What could mean two dates is reported, never guessed."""

import re
from collections.abc import Sequence
from datetime import date, datetime, time, timedelta, tzinfo
from typing import NamedTuple

from inforce.core.limits import excerpt
from inforce.core.time import TICK, instant
from inforce.text.dates import MONTH, MONTHS, PERIOD, SPAN, period_of
from inforce.text.numbers import UP_TO_TWELVE
from inforce.text.tokens import Word

_MONTH = rf"{MONTH}\.?"
_DAY = r"\d{1,2}(?:st|nd|rd|th)?"
_YEAR = r"(?:1[89]|2[01])\d\d"
_SPAN = rf"(?:\d{{1,3}}|an?|{'|'.join(UP_TO_TWELVE)}) {SPAN}s?"
_LEAD = r"as of|as at|before|prior to|after|from|since|starting|until|by|during|in|on|at|for"

_PHRASE = re.compile(
    rf"""(?<![\w.-])(?:
      (?P<change>(?:before|prior\ to)\ (?:(?:the|that|this)\ (?:last\ |latest\ |recent\ )?
          (?:change|update|increase|rise|cut|revision)|(?:it|that|this|we)\ (?:was\ )?changed(?:\ it)?)
        |previous(?:ly)?|former(?:ly)?|(?<=the\ )old|used?\ to\ be|before(?=\W*$))
    | (?:(?P<lead>{_LEAD.replace(" ", "[ ]")})\ (?:the\ )?)?(?:(?P<edge>end|start|beginning)\ of\ )?(?:
        (?P<iso>\d{{4}}-\d\d-\d\d(?:[T\ ]\d\d:\d\d(?::\d\d(?:\.\d{{1,9}})?)?(?:Z|[+-]\d\d:?\d\d)?)?)
      | (?P<numeric>\d{{1,4}}(?P<mark>[/.-])\d{{1,2}}(?P=mark)\d{{1,4}})
      | (?P<day>(?:{_DAY}[\ -](?:of\ )?{_MONTH}|{_MONTH}\ (?:the\ )?{_DAY})(?:,?[\ -]{_YEAR})?)
      | (?P<month>{_MONTH},?\ (?:of\ )?{_YEAR}|{_YEAR}-(?:0[1-9]|1[0-2]))
      | q(?P<quarter>[1-4])\ (?:of\ )?(?P<quarter_year>{_YEAR})
      | (?P<step>last|this|next)\ (?:(?P<unit>{PERIOD})|(?P<stepped_month>{_MONTH}))
      | (?P<relative>yesterday|tomorrow|{_SPAN.replace(" ", "[ ]")}\ ago)
      | (?(lead)(?:(?P<bare_month>{_MONTH})|(?P<year>{_YEAR})|(?P<ahead>{_SPAN.replace(" ", "[ ]")}))|(?!))
    ))(?![\w-]|[.,]\d)""",
    re.IGNORECASE | re.VERBOSE | re.ASCII,
)
_PAST = re.compile(r"\b(was|were|did|had|since)\b", re.IGNORECASE)
_FUTURE = re.compile(r"\b(will|going to|starting)\b", re.IGNORECASE)
_WAS = re.compile(r"\b(was|were)\b(?! (decided|agreed|approved|chosen))", re.IGNORECASE)
_TIME_WORD = re.compile(rf"(fy|cy)?{_YEAR}|fy\d\d|[hq][1-4]|ago|last|next|earlier|later")


class Timing(NamedTuple):
    """`rest` is the question without its time. `until` is set when it names a period rather than an instant."""

    rest: str
    as_of: datetime | None = None
    until: datetime | None = None
    before_change: bool = False
    unclear: str | None = None


def times_in(text: str) -> list[re.Match[str]]:
    """Its phrases of time. The group `lead` is the preposition, and `change` is set for such as "previously"."""
    return [found for found in _PHRASE.finditer(text) if not _is_something_else(found)]


def without_times(text: str) -> str:
    return _PHRASE.sub(lambda found: found[0] if _is_something_else(found) else " ", text)


def read_timing(question: str, now: datetime, zone: tzinfo) -> Timing:
    question = " ".join(question.split())
    if not (phrases := times_in(question)):
        return Timing(question)
    rest = without_times(question)
    if len(phrases) > 1:
        return Timing(rest, unclear="the question names more than one time; ask about one")
    (found,) = phrases
    if found["change"]:
        return Timing(rest, before_change=True)
    try:
        start, end = _span(found, question, now.astimezone(zone).date(), zone)
    except (ValueError, OverflowError) as fault:
        return Timing(rest, unclear=f"{excerpt(found[0])} {fault if isinstance(fault, _Unclear) else 'is not a date'}")
    lead, edge = (found["lead"] or "").lower(), (found["edge"] or "").lower()
    if edge:
        start, end = (end - TICK, end) if edge == "end" else (start, start)
    if lead in ("before", "prior to", "until"):
        return Timing(rest, start - TICK)
    a_period = end - start > timedelta(hours=25)
    if lead in ("since", "after", "from", "starting"):
        start = end if lead == "after" else start
        # "From 1 July" asks what began that day; "since 1 July" and "after 2023" run up to the present.
        return Timing(rest, start, now + TICK if start < now and (a_period or lead == "since") else None)
    return Timing(rest, start, end if a_period else None)


def tense_of(question: str) -> str | None:
    """`past` or `future`, if a question's verbs say so. "What was decided" is about the present."""
    if _FUTURE.search(question):
        return "future"
    return "past" if _WAS.search(question) else None


def is_time_word(word: str) -> bool:
    return bool(_TIME_WORD.fullmatch(word))


def names_another_time(asked: Sequence[Word], said: Sequence[Word]) -> bool:
    """Whether the question has a year or a month, and the passage only others."""
    for kind in (_YEAR, "|".join(MONTHS)):
        one, other = ({word.plain[:4] for word in words if re.fullmatch(kind, word.plain)} for words in (asked, said))
        if one and other and one.isdisjoint(other):
            return True
    return False


def is_calendar_name(scope_name: str) -> bool:
    return bool(re.search("year|quarter|month|date|period|season", scope_name))


class _Unclear(ValueError):
    pass


def _is_something_else(found: re.Match[str]) -> bool:
    """A version number, or a duration such as "for 30 days"."""
    if found["numeric"]:
        return found["mark"] != "/" and not re.search(r"\d{4}", found["numeric"])
    return bool(found["ahead"]) and found["lead"].lower() != "in"


def _span(found: re.Match[str], question: str, today: date, zone: tzinfo) -> tuple[datetime, datetime]:
    if found["iso"] and len(found["iso"]) > len("2026-01-01"):
        moment = instant(found["iso"].upper(), zone)
        return moment, moment
    first, following = _days(found, question, today)
    return instant(first, zone), instant(following, zone)


def _days(found: re.Match[str], question: str, today: date) -> tuple[date, date]:
    """The first day that the phrase means, and the first that it no longer does."""
    step = {"last": -1, "next": 1}.get((found["step"] or "").lower(), 0)
    if found["unit"]:
        return period_of(today, found["unit"].lower(), step)
    if found["quarter"]:
        return period_of(date(int(found["quarter_year"]), 3 * int(found["quarter"]), 1), "quarter")
    if found["year"]:
        return period_of(date(int(found["year"]), 1, 1), "year")
    if month := found["month"] or found["stepped_month"] or found["bare_month"]:
        day = _parsed(month, today)
        shift = 0 if found["month"] else _years_off(day, today.replace(day=1), step, question)
        return period_of(day, "month", 12 * shift)
    if found["iso"]:
        day = date.fromisoformat(found["iso"])
    elif found["numeric"]:
        day = _numeric(found["numeric"].split(found["mark"]))
    else:
        day = _parsed(found["day"] or found["relative"] or f"in {found['ahead']}", today)
        if found["day"] and not re.search(r"\d{4}", found["day"]):
            day = day.replace(year=today.year + _years_off(day.replace(year=today.year), today, 0, question))
    return day, day + timedelta(days=1)


def _years_off(this_year: date, today: date, step: int, question: str) -> int:
    """A date without a year is this year's, unless "last", "next" or the tense rules that out."""
    if step:
        return step if (this_year - today).days * step <= 0 else 0
    if this_year > today and _PAST.search(question):
        return -1
    return 1 if this_year < today and _FUTURE.search(question) else 0


def _numeric(parts: list[str]) -> date:
    one, two, three = map(int, parts)
    if len(parts[0]) == 4:
        return date(one, two, three)
    if len(parts[2]) != 4 or (one != two and max(one, two) <= 12):
        raise _Unclear("could be more than one date; write it as 2026-04-03 or 3 April 2026")
    return date(three, min(one, two), max(one, two))


def _parsed(phrase: str, today: date) -> date:
    from dateparser.date import DateDataParser

    settings = {"RELATIVE_BASE": datetime.combine(today, time()), "PREFER_DAY_OF_MONTH": "first"}
    parsed = DateDataParser(languages=["en"], settings=settings).get_date_data(phrase).date_obj
    named_day = re.search(r"(?<!\d)\d{1,2}(?!\d)", phrase) if re.search(_MONTH, phrase, re.IGNORECASE) else None
    # dateparser would read "February 31" as February 2031.
    if parsed is None or (named_day and int(named_day[0]) != parsed.day):
        raise ValueError(phrase)
    return parsed.date()
