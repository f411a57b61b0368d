"""Reads a wide table, which has a column for each key or for each value of a scope, as a record for each cell."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from inforce.core.errors import InvalidRecord
from inforce.core.input_limits import excerpt
from inforce.core.names import fold
from inforce.sources.cells import display_text, parse_amount
from inforce.sources.columns import format_names
from inforce.sources.table_builder import TableBuilder, is_total_label
from inforce.validation.quantities import has_own_unit

_REMARKS = re.compile(r"notes?|comments?|remarks?|description")
_DASHES = ("", "-", "–", "—")


class WideRows:
    """Adds the cells of a wide table to a builder. Each column that fills no field holds values.

    The first column names the rows instead, unless it starts with a number: it is their key if they have no other, and
    else a scope that is named after its header.
    """

    def __init__(self, builder: TableBuilder, where: str, names: Sequence[str], first_cell: object) -> None:
        self._builder, self._where = builder, where
        headers = builder.headers
        assert headers.wide
        self._across = headers.wide
        self._label: dict[str, tuple[str, ...]] = {}
        self._value_headers: dict[str, None] = {}
        if names and not headers.columns(names[0]) and not _is_amount(display_text(first_cell)):
            has_key = any("key" in headers.columns(name) for name in names) or builder.defaults.get("key")
            is_key = self._across != "key" and not has_key
            if not (is_key or names[0]):
                raise InvalidRecord(f"{where}: the first column has no header; give it the name of its scope.")
            self._label = {names[0]: ("key" if is_key else f"scope.{fold(names[0])}",)}

    def _columns(self, header: str) -> tuple[str, ...]:
        columns = self._label.get(header) or self._builder.headers.columns(header)
        if clash := next((column for column in columns if column in ("id", "value", self._across)), None):
            raise InvalidRecord(
                f"{self._where}: the column {excerpt(header)} gives a whole row one {clash}, but each cell of a wide "
                f"table has its own. Map it to another field, or read it as values with --column {clash}=."
            )
        return columns

    def add(self, place: str, cells: Mapping[str, Any], words: str) -> None:
        """Adds a record for each filled cell of a row, which is given by header."""
        builder = self._builder
        shared = [(column, cell) for header, cell in cells.items() for column in self._columns(header)]
        values = {}
        for header, cell in cells.items():
            if self._columns(header):
                continue
            if _REMARKS.fullmatch(fold(header)) or (self._across != "key" and is_total_label(header)):
                builder.table.unused_columns[header] = None
            elif not (cell is None or (isinstance(cell, str) and cell.strip() in _DASHES)):
                values[header] = cell
        self._value_headers |= dict.fromkeys(values)
        if any(is_total_label(cell) for column, cell in shared if column.startswith(("key", "scope."))):
            builder.add_fault(place, ValueError("the row is a total of others; remove it, or give it another name"))
        elif values and not any(cell for _, cell in shared) and all(map(_is_unit, values.values())):
            builder.add_fault(place, ValueError("the row holds units, not values; write each unit in its cells"))
        else:
            for header, cell in values.items():
                builder.add(f"{place}#{header}", [*shared, (self._across, header), ("value", cell)], words)

    def finish(self) -> None:
        """Says in the table's warnings how the columns were taken."""
        if not self._value_headers:
            raise InvalidRecord(f"{self._where}: no cell is left to hold a value; check the file, and the option wide.")
        role = "keys" if self._across == "key" else f"values of {self._across}"
        label = "".join(f", and the first column as {column}" for (column,) in self._label.values())
        self._builder.table.warnings.append(
            f"{self._where}: the headers {format_names(self._value_headers)} were read as {role}{label}."
        )


def _is_amount(text: str) -> bool:
    return has_own_unit(text) or parse_amount(text) is not None


def _is_unit(cell: object) -> bool:
    return isinstance(cell, str) and has_own_unit(f"1 {cell.strip('()[]')}")
