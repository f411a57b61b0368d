"""What a sync keeps of each file, so that the next one reads the changed files and those that they bear on.

Two files bear on each other if one needs what the other has: a name that it links to, a key, an id, the same entry, or
a way of writing dates and numbers. The manifest holds digests of these, and no text of an entry.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from hashlib import blake2b
from pathlib import PurePosixPath
from typing import Self

import msgspec
from msgspec import Struct

from inforce.core.entry import Entry
from inforce.core.leaving import Keeper
from inforce.core.mirroring import Changes
from inforce.core.pairing import Item, Thread
from inforce.core.terms import Status
from inforce.sources.markdown.folder import FileReading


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
