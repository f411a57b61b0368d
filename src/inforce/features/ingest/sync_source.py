"""Opens the file, folder or upload that `sync` is given, and reads it as far as is possible without the ledger."""

import os
import posixpath
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from os import PathLike
from pathlib import Path, PurePosixPath

from msgspec.structs import replace

from inforce.core.errors import InvalidArgument, NotFound
from inforce.core.policy import Policy
from inforce.core.progress import track_progress
from inforce.core.record import Evidence
from inforce.features.ingest.import_rows import ImportRow, InvalidRow, validate_rows
from inforce.features.ingest.match_entries import FileEntry
from inforce.features.ingest.shared_blocks import read_shared_blocks
from inforce.service import locations
from inforce.sources.collect_files import FileSet, check_sizes, collect_files, holds_prose, load_document
from inforce.sources.documents.converted import NotReadable
from inforce.sources.documents.formats import is_document, is_markdown, is_plain_text
from inforce.sources.instruction_files import is_personal, project_around
from inforce.sources.markdown.read_folder import FolderReader, ParsedFolder
from inforce.sources.read_table import read_table, validate_layout
from inforce.sources.table import Layout, Table
from inforce.sources.upload import SentSource, SentTable, validate_texts
from inforce.validation.records import RawFields, RecordValidator

_MAX_NAME_LENGTH = 512
PERSONAL_FILE = "{} is your own, since git ignores it, so it is not sent to a shared memory."


@dataclass(frozen=True)
class SyncSource:
    """A file, folder or upload to be synced.

    `name` and `root` are relative to the memory's home, so that a project can be moved. Files in a git worktree get the
    names that they have in the main checkout.
    """

    path: Path
    home: Path | None  # None for an upload.
    name: str  # The source's path.
    is_folder: bool
    file_set: FileSet | None  # None for a table.
    root: str  # The path of the file set's root.
    layout: Layout
    defaults: RawFields
    table: SentTable | None = None  # An uploaded table, which the client has read.
    worktree: tuple[Path, Path] | None = None  # The roots of the git worktree and of the main checkout.
    commit: str = ""  # The commit of a trusted branch that the files are from, if they are not from the disk.
    gone: frozenset[str] = frozenset()  # The synced files that count as deleted, even if they are on disk.
    memory: str = ""  # The id of the memory that reads it, whose own published block is passed over.

    @classmethod
    def at(cls, target: object, home: Path, layout: Layout, defaults: RawFields) -> "SyncSource":
        """Opens the source at a path, or the source that a client sent."""
        if isinstance(target, cls):
            return target
        if isinstance(target, SentSource):
            return cls._received(target, validate_layout(layout), defaults)
        if not isinstance(target, str | PathLike) or not os.fspath(target) or "\0" in os.fspath(target):
            raise InvalidArgument("`sync` takes the path of a file or a folder.")
        if not os.path.exists(path := Path(target)):  # noqa: PTH110 - unlike Path's, it never raises.
            raise NotFound(f"{path} does not exist; check the path. Nothing was retired.")
        if not os.path.realpath(path).isprintable():
            raise InvalidArgument(f"The path {str(path)!a} has a character that cannot be printed; rename it.")
        has_columns = layout.columns or layout.ranges or layout.lists or layout.wide
        is_prose = path.is_dir() or (holds_prose(path) and not (path.suffix.lower() == ".txt" and has_columns))
        if is_prose and (has_columns or layout.sheet):
            raise InvalidArgument(
                f"{path} is not a table; leave out the options columns and sheet, ranges, lists and wide."
            )
        worktree = locations.worktree_sharing(path, home)
        project = project_of(Path(os.path.realpath(path if path.is_dir() else path.parent)), home, worktree)
        file_set = collect_files(path, project) if is_prose else None
        name = relative_name(path, home, worktree)
        root = relative_name(file_set.root, home, worktree) if file_set else "."
        return cls(
            path, home, name, path.is_dir(), file_set, root, validate_layout(layout), defaults, worktree=worktree
        )

    @property
    def is_branch(self) -> bool:
        """Whether the source is a commit's or a git worktree's copy of a path, and so may be out of date."""
        return bool(self.commit or (self.worktree and self.home and os.path.lexists(self.home / self.name)))

    @classmethod
    def _received(cls, sent: SentSource, layout: Layout, defaults: RawFields) -> "SyncSource":
        reasons, documents = {**sent.skipped, **sent.unreadable}, sent.documents
        warnings = (warning for document in documents.values() for warning in document.warnings)
        validate_texts(sent.name, sent.typed, sent.root, sent.typed_root, *sent.files, *documents, *reasons, *warnings)
        validate_texts(*sent.instructions.values())
        are_known = all(map(is_markdown, sent.files)) and all(map(is_document, documents))
        if not are_known or not 0 < len(sent.name) <= _MAX_NAME_LENGTH:
            raise InvalidArgument(
                f"A source has a name of up to {_MAX_NAME_LENGTH} characters, and only Markdown files and documents."
            )
        sizes = {name: len(data) for name, data in sent.files.items()} | {
            name: len(document.text) for name, document in documents.items()
        }
        check_sizes(Path(sent.typed_root), list(sizes.items()))
        file_set = FileSet(Path(sent.typed_root))
        file_set.files = {PurePosixPath(name): documents.get(name) or sent.files[name] for name in sorted(sizes)}
        file_set.skipped = {PurePosixPath(name): why for name, why in sent.skipped.items()}
        file_set.unreadable = {PurePosixPath(name): why for name, why in sent.unreadable.items()}
        file_set.instructions = {PurePosixPath(name): folder for name, folder in sent.instructions.items()}
        parts = (sent.is_folder, None if sent.table else file_set, sent.root)
        return cls(Path(sent.typed), None, sent.name, *parts, layout, defaults, sent.table)

    def sent(self) -> SentSource:
        """Packs the source for upload. Documents are converted on the client, so that the server never opens one."""
        if not self.is_folder and is_personal(self.path):
            raise InvalidArgument(PERSONAL_FILE.format(self.path))
        if (file_set := self.file_set) is None:
            return SentSource(self.name, str(self.path), SentTable.of(self._table()))
        sent = SentSource(self.name, str(self.path), None, self.is_folder, self.root, str(file_set.root))
        sent.skipped = {str(path): why for path, why in file_set.skipped.items()}
        sent.unreadable = {str(path): why for path, why in file_set.unreadable.items()}
        sent.instructions = {str(path): folder for path, folder in file_set.instructions.items()}
        for path, content in file_set.files.items():
            if isinstance(content, bytes):
                sent.files[str(path)] = content
                continue
            try:
                sent.documents[str(path)] = load_document(content, self.layout.encoding)
            except NotReadable as cause:
                sent.unreadable[str(path)] = str(cause)
        return sent

    def still_has(self, file: str) -> bool:
        """Whether a previously synced file still exists. A server cannot check, and assumes that the file exists."""
        if file in self.gone:
            return False
        if self.home is None or os.path.lexists(path := self.home / file):
            return True
        return bool(
            self.worktree
            and os.path.lexists(self.worktree[0] / os.path.relpath(os.path.realpath(path), self.worktree[1]))
        )

    def contains(self, name: str) -> bool:
        """Whether the named file or folder lies within this source's folder."""
        within = "" if self.name == "." else f"{self.name}/"
        return self.is_folder and name.startswith(within) and not f"{name}/".startswith("../", len(within))

    def covers(self, file: str) -> bool:
        """Whether a sync of this source would read the file, if the file existed."""
        if self.file_set is None or not self.is_folder:
            return file == self.name
        return self.contains(file) and (is_markdown(file) or is_document(file))

    def file_at(self, path: PurePosixPath) -> str:
        """Converts a path within the file set to the file name that synced records store."""
        return posixpath.normpath(f"{self.root}/{path}") if self.is_folder else self.name

    @cached_property
    def _reader(self) -> FolderReader:
        assert self.file_set is not None
        return FolderReader(self.file_set, self.layout, self.defaults, partial(read_shared_blocks, self.memory))

    def read(
        self, policy: Policy, paths: Collection[PurePosixPath] | None = None, summaries: Collection[PurePosixPath] = ()
    ) -> ParsedFolder:
        """Reads the files at `paths`, or by default all."""
        if self.file_set is None:
            return ParsedFolder(self._table())
        folder = self._reader.read(policy, self.file_set.files if paths is None else paths, summaries)
        if self.home is None:  # An upload never counts as verified evidence, whatever its path.
            folder.table.path = None
        return folder

    def _table(self) -> Table:
        return self.table.table() if self.table else read_table(self.path, self.layout, self._row_defaults)

    def validated_entries(
        self, folder: ParsedFolder, validator: RecordValidator
    ) -> tuple[list[tuple[PurePosixPath, FileEntry]], list[InvalidRow]]:
        """Validates what was read, and returns each entry with the path of its file, and the invalid rows."""
        rows = validate_rows(folder.table, folder.table.rows, self._row_defaults, validator)
        checked = list(track_progress(rows, "Checking entries", len(folder.table.rows)))
        if any(isinstance(row, ImportRow) and row.content.change for row in checked) or self.defaults.get("change"):
            raise InvalidArgument(
                "`sync` cannot propose a change, because it retires the records of removed rows at once. "
                "Propose the table with `load` (inforce load FILE --change NAME)."
            )
        faults = [InvalidRow(place, None, error) for place, error in folder.faults]
        faults += [row for row in checked if isinstance(row, InvalidRow)]
        return list(self._file_entries(folder, checked)), faults

    @property
    def _row_defaults(self) -> RawFields:
        return {"source_type": "decision", **self.defaults}

    def _file_entries(
        self, folder: ParsedFolder, rows: list[ImportRow | InvalidRow]
    ) -> Iterator[tuple[PurePosixPath, FileEntry]]:
        readable = {index: row for index, row in enumerate(rows) if isinstance(row, ImportRow)}
        table = PurePosixPath(self.name)
        places = {index: position for position, index in enumerate(readable)}
        for index, row in readable.items():
            if self.file_set is None:
                yield table, FileEntry.of(row, self.name)
                continue
            path, parsed_entry, replaces = folder.entries[index]
            # Titles become aliases after fingerprinting, so that an entry is recognised under a new heading.
            aliases = tuple(dict.fromkeys([*row.content.aliases, *filter(None, parsed_entry.titles)]))
            evidence = row.content.evidence
            if evidence and evidence.ref == row.place and parsed_entry.section and is_plain_text(path.name):
                evidence = Evidence(f"{row.place}#{parsed_entry.section}", evidence.quote, evidence.verified)
            if self.commit and evidence and (evidence.ref or "").startswith(row.place):
                evidence = Evidence(f"{self.file_at(path)}:{parsed_entry.line}@{self.commit}", evidence.quote)
            row = replace(row, content=replace(row.content, aliases=aliases, evidence=evidence))
            links = tuple(places[other] for other in replaces if other in places)
            yield path, FileEntry.of(row, self.file_at(path), parsed_entry.title, links)


def project_of(folder: Path, home: Path, worktree: tuple[Path, Path] | None) -> Path:
    """The root of the project around a real folder. In a git worktree, its copy of the memory's home counts."""
    home = Path(os.path.realpath(home))
    return project_around(folder, worktree[0] / home.relative_to(worktree[1]) if worktree else home)


def relative_name(path: Path, home: Path, worktree: tuple[Path, Path] | None) -> str:
    real = Path(os.path.realpath(path))
    if worktree and real.is_relative_to(worktree[0]):
        real = worktree[1] / real.relative_to(worktree[0])
    try:
        return Path(os.path.relpath(real, os.path.realpath(home))).as_posix()
    except ValueError:  # It is on another drive.
        return real.as_posix()
