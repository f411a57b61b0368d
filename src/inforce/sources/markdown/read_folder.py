"""Reads a folder of Markdown files and documents into rows, with their dates parsed and their links resolved."""

import dataclasses
import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from msgspec.structs import replace

from inforce.core.errors import InvalidRecord
from inforce.core.names import subject_of
from inforce.core.policy import Policy
from inforce.core.progress import track_progress
from inforce.rules.authority import unnamed_file_type
from inforce.sources.collect_files import FileContent, FileSet, load_document
from inforce.sources.documents.converted import NotReadable
from inforce.sources.documents.formats import is_plain_text
from inforce.sources.markdown.authority_index import AuthorityIndex, read_index
from inforce.sources.markdown.build_entries import ParsedEntry
from inforce.sources.markdown.chunks import IDENTIFIER
from inforce.sources.markdown.decision_records import disambiguate_names
from inforce.sources.markdown.instruction_scope import find_imports
from inforce.sources.markdown.parse_lines import MalformedMarkdown
from inforce.sources.markdown.read_file import ParsedFile, parse_converted, parse_file
from inforce.sources.markdown.read_rules import extract_with_rules, instruction_warnings
from inforce.sources.markdown.supersede_links import LinkResolver
from inforce.sources.table import Layout, Table
from inforce.sources.table_builder import TableBuilder
from inforce.validation.text_files import decode_text

_UNAMBIGUOUS_DATE = re.compile(r"\d{4}-\d\d-\d\d(?:[T ].*)?|(?=.*\d{4}).*[^\W\d]{3}.*")


class FolderEntry(NamedTuple):
    """An entry with the path of its file. `replaces` holds the indexes of the entries that it supersedes."""

    path: PurePosixPath
    entry: ParsedEntry
    replaces: tuple[int, ...]


@dataclass
class FileResult:
    """The result of reading a file, apart from its entries.

    One file affects how another is read only if either `requires` something that the other `provides`, such as a link's
    target or a key.
    """

    parsed: ParsedFile | None = None
    encoding: str | None = None
    skipped: str | None = None
    unreadable: NotReadable | None = None
    warnings: list[str] = field(default_factory=list)
    provides: set[object] = field(default_factory=set)
    requires: set[object] = field(default_factory=set)

    def provide_and_require(self, *things: object) -> None:
        """Records dependencies that tie this file to every other file that has the same ones."""
        self.provides.update(things)
        self.requires.update(things)


@dataclass
class ParsedFolder:
    """The result of reading a folder."""

    table: Table  # Has a row for each of the `entries`.
    entries: list[FolderEntry] = field(default_factory=list)
    faults: list[tuple[str, InvalidRecord]] = field(default_factory=list)  # The place and error of each malformed file.
    files: dict[PurePosixPath, FileResult] = field(default_factory=dict)
    order: list[str] = field(default_factory=list)  # The order of authority in `index.md`.


class FolderReader:
    """A reader of all or some files of a `FileSet`. Each is parsed or converted once, however often it is read."""

    def __init__(
        self,
        file_set: FileSet,
        layout: Layout,
        defaults: Mapping[str, object],
        read_blocks: Callable[[str], Iterable[ParsedEntry]] = lambda text: (),
    ) -> None:
        """`read_blocks` gives the entries of the published blocks in an instruction file's text."""
        self._read_blocks = read_blocks
        self._file_set, self._layout, self._defaults = file_set, layout, defaults
        self._parsed_files: dict[PurePosixPath, tuple[ParsedFile, str | None] | NotReadable] = {}

    def read(
        self, policy: Policy, paths: Collection[PurePosixPath], summaries: Collection[PurePosixPath] = ()
    ) -> ParsedFolder:
        """Reads the files at `paths`.

        A source type among the caller's defaults overrides the types that file names imply. The files in `summaries`
        always get the source type `summary`.
        """
        folder, index, unnamed = ParsedFolder(Table()), AuthorityIndex(), unnamed_file_type(policy)
        everything = {"*": str(self._defaults["source_type"])} if "source_type" in self._defaults else {}
        entries: list[tuple[PurePosixPath, ParsedEntry]] = []
        for path in track_progress(
            in_reading_order([candidate for candidate in self._file_set.files if candidate in paths]), "Reading files"
        ):
            file = folder.files[path] = FileResult()
            try:
                parsed, file.encoding = self._parse(path)
                file.parsed = parsed
                file.warnings = [
                    f"{self._file_set.root / path}: {warning}."
                    for warning in (*parsed.warnings, *instruction_warnings(parsed))
                ]
                if is_index(path):
                    index = read_index(parsed.lines, policy.all_types, policy.files)
                mappings = [{"*": "summary"}] if path in summaries else [policy.files, index.files, everything]
                if is_index(path) and index.lines:
                    file.skipped = "it says how the other files rank"
                elif parsed.skipped or (extracted := extract_with_rules(parsed, mappings, unnamed)) is None:
                    file.skipped = parsed.skipped or "it is an index of links"
                elif parsed.instructs is not None and not extracted and (imports := [*find_imports(parsed.lines)]):
                    file.skipped = f"it only imports {', '.join(imports[:10])}"
                else:
                    entries += [(path, entry) for entry in extracted]
                if shared := self._published_in(path):
                    entries += [(path, entry) for entry in shared]
                    file.skipped = None
            except NotReadable as cause:
                file.unreadable = cause
            except MalformedMarkdown as fault:
                folder.faults.append((f"{self._file_set.root / path}:{fault.line}", InvalidRecord(str(fault))))
        folder.entries, folder.order = _link_entries(entries, folder.files), index.order
        _fill_table(folder, self._file_set.root, TableBuilder(folder.table, self._layout, self._defaults))
        return folder

    def _published_in(self, path: PurePosixPath) -> list[ParsedEntry]:
        content = self._file_set.files[path]
        if path not in self._file_set.instructions or not isinstance(content, bytes):
            return []
        text = decode_text(content, self._layout.encoding)
        return list(self._read_blocks(text.text)) if text else []

    def _parse(self, path: PurePosixPath) -> tuple[ParsedFile, str | None]:
        if path not in self._parsed_files:
            try:
                self._parsed_files[path] = _parse_content(
                    path, self._file_set.files[path], self._layout.encoding, self._file_set.instructions.get(path)
                )
            except NotReadable as cause:
                self._parsed_files[path] = cause
        if isinstance(cached := self._parsed_files[path], NotReadable):
            raise cached
        return cached


def is_index(path: PurePosixPath) -> bool:
    return str(path).lower() == "index.md"


def in_reading_order(paths: Collection[PurePosixPath]) -> list[PurePosixPath]:
    """Sorts `index.md` first, because it affects how all the others are read."""
    return sorted(paths, key=lambda path: not is_index(path))


def format_place(root: Path, parsed: ParsedFile, line: int, section: str) -> str:
    """Formats an entry's location: the line of a text file, or the page or heading of a converted document."""
    if is_plain_text(parsed.path.name):
        return f"{root / parsed.path}:{line}"
    anchor = section if parsed.page_starts is None else f"page={1 + bisect_right(parsed.page_starts, line)}"
    return f"{root / parsed.path}#{anchor}" if anchor else str(root / parsed.path)


def _parse_content(
    path: PurePosixPath, content: FileContent, encoding: str | None, instructs: str | None
) -> tuple[ParsedFile, str | None]:
    """Parses a file's content, and also returns the encoding that Markdown turned out to have."""
    if not isinstance(content, bytes):
        return parse_converted(path, load_document(content, encoding)), None
    if (text := decode_text(content, encoding)) is None:
        known = encoding or "any known encoding"
        raise MalformedMarkdown(
            1, f"The file is not text in {known}; save it again, or give its encoding (--encoding)."
        )
    if (nul := text.text.find("\0")) >= 0:
        cause = "The line has a NUL character. The file may be half saved, or in UTF-16 without its mark (--encoding)."
        raise MalformedMarkdown(text.text.count("\n", 0, nul) + 1, cause)
    parsed = parse_file(path, text.text, instructs=instructs)
    if text.warning:
        parsed = dataclasses.replace(parsed, warnings=(text.warning, *parsed.warnings))
    return parsed, text.encoding


def _link_entries(
    entries: Sequence[tuple[PurePosixPath, ParsedEntry]], files: Mapping[PurePosixPath, FileResult]
) -> list[FolderEntry]:
    """Resolves links, duplicate names and ambiguous keys across files, and records each file's dependencies."""
    for path, entry in entries:
        cells, file = entry.cells, files[path]
        file.provide_and_require(*(("key", subject_of(str(key))) for key in [cells.get("key")] if key is not None))
        file.provide_and_require(
            *(("id", str(id)) for id in [cells.get("id")] if id is not None), *_date_order_dependencies(entry)
        )
        if re.search(r"\d[.,]\d", value := str(cells.get("value"))):
            file.provides.add("decimal mark")
            file.requires.update(["decimal mark"] if re.search(r"\d[.,]\d{3}(?!\d)", value) else [])
    link_resolver = LinkResolver(entries)
    links = link_resolver.links()
    for path, names in link_resolver.names.items():
        files[path].provides |= names
    for path, names in link_resolver.sought.items():
        files[path].requires |= names
    disambiguate_names(entries)
    # An instruction file is read alike alone and with its folder.
    groups = defaultdict(list)
    for path, entry in entries:
        groups[path if entry.is_instruction else None].append(entry)
    for group in groups.values():
        _drop_ambiguous_keys(group)
    return [FolderEntry(path, entry, tuple(links.get(index, ()))) for index, (path, entry) in enumerate(entries)]


def _date_order_dependencies(entry: ParsedEntry) -> Iterator[str]:
    dates = (entry.cells.get(name) for name in ("effective", "expires", "through"))
    return ("date order" for date in dates if date is not None and not _UNAMBIGUOUS_DATE.fullmatch(str(date)[:100]))


def _drop_ambiguous_keys(entries: list[ParsedEntry]) -> None:
    """Turns `key: value` entries into plain text if the label has different values under different headings.

    "Notice period", listed once for each country, is such a label.
    """
    labelled = defaultdict(list)
    for entry in entries:
        if entry.heading and "value" in entry.cells and not IDENTIFIER.fullmatch(entry.cells["key"]):
            labelled[subject_of(entry.cells["key"])].append(entry)
    for namesakes in labelled.values():
        if len({entry.heading for entry in namesakes}) > 1 and len({entry.cells["value"] for entry in namesakes}) > 1:
            for entry in namesakes:
                del entry.cells["key"], entry.cells["value"]


def _fill_table(folder: ParsedFolder, root: Path, builder: TableBuilder) -> None:
    """Adds a row for each entry. The date order and the decimal mark are inferred from all entries together."""
    places = []
    for path, entry, _ in folder.entries:
        file = folder.files[path]
        assert file.parsed is not None
        places.append(place := format_place(root, file.parsed, entry.line, entry.section))
        builder.add(place, entry.cells.items(), entry.quote)
        file.warnings += [f"{place}: {warning}." for warning in entry.warnings]
    rows = builder.finish(english_separators=",.").rows
    folder.table.rows = [replace(row, place=place) for row, place in zip(rows, places, strict=True)]
    folder.table.path = root
