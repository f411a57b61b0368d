"""Builds the corpus that `doctor` checks: a source's entries as `sync` would record them, each with its location.

Nothing is stored.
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
from inforce.core.events import TransactionStamp
from inforce.core.policy import Policy
from inforce.features.doctor.results import Location
from inforce.features.ingest import sync_plan
from inforce.features.ingest.match_entries import FileEntry
from inforce.features.ingest.retirements import SyncPermissions
from inforce.features.ingest.sync_source import SyncSource
from inforce.rules.memberships import Memberships
from inforce.rules.ruling_input import Snapshot
from inforce.rules.unit_of_work import UnitOfWork
from inforce.sources.documents.formats import extract_text, is_document
from inforce.sources.markdown.authority_index import merge_order
from inforce.sources.markdown.build_entries import ParsedEntry
from inforce.sources.markdown.metadata import split_date, title_of
from inforce.sources.markdown.parse_lines import BULLET, LINK, LOG_STAMP, LineKind, MarkdownLine, strip_bullet
from inforce.sources.markdown.read_file import ParsedFile
from inforce.sources.markdown.read_folder import FolderEntry, ParsedFolder
from inforce.validation.records import EvidenceFiles, RecordValidator

_MARKS = re.compile(r"~~[^~]*~~|\*\*|(?<!\w)[*_](?=\S)|(?<=\S)[*_](?!\w)")
_BOLD = re.compile(r"\*\*[^*]+\*\*")
_MAX_LEAD_LENGTH = 200  # Characters.

_ACTOR = "reader"  # A person's name, so that each entry gets the status that its file asks for.
_PLACE = re.compile(r"(.*):(\d+)(?:#\d+)?", re.DOTALL)


class LineInContext(NamedTuple):
    """A line of a Markdown file, with the headings and bullets that it is nested under."""

    line: MarkdownLine
    words: str  # The line's text without markup.
    above: tuple[str, ...]  # The headings, then the lead-in and the outer bullets.
    block: int  # The number of the line on which the list or paragraph starts.

    def number_of(self, sentence: str) -> int:
        """Returns the number of the line on which a sentence of a wrapped paragraph starts."""
        opening = r"\W+".join(re.findall(r"[^\W_]+", sentence)[:4])
        match = re.search(opening, self.line.raw) if "\n" in self.line.raw else None
        return self.line.number + (self.line.raw.count("\n", 0, match.start()) if match else 0)


def lines_in_context(lines: Sequence[MarkdownLine]) -> Iterator[LineInContext]:
    """Yields each line of text with its context. A log's timestamp line counts as a top-level heading."""
    headings: list[tuple[int, str]] = []
    bullets: list[tuple[int, str]] = []
    lead: tuple[str, ...] = ()
    block = 0
    for line in lines:
        if line.kind in (LineKind.BLANK, LineKind.RULE, LineKind.CODE):
            continue
        stamped = line.kind in (LineKind.TEXT, LineKind.HEADING) and LOG_STAMP.match(line.text)
        if stamped or line.kind is LineKind.HEADING:
            level = 0 if stamped else line.level
            headings, bullets, lead = [heading for heading in headings if heading[0] < level], [], ()
            yield LineInContext(line, title := title_of(line.text), tuple(name for _, name in headings), line.number)
            headings.append((level, title))
            continue
        words = plain_words(split_date(strip_bullet(line))[0])
        listed = line.kind in (LineKind.ITEM, LineKind.INNER)
        if not (listed and bullets):
            block = line.number
        indent = len(line.text) - len(line.text.lstrip())
        bullets = [bullet for bullet in bullets if listed and bullet[0] < indent]
        leads = line.kind is LineKind.TEXT and bool(words.endswith(":") or _BOLD.fullmatch(line.text))
        over = [*(name for _, name in headings), *(() if leads else lead), *(name for _, name in bullets)]
        yield LineInContext(line, words, tuple(over), block)
        if listed and BULLET.match(line.text):
            bullets.append((indent, words[:_MAX_LEAD_LENGTH]))
        elif line.kind is LineKind.TEXT:
            lead = (words[-_MAX_LEAD_LENGTH:],) if leads else ()


def plain_words(text: str) -> str:
    """Removes emphasis, what is struck out, and the targets of links. Backticks stay, since they mark a name."""
    return " ".join(_MARKS.sub("", LINK.sub(r"\g<words>", text) if "](" in text else text).split())


@dataclass(frozen=True, eq=False)
class LocatedEntry:
    """A record that `sync` would write, with its location in the source."""

    entry: Entry
    place: Location
    status: Status  # The status that the file asks for.
    origin: FolderEntry | None  # None for a row of a table.

    @property
    def parsed_entry(self) -> ParsedEntry | None:
        return self.origin.entry if self.origin else None

    @property
    def is_decision_record(self) -> bool:
        return bool(self.parsed_entry and self.parsed_entry.is_whole_file) and self.entry.source_type == "decision"


@dataclass
class Corpus:
    """All entries of a source, with the source's parsed files and the faults that `sync` would report."""

    source: SyncSource
    snapshot: Snapshot
    entries: list[LocatedEntry]
    faults: list[Fault]
    parsed_files: dict[str, ParsedFile] = field(default_factory=dict)  # Keyed by `Location.file`.
    unreadable: dict[PurePosixPath, str] = field(default_factory=dict)  # Why each unreadable document was skipped.

    @cached_property
    def in_force(self) -> list[LocatedEntry]:
        """The entries in force, without the parked ones, which describe the future."""
        return [
            located
            for located in self.entries
            if located.entry.in_force(self.snapshot.now) and not located.entry.parked
        ]

    @cached_property
    def by_id(self) -> dict[str, LocatedEntry]:
        return {located.entry.id: located for located in reversed(self.entries)}

    @cached_property
    def by_file(self) -> dict[str, list[LocatedEntry]]:
        files = defaultdict(list)
        for located in sorted(self.entries, key=lambda located: located.place.line):
            files[located.place.file].append(located)
        return dict(files)

    @cached_property
    def passages(self) -> dict[LocatedEntry, list[LineInContext]]:
        """The lines of each entry of a Markdown file."""
        owned = defaultdict(list)
        for file, parsed in self.parsed_files.items():
            for owner, passage in _assign_lines(self.by_file.get(file, []), parsed):
                owned[owner].append(passage)
        return dict(owned)


def _assign_lines(entries: Sequence[LocatedEntry], parsed: ParsedFile) -> Iterator[tuple[LocatedEntry, LineInContext]]:
    """Pairs each line of a file with the entry that the line belongs to.

    A section's bullets may be separate entries, so a line goes to the nearest entry above whose text contains the line.
    """
    starting: dict[int, LocatedEntry] = {}
    by_text: dict[str, list[LocatedEntry]] = defaultdict(list)
    whole = next((located for located in entries if located.parsed_entry and located.parsed_entry.is_whole_file), None)
    for located in entries:
        starting.setdefault(located.place.line, located)
        for text in set(map(str.strip, (located.entry.text or "").splitlines())):
            by_text[text].append(located)
    for passage in lines_in_context(parsed.lines) if entries else ():
        candidates = by_text.get(passage.line.text.strip(), [])
        earlier = bisect_right(candidates, passage.line.number, key=lambda located: located.place.line)
        if owner := whole or starting.get(passage.line.number) or (candidates[earlier - 1] if earlier else None):
            yield owner, passage


class _EmptyLedger:
    """The ledger of a memory that holds nothing."""

    def entries(self, ids: Collection[str]) -> Iterable[Entry]:
        return ()

    def claims_reaching(self, since: Mapping[Slot, datetime]) -> Iterable[Entry]:
        return ()

    def unended(self, subjects: Collection[str], moment: datetime) -> Iterable[Entry]:
        return ()

    def proposals_in(self, change: str) -> Iterable[Entry]:
        return ()

    def current_key(self, key: str) -> str:
        return key

    def holds_text(self, name: str, value: str) -> bool:
        return False

    def salt(self) -> bytes:
        return b""

    def tombstones(self, added: Iterable[Content]) -> Iterable[Entry]:
        return ()

    def claims_admitted_after(self, slot: Slot, position: int) -> Iterable[Entry]:
        return ()


def build_corpus(source: SyncSource, policy: Policy, now: datetime) -> Corpus:
    """Syncs a source into an empty ledger in memory. Entries that would be refused become faults."""
    folder = source.read(policy)
    # The domains' approval rules are dropped, so that the statuses in the files count as written.
    policy = replace(policy, order=merge_order(folder.order, policy.order), domains=())
    placed, unreadable = source.validated_entries(
        folder, RecordValidator(policy, EvidenceFiles(Path(), policy.evidence_root, extract_text))
    )
    file_entries, root = [file_entry for _, file_entry in placed], source.file_set.root if source.file_set else Path()
    faults = [Fault(row.place, str(row.error)) for row in unreadable]
    notes = _folder_entries_of(file_entries, folder)
    accepted, refused_ids = list(range(len(file_entries))), {row.id for row in unreadable}
    while True:
        work = UnitOfWork(_EmptyLedger(), policy, TransactionStamp(1, now, _ACTOR))
        try:
            ids = sync_plan.sync_entries(
                SyncPermissions(work, True),
                _keep_entries(file_entries, accepted, refused_ids),
                (),
                (),
                {},
                Overlaps.KEEP,
            ).ids
            break
        except InforceError as refusal:
            if not refusal.faults:
                raise
            faults += refusal.faults
            refused = {fault.place for fault in refusal.faults}
            refused_ids |= {
                file_entries[position].row.content.id
                for position in accepted
                if file_entries[position].row.place in refused
            }
            accepted = [position for position in accepted if file_entries[position].row.place not in refused]
            refused_ids -= {file_entries[position].row.content.id for position in accepted}
    entries = [
        _locate_entry(work.entry(ids[index]), file_entries[position], notes[position], root)
        for index, position in enumerate(accepted)
    ]
    parsed_files = {str(root / path): file.parsed for path, file in folder.files.items() if file.parsed}
    unread = {path: str(file.unreadable) for path, file in folder.files.items() if file.unreadable}
    return Corpus(
        source, Snapshot(1, now, policy, 1, work.find, Memberships(policy)), entries, faults, parsed_files, unread
    )


def parse_location(place: str, text: str = "") -> Location:
    """Parses a row's place, such as `notes.md:12` or `policy.pdf#page=3`."""
    match = _PLACE.fullmatch(place)
    return (
        Location(match[1], int(match[2]), text)
        if match
        else Location(place, 0 if is_document(place.partition("#")[0]) else 1, text)
    )


def _folder_entries_of(file_entries: Sequence[FileEntry], folder: ParsedFolder) -> list[FolderEntry | None]:
    """Finds the `FolderEntry` that each file entry was built from.

    A correction and the prohibitions split off from it may share a line, and are then paired in order.
    """
    waiting = defaultdict(list)
    for row, origin in zip(folder.table.rows, folder.entries, strict=False):
        waiting[row.place].append(origin)
    return [queue.pop(0) if (queue := waiting[file_entry.row.place]) else None for file_entry in file_entries]


def _keep_entries(
    file_entries: Sequence[FileEntry], accepted: Sequence[int], refused_ids: Collection[str | None]
) -> Sequence[FileEntry]:
    """Keeps the accepted entries, without their links to refused entries, so that a fault is reported once."""
    if len(accepted) == len(file_entries) and not refused_ids:
        return file_entries
    moved = {position: index for index, position in enumerate(accepted)}

    def unlinked(file_entry: FileEntry) -> FileEntry:
        content = file_entry.row.content
        links = {name: getattr(content, name) for name in ("supersedes", "derived_from")}
        content = replace(
            content, **{name: tuple(id for id in ids if id not in refused_ids) for name, ids in links.items()}
        )
        replaces = tuple(moved[position] for position in file_entry.replaces if position in moved)
        return replace(file_entry, row=replace(file_entry.row, content=content), replaces=replaces)

    return [unlinked(file_entries[position]) for position in accepted]


def _locate_entry(entry: Entry, file_entry: FileEntry, origin: FolderEntry | None, root: Path) -> LocatedEntry:
    if entry.key and entry.value is not None:
        text = f"{entry.key}: {entry.statement}"
    else:
        title, _, rest = entry.statement.partition("\n\n")
        is_titled = origin and title in (origin.entry.title, origin.entry.heading) and rest
        text = plain_words((f"{title}: {rest.lstrip()}" if is_titled else title)[:1000].partition("\n")[0])
    place = (
        Location(str(root / origin.path), origin.entry.line, text)
        if origin
        else parse_location(file_entry.row.place, text)
    )
    return LocatedEntry(entry, place, file_entry.row.status, origin)
