"""What one name of a scope can have: a single value, a range such as `10..49`, or a list such as `[DE, AT]`.

Each has one canonical text, which is stored. That of a range or a list starts with capitals, which no folded value has.
"""

import csv
import json
import re
from collections.abc import Iterable
from decimal import Context, Decimal
from functools import lru_cache
from typing import NamedTuple

from inforce.core.input_limits import excerpt
from inforce.core.names import fold
from inforce.core.units import measure_of

_RANGE, _LIST = "RANGE ", "LIST "
_EXACT = Context(prec=80)
_INFINITY = Decimal("Infinity")
_AMOUNT = re.compile(
    r"(?P<before>[^\s\d.<>+-]{1,3} ?)?"
    r"(?P<number>[-+]?(?:[1-9]\d{0,2}(?:,\d{3}){1,6}|\d{1,21})(?:\.\d{1,21})?(?:e[-+]\d\d)?)"
    r" ?(?P<after>[^\s\d.,<>+-][^\s.,<>]{0,19})?",
    re.ASCII,
)
_ENDS = re.compile(r"(?P<above>>?) *(?P<low>[^<>]*?) *\.\. *(?P<below><?) *(?P<high>[^<>]*)")
_NUMERIC_ENDS = re.compile(r">? *(\.?\d[\d,]*)? ?\.\. ?<? ?(\.?\d[\d,]*)?( ?[a-zA-Z%]+)?")


class Range(NamedTuple):
    """The amounts between two ends, in the base unit of `dimension`, which is empty for a plain count.

    An end is a number and an offset, which is 0 if the number belongs to the range. So ends compare as tuples.
    """

    low: tuple[Decimal, int]
    high: tuple[Decimal, int]
    dimension: str

    def includes(self, other: "Range") -> bool:
        return self.dimension == other.dimension and self.low <= other.low and other.high <= self.high

    def overlaps(self, other: "Range") -> bool:
        return self.dimension == other.dimension and max(self.low, other.low) <= min(self.high, other.high)


class _Amount(NamedTuple):
    number: str
    unit: str

    def __str__(self) -> str:
        return f"{self.number} {self.unit}".strip()


class _TypedRange(NamedTuple):
    """A range as it was written. `above` and `below` are the signs that leave an end out."""

    above: str
    low: _Amount | None
    below: str
    high: _Amount | None


def is_set(canonical: str) -> bool:
    """Whether a canonical value is a range or a list."""
    return canonical.startswith((_RANGE, _LIST))


def canonical_value(name: str, text: str) -> str:
    if text.startswith("[") and len(items := set(map(fold, list_items(text)))) > 1:
        return canonical_list(items)
    if ".." in text and (amounts := _read_range(name, text)):
        low, high = (_digits(end) for end, _ in (amounts.low, amounts.high))
        return f"{_RANGE}{'>' * amounts.low[1]}{low}..{'<' * -amounts.high[1]}{high} {amounts.dimension}".strip()
    return fold(text)


def canonical_list(values: Iterable[str]) -> str:
    distinct = sorted(set(values))
    return _LIST + json.dumps(distinct, ensure_ascii=False) if len(distinct) > 1 else distinct[0]


def list_items(text: str) -> list[str]:
    """The values of a list that is written as text. Any other text has none, and nor has `[draft]`."""
    if not (text.startswith("[") and text.endswith("]") and text.isprintable()):
        return []
    items = [item.strip() for item in next(csv.reader([text[1:-1]], skipinitialspace=True), [])]
    return items if len(items) > 1 else []


def list_text(values: Iterable[str]) -> str:
    """Writes values as a list, or a single one as it is. A value with a comma is quoted."""
    distinct = list({fold(value): value for value in values}.values())
    cells = ('"' + value.replace('"', '""') + '"' if "," in value or '"' in value else value for value in distinct)
    return f"[{', '.join(cells)}]" if len(distinct) > 1 else distinct[0]


@lru_cache(maxsize=1024)
def items_of(canonical: str) -> frozenset[str]:
    """The values of a canonical list. Any other canonical value has none."""
    return frozenset(json.loads(canonical.removeprefix(_LIST))) if canonical.startswith(_LIST) else frozenset()


def is_range(canonical: str) -> bool:
    return canonical.startswith(_RANGE)


@lru_cache(maxsize=4096)
def amounts_of(name: str, canonical: str) -> Range | None:
    """The amounts that a canonical range or a single amount, such as `1999 g`, stands for."""
    if not is_range(canonical):
        amount = _read_amount(canonical)
        return amount and _in_base_units(name, _TypedRange("", amount, "", amount))
    ends, _, dimension = canonical.removeprefix(_RANGE).partition(" ")
    low, high = ends.split("..")
    return Range(
        (Decimal(low.lstrip(">") or -_INFINITY), low.count(">")),
        (Decimal(high.lstrip("<") or _INFINITY), -high.count("<")),
        dimension,
    )


def includes(name: str, outer: str, inner: str) -> bool:
    """Whether all that the canonical value `inner` stands for lies in `outer`."""
    if outer == inner or not is_set(outer):
        return outer == inner
    if items := items_of(inner):
        return all(includes(name, outer, item) for item in items)
    if not is_range(outer):
        return inner in items_of(outer)
    wide, narrow = amounts_of(name, outer), amounts_of(name, inner)
    return bool(wide and narrow and wide.includes(narrow))


def overlap(name: str, first: str, second: str) -> bool:
    """Whether two canonical values have anything in common."""
    for listed, other_value in ((first, second), (second, first)):
        if items := items_of(listed):
            return any(includes(name, other_value, item) for item in items)
    if is_range(first) and is_range(second):
        one, other = amounts_of(name, first), amounts_of(name, second)
        return bool(one and other and one.overlaps(other))
    return includes(name, first, second) or includes(name, second, first)


def is_incomparable(name: str, stored: str, asked: str) -> bool:
    """Whether `stored` is a range, and `asked` is no amount in a unit that compares with it."""
    if not is_range(stored):
        return False
    own, others = amounts_of(name, stored), (amounts_of(name, value) for value in items_of(asked) or [asked])
    return not all(own and other and own.dimension == other.dimension for other in others)


def common_part(name: str, first: str, second: str) -> str | None:
    """What two values have in common, written as they are. None if that is nothing."""
    one, other = canonical_value(name, first), canonical_value(name, second)
    if not overlap(name, one, other):
        return None
    if includes(name, one, other) or includes(name, other, one):
        return first if includes(name, other, one) else second
    for text, limit in ((first, other), (second, one)):
        if items := list_items(text):
            return list_text(item for item in items if includes(name, limit, fold(item)))
    ranges = [
        (amounts, typed)
        for text in (first, second)
        if (typed := _split_range(text))
        if (amounts := _in_base_units(name, typed))
    ]
    start, end = max(ranges, key=lambda pair: pair[0].low)[1], min(ranges, key=lambda pair: pair[0].high)[1]
    low = start.low.number if start.low and end.high and start.low.unit == end.high.unit else start.low
    return f"{start.above}{low or ''}..{end.below}{end.high or ''}"


def validate_range(name: str, text: str) -> None:
    """Raises `ValueError` if the text is written as a range, and holds no amount."""
    if ".." in text and (typed := _split_range(text)) and not _read_range(name, text):
        fault = (
            "is empty; put the smaller end first" if _in_base_units(name, typed) else "has units that do not compare"
        )
        raise ValueError(f"has the range {excerpt(text)} for {name!r}, which {fault}")
    if _NUMERIC_ENDS.fullmatch(text) and re.search(r"\d", text) and not _split_range(text):
        raise ValueError(
            f"has the range {excerpt(text)} for {name!r}, whose ends cannot be read; write them as in 0.5..1,200, "
            "with up to 21 digits"
        )


def _read_range(name: str, text: str) -> Range | None:
    amounts = (typed := _split_range(text)) and _in_base_units(name, typed)
    return amounts if amounts and amounts.low <= amounts.high else None


def _split_range(text: str) -> _TypedRange | None:
    """The ends of a range. A unit that is written once holds for both, as in `2..10 kg` and `50.. kg`."""
    if not (ends := _ENDS.fullmatch(" ".join(text.split()))):
        return None
    low, high = _read_amount(ends["low"]), _read_amount(ends["high"])
    if not high and not ends["below"] and (with_unit := _read_amount(f"{ends['low']} {ends['high']}".strip())):
        return _TypedRange(ends["above"], with_unit, "", None)
    if not high or (not low and (ends["low"] or ends["above"])):
        return None
    low = low and low._replace(unit=low.unit or high.unit)
    return _TypedRange(ends["above"], low, ends["below"], high._replace(unit=high.unit or (low.unit if low else "")))


def _read_amount(text: str) -> _Amount | None:
    if not (parts := _AMOUNT.fullmatch(" ".join(text.split()).replace("−", "-"))):
        return None
    before, after = (parts["before"] or "").strip(), parts["after"] or ""
    # Only money stands before its number: "v1..v3" and "A1..A9" are names.
    if before and (after or not measure_of(fold(before), before_a_number=True)):
        return None
    return _Amount(parts["number"], before or after)


def _in_base_units(name: str, typed: _TypedRange) -> Range | None:
    """None if the units of its ends do not compare."""
    ends, dimensions = [], set()
    for amount, beyond in ((typed.low, -_INFINITY), (typed.high, _INFINITY)):
        if amount:
            dimension, size = _measure(name, fold(amount.unit))
            dimensions.add(dimension)
        ends.append(_EXACT.multiply(Decimal(amount.number.replace(",", "")), size) if amount else beyond)
    low, high = (ends[0], len(typed.above)), (ends[1], -len(typed.below))
    return Range(low, high, dimensions.pop()) if len(dimensions) == 1 else None


def _measure(name: str, unit: str) -> tuple[str, Decimal]:
    """The name may be the unit: under `seats`, 25 is 25 seats, and under `weight_kg` it is 25 kg."""
    named = re.split(r"[\s._-]+", name)[-1]
    word = (unit or named).removesuffix("s")
    return measure_of(unit or named) or ("" if word == named.removesuffix("s") else word, Decimal(1))


def _digits(end: Decimal) -> str:
    return format(_EXACT.normalize(_EXACT.plus(end)), "f") if end.is_finite() else ""
