"""CSV and TSV.

Tables of rows and columns, with their header somewhere near the top: CSV, TSV and sheets.
"""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice, tee
from typing import Any

from msgspec import Struct

from inforce.core.errors import InvalidRecord
from inforce.core.limits import TEXT_BYTES
from inforce.core.progress import tracked
from inforce.sources.cells import shown
from inforce.sources.columns import Headers, is_evidence
from inforce.sources.table import Table
from inforce.sources.table_builder import TableBuilder
from inforce.validation.text_files import line_count, lines_of

TITLE_ROWS = 50

_SEPARATORS = ",;\t|"
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t ]*[\r\n]', re.IGNORECASE)
_HEADER_LINES = 20
_HEADER_CHARACTERS = 2**16
# What keeps a spreadsheet from taking text for a formula, or 007 for a number.
_GUARDED = re.compile(r"""'([=+\-@\t\r].*)|="([\d.\-]+)\"""", re.DOTALL)


class GridRow(Struct, gc=False):
    """`cells` has those that are filled, by their column from 0. `apart` says that an empty row is above it."""

    line: int
    cells: dict[int, Any]
    words: str = ""
    apart: bool = False
    fault: str | None = None

    @property
    def names(self) -> list[str]:
        return [shown(cell) for cell in self.cells.values()]


def likeness(row: GridRow, headers: Headers) -> tuple[bool, int, int, int]:
    """The row with the greatest is the header, if its first part is true. A title may repeat a mapped header."""
    usable, missing, known = headers.fit(row.names)
    if not usable:
        return False, missing, 0, len(row.cells)
    return True, missing, known, len(row.cells) if headers.mapped else 0


def add_grid(builder: TableBuilder, header: GridRow, rows: Iterable[GridRow]) -> None:
    table = builder.table
    names = dict(zip(header.cells, header.names, strict=True))
    used = [(index, column) for index, name in names.items() for column in builder.headers.columns(name)]
    columns = [column for _, column in used]
    if twice := sorted(column for column, count in Counter(columns).items() if count > 1):
        raise InvalidRecord(f"{table.path}:{header.line}: the column {twice[0]} is there twice; remove or rename one.")
    table.has_evidence_column = any(map(is_evidence, columns))
    table.unused_columns |= {name: None for name in names.values() if not builder.headers.columns(name)}
    saying = {index for index, column in used if column in ("value", "text")}
    first = used[0][0]
    file, named, unnamed = str(table.path), set(names), set[int]()
    fed = {index: builder.headers.columns(name) for index, name in names.items()}
    notes: list[GridRow] = []

    def add(row: GridRow) -> None:
        if row.fault:
            builder.add_fault(f"{file}:{row.line}", ValueError(row.fault))
        else:
            cells = [(name, cell) for at, cell in row.cells.items() for name in fed.get(at, ())]
            builder.add(f"{file}:{row.line}", cells, row.words)

    for row in rows:
        if not row.fault and not named.issuperset(row.cells):
            unnamed |= row.cells.keys() - named
            if named.isdisjoint(row.cells):
                continue
        if row.cells.get(first) == names[first] and all(row.cells.get(at) == names[at] for at, _ in used):
            continue  # The header again, as on each printed page.
        # Lone cells that are set apart are notes under the table, unless the table goes on below them.
        if len(row.cells) == 1 and (row.apart or notes) and saying.isdisjoint(row.cells):
            notes.append(row)
            continue
        for note in notes:
            add(note)
        notes.clear()
        add(row)
    table.unused_columns |= {f"column {index + 1} (no header)": None for index in sorted(unnamed)}
    if notes:
        table.warnings.append(f"{file}:{notes[0].line} and what follows were passed over as notes under the table.")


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
