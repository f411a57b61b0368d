"""Reads a checkout's synced files again: admits what a trusted branch adds, and works out what waits for a person.

What waits is never written, not even as a proposal. So changing branches fills no inbox, and there is nothing to undo.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

import msgspec

from inforce.core.entry import Entry
from inforce.core.errors import InforceError, InvalidTransition, StorageError, TooManyRemovals
from inforce.core.events import Added, Restored
from inforce.core.results import SyncReport
from inforce.core.value import digest, encode
from inforce.features.ingest.checkout import Checkout, CommitFiles, file_stamps
from inforce.features.ingest.instruction_sync import SyncedFile
from inforce.features.ingest.sync import SyncOptions, sync
from inforce.features.ingest.sync_plan import SyncChanges
from inforce.features.ingest.sync_source import SyncSource
from inforce.features.ingest.trust import find_trust, mark_admitted, pinned_url
from inforce.ledger import sync_state
from inforce.ledger.branch_trust import BranchTrust
from inforce.rules.approvers import require_person
from inforce.rules.unit_of_work import UnitOfWork
from inforce.service.session import Session
from inforce.sources.git_files import commit_of, fork_point, remote_url

_ANY_PERSON = "reader"  # Who a dry run acts as, to show what a person's sync would do.


class Refreshed(msgspec.Struct):
    """What a reading found. `faults` says, by the name of a file or branch, why that could not be read."""

    position: int = 0
    waiting: dict[str, tuple[int, int]] = {}  # By file, how many records would start and how many would end.
    faults: dict[str, str] = {}
    admitted: dict[str, int] = {}  # By source, how many entries the trusted branch added or revised.
    trust: BranchTrust | None = None


@dataclass
class WaitingChanges:
    """All that a person's sync would change. It keeps the bytes that were read, so that just those are confirmed."""

    position: int
    sources: dict[str, SyncSource] = field(default_factory=dict)
    starting: dict[str, Entry] = field(default_factory=dict)  # By id, as are the next two.
    ending: dict[str, Entry] = field(default_factory=dict)
    moving: dict[str, Entry] = field(default_factory=dict)
    faults: dict[str, str] = field(default_factory=dict)
    needs_force: bool = False

    def by_file(self) -> dict[str, tuple[list[Entry], list[Entry]]]:
        """The records that would start, and those that would end."""
        files: dict[str, tuple[list[Entry], list[Entry]]] = {}
        for side, entries in enumerate((self.starting, self.ending)):
            for entry in entries.values():
                files.setdefault(entry.mirror.file if entry.mirror else "the memory", ([], []))[side].append(entry)
        return files


@contextmanager
def _noting(faults: dict[str, str], name: str) -> Iterator[None]:
    """One faulty file must not keep the others from being read."""
    try:
        yield
    except (InforceError, OSError) as error:
        faults[name] = str(error)


class Refresh:
    """One reading of the project at `root`."""

    def __init__(self, session: Session, root: Path) -> None:
        self.session, self.checkout = session, Checkout(session, root)
        self.trust, self.faults = find_trust(session, root), dict[str, str]()
        self._tip = self._base = ""
        if trust := self.trust:
            with _noting(self.faults, f"{trust.remote}/{trust.branch}"):
                self._tip = _trusted_commit(root, trust)
                self._base = fork_point(root, self._tip)
        self._on_disk: dict[str, SyncSource] = {}
        for name in self.checkout.names():
            with _noting(self.faults, name):
                self._on_disk[name] = self.checkout.on_disk(name)

    def run(self) -> Refreshed:
        """Admits and compares, unless the files, the branch and their records are as they were the last time."""
        stamps = [(name, file_stamps(source)) for name, source in sorted(self._on_disk.items())]
        trusted = self.trust and self.trust._replace(admitted="")
        inputs = (str(self.checkout.root), stamps, self._tip, self._base, trusted, encode(self.session.policy()))
        key, is_admitted = digest(ascii(inputs)), not self.trust or self.trust.admitted == self._tip
        with self.session.ledger.reading() as view:
            if is_admitted and not self.faults and (stored := sync_state.manifest(view, sync_state.LAST_READING, key)):
                last = msgspec.json.decode(stored, type=Refreshed)
                if not sync_state.changed_since(view, last.position):
                    return last
        with self.session.ledger.writing():
            pass  # A hook that finds the memory locked gives up here, and not once for each file.
        admitted, waiting = self.admit(), self.compare()
        counts = {file: (len(starting), len(ending)) for file, (starting, ending) in waiting.by_file().items()}
        found = Refreshed(waiting.position, counts, waiting.faults)
        if not found.faults:
            with suppress(StorageError), self.session.ledger.writing() as view:
                if view.head.position == found.position:
                    sync_state.save_manifest(view, sync_state.LAST_READING, key, msgspec.json.encode(found))
        trust = self.trust and self.trust._replace(admitted=self._tip)
        return msgspec.structs.replace(found, admitted=admitted, trust=trust)

    def admit(self) -> dict[str, int]:
        """Admits what is new or changed on the trusted branch, in the name of the person who trusts it."""
        if not (trust := self.trust) or self._tip in ("", trust.admitted):
            return {}
        checkout, branch, admitted, faults = self.checkout, f"{trust.remote}/{trust.branch}", {}, dict[str, str]()
        with _noting(faults, branch):
            tip, last = CommitFiles(checkout.root, self._tip), CommitFiles(checkout.root, trust.admitted)
            for name in checkout.names(tip.instructions):
                files = tip.within(name, name in checkout.folders)
                if files and files != last.within(name, name in checkout.folders):
                    with _noting(faults, f"{name} on {branch}"):
                        report = _sync(replace(self.session, actor=trust.actor), checkout.in_commit(name, tip))
                        admitted[name] = report.added + report.revised
            if not faults:
                mark_admitted(self.session, checkout.root, trust, self._tip)
        self.faults |= faults
        return {name: count for name, count in admitted.items() if count}

    def compare(self) -> WaitingChanges:
        with self.session.ledger.reading() as view:
            waiting = WaitingChanges(view.head.position, faults=self.faults)
        for name, source in self._wanted_sources():
            with _noting(waiting.faults, name):
                self._rehearse(name, source, waiting)
        for id in waiting.moving:  # A renamed file's records would move, before the old name could retire them.
            waiting.ending.pop(id, None)
        return waiting

    def _wanted_sources(self) -> list[tuple[str, SyncSource]]:
        checkout, commits, sources = self.checkout, None, {}
        if self._tip:
            with _noting(self.faults, "git"):
                commits = CommitFiles(checkout.root, self._base), CommitFiles(checkout.root, self._tip)
        for name in checkout.names([*checkout.stored_instructions(), *(commits[1].instructions if commits else ())]):
            if name not in self.faults:
                with _noting(self.faults, name):
                    source = self._on_disk.get(name) or checkout.on_disk(name)
                    sources[name] = checkout.merged(source, name, *commits) if commits else source
        # A file that the branch has renamed may still be on disk, and must not keep its records from moving.
        gone = frozenset(source.name for source in sources.values() if source.file_set and not source.file_set.files)
        sources = {name: replace(source, gone=gone) for name, source in sources.items()}
        return sorted(sources.items(), key=lambda pair: not (pair[1].file_set and pair[1].file_set.files))

    def _rehearse(self, name: str, source: SyncSource, waiting: WaitingChanges) -> None:
        def observe(work: UnitOfWork, changes: SyncChanges) -> None:
            now = work.stamp.recorded
            starting = {event.id for event in work.events if isinstance(event, Added | Restored)}
            older = list(work.stored.entries(work.changed.keys() - starting))
            ending = {
                before.id: before
                for before in older
                if not before.gone and ((after := work.entry(before.id)).gone or max(after.end, now) < before.end)
            }
            moving = {
                before.id: moved
                for before in older
                if before.mirror and (moved := work.entry(before.id)).mirror and moved.mirror.file != before.mirror.file
            }
            waiting.starting |= {id: entry for id, entry in work.changed.items() if id in starting}
            waiting.ending |= ending
            waiting.moving |= moving
            waiting.needs_force |= bool(changes.losses)
            if starting or ending or moving:
                waiting.sources[name] = source

        reader = replace(self.session, actor=_ANY_PERSON, sees_all=True)
        _sync(reader, source, SyncOptions(dry_run=True, observe=observe))


def confirm_changes(session: Session, waiting: WaitingChanges, force: bool) -> list[SyncedFile]:
    """Syncs what a person has seen."""
    require_person(session.actor, "confirm these changes")
    if waiting.needs_force and not force:
        raise TooManyRemovals("Nothing was written. More than half of a file would be retired; add --force to do so.")
    with session.ledger.reading() as view:
        if sync_state.changed_since(view, waiting.position):
            raise InvalidTransition("Nothing was written. The memory changed while you were reading; run it again.")
    return [
        SyncedFile.trying(name, partial(_sync, session, source, SyncOptions(force=force)))
        for name, source in waiting.sources.items()
    ]


def _sync(session: Session, source: SyncSource, options: SyncOptions | None = None) -> SyncReport:
    return sync(session, source, source.layout, {}, options or SyncOptions())


def _trusted_commit(root: Path, trust: BranchTrust) -> str:
    again = "so nothing was admitted. Run `inforce connect --trust-branch` to trust the remote as it is now."
    if pinned_url(remote_url(root, trust.remote)) != trust.url:
        raise StorageError(f"The remote {trust.remote} is no longer {trust.url}, {again}")
    if not (commit := commit_of(root, f"refs/remotes/{trust.remote}/{trust.branch}")):
        raise StorageError(f"Git no longer has the trusted branch, {again}")
    return commit
