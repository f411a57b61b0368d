"""Keeps the inbox of a server up to date in the background, so that a request waits for no long search."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from operator import attrgetter
from typing import NamedTuple

from inforce.core.entry import Entry
from inforce.core.errors import InforceError
from inforce.features import rivals
from inforce.features.inbox.rows import InboxRow, row_for
from inforce.features.inbox.scan import InboxScan, scan_again
from inforce.ledger import inbox_queries
from inforce.ledger.prepared_statements import batched
from inforce.rules.diff_and_inbox import proposal_items
from inforce.service.key_resolver import KeyResolver, open_resolver
from inforce.service.session import Session

# Seconds for which requests wait for a search, counted from its start. The first one also loads code.
WAIT, FIRST_WAIT = 0.1, 0.5
_MAX_VIEWS = 32
_PASSAGES_AT_ONCE = 5  # Writers to SQLite may have to wait for a read, so each is kept short.

_log = logging.getLogger("inforce.server")


class InboxListing(NamedTuple):
    """What waits, in order. It has every proposal, but may lack other items while it `is_looking` or `has_failed`."""

    rows: list[InboxRow]
    is_looking: bool
    has_failed: bool


class _BackgroundJob:
    """Runs a function on a thread, and again afterwards if it was asked for meanwhile."""

    def __init__(self, work: Callable[[Session], None]) -> None:
        self._work, self._lock, self._idle = work, threading.Lock(), threading.Event()
        self._asked: Session | None = None
        self._deadline = 0.0
        self.has_failed = False
        self._idle.set()

    @property
    def is_running(self) -> bool:
        return not self._idle.is_set()

    def start(self, session: Session) -> None:
        with self._lock:
            self._asked = session
            if not self.is_running:
                self._idle.clear()
                self._deadline = time.monotonic() + (WAIT if self._deadline else FIRST_WAIT)
                threading.Thread(target=self._run, daemon=True).start()

    def wait(self, until: float) -> None:
        self._idle.wait(max(min(self._deadline, until) - time.monotonic(), 0))

    def _run(self) -> None:
        while session := self._next():
            try:
                self._work(session)
                self.has_failed = False
            except Exception as error:  # noqa: BLE001 - the page says so, and the next request tries again.
                _log.error("The inbox is incomplete. %s", error, exc_info=not isinstance(error, InforceError))
                self.has_failed = True

    def _next(self) -> Session | None:
        with self._lock:
            session, self._asked = self._asked, None
            if session is None:
                self._idle.set()
            return session


class InboxWatch:
    """The inbox of one namespace, for all who see the same of it."""

    def __init__(self) -> None:
        self.scan: InboxScan | None = None
        self._scanning, self._comparing = _BackgroundJob(self._scan_again), _BackgroundJob(self._compare_notes)
        self._lock = threading.Lock()
        self._built: dict[str, tuple[object, InboxRow]] = {}  # By id, a proposal's row after what it was built from.
        self._uncompared: dict[tuple[str, str], Entry] = {}  # By a note's id and one of its passages.
        self._pairs: frozenset[frozenset[str]] = frozenset()  # The ids of claims that seemed to contradict each other.

    def catch_up(self, session: Session) -> None:
        """Starts what searches are due, and waits a little for them. No read may be open meanwhile."""
        scan, until = self.scan, time.monotonic() + (WAIT if self.scan else FIRST_WAIT)
        with session.reading() as view:
            now = session.now(view)
            if not scan or scan.head != view.head or scan.is_old(now) or scan.outdated_topics(view, now) != set():
                self._scanning.start(session)
        if self._uncompared and not self._comparing.is_running:
            self._comparing.start(session)
        self._scanning.wait(until)
        self._comparing.wait(until)

    def listing(self, resolver: KeyResolver, scan: InboxScan | None) -> InboxListing:
        """`scan` must have been taken before the resolver was opened, so that it is not ahead of it."""
        is_comparing = bool(self._uncompared)
        outdated = scan.outdated_topics(resolver.view, resolver.snapshot.now) if scan else None
        scanned = scan.rows_without(outdated) if scan and outdated is not None else []
        rows = sorted(
            [*self._proposal_rows(resolver), *scanned, *self._contradictions(resolver)], key=attrgetter("order")
        )
        is_behind = outdated != set() or (scan is not None and scan.is_old(resolver.snapshot.now))
        has_failed = (is_behind and self._scanning.has_failed) or (is_comparing and self._comparing.has_failed)
        return InboxListing(rows, is_behind or is_comparing, has_failed)

    def _scan_again(self, session: Session) -> None:
        last, scan = self.scan, scan_again(session, self.scan)
        with self._lock:
            if last and last.head.erased != scan.head.erased:
                self._uncompared.clear()
            self._uncompared |= {(note.id, passage): note for note, passage in scan.passages}
        if scan.passages:
            self._comparing.start(session)
        self.scan = scan

    def _compare_notes(self, session: Session) -> None:
        with self._lock:
            waiting = list(self._uncompared.items())
        for batch in batched(waiting, _PASSAGES_AT_ONCE):
            found = rivals.find_contradictions(session, [(note, passage) for (_, passage), note in batch])
            self._pairs |= {frozenset(side.id for side in sides) for sides in found}
            with self._lock:
                for name, _ in batch:
                    self._uncompared.pop(name, None)

    def _contradictions(self, resolver: KeyResolver) -> list[InboxRow]:
        pairs, snapshot = self._pairs, resolver.snapshot
        sides = resolver.view.entries(frozenset[str]().union(*pairs))
        standing = {side.id: side for side in sides if rivals.stands(side, snapshot.now)}
        held = ([standing[id] for id in sorted(pair)] for pair in pairs if pair <= standing.keys())
        return [row_for(rivals.contradiction_item(snapshot, *pair), standing, snapshot.policy) for pair in held]

    def _proposal_rows(self, resolver: KeyResolver) -> list[InboxRow]:
        """Proposals are read on each request. Only the row of one that is just as it was is not built again."""
        view, snapshot, proposals = resolver.view, resolver.snapshot, inbox_queries.proposals(resolver.view)
        replaced = view.entries({id for proposal in proposals for id in proposal.supersedes})
        entries = {entry.id: entry for entry in (*proposals, *replaced)}

        def state_of(proposal: Entry) -> object:
            return snapshot.policy_version, proposal, *map(entries.get, proposal.supersedes)

        last = self._built
        built = {one.id: last[one.id] for one in proposals if one.id in last and last[one.id][0] == state_of(one)}
        changes = []
        for item in proposal_items((proposal for proposal in proposals if proposal.id not in built), snapshot):
            row, first = row_for(item, entries, snapshot.policy), entries[item.records[0].id]
            if item.kind == "change":
                changes.append(row)
            else:
                built[first.id] = state_of(first), row
        self._built = built
        return [*changes, *(row for _, row in built.values())]


class InboxWatches:
    """A watch for each namespace, and one of their own for each limited reader and each bound token."""

    def __init__(self) -> None:
        self._watches: dict[object, InboxWatch] = {}  # The one that was used last comes last.
        self._lock = threading.Lock()

    @contextmanager
    def reading(self, session: Session) -> Iterator[tuple[KeyResolver, InboxListing]]:
        """Opens a read, and yields what waits in it."""
        watch = self._watch_for(session)
        watch.catch_up(session)
        scan = watch.scan
        with open_resolver(session) as resolver:
            yield resolver, watch.listing(resolver, scan)

    def _watch_for(self, session: Session) -> InboxWatch:
        with session.reading() as view:
            reader = (session.actor, frozenset(session.bound.items())) if view.hides else None
            name = view.namespace, reader
        with self._lock:
            watch = self._watches.pop(name) if name in self._watches else InboxWatch()
            self._watches[name] = watch
            if len(self._watches) > _MAX_VIEWS:
                del self._watches[next(iter(self._watches))]
            return watch
