"""What `sync` is given, read as far as it can be without the ledger."""

import os
import posixpath
from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import blake2b
from os import PathLike
from pathlib import Path

from msgspec.structs import replace

from inforce.app.rows import rows_of
from inforce.core.errors import InvalidArgument, NotFound
from inforce.core.importing import Row, Unreadable
from inforce.core.pairing import Item
from inforce.core.policy import Policy
from inforce.intake.progress import tracked
from inforce.intake.records import Given, Intake
from inforce.sources.markdown.folder import Folder, read_folder
from inforce.sources.markdown.walking import Shelf, is_markdown, shelf_at
from inforce.sources.reading import checked_layout, read_table
from inforce.sources.table import Layout


@dataclass(frozen=True)
class Source:
    """`name` is its path from the memory's home, so that a project may move. A table has no `shelf`."""

    path: Path
    home: Path
    name: str
    shelf: Shelf | None
    layout: Layout
    defaults: Given

    @classmethod
    def at(cls, given: object, home: Path, layout: Layout, defaults: Given) -> "Source":
        if not isinstance(given, str | PathLike) or not os.fspath(given) or "\0" in os.fspath(given):
            raise InvalidArgument("`sync` takes the path of a file or a folder.")
        if not os.path.exists(path := Path(given)):  # noqa: PTH110 - unlike Path's, it never raises.
            raise NotFound(f"{path} does not exist; check the path. Nothing was retired.")
        if not os.path.realpath(path).isprintable():
            raise InvalidArgument(f"The path {str(path)!a} has a character that cannot be printed; rename it.")
        is_prose = path.is_dir() or is_markdown(path.name)
        if is_prose and (layout.columns or layout.sheet):
            raise InvalidArgument(f"{path} is not a table; leave out the options columns and sheet.")
        return cls(
            path, home, _name_of(path, home), shelf_at(path) if is_prose else None, checked_layout(layout), defaults
        )

    def covers(self, file: str) -> bool:
        """Whether an entry of that file would be read here, if it were still there."""
        if self.shelf is None or not self.path.is_dir():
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
            return Folder(read_table(self.path, self.layout, self._row_defaults))
        return read_folder(self.shelf, policy, self.layout, self.defaults)

    def items(self, read: Folder, intake: Intake) -> tuple[list[Item], list[Unreadable]]:
        rows = rows_of(read.table, self._row_defaults, intake)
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
        root, is_folder = self.shelf and _name_of(self.shelf.root, self.home), self.path.is_dir()
        for at, row in readable.items():
            if self.shelf is None:
                yield Item.of(row, self.name)
                continue
            path, found, replaces = read.notes[at]
            # Titles are no part of its content: under another heading it is the same entry.
            aliases = tuple(dict.fromkeys([*row.content.aliases, *filter(None, found.titles)]))
            row = replace(row, content=replace(row.content, aliases=aliases))
            file = posixpath.normpath(f"{root}/{path}") if is_folder else self.name
            yield Item.of(row, file, found.title, tuple(places[other] for other in replaces if other in places))


def _name_of(path: Path, home: Path) -> str:
    real = os.path.realpath(path)
    try:
        return Path(os.path.relpath(real, os.path.realpath(home))).as_posix()
    except ValueError:  # It is on another drive.
        return Path(real).as_posix()
