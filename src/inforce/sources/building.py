"""The one path from cells to a table's fields. Some cells are understood only once the whole column is known."""

import math
import re
from collections.abc import Iterable, Mapping
from datetime import date
from typing import Any

from msgspec.structs import replace

from inforce.core.limits import excerpt
from inforce.intake.quantities import Quantity, has_own_unit
from inforce.sources.cells import cell_for
from inforce.sources.columns import day_after, gathered
from inforce.sources.dates import read_dates
from inforce.sources.headers import Headers
from inforce.sources.numbers import amount, by_decimal_mark, read_number
from inforce.sources.table import Layout, RawRow, Table

_DATES = ("effective", "expires", "through")
_TOTAL = re.compile(r"(?:^|[,;\t|:\"])\s*(grand total|totals?|sum|summe|gesamt):?\s*(?:$|[,;\t|\"])", re.I | re.M)


class TableBuilder:
    def __init__(self, table: Table, layout: Layout, defaults: Mapping[str, Any]) -> None:
        self.table, self.layout, self.defaults = table, layout, defaults
        self.headers = Headers(layout.columns)
        self._separated: dict[int, Quantity] = {}
        self._places: dict[str, int] = {}

    def add(self, place: str, cells: Iterable[tuple[str, Any]], words: str = "") -> None:
        in_file = self.table.path is not None
        try:
            fields = gathered([(column, cell_for(column, cell, in_file)) for column, cell in cells])
            quantity = read_number(fields, self.defaults.get("unit"), strict=in_file)
        except ValueError as fault:
            self.add_fault(place, fault)
            return
        if quantity and not quantity.digits.isdigit():
            self._separated[len(self.table.rows)] = quantity
        self.table.rows.append(RawRow(self._own(place), fields, words))

    def add_fault(self, place: str, fault: ValueError) -> None:
        self.table.rows.append(RawRow(self._own(place), {}, fault=str(fault)))

    def finished(self, points_after: str = "") -> Table:
        """`points_after` holds the separators with which this format shows decimal points in 1,234 and 1.234."""
        self._settle_numbers(points_after)
        self._settle_dates()
        if self.table.path is not None:
            self._refuse_units_row()
            self._refuse_total()
        self._key_on_the_value_header()
        return self.table

    def _own(self, place: str) -> str:
        """Faults are told apart by their place, and one line of JSON may hold many rows."""
        count = self._places[place] = self._places.get(place, 0) + 1
        return place if count == 1 else f"{place}#{count}"

    def _refuse(self, index: int, fault: object) -> None:
        row = self.table.rows[index]
        self.table.rows[index] = replace(row, fault=row.fault or str(fault))

    def _settle_numbers(self, points_after: str) -> None:
        given = self.layout.decimal_mark
        marks = {given} if given else {mark for one in self._separated.values() if (mark := one.decimal_mark)}
        for index, quantity in self._separated.items():
            try:
                self.table.rows[index].fields["value"] = by_decimal_mark(quantity, marks, bool(given), points_after)
            except ValueError as fault:
                self._refuse(index, fault)

    def _settle_dates(self) -> None:
        """One person wrote all the date columns, so any of them may show the order of day and month."""
        rows = self.table.rows
        columns = {
            name: {index: row.fields[name] for index, row in enumerate(rows) if name in row.fields} for name in _DATES
        }
        columns["through"] = {index: str(cell) for index, cell in columns["through"].items()}
        texts = {name: {cell for cell in cells.values() if isinstance(cell, str)} for name, cells in columns.items()}
        everywhere = [text.strip() for column in texts.values() for text in column]
        for name, column in texts.items():
            if not column:
                continue
            stripped = [text.strip() for text in column]
            days = read_dates(stripped, self.layout.date_order, last_day=name == "through", beside=everywhere)
            # ISO text stays, because it is turned into an instant once for all the rows that have it.
            read = {text: day for text, day in zip(column, days, strict=True) if name == "through" or text != str(day)}
            for index, cell in columns[name].items() if read else ():
                if isinstance(cell, str) and cell in read:
                    self._set_date(index, name, read[cell])

    def _set_date(self, index: int, name: str, day: date | ValueError) -> None:
        fields = self.table.rows[index].fields
        if name == "through":
            del fields[name]
            try:
                fields["expires"] = day_after(day)
            except ValueError as fault:
                self._refuse(index, fault)
        elif isinstance(day, ValueError):
            self._refuse(index, f"the field {name} {day}")
        else:
            fields[name] = day

    def _refuse_units_row(self) -> None:
        """A row of units under the header would otherwise be a value, if a default gave it a key."""
        rows = self.table.rows
        if len(rows) < 2 or not rows[0].fields.keys().isdisjoint(("key", "text", *_DATES)):
            return
        cell = rows[0].fields.get("value")
        is_unit = isinstance(cell, str) and (cell == "-" or has_own_unit(f"1 {cell.strip('()[]')}"))
        if is_unit and amount(rows[1].fields.get("value")) is not None:
            self._refuse(0, f"the row holds units ({excerpt(cell)}), not values; remove it, and give unit (--unit)")

    def _refuse_total(self) -> None:
        """A spreadsheet's closing sum would otherwise become an approved record."""
        rows = self.table.rows
        if len(rows) < 3 or not _TOTAL.search(rows[-1].words[:1000]):
            return
        *parts, total = (amount(row.fields.get("value")) for row in rows)
        if total is not None and math.isclose(total, sum(float(part) for part in parts if part)):
            fault = "the row is the sum of those above; remove it, or give it a key of its own"
            rows[-1] = replace(rows[-1], fault=fault)

    def _key_on_the_value_header(self) -> None:
        header, rows = self.headers.mapped.get("value"), self.table.rows
        sources = (self.defaults, self.headers.mapped, *(row.fields for row in rows)) if header else ()
        if not header or not rows or any(source.get("key") or source.get("text") for source in sources):
            return
        for row in rows:
            row.fields["key"] = header
        self.table.warnings.append(
            f"The rows have no key, so they are keyed {excerpt(header)}, after their value column. "
            "To choose another, give key (--key)."
        )
