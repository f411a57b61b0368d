"""A source's entries as `sync` would record them, each with its place in its file.

Reads a source as `sync` would, into a chart. Nothing is stored.

The lines of a page, each with what it stands under.
"""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from msgspec.structs import replace

from inforce.core.content import Content, Slot
from inforce.core.entry import Entry
from inforce.core.enums import Overlaps, Status
from inforce.core.errors import Fault, InforceError
from inforce.core.events import Stamp
from inforce.core.policy import Policy
from inforce.features.doctor.results import Place
from inforce.features.ingest import sync_plan
from inforce.features.ingest.match_entries import Item
from inforce.features.ingest.removals import Keeper
from inforce.features.ingest.source import Source
from inforce.rules.query import Vantage
from inforce.rules.transaction import Draft
from inforce.sources.documents.formats import is_document, text_in
from inforce.sources.markdown.entries import Found
from inforce.sources.markdown.fields import title_of, undated
from inforce.sources.markdown.file import Page
from inforce.sources.markdown.folder import Folder, Note
from inforce.sources.markdown.parse import BULLET, LINK, STAMP, Line, Part, unbulleted
from inforce.sources.markdown.source_types import order_with
from inforce.validation.records import EvidenceFiles, Intake

_MARKS = re.compile(r"~~[^~]*~~|\*\*|(?<!\w)[*_](?=\S)|(?<=\S)[*_](?!\w)")
_BOLD = re.compile(r"\*\*[^*]+\*\*")
_LEAD = 200  # Characters.

_READER = "reader"  # A person, so that each entry gets the standing that its file gives it.
_PLACE = re.compile(r"(.*):(\d+)(?:#\d+)?", re.DOTALL)


class Passage(NamedTuple):
    """`above` holds its headings, then its lead-in and outer bullets. `block` is where its list or paragraph starts."""

    line: Line
    words: str
    above: tuple[str, ...]
    block: int

    def number_of(self, sentence: str) -> int:
        """The line on which a sentence of a wrapped paragraph starts."""
        opening = r"\W+".join(re.findall(r"[^\W_]+", sentence)[:4])
        found = re.search(opening, self.line.raw) if "\n" in self.line.raw else None
        return self.line.number + (self.line.raw.count("\n", 0, found.start()) if found else 0)


def passages_in(lines: Sequence[Line]) -> Iterator[Passage]:
    """Without code. The stamp of a log's entry heads all that follows it."""
    headings: list[tuple[int, str]] = []
    bullets: list[tuple[int, str]] = []
    lead: tuple[str, ...] = ()
    block = 0
    for line in lines:
        if line.part in (Part.BLANK, Part.RULE, Part.CODE):
            continue
        stamped = line.part in (Part.TEXT, Part.HEADING) and STAMP.match(line.text)
        if stamped or line.part is Part.HEADING:
            level = 0 if stamped else line.level
            headings, bullets, lead = [one for one in headings if one[0] < level], [], ()
            yield Passage(line, title := title_of(line.text), tuple(name for _, name in headings), line.number)
            headings.append((level, title))
            continue
        words = plain_words(undated(unbulleted(line))[0])
        listed = line.part in (Part.ITEM, Part.INNER)
        if not (listed and bullets):
            block = line.number
        indent = len(line.text) - len(line.text.lstrip())
        bullets = [one for one in bullets if listed and one[0] < indent]
        leads = line.part is Part.TEXT and bool(words.endswith(":") or _BOLD.fullmatch(line.text))
        over = [*(name for _, name in headings), *(() if leads else lead), *(name for _, name in bullets)]
        yield Passage(line, words, tuple(over), block)
        if listed and BULLET.match(line.text):
            bullets.append((indent, words[:_LEAD]))
        elif line.part is Part.TEXT:
            lead = (words[-_LEAD:],) if leads else ()


def plain_words(text: str) -> str:
    """Without emphasis, what is struck out, or the targets of links. Backticks stay, since they mark a name."""
    return " ".join(_MARKS.sub("", LINK.sub(r"\g<words>", text) if "](" in text else text).split())


@dataclass(frozen=True, eq=False)
class Filed:
    """`status` is the one that its file gives it. A row of a table has no `note`."""

    entry: Entry
    place: Place
    status: Status
    note: Note | None

    @property
    def found(self) -> Found | None:
        return self.note.found if self.note else None

    @property
    def is_decision_record(self) -> bool:
        return bool(self.found and self.found.is_whole_file) and self.entry.source_type == "decision"


@dataclass
class Chart:
    """`pages` are by the names that places give their files."""

    source: Source
    vantage: Vantage
    filed: list[Filed]
    faults: list[Fault]
    pages: dict[str, Page] = field(default_factory=dict)
    unreadable: dict[PurePosixPath, str] = field(default_factory=dict)

    @cached_property
    def in_force(self) -> list[Filed]:
        """Without ideas for later, which nobody takes for the present."""
        return [one for one in self.filed if one.entry.in_force(self.vantage.now) and not one.entry.parked]

    @cached_property
    def by_id(self) -> dict[str, Filed]:
        return {one.entry.id: one for one in reversed(self.filed)}

    @cached_property
    def by_file(self) -> dict[str, list[Filed]]:
        files = defaultdict(list)
        for one in sorted(self.filed, key=lambda one: one.place.line):
            files[one.place.file].append(one)
        return dict(files)

    @cached_property
    def passages(self) -> dict[Filed, list[Passage]]:
        """The lines of each entry of a Markdown file."""
        owned = defaultdict(list)
        for file, page in self.pages.items():
            for owner, passage in _owners(self.by_file.get(file, []), page):
                owned[owner].append(passage)
        return dict(owned)


def _owners(filed: Sequence[Filed], page: Page) -> Iterator[tuple[Filed, Passage]]:
    """A section's bullets may be entries of their own, so a line is that of the last entry whose text has it."""
    starting: dict[int, Filed] = {}
    having: dict[str, list[Filed]] = defaultdict(list)
    whole = next((one for one in filed if one.found and one.found.is_whole_file), None)
    for one in filed:
        starting.setdefault(one.place.line, one)
        for text in set(map(str.strip, (one.entry.text or "").splitlines())):
            having[text].append(one)
    for passage in passages_in(page.lines) if filed else ():
        some = having.get(passage.line.text.strip(), [])
        earlier = bisect_right(some, passage.line.number, key=lambda one: one.place.line)
        if owner := whole or starting.get(passage.line.number) or (some[earlier - 1] if earlier else None):
            yield owner, passage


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
            ids = sync_plan.sync(Keeper(draft, True), _only(items, kept, lost), (), (), {}, Overlaps.KEEP).ids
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
