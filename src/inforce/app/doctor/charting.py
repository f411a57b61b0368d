"""Reads a source as `sync` would, into a chart. Nothing is stored."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import datetime
from pathlib import Path

from msgspec.structs import replace

from inforce.app.doctor.chart import Chart, Filed
from inforce.app.doctor.outline import plain_words
from inforce.app.syncing.source import Source
from inforce.core import mirroring
from inforce.core.content import Content, Slot
from inforce.core.diagnosis import Place
from inforce.core.draft import Draft
from inforce.core.entry import Entry
from inforce.core.errors import Fault, InforceError
from inforce.core.events import Stamp
from inforce.core.leaving import Keeper
from inforce.core.pairing import Item
from inforce.core.policy import Policy
from inforce.core.question import Vantage
from inforce.core.terms import Overlaps
from inforce.intake.evidence import EvidenceFiles
from inforce.intake.records import Intake
from inforce.sources.documents.formats import is_document, text_in
from inforce.sources.markdown.folder import Folder, Note
from inforce.sources.markdown.index import order_with

_READER = "reader"  # A person, so that each entry gets the standing that its file gives it.
_PLACE = re.compile(r"(.*):(\d+)(?:#\d+)?", re.DOTALL)


class _Empty:
    """The ledger of a memory that holds nothing."""

    def entries(self, ids: Collection[str]) -> Iterable[Entry]:
        return ()

    def claims_reaching(self, since: Mapping[Slot, datetime]) -> Iterable[Entry]:
        return ()

    def unended(self, subjects: Collection[str], moment: datetime) -> Iterable[Entry]:
        return ()

    def salt(self) -> bytes:
        return b""

    def tombstones(self, added: Iterable[Content]) -> Iterable[Entry]:
        return ()

    def claims_admitted_after(self, slot: Slot, position: int) -> Iterable[Entry]:
        return ()


def chart_of(source: Source, policy: Policy, now: datetime) -> Chart:
    read = source.read(policy)
    # Who may approve is a matter for a memory. Here the files are taken at their word.
    policy = replace(policy, order=order_with(read.order, policy.order), domains=())
    placed, unreadable = source.placed_items(read, Intake(policy, EvidenceFiles(Path(), policy.evidence_root, text_in)))
    items, root = [item for _, item in placed], source.shelf.root if source.shelf else Path()
    faults = [Fault(row.place, str(row.error)) for row in unreadable]
    notes = _notes_of(items, read)
    kept, lost = list(range(len(items))), {row.id for row in unreadable}
    while True:
        draft = Draft(_Empty(), policy, Stamp(1, now, _READER))
        try:
            ids = mirroring.sync(Keeper(draft, True), _only(items, kept, lost), (), (), {}, Overlaps.KEEP).ids
            break
        except InforceError as refusal:
            if not refusal.faults:
                raise
            faults += refusal.faults
            refused = {fault.place for fault in refusal.faults}
            lost |= {items[at].row.content.id for at in kept if items[at].row.place in refused}
            kept = [at for at in kept if items[at].row.place not in refused]
            lost -= {items[at].row.content.id for at in kept}
    filed = [_filed(draft.entry(ids[index]), items[at], notes[at], root) for index, at in enumerate(kept)]
    pages = {str(root / path): file.page for path, file in read.files.items() if file.page}
    unread = {path: str(file.unreadable) for path, file in read.files.items() if file.unreadable}
    return Chart(source, Vantage(1, now, policy, 1, draft.find), filed, faults, pages, unread)


def place_of(place: str, text: str = "") -> Place:
    found = _PLACE.fullmatch(place)
    return (
        Place(found[1], int(found[2]), text)
        if found
        else Place(place, 0 if is_document(place.partition("#")[0]) else 1, text)
    )


def _notes_of(items: Sequence[Item], read: Folder) -> list[Note | None]:
    """Of the notes that share a line, the first is the entry and the others are its prohibitions."""
    waiting = defaultdict(list)
    for row, note in zip(read.table.rows, read.notes, strict=False):
        waiting[row.place].append(note)
    return [some.pop(0) if (some := waiting[item.row.place]) else None for item in items]


def _only(items: Sequence[Item], kept: Sequence[int], lost: Collection[str | None]) -> Sequence[Item]:
    """Without their links to refused entries, so that one fault is reported once."""
    if len(kept) == len(items) and not lost:
        return items
    moved = {at: index for index, at in enumerate(kept)}

    def unlinked(item: Item) -> Item:
        content = item.row.content
        links = {name: getattr(content, name) for name in ("supersedes", "derived_from")}
        content = replace(content, **{name: tuple(id for id in ids if id not in lost) for name, ids in links.items()})
        replaces = tuple(moved[at] for at in item.replaces if at in moved)
        return replace(item, row=replace(item.row, content=content), replaces=replaces)

    return [unlinked(items[at]) for at in kept]


def _filed(entry: Entry, item: Item, note: Note | None, root: Path) -> Filed:
    if entry.key and entry.value is not None:
        text = f"{entry.key}: {entry.statement}"
    else:
        title, _, rest = entry.statement.partition("\n\n")
        is_titled = note and title in (note.found.title, note.found.heading) and rest
        text = plain_words((f"{title}: {rest.lstrip()}" if is_titled else title)[:1000].partition("\n")[0])
    place = Place(str(root / note.path), note.found.line, text) if note else place_of(item.row.place, text)
    return Filed(entry, place, item.row.status, note)
