"""Decides what becomes of a record when its entry is edited, leaves its file or comes back.

It also tells when a sync would remove too many records.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from inforce.core.content import Content, Mirror, Presence
from inforce.core.entry import Entry
from inforce.core.enums import Status
from inforce.core.events import Event, Mirrored, Restored, Retired, Retracted
from inforce.core.scope import scopes_contradict
from inforce.features.ingest.match_entries import EntryHistory, FileEntry, mirror_of
from inforce.rules.approval import may_withdraw, why_approval_is_needed
from inforce.rules.transaction import UnitOfWork

_MIN_GUARDED_ENTRIES = 10  # Entries.


@dataclass(frozen=True)
class SyncPermissions:
    """The rules for what the actor of a sync may end, alter or restore.

    Unless the sync is `attended`, nobody confirms what it reads. `as_at` gives a record as it was at a position.
    """

    work: UnitOfWork
    attended: bool
    as_at: Callable[[str, int], Entry | None] = lambda id, position: None
    _approved: dict[str, list[Entry]] = field(default_factory=dict)

    def is_standing(self, entry: Entry) -> bool:
        """Whether a record still speaks for its entry: as a proposal, as what the file rejects, or in force from now
        on.
        """
        if entry.admitted is None:
            return entry.pending or (not entry.gone and mirror_of(entry).status is Status.REJECTED)
        return entry.live and entry.end > max(self.work.stamp.recorded, entry.start)

    def may_alter(self, entry: Entry) -> bool:
        guarded = entry.approved or (entry.admitted is not None and (not entry.is_claim or self.needs_approval(entry)))
        return (self.attended or not guarded) and may_withdraw(self.work.stamp.actor, entry, self.work.policy)

    def needs_approval(self, content: Content, superseded: Sequence[Entry] = ()) -> bool:
        """Whether unconfirmed content must wait for approval.

        An agent may have written it, so it waits wherever an agent's note could not count.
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
        """Returns the event that ends a record, or None if a person must decide.

        An approval that the file did not give does not go with its entry. What is `undone` gives back what it
        displaced.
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

    def can_return(self, entry: Entry) -> bool:
        """Whether this very record can speak for its entry again, so that no new one is needed."""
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
        """Returns the event that lifts what a sync ended, if any. What a person ended stays ended."""
        closures = entry.retirement, entry.retraction
        retirement, retraction = (None if closure and closure.by_sync else closure for closure in closures)
        if entry.erased or (retirement, retraction) == closures:
            return None
        if entry.retirement and not retirement and (was := self.as_at(entry.id, entry.retirement.position - 1)):
            retirement = None if was.retirement and was.retirement.by_sync else was.retirement
        return Restored(entry.id, entry.rejection, retirement, retraction, "Its entry is back.", by_sync=True)


@dataclass
class Retirements:
    """A collector of the events that end the records of edited and removed entries.

    `waiting` are the records that only a person may retire, and `ended` the removed entries that are gone now.
    """

    permissions: SyncPermissions
    events: list[Event]
    waiting: list[Entry] = field(default_factory=list)
    ended: set[EntryHistory] = field(default_factory=set)

    def release(
        self,
        history: EntryHistory,
        superseded: Collection[str],
        presence: Presence,
        current_record: Entry | None = None,
    ) -> None:
        """Ends all records of a history but `current_record`.

        What is `superseded` ends when its successor is admitted.
        """
        permissions, stamp = self.permissions, self.permissions.work.stamp
        for entry in (entry for entry in history.records if entry is not current_record):
            was, is_standing, becomes = mirror_of(entry), permissions.is_standing(entry), presence
            going = [entry] if is_standing else self._left_behind(entry) if presence is Presence.REMOVED else []
            for record in (record for record in going if record.admitted is None or record.id not in superseded):
                if ending_event := permissions.ending_event(record, was):
                    self.events.append(ending_event)
                    self.ended |= {history} if presence is Presence.REMOVED else set()
                elif record.live and permissions.is_standing(record):
                    becomes = Presence.REMOVED
                    self.waiting.append(record)
            if becomes is not was.presence and (is_standing or not was.left):
                self.events.append(Mirrored(entry.id, replace(was, presence=becomes, left=was.left or stamp.position)))

    def _left_behind(self, entry: Entry) -> list[Entry]:
        """Returns a record's confirmed copy, or the record itself if it has not started.

        Retiring its revision before it starts would let it in.
        """
        if entry.live and entry.start > self.permissions.work.stamp.recorded and not entry.retirement:
            return [entry]
        return [
            copy
            for copy in self.permissions.copies(entry)
            if copy.meaning == entry.meaning and self.permissions.is_standing(copy)
        ]

    def give_back(self, removed: Sequence[EntryHistory], present: Collection[str]) -> None:
        """Retracts the removed entries that displace an entry which its file still has.

        The unit of work must hold all other changes by now.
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
    """Leaves out the removed entries whose words are still in their file, which is now split or typed otherwise."""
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
    """Without the bullet or the number of a list."""
    return " ".join(re.findall(r"\w+", re.sub(r"^\s*\d+[.)] ", "", line)))


def excessive_removals(
    histories: Sequence[EntryHistory], lost: Sequence[EntryHistory], unread: int
) -> dict[str, tuple[int, int]]:
    """Returns, for each file that would lose most of its entries, how many of how many. "" is the whole source."""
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
        file: (count, held[file]) for file, count in going.items() if _MIN_GUARDED_ENTRIES <= held[file] < 2 * count
    }
