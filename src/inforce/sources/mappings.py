"""Rows that name their own columns: JSON Lines, and mappings from Python."""

import io
import json
from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from pathlib import Path
from typing import Any

from inforce.core.errors import InvalidRecord
from inforce.core.limits import JSON_DEPTH, excerpt
from inforce.intake.text import Text
from inforce.sources.columns import column_named, fields_of, is_evidence, unknown_column
from inforce.sources.table import RawRow, Table


def read_mappings(data: Iterable[Mapping[str, Any]]) -> Table:
    """A name that is no field is a fault here: in a program it is a typing error, not a spare column."""
    table = Table()
    for number, row in enumerate(data, 1):
        try:
            if not isinstance(row, Mapping):
                raise ValueError(f"a row must be a mapping of fields, not a {type(row).__name__}")
            table.rows.append(RawRow(f"row {number}", fields_of(known_cells(row))))
        except ValueError as fault:
            table.rows.append(RawRow(f"row {number}", {}, fault=str(fault)))
    return table


def known_cells(row: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    for name, cell in row.items():
        if not isinstance(name, str) or (column := column_named(name)) is None:
            raise unknown_column(name)
        yield column, cell


def read_json_lines(path: Path, text: Text) -> Table:
    table = Table(path=path, encoding=text.encoding)
    for number, line in enumerate(io.StringIO(text.text, newline=None), 1):
        if not (line := line.strip()):
            continue
        try:
            row = _json_object(line)
            columns = {name: column_named(name[:600]) for name in row}
            table.unused_columns |= {name: None for name, column in columns.items() if column is None}
            table.has_evidence_column |= any(map(is_evidence, columns.values()))
            fields = fields_of((column, row[name]) for name, column in columns.items() if column)
            table.rows.append(RawRow(f"{path}:{number}", fields, line))
        except ValueError as fault:
            table.rows.append(RawRow(f"{path}:{number}", {}, fault=str(fault)))
    if table.unused_columns and not any(row.fields.keys() & {"value", "text"} or row.fault for row in table.rows):
        listed = ", ".join(excerpt(name, 30) for name in list(table.unused_columns)[:30])
        raise InvalidRecord(f"{path} has no `value` or `text` field. Its other fields are {listed}; rename them.")
    return table


def _json_object(line: str) -> dict[str, Any]:
    try:
        row = json.loads(line, parse_float=Decimal, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise ValueError(
            f"the line is not JSON ({error.msg}, column {error.colno}); put one object on each line"
        ) from None
    except RecursionError:
        raise ValueError(f"the line is nested deeper than the limit of {JSON_DEPTH} levels") from None
    except ArithmeticError:
        raise ValueError("the line has a number that is too large") from None
    if not isinstance(row, dict):
        raise ValueError("the line is not a JSON object; put one object on each line")
    return row


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for name, value in pairs:
        if name in found:
            raise ValueError(f"{excerpt(name)} is given twice")
        found[name] = value
    return found
