"""Reads a spreadsheet or a document that came as bytes with a name. No file is opened, and none is written."""

import re
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from inforce.core.errors import InforceError, InvalidRecord, combine_row_errors
from inforce.core.input_limits import excerpt
from inforce.core.policy import Policy
from inforce.features.ingest.import_rows import ImportRow, InvalidRow, read_defaults, validate_rows
from inforce.features.ingest.match_entries import FileEntry
from inforce.features.ingest.sync_source import SyncSource
from inforce.sources.collect_files import OPENING_BYTES, is_a_table
from inforce.sources.documents.converted import NotReadable
from inforce.sources.documents.formats import BINARY_SUFFIXES, convert_document, is_document, is_markdown
from inforce.sources.read_table import SPREADSHEET_SUFFIXES, WORKBOOK_SUFFIXES, read_content, validate_layout
from inforce.sources.table import Layout, Table
from inforce.sources.table_builder import TableBuilder
from inforce.sources.upload import SentSource
from inforce.validation.records import RawFields, RecordValidator

_MAX_NAME_LENGTH = 200
# These two spare parsing a document that is far too long.
_MAX_BYTES_PER_ENTRY = 200
_HEADING_OR_ITEM = re.compile(rb"^[ \t]*(?:#+|[-*+]|\d{1,9}[.)]) ", re.MULTILINE)


class FileContents(NamedTuple):
    """The valid entries of a file, with its reader's warnings and the columns that were not used."""

    entries: list[FileEntry]
    warnings: list[str]
    unused_columns: list[str]


@dataclass(frozen=True)
class SentFile:
    """A file as a browser sent it, with what its sender said about how it is written."""

    sent_name: str
    data: bytes
    layout: Layout = field(default_factory=Layout)

    @property
    def name(self) -> str:
        """The name without any folder."""
        return re.split(r"[/\\]", self.sent_name)[-1].strip()

    @property
    def is_table(self) -> bool:
        suffix = PurePosixPath(self.name).suffix.lower()
        return is_a_table(self.data[:OPENING_BYTES]) if suffix == ".txt" else suffix in SPREADSHEET_SUFFIXES

    @property
    def is_text(self) -> bool:
        """Whether its format is one that has an encoding."""
        is_known = self.is_table or is_markdown(self.name) or is_document(self.name)
        return is_known and not self.name.lower().endswith((*BINARY_SUFFIXES, *WORKBOOK_SUFFIXES))

    def outline(self, max_rows: int) -> Table:
        """The table as far as it can be read without knowing its columns, for its `headers` and `sheets`."""
        table = Table(path=Path(self.name), max_rows=max_rows)
        with suppress(InforceError):
            layout = validate_layout(replace(self.layout, columns=None, ranges=None, lists=None))
            read_content(TableBuilder(table, layout, {}), Path(self.name), self.data)
        return table

    def read(self, policy: Policy, validator: RecordValidator, defaults: RawFields, most: int) -> FileContents:
        """Raises an error that names each faulty row, or says that the file has more than `most` entries."""
        if not self.name.isprintable() or len(self.name) > _MAX_NAME_LENGTH:
            raise InvalidRecord("The file's name is too long, or has a character that cannot be shown. Rename it.")
        if self.is_table:
            contents, faults = self._read_table(validator, read_defaults(defaults), most)
        elif is_markdown(self.name) or is_document(self.name):
            contents, faults = self._read_document(policy, validator, read_defaults(defaults), most)
        else:
            raise InvalidRecord(
                f"{excerpt(self.name, _MAX_NAME_LENGTH)} is not a kind of file that can be read here. "
                "Save it as Excel (.xlsx), CSV, Word (.docx), PDF, HTML, Markdown or text."
            )
        if faults:
            raise combine_row_errors([(fault.place, fault.error) for fault in faults])
        if not contents.entries:
            raise InvalidRecord(" ".join([f"{self.name} holds nothing to record.", *contents.warnings]))
        return contents

    def _read_table(
        self, validator: RecordValidator, defaults: RawFields, most: int
    ) -> tuple[FileContents, list[InvalidRow]]:
        path, defaults = Path(self.name), {"source_type": "decision", **defaults}
        builder = TableBuilder(Table(path=path, max_rows=most), validate_layout(self.layout), defaults)
        table = replace(read_content(builder, path, self.data), path=None)  # So its rows are no verified evidence.
        rows = list(validate_rows(table, table.rows, defaults, validator))
        entries = [FileEntry.of(row, self.name) for row in rows if isinstance(row, ImportRow)]
        faults = [row for row in rows if isinstance(row, InvalidRow)]
        return FileContents(entries, table.warnings, list(table.unused_columns)), faults

    def _read_document(
        self, policy: Policy, validator: RecordValidator, defaults: RawFields, most: int
    ) -> tuple[FileContents, list[InvalidRow]]:
        name, sent = self.name, SentSource(self.name, self.name)
        if is_markdown(name):
            sent.files[name] = self.data
        else:
            try:
                sent.documents[name] = convert_document(name, self.data, self.layout.encoding)
            except NotReadable as cause:
                why = (
                    "this server lacks the reader for its format; ask whoever runs it" if cause.is_transient else cause
                )
                raise InvalidRecord(f"{name} cannot be read: {why}.") from None
        too_long = InvalidRecord(f"{name} is too long to check at once. Split it into several documents.")
        markdown = self.data if sent.files else sent.documents[name].text.encode(errors="replace")
        if len(markdown) > most * _MAX_BYTES_PER_ENTRY or len(_HEADING_OR_ITEM.findall(markdown)) > most:
            raise too_long
        source = SyncSource.at(sent, Path(), self.layout, defaults)
        folder = source.read(policy)
        if len(folder.entries) > most:
            raise too_long
        placed, faults = source.validated_entries(folder, validator)
        (file,) = folder.files.values()
        skipped = [f"It was passed over, because {why}." for why in (file.skipped, file.unreadable) if why]
        return FileContents([entry for _, entry in placed], [*file.warnings, *skipped], []), faults
