"""Maps a table's headers to the product's columns, and a row's cells to a record's fields."""

import re
from collections.abc import Collection, Iterable, Mapping
from datetime import date, datetime, timedelta
from functools import lru_cache
from typing import Any

from inforce.core.errors import InvalidArgument, InvalidRecord
from inforce.core.input_limits import excerpt
from inforce.core.names import did_you_mean, fold, subject_of
from inforce.core.scope import parse_scope, scope_of_pairs
from inforce.sources.dates import read_dates
from inforce.validation.records import FIELD_NAMES

COLUMNS = (*FIELD_NAMES, "status", "through", "evidence.ref", "evidence.quote")
LIST_COLUMNS = ("supersedes", "derived_from", "aliases")
_PLAIN_COLUMNS = frozenset(FIELD_NAMES) - {"scope", "evidence", "within", "change", *LIST_COLUMNS}
_SCOPE_COLUMN = re.compile(r"scope(?:\s*[.:]\s*|[\s_]+)(.+)", re.DOTALL)

_MAX_HEADER_LENGTH = 600
_MAX_LISTED = 30


def _strip_separators(name: str) -> str:
    return re.sub(r"[\s._:-]+", "", name)


_COLUMN_BY_STRIPPED_NAME = {_strip_separators(name): name for name in COLUMNS}


@lru_cache(maxsize=1024)
def column_for_header(header: str) -> str | None:
    """Returns the column that a header stands for, in any letter case and spacing."""
    if scope := _SCOPE_COLUMN.fullmatch(fold(header)):
        return f"scope.{scope[1]}"
    return _COLUMN_BY_STRIPPED_NAME.get(_strip_separators(fold(header)))


def is_evidence(column: str | None) -> bool:
    return column is not None and column.startswith("evidence")


def unknown_column_error(header: object) -> ValueError:
    return ValueError(f"{excerpt(header)} is not a field of a record{did_you_mean(fold(str(header)), COLUMNS)}")


def parse_standalone_fields(cells: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    """Builds fields from cells that can be read without the rest of a table, such as a caller's defaults."""
    fields = collect_fields(cells)
    if "through" in fields:
        through = str(fields.pop("through")).strip()
        fields["expires"] = day_after(*read_dates([through], None, last_day=True))
    return fields


def collect_fields(cells: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    """Builds a record's fields from pairs of column and cell.

    An empty cell gives no field, though "" from JSON or Python is a value.
    """
    fields: dict[str, Any] = {}
    scope: list[tuple[str, Any]] = []
    evidence: dict[str, Any] = {}
    for column, cell in cells:
        if cell is None or (column != "value" and isinstance(cell, str) and not cell.strip()):
            continue
        if column in fields:
            raise ValueError(f"{column} is given twice")
        if column in _PLAIN_COLUMNS:
            fields[column] = cell
        elif column == "scope":
            scope += _scope_pairs(cell)
        elif column.startswith("scope."):
            scope.append((column.removeprefix("scope."), cell))
        elif column.startswith("evidence."):
            evidence[column.removeprefix("evidence.")] = cell
        elif column == "evidence" and isinstance(cell, (dict, str)):
            evidence |= {"ref": cell} if isinstance(cell, str) else cell
        elif column in LIST_COLUMNS and isinstance(cell, str):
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
        return list(parse_scope(cell).items())
    except ValueError as fault:
        raise ValueError(f"the scope {fault}") from None


def _as_scope(pairs: list[tuple[str, Any]]) -> dict[str, str]:
    try:
        return scope_of_pairs(pairs)
    except ValueError as fault:
        raise ValueError(f"the scope {fault}") from None


def day_after(through: date | ValueError) -> date:
    """Converts the last valid day (`through`) to the day of expiry."""
    if isinstance(through, ValueError):
        raise ValueError(f"the field through {through}")
    if isinstance(through, datetime):
        if (through.hour, through.minute) not in ((0, 0), (23, 59)):
            raise ValueError(f"the field through is a day, not a time such as {through:%H:%M}; use `expires` for that")
        through = through.date()
    return through if through == date.max else through + timedelta(days=1)


class HeaderMap:
    """A lookup from a table's headers to the columns that a record's fields are read from.

    The caller's mapping takes precedence. Any other header is used if it is the name of a column that is not mapped.
    """

    def __init__(self, mapping: object) -> None:
        self.mapped = _validate_mapping(mapping)
        self._columns_by_header: dict[str, tuple[str, ...]] = {}
        for column, header in self.mapped.items():
            if header:
                name = _normalize_header(header)
                self._columns_by_header[name] = (*self._columns_by_header.get(name, ()), column)
        self._columns: dict[str, tuple[str, ...]] = {}

    def columns(self, header: str) -> tuple[str, ...]:
        """Returns the columns that a header is mapped to, which may be none or several."""
        if (columns := self._columns.get(header)) is None:
            column = column_for_header(header[:_MAX_HEADER_LENGTH])
            unmapped = (column,) if column and column not in self.mapped else ()
            columns = self._columns[header] = self._columns_by_header.get(_normalize_header(header), unmapped)
        return columns

    def leads_to_mapped(self, name: str) -> bool:
        """Whether a mapped header is a dotted path that starts with `name`, as `price.amount` starts with `price`."""
        return any(spelling.startswith(f"{_normalize_header(name)}.") for spelling in self._columns_by_header)

    def score(self, names: Collection[str]) -> tuple[bool, int, int]:
        """Scores names as a header row, higher being better.

        The score is whether the row is usable, the negated count of missing mapped headers, and the count of known
        columns.
        """
        columns = {column for name in names for column in self.columns(name)}
        missing = sum(1 for column, header in self.mapped.items() if header and column not in columns)
        return not missing and not columns.isdisjoint(("value", "text")), -missing, len(columns)

    def header_error(self, where: object, names: Collection[str]) -> InvalidRecord:
        """Builds the error that says why these names are not a usable header."""
        columns = {column for name in names for column in self.columns(name)}
        has = f"Its columns are {format_names(names)}" if names else "It has no columns"
        if missing := [header for column, header in self.mapped.items() if header and column not in columns]:
            nearest = did_you_mean(missing[0], names)
            return InvalidRecord(f"{where} has no column {format_names(missing)}{nearest}. {has}; correct the mapping.")
        return InvalidRecord(
            f"{where} has no `value` or `text` column. {has}; "
            'say which is which with columns={"value": HEADER} (--column value=HEADER).'
        )


def format_names(names: Iterable[str]) -> str:
    shown = [excerpt(name, 40) for name in names]
    return ", ".join(shown[:_MAX_LISTED]) + (
        f" and {len(shown) - _MAX_LISTED} more" if len(shown) > _MAX_LISTED else ""
    )


def _normalize_header(header: str) -> str:
    return subject_of(header[:_MAX_HEADER_LENGTH])


def _validate_mapping(mapping: object) -> dict[str, str]:
    """Validates the option `columns`.

    An empty header maps its column to nothing, so that a column of that name is not read.
    """
    if not isinstance(mapping, Mapping | None):
        raise InvalidArgument("The option columns must map fields to headers, as {'value': 'Hourly wage'}.")
    mapped: dict[str, str] = {}
    for field, header in (mapping or {}).items():
        if (column := column_for_header(str(field)[:_MAX_HEADER_LENGTH])) is None:
            raise InvalidArgument(
                f"In the option columns, {unknown_column_error(field)}; write the field first, then its header."
            )
        if column in mapped or not isinstance(header, str | int | None):
            raise InvalidArgument(f"The option columns must give {column} one header, as text.")
        mapped[column] = "" if header is None else str(header).strip()
    return mapped
