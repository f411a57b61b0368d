"""The particulars of a statement: amounts, versions, dates, times, weekdays and names, in any spelling."""

import math
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from inforce.text.dates import MONTH, SHORT_MONTHS, WEEKDAY
from inforce.text.lexicon import patterns_of
from inforce.text.quantities import AMOUNT, CLOCK, PERIODIC, Quantity, amount_of, are_equal, digits_of, minutes_of
from inforce.text.question import SENTENCE
from inforce.text.tokens import words_of
from inforce.text.units import DIMENSIONS

_pattern = patterns_of(MONTH=MONTH, WEEKDAY=WEEKDAY, PERIODIC=PERIODIC, NTH=r"st|nd|rd|th", CLOCK=CLOCK, AMOUNT=AMOUNT)
_PARTICULAR = _pattern(
    r"(?<![\w.#/-])(?:"
    r"(?P<iso>\d{4}-\d\d-\d\d)"
    r"|(?P<date>\d\d?NTH? (?:of )?MONTH(?:,? \d{4})?|(?=(?-i:[A-Z]))MONTH(?: \d\d?NTH?\b)?(?:,? \d{4})?)"
    r"|(?P<time>CLOCK)"
    r"|(?P<weekday>WEEKDAY)s?"
    r"|(?P<quarter>q[1-4])"
    r"|(?P<frequency>PERIODIC)"
    r"|(?P<version>v\d{1,9}(?:\.\d{1,9})*|\d{1,9}(?:\.\d{1,9}){2,5})"
    r"|AMOUNT"
    r")(?!\w|[.,:/-]\d)"
)
_SAME_AS = {"nightly": "daily", "annually": "yearly"}
_VERSIONED = re.compile(r"(?:(?i:version)\b.*|\w [A-Z][\w.+#]* )$")


class Particular(NamedTuple):
    """Only those of one `kind` compare. `form` tells two ways of writing that kind apart, such as days and months."""

    kind: str
    value: Any
    form: Any = None


def particulars_in(text: str) -> Iterator[tuple[int, int, Particular]]:
    """Each with its start and end."""
    for found in _PARTICULAR.finditer(text):
        yield found.start(), found.end(), _read(found, text)


def without_particulars(text: str, filler: str = "") -> str:
    return _PARTICULAR.sub(filler, text)


def name_as_particular(name: str) -> Particular:
    return Particular("name", tuple(word.plain for word in words_of(name)))


def agree(one: Particular, other: Particular) -> bool:
    """Whether they may mean the same: one that only says more, as 3.11.2 does beside 3.11, is no other value."""
    mine, theirs = one.value, other.value
    if one.kind == "date":
        return all(a == b for a, b in zip(mine, theirs, strict=True) if a and b)
    if one.kind == "name":
        return _may_stand_for(mine, theirs) or _may_stand_for(theirs, mine)
    if one.kind == "number" and "version" in (one.form, other.form):
        return all(a == b for a, b in zip(mine.split("."), theirs.split("."), strict=False))
    if one.kind == "number":
        return float(mine) == float(theirs)
    if one.kind == "time" and one.form != other.form:
        return bool(mine % 720 == theirs % 720)
    if one.kind in DIMENSIONS:
        return are_equal(*(Quantity(amount.value / amount.form, amount.kind, amount.form) for amount in (one, other)))
    return bool(mine == theirs)


def lacks_its_unit(*pair: Particular) -> bool:
    """Whether they are 30 and 30 seconds."""
    bare, full = sorted(pair, key=lambda one: one.kind != "number")
    if bare.kind != "number" or bare.form or full.kind not in DIMENSIONS:
        return False
    return math.isclose(float(bare.value) * full.form, full.value)


def _read(found: re.Match[str], text: str) -> Particular:
    kind, words = found.lastgroup or "", found[0].lower()
    words = _SAME_AS.get(words, words)
    if found["number"]:
        start = found.start("number")
        return _amount(found, is_version=bool(_VERSIONED.search(text, max(0, start - SENTENCE), start)))
    digits = [int(run) for run in re.findall(r"\d+", words)]
    if kind == "iso":
        return Particular("date", tuple(digits))
    if kind == "date":
        month = next(number for number, name in enumerate(SHORT_MONTHS, 1) if name in words)
        year, day = (next((one for one in digits if (one > 99) == is_year), 0) for is_year in (True, False))
        return Particular("date", (year, month, day))
    if kind == "time":
        return Particular("time", minutes_of(words), words.endswith("m"))
    if kind == "version":
        return Particular("number", words.removeprefix("v"), "version")
    return Particular(kind, words.removesuffix("s"))


def _amount(found: re.Match[str], is_version: bool) -> Particular:
    amount = amount_of(found)
    if amount.dimension:
        return Particular(amount.dimension, amount.magnitude, amount.size)
    digits = f"{amount.number:.0f}" if found["scale"] else digits_of(found)
    return Particular("number", digits, "version" if is_version else None)


def _may_stand_for(short: tuple[str, ...], long: tuple[str, ...]) -> bool:
    """As "Postgres" does for "PostgreSQL 16", and "GCP" for "Google Cloud Platform"."""
    if "".join(short) in ("".join(long), "".join(word[0] for word in long)):
        return True
    return all(
        any(word == other or (len(word) > 3 and word.isalpha() and other.startswith(word)) for other in long)
        for word in short
    )
