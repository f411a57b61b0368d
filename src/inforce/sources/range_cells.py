"""Reads a range as people write it in a table, such as `10-49`, `50+` or `under 2 kg`."""

import re
from collections.abc import Callable
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from inforce.core.input_limits import excerpt
from inforce.core.scope_values import canonical_value, is_range, validate_range
from inforce.core.units import CURRENCY_SIGNS
from inforce.text.check_conditions import BOUND_WORDS
from inforce.text.lexicon import pattern_compiler
from inforce.validation.quantities import FieldQuantity, has_own_unit, read_quantity

_MAX_LENGTH = 100
_NO_UNIT = "any"
_NUMBER = r"[-−]?\.?\d(?:[\d.,'’]| (?=\d{3}))*+"
_SCALE = r"(?:k|bn| (?:thousand|million|billion))\b"
_WORD = r"[^\s\d.,+<>=≤≥–—−~-]+?"
_pattern = pattern_compiler(
    **BOUND_WORDS,
    AMOUNT=rf"(?:(?-i:[A-Z]{{3}}) ?|[{CURRENCY_SIGNS}] ?)?{_NUMBER}(?:{_SCALE})?(?: ?{_WORD})??",
    FROM=r"from|between|at least|min(?:imum|\.)?|no (?:less|fewer) than|>=|≥",
    UNTIL=r"up to(?: and including)?|at most|max(?:imum|\.)?|no more than|<=|≤",
    NOUN=_WORD,
)
_LOW = r"(?:(?:FROM|(?P<above>ABOVE|>)) ?)"
_HIGH = r"(?:(?:UNTIL|(?P<below>BELOW|<)) ?)"
_FORMS = [
    _pattern(form)
    for form in (
        rf"{_LOW}?(?P<low>AMOUNT)(?: ?[-–—−~] ?| (?:to|through|and|but) |,? (?=UNTIL|BELOW|<)){_HIGH}?(?P<high>AMOUNT)",
        rf"{_LOW}(?P<low>AMOUNT)",
        rf"{_HIGH}(?P<high>AMOUNT)",
        r"(?P<low>AMOUNT)(?: ?\+(?: ?(?P<unit>NOUN))?| plus| (?:or|and|&) (?:OR_MORE|older|greater))",
        r"(?P<high>AMOUNT)(?: max\.?| (?:or|and|&) (?:less|fewer|below|under|lower|younger))",
    )
]
_ONE_AMOUNT = _pattern("AMOUNT")
_COUNT = re.compile(rf"({_NUMBER}(?:{_SCALE})?) ?({_WORD})", re.IGNORECASE)
_SCALED = re.compile(rf"\d(?:{_SCALE}|m\b)", re.IGNORECASE)
# What a spreadsheet makes of 1-9 or 10-49: 2026-01-09, 09.01.2026, 9-Jan or Oct-49.
_MONTH = r"(?:jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]{0,6}\.?"
_DATE = re.compile(
    rf"\d{{4}}-\d\d-\d\d(?: [\d:]+)?|\d\d?([./-])\d\d?\1(?:\d\d){{1,2}}|\d\d?\.?[ -]{_MONTH}|{_MONTH}[ -]\d{{1,4}}",
    re.IGNORECASE,
)


class RangeCell(NamedTuple):
    """The ends of a range, before the table's decimal mark is known. A single amount is both of its ends."""

    low: FieldQuantity | None
    high: FieldQuantity | None
    above: bool = False  # Whether the end is left out.
    below: bool = False

    @property
    def decimal_marks(self) -> set[str]:
        return {mark for end in (self.low, self.high) if end and (mark := end.decimal_mark)}

    def text(self, number_of: Callable[[FieldQuantity], Decimal] = lambda end: end.number) -> str:
        """The range as a scope has it, such as `10..49`."""
        low, high = (
            f"{number_of(end):f} {'' if end.unit == _NO_UNIT else end.unit}".strip() if end else ""
            for end in (self.low, self.high)
        )
        return low if self.low is self.high else f"{'>' * self.above}{low}..{'<' * self.below}{high}"


@lru_cache(maxsize=4096)
def parse_range(cell: str) -> RangeCell | None:
    text = " ".join(cell.split())
    if len(text) > _MAX_LENGTH or _DATE.fullmatch(text):
        return None
    if match := next(filter(None, (form.fullmatch(text) for form in _FORMS)), None):
        parts = match.groupdict("")
        typed = f"{parts.get('low', '')} {parts.get('unit', '')}".strip(), parts.get("high", "")
        low, high = map(_read_end, typed)
        if (typed[0] and not low) or (typed[1] and not high) or (low and high and _lacks_scale(low, high, typed)):
            return None
        return RangeCell(low, high, bool(parts.get("above")), bool(parts.get("below")))
    amount = _read_end(text) if _ONE_AMOUNT.fullmatch(text) else None
    return amount and RangeCell(amount, amount)


def _read_end(text: str) -> FieldQuantity | None:
    try:
        if amount := read_quantity(text, None) or read_quantity(text, _NO_UNIT):
            return amount
        counted = _COUNT.fullmatch(text)
        return read_quantity(counted[1], counted[2]) if counted else None
    except ValueError:
        return None


def _lacks_scale(low: FieldQuantity, high: FieldQuantity, typed: tuple[str, str]) -> bool:
    """Whether the scale of the upper end may be meant for both, as in `10-50k`, but not in `500-1k`."""
    if _SCALED.search(typed[0]) or not _SCALED.search(typed[1]):
        return False
    unscaled = read_quantity(high.digits, _NO_UNIT)
    return bool(unscaled and unscaled.number != high.number and 0 < low.number < unscaled.number)


def read_range(name: str, cell: str, number_of: Callable[[FieldQuantity], Decimal]) -> str:
    """Returns the cell as a scope's value, or raises `ValueError`."""
    if ".." in cell and is_range(canonical_value(name, cell)):
        return cell
    if _DATE.fullmatch(cell):
        raise ValueError(
            f"the {name} {excerpt(cell)} is a date, which a spreadsheet may have made of a range such as 1-9; "
            "format the column as text, and type the range again"
        )
    parsed = parse_range(cell)
    text = parsed.text(number_of) if parsed else cell
    try:
        validate_range(name, text)
    except ValueError as fault:
        raise ValueError(f"the scope {fault}") from None
    if not parsed or not (
        _is_amount(name, text) if parsed.low is parsed.high else is_range(canonical_value(name, text))
    ):
        raise ValueError(
            f"the {name} {excerpt(cell)} cannot be read as a range; write it as 10-49, 10k-50k, 50+ or under 2 kg"
        )
    return text


def _is_amount(name: str, text: str) -> bool:
    """Whether the word after a number is a unit, or what the scope counts. That in "10 onwards" is neither."""
    word = text.partition(" ")[2].lower()
    return not word or has_own_unit(text) or word.removesuffix("s") == name.removesuffix("s")
