"""Makes `sync` incremental: the manifest of the last sync shows which files must be read again.

A sync reads the changed files and the files tied to them, which gives the same result as reading all. Two files are
tied if one requires what the other provides: a link's target, a key, an id, an identical entry, or an example of the
date order or decimal mark. The manifest holds only hashes of these dependencies, and no text of an entry.
"""

import posixpath
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import astuple, dataclass, field
from enum import StrEnum, auto
from functools import cache
from hashlib import blake2b
from pathlib import PurePosixPath
from typing import Self

import msgspec
from msgspec import Struct

from inforce.core.entry import Entry
from inforce.core.enums import Status
from inforce.core.policy import Policy
from inforce.core.value import digest, encode
from inforce.features.ingest.match_entries import EntryHistory, FileEntry, build_histories, mirror_of
from inforce.features.ingest.retirements import SyncPermissions
from inforce.features.ingest.sync_plan import SyncChanges
from inforce.features.ingest.sync_source import SyncSource
from inforce.ledger import sync_state
from inforce.ledger.view import View
from inforce.rules.erasure import salt_digest
from inforce.sources.collect_files import TABLE_REASON, digest_of
from inforce.sources.documents.formats import is_markdown
from inforce.sources.markdown.read_folder import FileResult, ParsedFolder, is_index
from inforce.validation.records import RecordValidator

_READER_VERSION = 8  # Increase this whenever parsing gives different results, or the manifest's format changes.


class FileState(Struct, array_like=True, gc=False):
    """The state of a file after its last sync.

    An `unsettled` file is read at every sync, because its records depend on more than the files or do not match the
    file yet.
    """

    digest: bytes
    has: list[bytes] = []  # Hashes of `FileResult.provides`.
    needs: list[bytes] = []  # Hashes of `FileResult.requires`.
    records: list[str] = []  # The ids of the current and earlier records of the file's entries.
    entries: int = 0
    held: int = 0  # The number of unerased records that this file's entries own.
    waits: str = ""  # The place of the first entry that awaits approval.
    waiting: int = 0  # The number of entries that await approval.
    unsettled: bool = False
    encoding: str | None = None
    skipped: str | None = None
    unreadable: str | None = None
    warnings: list[str] = []


class SourceKind(StrEnum):
    """How a source was synced. Its options are not stored, so one that had any cannot be read again unasked."""

    FILE = auto()
    FOLDER = auto()
    WITH_OPTIONS = auto()

    @classmethod
    def of(cls, source: SyncSource) -> "SourceKind":
        if any(source.defaults.values()) or any(astuple(source.layout)):
            return cls.WITH_OPTIONS
        return cls.FOLDER if source.is_folder else cls.FILE


class Manifest(Struct, array_like=True):
    """The stored state of a source at the ledger's `position`.

    A manifest with an empty `listing` records only that the source was synced.
    """

    position: int
    listing: bytes  # A hash of the paths of the skipped and unreadable files.
    files: dict[bytes, FileState]  # Keyed by the `short_hash` of the path.
    order: list[str]  # The order of authority in `index.md`.
    waiting: list[str]  # The ids of the records that only a person may retire.
    stranded: list[str]  # The files that have records but cannot be read.
    kind: SourceKind | None = None

    @classmethod
    def decoded(cls, data: bytes) -> Self:
        return msgspec.msgpack.decode(data, type=cls)

    def encoded(self) -> bytes:
        return msgspec.msgpack.encode(self)

    def changed(self, digests: Mapping[bytes, bytes], records: Collection[str]) -> set[bytes]:
        """Returns the files that are new, edited, gone or unsettled, or that hold any of the changed `records`."""
        touched = set(records)
        return (digests.keys() - self.files.keys()) | {
            name
            for name, state in self.files.items()
            if state.unsettled or digests.get(name) != state.digest or not touched.isdisjoint(state.records)
        }

    def closure(self, names: set[bytes], just_read: Iterable[FileResult] = ()) -> set[bytes]:
        """Returns the hashed paths in `names`, plus those of all files that are tied to them, directly or indirectly.

        `just_read` are files that this sync has read, whose dependencies may differ from the stored ones.
        """
        having, needing = defaultdict(list), defaultdict(list)
        for name, state in self.files.items():
            for thing in state.has:
                having[thing].append(name)
            for thing in state.needs:
                needing[thing].append(name)
        reached = set(names)
        waiting = [(self.files[name].has, self.files[name].needs) for name in names & self.files.keys()]
        waiting += [(_short_hashes(file.provides), _short_hashes(file.requires)) for file in just_read]
        while waiting:
            has, needs = waiting.pop()
            for neighbours in [*(needing.pop(thing, []) for thing in has), *(having.pop(thing, []) for thing in needs)]:
                waiting += [
                    (self.files[name].has, self.files[name].needs) for name in neighbours if name not in reached
                ]
                reached.update(neighbours)
        return reached


def short_hash(thing: object) -> bytes:
    """Hashes a path or a dependency.

    A collision of dependencies only causes an extra file to be read, so 6 bytes do. Paths must not collide, and get 16.
    """
    is_path = isinstance(thing, PurePosixPath)
    return blake2b(ascii(str(thing) if is_path else thing).encode(), digest_size=16 if is_path else 6).digest()


def _short_hashes(things: Iterable[object]) -> list[bytes]:
    return list(map(short_hash, things))


def add_dependencies(file: FileResult, file_entry: FileEntry) -> None:
    """Records the marks, ids and keys by which an entry may match, displace or name another file's record."""
    content = file_entry.row.content
    file.provide_and_require(
        ("mark", file_entry.mirror.mark), ("id", content.id), *([("key", content.subject)] if content.subject else [])
    )
    file.requires.update(("id", id) for id in (*content.supersedes, *content.derived_from))


def is_held_back(entry: Entry) -> bool:
    """Whether a synced record awaits approval although its file does not mark it as pending."""
    return entry.pending and entry.mirror is not None and entry.mirror.status is not Status.PENDING


def build_file_states(
    files: Mapping[PurePosixPath, FileResult],
    digests: Mapping[PurePosixPath, bytes],
    file_entries: Sequence[tuple[PurePosixPath, FileEntry]],
    histories: Sequence[EntryHistory],
    changes: SyncChanges,
    permissions: SyncPermissions,
) -> dict[bytes, FileState]:
    """Builds the states of the files that a sync has read, once its unit of work is complete."""
    states = {
        path: FileState(digests[path], encoding=file.encoding, skipped=file.skipped, warnings=file.warnings)
        for path, file in files.items()
    }
    by_name = {history.mirror.thread: history for history in histories}
    written, current = {row.content.id for row in changes.outcome.added}, set(changes.ids.values())
    counted: set[str] = set()
    for index, (path, file_entry) in enumerate(file_entries):
        state, file, entry = states[path], files[path], permissions.work.entry(changes.ids[index])
        history = by_name.get(entry.mirror.thread) if entry.mirror else None
        earlier = (
            [permissions.work.entry(record.id) for record in history.records if record.id != entry.id]
            if history
            else []
        )
        state.entries += 1
        if history or entry.id in written:
            state.records += [record.id for record in (entry, *earlier)]
            state.held += not entry.erased and entry.id not in counted
            counted.add(entry.id)
        if is_held_back(entry):
            state.waits, state.waiting = state.waits or file_entry.row.place, state.waiting + 1
        state.unsettled |= (
            entry.id not in counted  # The record belongs to another source.
            or (entry.superseded_by is not None and entry.superseded_by not in current)
            or (entry.pending and bool(entry.supersedes))
            or (entry.aliases != file_entry.row.content.aliases and not entry.gone)
            or any(map(permissions.is_active, earlier))
        )
        add_dependencies(file, file_entry)
        file.provides.update(("id", record.id) for record in (entry, *earlier))
        file.requires.update(("id", id) for id in (*entry.supersedes, *entry.derived_from))
    for path, file in files.items():
        state = states[path]
        state.has, state.needs = _short_hashes(file.provides), _short_hashes(file.requires)
        if file.unreadable:
            state.unreadable, state.unsettled = str(file.unreadable), file.unreadable.is_transient
    return {short_hash(path): state for path, state in states.items()}


@dataclass
class SourceDiff:
    """A comparison of a source with the manifest of its last sync."""

    source: SyncSource
    policy: Policy
    settings: str = ""  # A digest of all inputs other than the files, such as the policy and the options.
    listing: bytes = b""  # As in `Manifest`.
    digests: dict[PurePosixPath, bytes] = field(default_factory=dict)  # Of each file's content.
    path_hashes: dict[PurePosixPath, bytes] = field(default_factory=dict)
    manifest: Manifest | None = None
    changed: set[bytes] = field(default_factory=set)  # The hashed paths of the files that differ from the manifest.
    is_unchanged: bool = False

    @classmethod
    def of(cls, view: View, source: SyncSource, policy: Policy, *options: object) -> "SourceDiff":
        if (file_set := source.file_set) is None:
            return cls(source, policy)
        digests = {path: digest_of(content) for path, content in file_set.files.items()}
        # A new link can make an unchanged file an instruction file.
        digests |= {
            path: digests[path] + short_hash(to) for path, to in file_set.instructions.items() if path in digests
        }
        index = [(path, digests[path]) for path in digests if is_index(path)]
        inputs = (str(source.path), source.layout, source.defaults, index, encode(policy), _reader_version(), options)
        listing = short_hash(sorted(map(str, (*file_set.skipped, *file_set.unreadable))))
        diff = cls(
            source, policy, digest(ascii(inputs)), listing, digests, {path: short_hash(path) for path in digests}
        )
        if stored := sync_state.manifest(view, source.name, diff.settings):
            diff.manifest = manifest = Manifest.decoded(stored)
            records = sync_state.changed_since(view, manifest.position)
            diff.changed = manifest.changed(
                {diff.path_hashes[path]: file_digest for path, file_digest in digests.items()}, records
            )
            diff.is_unchanged = not (diff.changed or records) and listing == manifest.listing
        return diff

    def read(self, validator: RecordValidator, parse_cache: dict[str, ParsedFolder]) -> ParsedFolder:
        """Reads the changed files and all files that are tied to them.

        `parse_cache` keeps the last result, so that a sync after its dry run does not parse the files again.
        """
        if self.source.file_set is None:
            return self.source.read(self.policy)
        if (manifest := self.manifest) is None:
            return self._read(self.digests, parse_cache)
        wanted = manifest.closure(self.changed | {name for path, name in self.path_hashes.items() if is_index(path)})
        while True:
            folder = self._read({path for path, name in self.path_hashes.items() if name in wanted}, parse_cache)
            for path, file_entry in self.source.validated_entries(folder, validator)[0]:
                add_dependencies(folder.files[path], file_entry)
            if wanted == (wanted := manifest.closure(wanted, folder.files.values())):
                return folder

    def _read(self, paths: Collection[PurePosixPath], parse_cache: dict[str, ParsedFolder]) -> ParsedFolder:
        key = digest(
            ascii((self.settings, [(self.path_hashes[path], self.digests[path]) for path in sorted(paths, key=str)]))
        )
        folder = parse_cache.get(key) or self.source.read(self.policy, paths)
        parse_cache.clear()
        parse_cache[key] = folder
        return folder

    def unread(self, folder: ParsedFolder) -> dict[bytes, FileState]:
        """Returns the stored states of the files that this sync had no need to read."""
        known = self.manifest.files if self.manifest else {}
        return {name: known[name] for path, name in self.path_hashes.items() if path not in folder.files}


def closed_summaries(histories: Sequence[EntryHistory], file_entries: Sequence[FileEntry]) -> dict[str, str]:
    """Finds the summaries that a person retired, rejected, retracted or erased, and that match no entry as now read.

    The result maps each summary's mark to the folder of its file.
    """
    marks = {file_entry.mirror.mark for file_entry in file_entries}
    return {
        history.mirror.mark: posixpath.dirname(history.mirror.file)
        for history in histories
        if (head := history.head).source_type == "summary" and history.present and history.mirror.mark not in marks
        if head.gone or head.retirement or (head.rejection and history.mirror.status != "rejected")
    }


def files_with_closed_summaries(
    closed: dict[str, str], diff: SourceDiff, validator: RecordValidator, salt: bytes
) -> set[PurePosixPath]:
    """Finds the files that still contain one of the `closed` summaries.

    Such a file must be read as a summary again. Read as a document, it would bring the ended text back as a new record.
    """
    source, folders = diff.source, set(closed.values())
    near = {path for path in diff.digests if folders and posixpath.dirname(source.file_at(path)) in folders}
    if not (near := {path for path in near if is_markdown(path.name)}):
        return set()
    file_entries, _ = source.validated_entries(source.read(diff.policy, near, summaries=near), validator)
    return {
        path
        for path, file_entry in file_entries
        if file_entry.mirror.mark in closed or salt_digest(file_entry.mirror.mark, salt) in closed
    }


@cache
def _reader_version() -> str:
    """Identifies this release's reader, since another release may read the same files otherwise."""
    from importlib.metadata import version

    return f"{version('inforce')} {_READER_VERSION}"


@dataclass
class PriorRecords:
    """The records of earlier syncs that the files are compared with."""

    histories: list[EntryHistory] = field(default_factory=list)  # The histories that the entries may match.
    elsewhere: dict[str, str] = field(default_factory=dict)  # The ids of other sources' records, keyed by mark.
    stranded: set[str] = field(default_factory=set)  # The files that have records but cannot be read.

    @property
    def marks(self) -> set[str]:
        return {
            mirror_of(record).mark for history in self.histories for record in history.records
        } | self.elsewhere.keys()


def find_prior_records(view: View, diff: SourceDiff, folder: ParsedFolder) -> PriorRecords:
    source, unread, prior = diff.source, diff.unread(folder), PriorRecords()
    reasons = {path: unread[name].unreadable for path, name in diff.path_hashes.items() if name in unread}
    reasons |= {path: str(file.unreadable or "") for path, file in folder.files.items()}
    reasons |= source.file_set.unreadable if source.file_set else {}
    unreadable = {source.file_at(path): why for path, why in reasons.items() if why}
    exists, covers = cache(source.still_has), cache(_coverage(view, diff))
    for history in build_histories(
        sync_state.entries(view, but={id for state in unread.values() for id in state.records})
    ):
        file = history.mirror.file
        history.in_source = covers(file) and file not in unreadable
        if history.in_source or not (history.present and exists(file)):
            prior.histories.append(history)
            continue
        prior.elsewhere[history.mirror.mark] = history.head.id
        if unreadable.get(file, TABLE_REASON) != TABLE_REASON:
            prior.stranded.add(file)
    return prior


def _coverage(view: View, diff: SourceDiff) -> Callable[[str], bool]:
    """Builds a test of whether a file's records belong to this source.

    A file that this source skips belongs to another source if the file, or its folder, was synced separately.
    """
    source = diff.source
    inner = tuple(f"{name}/" for name in sync_state.sources(view) if name != source.name and source.contains(name))
    collected = set(map(source.file_at, diff.digests)) if inner else set()

    def covers(file: str) -> bool:
        is_anothers = f"{file}/".startswith(inner) and file not in collected and source.still_has(file)
        return source.covers(file) and not is_anothers

    return covers
