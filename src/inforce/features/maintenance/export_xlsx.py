"""Writes a table of records as an xlsx workbook. Importing this module loads openpyxl."""

import re
import shutil
import tempfile
from datetime import datetime
from decimal import Decimal
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.writer.excel import ExcelWriter

from inforce.core.errors import InvalidArgument
from inforce.core.input_limits import excerpt
from inforce.core.value import format_value
from inforce.features.maintenance.export_csv import FORMULA_STARTS, Cell, RecordTable

_ROWS, _COLUMNS, _CHARACTERS = 1_048_576, 16_384, 32_767
_DIGITS, _SMALLEST_EXPONENT = 15, -300
_CUT = " [cut: too long for a cell]"
# Characters that XML cannot hold or would change, and an underscore that would look like the start of `_xHHHH_`.
_ESCAPED = re.compile("[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")
_NO_TIME = datetime(1980, 1, 1)  # noqa: DTZ001 - a zip file has neither zones nor earlier times.


def write_xlsx(table: RecordTable, rows: int, file: IO[bytes]) -> list[str]:
    """Writes a table that has `rows` rows, and returns a warning for each cell that was cut."""
    if rows >= _ROWS or len(table.columns) > _COLUMNS:
        raise InvalidArgument("The memory has more records or scope names than a worksheet holds; export it as CSV.")
    workbook, warnings = Workbook(write_only=True), []
    worksheet = workbook.create_sheet("records")
    worksheet.freeze_panes = "A2"
    worksheet.append([_cell(worksheet, column) for column in table.columns])
    for row in table.rows:
        for index, cell in enumerate(row):
            if isinstance(cell, str) and not _fits(cell):
                row[index] = _cut(cell)
                warnings.append(
                    f"The {table.columns[index]} of {excerpt(row[0])} is longer than a cell holds, and was cut. "
                    "CSV and JSON Lines have it whole."
                )
        worksheet.append([_cell(worksheet, cell) for cell in row])
    _save(workbook, file)
    return warnings


def _cell(worksheet: Any, content: Cell) -> object:
    if content is None or isinstance(content, bool):
        return content
    cell = WriteOnlyCell(worksheet)
    # The type is set after the value, from which openpyxl would guess a formula or round a number.
    if isinstance(content, Decimal):
        cell.value = format_value(content)
        cell.data_type = "n" if _survives_as_float(content) else "s"
    else:
        cell.value = _escaped(content)
        cell.data_type = "s"
        if content.startswith(FORMULA_STARTS):
            cell.quotePrefix = True  # It stays text when someone edits the cell, too.
    return cell


def _survives_as_float(number: Decimal) -> bool:
    return len(number.as_tuple().digits) <= _DIGITS and _SMALLEST_EXPONENT < number.adjusted() < _DIGITS


def _escaped(text: str) -> str:
    return _ESCAPED.sub(lambda match: f"_x{ord(match[0]):04X}_", text)


def _fits(text: str) -> bool:
    """Returns whether the text fits a cell. Excel counts in UTF-16, and openpyxl cuts the escaped text silently."""
    return len(_escaped(text).encode("utf-16-le")) <= 2 * _CHARACTERS


def _cut(text: str) -> str:
    length = _CHARACTERS - len(_CUT)
    while not _fits(text[:length] + _CUT):
        length -= length // 20
    return text[:length] + _CUT


def _save(workbook: Workbook, file: IO[bytes]) -> None:
    """Saves the workbook so that the same records give the same bytes.

    It is packed twice, because openpyxl stamps each part with the time.
    """
    workbook.properties.created = workbook.properties.modified = _NO_TIME
    with tempfile.TemporaryFile() as stamped:
        ExcelWriter(workbook, ZipFile(stamped, "w")).save()
        with ZipFile(stamped) as parts, ZipFile(file, "w") as archive:
            for part in parts.infolist():
                unstamped = ZipInfo(part.filename)
                unstamped.compress_type, unstamped.file_size = ZIP_DEFLATED, part.file_size
                with parts.open(part) as source, archive.open(unstamped, "w") as target:
                    shutil.copyfileobj(source, target)
