"""Reads Excel workbooks: opens one safely, chooses its sheet, and reads each cell with its number format.

This uses openpyxl's parser, because openpyxl's worksheets pad every gap up to the farthest cell and, when streaming,
show neither merged cells nor whether a formula has a result.
"""

import io
import re
import warnings
import zipfile
import zlib
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import openpyxl
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.cell.rich_text import CellRichText
from openpyxl.worksheet._reader import FORMULA_TAG, VALUE_TAG, WorkSheetParser

from inforce.core.errors import InvalidRecord
from inforce.core.input_limits import excerpt
from inforce.core.names import fold
from inforce.core.progress import track_progress
from inforce.sources.cells import display_text
from inforce.sources.columns import format_names
from inforce.sources.csv import MAX_TITLE_ROWS, GridRow, add_grid, find_header, header_score
from inforce.sources.office_zip import HARMLESS_BYTES, OLE_SIGNATURE, TooLarge, check_unpacked_size, is_encrypted
from inforce.sources.superscripts import convert_superscript
from inforce.sources.table import FormattedNumber, Table
from inforce.sources.table_builder import TableBuilder
from inforce.text.quantities import extract_quantities
from inforce.validation.quantities import has_own_unit

_CONTROL_CODE = re.compile(r"_x(00[01][0-9A-F]|005F|FFF[EF])_")
_FORMAT_PART = re.compile(
    r'"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|\[\$(?P<currency>[^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].|(?P<code>.)'
)
_ABBREVIATIONS = {"tsd": "thousand", "mio": "million", "mln": "million", "mrd": "billion"}

_CELL_SIZE = 8  # The characters that each cell costs from the budget, besides its text.

# openpyxl has no error of its own for a damaged file.
_DAMAGED_FILE_ERRORS = (
    *(zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, SyntaxError),
    *(LookupError, ValueError, TypeError, AttributeError, ArithmeticError),
)


class _NumberFormat(NamedTuple):
    """What a cell's number format says about its unit, padding and scale."""

    unit: str | None
    percent: bool
    digits: int  # The minimum number of digits shown before the decimal point.
    decimals: int
    power: int = 0  # The stored number times 10**power is the amount meant, as with a format in "$M".


def read_cell(cell: Any, trimmed: list[str]) -> Any:
    """Returns a cell as text, a boolean, an exact number, a `FormattedNumber` or a `ValueError`.

    Dates and times become ISO text. The cell's coordinate is added to `trimmed` if a part of its text is left out.
    """
    value = cell.value
    if cell.data_type == "f":
        return ValueError(
            f"the formula in {cell.coordinate} has no saved result; open the file in a spreadsheet program and save it"
        )
    if cell.data_type == "e":
        return ValueError(f"the cell {cell.coordinate} holds the spreadsheet error {excerpt(value)}; correct it")
    is_struck = cell.has_style and cell.font.strike
    if isinstance(value, CellRichText):
        value, whole = _plain_rich_text(value, is_struck), str(value)
        is_struck = not value.strip() and any(_is_struck(run, is_struck) for run in cell.value)
        if len(value) < len(whole):
            trimmed.append(cell.coordinate)
    if is_struck:
        return ValueError(f"the cell {cell.coordinate} is struck through; remove its row, or the line through it")
    if isinstance(value, str):
        return _CONTROL_CODE.sub(lambda code: chr(int(code[1], 16)), value).strip()
    if isinstance(value, date | time | timedelta):
        return _format_time(value)
    return value if isinstance(value, bool) else _read_number(value, _parse_number_format(cell.number_format))


def _plain_rich_text(runs: CellRichText, in_struck_cell: bool) -> str:
    """The text of a cell with several fonts, without footnote marks and what is struck through."""
    text = ""
    for run in runs:
        if not _is_struck(run, in_struck_cell):
            is_raised = text and not isinstance(run, str) and run.font.vertAlign == "superscript"
            text += (convert_superscript(text, str(run)) or "") if is_raised else str(run)
    return text


def _is_struck(run: Any, in_struck_cell: bool) -> bool:
    return in_struck_cell if isinstance(run, str) else bool(run.font.strike)


def _format_time(value: date | time | timedelta) -> str:
    if isinstance(value, datetime):
        return value.date().isoformat() if value.time() == time() else value.isoformat(" ")
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, time):
        return value.isoformat("auto" if value.second else "minutes")
    minutes, seconds = divmod(round(abs(value).total_seconds()), 60)
    return f"{'-' if value < timedelta() else ''}{minutes // 60}:{minutes % 60:02}{f':{seconds:02}' if seconds else ''}"


def _read_number(stored: float, number_format: _NumberFormat) -> Decimal | FormattedNumber:
    # A spreadsheet keeps 15 digits; the rest of 0.1 + 0.2 is noise.
    number = Decimal(stored if isinstance(stored, int) else f"{stored:.15g}")
    exact = format(number.scaleb(2 if number_format.percent else number_format.power), "f")
    if number_format.unit:
        return FormattedNumber(f"{exact} {number_format.unit}", f"{exact} {number_format.unit}")
    whole, _, fraction = exact.partition(".")
    padded = f"{whole.zfill(number_format.digits)}.{fraction.ljust(number_format.decimals, '0')}".removesuffix(".")
    return Decimal(exact) if padded == exact else FormattedNumber(exact, padded)


@lru_cache(maxsize=256)
def _parse_number_format(text: str) -> _NumberFormat:
    """Parses a number format's section for positive numbers. Literal text in the format may give a unit or a scale."""
    codes = words = ""
    for part in _FORMAT_PART.finditer(text[:255].replace("General", "#")):
        if part["code"] == ";":
            break
        if part["code"] and part["code"] in "0#?.,%Ee+-/@":
            codes += part["code"]
        else:
            words += part["code"] or part["quoted"] or part["escaped"] or part["currency"] or ""
    words = words.strip(" ()\xa0")
    if "%" in codes:
        return _NumberFormat("%", True, 0, 0)
    # Each comma after the digits shows the number in thousands. An "m" is then millions, and no unit.
    thousands = sum(map(len, re.findall(r"(?<=[0#?]),+(?![0#?,])", codes)))
    if words and has_own_unit(f"1 {words}") and not (thousands and _power_of(words)):
        return _NumberFormat(words, False, 0, 0)
    if scaled := _parse_scale(words):
        return _NumberFormat(scaled[1] or None, False, 0, 0, scaled[0] - 3 * thousands)
    zeros = re.fullmatch(r"[#,]*(0*)(?:\.(0*)#*)?", codes)
    return _NumberFormat(None, False, len(zeros[1]), len(zeros[2] or "")) if zeros else _NumberFormat(None, False, 0, 0)


def _parse_scale(words: str) -> tuple[int, str] | None:
    """The power of ten and the unit in a format's words, such as "$M", "k€" or "Mio. EUR"."""
    if words[:1] == "T" and has_own_unit(f"1 {words[1:]}"):  # In "TEUR" and "T€" it is German for thousand.
        return 3, words[1:].strip()
    for index in range(len(words)):
        for scale, unit in ((words[index:], words[:index].strip()), (words[:index], words[index:].strip())):
            if (power := _power_of(scale.strip())) and (not unit or has_own_unit(f"1 {unit}")):
                return power, unit
    return None


def _power_of(word: str) -> int:
    """The power of ten that a word such as "M" or "billion" stands for, or 0."""
    word = word.lower().removesuffix(".")
    amount = f"$1 {_ABBREVIATIONS.get(word, word)}"
    quantity = next(extract_quantities(amount))
    power = Decimal(quantity.number).adjusted()
    return power if word.isalpha() and quantity.span[1] == len(amount) and quantity.number == 10**power else 0


class ExcelSheet(NamedTuple):
    """The filled rows of a worksheet."""

    title: str
    rows: list[GridRow]
    hidden_lines: set[int]
    trimmed: list[str]  # The cells of which a part was left out.


class _SheetParser(WorkSheetParser):
    """A parser of worksheets that marks the formulas which have no saved result."""

    uncalculated = False

    def parse_cell(self, element: Any) -> Any:
        cell = super().parse_cell(element)
        if element.find(FORMULA_TAG) is not None:
            result = element.findtext(VALUE_TAG)
            if (not result and element.get("t") != "str") or (self.uncalculated and result == "0"):
                cell["data_type"] = "f"
        return cell


def read_sheet(sheet: Any, character_budget: int, uncalculated: bool, table: Table) -> ExcelSheet:
    """Reads a worksheet's filled cells, and raises `TooLarge` if they exceed the budget."""
    book = sheet.parent
    lines: dict[int, dict[int, Any]] = {}
    trimmed: list[str] = []
    with sheet._get_source() as source:
        parser = _SheetParser(
            source, sheet._shared_strings, True, book.epoch, book._date_formats, book._timedelta_formats
        )
        parser.uncalculated, parser.rich_text = uncalculated, True
        for line, parsed in track_progress(parser.parse(), "Reading", sheet.max_row):
            filled = (
                ReadOnlyCell(sheet, **attributes)
                for attributes in parsed
                if attributes["value"] is not None or attributes["data_type"] == "f"
            )
            if cells := {
                sheet_cell.column - 1: cell for sheet_cell in filled if (cell := read_cell(sheet_cell, trimmed)) != ""
            }:
                lines[line] = cells
                table.require_room(len(lines) - MAX_TITLE_ROWS)
                # One long text can be shared by any number of cells.
                if (character_budget := character_budget - _size(*cells.values())) < 0:
                    raise TooLarge
    _fill_merged(lines, parser.merged_cells.mergeCell if parser.merged_cells else (), character_budget)
    hidden = {int(float(line)) for line, row in parser.row_dimensions.items() if row.get("hidden") in ("1", "true")}
    return ExcelSheet(sheet.title, list(_grid_rows(lines)), hidden, trimmed)


def _size(*cells: object) -> int:
    return sum(_CELL_SIZE + (len(cell) if isinstance(cell, str) else 0) for cell in cells)


def _fill_merged(lines: dict[int, dict[int, Any]], ranges: Any, character_budget: int) -> None:
    """Copies a cell that is merged downwards into each of its rows."""
    numbers = sorted(lines)
    for merged in ranges:
        column = merged.min_col - 1
        if (cell := lines.get(merged.min_row, {}).get(column)) is not None:
            below = numbers[bisect_right(numbers, merged.min_row) : bisect_right(numbers, merged.max_row)]
            if (character_budget := character_budget - len(below) * _size(cell)) < 0:
                raise TooLarge
            for line in below:
                lines[line][column] = cell


def _grid_rows(lines: dict[int, dict[int, Any]]) -> Iterator[GridRow]:
    for line in sorted(lines):
        cells = dict(sorted(lines[line].items()))
        words = " | ".join(display_text(cell) for cell in cells.values() if not isinstance(cell, ValueError))
        yield GridRow(line, cells, words, apart=line - 1 not in lines)


def read_workbook(builder: TableBuilder, path: Path, data: bytes) -> Table:
    _refuse_other_formats(path, data)
    with _translate_errors(path):
        sheets = _read_sheets(builder.table, data, builder.layout.sheet)
    sheet, header = _choose_sheet(builder, sheets)
    if builder.layout.sheet is None and (others := [title for title in builder.table.sheets if title != sheet.title]):
        builder.table.warnings.append(f"The sheet {excerpt(sheet.title)} was read, and not {format_names(others)}.")
    rows = [row for row in sheet.rows if row.line > header.line]
    if hidden := [row.line for row in rows if row.line in sheet.hidden_lines]:
        builder.table.warnings.append(f"Hidden rows were read too, the first at {path}:{hidden[0]}.")
    if sheet.trimmed:
        builder.table.warnings.append(f"Footnote marks and struck text were left out of {format_names(sheet.trimmed)}.")
    add_grid(builder, header, rows)
    return builder.finish()


def _refuse_other_formats(path: Path, data: bytes) -> None:
    if not data:
        raise InvalidRecord(f"{path} is empty; check that it was saved.")
    if data.startswith(OLE_SIGNATURE):
        if is_encrypted(data):
            raise InvalidRecord(f"{path} is encrypted; save a copy without its password.")
        raise InvalidRecord(f"{path} is in Excel's old .xls format; save it as .xlsx or .csv.")
    if not data.startswith(b"PK"):
        raise InvalidRecord(f"{path} is not an Excel workbook, which is a zip archive; if it is text, name it .csv.")


@contextmanager
def _translate_errors(path: Path) -> Iterator[None]:
    try:
        with warnings.catch_warnings():
            # They are about styles and extensions that would be lost on saving.
            warnings.filterwarnings("ignore", module="openpyxl")
            yield
    except TooLarge:
        raise InvalidRecord(
            f"{path} unpacks to far more than its size, as a zip bomb does; if it is sound, save it as .csv."
        ) from None
    except _DAMAGED_FILE_ERRORS as error:
        cause = excerpt(error.__cause__ or error, 120)
        raise InvalidRecord(f"{path} is damaged, or no Excel workbook ({cause}); save it again as .xlsx.") from None


def _read_sheets(table: Table, data: bytes, wanted: str | None) -> list[ExcelSheet]:
    """Returns the wanted sheet, or else the visible ones, and gives the table the titles of all."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        unpacked = check_unpacked_size(archive, len(data))
        # A program that cannot calculate saves 0 for each formula, and asks Excel to do it on opening.
        settings = archive.read("xl/workbook.xml") if "xl/workbook.xml" in archive.namelist() else b""
        uncalculated = bool(re.search(rb'fullCalcOnLoad="(1|true)"', settings))
    with closing(openpyxl.load_workbook(io.BytesIO(data), read_only=True, keep_links=False, rich_text=True)) as book:
        table.sheets = [sheet.title for sheet in book.worksheets]
        if wanted is None:
            chosen = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        else:
            chosen = [sheet for sheet in book.worksheets if fold(sheet.title) == fold(wanted)]
        if not chosen:
            lacking = "visible sheet" if wanted is None else f"sheet {excerpt(wanted)}"
            raise InvalidRecord(
                f"{table.path} has no {lacking}. Its sheets are {format_names(table.sheets)}; give sheet (--sheet)."
            )
        character_budget = (4 * HARMLESS_BYTES + 20 * unpacked) // len(chosen)
        return [read_sheet(sheet, character_budget, uncalculated, table) for sheet in chosen]


def _choose_sheet(builder: TableBuilder, sheets: list[ExcelSheet]) -> tuple[ExcelSheet, GridRow]:
    def fit(row: GridRow) -> tuple[bool, int, int, int]:
        return header_score(row, builder.headers)

    path = builder.table.path
    headed = [(sheet, find_header(sheet.rows[:MAX_TITLE_ROWS], builder.headers)) for sheet in sheets]
    usable = [(sheet, header) for sheet, header in headed if fit(header)[0]]
    if len(usable) > 1:
        titles = format_names(sheet.title for sheet, _ in usable)
        raise InvalidRecord(f"{path} has a table on several sheets: {titles}; choose one with sheet (--sheet).")
    if not usable:
        sheet, header = max(headed, key=lambda pair: fit(pair[1]))
        builder.table.headers = header.names
        raise builder.headers.header_error(f"The sheet {excerpt(sheet.title)} of {path}", header.names)
    builder.table.headers = usable[0][1].names
    return usable[0]
