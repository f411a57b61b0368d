"""Parses a number with its unit, such as "USD 5,000", and computes the digest that compares values."""

import re
import unicodedata
from decimal import Decimal
from fractions import Fraction
from functools import cache, lru_cache
from typing import Any, NamedTuple

from inforce.core.input_limits import NUMBER_DIGITS, excerpt
from inforce.core.units import CURRENCY_SIGNS, months_in, unit_of_field
from inforce.core.value import canonical_value, digest, exact_number, is_number
from inforce.text.numbers import EITHER_STYLE, POINT_STYLE, plain_digits, scale_of

_SYNONYMS = {"€": "EUR", "£": "GBP", "percent": "%", "per cent": "%"}
_ONE = Fraction(1)
# Currency codes that, before a number, more often mean something else: "PHP 8.2", "TOP 10".
_AMBIGUOUS_CURRENCIES = frozenset("ALL AMD BAM BOB BSD CUP ESP GEL MAD MOP PEN PHP SOS TOP TRY".split())

_PLAIN_NUMBER = re.compile(r"0|-?[1-9][0-9]*|-?(0|[1-9][0-9]*)\.[0-9]*[1-9]")
_QUANTITY = re.compile(
    rf"(?P<sign>[-+−])?(?:(?P<before>[A-Z]{{3}}|[{CURRENCY_SIGNS}])\s?)?(?P<inner_sign>[-−])?"
    r"(?P<digits>\d(?:[\d,.'’]|\s(?=\d{3}))*+|\.\d+)(?P<exponent>[eE][-+]?\d{1,4})?"
    r"(?:(?P<power>[kKmM]|bn|\s(?:thousand|million|billion))(?![^\W\d]))?"
    r"(?P<gap>\s?)(?P<after>[^\s\d]{1,12}|per cent)?",
    re.ASCII,
)


class FieldQuantity(NamedTuple):
    """An exact number with its unit, as read from a record's value."""

    number: Decimal
    unit: str | None
    digits: str  # As typed.

    @property
    def ambiguous(self) -> bool:
        """Whether the number's only separator could mark thousands or decimals, as in 1,234."""
        return bool(EITHER_STYLE.fullmatch(self.digits))

    @property
    def decimal_mark(self) -> str | None:
        """The decimal mark that the author uses, or None if the digits do not show which."""
        if self.ambiguous or not {",", "."} & set(self.digits):
            return None
        return "." if POINT_STYLE.fullmatch(self.digits) else ","

    def with_decimal_comma(self) -> Decimal:
        """An ambiguous number as read with a decimal comma. `number` is its reading with a decimal point."""
        sign, digits, exponent = self.number.as_tuple()
        return exact_number(Decimal((sign, digits, int(exponent) + (3 if "." in self.digits else -3))))


def read_quantity(text: str, unit: str | None) -> FieldQuantity | None:
    """Parses a text that is one number with a unit, written in the text or given as `unit`. None for other text."""
    if text.isascii() and text.isdigit() and len(text) <= NUMBER_DIGITS:
        return FieldQuantity(Decimal(text), unit, text) if unit else None
    match = _QUANTITY.fullmatch(" ".join(text.split())) if len(text) <= 2 * NUMBER_DIGITS else None
    if not match or (match["sign"] and match["inner_sign"]) or (number := plain_digits(match["digits"])) is None:
        return None
    before, power, after = match["before"], match["power"], match["after"]
    if before and after and not (before == "$" and _is_currency(after)):
        return None
    own_unit = after or before
    if own_unit:
        is_given_unit = unit and _canonical_unit(own_unit) == _canonical_unit(unit)
        if not is_given_unit and not _is_surely_a_unit(own_unit, match):
            return None
        if unit and _in_base_units(own_unit) != _in_base_units(unit) and not (own_unit == "$" and _is_currency(unit)):
            raise ValueError(f"{excerpt(text)} has a unit of its own that is not {excerpt(unit)}; give one unit")
    if (unit := unit or own_unit) is None or (power in ("m", "M") and not _is_money(unit)):
        return None
    minus = "-" if (match["sign"] or match["inner_sign"]) in ("-", "−") else ""
    exponent = int((match["exponent"] or "e0")[1:]) + Decimal(scale_of(power or "")).adjusted()
    return FieldQuantity(exact_number(Decimal(f"{minus}{number}e{exponent}")), unit, match["digits"])


def read_typed_value(text: str) -> Any:
    """Reads a value as a person typed it: 12 and true are a number and a boolean, while 3.10 and 007 are text."""
    return Decimal(text) if _PLAIN_NUMBER.fullmatch(text) else {"true": True, "false": False}.get(text, text)


def has_own_unit(value: object) -> bool:
    """Whether the value is text that holds both a number and its unit."""
    try:
        return isinstance(value, str) and read_quantity(value, None) is not None
    except ValueError:
        return False  # The fault is reported when the record is validated.


def _is_surely_a_unit(unit: str, match: re.Match[str]) -> bool:
    """Whether the letters beside a number are surely a unit: "2h" has one, but "1990s" and "3d" may not."""
    if not match["after"]:
        return unit in CURRENCY_SIGNS or (_is_currency(unit) and unit not in _AMBIGUOUS_CURRENCIES)
    if len(unit) == 1 and unit.isalpha() and unit != "h" and not match["gap"]:
        return False
    if len(unit) == 3 and unit.upper() in _AMBIGUOUS_CURRENCIES and not unit.isupper():
        return False
    return _canonical_unit(unit) == "%" or unit_of_field(unit) is not None or _is_money(unit)


def _is_money(unit: str) -> bool:
    return unit in tuple(CURRENCY_SIGNS) or _is_currency(unit)


def _is_currency(unit: str) -> bool:
    return len(unit) == 3 and unit.upper() in _currencies()


@cache
def _currencies() -> frozenset[str]:
    from babel.core import get_global

    uses = (use for territory in get_global("territory_currencies").values() for use in territory)
    return frozenset(code for code, _, ended, tender in uses if tender and ended is None)


def _canonical_unit(unit: str) -> str:
    """The canonical spelling of a unit. Short symbols keep their case, since MB is not Mb, and mW is not MW."""
    unit = unicodedata.normalize("NFKC", unit)
    if unit.lower() in _SYNONYMS:
        return _SYNONYMS[unit.lower()]
    if _is_currency(unit):
        return unit.upper()
    return unit.casefold() if len(unit) > 3 and (unit.istitle() or unit.isupper()) else unit


@lru_cache(maxsize=1024)
def _in_base_units(unit: str) -> tuple[Fraction, str]:
    """The factor that converts the unit to its base unit, and the name of that base."""
    if not (known := unit_of_field(unit)):
        return _ONE, _canonical_unit(unit)
    if months := months_in(known):
        return Fraction(months), "[month]"
    # pint would read "5k" as Boltzmann constants and "3 pm" as picometres, so it sees known units alone.
    base = _unit_registry().Quantity(Fraction(1), f"{known.names} {known.symbols}".split()[0]).to_root_units()
    return Fraction(base.magnitude), repr(sorted(base.unit_items()))


@cache
def _unit_registry() -> Any:
    import pint

    return pint.UnitRegistry(non_int_type=Fraction)


def meaning_digest(value: Any, unit: str | None, text: str | None) -> str:
    """A digest that is equal for two records that say the same, in any unit. Those without a value compare by text."""
    if value is None:
        return digest(canonical_value(text or ""))
    if unit is None:
        return digest(canonical_value(value))
    if not is_number(value):
        return digest(f"{canonical_value(value)}\0{_canonical_unit(unit)}")
    factor, base = _in_base_units(unit)
    numerator, denominator = (value if factor is _ONE else Fraction(value) * factor).as_integer_ratio()
    return digest(f"{numerator}/{denominator}\0{base}")
