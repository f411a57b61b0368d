"""`UnitOfWork`, a transaction in the making: events laid over the stored entries, with displacement kept up to date."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import datetime
from typing import Protocol

from msgspec.structs import replace

from inforce.core.content import Content, Slot
from inforce.core.entry import Entry
from inforce.core.enums import Kind
from inforce.core.errors import NotFound
from inforce.core.events import NON_RECORD_EVENTS, Added, Approved, Event, Restored, Retracted, TransactionStamp, Voted
from inforce.core.input_limits import excerpt
from inforce.core.policy import Policy
from inforce.core.scope import AliasedValues, scope_spellings
from inforce.rules import displacement
from inforce.rules.erasure import unmask_tombstones


class StoredEntries(Protocol):
    """What a unit of work needs to read of the entries that are already in the ledger."""

    def entries(self, ids: Collection[str]) -> Iterable[Entry]: ...

    def claims_reaching(self, since: Mapping[Slot, datetime]) -> Iterable[Entry]:
        """A superset of each slot's admitted, unretracted claims whose `last_affected_at` is not before its time."""

    def claims_admitted_after(self, slot: Slot, position: int) -> Iterable[Entry]: ...

    def unended(self, subjects: Collection[str], moment: datetime) -> Iterable[Entry]:
        """A superset of the keys' entries that are in force or upcoming."""

    def proposals_in(self, change: str) -> Iterable[Entry]: ...

    def current_key(self, key: str) -> str:
        """The name that a key has now."""

    def holds_text(self, name: str, value: str) -> bool:
        """Whether a record names this very spelling as a single value of its scope."""

    def salt(self) -> bytes:
        """Random bytes that are unique to this memory."""

    def tombstones(self, added: Iterable[Content]) -> Iterable[Entry]:
        """A superset of the erased records whose masked key, or masked key and scope, matches a record in `added`."""


class UnitOfWork:
    """The events of one transaction before it is committed, and the entries as they will be afterwards."""

    def __init__(
        self, stored: StoredEntries, policy: Policy, stamp: TransactionStamp, aliases: AliasedValues | None = None
    ) -> None:
        self.aliases = aliases or {}
        self.stored = stored
        self.policy = policy
        self.stamp = stamp
        self.events: list[Event] = []
        self.changed: dict[str, Entry] = {}  # The entries that the events add or alter, by id.
        self.settled_lines: list[list[Entry]] = []  # The stretches of lines whose ends were recomputed.
        self.earlier_approvals = 0  # These count over the earlier parts of a `ChunkedTransaction`.
        self.earlier_overrides = 0
        self.earlier_reversals = 0
        self.first_reversed: list[Entry] = []
        self._read: dict[str, Entry | None] = {}  # A cache of stored entries. None marks an id that is not stored.
        self._slots: dict[Slot, dict[str, None]] = defaultdict(dict)  # Each slot's claim ids, as an ordered set.
        self._read_since: dict[Slot, datetime] = {}  # How far back each slot's claims have been loaded.

    def fork(self) -> "UnitOfWork":
        """An empty unit of work on the same ledger, for trying something out."""
        return UnitOfWork(self.stored, self.policy, self.stamp, self.aliases)

    def approvals(self) -> list[str]:
        """The ids of the records that this transaction approves or votes for."""
        ids = (
            event.id
            for event in self.events
            if isinstance(event, Approved)
            or (isinstance(event, Voted) and self.stamp.actor in event.voters)
            or (isinstance(event, Added) and event.voters and event.content.kind is not Kind.ELEVATION)
        )
        return list(dict.fromkeys(ids))

    def reversals(self) -> list[Entry]:
        """The records that this transaction takes back or brings back."""
        undone = [event.id for event in self.events if isinstance(event, Retracted) and event.by_revert]
        undone += [
            event.id
            for event in self.events
            if isinstance(event, Restored) and (not event.by_sync or self.entry(event.id).approved)
        ]
        return list(map(self.entry, undone))

    def prefetch(self, ids: Iterable[str]) -> None:
        if unread := {id for id in ids if id not in self._read}:
            self._read.update(dict.fromkeys(unread))
            self._read.update((entry.id, entry) for entry in self.stored.entries(unread))

    def find(self, id: str) -> Entry | None:
        if id not in self._read:
            self.prefetch([id])
        return self._known(id)

    def _known(self, id: str) -> Entry | None:
        return self.changed.get(id) or self._read[id]

    def entry(self, id: str) -> Entry:
        if (entry := self.find(id)) is None:
            raise no_such_record(id)
        return entry

    def proposals_in(self, change: str) -> list[Entry]:
        """The stored proposals of a change that are still pending, in the order written."""
        stored = {entry.id: entry for entry in self.stored.proposals_in(change)}
        self._read.update(stored)
        pending = (entry for entry in map(self.entry, stored) if entry.pending)
        return sorted(pending, key=lambda entry: (entry.position, entry.subject or "", sorted(entry.where), entry.id))

    def prefetch_claims(self, since: Mapping[Slot, datetime]) -> None:
        read_since = self._read_since
        if unread := {slot: time for slot, time in since.items() if slot not in read_since or time < read_since[slot]}:
            read_since.update(unread)
            for entry in self.stored.claims_reaching(unread):
                self._read[entry.id] = entry
                self._index(entry)

    def claims(self, slot: Slot, since: datetime) -> list[Entry]:
        """The admitted, unretracted claims of a slot, except those that were over before `since`."""
        self.prefetch_claims({slot: since})
        return [
            claim
            for claim in map(self._known, self._slots.get(slot, ()))
            if claim and claim.counts and displacement.last_affected_at(claim) >= since
        ]

    def claims_in_any_spelling(self, slot: Slot, since: datetime) -> list[Entry]:
        """Like `claims`, but also those stored under a scope value that has since become an alias."""
        slots = [
            Slot(slot.subject, where)
            for where in scope_spellings(self.policy.resolve_stored_aliases(slot.where), self.aliases)
        ]
        return [claim for spelled_slot in slots for claim in self.claims(spelled_slot, since)]

    def append(self, *events: Event) -> None:
        self.extend(events)

    def extend(self, events: Sequence[Event]) -> None:
        """Adds the events, applies them to their records, and works out the ends of all records that this affects."""
        self.events += events
        about_records = [event for event in events if not isinstance(event, NON_RECORD_EVENTS)]
        self.prefetch(event.id for event in about_records if not isinstance(event, Added))
        self._unmask([event.content for event in about_records if isinstance(event, Added)])
        for event in about_records:
            if isinstance(event, Added):
                self._read[event.id] = None
                self._put(event.entry(self.stamp))
            else:
                self._put(event.apply_to(self.entry(event.id), self.stamp))
        touched = {event.id: self.changed[event.id] for event in about_records}
        self._recompute_ends(touched | self._relink([entry for entry in touched.values() if entry.supersedes]))

    def _unmask(self, added: list[Content]) -> None:
        """Restores the key and scope of erased records where a new record has the same key and scope."""
        if tombstones := [self.changed.get(tombstone.id, tombstone) for tombstone in self.stored.tombstones(added)]:
            for entry in unmask_tombstones(tombstones, filter(None, (content.slot for content in added))):
                self._read[entry.id] = entry
                self._put(entry)

    def _put(self, entry: Entry) -> None:
        self.changed[entry.id] = entry
        self._index(entry)

    def _index(self, entry: Entry) -> None:
        if (entry.is_claim or entry.is_membership) and (slot := entry.slot):
            self._slots[slot][entry.id] = None

    def _relink(self, entries: list[Entry]) -> dict[str, Entry]:
        """Updates `named_by` on the records that these entries supersede, and returns those that changed."""
        self.prefetch(id for entry in entries for id in entry.supersedes)
        changed = {}
        for entry in entries:
            own_succession = [displacement.succession_by(entry)] if displacement.supersedes_apply(entry) else []
            for target in map(self.entry, entry.supersedes):
                named_by = tuple(sorted([other for other in target.named_by if other.id != entry.id] + own_succession))
                if named_by != target.named_by:
                    changed[target.id] = replace(target, named_by=named_by)
                    self._put(changed[target.id])
        return changed

    def _recompute_ends(self, touched: Mapping[str, Entry]) -> None:
        """Recomputes the ends of the touched entries and of their lines.

        A change affects only the claims of the line that had not ended before the changed record's start.
        """
        since: dict[Slot, datetime] = {}
        for id, entry in touched.items():
            self.changed[id] = displacement.with_computed_end(entry)
            if entry.in_line and entry.admitted is not None and (slot := entry.slot):
                since[slot] = min(entry.start, since.get(slot, entry.start))
        self.prefetch_claims(since)
        for slot, time in since.items():
            # A claim that is alone in its slot, as most rows of an import are, has nothing to displace.
            for line in _group_by_line(self.claims(slot, time)) if len(self._slots[slot]) > 1 else ():
                settled = list(displacement.compute_line_ends(line))
                self.changed.update({entry.id: entry for entry in settled if entry is not self._known(entry.id)})
                self.settled_lines.append(settled)


def _group_by_line(claims: Iterable[Entry]) -> Iterable[list[Entry]]:
    """Groups the claims of one slot into lines, by source type."""
    lines = defaultdict(list)
    for claim in claims:
        if claim.in_line:
            lines[claim.line_type].append(claim)
    return lines.values()


def no_such_record(id: str) -> NotFound:
    return NotFound(f"No record has the id {excerpt(id)}. `records` lists those that exist.")
