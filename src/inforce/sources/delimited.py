"""CSV and TSV."""

import csv
import re
from collections.abc import Iterator
from itertools import islice, tee

from inforce.core.limits import TEXT_BYTES
from inforce.intake.progress import tracked
from inforce.intake.text import line_count, lines_of
from inforce.sources.building import TableBuilder
from inforce.sources.grid import TITLE_ROWS, GridRow, add_grid, likeness
from inforce.sources.table import Table

_SEPARATORS = ",;\t|"
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t ]*[\r\n]', re.IGNORECASE)
_HEADER_LINES = 20
_HEADER_CHARACTERS = 2**16
# What keeps a spreadsheet from taking text for a formula, or 007 for a number.
_GUARDED = re.compile(r"""'([=+\-@\t\r].*)|="([\d.\-]+)\"""", re.DOTALL)


def read_delimited(builder: TableBuilder, text: str) -> Table:
    # The limit is the whole process's, so it is only ever raised. Ours is checked later, with a better message.
    csv.field_size_limit(max(csv.field_size_limit(), 4 * TEXT_BYTES))
    top = [line[:_HEADER_CHARACTERS] for line in islice(lines_of(text), TITLE_ROWS + _HEADER_LINES)]
    declared = _DECLARED.match(text)
    candidates = _possible_headers(top, declared[1] if declared and declared[1] != '"' else _SEPARATORS)
    header, separator, below = max(candidates, key=lambda found: likeness(found[0], builder.headers))
    if not likeness(header, builder.headers)[0]:
        raise builder.headers.refusal(builder.table.path, header.names)
    rows = _rows(islice(lines_of(text), below, None), below, separator, max(header.cells))
    add_grid(builder, header, tracked(rows, "Reading", line_count(text) - below))
    return builder.finished(points_after=",." if separator == "," else "")


def _possible_headers(top: list[str], separators: str) -> Iterator[tuple[GridRow, str, int]]:
    """Each line near the top under each separator, with the number of lines up to its end."""
    for index in range(min(len(top), TITLE_ROWS)):
        for separator in separators:
            reader = csv.reader(top[index : index + _HEADER_LINES], delimiter=separator, skipinitialspace=True)
            cells = _filled(next(reader), guarded=True)
            yield GridRow(index + 1, cells), separator, index + reader.line_num


def _rows(lines: Iterator[str], first: int, separator: str, last_column: int) -> Iterator[GridRow]:
    parsed, quoted = tee(lines)
    reader = csv.reader(parsed, delimiter=separator, skipinitialspace=True, strict=True)
    apart = False
    for line in quoted:
        start, unreadable = first + reader.line_num, None
        try:
            record = next(reader)
        except csv.Error as error:
            unreadable = f"the row cannot be read ({error}); check its quotation marks"
        more = first + reader.line_num - start - 1
        words = (line + "".join(islice(quoted, more)) if more else line).strip()
        if unreadable:
            yield GridRow(start + 1, {}, fault=unreadable)
            continue
        if cells := _filled(record, guarded="'" in words or "=" in words):
            spills = len(record) > last_column + 1 and max(cells) > last_column
            fault = (
                f"the row has more cells than the header; quote a cell that contains {separator!r}" if spills else None
            )
            yield GridRow(start + 1, cells, words, apart, fault)
        apart = not cells


def _filled(record: list[str], guarded: bool) -> dict[int, str]:
    cells = {index: text for index, cell in enumerate(record) if (text := cell.strip())}
    for index, text in cells.items() if guarded else ():
        if found := _GUARDED.fullmatch(text):
            cells[index] = found[1] or found[2]
    return cells
