"""Lays records out as a table, and writes that table as CSV. Stored text never becomes a formula."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, tzinfo
from decimal import Decimal
from operator import attrgetter
from typing import IO, NamedTuple, TypeAlias

from inforce.core.record import Record
from inforce.core.value import encode, format_value
from inforce.sources.pattern_cells import PATTERN_COLUMNS, code_span

Cell: TypeAlias = str | Decimal | bool | None

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
_BEFORE_SCOPE = "id key value unit text source_type kind status".split()
_AFTER_SCOPE = """
    effective expires temporary evidence.ref evidence.quote supersedes reason certainty confidence state priority
    handling verify_with derived_from aliases recorded position author approvers approved_at superseded_by ends
""".split()


class RecordTable(NamedTuple):
    """Records as rows of cells, with the id in the first column."""

    columns: list[str]
    rows: Iterator[list[Cell]]


def build_table(
    records: Iterable[Record], scope_names: Sequence[str], group_names: Sequence[str], zone: tzinfo, has_patterns: bool
) -> RecordTable:
    def cells(record: Record, columns: list[str]) -> Iterator[Cell]:
        for column in columns:
            absent = record.evidence is None and column.startswith("evidence.")
            yield None if absent else _cell(attrgetter(column)(record), zone)

    of_patterns = PATTERN_COLUMNS if has_patterns else ()
    rows = (
        [
            *cells(record, _BEFORE_SCOPE),
            *map(record.scope.get, scope_names),
            *map(record.within.get, group_names),
            *cells(record, _AFTER_SCOPE),
            *(_code_spans(getattr(record, column)) for column in of_patterns),
        ]
        for record in records
    )
    scopes = [*(f"scope.{name}" for name in scope_names), *(f"within.{name}" for name in group_names)]
    return RecordTable([*_BEFORE_SCOPE, *scopes, *_AFTER_SCOPE, *of_patterns], rows)


def _code_spans(lines: Sequence[str]) -> str | None:
    return " ".join(map(code_span, lines)) or None


def _cell(field: object, zone: tzinfo) -> Cell:
    if field is None or isinstance(field, (bool, Decimal)):
        return field
    if isinstance(field, str):
        return str(field)
    if isinstance(field, (int, float)):
        return Decimal(str(field))
    if isinstance(field, datetime):
        return field.astimezone(zone).isoformat()
    if isinstance(field, tuple):
        return "; ".join(field) or None
    return encode(field).decode()


def write_csv(table: RecordTable, file: IO[bytes]) -> None:
    # Without the byte-order mark, Excel reads the file in the computer's own code page.
    text = io.TextIOWrapper(file, "utf-8-sig", newline="")
    try:
        # A spreadsheet that also splits at semicolons or tabs could find a formula within an unquoted cell.
        writer = csv.writer(text, quoting=csv.QUOTE_ALL)
        writer.writerow(table.columns)
        writer.writerows(map(_cell_text, row) for row in table.rows)
    finally:
        text.detach()


def _cell_text(cell: Cell) -> str:
    """Returns a cell as text, with an apostrophe before text that a spreadsheet would take for a formula."""
    if isinstance(cell, str):
        return f"'{cell}" if cell.startswith(FORMULA_STARTS) else cell
    return "" if cell is None else format_value(cell)
