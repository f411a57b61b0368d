"""Validates the rows of a table of figures, most of which differ from an earlier row only in their key and number."""

from collections.abc import Hashable
from datetime import date
from decimal import Decimal

from inforce.rules.add_and_approve import ValidatedContent
from inforce.validation.records import RawFields, RecordValidator


class SimilarRows:
    """Gives the same results as its validator, but validates each combination of the other fields only once."""

    def __init__(self, validator: RecordValidator) -> None:
        self._validator = validator
        self._earlier: dict[Hashable, ValidatedContent] = {}

    def validate(self, fields: RawFields) -> ValidatedContent:
        key, number = fields.get("key"), fields.get("value")
        if not (type(key) is str and type(number) is Decimal and (others := _other_fields(fields))):
            return self._validator.validate(fields, default_id="")
        if earlier := self._earlier.get(others):
            try:
                return self._validator.with_figure(earlier, key, number)
            except ValueError:
                pass  # The full validation words the fault.
        self._earlier[others] = validated = self._validator.validate(fields, default_id="")
        return validated


def _other_fields(fields: RawFields) -> Hashable | None:
    """All but the key and the value, or None if any is of a type whose equal values may mean different things."""
    others: list[object] = []
    for name, cell in fields.items():
        if name == "key" or name == "value":
            continue
        if type(cell) is str or type(cell) is date:
            others += name, cell
        elif type(cell) is dict and all(type(part) is str for part in (*cell, *cell.values())):
            others += name, tuple(cell.items())
        else:
            return None
    return tuple(others)
