"""Makes the entries of an uploaded file the rows of one change, each with an id of its own."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from inforce.core.content import Content
from inforce.core.enums import Status
from inforce.core.errors import IdTaken, Overlap, combine_row_errors
from inforce.core.input_limits import excerpt
from inforce.core.record import Evidence
from inforce.features.ingest.import_rows import ImportRow
from inforce.features.ingest.match_entries import FileEntry
from inforce.features.review.known_rows import terms_of
from inforce.rules.change_sets import find_ties
from inforce.rules.unit_of_work import UnitOfWork
from inforce.validation.records import random_id


def rows_of_change(work: UnitOfWork, entries: Sequence[FileEntry], name: str) -> list[ImportRow]:
    """A row keeps an id that it gives only if that is free, since an edited row still has the id of its record."""
    places: dict[str, str] = {}
    if faults := [
        (row.place, IdTaken(f"It has the same ID as {first}; give each its own."))
        for row in (entry.row for entry in entries)
        if row.named and (first := places.setdefault(row.content.id, row.place)) != row.place
    ]:
        raise combine_row_errors(faults)
    work.prefetch(places)
    renamed = {id: random_id() if work.find(id) else id for id in places}
    ids = [renamed[entry.row.content.id] if entry.row.named else random_id() for entry in entries]
    rows = []
    for id, entry in zip(ids, entries, strict=True):
        row = superseding(with_ids(entry.row, renamed), (ids[index] for index in entry.replaces))
        content = replace(row.content, id=id, change=name, evidence=_evidence_of(work, row))
        status = Status.HISTORY if entry.expired_unseen(work.stamp.recorded) else row.status
        rows.append(replace(row, content=content, status=status))
    return rows


def _evidence_of(work: UnitOfWork, row: ImportRow) -> Evidence | None:
    """An approval checks a quote against the file that it cites, and must not take a namesake for the upload."""
    evidence = row.content.evidence
    if evidence and work.policy.evidence_root and (evidence.ref or "").startswith(row.place):
        return Evidence(f"Uploaded {evidence.ref}", evidence.quote)
    return evidence


def with_ids(row: ImportRow, ids: Mapping[str, str | None]) -> ImportRow:
    """The row with other ids for itself and for what it links to. A link to an id that maps to None is dropped."""

    def mapped(links: Iterable[str]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(filter(None, (ids.get(id, id) for id in links))))

    was = row.content
    id = ids.get(was.id) or was.id
    content = replace(was, id=id, supersedes=mapped(was.supersedes), derived_from=mapped(was.derived_from))
    return replace(row, content=content)


def superseding(row: ImportRow, ids: Iterable[str]) -> ImportRow:
    supersedes = tuple(dict.fromkeys([*row.content.supersedes, *ids]))
    return replace(row, content=replace(row.content, supersedes=supersedes))


def without_rejected(rows: Sequence[ImportRow]) -> list[ImportRow]:
    rejected = dict.fromkeys(row.content.id for row in rows if row.status is Status.REJECTED)
    return [with_ids(row, rejected) for row in rows if row.content.id not in rejected]


def without_repeats(rows: Sequence[ImportRow]) -> list[ImportRow]:
    def all_of(content: Content) -> object:
        return terms_of(content), content.effective, content.text, content.aliases

    firsts: dict[object, str] = {}
    ids = {row.content.id: firsts.setdefault((all_of(row.content), row.status), row.content.id) for row in rows}
    return [with_ids(row, ids) for row in rows if ids[row.content.id] == row.content.id]


def refuse_ties(work: UnitOfWork, rows: Sequence[ImportRow], advice: str) -> None:
    places = {row.content.id: row.place for row in rows}

    def fault(first: Content) -> Overlap:
        subject = excerpt(first.key or first.statement)
        return Overlap(f"It gives {subject} another value than {places[first.id]} does, from the same start. {advice}")

    ties = find_ties(work, [row.content for row in rows])
    if faults := [(places[second.id], fault(first)) for first, second, _ in ties]:
        raise combine_row_errors(faults)
