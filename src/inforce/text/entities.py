"""Extracts and compares the entities of a sentence: amounts, versions, dates, times, weekdays and names."""

import math
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from inforce.core.units import DIMENSIONS
from inforce.text.dates import MONTH, SHORT_MONTHS, WEEKDAY
from inforce.text.lexicon import pattern_compiler
from inforce.text.quantities import (
    AMOUNT,
    CLOCK,
    PERIODIC,
    Quantity,
    are_equal,
    digits_of,
    minutes_since_midnight,
    parse_amount,
)
from inforce.text.sentences import MAX_SENTENCE_CHARS
from inforce.text.tokens import words_of

_pattern = pattern_compiler(
    MONTH=MONTH, WEEKDAY=WEEKDAY, PERIODIC=PERIODIC, NTH=r"st|nd|rd|th", CLOCK=CLOCK, AMOUNT=AMOUNT
)
_ENTITY = _pattern(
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


class Entity(NamedTuple):
    """An amount, version, date, time, weekday or name, in a form that does not depend on its spelling.

    Only entities of the same `kind` are comparable. `form` records how the entity was written: the size of an amount's
    unit, "version" for a version number, or whether a time had "am" or "pm".
    """

    kind: str
    value: Any
    form: Any = None


def extract_entities(text: str) -> Iterator[tuple[int, int, Entity]]:
    """Yield `(start, end, entity)` for each entity in the text."""
    for match in _ENTITY.finditer(text):
        yield match.start(), match.end(), _parse_entity(match, text)


def without_entities(text: str, filler: str = "") -> str:
    return _ENTITY.sub(filler, text)


def name_as_entity(name: str) -> Entity:
    return Entity("name", tuple(word.plain for word in words_of(name)))


def entities_agree(first: Entity, second: Entity) -> bool:
    """Whether two entities may mean the same. A more exact value agrees with a less exact one: 3.11.2 with 3.11."""
    first_value, second_value = first.value, second.value
    if first.kind == "date":
        return all(a == b for a, b in zip(first_value, second_value, strict=True) if a and b)
    if first.kind == "name":
        return _may_stand_for(first_value, second_value) or _may_stand_for(second_value, first_value)
    if first.kind == "number" and "version" in (first.form, second.form):
        return all(a == b for a, b in zip(first_value.split("."), second_value.split("."), strict=False))
    if first.kind == "number":
        return float(first_value) == float(second_value)
    if first.kind == "time" and first.form != second.form:
        return bool(first_value % 720 == second_value % 720)
    if first.kind in DIMENSIONS:
        return are_equal(
            *(Quantity(amount.value / amount.form, amount.kind, amount.form) for amount in (first, second))
        )
    return bool(first_value == second_value)


def differ_only_by_unit(*pair: Entity) -> bool:
    """Whether two entities are the same number with and without a unit, as 30 and 30 seconds are."""
    bare, full = sorted(pair, key=lambda entity: entity.kind != "number")
    if bare.kind != "number" or bare.form or full.kind not in DIMENSIONS:
        return False
    return math.isclose(float(bare.value) * full.form, full.value)


def _parse_entity(match: re.Match[str], text: str) -> Entity:
    kind, words = match.lastgroup or "", match[0].lower()
    words = _SAME_AS.get(words, words)
    if match["number"]:
        start = match.start("number")
        return _parse_amount(match, is_version=bool(_VERSIONED.search(text, max(0, start - MAX_SENTENCE_CHARS), start)))
    digits = [int(run) for run in re.findall(r"\d+", words)]
    if kind == "iso":
        return Entity("date", tuple(digits))
    if kind == "date":
        month = next(number for number, name in enumerate(SHORT_MONTHS, 1) if name in words)
        year, day = (next((number for number in digits if (number > 99) == is_year), 0) for is_year in (True, False))
        return Entity("date", (year, month, day))
    if kind == "time":
        return Entity("time", minutes_since_midnight(words), words.endswith("m"))
    if kind == "version":
        return Entity("number", words.removeprefix("v"), "version")
    return Entity(kind, words.removesuffix("s"))


def _parse_amount(match: re.Match[str], is_version: bool) -> Entity:
    amount = parse_amount(match)
    if amount.dimension:
        return Entity(amount.dimension, amount.magnitude, amount.size)
    digits = f"{amount.number:.0f}" if match["scale"] else digits_of(match)
    return Entity("number", digits, "version" if is_version else None)


def _may_stand_for(short: tuple[str, ...], long: tuple[str, ...]) -> bool:
    """Whether a name may shorten another: "Postgres" for "PostgreSQL 16", "GCP" for "Google Cloud Platform"."""
    if "".join(short) in ("".join(long), "".join(word[0] for word in long)):
        return True
    return all(
        any(word == other or (len(word) > 3 and word.isalpha() and other.startswith(word)) for other in long)
        for word in short
    )
