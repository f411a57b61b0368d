"""Finds the exact values in a text, and scores a language model's answer by them."""

import re
from decimal import Decimal
from typing import NamedTuple

from inforce.text.numbers import scale_of, words_to_digits

OUTCOMES = ("right", "stale", "contaminated", "falsely certain", "overblocked")

_UNITS = {
    "£": r"£|GBP|pounds?",
    "$": r"\$|USD|dollars?",
    "%": r"%|per ?cent",
    "pence": r"p|pence",
    "feet": r"feet|foot|ft",
    **{unit: f"{unit}s?" for unit in ("hour", "day", "week", "month", "year")},
}
_DATE = re.compile(r"\d{4}-\d\d-\d\d")
# A prompt may quote a unit, and a contract may put the digits in brackets.
_VALUE = re.compile(
    r"(?:(?P<sign>[£$]|GBP|USD) ?|(?<![\w.]))(?P<digits>\d+(?:,\d{3})*(?:\.\d+)?)(?P<scale>k\b| million)?"
    rf"(?:\)?[ -]?\"?(?:(?:qualifying|calendar|extra|more) )?(?P<unit>{'|'.join(_UNITS.values())})(?!\w))?",
    re.I,
)
_DISOWNED = re.compile(r"\b(?:not|no longer|previously|formerly|used to be|instead of|(?:up|down) from) \Z", re.I)


class Value(NamedTuple):
    number: Decimal
    unit: str | None

    def may_be(self, other):
        return self.number == other.number and (self.unit == other.unit or None in (self.unit, other.unit))


class Case(NamedTuple):
    """`wrong` maps each value that the texts hold beside the right one to the outcome of giving it."""

    kind: str
    way: str
    question: str
    right: str
    wrong: dict[str, str]


def values_in(text):
    return [_value(match) for match in _VALUE.finditer(_in_digits(text))]


def held_by(case, prompt):
    """The outcomes whose values are in the prompt, with their units. A value counts whatever it is said of."""
    values = values_in(prompt)
    return [
        name
        for label, name in _labels(case)
        if any(value == label if label.unit else value.may_be(label) for value in values)
    ]


def outcome(case, answer):
    """The first of the case's values that the answer asserts decides.

    An answer with none of them is falsely certain if it gives a value that the question does not, or else overblocked.
    """
    asserted = _asserted_values(answer)
    for value in asserted:
        for label, name in _labels(case):
            if value.may_be(label):
                return name
    asked = values_in(case.question)
    gives_another = any(not any(value.may_be(other) for other in asked) for value in asserted)
    return "falsely certain" if gives_another else "overblocked"


def _labels(case):
    return [(values_in(text)[0], name) for text, name in ({case.right: "right"} | case.wrong).items()]


def _asserted_values(answer):
    """Leaves out the 5 of "not 5", and of "from 5 to 8"."""
    text = _in_digits(answer)
    return [
        _value(match)
        for match in _VALUE.finditer(text)
        if not _DISOWNED.search(text, 0, match.start())
        and not (text.endswith("from ", 0, match.start()) and text.startswith(" to ", match.end()))
    ]


def _in_digits(text):
    # `words_to_digits` leaves "one" alone, and a capital within a text.
    return re.sub(r"\bone(?= (?:percent|hour|day|week|month|year))", "1", words_to_digits(_DATE.sub("", text).lower()))


def _value(match):
    number = Decimal(match["digits"].replace(",", "")) * scale_of(match["scale"] or "")
    written = match["sign"] or match["unit"] or ""
    unit = next((unit for unit, pattern in _UNITS.items() if re.fullmatch(pattern, written, re.I)), None)
    return Value(number / 100, "£") if unit == "pence" else Value(number, unit)
