"""Which entry of a file is which of the entries that were synced before. Line numbers play no part.

The digests by which a memory knows a row or an entry again. They outlive an erasure, so each memory has its own.

What a memory already holds under the plain digest, as 0.1.0 wrote it, keeps that: the chain covers its id.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Container, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from inforce.core.content import Content, Mirror, Presence, fingerprint
from inforce.core.entry import Entry
from inforce.core.value import digest, encode
from inforce.features.ingest.rows import Row, Unreadable
from inforce.rules.erasure import salted
from inforce.rules.transaction import Draft

_VERY_SIMILAR = 0.7  # The share of their words that two texts have in common.
_COMMON = 50  # A word in more texts than this suggests no pair.
_TRIED = 5


class Item(Struct, frozen=True, gc=False):
    """An entry as its file has it now. `replaces` holds the indexes of other items, and `mirror` has no thread yet."""

    row: Row
    mirror: Mirror
    replaces: tuple[int, ...] = ()
    prose: bool = False

    @classmethod
    def of(cls, row: Row, file: str, title: str | None = None, replaces: tuple[int, ...] = ()) -> "Item":
        """An entry of prose has a `title`, though it may be empty."""
        c = row.as_typed or row.content  # Declaring an alias changes no entry.
        slot = c.subject and digest(encode((c.subject, sorted(c.where), c.effective, c.source_type, c.kind)))
        name = digest(c.id) if row.named else None
        mark = digest((fingerprint(c) if row.as_typed else row.fingerprint) + row.status)
        mirror = Mirror(file, "", mark, row.status, name, slot, digest(title) if title else None)
        return cls(row, mirror, replaces, prose=title is not None)


def mirror_of(entry: Entry) -> Mirror:
    assert entry.mirror is not None
    return entry.mirror


@dataclass(eq=False)
class Thread:
    """The records that one entry has had, oldest first. It is `here` if it lies in what is being synced."""

    records: list[Entry]
    here: bool = True

    @cached_property
    def head(self) -> Entry:
        return max(reversed(self.records), key=lambda one: (not mirror_of(one).left, mirror_of(one).left))

    @property
    def mirror(self) -> Mirror:
        return mirror_of(self.head)

    @property
    def present(self) -> bool:
        return self.mirror.presence is Presence.PRESENT

    def record_of(self, mark: str) -> Entry | None:
        return next((one for one in (self.head, *reversed(self.records)) if mirror_of(one).mark == mark), None)


def threads_of(mirrored: Iterable[Entry]) -> list[Thread]:
    """What a reverted sync wrote is as if never written."""
    records = defaultdict(list)
    for entry in sorted(mirrored, key=lambda entry: (entry.position, entry.id)):
        if entry.erased or not (entry.reverted and entry.admitted in (None, entry.position)):
            records[mirror_of(entry).thread].append(entry)
    return [Thread(some) for some in records.values()]


_Key = Callable[[Mirror, Content], Hashable]
_BY_ID: list[_Key] = [lambda mirror, _: mirror.name]
_BY_CONTENT: list[_Key] = [
    lambda mirror, content: (mirror.mark, content.aliases, mirror.file),
    lambda mirror, content: (mirror.mark, content.aliases),
    lambda mirror, _: mirror.mark,
]
_BY_KEY: list[_Key] = [lambda mirror, _: mirror.slot and (mirror.slot, mirror.file), lambda mirror, _: mirror.slot]


class _Pairing:
    def __init__(self, items: Sequence[Item]) -> None:
        self.waiting = dict(enumerate(items))
        self.pairs: dict[int, Thread] = {}
        self.taken: set[Thread] = set()

    def take(self, index: int, thread: Thread) -> None:
        names = {self.waiting[index].mirror.name, thread.mirror.name} - {None}
        if len(names) < 2:
            del self.waiting[index]
            self.pairs[index] = thread
            self.taken.add(thread)

    def by(self, keys: list[_Key], threads: list[Thread], past: bool = False) -> None:
        for key in keys:
            found = defaultdict(list)
            for thread in reversed(self._free(threads)):
                for entry in thread.records if past else [thread.head]:
                    found[key(mirror_of(entry), entry)].append(thread)
            for index, item in list(self.waiting.items()) if found else ():
                some = found.get(wanted, []) if (wanted := key(item.mirror, item.row.content)) else []
                while some and some[-1] in self.taken:
                    some.pop()
                if some:
                    self.take(index, some[-1])

    def by_words(self, threads: list[Thread], same_title: bool) -> None:
        unkeyed = {at: item for at, item in self.waiting.items() if same_title or not item.row.content.subject}
        free = [thread for thread in self._free(threads) if same_title or not thread.head.subject]
        for _, index, place in sorted(_alike(unkeyed, free, same_title)):
            if index in self.waiting and free[place] not in self.taken:
                self.take(index, free[place])

    def _free(self, threads: list[Thread]) -> list[Thread]:
        return [thread for thread in threads if thread not in self.taken] if self.waiting else []


def paired(items: Sequence[Item], threads: Sequence[Thread], stands: Callable[[Entry], bool]) -> dict[int, Thread]:
    """By the index of the item. A thread from elsewhere is taken only by its id, content or key."""
    ranked = sorted(threads, key=lambda thread: (not thread.present, not thread.here, -thread.head.position))
    editable = [one for one in ranked if one.here and (one.present or any(map(stands, one.records)))]
    pairing = _Pairing(items)
    pairing.by(_BY_ID, ranked)
    pairing.by(_BY_CONTENT, [thread for thread in ranked if thread.present])
    pairing.by(_BY_CONTENT[-1:], ranked, past=True)
    pairing.by(_BY_KEY, ranked)
    pairing.by_words(editable, same_title=True)
    pairing.by_words(editable, same_title=False)
    return pairing.pairs


def belonging_here(threads: Sequence[Thread], taken: Collection[Thread]) -> list[Thread]:
    """If most entries of a vanished folder turn up here, it was renamed, and the rest of them were removed."""
    strays = [thread for thread in threads if thread.present and not thread.here]
    held, moved = (
        Counter(one.mirror.file.rpartition("/")[0] for one in some)
        for some in (strays, [thread for thread in strays if thread in taken])
    )
    renamed = {folder for folder, count in moved.items() if 2 * count >= held[folder]}
    return [one for one in threads if one.here or (one.present and one.mirror.file.rpartition("/")[0] in renamed)]


def _alike(items: dict[int, Item], threads: list[Thread], same_title: bool) -> Iterator[tuple[float, int, int]]:
    """Likely pairs, each as its distance and the two indexes. An index of clues spares comparing all with all."""

    def clues(mirror: Mirror, words: frozenset[str]) -> Iterable[Hashable]:
        return ([(mirror.file, mirror.title)] if mirror.title else []) if same_title else words

    theirs = [_words(thread.head) for thread in threads]
    having: dict[Hashable, list[int]] = defaultdict(list)
    for place, thread in enumerate(threads):
        for clue in clues(thread.mirror, theirs[place]):
            having[clue].append(place)
    for index, item in items.items() if having else ():
        own = _words(item.row.content)
        lists = (having.get(clue, ()) for clue in clues(item.mirror, own))
        shared = Counter(place for some in lists if len(some) <= _COMMON for place in some)
        for place in shared if same_title else sorted(shared, key=lambda at: (-shared[at], at))[:_TRIED]:
            similarity = 2 * len(own & theirs[place]) / (len(own) + len(theirs[place]) or 1)
            if threads[place].head.kind is item.row.content.kind and (same_title or similarity >= _VERY_SIMILAR):
                yield -similarity, index, place


def _words(content: Content) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", content.text.casefold())) if content.text else frozenset()


def salted_rows(rows: Sequence[Row | Unreadable], draft: Draft, salt: bytes) -> list[Row | Unreadable]:
    held = _held((row for row in rows if isinstance(row, Row)), draft)
    return [_salted_row(row, held, salt) if isinstance(row, Row) else row for row in rows]


def salted_items(items: Sequence[Item], marks: Container[str], draft: Draft, salt: bytes) -> list[Item]:
    """`marks` are those of the records that the items will be held against."""
    held = _held((item.row for item in items), draft)
    return [
        replace(
            item,
            row=_salted_row(item.row, held, salt),
            mirror=mirror if mirror.mark in marks else replace(mirror, mark=salted(mirror.mark, salt)),
        )
        for item in items
        for mirror in [item.mirror]
    ]


def _held(rows: Iterable[Row], draft: Draft) -> set[str]:
    return {entry.id for entry in draft.stored.entries({row.content.id for row in rows if not row.named})}


def _salted_row(row: Row, held: Container[str], salt: bytes) -> Row:
    if row.named or row.content.id in held:
        return row
    return replace(row, content=replace(row.content, id=salted(row.content.id, salt)))
