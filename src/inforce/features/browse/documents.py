"""Lists the documents, and puts the sections of one together again."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import NamedTuple

from inforce.core.entry import Entry
from inforce.core.policy import DOCUMENT
from inforce.core.record import Record
from inforce.features.browse.texts import lanes_of
from inforce.ledger import browse_queries
from inforce.rules.unit_of_work import no_such_record
from inforce.service.key_resolver import KeyResolver
from inforce.service.paging import Paged, page_of
from inforce.text.passages import PassageKind

# The place in a file, as in `handbook.md:13#Hotels`, `handbook.md:13@COMMIT` or `terms.pdf, page 4`.
_PLACE = re.compile(r":(\d+)(?:[#@]|$)|\b(?:page|p\.)[ =]?(\d+)")


class DocumentName(NamedTuple):
    """A document by its latest section. `file` is None for one that was written as a single record."""

    file: str | None
    latest: Record


class WholeDocument(NamedTuple):
    """A page of the sections in force, and the sections that wait for approval or have yet to start."""

    file: str | None
    sections: Paged[Record]
    to_come: list[Record]


def list_documents(resolver: KeyResolver, number: int, size: int) -> Paged[DocumentName]:
    def names() -> Iterator[DocumentName]:
        lanes = lanes_of(resolver.view, PassageKind.NOTE, PassageKind.TEXT)
        lanes, met = [lane for lane in lanes if "=" not in lane or lane.endswith(f"={DOCUMENT}")], set[str]()
        for entry in browse_queries.latest_in_lanes(resolver.view, lanes):
            name = entry.mirror.file if entry.mirror else entry.id
            if entry.source_type == DOCUMENT and name not in met and (entry.pending or _is_unended(resolver, entry)):
                met.add(name)
                yield DocumentName(_file_of(entry), entry.as_record(resolver.snapshot.now))

    return page_of(names(), number, size)


def read_document(resolver: KeyResolver, id: str, number: int, size: int) -> WholeDocument:
    """The document of which the record is a section."""
    if (section := resolver.view.find(id)) is None or section.erased:
        raise no_such_record(id)
    entries = browse_queries.synced_from(resolver.view, section.mirror.file) if section.mirror else [section]
    # An unchanged section keeps the line that it had when it was read, so an edited one goes by its first version's.
    first: dict[str, tuple[int, int]] = {}
    for entry in sorted(entries, key=lambda entry: entry.position):
        first.setdefault(_thread_of(entry), (_line_of(entry), -entry.position))
    entries.sort(key=lambda entry: (first[_thread_of(entry)], not entry.is_claim, entry.id))
    now = resolver.snapshot.now
    in_force = page_of((entry for entry in entries if entry.in_force(now)), number, size)
    to_come = [entry for entry in entries if entry.pending or (_is_unended(resolver, entry) and entry.start > now)]
    return WholeDocument(
        _file_of(section), in_force.map(lambda entry: entry.as_record(now)), [one.as_record(now) for one in to_come]
    )


def _is_unended(resolver: KeyResolver, entry: Entry) -> bool:
    return entry.takes_effect and entry.end > resolver.snapshot.now


def _file_of(entry: Entry) -> str | None:
    return PurePosixPath(entry.mirror.file).name if entry.mirror else None


def _thread_of(entry: Entry) -> str:
    return entry.mirror.thread if entry.mirror else entry.id


def _line_of(entry: Entry) -> int:
    place = _PLACE.search((entry.evidence and entry.evidence.ref) or "")
    return int(place[1] or place[2]) if place else 0
