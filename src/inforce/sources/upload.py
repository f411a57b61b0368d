"""The payloads in which a client sends a server the files that it has read.

Their paths are only names, and are never opened on the server.
"""

from typing import Self

from msgspec import Struct

from inforce.core.errors import InvalidRecord
from inforce.core.input_limits import validate_text
from inforce.sources.documents.converted import Converted
from inforce.sources.table import MAX_ROW_QUOTE, RawRow, Table


class SentTable(Struct, forbid_unknown_fields=True):
    """A table that a client has read.

    `hints` means that the rows come from another memory's export, and are written as an agent's hints.
    """

    rows: list[RawRow]
    encoding: str | None = None
    unused_columns: list[str] = []
    has_evidence_column: bool = False
    hints: bool = False
    warnings: list[str] = []

    @classmethod
    def of(cls, table: Table) -> Self:
        rows = [RawRow(row.place, row.fields, row.words[:MAX_ROW_QUOTE], row.fault) for row in table.rows]
        unused = list(table.unused_columns)
        return cls(rows, table.encoding, unused, table.has_evidence_column, bool(table.author), table.warnings)

    def table(self) -> Table:
        validate_texts(*(text for row in self.rows for text in (row.place, row.words.replace("\0", " "))))
        rows = [RawRow(row.place, row.fields, row.words.replace("\0", " "), row.fault) for row in self.rows]
        author, unused = "agent:import" if self.hints else None, dict.fromkeys(self.unused_columns)
        return Table(rows, None, self.encoding, unused, self.has_evidence_column, author, self.warnings)


class SentSource(Struct, forbid_unknown_fields=True):
    """A source that a client has read for `sync`: a `table`, or Markdown `files` and converted `documents`.

    Files and documents are keyed by their paths within `root`. `name` and `root` are relative to the client's folder,
    and `typed` and `typed_root` are the same two paths as the user typed them.
    """

    name: str
    typed: str
    table: SentTable | None = None
    is_folder: bool = False
    root: str = "."
    typed_root: str = "."
    files: dict[str, bytes] = {}
    skipped: dict[str, str] = {}
    documents: dict[str, Converted] = {}
    unreadable: dict[str, str] = {}
    instructions: dict[str, str] = {}  # The folder that each instruction file is for.


def validate_texts(*texts: str) -> None:
    try:
        for text in texts:
            validate_text(text)
    except ValueError as fault:
        raise InvalidRecord(f"The name of a file or a row {fault}.") from None
