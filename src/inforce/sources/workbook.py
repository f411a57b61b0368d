"""Excel workbooks: opening one safely, and choosing its sheet."""

import io
import re
import warnings
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import openpyxl

from inforce.core.errors import InvalidRecord
from inforce.core.limits import FILE_BYTES, excerpt
from inforce.core.names import fold
from inforce.intake.text import read_bytes
from inforce.sources.archives import HARMLESS, OLD_OFFICE, TooLarge, is_encrypted, unpacked_size
from inforce.sources.building import TableBuilder
from inforce.sources.grid import TITLE_ROWS, GridRow, add_grid, likeness
from inforce.sources.headers import listed
from inforce.sources.sheets import Sheet, read_sheet
from inforce.sources.table import Table

# openpyxl has no error of its own for a damaged file.
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, SyntaxError),
    *(LookupError, ValueError, TypeError, AttributeError, ArithmeticError),
)


def read_workbook(builder: TableBuilder, path: Path) -> Table:
    data = read_bytes(path, FILE_BYTES, InvalidRecord)
    _refuse_other_formats(path, data)
    with _opening(path):
        sheets, titles = _sheets(path, data, builder.layout.sheet)
    sheet, header = _chosen(builder, sheets)
    if builder.layout.sheet is None and (others := [title for title in titles if title != sheet.title]):
        builder.table.warnings.append(f"The sheet {excerpt(sheet.title)} was read, and not {listed(others)}.")
    rows = [row for row in sheet.rows if row.line > header.line]
    if hidden := [row.line for row in rows if row.line in sheet.hidden_lines]:
        builder.table.warnings.append(f"Hidden rows were read too, the first at {path}:{hidden[0]}.")
    if sheet.trimmed:
        builder.table.warnings.append(f"Footnote marks and struck text were left out of {listed(sheet.trimmed)}.")
    add_grid(builder, header, rows)
    return builder.finished()


def _refuse_other_formats(path: Path, data: bytes) -> None:
    if not data:
        raise InvalidRecord(f"{path} is empty; check that it was saved.")
    if data.startswith(OLD_OFFICE):
        if is_encrypted(data):
            raise InvalidRecord(f"{path} is encrypted; save a copy without its password.")
        raise InvalidRecord(f"{path} is in Excel's old .xls format; save it as .xlsx or .csv.")
    if not data.startswith(b"PK"):
        raise InvalidRecord(f"{path} is not an Excel workbook, which is a zip archive; if it is text, name it .csv.")


@contextmanager
def _opening(path: Path) -> Iterator[None]:
    try:
        with warnings.catch_warnings():
            # They are about styles and extensions that would be lost on saving.
            warnings.filterwarnings("ignore", module="openpyxl")
            yield
    except TooLarge:
        raise InvalidRecord(
            f"{path} unpacks to far more than its size, as a zip bomb does; if it is sound, save it as .csv."
        ) from None
    except _DAMAGE as error:
        cause = excerpt(error.__cause__ or error, 120)
        raise InvalidRecord(f"{path} is damaged, or no Excel workbook ({cause}); save it again as .xlsx.") from None


def _sheets(path: Path, data: bytes, wanted: str | None) -> tuple[list[Sheet], list[str]]:
    """The wanted sheet, or else the visible ones; and the titles of all."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        unpacked = unpacked_size(archive, len(data))
        # A program that cannot calculate saves 0 for each formula, and asks Excel to do it on opening.
        settings = archive.read("xl/workbook.xml") if "xl/workbook.xml" in archive.namelist() else b""
        uncalculated = bool(re.search(rb'fullCalcOnLoad="(1|true)"', settings))
    with closing(openpyxl.load_workbook(io.BytesIO(data), read_only=True, keep_links=False, rich_text=True)) as book:
        titles = [one.title for one in book.worksheets]
        if wanted is None:
            chosen = [one for one in book.worksheets if one.sheet_state == "visible"]
        else:
            chosen = [one for one in book.worksheets if fold(one.title) == fold(wanted)]
        if not chosen:
            lacking = "visible sheet" if wanted is None else f"sheet {excerpt(wanted)}"
            raise InvalidRecord(f"{path} has no {lacking}. Its sheets are {listed(titles)}; give sheet (--sheet).")
        most_characters = (4 * HARMLESS + 20 * unpacked) // len(chosen)
        return [read_sheet(one, most_characters, uncalculated) for one in chosen], titles


def _chosen(builder: TableBuilder, sheets: list[Sheet]) -> tuple[Sheet, GridRow]:
    def fit(row: GridRow) -> tuple[bool, int, int, int]:
        return likeness(row, builder.headers)

    path = builder.table.path
    headed = [(sheet, max(sheet.rows[:TITLE_ROWS], key=fit, default=GridRow(0, {}))) for sheet in sheets]
    usable = [(sheet, header) for sheet, header in headed if fit(header)[0]]
    if len(usable) > 1:
        titles = listed(sheet.title for sheet, _ in usable)
        raise InvalidRecord(f"{path} has a table on several sheets: {titles}; choose one with sheet (--sheet).")
    if not usable:
        sheet, header = max(headed, key=lambda pair: fit(pair[1]))
        raise builder.headers.refusal(f"The sheet {excerpt(sheet.title)} of {path}", header.names)
    return usable[0]
