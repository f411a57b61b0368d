"""Parses the time that a question asks about. What could mean two dates is reported, never guessed."""

import re
from collections.abc import Sequence
from datetime import date, datetime, time, timedelta, tzinfo
from typing import NamedTuple

from inforce.core.input_limits import excerpt
from inforce.core.time import TICK, parse_instant
from inforce.text.dates import MONTH, MONTHS, PERIOD, SPAN, period_bounds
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


class TimeReference(NamedTuple):
    """The time that a question names.

    `rest` is the question without the time phrase. `until` is set for a period, and None for an instant.
    `before_change` is set for words such as "previously". `unclear` says why the time could not be read.
    """

    rest: str
    as_of: datetime | None = None
    until: datetime | None = None
    before_change: bool = False
    unclear: str | None = None


def find_time_phrases(text: str) -> list[re.Match[str]]:
    """Return the phrases of time in a text.

    In each match, the group `lead` is the preposition, and `change` is set for words such as "previously".
    """
    return [match for match in _PHRASE.finditer(text) if not _is_not_a_time(match)]


def without_times(text: str) -> str:
    return _PHRASE.sub(lambda match: match[0] if _is_not_a_time(match) else " ", text)


def parse_time_reference(question: str, now: datetime, zone: tzinfo) -> TimeReference:
    """Read the time that a question names. If it names several, or an ambiguous one, `unclear` says so."""
    question = " ".join(question.split())
    if not (phrases := find_time_phrases(question)):
        return TimeReference(question)
    rest = without_times(question)
    if len(phrases) > 1:
        return TimeReference(rest, unclear="the question names more than one time; ask about one")
    (match,) = phrases
    if match["change"]:
        return TimeReference(rest, before_change=True)
    try:
        start, end = _instant_range(match, question, now.astimezone(zone).date(), zone)
    except (ValueError, OverflowError) as fault:
        return TimeReference(
            rest, unclear=f"{excerpt(match[0])} {fault if isinstance(fault, _UnclearTime) else 'is not a date'}"
        )
    lead, edge = (match["lead"] or "").lower(), (match["edge"] or "").lower()
    if edge:
        start, end = (end - TICK, end) if edge == "end" else (start, start)
    if lead in ("before", "prior to", "until"):
        return TimeReference(rest, start - TICK)
    a_period = end - start > timedelta(hours=25)
    if lead in ("since", "after", "from", "starting"):
        start = end if lead == "after" else start
        # "From 1 July" asks what began that day; "since 1 July" and "after 2023" run up to the present.
        return TimeReference(rest, start, now + TICK if start < now and (a_period or lead == "since") else None)
    return TimeReference(rest, start, end if a_period else None)


def tense_of(question: str) -> str | None:
    """Return "past" or "future" if the question's verbs show either. "What was decided" is about the present."""
    if _FUTURE.search(question):
        return "future"
    return "past" if _WAS.search(question) else None


def is_time_word(word: str) -> bool:
    return bool(_TIME_WORD.fullmatch(word))


def names_another_time(question: Sequence[Word], passage: Sequence[Word]) -> bool:
    """Whether the question and the passage both name years, or both name months, and have none in common."""
    for kind in (_YEAR, "|".join(MONTHS)):
        in_question, in_passage = (
            {word.plain[:4] for word in words if re.fullmatch(kind, word.plain)} for words in (question, passage)
        )
        if in_question and in_passage and in_question.isdisjoint(in_passage):
            return True
    return False


def is_calendar_name(scope_name: str) -> bool:
    return bool(re.search("year|quarter|month|date|period|season", scope_name))


class _UnclearTime(ValueError):
    pass


def _is_not_a_time(match: re.Match[str]) -> bool:
    """Whether the match is a version number, or a duration such as "for 30 days"."""
    if match["numeric"]:
        return match["mark"] != "/" and not re.search(r"\d{4}", match["numeric"])
    return bool(match["ahead"]) and match["lead"].lower() != "in"


def _instant_range(match: re.Match[str], question: str, today: date, zone: tzinfo) -> tuple[datetime, datetime]:
    if match["iso"] and len(match["iso"]) > len("2026-01-01"):
        moment = parse_instant(match["iso"].upper(), zone)
        return moment, moment
    first, following = _day_range(match, question, today)
    return parse_instant(first, zone), parse_instant(following, zone)


def _day_range(match: re.Match[str], question: str, today: date) -> tuple[date, date]:
    """Return the first day that the phrase covers, and the first day after those that it covers."""
    step = {"last": -1, "next": 1}.get((match["step"] or "").lower(), 0)
    if match["unit"]:
        return period_bounds(today, match["unit"].lower(), step)
    if match["quarter"]:
        return period_bounds(date(int(match["quarter_year"]), 3 * int(match["quarter"]), 1), "quarter")
    if match["year"]:
        return period_bounds(date(int(match["year"]), 1, 1), "year")
    if month := match["month"] or match["stepped_month"] or match["bare_month"]:
        day = _parse_date(month, today)
        shift = 0 if match["month"] else _year_offset(day, today.replace(day=1), step, question)
        return period_bounds(day, "month", 12 * shift)
    if match["iso"]:
        day = date.fromisoformat(match["iso"])
    elif match["numeric"]:
        day = _parse_numeric_date(match["numeric"].split(match["mark"]))
    else:
        day = _parse_date(match["day"] or match["relative"] or f"in {match['ahead']}", today)
        if match["day"] and not re.search(r"\d{4}", match["day"]):
            day = day.replace(year=today.year + _year_offset(day.replace(year=today.year), today, 0, question))
    return day, day + timedelta(days=1)


def _year_offset(this_year: date, today: date, step: int, question: str) -> int:
    """Return the years to add to a date without a year: none, unless "last", "next" or the tense calls for it."""
    if step:
        return step if (this_year - today).days * step <= 0 else 0
    if this_year > today and _PAST.search(question):
        return -1
    return 1 if this_year < today and _FUTURE.search(question) else 0


def _parse_numeric_date(parts: list[str]) -> date:
    first, second, third = map(int, parts)
    if len(parts[0]) == 4:
        return date(first, second, third)
    if len(parts[2]) != 4 or (first != second and max(first, second) <= 12):
        raise _UnclearTime("could be more than one date; write it as 2026-04-03 or 3 April 2026")
    return date(third, min(first, second), max(first, second))


def _parse_date(phrase: str, today: date) -> date:
    from dateparser.date import DateDataParser

    settings = {"RELATIVE_BASE": datetime.combine(today, time()), "PREFER_DAY_OF_MONTH": "first"}
    parsed = DateDataParser(languages=["en"], settings=settings).get_date_data(phrase).date_obj
    named_day = re.search(r"(?<!\d)\d{1,2}(?!\d)", phrase) if re.search(_MONTH, phrase, re.IGNORECASE) else None
    # dateparser would read "February 31" as February 2031.
    if parsed is None or (named_day and int(named_day[0]) != parsed.day):
        raise ValueError(phrase)
    return parsed.date()
