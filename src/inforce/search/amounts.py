"""Amounts in a sentence, and whether an act passes a rule's bound. Entailment models cannot count."""

import re
from typing import NamedTuple

from inforce.search.common_words import NUMBER_WORDS, SCALE_WORDS

_SCALES = SCALE_WORDS | {"k": 1000, "m": 10**6}
_SAME_UNIT = {"%": "percent", "$": "dollar", "usd": "dollar", "€": "euro", "eur": "euro", "£": "pound", "gbp": "pound"}
_AMOUNT = (
    rf"(?P<sign>[$€£]|(?:usd|eur|gbp) ?)?(?<![\w.:])"
    rf"(?P<number>\d{{1,15}}(?:,\d{{3}}){{0,4}}(?:\.\d{{1,9}})?|(?a:{'|'.join(NUMBER_WORDS)})\b)"
    r"(?P<scale>[km]\b| (?:hundred|thousand|million)\b)?(?:[ -]?(?P<unit>%|[a-z€]+))?"
)
_ABOVE = r"(?:more|greater|higher|larger|bigger|longer|older|heavier|faster) than|above|over|exceeding|beyond"
_BELOW = r"(?:less|fewer|lower|smaller|shorter|younger|lighter) than|below|under"
_BOUND = re.compile(rf"\b(?:(?P<above>{_ABOVE})|{_BELOW}) {_AMOUNT}", re.IGNORECASE)
_AMOUNTS = re.compile(_AMOUNT, re.IGNORECASE)
_CLOCK = re.compile(r"\b(\d\d?)(?=:\d\d| ?[ap]\.?m\b)(?::(\d\d))? ?(?:([ap])\.?m\b)?", re.IGNORECASE)
_HOUR_BOUND = re.compile(r"\b(?P<side>after|before) (?P<time>\d\d?(?::\d\d(?: ?[ap]m)?| ?[ap]m))\b", re.IGNORECASE)
_SPOKEN = [
    (re.compile(rf"\b(?:{spoken})\b", re.IGNORECASE), digits)
    for spoken, digits in [
        ("noon|midday", "12:00"),
        ("midnight", "0:00"),
        ("half an?", "0.5"),
        ("a quarter of an?", "0.25"),
        ("two dozen", "24"),
        ("a dozen", "12"),
        ("daily|nightly", "1 day"),
        ("weekly", "1 week"),
        ("monthly", "1 month"),
        ("quarterly", "3 months"),
        ("annually|yearly", "1 year"),
        ("(?:a |every )?fortnight(?:ly)?", "2 weeks"),
        ("(?:an?|every|each)(?= (?:minute|hour|day|week|month|quarter|year|hundred|thousand|million)\\b)", "1"),
    ]
]
_IN_SMALLER_UNITS = {
    **dict(zip(["second", "hour", "day", "week"], [1 / 60, 60, 1440, 10080], strict=True)),
    **dict(zip(["month", "quarter", "year"], [43800, 131400, 525600], strict=True)),
    **dict.fromkeys(("cm", "centimetre", "centimeter"), 0.01),
    **dict.fromkeys(("kg", "kilo", "kilogram", "km", "kilometre", "kilometer", "litre", "liter"), 1000),
}


class Comparison(NamedTuple):
    """`wording` is the rule with the act's own amount in place of the bound. `same_unit` makes the result firm."""

    exceeded: bool
    same_unit: bool
    wording: str


def compare(rule: str, act: str) -> Comparison | None:
    """None if the rule has no bound, or the act no amount."""
    if (hour := _HOUR_BOUND.search(rule)) and (time := _CLOCK.search(act)):
        (limit,), (planned,) = quantities_in(hour["time"]), quantities_in(time[0])
        beyond = planned > limit if hour["side"].lower() == "after" else planned < limit
        return Comparison(beyond, True, f"{rule[: hour.start()]}at {time[0].strip()}{rule[hour.end() :]}")
    bound, amounts = _BOUND.search(rule), list(_AMOUNTS.finditer(act))
    if not bound or not amounts:
        return None
    alike = [amount for amount in amounts if _unit(amount) == _unit(bound)]
    limit, above = _number(bound), bool(bound["above"])
    amount = (max if above else min)(alike or amounts, key=_number)
    exceeded = _number(amount) > limit if above else _number(amount) < limit
    wording = rule[: bound.start()] + act[amount.start() : _end(amount)] + rule[_end(bound) :]
    return Comparison(exceeded, bool(alike), wording)


def _end(amount: re.Match[str]) -> int:
    return amount.end("scale" if amount["scale"] else "number")


def _number(amount: re.Match[str]) -> float:
    digits = amount["number"].lower().replace(",", "")
    return float(NUMBER_WORDS.get(digits, digits)) * _SCALES.get((amount["scale"] or "").strip().lower(), 1)


def _unit(amount: re.Match[str]) -> str:
    unit = (amount["sign"] or amount["unit"] or "").strip().lower()
    return _SAME_UNIT.get(unit, unit.removesuffix("s"))


def quantities_in(text: str) -> set[float]:
    """Its amounts, with durations in minutes and times of day in minutes from midnight, so that equal ones meet."""
    for spoken, digits in _SPOKEN:
        text = spoken.sub(digits, text)
    times = {
        (int(hour) % 12 + 12 * (half.lower() == "p") if half else int(hour)) * 60.0 + int(minute or 0)
        for hour, minute, half in _CLOCK.findall(text)
    }
    amounts = _AMOUNTS.finditer(_CLOCK.sub("", text))
    return times | {round(_number(amount) * _IN_SMALLER_UNITS.get(_unit(amount), 1), 6) for amount in amounts}
