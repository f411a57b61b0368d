"""Plans and applies the changes of a sync: a new entry is written, an edited entry revised and a removed entry retired."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter

from msgspec.structs import replace

from inforce.core.content import Content, Presence
from inforce.core.entry import Entry
from inforce.core.enums import Overlaps, Status
from inforce.core.errors import IdTaken, InforceError, InvalidRecord
from inforce.core.events import Event, Mirrored
from inforce.core.limits import excerpt
from inforce.core.policy import DOCUMENT
from inforce.core.time import FOREVER
from inforce.core.value import digest
from inforce.features.ingest import rows
from inforce.features.ingest.match_entries import EntryHistory, FileEntry, histories_of_source, match_entries, mirror_of
from inforce.features.ingest.removals import Retirements, SyncPermissions, excessive_removals, exclude_regrouped
from inforce.features.ingest.rows import ImportOutcome, ImportRow, InvalidRow
from inforce.rules.approval import Panel
from inforce.rules.write import approval_needed, id_taken

_UNADMITTED = (Status.PENDING, Status.REJECTED)


@dataclass
class SyncChanges:
    """What a sync changed.

    `counts` are of entries, and `ids` gives each entry's record. `waiting` are the records that only a person may
    retire, and `losses` is the result of `excessive_removals`. `retyped` are the files whose summaries become
    documents.
    """

    outcome: ImportOutcome = field(default_factory=ImportOutcome)
    counts: Counter[str] = field(default_factory=Counter)
    ids: dict[int, str] = field(default_factory=dict)
    waiting: list[Entry] = field(default_factory=list)
    losses: dict[str, tuple[int, int]] = field(default_factory=dict)
    retyped: set[str] = field(default_factory=set)


def sync_entries(
    keeper: SyncPermissions,
    items: Sequence[FileEntry],
    unreadable: Sequence[InvalidRow],
    threads: Sequence[EntryHistory],
    elsewhere: Mapping[str, str],
    overlaps: Overlaps,
    unread: int = 0,
    branch: bool = False,
) -> SyncChanges:
    """Compares a source's entries with their histories, and adds the resulting events to the unit of work.

    `elsewhere` gives, by their marks, the records that mirror other sources. `unread` counts the source's entries that
    were not read, because nothing affects them. A `branch` of the source may be behind it, so it only adds and revises.
    """
    plan = _SyncPlan(keeper, items, threads, elsewhere, branch)
    plan.make(unread)
    keeper.draft.extend(plan.events)
    to_import: list[ImportRow | InvalidRow] = [*unreadable, *(plan.rows[index] for index in sorted(plan.rows))]
    plan.changes.outcome = rows.import_rows(keeper.draft, to_import, overlaps, keeper.attended)
    plan.releases.give_back(plan.removed, plan.changes.ids.values())
    plan.changes.counts["retired"] = len(plan.releases.ended - plan.replaced)
    return plan.changes


class _SyncPlan:
    """The rows to write and the events to record, so that the records match a source's entries."""

    def __init__(
        self,
        keeper: SyncPermissions,
        items: Sequence[FileEntry],
        threads: Sequence[EntryHistory],
        elsewhere: Mapping[str, str],
        branch: bool,
    ) -> None:
        self.keeper, self.draft, self.items, self.elsewhere = keeper, keeper.draft, items, elsewhere
        self.branch, self.changes = branch, SyncChanges()
        self.events: list[Event] = []
        self.rows: dict[int, ImportRow | InvalidRow] = {}
        self.written: dict[str, Content] = {}
        firsts: dict[object, int] = {}
        self.twin = [
            firsts.setdefault((file_entry.mirror.mark, file_entry.mirror.name, file_entry.row.content.aliases), index)
            for index, file_entry in enumerate(items)
        ]
        self.distinct = list(firsts.values())
        self.named = {
            items[position].row.content.id: position
            for position in reversed(self.distinct)
            if items[position].row.named
        }
        pairs = match_entries([items[position] for position in self.distinct], threads, keeper.stands)
        self.pairs = {self.distinct[place]: thread for place, thread in pairs.items()}
        taken = set(pairs.values())
        self.heads = {thread.head.id for thread in taken}
        self.threads = histories_of_source(threads, taken)
        self.removed = [thread for thread in self.threads if thread not in taken and not branch]
        self.vacated: dict[object, list[EntryHistory]] = defaultdict(list)
        for thread in self.removed:
            self.vacated[_displacement_line(thread.head)].append(thread)
        self.replaced: set[EntryHistory] = set()
        self.releases = Retirements(keeper, self.events, self.changes.waiting)

    def make(self, unread: int) -> None:
        self.draft.prefetch(item.row.content.id for item in self.items)
        for index in self._linked_first():
            self._mirror(index)
        for index, first in enumerate(self.twin):
            if first != index and first in self.changes.ids:
                self.changes.ids[index] = self.changes.ids[first]
                self.changes.counts["unchanged"] += 1
        now = self.draft.stamp.recorded
        current = (self.written.get(id) or self.draft.entry(id) for id in self.changes.ids.values() if self.removed)
        replacing = (content for content in current if content.supersedes and (content.effective or now) <= now)
        superseded = {
            id
            for content in replacing
            if content.id in self.written or self.draft.entry(content.id).pending
            for id in content.supersedes
        }
        for thread in self.removed:
            self.releases.release(thread, superseded, Presence.REMOVED)
        new = [self.items[position] for position, row in self.rows.items() if isinstance(row, ImportRow)]
        lost = exclude_regrouped([history for history in self.removed if history not in self.replaced], new)
        self.changes.losses = excessive_removals(self.threads, lost, unread)
        departed = [*self.removed, *(self.pairs[position] for position in self.rows if position in self.pairs)]
        summary_files = {
            history.mirror.file for history in departed if history.present and history.head.source_type == "summary"
        }
        self.changes.retyped = summary_files & {
            file_entry.mirror.file for file_entry in new if file_entry.row.content.source_type == DOCUMENT
        }

    def _links(self, index: int) -> list[int]:
        item = self.items[index]
        named = (self.named[id] for id in item.row.content.supersedes if id in self.named)
        return [*(self.twin[position] for position in item.replaces), *named]

    def _linked_first(self) -> list[int]:
        """Orders the entries so that each comes after those that it links to, and otherwise by date.

        The earliest new row of a line then takes the place of those that were removed from it.
        """
        now = self.draft.stamp.recorded
        order = sorted(self.distinct, key=lambda position: self.items[position].row.content.effective or now)
        needs = {
            position: links
            for position in order
            if (links := self._links(position) + [self.named[id] for id in self._sources(position) if id in self.named])
        }
        try:
            return list(dict.fromkeys([*TopologicalSorter(needs).static_order(), *order]))
        except CycleError as error:
            for position in error.args[1]:
                self._refuse(
                    position, InvalidRecord("Entries supersede or sum up each other in a cycle; remove one link.")
                )
            return []

    def _sources(self, index: int) -> tuple[str, ...]:
        return self.items[index].row.content.derived_from

    def _refuse(self, index: int, error: InforceError) -> None:
        row = self.items[index].row
        self.rows[index] = InvalidRow(row.place, row.content.id, error)

    def _mirror(self, index: int) -> None:
        item, thread = self.items[index], self.pairs.get(index)
        row, ids = item.row, self.changes.ids
        links = [ids[position] for position in self._links(index) if position in ids]
        known = thread.record_of(item.mirror.mark) if thread else None
        if row.named and (first := self.named[row.content.id]) != index:
            place = self.items[first].row.place
            self._refuse(
                index, IdTaken(f"The id {excerpt(row.content.id)} is also that of {place}; give each its own.")
            )
        elif known and self.branch:
            self._leave_alone(index, known.id)
        elif thread and known and self.keeper.can_return(known) and not self._is_behind(known, links):
            self._keep(index, thread, known)
        elif not thread and (id := self.elsewhere.get(item.mirror.mark)) and (id == row.content.id or not row.named):
            self._leave_alone(index, id)
        elif thread or (existing := self.draft.find(row.content.id)) is None or existing.reverted:
            self._write(index, thread, links)
        elif existing.mirror is None and (existing.erased or existing.fingerprint == row.fingerprint):  # It was loaded.
            mirror = replace(item.mirror, thread=existing.id)
            self.events.append(Mirrored(existing.id, mirror.without_words() if existing.erased else mirror))
            self._leave_alone(index, existing.id)
        elif row.named:
            self._refuse(index, id_taken(row.content.id))
        else:
            self._write(index, None, links)

    def _leave_alone(self, index: int, id: str) -> None:
        self.changes.ids[index] = id
        self.changes.counts["unchanged"] += 1

    def _is_behind(self, entry: Entry, links: list[str]) -> bool:
        """Whether it must be written again to supersede a record that is newer than itself."""
        closed_by_hand = not mirror_of(entry).left and (entry.gone or entry.rejection or entry.retirement)
        return not set(links) <= set(entry.supersedes) and not (closed_by_hand or entry.erased)

    def _keep(self, index: int, thread: EntryHistory, entry: Entry) -> None:
        item, was = self.items[index], mirror_of(entry)
        content, mirror = item.row.content, replace(item.mirror, thread=was.thread)
        same_words = entry.evidence and content.evidence and entry.evidence.quote == content.evidence.quote
        repaged = bool(same_words) and _page_of(entry) != _page_of(content)
        evidence = content.evidence if same_words and (repaged or mirror.file != was.file) else None
        retitled = content.aliases != entry.aliases and not entry.gone and self.keeper.may_alter(entry)
        if restoring := self.keeper.restoring(entry):
            self.events.append(restoring)
        mirror = mirror.without_words() if entry.erased else mirror
        if moved := (bool(was.left) if entry.erased else mirror != was) or retitled or repaged:
            self.events.append(Mirrored(entry.id, mirror, evidence, content.aliases if retitled else None))
        self.changes.ids[index] = entry.id
        self.changes.counts["restored" if was.left else "moved" if moved else "unchanged"] += 1
        self.releases.release(thread, entry.supersedes, Presence.EDITED, kept=entry)

    def _write(self, index: int, thread: EntryHistory | None, links: list[str]) -> None:
        item = self.items[index]
        row, content = item.row, item.row.content
        vacated = (
            self.vacated.pop(_displacement_line(content), [])
            if content.in_line and row.status not in _UNADMITTED
            else []
        )
        earlier = [
            entry for other in (*filter(None, [thread]), *vacated) for entry in self._replaced(other, row, thread)
        ]
        outside = (id for id in content.supersedes if id not in self.named)
        content = replace(
            content,
            id=self._free_id(item, thread),
            supersedes=tuple(dict.fromkeys([*(entry.id for entry in earlier), *links, *outside])),
            derived_from=tuple(self.changes.ids.get(self.named.get(id, -1), id) for id in content.derived_from),
        )
        if row.status is Status.HISTORY and thread and thread.head.takes_effect and not content.expires:
            # It did govern until now, which a row that is only imported as history cannot claim.
            end = min(thread.head.end, self.draft.stamp.recorded)
            content = replace(content, expires=end) if content.effective and content.effective < end else content
        status, now = row.status, self.draft.stamp.recorded
        if item.prose and status not in _UNADMITTED and not content.effective and (content.expires or FOREVER) <= now:
            status = Status.HISTORY  # It ran out before it was first read.
        elif status is Status.NOTED and self._seeks_approval(item, content, earlier):
            status = Status.APPROVED
        mirror = replace(item.mirror, thread=thread.mirror.thread if thread else content.id)
        self.rows[index] = replace(row, content=content, status=status, named=True, mirror=mirror)
        self.written[content.id] = content
        self.changes.ids[index] = content.id
        self.changes.counts["revised" if thread or any(other.present for other in vacated) else "added"] += 1
        self.replaced.update(vacated)
        mistaken = (record for record in earlier if record.mirror and self._was_a_mistake(record, content, item.prose))
        self.events += filter(None, (self.keeper.ending(record, mirror_of(record), undone=True) for record in mistaken))
        if thread:
            self.releases.release(thread, content.supersedes, Presence.EDITED)

    def _was_a_mistake(self, entry: Entry, successor: Content, prose: bool) -> bool:
        """Whether the edit only mends a row's date or drops a link, so that what it displaced must come back."""
        redated = successor.effective and entry.start < successor.effective and entry.meaning == successor.meaning
        unlinked = (self.draft.entry(id) for id in entry.supersedes if id not in successor.supersedes)
        revived = any(
            record.id in self.heads and record.superseded_by == entry.id and not record.over_by for record in unlinked
        )
        return Panel.of(self.draft.policy, entry.subject, ()).quorum == 1 and bool(
            revived or (redated and not prose and entry.in_line)
        )

    def _seeks_approval(self, item: FileEntry, content: Content, earlier: list[Entry]) -> bool:
        """Whether a note must be imported as a request for approval.

        A new row that calls itself a note is left to the rules of an import.
        """
        own_say = item.prose or earlier
        named = (self.draft.find(id) for id in content.supersedes)
        foreign = [record for record in named if record and not (record.mirror and record in earlier)]
        return self.keeper.holds_back(content, foreign) or bool(
            own_say and approval_needed(self.draft, content, earlier)
        )

    def _replaced(self, thread: EntryHistory, row: ImportRow, own_history: EntryHistory | None) -> Iterator[Entry]:
        """The thread's records that the row supersedes, and the copies that `revise` or `confirm` made of them."""
        respelled, start = self.draft.policy.respelled, row.content.effective or self.draft.stamp.recorded
        for entry in thread.records:
            demoted = row.status in _UNADMITTED and mirror_of(entry).status is not row.status
            for record in () if demoted else (entry, *self.keeper.copies(entry)):
                reaches = record.end > max(start, record.start) or (thread is own_history and record is thread.head)
                if record.live and reaches and respelled(row.content.where) <= respelled(record.where):
                    yield record

    def _free_id(self, item: FileEntry, thread: EntryHistory | None) -> str:
        id = item.row.content.id
        if id in self.written or self.draft.find(id):
            id = digest(f"{thread.records[-1].id if thread else id} {item.mirror.mark}")[:16]
        while id in self.written or self.draft.find(id):
            id = digest(id)[:16]
        return id


def _page_of(content: Content) -> str:
    return ((content.evidence and content.evidence.ref) or "").partition("#page=")[2]


def _displacement_line(content: Content) -> object:
    return content.in_line and (content.slot, content.source_type)
