"""What a sync keeps of each file, so that the next one reads the changed files and those that they bear on.

Two files bear on each other if one needs what the other has: a name that it links to, a key, an id, the same entry, or
a way of writing dates and numbers. The manifest holds digests of these, and no text of an entry.

Reading as little of a source as gives the result that reading all of it would.

The records of earlier syncs that the files which were read must be held against.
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
from inforce.features.ingest.match_entries import Item, Thread, mirror_of, threads_of
from inforce.features.ingest.removals import Keeper
from inforce.features.ingest.source import Source
from inforce.features.ingest.sync_plan import Changes
from inforce.ledger import sync_state
from inforce.ledger.view import View
from inforce.rules.erasure import salted
from inforce.sources.documents.formats import is_markdown
from inforce.sources.markdown.folder import FileReading, Folder, is_index
from inforce.sources.walk import A_TABLE, digest_of
from inforce.validation.records import Intake

_READING = 5  # Raise it whenever the same files come to be read otherwise, or the manifest changes.


class FileState(Struct, array_like=True, gc=False):
    """One file as it was synced. `records` are all that its entries have had, and `held` counts those it alone holds.

    `waits` is the place of its first entry that waits for approval. An `unsettled` file is read at every sync, because
    its records depend on more than the files, or have yet to catch up with it.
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
    """Of one source at the ledger's `position`. `files` are by the `token` of their paths.

    `listing` is a digest of the files that were passed over. The rest is for the report of a sync that finds no change.
    One without a `listing` says only that the source was synced.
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
        """The files that are new, edited, gone or unsettled, or one of whose `records` has changed."""
        touched = set(records)
        return (digests.keys() - self.files.keys()) | {
            name
            for name, state in self.files.items()
            if state.unsettled or digests.get(name) != state.digest or not touched.isdisjoint(state.records)
        }

    def closure(self, names: set[bytes], now: Iterable[FileReading] = ()) -> set[bytes]:
        """These files and all that bear on them, however indirectly. `now` is what reading some of them has shown."""
        having, needing = defaultdict(list), defaultdict(list)
        for name, state in self.files.items():
            for thing in state.has:
                having[thing].append(name)
            for thing in state.needs:
                needing[thing].append(name)
        found = set(names)
        waiting = [(self.files[name].has, self.files[name].needs) for name in names & self.files.keys()]
        waiting += [(_tokens(file.has), _tokens(file.needs)) for file in now]
        while waiting:
            has, needs = waiting.pop()
            for some in [*(needing.pop(thing, []) for thing in has), *(having.pop(thing, []) for thing in needs)]:
                waiting += [(self.files[name].has, self.files[name].needs) for name in some if name not in found]
                found.update(some)
        return found


def token(thing: object) -> bytes:
    """A collision only has one more file read, unless it is of two paths."""
    is_path = isinstance(thing, PurePosixPath)
    return blake2b(ascii(str(thing) if is_path else thing).encode(), digest_size=16 if is_path else 6).digest()


def _tokens(things: Iterable[object]) -> list[bytes]:
    return list(map(token, things))


def add_ties(file: FileReading, item: Item) -> None:
    """Those by which `sync` may pair the item with another file's record, or have it displace or name one."""
    content = item.row.content
    file.shares(
        ("mark", item.mirror.mark), ("id", content.id), *([("key", content.subject)] if content.subject else [])
    )
    file.needs.update(("id", id) for id in (*content.supersedes, *content.derived_from))


def is_held_back(entry: Entry) -> bool:
    """Whether it is pending though its file does not say so."""
    return entry.pending and entry.mirror is not None and entry.mirror.status is not Status.PENDING


def states_after(
    files: Mapping[PurePosixPath, FileReading],
    digests: Mapping[PurePosixPath, bytes],
    items: Sequence[tuple[PurePosixPath, Item]],
    threads: Sequence[Thread],
    changes: Changes,
    keeper: Keeper,
) -> dict[bytes, FileState]:
    """Of the files that a sync has read, once its draft is complete."""
    states = {
        path: FileState(digests[path], encoding=file.encoding, skipped=file.skipped, warnings=file.warnings)
        for path, file in files.items()
    }
    by_name = {thread.mirror.thread: thread for thread in threads}
    written, current = {row.content.id for row in changes.outcome.added}, set(changes.ids.values())
    counted: set[str] = set()
    for index, (path, item) in enumerate(items):
        state, file, entry = states[path], files[path], keeper.draft.entry(changes.ids[index])
        thread = by_name.get(entry.mirror.thread) if entry.mirror else None
        earlier = [keeper.draft.entry(one.id) for one in thread.records if one.id != entry.id] if thread else []
        state.entries += 1
        if thread or entry.id in written:
            state.records += [one.id for one in (entry, *earlier)]
            state.held += not entry.erased and entry.id not in counted
            counted.add(entry.id)
        if is_held_back(entry):
            state.waits, state.waiting = state.waits or item.row.place, state.waiting + 1
        state.unsettled |= (
            entry.id not in counted  # It is another source's.
            or (entry.superseded_by is not None and entry.superseded_by not in current)
            or (entry.pending and bool(entry.supersedes))
            or (entry.aliases != item.row.content.aliases and not entry.gone)
            or any(map(keeper.stands, earlier))
        )
        add_ties(file, item)
        file.has.update(("id", one.id) for one in (entry, *earlier))
        file.needs.update(("id", id) for id in (*entry.supersedes, *entry.derived_from))
    for path, file in files.items():
        state = states[path]
        state.has, state.needs = _tokens(file.has), _tokens(file.needs)
        if file.unreadable:
            state.unreadable, state.unsettled = str(file.unreadable), file.unreadable.may_pass
    return {token(path): state for path, state in states.items()}


@dataclass
class Survey:
    """A source beside its last sync. `changed` holds the tokens of the files that are not as that one left them.

    `settings` is a digest of all but the files that the result depends on.
    """

    source: Source
    policy: Policy
    settings: str = ""
    listing: bytes = b""
    digests: dict[PurePosixPath, bytes] = field(default_factory=dict)
    names: dict[PurePosixPath, bytes] = field(default_factory=dict)
    manifest: Manifest | None = None
    changed: set[bytes] = field(default_factory=set)
    is_at_rest: bool = False

    @classmethod
    def of(cls, view: View, source: Source, policy: Policy, *manner: object) -> "Survey":
        if (shelf := source.shelf) is None:
            return cls(source, policy)
        digests = {path: digest_of(content) for path, content in shelf.files.items()}
        index = [(path, digests[path]) for path in digests if is_index(path)]
        how = (str(source.path), source.layout, source.defaults, index, encode(policy), _release(), manner)
        listing = token(sorted(map(str, (*shelf.skipped, *shelf.unreadable))))
        survey = cls(source, policy, digest(ascii(how)), listing, digests, {path: token(path) for path in digests})
        if stored := sync_state.manifest(view, source.name, survey.settings):
            survey.manifest = manifest = Manifest.decoded(stored)
            records = sync_state.changed_since(view, manifest.position)
            survey.changed = manifest.changed({survey.names[path]: one for path, one in digests.items()}, records)
            survey.is_at_rest = not (survey.changed or records) and listing == manifest.listing
        return survey

    def read(self, intake: Intake, readings: dict[str, Folder]) -> Folder:
        """`readings` keeps the last result, which spares a rehearsed sync a second parse."""
        if self.source.shelf is None:
            return self.source.read(self.policy)
        if (manifest := self.manifest) is None:
            return self._read(self.digests, readings)
        wanted = manifest.closure(self.changed | {name for path, name in self.names.items() if is_index(path)})
        while True:
            read = self._read({path for path, name in self.names.items() if name in wanted}, readings)
            for path, item in self.source.placed_items(read, intake)[0]:
                add_ties(read.files[path], item)
            if wanted == (wanted := manifest.closure(wanted, read.files.values())):
                return read

    def _read(self, paths: Collection[PurePosixPath], readings: dict[str, Folder]) -> Folder:
        key = digest(
            ascii((self.settings, [(self.names[path], self.digests[path]) for path in sorted(paths, key=str)]))
        )
        read = readings.get(key) or self.source.read(self.policy, paths)
        readings.clear()
        readings[key] = read
        return read

    def unread(self, read: Folder) -> dict[bytes, FileState]:
        """The files that are as the last sync left them, and that nothing which was read bears on."""
        known = self.manifest.files if self.manifest else {}
        return {name: known[name] for path, name in self.names.items() if path not in read.files}


def closed_summaries(threads: Sequence[Thread], items: Sequence[Item]) -> dict[str, str]:
    """By their marks, the folders of summaries that a person ended or erased, and that no item is the same as."""
    marks = {item.mirror.mark for item in items}
    return {
        thread.mirror.mark: posixpath.dirname(thread.mirror.file)
        for thread in threads
        if (head := thread.head).source_type == "summary" and thread.present and thread.mirror.mark not in marks
        if head.gone or head.retirement or (head.rejection and thread.mirror.status != "rejected")
    }


def files_with(closed: dict[str, str], survey: Survey, intake: Intake, salt: bytes) -> set[PurePosixPath]:
    """Those that still have such a summary. Read as documents, they would bring it back."""
    source, folders = survey.source, set(closed.values())
    near = {path for path in survey.digests if folders and posixpath.dirname(source.file_at(path)) in folders}
    if not (near := {path for path in near if is_markdown(path.name)}):
        return set()
    items, _ = source.placed_items(source.read(survey.policy, near, summaries=near), intake)
    return {path for path, item in items if item.mirror.mark in closed or salted(item.mirror.mark, salt) in closed}


@cache
def _release() -> str:
    """Another release may read the same files otherwise."""
    from importlib.metadata import version

    return f"{version('inforce')} {_READING}"


@dataclass
class Counterparts:
    """`threads` are those that the files may take up, and `elsewhere` gives other sources' records by their marks.

    `stranded` are the files that have records and cannot be read.
    """

    threads: list[Thread] = field(default_factory=list)
    elsewhere: dict[str, str] = field(default_factory=dict)
    stranded: set[str] = field(default_factory=set)

    @property
    def marks(self) -> set[str]:
        return {mirror_of(one).mark for thread in self.threads for one in thread.records} | self.elsewhere.keys()


def counterparts_of(view: View, survey: Survey, read: Folder) -> Counterparts:
    source, unread, found = survey.source, survey.unread(read), Counterparts()
    reasons = {path: unread[name].unreadable for path, name in survey.names.items() if name in unread}
    reasons |= {path: str(file.unreadable or "") for path, file in read.files.items()}
    reasons |= source.shelf.unreadable if source.shelf else {}
    unreadable = {source.file_at(path): why for path, why in reasons.items() if why}
    exists, covers = cache(source.still_has), cache(_coverage(view, survey))
    for thread in threads_of(sync_state.entries(view, but={id for state in unread.values() for id in state.records})):
        file = thread.mirror.file
        thread.here = covers(file) and file not in unreadable
        if thread.here or not (thread.present and exists(file)):
            found.threads.append(thread)
            continue
        found.elsewhere[thread.mirror.mark] = thread.head.id
        if unreadable.get(file, A_TABLE) != A_TABLE:
            found.stranded.add(file)
    return found


def _coverage(view: View, survey: Survey) -> Callable[[str], bool]:
    """Whether a file's records are this source's. What its walk passes over may be synced on its own."""
    source = survey.source
    inner = tuple(f"{name}/" for name in sync_state.sources(view) if name != source.name and source.contains(name))
    shelved = set(map(source.file_at, survey.digests)) if inner else set()

    def covers(file: str) -> bool:
        is_anothers = f"{file}/".startswith(inner) and file not in shelved and source.still_has(file)
        return source.covers(file) and not is_anothers

    return covers
