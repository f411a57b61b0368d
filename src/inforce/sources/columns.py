"""The product's own columns, and how a row's cells become a record's fields.

Which of a table's headers stands for which of the product's columns.
"""

import re
from collections.abc import Collection, Iterable, Mapping
from datetime import date, datetime, timedelta
from functools import lru_cache
from typing import Any

from inforce.core.errors import InvalidArgument, InvalidRecord
from inforce.core.limits import excerpt
from inforce.core.names import did_you_mean, fold, subject_of
from inforce.core.scope import read_scope, scope_of_pairs
from inforce.sources.dates import read_dates
from inforce.validation.records import FIELD_NAMES

COLUMNS = (*FIELD_NAMES, "status", "through", "evidence.ref", "evidence.quote")
LISTS = ("supersedes", "derived_from", "aliases")
_AS_GIVEN = frozenset(FIELD_NAMES) - {"scope", "evidence", *LISTS}
_SCOPE_COLUMN = re.compile(r"scope(?:\s*[.:]\s*|[\s_]+)(.+)", re.DOTALL)

_LONGEST = 600
_LISTED = 30


def _letters(name: str) -> str:
    return re.sub(r"[\s._:-]+", "", name)


_BY_LETTERS = {_letters(name): name for name in COLUMNS}


@lru_cache(maxsize=1024)
def column_named(header: str) -> str | None:
    """The column that a header stands for, in any letter case and spacing."""
    if scope := _SCOPE_COLUMN.fullmatch(fold(header)):
        return f"scope.{scope[1]}"
    return _BY_LETTERS.get(_letters(fold(header)))


def is_evidence(column: str | None) -> bool:
    return column is not None and column.startswith("evidence")


def unknown_column(header: object) -> ValueError:
    return ValueError(f"{excerpt(header)} is not a field of a record{did_you_mean(fold(str(header)), COLUMNS)}")


def fields_of(cells: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    """The fields of cells that need no others to be understood, such as a caller's defaults."""
    fields = gathered(cells)
    if "through" in fields:
        through = str(fields.pop("through")).strip()
        fields["expires"] = day_after(*read_dates([through], None, last_day=True))
    return fields


def gathered(cells: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    """`cells` pairs each column with its cell. An empty cell is no field, though "" from JSON or Python is a value."""
    fields: dict[str, Any] = {}
    scope: list[tuple[str, Any]] = []
    evidence: dict[str, Any] = {}
    for column, cell in cells:
        if cell is None or (column != "value" and isinstance(cell, str) and not cell.strip()):
            continue
        if column in fields:
            raise ValueError(f"{column} is given twice")
        if column in _AS_GIVEN:
            fields[column] = cell
        elif column == "scope":
            scope += _scope_pairs(cell)
        elif column.startswith("scope."):
            scope.append((column.removeprefix("scope."), cell))
        elif column.startswith("evidence."):
            evidence[column.removeprefix("evidence.")] = cell
        elif column == "evidence" and isinstance(cell, (dict, str)):
            evidence |= {"ref": cell} if isinstance(cell, str) else cell
        elif column in LISTS and isinstance(cell, str):
            fields[column] = [item for item in re.split("[;,]", cell) if item.strip()]
        else:
            fields[column] = cell
    if scope:
        fields["scope"] = _as_scope(scope)
    if evidence:
        fields["evidence"] = evidence
    if "through" in fields and "expires" in fields:
        raise ValueError("give `expires` or `through`, not both")
    return fields


def _scope_pairs(cell: object) -> list[tuple[str, Any]]:
    if isinstance(cell, Mapping):
        return [(name, value) for name, value in cell.items() if value is not None and str(value).strip()]
    try:
        return list(read_scope(cell).items())
    except ValueError as fault:
        raise ValueError(f"the scope {fault}") from None


def _as_scope(pairs: list[tuple[str, Any]]) -> dict[str, str]:
    try:
        return scope_of_pairs(pairs)
    except ValueError as fault:
        raise ValueError(f"the scope {fault}") from None


def day_after(through: date | ValueError) -> date:
    if isinstance(through, ValueError):
        raise ValueError(f"the field through {through}")
    if isinstance(through, datetime):
        if (through.hour, through.minute) not in ((0, 0), (23, 59)):
            raise ValueError(f"the field through is a day, not a time such as {through:%H:%M}; use `expires` for that")
        through = through.date()
    return through if through == date.max else through + timedelta(days=1)


class Headers:
    """The caller's mapping comes first. Any other header counts if it names a column that is not mapped."""

    def __init__(self, mapping: object) -> None:
        self.mapped = _checked(mapping)
        self._fed: dict[str, tuple[str, ...]] = {}
        for column, header in self.mapped.items():
            if header:
                self._fed[_spelling(header)] = (*self._fed.get(_spelling(header), ()), column)
        self._columns: dict[str, tuple[str, ...]] = {}

    def columns(self, header: str) -> tuple[str, ...]:
        """One header may be mapped to several columns."""
        if (found := self._columns.get(header)) is None:
            own = column_named(header[:_LONGEST])
            unmapped = (own,) if own and own not in self.mapped else ()
            found = self._columns[header] = self._fed.get(_spelling(header), unmapped)
        return found

    def leads_to_mapped(self, name: str) -> bool:
        """Whether a mapped header is a path through this name, as `price.amount` is through `price`."""
        return any(spelling.startswith(f"{_spelling(name)}.") for spelling in self._fed)

    def fit(self, names: Collection[str]) -> tuple[bool, int, int]:
        """Whether the names are usable as a header, and how well they fit: the more the better."""
        found = {column for name in names for column in self.columns(name)}
        missing = sum(1 for column, header in self.mapped.items() if header and column not in found)
        return not missing and not found.isdisjoint(("value", "text")), -missing, len(found)

    def refusal(self, where: object, names: Collection[str]) -> InvalidRecord:
        """Why names that do not fit are no header."""
        found = {column for name in names for column in self.columns(name)}
        has = f"Its columns are {listed(names)}" if names else "It has no columns"
        if missing := [header for column, header in self.mapped.items() if header and column not in found]:
            nearest = did_you_mean(missing[0], names)
            return InvalidRecord(f"{where} has no column {listed(missing)}{nearest}. {has}; correct the mapping.")
        return InvalidRecord(
            f"{where} has no `value` or `text` column. {has}; "
            'say which is which with columns={"value": HEADER} (--column value=HEADER).'
        )


def listed(names: Iterable[str]) -> str:
    shown = [excerpt(name, 40) for name in names]
    return ", ".join(shown[:_LISTED]) + (f" and {len(shown) - _LISTED} more" if len(shown) > _LISTED else "")


def _spelling(header: str) -> str:
    return subject_of(header[:_LONGEST])


def _checked(mapping: object) -> dict[str, str]:
    """An empty header maps its column to nothing, so that a column of that name is not read."""
    if not isinstance(mapping, Mapping | None):
        raise InvalidArgument("The option columns must map fields to headers, as {'value': 'Hourly wage'}.")
    mapped: dict[str, str] = {}
    for field, header in (mapping or {}).items():
        if (column := column_named(str(field)[:_LONGEST])) is None:
            raise InvalidArgument(
                f"In the option columns, {unknown_column(field)}; write the field first, then its header."
            )
        if column in mapped or not isinstance(header, str | int | None):
            raise InvalidArgument(f"The option columns must give {column} one header, as text.")
        mapped[column] = "" if header is None else str(header).strip()
    return mapped
