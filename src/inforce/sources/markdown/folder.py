"""A folder's entries as rows, with their dates read and their links followed."""

import dataclasses
import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from msgspec.structs import replace

from inforce.core.errors import InvalidRecord
from inforce.core.names import subject_of
from inforce.core.policy import Policy
from inforce.core.progress import tracked
from inforce.rules.authority import unnamed_file_type
from inforce.sources.documents.converted import NotReadable
from inforce.sources.documents.formats import is_plain_text
from inforce.sources.markdown.blocks import IDENTIFIER
from inforce.sources.markdown.decision_records import tell_apart
from inforce.sources.markdown.entries import Found
from inforce.sources.markdown.file import Page, converted_page, entries_in, page_of
from inforce.sources.markdown.links import Linker
from inforce.sources.markdown.parse import Malformed
from inforce.sources.markdown.source_types import Index, read_index
from inforce.sources.table import Layout, Table
from inforce.sources.table_builder import TableBuilder
from inforce.sources.walk import Content, Shelf, document_of
from inforce.validation.text_files import decoded

_UNAMBIGUOUS_DATE = re.compile(r"\d{4}-\d\d-\d\d(?:[T ].*)?|(?=.*\d{4}).*[^\W\d]{3}.*")


class Note(NamedTuple):
    """`replaces` holds the indexes of other notes."""

    path: PurePosixPath
    found: Found
    replaces: tuple[int, ...]


@dataclass
class FileReading:
    """What reading one file gave beside its entries.

    How a file is read depends on another file only if one of the two `needs` something that the other `has`.
    """

    page: Page | None = None
    encoding: str | None = None
    skipped: str | None = None
    unreadable: NotReadable | None = None
    warnings: list[str] = field(default_factory=list)
    has: set[object] = field(default_factory=set)
    needs: set[object] = field(default_factory=set)

    def shares(self, *things: object) -> None:
        self.has.update(things)
        self.needs.update(things)


@dataclass
class Folder:
    """`table` has a row for each of the `notes`. `faults` are of whole files, and `order` is that of the index."""

    table: Table
    notes: list[Note] = field(default_factory=list)
    faults: list[tuple[str, InvalidRecord]] = field(default_factory=list)
    files: dict[PurePosixPath, FileReading] = field(default_factory=dict)
    order: list[str] = field(default_factory=list)


class FolderReader:
    """Reads the files of a shelf, or some of them. Each is parsed or converted once, however often it is read."""

    def __init__(self, shelf: Shelf, layout: Layout, defaults: Mapping[str, object]) -> None:
        self._shelf, self._layout, self._defaults = shelf, layout, defaults
        self._pages: dict[PurePosixPath, tuple[Page, str | None] | NotReadable] = {}

    def read(
        self, policy: Policy, paths: Collection[PurePosixPath], summaries: Collection[PurePosixPath] = ()
    ) -> Folder:
        """A default source type takes the place of those that the names of files imply.

        The files among `summaries` are read as such, whatever else would classify them.
        """
        folder, index, unnamed = Folder(Table()), Index(), unnamed_file_type(policy)
        everything = {"*": str(self._defaults["source_type"])} if "source_type" in self._defaults else {}
        entries: list[tuple[PurePosixPath, Found]] = []
        for path in tracked(in_reading_order([one for one in self._shelf.files if one in paths]), "Reading files"):
            file = folder.files[path] = FileReading()
            try:
                page, file.encoding = self._page(path)
                file.page, file.warnings = page, [f"{self._shelf.root / path}: {one}." for one in page.warnings]
                if is_index(path):
                    index = read_index(page.lines, policy.all_types, policy.files)
                mappings = [{"*": "summary"}] if path in summaries else [policy.files, index.files, everything]
                if is_index(path) and index.lines:
                    file.skipped = "it says how the other files rank"
                elif page.skipped or (found := entries_in(page, mappings, unnamed)) is None:
                    file.skipped = page.skipped or "it is an index of links"
                else:
                    entries += [(path, entry) for entry in found]
            except NotReadable as cause:
                file.unreadable = cause
            except Malformed as fault:
                folder.faults.append((f"{self._shelf.root / path}:{fault.line}", InvalidRecord(str(fault))))
        folder.notes, folder.order = _joined(entries, folder.files), index.order
        _fill(folder, self._shelf.root, TableBuilder(folder.table, self._layout, self._defaults))
        return folder

    def _page(self, path: PurePosixPath) -> tuple[Page, str | None]:
        if path not in self._pages:
            try:
                self._pages[path] = _parsed(path, self._shelf.files[path], self._layout.encoding)
            except NotReadable as cause:
                self._pages[path] = cause
        if isinstance(found := self._pages[path], NotReadable):
            raise found
        return found


def is_index(path: PurePosixPath) -> bool:
    return str(path).lower() == "index.md"


def in_reading_order(paths: Collection[PurePosixPath]) -> list[PurePosixPath]:
    """The index bears on all the others."""
    return sorted(paths, key=lambda path: not is_index(path))


def place_in(root: Path, page: Page, line: int, section: str) -> str:
    """A line of a text file; in any other, the page or the heading."""
    if is_plain_text(page.path.name):
        return f"{root / page.path}:{line}"
    anchor = section if page.page_starts is None else f"page={1 + bisect_right(page.page_starts, line)}"
    return f"{root / page.path}#{anchor}" if anchor else str(root / page.path)


def _parsed(path: PurePosixPath, content: Content, encoding: str | None) -> tuple[Page, str | None]:
    """With the encoding that Markdown turned out to have."""
    if not isinstance(content, bytes):
        return converted_page(path, document_of(content, encoding)), None
    if (text := decoded(content, encoding)) is None:
        known = encoding or "any known encoding"
        raise Malformed(1, f"The file is not text in {known}; save it again, or give its encoding (--encoding).")
    if (nul := text.text.find("\0")) >= 0:
        cause = "The line has a NUL character. The file may be half saved, or in UTF-16 without its mark (--encoding)."
        raise Malformed(text.text.count("\n", 0, nul) + 1, cause)
    page = page_of(path, text.text)
    return dataclasses.replace(page, warnings=(text.warning,)) if text.warning else page, text.encoding


def _joined(entries: Sequence[tuple[PurePosixPath, Found]], files: Mapping[PurePosixPath, FileReading]) -> list[Note]:
    """All by which the entries of one file bear on those of another, and what each file has and needs for that."""
    for path, entry in entries:
        cells, file = entry.cells, files[path]
        file.shares(*(("key", subject_of(str(key))) for key in [cells.get("key")] if key is not None))
        file.shares(*(("id", str(id)) for id in [cells.get("id")] if id is not None), *_date_orders(entry))
        if re.search(r"\d[.,]\d", value := str(cells.get("value"))):
            file.has.add("decimal mark")
            file.needs.update(["decimal mark"] if re.search(r"\d[.,]\d{3}(?!\d)", value) else [])
    linker = Linker(entries)
    links = linker.links()
    for path, names in linker.names.items():
        files[path].has |= names
    for path, names in linker.sought.items():
        files[path].needs |= names
    tell_apart(entries)
    _drop_ambiguous_keys([entry for _, entry in entries])
    return [Note(path, entry, tuple(links.get(at, ()))) for at, (path, entry) in enumerate(entries)]


def _date_orders(entry: Found) -> Iterator[str]:
    dates = (entry.cells.get(name) for name in ("effective", "expires", "through"))
    return ("date order" for date in dates if date is not None and not _UNAMBIGUOUS_DATE.fullmatch(str(date)[:100]))


def _drop_ambiguous_keys(entries: list[Found]) -> None:
    """A label with other values under other headings, as "Notice period" has in each country, names no one subject."""
    labelled = defaultdict(list)
    for entry in entries:
        if entry.heading and "value" in entry.cells and not IDENTIFIER.fullmatch(entry.cells["key"]):
            labelled[subject_of(entry.cells["key"])].append(entry)
    for same in labelled.values():
        if len({entry.heading for entry in same}) > 1 and len({entry.cells["value"] for entry in same}) > 1:
            for entry in same:
                del entry.cells["key"], entry.cells["value"]


def _fill(folder: Folder, root: Path, builder: TableBuilder) -> None:
    """As in a table, the folder's dates and numbers settle how each other is written."""
    places = []
    for path, found, _ in folder.notes:
        file = folder.files[path]
        assert file.page is not None
        places.append(place := place_in(root, file.page, found.line, found.section))
        builder.add(place, found.cells.items(), found.words)
        file.warnings += [f"{place}: {warning}." for warning in found.warnings]
    rows = builder.finished(points_after=",.").rows
    folder.table.rows = [replace(row, place=place) for row, place in zip(rows, places, strict=True)]
    folder.table.path = root
