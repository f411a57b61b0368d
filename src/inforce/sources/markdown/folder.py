"""A folder's entries as rows, with their dates read and their links followed."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import NamedTuple

from msgspec.structs import replace

from inforce.core.errors import InvalidRecord
from inforce.core.names import subject_of
from inforce.core.policy import Policy
from inforce.core.ranking import unnamed_file_type
from inforce.intake.progress import tracked
from inforce.intake.text import decoded
from inforce.sources.building import TableBuilder
from inforce.sources.markdown.decision_records import tell_apart
from inforce.sources.markdown.entries import Found
from inforce.sources.markdown.files import Page, entries_in, page_of
from inforce.sources.markdown.index import Index, read_index
from inforce.sources.markdown.keys import IDENTIFIER
from inforce.sources.markdown.lines import Malformed
from inforce.sources.markdown.links import Linker
from inforce.sources.markdown.walking import Shelf
from inforce.sources.table import Layout, Table


class Note(NamedTuple):
    """`replaces` holds the indexes of other notes."""

    path: PurePosixPath
    found: Found
    replaces: tuple[int, ...]


@dataclass
class Folder:
    """`table` has a row for each of the `notes`. `faults` are of whole files, and `order` is that of the index."""

    table: Table
    notes: list[Note] = field(default_factory=list)
    faults: list[tuple[str, InvalidRecord]] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    order: list[str] = field(default_factory=list)


def read_folder(shelf: Shelf, policy: Policy, layout: Layout, defaults: Mapping[str, object]) -> Folder:
    """A default source type takes the place of those that the names of files imply."""
    folder, skipped, index = Folder(Table()), dict(shelf.skipped), Index()
    everything = {"*": str(defaults["source_type"])} if "source_type" in defaults else {}
    entries: list[tuple[PurePosixPath, Found]] = []
    encodings: dict[str, None] = {}
    unnamed = unnamed_file_type(policy)
    for path in tracked(sorted(shelf.files, key=lambda path: not _is_index(path)), "Reading files"):
        try:
            page = _page(path, shelf.files[path], layout.encoding, encodings)
            if _is_index(path):
                index = read_index(page.lines, policy.all_types, policy.files)
            if _is_index(path) and index.lines:
                skipped[path] = "it says how the other files rank"
            elif page.skipped or (found := entries_in(page, [policy.files, index.files, everything], unnamed)) is None:
                skipped[path] = page.skipped or "it is an index of links"
            else:
                entries += [(path, entry) for entry in found]
        except Malformed as fault:
            folder.faults.append((f"{shelf.root / path}:{fault.line}", InvalidRecord(str(fault))))
    links = Linker(entries).links()
    tell_apart(entries)
    _drop_ambiguous_keys([entry for _, entry in entries])
    folder.notes = [Note(path, entry, tuple(links.get(at, ()))) for at, (path, entry) in enumerate(entries)]
    folder.skipped = [f"{shelf.root / path}: {why}." for path, why in sorted(skipped.items())]
    folder.order = index.order
    _fill(folder.table, shelf, folder.notes, TableBuilder(folder.table, layout, defaults))
    folder.table.encoding = ", ".join(encodings) or None
    return folder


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


def _is_index(path: PurePosixPath) -> bool:
    return str(path).lower() == "index.md"


def _page(path: PurePosixPath, data: bytes, encoding: str | None, seen: dict[str, None]) -> Page:
    if (text := decoded(data, encoding)) is None:
        known = encoding or "UTF-8, UTF-16 or Windows-1252"
        raise Malformed(1, f"The file is not text in {known}; save it again, or give its encoding (--encoding).")
    if (nul := text.text.find("\0")) >= 0:
        cause = "The line has a NUL character. The file may be half saved, or in UTF-16 without its mark (--encoding)."
        raise Malformed(text.text.count("\n", 0, nul) + 1, cause)
    seen[text.encoding] = None
    return page_of(path, text.text)


def _fill(table: Table, shelf: Shelf, notes: list[Note], builder: TableBuilder) -> None:
    """As in a table, the folder's dates and numbers settle how each other is written."""
    places = [f"{shelf.root / note.path}:{note.found.line}" for note in notes]
    for place, note in zip(places, notes, strict=True):
        builder.add(place, note.found.cells.items(), note.found.words)
        table.warnings += [f"{place}: {warning}." for warning in note.found.warnings]
    rows = builder.finished(points_after=",.").rows
    table.rows, table.path = [replace(row, place=place) for row, place in zip(rows, places, strict=True)], shelf.root
