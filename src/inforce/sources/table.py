"""What every reader yields."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import Struct


@dataclass(frozen=True)
class Layout:
    """What the caller says about how a file is written."""

    columns: Mapping[str, str] | None = None
    encoding: str | None = None
    date_order: str | None = None
    decimal_mark: str | None = None
    sheet: str | None = None


class Figure(NamedTuple):
    """A number whose digits are beyond doubt, as `exact`, but which was typed or is shown in another way: 3.10, 007."""

    exact: str
    shown: str


class RawRow(Struct, frozen=True, gc=False):
    """`words` is the row as it stands in its file; `fault` says why it has no fields."""

    place: str
    fields: dict[str, Any]
    words: str = ""
    fault: str | None = None


@dataclass
class Table:
    """A long one may be `spooled`: it then has the number of its rows and their parts, in place of `rows`."""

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
        """The rows by their numbers. None bears on a row of another part."""
        return self.spooled[1] if self.spooled else iter([dict(enumerate(self.rows))])
