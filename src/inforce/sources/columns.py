"""Maps a table's headers to the product's columns, and a row's cells to a record's fields."""

import csv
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
from inforce.sources.pattern_cells import PATTERN_COLUMNS, split_patterns
from inforce.sources.table import Layout
from inforce.validation.records import FIELD_NAMES

COLUMNS = (*FIELD_NAMES, "status", "through", "evidence.ref", "evidence.quote")
LIST_COLUMNS = ("supersedes", "derived_from", "aliases")
_PLAIN_COLUMNS = frozenset(FIELD_NAMES) - {"scope", "evidence", "within", *LIST_COLUMNS, *PATTERN_COLUMNS}
_SCOPE_COLUMN = re.compile(r"scope(?:\s*[.:]\s*|[\s_]+)(.+)", re.DOTALL)
# Only with a dot or a colon, because "Within budget" is no group.
_WITHIN_COLUMN = re.compile(r"within\s*[.:]\s*(.+)", re.DOTALL)
_GROUP = re.compile(r"\s*[^\W\d][\w .-]*=.+", re.DOTALL)

_MAX_HEADER_LENGTH = 600
_MAX_LISTED = 30


def _strip_separators(name: str) -> str:
    return re.sub(r"[\s._:-]+", "", name)


_COLUMN_BY_STRIPPED_NAME = {_strip_separators(name): name for name in COLUMNS}


def column_for_header(header: str) -> str | None:
    """Returns the column that a header in a file stands for. A column "Change" mostly holds a difference."""
    return None if (column := column_for_field(header)) == "change" else column


@lru_cache(maxsize=1024)
def column_for_field(header: str) -> str | None:
    """Returns the column that a caller means by a name, in any letter case and spacing."""
    if group := _WITHIN_COLUMN.fullmatch(fold(header)):
        return f"within.{group[1]}"
    if scope := _SCOPE_COLUMN.fullmatch(fold(header)):
        return f"scope.{scope[1]}"
    return _COLUMN_BY_STRIPPED_NAME.get(_strip_separators(fold(header)))


def names_a_group(cell: object) -> bool:
    """Whether a cell under the plain word "within" is such as `country=EU`, and not such as "30 days"."""
    return isinstance(cell, Mapping) or (isinstance(cell, str) and bool(_GROUP.fullmatch(cell)))


def split_list(cell: str) -> list[str]:
    """Splits a cell at the strongest separator that it has, so that "Korea, South; Japan" is two values."""
    separator = next((mark for mark in ";|,/" if mark in cell and (mark in ";|," or "\n" not in cell)), ";")
    try:
        lines = csv.reader(cell.splitlines(), delimiter=separator, skipinitialspace=True)
        return [item.strip() for line in lines for item in line if item.strip()]
    except csv.Error as error:
        raise ValueError(f"the list {excerpt(cell)} cannot be read ({error})") from None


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


def collect_fields(cells: Iterable[tuple[str, Any]], lists: Collection[str] = ()) -> dict[str, Any]:
    """Builds a record's fields from pairs of column and cell.

    An empty cell gives no field, though "" from JSON or Python is a value. `lists` are the columns to split.
    """
    fields: dict[str, Any] = {}
    scope: list[tuple[str, Any]] = []
    within: list[tuple[str, Any]] = []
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
        elif column == "within":
            within += _scope_pairs(cell, "group")
        elif column.startswith("within."):
            within.append((column.removeprefix("within."), cell))
        elif column.startswith("evidence."):
            evidence[column.removeprefix("evidence.")] = cell
        elif column == "evidence" and isinstance(cell, (dict, str)):
            evidence |= {"ref": cell} if isinstance(cell, str) else cell
        elif column in PATTERN_COLUMNS and isinstance(cell, str):
            fields[column] = split_patterns(cell)
        elif column in LIST_COLUMNS and isinstance(cell, str):
            fields[column] = [item for item in re.split("[;,]", cell) if item.strip()]
        else:
            fields[column] = cell
    if scope:
        fields["scope"] = _as_scope(_with_lists("scope", scope, lists))
    if within:
        fields["within"] = _as_scope(_with_lists("within", within, lists), "group")
    if evidence:
        fields["evidence"] = evidence
    if "through" in fields and "expires" in fields:
        raise ValueError("give `expires` or `through`, not both")
    return fields


def _with_lists(field: str, pairs: list[tuple[str, Any]], lists: Collection[str]) -> list[tuple[str, Any]]:
    def read(name: str, cell: object) -> object:
        if not isinstance(cell, str) or cell.startswith("[") or f"{field}.{fold(str(name))}" not in lists:
            return cell
        if fold(cell) == "n/a":
            raise ValueError(f"the {name} {excerpt(cell)} is no list; for a row that holds everywhere, empty the cell")
        return split_list(cell)

    return [(name, read(name, cell)) for name, cell in pairs] if lists else pairs


def _scope_pairs(cell: object, what: str = "scope") -> list[tuple[str, Any]]:
    if isinstance(cell, Mapping):
        return [(name, value) for name, value in cell.items() if value is not None and str(value).strip()]
    try:
        return list(parse_scope(cell).items())
    except ValueError as fault:
        raise ValueError(f"the {what} {fault}") from None


def _as_scope(pairs: list[tuple[str, Any]], what: str = "scope") -> dict[str, str]:
    try:
        return scope_of_pairs(pairs)
    except ValueError as fault:
        raise ValueError(f"the {what} {fault}") from None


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

    def __init__(self, layout: Layout, has_group: bool = False) -> None:
        """`has_group` means that the caller gave all rows a group, so that they need only a scope."""
        self.mapped, self._has_group = _validate_mapping(layout.columns), has_group
        self._columns_by_header: dict[str, tuple[str, ...]] = {}
        for column, header in self.mapped.items():
            if header:
                name = _normalize_header(header)
                self._columns_by_header[name] = (*self._columns_by_header.get(name, ()), column)
        self._columns: dict[str, tuple[str, ...]] = {}
        self.wide = _wide_column(layout.wide)  # The column that the headers of a wide table fill.
        ranges = {self._declared(name, "ranges") for name in _names_in("ranges", layout.ranges)}
        self.ranges = {column.removeprefix("scope.") for column in ranges}  # Names of scopes.
        self.lists = {self._declared(name, "lists") for name in _names_in("lists", layout.lists)}  # Columns.
        if both := ranges & self.lists:
            raise InvalidArgument(f"{min(both)} cannot hold both ranges and lists; give it to one option.")
        self.declared = ranges | self.lists

    def _declared(self, name: str, option: str) -> str:
        """Returns the column that an option means by a header or by the name of a scope."""
        kinds = ("scope.", "within.") if option == "lists" else ("scope.",)
        columns = self._columns_by_header.get(_normalize_header(name)) or [column_for_field(name) or ""]
        return next((column for column in columns if column.startswith(kinds)), f"scope.{fold(name)}")

    def has_column(self, column: str) -> bool:
        """Whether a header that was looked up stands for the column."""
        return column == self.wide or any(column in columns for columns in self._columns.values())

    def columns(self, header: str) -> tuple[str, ...]:
        """Returns the columns that a header is mapped to, which may be none or several."""
        if (columns := self._columns.get(header)) is None:
            column = column_for_header(header[:_MAX_HEADER_LENGTH])
            if column in PATTERN_COLUMNS and (self.wide or f"scope.{fold(header)}" in self.declared):
                column = None
            if column is None and (scope := f"scope.{fold(header)}") in self.declared:
                column = scope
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
        return not missing and self._has_content(columns, len(names)), -missing, len(columns)

    def _has_content(self, columns: set[str], width: int) -> bool:
        if self.wide:
            return width > 1
        has_scope = any(column.startswith("scope") for column in columns)
        return (
            not columns.isdisjoint(("value", "text"))
            or any(column.startswith("within.") for column in columns)
            or (has_scope and (self._has_group or "within" in columns))
        )

    def header_error(self, where: object, names: Collection[str]) -> InvalidRecord:
        """Builds the error that says why these names are not a usable header."""
        columns = {column for name in names for column in self.columns(name)}
        has = f"Its columns are {format_names(names)}" if names else "It has no columns"
        if missing := [header for column, header in self.mapped.items() if header and column not in columns]:
            nearest = did_you_mean(missing[0], names)
            return InvalidRecord(f"{where} has no column {format_names(missing)}{nearest}. {has}; correct the mapping.")
        if self.wide:
            return InvalidRecord(f"{where} is no wide table, which has two columns or more. {has}.")
        return InvalidRecord(
            f"{where} has no `value` or `text` column. {has}; "
            'say which is which with columns={"value": HEADER} (--column value=HEADER). '
            "If each column is a key, give wide (--wide key); if each is a value of a scope, name it (--wide country)."
        )


def format_names(names: Iterable[str]) -> str:
    shown = [excerpt(name, 40) for name in names]
    return ", ".join(shown[:_MAX_LISTED]) + (
        f" and {len(shown) - _MAX_LISTED} more" if len(shown) > _MAX_LISTED else ""
    )


def _normalize_header(header: str) -> str:
    return subject_of(header[:_MAX_HEADER_LENGTH])


def _names_in(option: str, given: object) -> list[str]:
    names = [] if given is None else [given] if isinstance(given, str) else given
    if not isinstance(names, list | tuple | set) or not all(isinstance(name, str) and name.strip() for name in names):
        raise InvalidArgument(f"The option {option} must be a header or the name of a scope, or a list of those.")
    return [name[:_MAX_HEADER_LENGTH] for name in names]


def _wide_column(given: object) -> str | None:
    if given is None:
        return None
    if not isinstance(given, str) or not given.strip() or fold(given) in ("scope", "value"):
        raise InvalidArgument("The option wide says what the headers are: `key`, or the name of a scope.")
    if fold(given) in ("key", "keys"):
        return "key"
    column = column_for_field(given[:_MAX_HEADER_LENGTH]) or ""
    return column if column.startswith("scope.") else f"scope.{fold(given)}"


def _validate_mapping(mapping: object) -> dict[str, str]:
    """Validates the option `columns`.

    An empty header maps its column to nothing, so that a column of that name is not read.
    """
    if not isinstance(mapping, Mapping | None):
        raise InvalidArgument("The option columns must map fields to headers, as {'value': 'Hourly wage'}.")
    mapped: dict[str, str] = {}
    for field, header in (mapping or {}).items():
        if (column := column_for_field(str(field)[:_MAX_HEADER_LENGTH])) is None:
            raise InvalidArgument(
                f"In the option columns, {unknown_column_error(field)}; write the field first, then its header."
            )
        if column in mapped or not isinstance(header, str | int | None):
            raise InvalidArgument(f"The option columns must give {column} one header, as text.")
        mapped[column] = "" if header is None else str(header).strip()
    return mapped
