"""Amounts in running text, with their size and unit, and how two of them compare."""

import math
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from inforce.text.lexicon import patterns_of
from inforce.text.numbers import (
    DIGITS,
    EITHER_STYLE,
    MONEY_SCALES,
    NUMBER_WORDS,
    SCALES,
    in_digits,
    plain_digits,
    scale_of,
)
from inforce.text.units import CURRENCIES, DAY, DIMENSIONS, spellings_of, unit_named

_SPELLED, _CURRENCY = f"(?a:{'|'.join(NUMBER_WORDS)})", spellings_of(CURRENCIES)
AMOUNT = (
    rf"(?:(?P<sign>{spellings_of(CURRENCIES, before_a_number=True)}) ?)?"
    rf"(?P<number>-?(?:{DIGITS})|{_SPELLED}(?:[ -]{_SPELLED})?\b)(?:st|nd|rd|th)?"
    rf"(?P<scale>(?a:[ -]?(?:{'|'.join(SCALES)})s?|k| grand|(?(sign) ?(?:{'|'.join(MONEY_SCALES)})"
    rf"|(?:[mb](?= ?(?:{_CURRENCY})| [a-z]{{3,}}s\b)|(?-i:M))))(?![a-z]))?"
    rf"(?:[ -]?(?P<unit>(?(sign)(?:{_CURRENCY})(?! ?\d)|(?:{spellings_of(DIMENSIONS)}))))?"
)
CLOCK = r"\d\d?(?::\d\d)? ?[ap]m|\d\d?:\d\d|(?a:noon|midday|midnight)"
_PERIODS = {"hourly": "hour", "daily": "day", "nightly": "day", "weekly": "week", "monthly": "month"}
_PERIODS |= {"quarterly": "quarter", "yearly": "year", "annually": "year"}
PERIODIC = f"(?a:{'|'.join(_PERIODS)})"
_pattern = patterns_of(
    AMOUNT=AMOUNT,
    CLOCK=CLOCK,
    SPAN=spellings_of(["duration"]),
    PERIODIC=PERIODIC,
    GLUE=r"a|an|and|are|as|at|be|but|by|each|for|from|if|in|into|is|now|of|on|or|per|the|to|today|when|with|without",
)
_QUANTITY = _pattern(r"(?<![\w.:#])(?:(?P<clock>CLOCK)\b|AMOUNT)")
_COUNTED = _pattern(r"(?:[ -]?(?!GLUE\b)(?:[^\W\d]|°)+){1,3}?(?= GLUE\b|[^\w -]|$| \d)|[ -]?(?!GLUE\b)[^\W\d]+")
_PER = _pattern(
    r"(?: [a-z]+)?(?:(?: ?/ ?| per )[a-z]+)??"
    r"(?:(?: ?/ ?| (?:per|an?|each|every) )(?P<span>SPAN)| (?P<periodic>PERIODIC)\b)"
)
_PER_THING = _pattern(r"(?: [a-z]+)?(?: ?/ ?| per )(?!SPAN)([a-z]+)")
_A_PERIOD = _pattern(r"\b(?:(?P<periodic>PERIODIC)\b|(?:an?|each|every) (?P<span>(?=\w{3})SPAN))")
_ROUGHLY = 0.08  # Four weeks pass for a month, and 1,024 MB for a GB.


class Quantity(NamedTuple):
    """An amount: "5 GB" has the `number` 5, the `dimension` "data" and the `size` 1e9. A time of day is in minutes.

    One with no known unit has no dimension, and `counts` the words that follow it. `per` is a rate's period in seconds,
    and `each` what else it is for, as "seat" is in "$5 per seat".
    """

    number: float
    dimension: str | None = None
    size: float = 1
    counts: tuple[str, ...] = ()
    per: float | None = None
    each: str | None = None
    span: tuple[int, int] = (0, 0)
    may_be_thousands: bool = False  # As "2.000" is in much of Europe.

    @property
    def magnitude(self) -> float:
        """In its dimension's base unit."""
        return round(self.number * self.size, 6)


def quantities_in(text: str) -> Iterator[Quantity]:
    """Pass the text through `in_digits` first, if it may spell out more than a small number."""
    whole = None
    for part in _parts_in(text):
        if whole and _continues(whole, part, text):
            number = (whole.magnitude + part.magnitude) / part.size
            part = part._replace(number=number, span=(whole.span[0], part.span[1]))
        elif whole:
            yield whole
        whole = part
    if whole:
        yield whole


def _continues(first: Quantity, second: Quantity, text: str) -> bool:
    """Whether the two are one amount, as in "2 hours and 30 minutes"."""
    is_smaller = first.dimension == second.dimension and second.size < first.size
    return is_smaller and text[first.span[1] : second.span[0]] in (" ", " and ") and second.magnitude < 2 * first.size


def _parts_in(text: str) -> Iterator[Quantity]:
    for found in _QUANTITY.finditer(text):
        if found["clock"]:
            yield Quantity(minutes_of(found["clock"]), "time", span=found.span())
            continue
        amount, rest = amount_of(found), text[found.end() : found.end() + 60]
        if amount.dimension is None and (counted := _COUNTED.match(rest)):
            words = re.split("[ -]", counted[0].lower().strip(" -"))
            amount = amount._replace(counts=tuple(word.removesuffix("s") for word in words))
        elif rest[:1].isalpha():  # An unknown suffix may be a scale.
            amount = amount._replace(dimension=f"{amount.dimension} {rest.split()[0]}")
        if thing := _PER_THING.match(rest):
            amount = amount._replace(each=thing[1].lower().removesuffix("s"))
        yield amount._replace(per=_period(per)) if (per := _PER.match(rest)) else amount


def amount_of(found: re.Match[str]) -> Quantity:
    """What a match of `AMOUNT` says."""
    number = float(digits_of(found)) * scale_of(found["scale"] or "")
    dimension, size = unit_named(found["unit"] or found["sign"] or "") or (None, 1)
    unclear = "." in found["number"] and bool(EITHER_STYLE.fullmatch(found["number"]))
    return Quantity(number, dimension, size, span=found.span(), may_be_thousands=unclear)


def digits_of(found: re.Match[str]) -> str:
    """The number of a match of `AMOUNT`, before its scale, in plain digits."""
    typed = " ".join(found["number"].lower().split())
    if typed[0].isalpha():
        return str(sum(int(NUMBER_WORDS[word]) for word in re.split("[ -]", typed)))
    digits = typed.removeprefix("-")
    return "-" * (digits != typed) + (plain_digits(digits) or re.sub(r"[^\d.]", "", digits))


def minutes_of(clock: str) -> int:
    """From midnight, of a match of `CLOCK`."""
    clock = {"noon": "12:00", "midday": "12:00", "midnight": "0:00"}.get(clock.lower(), clock.lower())
    hour, *minutes = map(int, re.findall(r"\d+", clock))
    return (hour % 12 + 12 * clock.endswith("pm") if clock.endswith("m") else hour) * 60 + sum(minutes)


def amounts_said(text: str) -> list[Quantity]:
    """Its quantities however they are spelled or, failing any, its periods: "weekly" is 7 days."""
    periods = (Quantity(1, "duration", _period(found)) for found in _A_PERIOD.finditer(text))
    return list(quantities_in(in_digits(text))) or list(periods)


def without_quantities(text: str) -> str:
    return _QUANTITY.sub(" ", in_digits(text))


def _period(found: re.Match[str]) -> float:
    unit = unit_named(found["span"] or _PERIODS[found["periodic"].lower()])
    return unit[1] if unit else DAY


def difference(amount: Quantity, other: Quantity) -> float | None:
    """How much greater the first is. None if they cannot be compared, which must never be taken for "within"."""
    if amount.dimension != other.dimension:
        return None
    if amount.counts and other.counts and set(amount.counts).isdisjoint(other.counts):
        return None
    if _are_rates_of_other_things(amount, other):
        return None
    mine = amount.magnitude * (other.per / amount.per if amount.per and other.per else 1)
    # A month and a year have no fixed number of days.
    by_calendar = amount.dimension == "duration" and min(amount.size, other.size) < 30 * DAY <= max(
        amount.size, other.size
    )
    if by_calendar and math.isclose(mine, other.magnitude, rel_tol=0.035):
        return None
    if amount.may_be_thousands != other.may_be_thousands and 1e-3 < mine / (other.magnitude or 1) < 1e3:
        smaller = amount if mine <= other.magnitude else other
        if smaller.may_be_thousands:
            return None
    return round(mine - other.magnitude, 6)


def _are_rates_of_other_things(one: Quantity, other: Quantity) -> bool:
    """As "$5 per kg" and "$4 per lb" are. An amount that is no rate compares with any."""
    are_rates = (one.each or one.per) and (other.each or other.per)
    return bool(are_rates) and one.each != other.each


def are_equal(one: Quantity, other: Quantity) -> bool:
    """Whether they may mean the same, as 30 and 30 seconds may."""
    if one.per and other.per and one.per != other.per:
        return difference(one._replace(each=None), other._replace(each=None)) == 0
    if None in (one.dimension, other.dimension):
        return one.number == other.number
    roughly = one.dimension in ("duration", "data") and one.size != other.size
    return one.dimension == other.dimension and math.isclose(
        one.magnitude, other.magnitude, rel_tol=_ROUGHLY if roughly else 1e-12
    )


def all_agree(some: Sequence[Quantity], others: Sequence[Quantity]) -> bool:
    """Whether one list at most adds to the other."""
    return any(
        all(any(are_equal(one, other) for other in more) for one in fewer)
        for fewer, more in ((some, others), (others, some))
    )
