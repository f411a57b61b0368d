"""What `sync` is given, read as far as it can be without the ledger."""

import os
import posixpath
from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import blake2b
from os import PathLike
from pathlib import Path, PurePosixPath

from msgspec.structs import replace

from inforce.app.rows import rows_of
from inforce.core.errors import InvalidArgument, NotFound
from inforce.core.importing import Row, Unreadable
from inforce.core.pairing import Item
from inforce.core.policy import Policy
from inforce.core.record import Evidence
from inforce.intake.progress import tracked
from inforce.intake.records import Given, Intake
from inforce.sources.markdown.folder import Folder, read_folder
from inforce.sources.markdown.walking import Shelf, check_sizes, is_markdown, shelf_at
from inforce.sources.reading import checked_layout, read_table
from inforce.sources.sending import SentSource, SentTable, require_texts
from inforce.sources.table import Layout, Table

_LONGEST_NAME = 512


@dataclass(frozen=True)
class Source:
    """`name` and `root` are its path and its shelf's from the memory's home, so that a project may move.

    A table has no `shelf`. What a client has sent has no `home`, and its `table` is read already.
    """

    path: Path
    home: Path | None
    name: str
    is_folder: bool
    shelf: Shelf | None
    root: str
    layout: Layout
    defaults: Given
    table: SentTable | None = None

    @classmethod
    def at(cls, given: object, home: Path, layout: Layout, defaults: Given) -> "Source":
        if isinstance(given, SentSource):
            return cls._received(given, checked_layout(layout), defaults)
        if not isinstance(given, str | PathLike) or not os.fspath(given) or "\0" in os.fspath(given):
            raise InvalidArgument("`sync` takes the path of a file or a folder.")
        if not os.path.exists(path := Path(given)):  # noqa: PTH110 - unlike Path's, it never raises.
            raise NotFound(f"{path} does not exist; check the path. Nothing was retired.")
        if not os.path.realpath(path).isprintable():
            raise InvalidArgument(f"The path {str(path)!a} has a character that cannot be printed; rename it.")
        is_prose = path.is_dir() or is_markdown(path.name)
        if is_prose and (layout.columns or layout.sheet):
            raise InvalidArgument(f"{path} is not a table; leave out the options columns and sheet.")
        shelf = shelf_at(path) if is_prose else None
        root = _name_of(shelf.root, home) if shelf else "."
        return cls(path, home, _name_of(path, home), path.is_dir(), shelf, root, checked_layout(layout), defaults)

    @classmethod
    def _received(cls, sent: SentSource, layout: Layout, defaults: Given) -> "Source":
        require_texts(sent.name, sent.typed, sent.root, sent.typed_root, *sent.files, *sent.skipped)
        if not all(map(is_markdown, sent.files)) or not 0 < len(sent.name) <= _LONGEST_NAME:
            raise InvalidArgument(f"A source has a name of up to {_LONGEST_NAME} characters, and only Markdown files.")
        files = {PurePosixPath(name): data for name, data in sorted(sent.files.items())}
        check_sizes(Path(sent.typed_root), [(name, len(data)) for name, data in sent.files.items()])
        shelf = Shelf(Path(sent.typed_root), files, {PurePosixPath(name): why for name, why in sent.skipped.items()})
        parts = (sent.is_folder, None if sent.table else shelf, sent.root)
        return cls(Path(sent.typed), None, sent.name, *parts, layout, defaults, sent.table)

    def sent(self) -> SentSource:
        if (shelf := self.shelf) is None:
            return SentSource(self.name, str(self.path), SentTable.of(self._table()))
        files = {str(path): data for path, data in shelf.files.items()}
        skipped = {str(path): why for path, why in shelf.skipped.items()}
        return SentSource(self.name, str(self.path), None, self.is_folder, self.root, str(shelf.root), files, skipped)

    def still_has(self, file: str) -> bool:
        """Whether a file of another source is still there. A server cannot tell, and takes it to be."""
        return self.home is None or os.path.lexists(self.home / file)

    def covers(self, file: str) -> bool:
        """Whether an entry of that file would be read here, if it were still there."""
        if self.shelf is None or not self.is_folder:
            return file == self.name
        within = "" if self.name == "." else f"{self.name}/"
        return file.startswith(within) and is_markdown(file) and not file.startswith("../", len(within))

    def digest(self, *more: object) -> str:
        """Of all that a folder's sync depends on."""
        assert self.shelf is not None
        whole = blake2b(ascii((str(self.path), self.layout, self.defaults, self.shelf.skipped, more)).encode())
        for path, data in self.shelf.files.items():
            whole.update(f"{path}\0{len(data)}\0".encode() + data)
        return whole.hexdigest()

    def read(self, policy: Policy) -> Folder:
        if self.shelf is None:
            return Folder(self._table())
        folder = read_folder(self.shelf, policy, self.layout, self.defaults)
        if self.home is None:  # What was sent is no file under the evidence root, whatever its name.
            folder.table.path = None
        return folder

    def _table(self) -> Table:
        return self.table.table() if self.table else read_table(self.path, self.layout, self._row_defaults)

    def items(self, read: Folder, intake: Intake) -> tuple[list[Item], list[Unreadable]]:
        rows = rows_of(read.table, read.table.rows, self._row_defaults, intake)
        checked = list(tracked(rows, "Checking entries", len(read.table.rows)))
        faults = [Unreadable(place, None, error) for place, error in read.faults]
        faults += [row for row in checked if isinstance(row, Unreadable)]
        return list(self._items(read, checked)), faults

    @property
    def _row_defaults(self) -> Given:
        return {"source_type": "decision", **self.defaults}

    def _items(self, read: Folder, rows: list[Row | Unreadable]) -> Iterator[Item]:
        readable = {at: row for at, row in enumerate(rows) if isinstance(row, Row)}
        places = {at: place for place, at in enumerate(readable)}
        for at, row in readable.items():
            if self.shelf is None:
                yield Item.of(row, self.name)
                continue
            path, found, replaces = read.notes[at]
            # Titles are no part of its content: under another heading it is the same entry.
            aliases = tuple(dict.fromkeys([*row.content.aliases, *filter(None, found.titles)]))
            evidence = row.content.evidence
            if evidence and evidence.ref == row.place and found.section:
                evidence = Evidence(f"{row.place}#{found.section}", evidence.quote, evidence.verified)
            row = replace(row, content=replace(row.content, aliases=aliases, evidence=evidence))
            file = posixpath.normpath(f"{self.root}/{path}") if self.is_folder else self.name
            yield Item.of(row, file, found.title, tuple(places[other] for other in replaces if other in places))


def _name_of(path: Path, home: Path) -> str:
    real = os.path.realpath(path)
    try:
        return Path(os.path.relpath(real, os.path.realpath(home))).as_posix()
    except ValueError:  # It is on another drive.
        return Path(real).as_posix()
