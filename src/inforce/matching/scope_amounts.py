"""Reads from a text the amount for a scope name that has ranges: `seats` is 25 in "We need 25 seats"."""

import re
from collections.abc import Collection, Iterator, Mapping
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from inforce.core.names import fold
from inforce.core.scope import CanonicalScope
from inforce.core.scope_values import amounts_of, is_range
from inforce.core.units import CURRENCIES
from inforce.text.amount_phrases import AmountPhrase, find_amount_phrases
from inforce.text.tokens import stems_of

RangeNames = Mapping[str, Collection[str]]  # The dimensions of the ranges of each scope name.
# Amounts of these are as often a price that was paid, or a time that has passed.
_COMMON_DIMENSIONS = CURRENCIES | {"duration", "share"}
_GENERIC_PARTS = frozenset(stems_of("number count of per in min max"))


class Tie(IntEnum):
    """What says that an amount is meant for a scope name."""

    NOTHING = 0
    UNIT = 1
    NAME = 2


class ScopeAmount(NamedTuple):
    """An amount that a text may give for a scope name.

    `value` is written as a scope has it, and is None if the amount does not compare with the name's ranges.
    """

    name: str
    value: str | None
    tie: Tie
    phrase: AmountPhrase

    @property
    def is_sure(self) -> bool:
        return bool(self.value and self.tie and not self.phrase.is_loose)


def range_names(where: CanonicalScope) -> RangeNames:
    ranges = ((name, amounts_of(name, value)) for name, value in where if is_range(value))
    return {name: [amounts.dimension] for name, amounts in ranges if amounts}


def read_amounts(text: str, names: RangeNames, taken: Collection[str] = ()) -> Mapping[str, list[ScopeAmount]]:
    """The different amounts for each name, the most closely tied first.

    A number whose stem is `taken`, as by a key or a scope value, is never a guess.
    """
    ranges = tuple((name, frozenset(dimensions)) for name, dimensions in sorted(names.items()))
    return _read_all(text, ranges, frozenset(taken)) if ranges else {}


@lru_cache(maxsize=64)  # Each tier of a table asks the same.
def _read_all(
    text: str, ranges: tuple[tuple[str, frozenset[str]], ...], taken: frozenset[str]
) -> Mapping[str, list[ScopeAmount]]:
    found: dict[str, list[ScopeAmount]] = {}
    for phrase in find_amount_phrases(text):
        readings = [amount for name, dimensions in ranges if (amount := _read(phrase, name, dimensions))]
        closest = [amount for amount in readings if amount.tie == max(other.tie for other in readings)]
        for amount in closest:
            if closest[1:] and amount.tie is not Tie.NAME:
                amount = amount._replace(tie=Tie.NOTHING, value=None)
            if amount.tie or not set(stems_of(phrase.number)).issubset(taken):
                found.setdefault(amount.name, []).append(amount)
    return {name: list(_closest(amounts)) for name, amounts in found.items()}


def _closest(amounts: list[ScopeAmount]) -> Iterator[ScopeAmount]:
    """Beside a tied amount, an untied one counts only if it may be of the same kind: "5 seats now, and soon 25"."""
    by_tie = sorted(amounts, key=lambda amount: -amount.tie)
    seen = set()
    for amount in by_tie:
        may_be_the_same = amount.value and (amount.phrase.is_loose or not amount.phrase.quantity.counts)
        if amount.value not in seen and (amount.tie or not by_tie[0].tie or may_be_the_same):
            seen.add(amount.value)
            yield amount


def _read(phrase: AmountPhrase, name: str, dimensions: Collection[str]) -> ScopeAmount | None:
    stems, dimension = _name_stems(name), phrase.quantity.dimension
    is_age = "age" in stems
    has_a_part = not stems.isdisjoint(phrase.neighbours)
    is_named = has_a_part and bool(stems <= phrase.neighbours or phrase.unit or phrase.is_linked)
    is_named = is_named or (is_age and phrase.is_age)
    if not is_named and (phrase.is_offered or phrase.is_year or phrase.is_age):
        return None

    def fits(unit: str) -> bool:
        amounts = amounts_of(name, fold(f"1 {unit}".strip()))
        return bool(amounts and amounts.dimension in dimensions)

    unit = phrase.unit or ("years" if is_age and phrase.is_age else "")
    if "weight" in dimensions and re.fullmatch("pounds?", unit, re.IGNORECASE):
        unit, dimension = "lb", "weight"
    if not unit and (counted := phrase.quantity.counts[:1]) and "" not in dimensions and fits(counted[0]):
        unit = counted[0]
    if unit and fits(unit):
        is_tied = dimension not in _COMMON_DIMENSIONS or phrase.is_the_case
        return ScopeAmount(name, phrase.as_value(unit), Tie.NAME if is_named else Tie(is_tied), phrase)
    if unit:
        # Ranges without a unit leave it unsaid that an age is in years, and a total in money.
        is_implied = dimension in CURRENCIES or (is_age and unit.lower().startswith("y"))
        if is_named and is_implied and "" in dimensions:
            return ScopeAmount(name, phrase.as_value(""), Tie.NAME, phrase)
        is_alike = dimension in CURRENCIES and not CURRENCIES.isdisjoint(dimensions)
        return ScopeAmount(name, None, Tie(is_named), phrase) if is_named or is_alike else None
    if is_named:
        return ScopeAmount(name, phrase.as_value("") if fits("") else None, Tie.NAME, phrase)
    if phrase.number == "1" and not phrase.quantity.counts:  # "Which one?"
        return None
    may_count_it = "" in dimensions and not (is_age and phrase.quantity.counts)
    return ScopeAmount(name, phrase.as_value("") if may_count_it else None, Tie.NOTHING, phrase)


@lru_cache(maxsize=256)
def _name_stems(name: str) -> frozenset[str]:
    return frozenset(stems_of(name)) - _GENERIC_PARTS
