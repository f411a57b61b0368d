"""Makes `sync` incremental: a manifest of the last sync tells which files must be read again.

A sync reads the changed files and those that they depend on or affect, which gives the same result as reading all. Two
files are tied if either needs what the other has: a name that it links to, a key, an id, the same entry, or a way of
writing dates and numbers. The manifest holds digests of these, and no text of an entry.
"""

import posixpath
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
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
from inforce.features.ingest.removals import SyncPermissions
from inforce.features.ingest.source import SyncSource
from inforce.features.ingest.sync_plan import SyncChanges
from inforce.ledger import sync_state
from inforce.ledger.view import View
from inforce.rules.erasure import salt_digest
from inforce.sources.documents.formats import is_markdown
from inforce.sources.markdown.folder import FileResult, ParsedFolder, is_index
from inforce.sources.walk import TABLE_REASON, digest_of
from inforce.validation.records import RecordValidator

_READER_VERSION = 5  # Raise it whenever the same files come to be read otherwise, or the manifest changes.


class FileState(Struct, array_like=True, gc=False):
    """The state of a file after its last sync.

    `records` are all that its entries have had, and `held` counts those that it alone holds. `waits` is the place of
    its first entry that waits for approval. An `unsettled` file is read at every sync, because its records depend on
    more than the files, or have yet to catch up with it.
    """

    digest: bytes
    has: list[bytes] = []
    needs: list[bytes] = []
    records: list[str] = []
    entries: int = 0
    held: int = 0
    waits: str = ""
    waiting: int = 0
    unsettled: bool = False
    encoding: str | None = None
    skipped: str | None = None
    unreadable: str | None = None
    warnings: list[str] = []


class Manifest(Struct, array_like=True):
    """The stored state of a source at the ledger's `position`.

    `files` are by the `short_hash` of their paths, and `listing` is a digest of the files that were skipped. The rest
    is for the report of a sync that finds no change. A manifest without a `listing` says only that the source was
    synced.
    """

    position: int
    listing: bytes
    files: dict[bytes, FileState]
    order: list[str]
    waiting: list[str]
    stranded: list[str]  # Files that cannot be read, and have records.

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

    def closure(self, names: set[bytes], now: Iterable[FileResult] = ()) -> set[bytes]:
        """Returns these files and all that are tied to them, however indirectly.

        `now` is what reading some has shown.
        """
        having, needing = defaultdict(list), defaultdict(list)
        for name, state in self.files.items():
            for thing in state.has:
                having[thing].append(name)
            for thing in state.needs:
                needing[thing].append(name)
        reached = set(names)
        waiting = [(self.files[name].has, self.files[name].needs) for name in names & self.files.keys()]
        waiting += [(_short_hashes(file.has), _short_hashes(file.needs)) for file in now]
        while waiting:
            has, needs = waiting.pop()
            for neighbours in [*(needing.pop(thing, []) for thing in has), *(having.pop(thing, []) for thing in needs)]:
                waiting += [
                    (self.files[name].has, self.files[name].needs) for name in neighbours if name not in reached
                ]
                reached.update(neighbours)
        return reached


def short_hash(thing: object) -> bytes:
    """Hashes a path or a dependency. A collision only causes another file to be read, unless it is of two paths."""
    is_path = isinstance(thing, PurePosixPath)
    return blake2b(ascii(str(thing) if is_path else thing).encode(), digest_size=16 if is_path else 6).digest()


def _short_hashes(things: Iterable[object]) -> list[bytes]:
    return list(map(short_hash, things))


def add_dependencies(file: FileResult, file_entry: FileEntry) -> None:
    """Records the marks, ids and keys by which an entry may match, displace or name another file's record."""
    content = file_entry.row.content
    file.shares(
        ("mark", file_entry.mirror.mark), ("id", content.id), *([("key", content.subject)] if content.subject else [])
    )
    file.needs.update(("id", id) for id in (*content.supersedes, *content.derived_from))


def is_held_back(entry: Entry) -> bool:
    """Whether a record is pending though its file does not say so."""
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
            entry.id not in counted  # It is another source's.
            or (entry.superseded_by is not None and entry.superseded_by not in current)
            or (entry.pending and bool(entry.supersedes))
            or (entry.aliases != file_entry.row.content.aliases and not entry.gone)
            or any(map(permissions.is_standing, earlier))
        )
        add_dependencies(file, file_entry)
        file.has.update(("id", record.id) for record in (entry, *earlier))
        file.needs.update(("id", id) for id in (*entry.supersedes, *entry.derived_from))
    for path, file in files.items():
        state = states[path]
        state.has, state.needs = _short_hashes(file.has), _short_hashes(file.needs)
        if file.unreadable:
            state.unreadable, state.unsettled = str(file.unreadable), file.unreadable.may_pass
    return {short_hash(path): state for path, state in states.items()}


@dataclass
class SourceDiff:
    """A comparison of a source with the manifest of its last sync.

    `changed` holds the hashed paths of the files that differ. `settings` is a digest of everything but the files that
    the result depends on.
    """

    source: SyncSource
    policy: Policy
    settings: str = ""
    listing: bytes = b""
    digests: dict[PurePosixPath, bytes] = field(default_factory=dict)
    names: dict[PurePosixPath, bytes] = field(default_factory=dict)
    manifest: Manifest | None = None
    changed: set[bytes] = field(default_factory=set)
    is_unchanged: bool = False

    @classmethod
    def of(cls, view: View, source: SyncSource, policy: Policy, *options: object) -> "SourceDiff":
        if (file_set := source.file_set) is None:
            return cls(source, policy)
        digests = {path: digest_of(content) for path, content in file_set.files.items()}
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
                {diff.names[path]: file_digest for path, file_digest in digests.items()}, records
            )
            diff.is_unchanged = not (diff.changed or records) and listing == manifest.listing
        return diff

    def read(self, validator: RecordValidator, readings: dict[str, ParsedFolder]) -> ParsedFolder:
        """Reads the changed files and all that are tied to them.

        `readings` keeps the last result, which spares a rehearsed sync a second parse.
        """
        if self.source.file_set is None:
            return self.source.read(self.policy)
        if (manifest := self.manifest) is None:
            return self._read(self.digests, readings)
        wanted = manifest.closure(self.changed | {name for path, name in self.names.items() if is_index(path)})
        while True:
            folder = self._read({path for path, name in self.names.items() if name in wanted}, readings)
            for path, file_entry in self.source.validated_entries(folder, validator)[0]:
                add_dependencies(folder.files[path], file_entry)
            if wanted == (wanted := manifest.closure(wanted, folder.files.values())):
                return folder

    def _read(self, paths: Collection[PurePosixPath], readings: dict[str, ParsedFolder]) -> ParsedFolder:
        key = digest(
            ascii((self.settings, [(self.names[path], self.digests[path]) for path in sorted(paths, key=str)]))
        )
        folder = readings.get(key) or self.source.read(self.policy, paths)
        readings.clear()
        readings[key] = folder
        return folder

    def unread(self, folder: ParsedFolder) -> dict[bytes, FileState]:
        """Returns the states of the files that are unchanged, and tied to nothing that was read."""
        known = self.manifest.files if self.manifest else {}
        return {name: known[name] for path, name in self.names.items() if path not in folder.files}


def closed_summaries(histories: Sequence[EntryHistory], file_entries: Sequence[FileEntry]) -> dict[str, str]:
    """Returns, by their marks, the folders of summaries that a person ended or erased and that no entry matches."""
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
    """Finds the files that still have a closed summary. Read as documents, they would bring it back."""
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
    """The records of earlier syncs that the files are compared with.

    `histories` are those that the files may continue, and `elsewhere` gives other sources' records by their marks.
    `stranded` are the files that have records and cannot be read.
    """

    histories: list[EntryHistory] = field(default_factory=list)
    elsewhere: dict[str, str] = field(default_factory=dict)
    stranded: set[str] = field(default_factory=set)

    @property
    def marks(self) -> set[str]:
        return {
            mirror_of(record).mark for history in self.histories for record in history.records
        } | self.elsewhere.keys()


def find_prior_records(view: View, diff: SourceDiff, folder: ParsedFolder) -> PriorRecords:
    source, unread, prior = diff.source, diff.unread(folder), PriorRecords()
    reasons = {path: unread[name].unreadable for path, name in diff.names.items() if name in unread}
    reasons |= {path: str(file.unreadable or "") for path, file in folder.files.items()}
    reasons |= source.file_set.unreadable if source.file_set else {}
    unreadable = {source.file_at(path): why for path, why in reasons.items() if why}
    exists, covers = cache(source.still_has), cache(_coverage(view, diff))
    for history in build_histories(
        sync_state.entries(view, but={id for state in unread.values() for id in state.records})
    ):
        file = history.mirror.file
        history.here = covers(file) and file not in unreadable
        if history.here or not (history.present and exists(file)):
            prior.histories.append(history)
            continue
        prior.elsewhere[history.mirror.mark] = history.head.id
        if unreadable.get(file, TABLE_REASON) != TABLE_REASON:
            prior.stranded.add(file)
    return prior


def _coverage(view: View, diff: SourceDiff) -> Callable[[str], bool]:
    """Builds a test of whether a file's records are this source's. What its walk skips may be synced on its own."""
    source = diff.source
    inner = tuple(f"{name}/" for name in sync_state.sources(view) if name != source.name and source.contains(name))
    collected = set(map(source.file_at, diff.digests)) if inner else set()

    def covers(file: str) -> bool:
        is_anothers = f"{file}/".startswith(inner) and file not in collected and source.still_has(file)
        return source.covers(file) and not is_anothers

    return covers
