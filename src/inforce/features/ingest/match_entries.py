"""Matches a file's current entries to the entries that were synced before. Line numbers play no part.

An entry's mark is a digest of its content and status. Marks and derived ids outlive an erasure, so each memory salts
them. Records that 0.1.0 wrote keep their unsalted digests, because the log's hash chain covers their ids.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Container, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from inforce.core.content import Content, Mirror, Presence, fingerprint
from inforce.core.entry import Entry
from inforce.core.time import FOREVER
from inforce.core.value import digest, encode
from inforce.features.ingest.import_rows import UNADMITTED_STATUSES, ImportRow, InvalidRow
from inforce.rules.erasure import salt_digest
from inforce.rules.unit_of_work import UnitOfWork

_MIN_SIMILARITY = 0.7  # The share of their words that two texts have in common.
_MAX_POSTINGS = 50  # A word in more texts than this suggests no pair.
_MAX_CANDIDATES = 5


class FileEntry(Struct, frozen=True, gc=False):
    """An entry as it currently appears in its file, validated and ready to be matched."""

    row: ImportRow
    mirror: Mirror  # Its `thread` is empty until the entry is matched or written.
    replaces: tuple[int, ...] = ()  # The indexes of the entries that this entry supersedes.
    prose: bool = False  # False for a row of a table.

    @classmethod
    def of(cls, row: ImportRow, file: str, title: str | None = None, replaces: tuple[int, ...] = ()) -> "FileEntry":
        """Builds the entry for a row. `title` is None for a row of a table, and a string, possibly empty, for prose."""
        content = row.as_typed or row.content  # Declaring an alias changes no entry.
        slot = content.subject and digest(
            encode((content.subject, sorted(content.where), content.effective, content.source_type, content.kind))
        )
        name = digest(content.id) if row.named else None
        mark = digest((fingerprint(content) if row.as_typed else row.fingerprint) + row.status)
        mirror = Mirror(file, "", mark, row.status, name, slot, digest(title) if title else None)
        return cls(row, mirror, replaces, prose=title is not None)

    def expired_unseen(self, now: datetime) -> bool:
        """Whether it is prose without a start that was over before it was first read, and so can only be history."""
        content, is_admitted = self.row.content, self.row.status not in UNADMITTED_STATUSES
        return self.prose and is_admitted and not content.effective and (content.expires or FOREVER) <= now


def mirror_of(entry: Entry) -> Mirror:
    assert entry.mirror is not None
    return entry.mirror


@dataclass(eq=False)
class EntryHistory:
    """All the records that syncs have written for one entry of a file, oldest first."""

    records: list[Entry]
    in_source: bool = True  # Whether the entry's file belongs to the source that is being synced.

    @cached_property
    def head(self) -> Entry:
        """The record of the entry's current version, or of the version that left the file last."""
        return max(reversed(self.records), key=lambda record: (not mirror_of(record).left, mirror_of(record).left))

    @property
    def mirror(self) -> Mirror:
        return mirror_of(self.head)

    @property
    def present(self) -> bool:
        return self.mirror.presence is Presence.PRESENT

    def record_of(self, mark: str) -> Entry | None:
        return next((record for record in (self.head, *reversed(self.records)) if mirror_of(record).mark == mark), None)


def build_histories(mirrored: Iterable[Entry]) -> list[EntryHistory]:
    """Groups synced records by the entry that they mirror. The records of reverted syncs are left out."""
    records = defaultdict(list)
    for entry in sorted(mirrored, key=lambda entry: (entry.position, entry.id)):
        if entry.erased or not (entry.reverted and entry.admitted in (None, entry.position)):
            records[mirror_of(entry).thread].append(entry)
    return [EntryHistory(group) for group in records.values()]


_Key = Callable[[Mirror, Content], Hashable]
_BY_ID: list[_Key] = [lambda mirror, _: mirror.name]
_BY_CONTENT: list[_Key] = [
    lambda mirror, content: (mirror.mark, content.aliases, mirror.file),
    lambda mirror, content: (mirror.mark, content.aliases),
    lambda mirror, _: mirror.mark,
]
_BY_KEY: list[_Key] = [lambda mirror, _: mirror.slot and (mirror.slot, mirror.file), lambda mirror, _: mirror.slot]


class _EntryMatcher:
    """The state of a matching in progress: the entries still `waiting`, and the `pairs` made so far."""

    def __init__(self, file_entries: Sequence[FileEntry]) -> None:
        self.waiting = dict(enumerate(file_entries))
        self.pairs: dict[int, EntryHistory] = {}
        self.taken: set[EntryHistory] = set()

    def pair(self, index: int, history: EntryHistory) -> None:
        names = {self.waiting[index].mirror.name, history.mirror.name} - {None}
        if len(names) < 2:
            del self.waiting[index]
            self.pairs[index] = history
            self.taken.add(history)

    def match_by_keys(self, keys: list[_Key], histories: list[EntryHistory], past: bool = False) -> None:
        for key in keys:
            by_key = defaultdict(list)
            for history in reversed(self._unmatched(histories)):
                for entry in history.records if past else [history.head]:
                    by_key[key(mirror_of(entry), entry)].append(history)
            for index, file_entry in list(self.waiting.items()) if by_key else ():
                wanted = key(file_entry.mirror, file_entry.row.content)
                candidates = by_key.get(wanted, []) if wanted else []
                while candidates and candidates[-1] in self.taken:
                    candidates.pop()
                if candidates:
                    self.pair(index, candidates[-1])

    def match_by_words(self, histories: list[EntryHistory], same_title: bool) -> None:
        unkeyed = {
            index: file_entry
            for index, file_entry in self.waiting.items()
            if same_title or not file_entry.row.content.subject
        }
        free = [history for history in self._unmatched(histories) if same_title or not history.head.subject]
        for _, index, place in sorted(_similar_pairs(unkeyed, free, same_title)):
            if index in self.waiting and free[place] not in self.taken:
                self.pair(index, free[place])

    def _unmatched(self, histories: list[EntryHistory]) -> list[EntryHistory]:
        return [history for history in histories if history not in self.taken] if self.waiting else []


def match_entries(
    file_entries: Sequence[FileEntry], histories: Sequence[EntryHistory], is_active: Callable[[Entry], bool]
) -> dict[int, EntryHistory]:
    """Matches entries to histories by id, content, key and then similar words.

    The result maps an entry's index to its history. Similar words never match a history from outside the source.
    """
    ranked = sorted(histories, key=lambda history: (not history.present, not history.in_source, -history.head.position))
    editable = [
        history for history in ranked if history.in_source and (history.present or any(map(is_active, history.records)))
    ]
    matcher = _EntryMatcher(file_entries)
    matcher.match_by_keys(_BY_ID, ranked)
    matcher.match_by_keys(_BY_CONTENT, [history for history in ranked if history.present])
    matcher.match_by_keys(_BY_CONTENT[-1:], ranked, past=True)
    matcher.match_by_keys(_BY_KEY, ranked)
    matcher.match_by_words(editable, same_title=True)
    matcher.match_by_words(editable, same_title=False)
    return matcher.pairs


def histories_of_source(histories: Sequence[EntryHistory], taken: Collection[EntryHistory]) -> list[EntryHistory]:
    """Returns the histories that belong to this source, including those of a renamed folder.

    A vanished folder counts as renamed if at least half of its entries were matched (`taken`) in this source. Its other
    entries then count as removed from this source.
    """
    strays = [history for history in histories if history.present and not history.in_source]
    held, moved = (
        Counter(history.mirror.file.rpartition("/")[0] for history in group)
        for group in (strays, [history for history in strays if history in taken])
    )
    renamed = {folder for folder, count in moved.items() if 2 * count >= held[folder]}
    return [
        history
        for history in histories
        if history.in_source or (history.present and history.mirror.file.rpartition("/")[0] in renamed)
    ]


def _similar_pairs(
    file_entries: dict[int, FileEntry], histories: list[EntryHistory], same_title: bool
) -> Iterator[tuple[float, int, int]]:
    """Yields likely matches as (negated similarity, index of the entry, index of the history).

    An inverted index of titles or words avoids comparing every entry with every history.
    """

    def clues(mirror: Mirror, words: frozenset[str]) -> Iterable[Hashable]:
        return ([(mirror.file, mirror.title)] if mirror.title else []) if same_title else words

    history_words = [_words(history.head) for history in histories]
    postings: dict[Hashable, list[int]] = defaultdict(list)
    for place, history in enumerate(histories):
        for clue in clues(history.mirror, history_words[place]):
            postings[clue].append(place)
    for index, file_entry in file_entries.items() if postings else ():
        entry_words = _words(file_entry.row.content)
        lists = (postings.get(clue, ()) for clue in clues(file_entry.mirror, entry_words))
        shared = Counter(
            place for posting_list in lists if len(posting_list) <= _MAX_POSTINGS for place in posting_list
        )
        best = shared if same_title else sorted(shared, key=lambda index: (-shared[index], index))[:_MAX_CANDIDATES]
        for place in best:
            old_words = history_words[place]
            similarity = 2 * len(entry_words & old_words) / (len(entry_words) + len(old_words) or 1)
            same_kind = histories[place].head.kind is file_entry.row.content.kind
            if same_kind and (same_title or similarity >= _MIN_SIMILARITY):
                yield -similarity, index, place


def _words(content: Content) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", content.text.casefold())) if content.text else frozenset()


def salt_rows(rows: Sequence[ImportRow | InvalidRow], work: UnitOfWork, salt: bytes) -> list[ImportRow | InvalidRow]:
    """Salts the ids that were derived from content, unless the memory already holds them unsalted."""
    held = _stored_ids((row for row in rows if isinstance(row, ImportRow)), work)
    return [_salt_row(row, held, salt) if isinstance(row, ImportRow) else row for row in rows]


def salt_entries(
    file_entries: Sequence[FileEntry], marks: Container[str], work: UnitOfWork, salt: bytes
) -> list[FileEntry]:
    """Salts the entries' derived ids and marks. A mark stays unsalted if it is among the stored `marks`."""
    held = _stored_ids((file_entry.row for file_entry in file_entries), work)
    return [
        replace(
            file_entry,
            row=_salt_row(file_entry.row, held, salt),
            mirror=mirror if mirror.mark in marks else replace(mirror, mark=salt_digest(mirror.mark, salt)),
        )
        for file_entry in file_entries
        for mirror in [file_entry.mirror]
    ]


def _stored_ids(rows: Iterable[ImportRow], work: UnitOfWork) -> set[str]:
    return {entry.id for entry in work.stored.entries({row.content.id for row in rows if not row.named})}


def _salt_row(row: ImportRow, held: Container[str], salt: bytes) -> ImportRow:
    if row.named or row.content.id in held:
        return row
    return replace(row, content=replace(row.content, id=salt_digest(row.content.id, salt)))
