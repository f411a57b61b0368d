"""One sheet's filled cells.

This uses openpyxl's parser rather than its worksheets. Those pad every gap up to the farthest cell, and when streaming
show neither merged cells nor whether a formula has a result.
"""

from bisect import bisect_right
from collections.abc import Iterator
from typing import Any, NamedTuple

from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.worksheet._reader import FORMULA_TAG, VALUE_TAG, WorkSheetParser

from inforce.intake.progress import tracked
from inforce.sources.archives import TooLarge
from inforce.sources.cells import shown
from inforce.sources.grid import GridRow
from inforce.sources.sheet_cells import cell_of

_CELL_SIZE = 8


class Sheet(NamedTuple):
    title: str
    rows: list[GridRow]
    hidden_lines: set[int]
    trimmed: list[str]  # The cells of which a part was left out.


class _Parser(WorkSheetParser):
    uncalculated = False

    def parse_cell(self, element: Any) -> Any:
        cell = super().parse_cell(element)
        if element.find(FORMULA_TAG) is not None:
            result = element.findtext(VALUE_TAG)
            if (not result and element.get("t") != "str") or (self.uncalculated and result == "0"):
                cell["data_type"] = "f"
        return cell


def read_sheet(sheet: Any, most_characters: int, uncalculated: bool) -> Sheet:
    book = sheet.parent
    lines: dict[int, dict[int, Any]] = {}
    trimmed: list[str] = []
    with sheet._get_source() as source:
        parser = _Parser(source, sheet._shared_strings, True, book.epoch, book._date_formats, book._timedelta_formats)
        parser.uncalculated, parser.rich_text = uncalculated, True
        for line, parsed in tracked(parser.parse(), "Reading", sheet.max_row):
            filled = (
                ReadOnlyCell(sheet, **one) for one in parsed if one["value"] is not None or one["data_type"] == "f"
            )
            if cells := {one.column - 1: cell for one in filled if (cell := cell_of(one, trimmed)) != ""}:
                lines[line] = cells
                # One long text can be shared by any number of cells.
                if (most_characters := most_characters - _size(*cells.values())) < 0:
                    raise TooLarge
    _fill_merged(lines, parser.merged_cells.mergeCell if parser.merged_cells else (), most_characters)
    hidden = {int(float(line)) for line, row in parser.row_dimensions.items() if row.get("hidden") in ("1", "true")}
    return Sheet(sheet.title, list(_rows(lines)), hidden, trimmed)


def _size(*cells: object) -> int:
    return sum(_CELL_SIZE + (len(cell) if isinstance(cell, str) else 0) for cell in cells)


def _fill_merged(lines: dict[int, dict[int, Any]], ranges: Any, most_characters: int) -> None:
    """A cell that is merged downwards holds for each of its rows."""
    numbers = sorted(lines)
    for merged in ranges:
        column = merged.min_col - 1
        if (cell := lines.get(merged.min_row, {}).get(column)) is not None:
            below = numbers[bisect_right(numbers, merged.min_row) : bisect_right(numbers, merged.max_row)]
            if (most_characters := most_characters - len(below) * _size(cell)) < 0:
                raise TooLarge
            for line in below:
                lines[line][column] = cell


def _rows(lines: dict[int, dict[int, Any]]) -> Iterator[GridRow]:
    for line in sorted(lines):
        cells = dict(sorted(lines[line].items()))
        words = " | ".join(shown(cell) for cell in cells.values() if not isinstance(cell, ValueError))
        yield GridRow(line, cells, words, apart=line - 1 not in lines)
