"""Watches the scopes of a table's rows for tiers that share an end, and for undeclared ranges and lists."""

import re
import shlex
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import suppress
from decimal import Decimal
from itertools import pairwise
from typing import Any

from inforce.core.input_limits import excerpt
from inforce.core.names import fold
from inforce.core.scope_values import Range, amounts_of, canonical_value, is_range
from inforce.sources.columns import HeaderMap, split_list
from inforce.sources.range_cells import parse_range, read_range
from inforce.validation.quantities import FieldQuantity

_SAMPLE = 300  # The distinct values of a column by which it is judged.
_CODE_NAME = re.compile(r"zip|post|plz|sku|phone|version|season|(?<![a-z])(?:id|code|part|model|year)(?![a-z])")
_HYPHENATED = re.compile(r"(\d+)[-–](\d+)[A-Z]*")
_YEAR = re.compile(r"(?:19|20)\d\d")


class ScopeColumns:
    """What the scopes of all rows show together."""

    def __init__(self, headers: HeaderMap) -> None:
        self._headers = headers
        self.decimal_marks: set[str] = set()
        self._samples: dict[str, dict[str, str]] = defaultdict(dict)  # By name, each value with its first place.
        self._tiers: dict[tuple[str, int], dict[str, str]] = defaultdict(dict)  # The same, by name and by schedule.

    @property
    def names(self) -> Collection[str]:
        return self._samples.keys()

    def add(self, place: str, fields: Mapping[str, Any]) -> None:
        scope = fields.get("scope", {})
        for name, value in scope.items():
            if len(sample := self._samples[name]) < _SAMPLE:
                sample.setdefault(value, place)
            if name in self._headers.ranges or ".." in value:
                others = sorted(pair for pair in scope.items() if pair[0] != name)
                schedule = hash(repr((fields.get("key"), fields.get("effective"), others)))
                self._tiers[name, schedule].setdefault(value, place)
                if ".." not in value and (cell := parse_range(value)):
                    self.decimal_marks |= cell.decimal_marks

    def warnings(self, number_of: Callable[[FieldQuantity], Decimal]) -> Iterator[str]:
        shared_ends: dict[str, str] = {}
        for (name, _), tiers in self._tiers.items():
            if len(tiers) > 1 and name not in shared_ends and (warning := _shared_end(name, tiers, number_of)):
                shared_ends[name] = warning
        yield from shared_ends.values()
        for name, sample in self._samples.items():
            if name in self._headers.ranges or f"scope.{name}" in self._headers.lists:
                continue
            for option, find in (("ranges", _find_range), ("lists", _find_list)):
                if value := find(name, sample):
                    yield (
                        f"{sample[value]}: the {name} {excerpt(value)} is read as one name, which only the same text "
                        f"matches. If the column holds {option}, give {option} (--{option} {shlex.quote(name)})."
                    )
                    break


def _amounts(name: str, text: str) -> Range | None:
    return amounts_of(name, canonical) if is_range(canonical := canonical_value(name, text)) else None


def _shared_end(name: str, tiers: Mapping[str, str], number_of: Callable[[FieldQuantity], Decimal]) -> str | None:
    ranges = []
    for cell in tiers:
        with suppress(ValueError):  # Its row reports that.
            text = read_range(name, cell, number_of)
            if (amounts := _amounts(name, text)) and amounts.low < amounts.high:
                ranges.append((amounts, cell, text.partition("..")[0]))
    ending = {(amounts.high, amounts.dimension): cell for amounts, cell, _ in ranges}
    for amounts, cell, end in ranges:
        if lower := ending.get((amounts.low, amounts.dimension)):
            return (
                f"{tiers[cell]}: the {name} {excerpt(lower)} and {excerpt(cell)} both include {end}. If their values "
                f"differ, a question about exactly {end} gets a conflict and no answer. "
                f"To leave it out of one, end the first with <{end}, or start the second with >{end}."
            )
    return None


def _find_range(name: str, values: Collection[str]) -> str | None:
    """Returns a value that looks like a range, if most of the column does. Digits around a dash may be a code."""
    if _CODE_NAME.search(name):
        return None
    cells = {value: cell for value in values if ".." not in value and (cell := parse_range(value))}
    ranges = {value: amounts for value, cell in cells.items() if (amounts := _amounts(name, cell.text()))}
    codes = {value: match.groups() for value in ranges if (match := _HYPHENATED.fullmatch(value))}
    for value, ends in codes.items():
        if all(map(_YEAR.fullmatch, ends)) or any(end.startswith("0") and end != "0" for end in ends):
            del ranges[value]
    singles = sum(cell.low is cell.high for cell in cells.values())
    if not ranges or 2 * (len(ranges) + singles) < sum(".." not in value for value in values):
        return None
    ordered = sorted(ranges.values())
    gaps = [upper.low[0] - lower.high[0] for lower, upper in pairwise(ordered)]
    are_tiers = sum(0 <= gap <= 1 for gap in gaps) * 3 >= len(gaps) and ordered[0].low[0] <= 100
    return next(iter(ranges)) if are_tiers or ranges.keys() - codes.keys() else None


def _find_list(name: str, values: Collection[str]) -> str | None:
    """Returns a value that looks like a list. A comma or a slash alone does not show one: "Washington, D.C."."""
    alone = set(map(fold, values))
    for value in values:
        if value.startswith("[") or fold(value) == "n/a" or len(items := split_list(value)) < 2:
            continue
        code = r"[A-Z]{2}" if "/" in value else r"[A-Z]{2,4}"
        if (
            re.search(r"; | \| ", value)
            or all(fold(item) in alone or re.fullmatch(code, item) for item in items)
            or _are_countries(items)
        ):
            return value
    return None


def _are_countries(items: list[str]) -> bool:
    from babel import Locale

    return set(items) <= set(Locale("en").territories.values())
