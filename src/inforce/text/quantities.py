"""Extracts amounts from running text, with their size and unit, and compares them."""

import math
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from inforce.core.units import CURRENCIES, DAY, DIMENSIONS, unit_in_text, unit_pattern
from inforce.text.lexicon import pattern_compiler
from inforce.text.numbers import (
    DIGITS,
    EITHER_STYLE,
    MONEY_SCALES,
    NUMBER_WORDS,
    SCALES,
    plain_digits,
    scale_of,
    words_to_digits,
)

_SPELLED, _CURRENCY = f"(?a:{'|'.join(NUMBER_WORDS)})", unit_pattern(CURRENCIES)
AMOUNT = (
    rf"(?:(?P<sign>{unit_pattern(CURRENCIES, before_a_number=True)}) ?)?"
    rf"(?P<number>-?(?:{DIGITS})|{_SPELLED}(?:[ -]{_SPELLED})?\b)(?:st|nd|rd|th)?"
    rf"(?P<scale>(?a:[ -]?(?:{'|'.join(SCALES)})s?|k| grand|(?(sign) ?(?:{'|'.join(MONEY_SCALES)})"
    rf"|(?:[mb](?= ?(?:{_CURRENCY})| [a-z]{{3,}}s\b)|(?-i:M))))(?![a-z]))?"
    rf"(?:[ -]?(?P<unit>(?(sign)(?:{_CURRENCY})(?! ?\d)|(?:{unit_pattern(DIMENSIONS)}))))?"
)
CLOCK = r"\d\d?(?::\d\d)? ?[ap]m|\d\d?:\d\d|(?a:noon|midday|midnight)"
_PERIODS = {"hourly": "hour", "daily": "day", "nightly": "day", "weekly": "week", "monthly": "month"}
_PERIODS |= {"quarterly": "quarter", "yearly": "year", "annually": "year"}
PERIODIC = f"(?a:{'|'.join(_PERIODS)})"
_pattern = pattern_compiler(
    AMOUNT=AMOUNT,
    CLOCK=CLOCK,
    SPAN=unit_pattern(["duration"]),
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
_ROUGH_TOLERANCE = 0.08  # Four weeks pass for a month, and 1,024 MB for a GB.


class Quantity(NamedTuple):
    """An amount: "5 GB" has the `number` 5, the `dimension` "data" and the `size` 1e9. A time of day is in minutes.

    An amount without a known unit has no dimension, and `counts` holds the words after it ("user" for "5 users"). For a
    rate, `per` is the period in seconds, and `each` the thing that is charged for ("seat" in "$5 per seat").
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
        """The amount in the base unit of its dimension."""
        return round(self.number * self.size, 6)


def extract_quantities(text: str) -> Iterator[Quantity]:
    """Yield the amounts in a text. Pass it through `words_to_digits` first if it may spell out large numbers."""
    whole = None
    for part in _extract_parts(text):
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


def _extract_parts(text: str) -> Iterator[Quantity]:
    for match in _QUANTITY.finditer(text):
        if match["clock"]:
            yield Quantity(minutes_since_midnight(match["clock"]), "time", span=match.span())
            continue
        amount, rest = parse_amount(match), text[match.end() : match.end() + 60]
        if amount.dimension is None and (counted := _COUNTED.match(rest)):
            words = re.split("[ -]", counted[0].lower().strip(" -"))
            amount = amount._replace(counts=tuple(word.removesuffix("s") for word in words))
        elif rest[:1].isalpha():  # An unknown suffix may be a scale.
            amount = amount._replace(dimension=f"{amount.dimension} {rest.split()[0]}")
        if thing := _PER_THING.match(rest):
            amount = amount._replace(each=thing[1].lower().removesuffix("s"))
        yield amount._replace(per=_period_seconds(per)) if (per := _PER.match(rest)) else amount


def parse_amount(match: re.Match[str]) -> Quantity:
    """Convert a match of `AMOUNT` to a quantity."""
    number = float(digits_of(match)) * scale_of(match["scale"] or "")
    dimension, size = unit_in_text(match["unit"] or match["sign"] or "") or (None, 1)
    unclear = "." in match["number"] and bool(EITHER_STYLE.fullmatch(match["number"]))
    return Quantity(number, dimension, size, span=match.span(), may_be_thousands=unclear)


def digits_of(match: re.Match[str]) -> str:
    """The number of a match of `AMOUNT`, before its scale, in plain digits."""
    typed = " ".join(match["number"].lower().split())
    if typed[0].isalpha():
        return str(sum(int(NUMBER_WORDS[word]) for word in re.split("[ -]", typed)))
    digits = typed.removeprefix("-")
    return "-" * (digits != typed) + (plain_digits(digits) or re.sub(r"[^\d.]", "", digits))


def minutes_since_midnight(clock: str) -> int:
    """Convert a match of `CLOCK` to minutes since midnight."""
    clock = {"noon": "12:00", "midday": "12:00", "midnight": "0:00"}.get(clock.lower(), clock.lower())
    hour, *minutes = map(int, re.findall(r"\d+", clock))
    return (hour % 12 + 12 * clock.endswith("pm") if clock.endswith("m") else hour) * 60 + sum(minutes)


@lru_cache(maxsize=1024)  # `recall` compares each of its notes with every other.
def quantities_or_periods(text: str) -> tuple[Quantity, ...]:
    """Return the quantities in a text however they are spelled or, failing any, its periods: "weekly" is 7 days."""
    periods = (Quantity(1, "duration", _period_seconds(match)) for match in _A_PERIOD.finditer(text))
    return tuple(extract_quantities(words_to_digits(text))) or tuple(periods)


@lru_cache(maxsize=1024)
def without_quantities(text: str) -> str:
    return _QUANTITY.sub(" ", words_to_digits(text))


def _period_seconds(match: re.Match[str]) -> float:
    unit = unit_in_text(match["span"] or _PERIODS[match["periodic"].lower()])
    return unit[1] if unit else DAY


def difference(amount: Quantity, other: Quantity) -> float | None:
    """Return `amount` minus `other`, or None if they are not comparable. None never means "within the limit"."""
    if amount.dimension != other.dimension:
        return None
    if amount.counts and other.counts and set(amount.counts).isdisjoint(other.counts):
        return None
    if _are_rates_of_other_things(amount, other):
        return None
    magnitude = amount.magnitude * (other.per / amount.per if amount.per and other.per else 1)
    # A month and a year have no fixed number of days.
    small_unit, large_unit = sorted([amount.size, other.size])
    by_calendar = amount.dimension == "duration" and small_unit < 30 * DAY <= large_unit
    if by_calendar and math.isclose(magnitude, other.magnitude, rel_tol=0.035):
        return None
    if amount.may_be_thousands != other.may_be_thousands and 1e-3 < magnitude / (other.magnitude or 1) < 1e3:
        smaller = amount if magnitude <= other.magnitude else other
        if smaller.may_be_thousands:
            return None
    return round(magnitude - other.magnitude, 6)


def _are_rates_of_other_things(first: Quantity, second: Quantity) -> bool:
    """Whether both are rates, but per different things, as "$5 per kg" and "$4 per lb" are."""
    are_rates = (first.each or first.per) and (second.each or second.per)
    return bool(are_rates) and first.each != second.each


def are_equal(first: Quantity, second: Quantity) -> bool:
    """Whether two quantities may mean the same, as 30 and 30 seconds may."""
    if first.per and second.per and first.per != second.per:
        return difference(first._replace(each=None), second._replace(each=None)) == 0
    if None in (first.dimension, second.dimension):
        return first.number == second.number
    roughly = first.dimension in ("duration", "data") and first.size != second.size
    return first.dimension == second.dimension and math.isclose(
        first.magnitude, second.magnitude, rel_tol=_ROUGH_TOLERANCE if roughly else 1e-12
    )


def all_agree(some: Sequence[Quantity], others: Sequence[Quantity]) -> bool:
    """Whether every quantity of one list has an equal in the other list, which may have more."""
    return any(
        all(any(are_equal(quantity, other) for other in more) for quantity in fewer)
        for fewer, more in ((some, others), (others, some))
    )
