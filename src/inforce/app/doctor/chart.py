"""A source's entries as `sync` would record them, each with its place in its file."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import PurePosixPath

from inforce.app.doctor.outline import Passage, passages_in
from inforce.app.syncing.source import Source
from inforce.core.diagnosis import Place
from inforce.core.entry import Entry
from inforce.core.errors import Fault
from inforce.core.question import Vantage
from inforce.core.terms import Status
from inforce.sources.markdown.entries import Found
from inforce.sources.markdown.files import Page
from inforce.sources.markdown.folder import Note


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
