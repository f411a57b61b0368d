"""The types that all readers share: the options for reading a file, and the table of rows that results."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import Struct

from inforce.core.errors import InvalidRecord
from inforce.core.input_limits import TEXT_BYTES

MAX_ROW_QUOTE = TEXT_BYTES // 4  # The characters of a row that its evidence may quote.


@dataclass(frozen=True)
class Layout:
    """The caller's options for how a file is written: its columns, encoding, dates, numbers and shape."""

    columns: Mapping[str, str] | None = None
    encoding: str | None = None
    date_order: str | None = None
    decimal_mark: str | None = None
    sheet: str | None = None
    ranges: str | Sequence[str] | None = None
    lists: str | Sequence[str] | None = None
    wide: str | None = None


class FormattedNumber(NamedTuple):
    """A number whose `exact` digits are known, but which was typed or is `shown` in another way: 3.10, 007."""

    exact: str
    shown: str


class RawRow(Struct, frozen=True, gc=False):
    """A row as it was read, before it is validated as a record."""

    place: str  # The file and line.
    fields: dict[str, Any]
    words: str = ""  # The row's source text.
    fault: str | None = None  # Why the row cannot be read.


@dataclass
class Table:
    """The rows read from a source, with the reader's warnings and what it detected about the source."""

    rows: list[RawRow] = field(default_factory=list)
    path: Path | None = None
    encoding: str | None = None
    unused_columns: dict[str, None] = field(default_factory=dict)
    has_evidence_column: bool = False
    author: str | None = None  # The agent whose hints the rows are, if they come from another memory.
    warnings: list[str] = field(default_factory=list)
    headers: list[str] = field(default_factory=list)  # These two are set even if the table then cannot be read.
    sheets: list[str] = field(default_factory=list)
    max_rows: int | None = None  # Reading stops with an error past this many.
    spooled: tuple[int, Iterator[dict[int, RawRow]]] | None = None  # The row count and parts of a table kept on disk.

    @property
    def size(self) -> int:
        return self.spooled[0] if self.spooled else len(self.rows)

    def require_room(self, rows: int) -> None:
        if self.max_rows is not None and rows > self.max_rows:
            raise InvalidRecord(f"{self.path} has more than {self.max_rows:,} rows. Split it into several files.")

    def parts(self) -> Iterator[dict[int, RawRow]]:
        """Returns the rows in parts, each a mapping from row number to row. No row depends on a row of another part."""
        return self.spooled[1] if self.spooled else iter([dict(enumerate(self.rows))])
