"""Letting go of the records whose entries were edited or removed, and telling when that is too many."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from inforce.core.entry import Entry
from inforce.core.events import Event, Mirrored
from inforce.core.leaving import Keeper
from inforce.core.mirror import Presence
from inforce.core.pairing import Item, Thread, mirror_of

_GUARDED_FROM = 10  # Entries.


@dataclass
class Releases:
    """`waiting` are the records that only a person may retire, and `ended` the removed entries that are gone now."""

    keeper: Keeper
    events: list[Event]
    waiting: list[Entry] = field(default_factory=list)
    ended: set[Thread] = field(default_factory=set)

    def release(
        self, thread: Thread, superseded: Collection[str], presence: Presence, kept: Entry | None = None
    ) -> None:
        """Of all its records but `kept`. What is `superseded` ends when its successor is admitted."""
        keeper, stamp = self.keeper, self.keeper.draft.stamp
        for entry in (entry for entry in thread.records if entry is not kept):
            was, stands, becomes = mirror_of(entry), keeper.stands(entry), presence
            going = [entry] if stands else self._left_behind(entry) if presence is Presence.REMOVED else []
            for one in (one for one in going if one.admitted is None or one.id not in superseded):
                if ending := keeper.ending(one, was):
                    self.events.append(ending)
                    self.ended |= {thread} if presence is Presence.REMOVED else set()
                elif one.live and keeper.stands(one):
                    becomes = Presence.REMOVED
                    self.waiting.append(one)
            if becomes is not was.presence and (stands or not was.left):
                self.events.append(Mirrored(entry.id, replace(was, presence=becomes, left=was.left or stamp.position)))

    def _left_behind(self, entry: Entry) -> list[Entry]:
        """Its confirmed copy, or itself if it has not started: retiring its revision before that would let it in."""
        if entry.live and entry.start > self.keeper.draft.stamp.recorded and not entry.retirement:
            return [entry]
        return [
            copy for copy in self.keeper.copies(entry) if copy.meaning == entry.meaning and self.keeper.stands(copy)
        ]

    def give_back(self, removed: Sequence[Thread], present: Collection[str]) -> None:
        """Retracts the removed entries that keep out one which its file still has. The draft has all else by now."""
        draft = self.keeper.draft
        threads = {entry.id: thread for thread in removed for entry in thread.records}
        current = [draft.entry(id) for id in present] if threads else []
        spared = {threads.get(id) for entry in current if entry.pending for id in entry.supersedes}
        while current := [one for one in current if not one.over_by and threads.get(one.superseded_by or "")]:
            displacing = dict.fromkeys(threads[one.superseded_by or ""] for one in current)
            if not (trying := [thread for thread in displacing if thread not in spared]):
                return
            for thread in trying:
                live = [one for one in map(draft.entry, (entry.id for entry in thread.records)) if one.live]
                endings = [self.keeper.ending(one, thread.mirror, undone=True) for one in live]
                if live and all(endings):
                    draft.extend([ending for ending in endings if ending])
                    self.ended.add(thread)
            spared.update(trying)
            current = [draft.entry(one.id) for one in current]


def not_regrouped(removed: Sequence[Thread], new: Sequence[Item]) -> list[Thread]:
    """The removed entries but for those whose words are still in their file, which is split or typed otherwise now."""
    files = {thread.mirror.file for thread in removed}
    texts: dict[str, list[str]] = defaultdict(list)
    for item in new:
        if item.prose and item.mirror.file in files and (evidence := item.row.content.evidence):
            texts[item.mirror.file] += [item.row.content.text or "", evidence.quote or ""]
    lines = {file: {_words_of(line) for text in some for line in text.splitlines()} for file, some in texts.items()}

    def is_kept(thread: Thread) -> bool:
        quote = (thread.head.evidence and thread.head.evidence.quote) or ""
        endings = ("".join(text.splitlines()[-1:]) for text in (thread.head.text or "", quote))
        return any(words in lines.get(thread.mirror.file, ()) for words in map(_words_of, endings) if words)

    return [thread for thread in removed if not is_kept(thread)]


def _words_of(line: str) -> str:
    """Without the bullet or the number of a list."""
    return " ".join(re.findall(r"\w+", re.sub(r"^\s*\d+[.)] ", "", line)))


def losses(threads: Sequence[Thread], lost: Sequence[Thread], unread: int) -> dict[str, tuple[int, int]]:
    """For each file that would lose most of its entries, how many of how many. "" is the whole source."""
    held, going = (
        Counter(file for one in some if one.present and not one.head.erased for file in ("", one.mirror.file))
        for some in (threads, lost)
    )
    held[""] += unread
    return {file: (count, held[file]) for file, count in going.items() if _GUARDED_FROM <= held[file] < 2 * count}
