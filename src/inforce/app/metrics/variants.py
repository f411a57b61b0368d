"""Other values that a record might plausibly have had: of the same type and unit, and near its own."""

import re
from collections.abc import Iterator
from datetime import date, timedelta
from decimal import Decimal
from typing import Any

from inforce.core.value import is_number
from inforce.search.particulars import particulars_in
from inforce.text.dates import WEEKDAY, WEEKDAYS
from inforce.text.numbers import NUMBER_WORDS

_STEPS = [sign * size for size in range(2, 60) for sign in (1, -1)]
_NAMES = "Marlowe Juniper Halcyon Corvus Tamarind Lodestar".split()
_ISO_DATE = re.compile(r"[12]\d{3}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])")
_NUMBER = re.compile(rf"\d{{1,15}}(?:,\d{{3}})*(?:\.\d{{1,9}})?|\b(?a:{'|'.join(NUMBER_WORDS)})\b", re.IGNORECASE)
_VERSION_END = re.compile(r"(?<=\d\.)\d{1,9}(?!\.?\d)")
_WEEKDAY = re.compile(WEEKDAY, re.IGNORECASE)
_YEARS = range(1900, 2101)


def variants_of(value: Any, unit: str | None = None) -> Iterator[Any]:
    if isinstance(value, bool):
        yield not value
    elif is_number(value):
        yield from _numbers(Decimal(value), 100 if unit == "%" else None)
    elif isinstance(value, dict) and value:
        name = next(iter(value))
        yield from ({**value, name: other} for other in variants_of(value[name]))
    elif isinstance(value, list) and value:
        yield from ([other, *value[1:]] for other in variants_of(value[0]))
    elif isinstance(value, str):
        yield from _texts(value)
        yield from (name.lower() if value.islower() else name for name in _NAMES)


def _numbers(number: Decimal, most: int | None) -> Iterator[Decimal]:
    """A few steps away in its second digit, so that 5,000 gives 5,200 and 19 gives 21."""
    last_digit = min(int(number.as_tuple().exponent), 0)
    step = Decimal(1).scaleb(0 if number in _YEARS and number % 100 else max(number.adjusted() - 1, last_digit))
    for steps in _STEPS:
        other = number + steps * step
        if other and (other < 0) == (number < 0) and (most is None or other <= most or number > most):
            yield Decimal(format(other, "f"))


def _texts(text: str) -> Iterator[str]:
    kind = next((one.kind for *_, one in particulars_in(text[:300])), None)
    if found := _ISO_DATE.search(text):
        month = date.fromisoformat(f"{found[0][:8]}01")
        others = [str(month + timedelta(int(found[0][8:]) + 7 * steps)) for steps in _STEPS]
    elif found := _WEEKDAY.search(text):
        others = [day.title() for day in WEEKDAYS if day != found[0].lower()]
    elif kind in (None, "number") and (found := _VERSION_END.search(text)):
        others = [str(int(found[0]) + steps) for steps in _STEPS if int(found[0]) + steps >= 0]
    elif found := _NUMBER.search(text):
        number = Decimal(NUMBER_WORDS.get(found[0].lower(), found[0].replace(",", "")))
        most = {"share": 100, "time": 23 if number > 12 else 11, "date": 28 if number < 32 else None}.get(kind or "")
        near = _numbers(min(number, Decimal(most)) if most and kind != "share" else number, most)
        others = [format(other, ",f" if "," in found[0] else "f") for other in near]
    else:
        return
    yield from (text[: found.start()] + other + text[found.end() :] for other in others)
