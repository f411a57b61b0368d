"""Decides what becomes of a record when its entry is edited, is removed from its file, or is put back.

This module also detects a sync that would retire too many records.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from inforce.core.content import Content, Mirror, Presence
from inforce.core.entry import Entry
from inforce.core.enums import Kind, Status
from inforce.core.events import Event, Mirrored, Restored, Retired, Retracted
from inforce.core.scope import scopes_contradict
from inforce.features.ingest.match_entries import EntryHistory, FileEntry, mirror_of
from inforce.rules.approvers import may_withdraw, why_approval_is_needed
from inforce.rules.unit_of_work import UnitOfWork

_MIN_ENTRIES_TO_GUARD = 10  # A file or source with fewer entries may lose all of them without force.


@dataclass(frozen=True)
class SyncPermissions:
    """The rules for which records the actor of a sync may end, alter or restore."""

    work: UnitOfWork
    attended: bool  # False if no person confirms the sync, as with `--watch`.
    as_at: Callable[[str, int], Entry | None] = lambda id, position: None  # Looks up a record as of a position.
    by_trust: bool = False  # True if the files are from a trusted branch, and no person has seen the change.
    _approved: dict[str, list[Entry]] = field(default_factory=dict)

    def is_active(self, entry: Entry) -> bool:
        """Whether a record still represents its entry.

        That is so if the record is pending, is rejected as its file asks, or is in force now or later.
        """
        if entry.admitted is None:
            return entry.pending or (not entry.gone and mirror_of(entry).status is Status.REJECTED)
        return entry.live and entry.end > max(self.work.stamp.recorded, entry.start)

    def may_alter(self, entry: Entry) -> bool:
        """Whether this sync may end or change the record. An unattended sync may not touch what needs approval."""
        guarded = entry.approved or (entry.admitted is not None and (not entry.is_claim or self.needs_approval(entry)))
        return (self.attended or not guarded) and may_withdraw(self.work.stamp.actor, entry, self.work.policy)

    def is_reserved(self, entry: Entry) -> bool:
        """Whether no trusted branch may replace the record: it restricts, has approvers, or was approved by hand."""
        restricts = entry.kind is Kind.CONSTRAINT or entry.handling is not None or entry.is_secret
        by_hand = entry.approved and entry.mirror is None
        return self.is_active(entry) and (restricts or by_hand or self.has_approvers(entry))

    def has_approvers(self, content: Content) -> bool:
        return content.is_membership or bool(self.work.policy.domain(content.subject).approvers)

    def needs_approval(self, content: Content, superseded: Sequence[Entry] = ()) -> bool:
        """Whether content from an unattended sync must wait for approval.

        An agent may have edited the file, so the content waits wherever an agent's note would, and wherever it
        contradicts an approved claim.
        """
        if self.attended:
            return False
        if why_approval_is_needed(content, "agent:", self.work.policy, superseded, ()):
            return True
        now = self.work.stamp.recorded
        if content.slot is None or content.soft:
            return False
        respelled = self.work.policy.resolve_stored_aliases
        # A note also overrules a decision for a wider or a narrower scope.
        rivals = (*self.work.claims(content.slot, now), *self._approved_claims(content.slot.subject))
        differing = (
            record for record in rivals if record.approved and record.end > now and record.meaning != content.meaning
        )
        return any(not scopes_contradict(respelled(record.where), respelled(content.where)) for record in differing)

    def _approved_claims(self, subject: str) -> list[Entry]:
        if subject not in self._approved:
            stored = self.work.stored.unended([subject], self.work.stamp.recorded)
            self._approved[subject] = [
                record for record in stored if record.approved and record.is_claim and record.live
            ]
        return self._approved[subject]

    def ending_event(self, entry: Entry, mirror: Mirror, undone: bool = False) -> Event | None:
        """Returns the event that ends a record, or None if only a person may end the record.

        A proposal that a person approved outside the file is not ended with its entry. With `undone` the record is
        retracted and not retired, so that the claims which it displaced are in force again.
        """
        if not self.may_alter(entry) or (entry.approved and mirror.status is Status.PENDING):
            return None
        reason = f"It is no longer in {mirror.file}."
        if entry.admitted is None or undone:
            return Retracted(entry.id, reason, by_sync=True)
        return Retired(entry.id, self.work.stamp.recorded, reason, by_sync=True)

    def copies(self, entry: Entry) -> Iterator[Entry]:
        """Yields the copies that `revise` and `confirm` made of a record, in order."""
        while entry.named_by and (copy := self.work.entry(entry.named_by[0].id)).mirror is None:
            if (copy.subject, copy.source_type) != (entry.subject, entry.source_type):
                return
            yield (entry := copy)

    def can_reuse(self, entry: Entry) -> bool:
        """Whether an existing record can be kept or restored for its entry, so that no new record is needed."""
        if entry.erased or not (left := mirror_of(entry).left):
            return True
        retired_by_hand = entry.retirement and entry.retirement.position >= left and not entry.retirement.by_sync
        overtaken = any(successor.position >= left for successor in entry.named_by)
        if retired_by_hand or overtaken or any(self.restoring_event(copy) for copy in self.copies(entry)):
            return False
        if self.restoring_event(entry) is None:
            return True
        actor, policy = self.work.stamp.actor, self.work.policy
        noted = entry.admitted is not None and not entry.approved
        return self.may_alter(entry) and not (noted and why_approval_is_needed(entry, actor, policy, (), ()))

    def restoring_event(self, entry: Entry) -> Restored | None:
        """Returns the event that undoes a sync's retirement or retraction of the record, or None if there was none.

        A retirement or retraction by a person is never undone.
        """
        closures = entry.retirement, entry.retraction
        retirement, retraction = (None if closure and closure.by_sync else closure for closure in closures)
        if entry.erased or (retirement, retraction) == closures:
            return None
        if entry.retirement and not retirement and (was := self.as_at(entry.id, entry.retirement.position - 1)):
            retirement = None if was.retirement and was.retirement.by_sync else was.retirement
        return Restored(entry.id, entry.rejection, retirement, retraction, "Its entry is back.", by_sync=True)


@dataclass
class Retirements:
    """A collector of the events that end the records of edited and removed entries."""

    permissions: SyncPermissions
    events: list[Event]
    waiting: list[Entry] = field(default_factory=list)  # The records that only a person may retire.
    ended: set[EntryHistory] = field(default_factory=set)  # The removed entries whose records were ended.

    def end_records(
        self,
        history: EntryHistory,
        superseded: Collection[str],
        presence: Presence,
        current_record: Entry | None = None,
    ) -> None:
        """Ends all records of a history except `current_record`.

        Admitted records whose ids are in `superseded` get no event, because they end when their successor is admitted.
        """
        permissions, stamp = self.permissions, self.permissions.work.stamp
        for entry in (entry for entry in history.records if entry is not current_record):
            was, is_active, becomes = mirror_of(entry), permissions.is_active(entry), presence
            going = [entry] if is_active else self._also_to_end(entry) if presence is Presence.REMOVED else []
            for record in (record for record in going if record.admitted is None or record.id not in superseded):
                if ending_event := permissions.ending_event(record, was):
                    self.events.append(ending_event)
                    self.ended |= {history} if presence is Presence.REMOVED else set()
                elif record.live and permissions.is_active(record):
                    becomes = Presence.REMOVED
                    self.waiting.append(record)
            if becomes is not was.presence and (is_active or not was.left):
                self.events.append(Mirrored(entry.id, replace(was, presence=becomes, left=was.left or stamp.position)))

    def _also_to_end(self, entry: Entry) -> list[Entry]:
        """Returns what else must end when an entry is removed, given one of the entry's inactive records.

        That is the record itself if it has not started, since retiring its revision would let it take effect. Otherwise
        it is the record's active copies with the same value.
        """
        if entry.live and entry.start > self.permissions.work.stamp.recorded and not entry.retirement:
            return [entry]
        return [
            copy
            for copy in self.permissions.copies(entry)
            if copy.meaning == entry.meaning and self.permissions.is_active(copy)
        ]

    def restore_displaced(self, removed: Sequence[EntryHistory], present: Collection[str]) -> None:
        """Retracts the records of removed entries if they displace an entry that is still in the files.

        The displaced entry is then in force again. Call this last, when the unit of work holds all other changes.
        """
        work = self.permissions.work
        histories = {entry.id: history for history in removed for entry in history.records}
        current = [work.entry(id) for id in present] if histories else []
        spared = {histories.get(id) for entry in current if entry.pending for id in entry.supersedes}
        while current := [
            record for record in current if not record.over_by and histories.get(record.superseded_by or "")
        ]:
            displacing = dict.fromkeys(histories[record.superseded_by or ""] for record in current)
            if not (trying := [history for history in displacing if history not in spared]):
                return
            for history in trying:
                live = [record for record in map(work.entry, (entry.id for entry in history.records)) if record.live]
                endings = [self.permissions.ending_event(record, history.mirror, undone=True) for record in live]
                if live and all(endings):
                    work.extend([ending_event for ending_event in endings if ending_event])
                    self.ended.add(history)
            spared.update(trying)
            current = [work.entry(record.id) for record in current]


def exclude_regrouped(removed: Sequence[EntryHistory], new: Sequence[FileEntry]) -> list[EntryHistory]:
    """Leaves out the removed entries whose text is still in their file, under another split or source type."""
    files = {history.mirror.file for history in removed}
    texts: dict[str, list[str]] = defaultdict(list)
    for file_entry in new:
        if file_entry.prose and file_entry.mirror.file in files and (evidence := file_entry.row.content.evidence):
            texts[file_entry.mirror.file] += [file_entry.row.content.text or "", evidence.quote or ""]
    lines = {
        file: {_words_of(line) for text in file_texts for line in text.splitlines()}
        for file, file_texts in texts.items()
    }

    def is_kept(history: EntryHistory) -> bool:
        quote = (history.head.evidence and history.head.evidence.quote) or ""
        endings = ("".join(text.splitlines()[-1:]) for text in (history.head.text or "", quote))
        return any(words in lines.get(history.mirror.file, ()) for words in map(_words_of, endings) if words)

    return [history for history in removed if not is_kept(history)]


def _words_of(line: str) -> str:
    """Returns a line's words, without punctuation or a list's bullet or number."""
    return " ".join(re.findall(r"\w+", re.sub(r"^\s*\d+[.)] ", "", line)))


def excessive_removals(
    histories: Sequence[EntryHistory], lost: Sequence[EntryHistory], unread: int
) -> dict[str, tuple[int, int]]:
    """Returns (entries lost, entries held) for each file that would lose more than half of its entries.

    The key "" is for the whole source, whose total includes the `unread` entries.
    """
    held, going = (
        Counter(
            file
            for history in group
            if history.present and not history.head.erased
            for file in ("", history.mirror.file)
        )
        for group in (histories, lost)
    )
    held[""] += unread
    return {
        file: (count, held[file]) for file, count in going.items() if _MIN_ENTRIES_TO_GUARD <= held[file] < 2 * count
    }
