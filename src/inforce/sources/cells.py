"""Cleans single cells of a table and parses their numbers, whichever format they came from."""

import re
from contextlib import suppress
from decimal import Decimal
from functools import lru_cache
from typing import Any

from inforce.core.input_limits import NAME_CHARACTERS, excerpt
from inforce.core.names import fold
from inforce.sources.columns import LIST_COLUMNS
from inforce.sources.pattern_cells import PATTERN_COLUMNS
from inforce.sources.table import FormattedNumber
from inforce.validation.quantities import FieldQuantity, has_own_unit, read_quantity

_SPREADSHEET_ERROR = re.compile(r"#(N/A|NV|(DIV/0|VALUE|REF|NUM|NULL|SPILL|CALC|WERT|BEZUG|VALEUR)!|NAME\?|#{3,})")
_NESTED_COLUMNS = frozenset({"value", "scope", "within", "evidence", *LIST_COLUMNS, *PATTERN_COLUMNS})
_SYNONYMS = {
    "status": {
        "accepted": "approved",
        "proposed": "pending",
        "draft": "pending",
        "superseded": "history",
        "deprecated": "history",
        "withdrawn": "rejected",
    },
    "temporary": {
        **dict.fromkeys("x ✓ wahr ja vrai oui verdadero sí vero verdadeiro waar".split(), "true"),
        **dict.fromkeys("falsch nein faux non falso onwaar nee".split(), "false"),
    },
}
_ENUM_COLUMNS = frozenset({*_SYNONYMS, "source_type", "kind", "certainty", "state", "priority", "handling"})
_NORMALIZED_COLUMNS = frozenset({*_ENUM_COLUMNS, "unit", "confidence"})

_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_MAX_NUMBER_LENGTH = 100
_MONEY = r"(?:[A-Z]{3}|[$€£¥₹₩%])"
_DIGITS = r"\d[\d.,'’\s]*"
# How accountants write -30.50 and 12.00. Other units are left out: "(5 min)" and "5-day" are not negative.
_ACCOUNTING_FORMS = (
    (re.compile(rf"({_MONEY}?) ?\( ?({_MONEY}? ?{_DIGITS}{_MONEY}?) ?\)(\s?{_MONEY})?"), r"-\1\2\3"),
    (re.compile(rf"({_MONEY}? ?{_DIGITS})[.,][-–]{{1,2}}(\s?{_MONEY})?"), r"\1\2"),
    (re.compile(rf"({_MONEY}? ?{_DIGITS})[-−](\s{_MONEY})?"), r"-\1\2"),
    (re.compile(r"–(\d.*)"), r"-\1"),
)
_NEEDS_NORMALIZING = re.compile(r"[(–]|.[-−]|[！-～]")


def clean_cell(column: str, cell: Any, in_file: bool) -> Any:
    """Returns a cell in the form that its column needs.

    Readers put a `ValueError` in place of an unreadable cell. The error is raised here, so unused columns cause no
    fault.
    """
    if type(cell) is not str:
        if isinstance(cell, ValueError):
            raise cell
        if cell is None or column == "value" or not in_file:
            return cell
        if isinstance(cell, list | dict):
            if column not in _NESTED_COLUMNS and not column.startswith(("scope.", "within.")):
                raise ValueError(f"the field {column} must be one text, not a list or a mapping")
            return cell
        cell = display_text(cell)
    if "#" in cell and in_file and _SPREADSHEET_ERROR.fullmatch(cell):
        raise ValueError(f"the field {column} holds the spreadsheet error {excerpt(cell)}; correct its formula")
    return _normalize_cell(column, cell) if column in _NORMALIZED_COLUMNS and len(cell) <= NAME_CHARACTERS else cell


def display_text(cell: object) -> str:
    """Returns a cell as the text that a person sees in it."""
    if isinstance(cell, FormattedNumber):
        return cell.shown
    return str(cell).lower() if isinstance(cell, bool) else str(cell)


@lru_cache(maxsize=256)
def _normalize_cell(column: str, text: str) -> str:
    if column == "unit":
        return text[:3] if text[3:] == "." and text.isupper() else text
    if column == "confidence":
        text = text.replace(",", ".").strip()
        with suppress(ArithmeticError):
            return str(Decimal(text[:-1]) / 100) if text.endswith("%") else text
        return text
    word = fold(text).removesuffix(".")
    return _SYNONYMS.get(column, {}).get(word, word)


def read_number(fields: dict[str, Any], default_unit: object, strict: bool) -> FieldQuantity | None:
    """Turns the value in `fields` into a number, if the row or the cell has a unit.

    Returns the quantity if the number was typed as text, since its decimal mark is settled later. With `strict`, a
    value that has a unit but is not a number raises `ValueError`.
    """
    cell = fields.get("value")
    text = cell.exact if isinstance(cell, FormattedNumber) else cell
    if isinstance(cell, FormattedNumber):
        fields["value"] = cell.shown
    if not isinstance(text, str):
        return None
    text = text if text.isascii() and text.isdigit() else _normalize_number(text)
    unit = fields.get("unit") or (default_unit if default_unit and not has_own_unit(text) else None)
    if not (unit is None or isinstance(unit, str)):
        return None
    if not (quantity := read_quantity(text, unit)):
        if unit and strict:
            raise ValueError(
                f"the value {excerpt(fields['value'])} has a unit but is not a number; correct it or empty the unit"
            )
        return None
    if quantity.unit == "$" and not unit and isinstance(default_unit, str):
        with suppress(ValueError):  # The default says which dollar, if it is a currency.
            quantity = read_quantity(text, default_unit) or quantity
    fields["value"], fields["unit"] = quantity.number, quantity.unit
    return None if isinstance(cell, FormattedNumber) else quantity


def _normalize_number(text: str) -> str:
    if len(text) > _MAX_NUMBER_LENGTH or not _NEEDS_NORMALIZING.search(text):
        return text
    text = text.translate(_FULL_WIDTH).strip()
    for pattern, plain in _ACCOUNTING_FORMS:
        if match := pattern.fullmatch(text):
            return match.expand(plain)
    return text


def apply_decimal_mark(quantity: FieldQuantity, marks: set[str], is_explicit: bool, english_separators: str) -> Decimal:
    """Resolves an ambiguous number such as 1,234 by the decimal `marks` that the caller gave or other cells use.

    If no mark is known, a number whose separator is in `english_separators` is read as in English: 1,234 is a whole
    number, and 1.234 has decimals. Any other ambiguous number raises `ValueError`.
    """
    if not quantity.ambiguous:
        if is_explicit and quantity.decimal_mark and quantity.decimal_mark not in marks:
            raise ValueError(
                f"the number {quantity.digits} is not written with the decimal mark {min(marks)!r}; "
                "correct it, or decimal_mark"
            )
        return quantity.number
    if marks == {","}:
        return quantity.with_decimal_comma()
    if marks == {"."} or (not marks and quantity.digits[-4] in english_separators):
        return quantity.number
    raise ValueError(
        f"the number {quantity.digits} is ambiguous: its separator may mark thousands or decimals; "
        "give decimal_mark (--decimal-mark . or ,)"
    )


def parse_amount(value: object) -> Decimal | None:
    """Returns the number in a value, with or without a unit."""
    if isinstance(value, str):
        with suppress(ValueError):
            return quantity.number if (quantity := read_quantity(_normalize_number(value), "any")) else None
    return Decimal(value) if isinstance(value, int | Decimal) and Decimal(value).is_finite() else None
