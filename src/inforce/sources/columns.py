"""The product's own columns, and how a row's cells become a record's fields."""

import re
from collections.abc import Iterable, Mapping
from datetime import date, timedelta
from functools import lru_cache
from typing import Any

from inforce.core.limits import excerpt
from inforce.core.names import did_you_mean, fold
from inforce.core.scope import read_scope, scope_of_pairs
from inforce.intake.fields import FIELD_NAMES

COLUMNS = (*FIELD_NAMES, "status", "through", "evidence.ref", "evidence.quote")
_LISTS = ("supersedes", "derived_from", "aliases")
_AS_GIVEN = frozenset(FIELD_NAMES) - {"scope", "evidence", *_LISTS}
_SCOPE_COLUMN = re.compile(r"scope(?:\s*[.:]\s*|[\s_]+)(.+)", re.DOTALL)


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
        elif column in _LISTS and isinstance(cell, str):
            fields[column] = [item for item in re.split("[;,]", cell) if item.strip()]
        else:
            fields[column] = cell
    if scope:
        fields["scope"] = _as_scope(scope)
    if evidence:
        fields["evidence"] = evidence
    if "through" in fields:
        if "expires" in fields:
            raise ValueError("give `expires` or `through`, not both")
        fields["expires"] = _day_after(fields.pop("through"))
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


def _day_after(through: object) -> date:
    text = str(through).strip()
    try:
        day = date.fromisoformat(f"{text}-12-31" if len(text) == 4 else re.sub(r"[T ]00:00(:00)?$", "", text))
    except ValueError:
        raise ValueError(f"through {excerpt(text)} is not an ISO date; write the last day as 2026-10-05") from None
    return day if day == date.max else day + timedelta(days=1)
