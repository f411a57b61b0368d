"""Reads CSV and TSV, and any grid of cells (such as a sheet) whose header is somewhere near the top."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, tee
from statistics import median_low
from typing import Any

from msgspec import Struct

from inforce.core.errors import InvalidRecord
from inforce.core.input_limits import TEXT_BYTES
from inforce.core.names import fold
from inforce.core.progress import track_progress
from inforce.sources.cells import display_text
from inforce.sources.columns import HeaderMap, is_evidence
from inforce.sources.table import Table
from inforce.sources.table_builder import TableBuilder
from inforce.sources.wide import WideRows
from inforce.validation.text_files import line_count, lines_of

MAX_TITLE_ROWS = 50

_SEPARATORS = ",;\t|"
_DECLARED_SEPARATOR = re.compile(r'"?sep=(.)"?[,;\t ]*[\r\n]', re.IGNORECASE)
_HEADER_LINES = 20
_HEADER_CHARACTERS = 2**16
# What keeps a spreadsheet from taking text for a formula, or 007 for a number.
_ESCAPED_CELL = re.compile(r"""'([=+\-@\t\r].*)|="([\d.\-]+)\"""", re.DOTALL)


class GridRow(Struct, gc=False):
    """A row of a CSV file or a sheet."""

    line: int
    cells: dict[int, Any]  # The filled cells, keyed by column index from 0.
    words: str = ""  # The row's source text.
    apart: bool = False  # Whether the row above is empty.
    fault: str | None = None

    @property
    def names(self) -> list[str]:
        return [display_text(cell) for cell in self.cells.values()]


def header_score(row: GridRow, headers: HeaderMap) -> tuple[bool, int, int, int]:
    """Scores a row as the header. The highest score wins, and the score's first item is whether the row is usable.

    The number of cells breaks ties, because a title may repeat a mapped header.
    """
    usable, missing, known = headers.score(row.names)
    if not usable:
        return False, missing, 0, len(row.cells)
    return True, missing, known, len(row.cells) if headers.mapped else 0


def find_header(rows: Sequence[GridRow], headers: HeaderMap) -> GridRow:
    """Returns the row near the top that is most like a header.

    A wide table may name no field. Its header is then the first row that reaches as far to the right as most do.
    """
    usable = [row for row in rows if headers.wide and header_score(row, headers)[0]]
    if not usable:
        return max(rows, key=lambda row: header_score(row, headers), default=GridRow(0, {}))
    reach = median_low(max(row.cells) for row in usable)
    return next(row for row in usable if max(row.cells) >= reach or "key" in headers.columns(row.names[0]))


def add_grid(builder: TableBuilder, header: GridRow, rows: Iterable[GridRow]) -> None:
    """Adds the rows under a header to the builder, skipping repeated headers and notes below the table."""
    table = builder.table
    names = dict(zip(header.cells, header.names, strict=True))
    used = [(index, column) for index, name in names.items() for column in builder.headers.columns(name)]
    columns = [column for _, column in used]
    if duplicates := sorted(column for column, count in Counter(columns).items() if count > 1):
        raise InvalidRecord(
            f"{table.path}:{header.line}: the column {duplicates[0]} is there twice; remove or rename one."
        )
    table.has_evidence_column = any(map(is_evidence, columns))
    content_indexes = {index for index, column in used if column in ("value", "text")}
    wide, headings = None, [index for index, _ in used]
    if builder.headers.wide:
        headings, top = list(names), list(islice(rows := iter(rows), 1))
        wide, rows = _wide_rows(builder, header, names, top), chain(top, rows)
        content_indexes = set(names) - {min(names)}
    first = headings[0]
    file, named, unnamed = str(table.path), set(names), set[int]()
    columns_by_index = {index: builder.headers.columns(name) for index, name in names.items()}
    notes: list[GridRow] = []

    def add(row: GridRow) -> None:
        if row.fault:
            builder.add_fault(f"{file}:{row.line}", ValueError(row.fault))
        elif wide:
            by_header = {names[index]: cell for index, cell in row.cells.items() if index in names}
            wide.add(f"{file}:{row.line}", by_header, row.words)
        else:
            cells = [(name, cell) for index, cell in row.cells.items() for name in columns_by_index.get(index, ())]
            builder.add(f"{file}:{row.line}", cells, row.words)

    for row in rows:
        if not row.fault and not named.issuperset(row.cells):
            unnamed |= row.cells.keys() - named
            if named.isdisjoint(row.cells):
                continue
        if row.cells.get(first) == names[first] and all(row.cells.get(index) == names[index] for index in headings):
            continue  # The header again, as on each printed page.
        # Lone cells that are set apart are notes under the table, unless the table goes on below them.
        if len(row.cells) == 1 and (row.apart or notes) and content_indexes.isdisjoint(row.cells):
            notes.append(row)
            continue
        for note in notes:
            add(note)
        notes.clear()
        add(row)
    if wide:
        wide.finish()
    table.unused_columns |= dict.fromkeys(filter(builder.is_unused, names.values()))
    table.unused_columns |= {f"column {index + 1} (no header)": None for index in sorted(unnamed)}
    if notes:
        table.warnings.append(f"{file}:{notes[0].line} and what follows were passed over as notes under the table.")


def _wide_rows(builder: TableBuilder, header: GridRow, names: dict[int, str], top: list[GridRow]) -> WideRows:
    """Prepares for the rows of a wide table, of which `top` holds the first. An empty corner is added to `names`."""
    where, cells = f"{builder.table.path}:{header.line}", top[0].cells if top else {}
    if twice := [name for name, count in Counter(map(fold, names.values())).items() if count > 1]:
        raise InvalidRecord(f"{where}: the column {twice[0]} is there twice; remove or rename one.")
    names.setdefault(min([*names, *cells]), "")
    return WideRows(builder, where, [names[index] for index in sorted(names)], cells.get(min(names)))


def read_delimited(builder: TableBuilder, text: str) -> Table:
    """Reads CSV or TSV text, detecting its separator and its header row."""
    # The limit is the whole process's, so it is only ever raised. Ours is checked later, with a better message.
    csv.field_size_limit(max(csv.field_size_limit(), 4 * TEXT_BYTES))
    top = [line[:_HEADER_CHARACTERS] for line in islice(lines_of(text), MAX_TITLE_ROWS + _HEADER_LINES)]
    declared = _DECLARED_SEPARATOR.match(text)
    candidates = list(_header_candidates(top, declared[1] if declared and declared[1] != '"' else _SEPARATORS))
    if builder.headers.wide:
        candidates = _split_most_evenly(candidates)
    header = find_header([row for row, _, _ in candidates], builder.headers)
    separator, below = next(candidate[1:] for candidate in candidates if candidate[0] is header)
    builder.table.headers = header.names
    if not header_score(header, builder.headers)[0]:
        raise builder.headers.header_error(builder.table.path, header.names)
    rows = _parse_rows(islice(lines_of(text), below, None), below, separator, max(header.cells))
    add_grid(builder, header, track_progress(rows, "Reading", line_count(text) - below))
    return builder.finish(english_separators=",." if separator == "," else "")


def _split_most_evenly(candidates: list[tuple[GridRow, str, int]]) -> list[tuple[GridRow, str, int]]:
    """Keeps the candidates of the separator that splits the most rows. A comma is also found in text and numbers."""
    split = Counter(separator for row, separator, _ in candidates if max(row.cells, default=0) > 0)
    best = max(split, key=lambda separator: (split[separator], separator != ","), default=candidates[0][1])
    return [candidate for candidate in candidates if candidate[1] == best]


def _header_candidates(top: list[str], separators: str) -> Iterator[tuple[GridRow, str, int]]:
    """Yields each row near the top as each separator would split it, with the separator and the row's last line."""
    for index in range(min(len(top), MAX_TITLE_ROWS)):
        for separator in separators:
            reader = csv.reader(top[index : index + _HEADER_LINES], delimiter=separator, skipinitialspace=True)
            cells = _filled_cells(next(reader), may_be_escaped=True)
            yield GridRow(index + 1, cells), separator, index + reader.line_num


def _parse_rows(lines: Iterator[str], first: int, separator: str, last_column: int) -> Iterator[GridRow]:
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
        if cells := _filled_cells(record, may_be_escaped="'" in words or "=" in words):
            spills = len(record) > last_column + 1 and max(cells) > last_column
            fault = (
                f"the row has more cells than the header; quote a cell that contains {separator!r}" if spills else None
            )
            yield GridRow(start + 1, cells, words, apart, fault)
        apart = not cells


def _filled_cells(record: list[str], may_be_escaped: bool) -> dict[int, str]:
    cells = {index: text for index, cell in enumerate(record) if (text := cell.strip())}
    for index, text in cells.items() if may_be_escaped else ():
        if match := _ESCAPED_CELL.fullmatch(text):
            cells[index] = match[1] or match[2]
    return cells
