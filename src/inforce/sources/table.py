"""The types that all readers share: the options for reading a file, and the table of rows that results."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import Struct


@dataclass(frozen=True)
class Layout:
    """The caller's options for how a file is written: its columns, encoding, dates, numbers and sheet."""

    columns: Mapping[str, str] | None = None
    encoding: str | None = None
    date_order: str | None = None
    decimal_mark: str | None = None
    sheet: str | None = None


class FormattedNumber(NamedTuple):
    """A number whose `exact` digits are known, but which was typed or is `shown` in another way: 3.10, 007."""

    exact: str
    shown: str


class RawRow(Struct, frozen=True, gc=False):
    """A row as it was read, before it is validated as a record.

    `place` is its file and line, `words` is its text in the file, and `fault` says why it has no fields.
    """

    place: str
    fields: dict[str, Any]
    words: str = ""
    fault: str | None = None


@dataclass
class Table:
    """The rows read from a source, with what the reader noticed about it.

    A long table may be `spooled`: it then has the number of its rows and their parts, in place of `rows`.
    """

    rows: list[RawRow] = field(default_factory=list)
    path: Path | None = None
    encoding: str | None = None
    unused_columns: dict[str, None] = field(default_factory=dict)
    has_evidence_column: bool = False
    author: str | None = None  # The agent whose hints the rows are, if they come from another memory.
    warnings: list[str] = field(default_factory=list)
    spooled: tuple[int, Iterator[dict[int, RawRow]]] | None = None

    @property
    def size(self) -> int:
        return self.spooled[0] if self.spooled else len(self.rows)

    def parts(self) -> Iterator[dict[int, RawRow]]:
        """Returns the rows in parts, by their numbers. No row depends on a row of another part."""
        return self.spooled[1] if self.spooled else iter([dict(enumerate(self.rows))])
