"""Tables of rows and columns, with their header somewhere near the top: CSV, TSV and sheets."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from msgspec import Struct

from inforce.core.errors import InvalidRecord
from inforce.sources.building import TableBuilder
from inforce.sources.cells import shown
from inforce.sources.columns import is_evidence
from inforce.sources.headers import Headers

TITLE_ROWS = 50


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
