"""CSV and TSV."""

import csv
import io
import re
from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from inforce.core.errors import InvalidRecord
from inforce.core.limits import TEXT_BYTES, excerpt
from inforce.core.names import fold
from inforce.intake.quantities import Quantity, has_own_unit, read_quantity
from inforce.intake.text import Text
from inforce.sources.columns import column_named, fields_of, is_evidence
from inforce.sources.table import RawRow, Table

_SEPARATORS = ",;\t|"
_TITLE_ROWS = 20
_TOTALS = ("total", "totals", "grand total", "sum")


class _Header(NamedTuple):
    known: int
    separator: str
    line: int  # Counted from 0.
    names: list[str]


def read_delimited(path: Path, text: Text, default_unit: object) -> Table:
    # The limit is the whole process's, so it is only ever raised. Ours is checked later, with a better message.
    csv.field_size_limit(max(csv.field_size_limit(), 4 * TEXT_BYTES))
    lines = io.StringIO(text.text, newline="").readlines()
    header = _find_header(path, lines)
    columns = [column_named(name) for name in header.names]
    if twice := sorted({column for column in columns if column and columns.count(column) > 1}):
        raise InvalidRecord(f"{path}:{header.line + 1}: the column {twice[0]} is there twice; remove one.")
    table = Table(path=path, encoding=text.encoding, has_evidence_column=any(map(is_evidence, columns)))
    table.unused_columns = {name.strip(): None for name in header.names if name.strip() and not column_named(name)}
    file = str(path)
    separated: dict[int, Quantity] = {}
    named = max(index for index, name in enumerate(header.names) if name.strip()) + 1
    for start, end, cells in _records(lines, header):
        place = f"{file}:{start + 1}"
        try:
            if isinstance(cells, csv.Error):
                raise ValueError(f"the row cannot be read ({cells}); check its quotation marks")
            if any(cells[named:]):
                raise ValueError(
                    f"the row has more cells than the header; quote a cell that contains {header.separator!r}"
                )
            fields = fields_of((column, cell) for column, cell in zip(columns, cells, strict=False) if column and cell)
            if (quantity := _read_number(fields, default_unit)) and not quantity.digits.isdigit():
                separated[len(table.rows)] = quantity
            table.rows.append(RawRow(place, fields, "".join(lines[start:end]).strip()))
        except ValueError as fault:
            table.rows.append(RawRow(place, {}, fault=str(fault)))
    _settle_separators(table.rows, separated, header.separator)
    _refuse_total(table.rows)
    return table


def _find_header(path: Path, lines: list[str]) -> _Header:
    """The row near the top, and the separator, that give the most known columns."""
    headers = []
    for index, line in enumerate(lines[:_TITLE_ROWS]):
        for separator in _SEPARATORS:
            names = next(csv.reader([line[:TEXT_BYTES].rstrip("\r\n")], delimiter=separator, skipinitialspace=True), [])
            columns = {column_named(name[:600]) for name in names} - {None}
            headers.append(_Header(len(columns) if columns & {"value", "text"} else 0, separator, index, names))
    best = max(headers, key=lambda header: header.known)
    if best.known:
        return best
    widest = max(headers, key=lambda header: len(header.names))
    listed = ", ".join(excerpt(name.strip(), 30) for name in widest.names[:30])
    raise InvalidRecord(
        f"{path} has no `value` or `text` column. Its columns are {listed}; rename them to a record's fields."
    )


def _records(lines: list[str], header: _Header) -> Iterator[tuple[int, int, list[str] | csv.Error]]:
    """The rows that hold data, each with the lines that it spans."""
    first = header.line + 1
    reader = csv.reader(lines[first:], delimiter=header.separator, skipinitialspace=True, strict=True)
    names = [name.strip() for name in header.names]
    while (start := first + reader.line_num) < len(lines):
        try:
            cells = [cell.strip() for cell in next(reader)]
        except csv.Error as error:
            yield start, start + 1, error
        else:
            if any(cells) and cells != names:
                yield start, first + reader.line_num, cells


def _read_number(fields: dict[str, Any], default_unit: object) -> Quantity | None:
    """A cell is a number when the row has a unit or the cell carries one."""
    cell = fields.get("value")
    unit = fields.get("unit") or (None if has_own_unit(cell) else default_unit)
    if cell is None or not (unit is None or isinstance(unit, str)):
        return None
    if quantity := read_quantity(cell, unit):
        fields["value"], fields["unit"] = quantity.number, quantity.unit
    elif unit:
        raise ValueError(f"the value {excerpt(cell)} has a unit but is not a number; correct it or empty the unit")
    return quantity


def _settle_separators(rows: list[RawRow], separated: dict[int, Quantity], separator: str) -> None:
    """Reads 1,234 and 1.234 by the decimal mark of the other cells. Failing that, a comma-separated file has points."""
    marks = {quantity.decimal_mark for quantity in separated.values()} - {None}
    for index, quantity in separated.items():
        if not quantity.ambiguous or marks == {"."}:
            continue
        if marks == {","}:
            rows[index].fields["value"] = quantity.with_decimal_comma()
        elif marks or separator != ",":
            rows[index] = replace(
                rows[index],
                fault=f"the number {quantity.digits} is ambiguous: its separator may mark thousands or decimals. "
                "Write it without a thousands separator, or with a fourth decimal",
            )


def _refuse_total(rows: list[RawRow]) -> None:
    """A spreadsheet's closing sum would otherwise become an approved record."""
    if len(rows) < 3 or fold(rows[-1].fields.get("key", "")).rstrip(":") not in _TOTALS:
        return
    *parts, total = (_amount(row.fields.get("value")) for row in rows)
    if total is not None and total == sum(filter(None, parts)):
        rows[-1] = replace(rows[-1], fault="the row is the sum of those above; remove it, or give it a key of its own")


def _amount(value: object) -> Decimal | None:
    if isinstance(value, str) and re.fullmatch(r"-?\d{1,20}(\.\d{1,20})?", value):
        return Decimal(value)
    return value if isinstance(value, Decimal) else None
