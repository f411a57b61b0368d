"""Plans and applies a sync: new entries are written, edited ones revised and removed ones retired."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter

from msgspec.structs import replace

from inforce.core.content import Content, Presence
from inforce.core.entry import Entry
from inforce.core.enums import Kind, Overlaps, Status
from inforce.core.errors import IdTaken, InforceError, InvalidRecord
from inforce.core.events import Event, Mirrored
from inforce.core.input_limits import excerpt
from inforce.core.policy import DOCUMENT
from inforce.core.value import digest
from inforce.features.ingest.import_rows import UNADMITTED_STATUSES, ImportOutcome, ImportRow, InvalidRow, import_rows
from inforce.features.ingest.match_entries import EntryHistory, FileEntry, histories_of_source, match_entries, mirror_of
from inforce.features.ingest.retirements import Retirements, SyncPermissions, excessive_removals, exclude_regrouped
from inforce.rules.add_and_approve import approval_needed, id_taken
from inforce.rules.approvers import Approvers


@dataclass
class SyncChanges:
    """The changes that a sync made."""

    outcome: ImportOutcome = field(default_factory=ImportOutcome)
    counts: Counter[str] = field(default_factory=Counter)  # The number of entries added, revised, retired and so on.
    ids: dict[int, str] = field(default_factory=dict)  # Each entry's record id, keyed by the entry's index.
    waiting: list[Entry] = field(default_factory=list)  # The records that only a person may retire.
    losses: dict[str, tuple[int, int]] = field(default_factory=dict)  # The result of `excessive_removals`.
    retyped: set[str] = field(default_factory=set)  # The files whose summaries become documents.


def sync_entries(
    permissions: SyncPermissions,
    file_entries: Sequence[FileEntry],
    unreadable: Sequence[InvalidRow],
    histories: Sequence[EntryHistory],
    elsewhere: Mapping[str, str],
    overlaps: Overlaps,
    unread: int = 0,
    branch: bool = False,
) -> SyncChanges:
    """Compares a source's entries with their histories, and adds the resulting events to the unit of work.

    `elsewhere` maps marks to the ids of other sources' records. `unread` counts the entries in files that an
    incremental sync skipped. A `branch` (a git worktree's copy) may be out of date, so its sync only adds and revises.
    """
    plan = _SyncPlan(permissions, file_entries, histories, elsewhere, branch)
    plan.make(unread)
    permissions.work.extend(plan.events)
    to_import: list[ImportRow | InvalidRow] = [*unreadable, *(plan.rows[index] for index in sorted(plan.rows))]
    plan.changes.outcome = import_rows(permissions.work, to_import, overlaps, permissions.attended)
    plan.retirements.restore_displaced(plan.removed, plan.changes.ids.values())
    plan.changes.counts["retired"] = len(plan.retirements.ended - plan.replaced)
    return plan.changes


class _SyncPlan:
    """The rows to write and the events to record, so that the records match a source's entries."""

    def __init__(
        self,
        permissions: SyncPermissions,
        file_entries: Sequence[FileEntry],
        histories: Sequence[EntryHistory],
        elsewhere: Mapping[str, str],
        branch: bool,
    ) -> None:
        self.permissions, self.work = permissions, permissions.work
        self.file_entries, self.elsewhere = file_entries, elsewhere
        self.branch, self.changes = branch, SyncChanges()
        self.events: list[Event] = []
        self.rows: dict[int, ImportRow | InvalidRow] = {}
        self.written: dict[str, Content] = {}
        firsts: dict[object, int] = {}
        self.first_duplicate = [
            firsts.setdefault((file_entry.mirror.mark, file_entry.mirror.name, file_entry.row.content.aliases), index)
            for index, file_entry in enumerate(file_entries)
        ]
        self.distinct = list(firsts.values())
        self.named = {
            file_entries[position].row.content.id: position
            for position in reversed(self.distinct)
            if file_entries[position].row.named
        }
        pairs = match_entries([file_entries[position] for position in self.distinct], histories, permissions.is_active)
        self.pairs = {self.distinct[place]: history for place, history in pairs.items()}
        taken = set(pairs.values())
        self.heads = {history.head.id for history in taken}
        self.histories = histories_of_source(histories, taken)
        self.removed = [history for history in self.histories if history not in taken and not branch]
        self.vacated: dict[object, list[EntryHistory]] = defaultdict(list)
        for history in self.removed:
            self.vacated[_displacement_line(history.head)].append(history)
        self.replaced: set[EntryHistory] = set()
        self.retirements = Retirements(permissions, self.events, self.changes.waiting)

    def make(self, unread: int) -> None:
        self.work.prefetch(file_entry.row.content.id for file_entry in self.file_entries)
        for index in self._linked_first():
            self._plan_entry(index)
        for index, first in enumerate(self.first_duplicate):
            if first != index and first in self.changes.ids:
                self.changes.ids[index] = self.changes.ids[first]
                self.changes.counts["unchanged"] += 1
        now = self.work.stamp.recorded
        current = (self.written.get(id) or self.work.entry(id) for id in self.changes.ids.values() if self.removed)
        replacing = (content for content in current if content.supersedes and (content.effective or now) <= now)
        superseded = {
            id
            for content in replacing
            if content.id in self.written or self.work.entry(content.id).pending
            for id in content.supersedes
        }
        for history in self.removed:
            self.retirements.end_records(history, superseded, Presence.REMOVED)
        new = [self.file_entries[position] for position, row in self.rows.items() if isinstance(row, ImportRow)]
        lost = exclude_regrouped([history for history in self.removed if history not in self.replaced], new)
        self.changes.losses = excessive_removals(self.histories, lost, unread)
        departed = [*self.removed, *(self.pairs[position] for position in self.rows if position in self.pairs)]
        summary_files = {
            history.mirror.file for history in departed if history.present and history.head.source_type == "summary"
        }
        self.changes.retyped = summary_files & {
            file_entry.mirror.file for file_entry in new if file_entry.row.content.source_type == DOCUMENT
        }

    def _links(self, index: int) -> list[int]:
        """Returns the indexes of the entries that the entry at `index` supersedes."""
        file_entry = self.file_entries[index]
        named = (self.named[id] for id in file_entry.row.content.supersedes if id in self.named)
        return [*(self.first_duplicate[position] for position in file_entry.replaces), *named]

    def _linked_first(self) -> list[int]:
        """Orders the entries so that each follows the entries that it links to, and otherwise by date.

        The earliest new claim of a line is thus planned first, and supersedes the claims that were removed from that
        line.
        """
        now = self.work.stamp.recorded
        order = sorted(self.distinct, key=lambda position: self.file_entries[position].row.content.effective or now)
        needs = {position: links for position in order if (links := self._links(position) + self._origins(position))}
        try:
            return list(dict.fromkeys([*TopologicalSorter(needs).static_order(), *order]))
        except CycleError as error:
            for position in error.args[1]:
                self._refuse(
                    position, InvalidRecord("Entries supersede or sum up each other in a cycle; remove one link.")
                )
            return []

    def _origins(self, index: int) -> list[int]:
        """Returns the indexes of the entries that the entry at `index` is derived from."""
        return [self.named[id] for id in self.file_entries[index].row.content.derived_from if id in self.named]

    def _refuse(self, index: int, error: InforceError) -> None:
        row = self.file_entries[index].row
        self.rows[index] = InvalidRow(row.place, row.content.id, error)

    def _plan_entry(self, index: int) -> None:
        file_entry, history = self.file_entries[index], self.pairs.get(index)
        row, ids = file_entry.row, self.changes.ids
        links = [ids[position] for position in self._links(index) if position in ids]
        known = history.record_of(file_entry.mirror.mark) if history else None
        if row.named and (first := self.named[row.content.id]) != index:
            place = self.file_entries[first].row.place
            self._refuse(
                index, IdTaken(f"The id {excerpt(row.content.id)} is also that of {place}; give each its own.")
            )
        elif known and self.branch:
            self._leave_alone(index, known.id)
        elif history and known and self.permissions.can_reuse(known) and not self._lacks_links(known, links):
            self._keep(index, history, known)
        elif (
            not history
            and (id := self.elsewhere.get(file_entry.mirror.mark))
            and (id == row.content.id or not row.named)
        ):
            self._leave_alone(index, id)
        elif self.permissions.by_trust and self._needs_a_person(index, history):
            pass  # It gets no record until a person syncs it.
        elif self.permissions.by_trust and history and any(map(self.permissions.is_reserved, history.records)):
            self._write(index, None, links)  # Beside the old rule, which stays in force.
        elif history or (existing := self.work.find(row.content.id)) is None or existing.reverted:
            self._write(index, history, links)
        elif existing.mirror is None and (existing.erased or existing.fingerprint == row.fingerprint):  # From `load`.
            mirror = replace(file_entry.mirror, thread=existing.id)
            self.events.append(Mirrored(existing.id, mirror.redacted() if existing.erased else mirror))
            self._leave_alone(index, existing.id)
        elif row.named:
            self._refuse(index, id_taken(row.content.id))
        else:
            self._write(index, None, links)

    def _needs_a_person(self, index: int, history: EntryHistory | None) -> bool:
        """Whether an entry of a trusted branch has approvers, or could replace a record that is reserved."""
        row, permissions = self.file_entries[index].row, self.permissions
        content = row.content
        if permissions.has_approvers(content) or any(link not in self.changes.ids for link in self._links(index)):
            return True
        named = [*content.supersedes, *(self.changes.ids[link] for link in self._links(index))]
        rivals = list(filter(None, map(self.work.find, named)))
        own = history.records if history else []
        rivals += [copy for record in own for copy in permissions.copies(record)]
        if content.subject:
            rivals += self.work.stored.unended([content.subject], self.work.stamp.recorded)
        if content.kind is not Kind.CONSTRAINT or row.named:  # Any other rule can stand beside its earlier version.
            rivals += own
        return any(map(permissions.is_reserved, rivals))

    def _leave_alone(self, index: int, id: str) -> None:
        self.changes.ids[index] = id
        self.changes.counts["unchanged"] += 1

    def _lacks_links(self, entry: Entry, links: list[str]) -> bool:
        """Whether a record must be written again because its entry has gained a `supersedes` link."""
        closed_by_hand = not mirror_of(entry).left and (entry.gone or entry.rejection or entry.retirement)
        return not set(links) <= set(entry.supersedes) and not (closed_by_hand or entry.erased)

    def _keep(self, index: int, history: EntryHistory, entry: Entry) -> None:
        """Keeps an entry's existing record, restoring the record and updating its file and titles where needed."""
        file_entry, was = self.file_entries[index], mirror_of(entry)
        content, mirror = file_entry.row.content, replace(file_entry.mirror, thread=was.thread)
        same_words = entry.evidence and content.evidence and entry.evidence.quote == content.evidence.quote
        repaged = bool(same_words) and _page_of(entry) != _page_of(content)
        evidence = content.evidence if same_words and (repaged or mirror.file != was.file) else None
        retitled = content.aliases != entry.aliases and not entry.gone and self.permissions.may_alter(entry)
        if restoring_event := self.permissions.restoring_event(entry):
            self.events.append(restoring_event)
        mirror = mirror.redacted() if entry.erased else mirror
        if moved := (bool(was.left) if entry.erased else mirror != was) or retitled or repaged:
            self.events.append(Mirrored(entry.id, mirror, evidence, content.aliases if retitled else None))
        self.changes.ids[index] = entry.id
        self.changes.counts["restored" if was.left else "moved" if moved else "unchanged"] += 1
        self.retirements.end_records(history, entry.supersedes, Presence.EDITED, current_record=entry)

    def _write(self, index: int, history: EntryHistory | None, links: list[str]) -> None:
        """Plans a new record for an entry, which supersedes the records of the entry's earlier versions."""
        file_entry = self.file_entries[index]
        row, content = file_entry.row, file_entry.row.content
        vacated = (
            self.vacated.pop(_displacement_line(content), [])
            if content.in_line and row.status not in UNADMITTED_STATUSES
            else []
        )
        earlier = [
            entry
            for other in (*filter(None, [history]), *vacated)
            for entry in self._superseded_records(other, row, history)
        ]
        outside = (id for id in content.supersedes if id not in self.named)
        content = replace(
            content,
            id=self._free_id(file_entry, history),
            supersedes=tuple(dict.fromkeys([*(entry.id for entry in earlier), *links, *outside])),
            derived_from=tuple(self.changes.ids.get(self.named.get(id, -1), id) for id in content.derived_from),
        )
        if row.status is Status.HISTORY and history and history.head.takes_effect and not content.expires:
            # The entry was in force before this edit marked it as history, so its end date is recorded.
            end = min(history.head.end, self.work.stamp.recorded)
            content = replace(content, expires=end) if content.effective and content.effective < end else content
        status = row.status
        if file_entry.expired_unseen(self.work.stamp.recorded):
            status = Status.HISTORY
        elif status is Status.NOTED and self._seeks_approval(file_entry, content, earlier):
            status = Status.APPROVED
        mirror = replace(file_entry.mirror, thread=history.mirror.thread if history else content.id)
        self.rows[index] = replace(row, content=content, status=status, named=True, mirror=mirror)
        self.written[content.id] = content
        self.changes.ids[index] = content.id
        self.changes.counts["revised" if history or any(other.present for other in vacated) else "added"] += 1
        self.replaced.update(vacated)
        mistaken = (
            record for record in earlier if record.mirror and self._was_a_mistake(record, content, file_entry.prose)
        )
        self.events += filter(
            None, (self.permissions.ending_event(record, mirror_of(record), undone=True) for record in mistaken)
        )
        if history:
            self.retirements.end_records(history, content.supersedes, Presence.EDITED)

    def _was_a_mistake(self, entry: Entry, successor: Content, prose: bool) -> bool:
        """Whether the edit only postpones a row's date or drops a `supersedes` link.

        The old record is then retracted, so that the claims which it ended are in force again.
        """
        redated = successor.effective and entry.start < successor.effective and entry.meaning == successor.meaning
        unlinked = (self.work.entry(id) for id in entry.supersedes if id not in successor.supersedes)
        revived = any(
            record.id in self.heads and record.superseded_by == entry.id and not record.over_by for record in unlinked
        )
        return Approvers.of(self.work.policy, entry.subject, ()).quorum == 1 and bool(
            revived or (redated and not prose and entry.in_line)
        )

    def _seeks_approval(self, file_entry: FileEntry, content: Content, earlier: list[Entry]) -> bool:
        """Whether a note must be imported as a request for approval.

        In an attended sync, a new table row with the status "noted" is left to `admit_rows`.
        """
        own_say = file_entry.prose or earlier
        named = (self.work.find(id) for id in content.supersedes)
        foreign = [record for record in named if record and not (record.mirror and record in earlier)]
        return self.permissions.needs_approval(content, foreign) or bool(
            own_say and approval_needed(self.work, content, earlier)
        )

    def _superseded_records(
        self, history: EntryHistory, row: ImportRow, own_history: EntryHistory | None
    ) -> Iterator[Entry]:
        """The history's records that the row supersedes, and the copies that `revise` or `confirm` made of them."""
        respelled, start = self.work.policy.resolve_stored_aliases, row.content.effective or self.work.stamp.recorded
        for entry in history.records:
            demoted = row.status in UNADMITTED_STATUSES and mirror_of(entry).status is not row.status
            for record in () if demoted else (entry, *self.permissions.copies(entry)):
                reaches = record.end > max(start, record.start) or (history is own_history and record is history.head)
                if record.live and reaches and respelled(row.content.where) <= respelled(record.where):
                    yield record

    def _free_id(self, file_entry: FileEntry, history: EntryHistory | None) -> str:
        id = file_entry.row.content.id
        if id in self.written or self.work.find(id):
            id = digest(f"{history.records[-1].id if history else id} {file_entry.mirror.mark}")[:16]
        while id in self.written or self.work.find(id):
            id = digest(id)[:16]
        return id


def _page_of(content: Content) -> str:
    return ((content.evidence and content.evidence.ref) or "").partition("#page=")[2]


def _displacement_line(content: Content) -> object:
    """Returns a key that the claims of one line share, or a false value for a record that is in no line."""
    return content.in_line and (content.slot, content.line_type)
