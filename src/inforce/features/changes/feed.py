"""The changes of a period for a person to read: a page at a time, each with who made it and why."""

from collections.abc import Iterator
from datetime import datetime
from itertools import islice
from typing import NamedTuple

from inforce.core.entry import Entry
from inforce.features.changes.changes import ChangeFinder
from inforce.features.changes.results import Change, ChangeKind, cut_to_differences
from inforce.ledger import browse_queries, moment_queries
from inforce.service.key_resolver import KeyResolver
from inforce.service.paging import Paged, page_of

_PAGE = 25
_MOST_AT_ONCE = 20  # A moment that touches more records, as an import does, is shown by a sample of its changes.
_SAMPLE = 3


class ToldChange(NamedTuple):
    """`actors` is empty where a record ran out. `texts` are two long texts, cut to where they differ."""

    change: Change
    actors: tuple[str, ...]
    reason: str | None
    texts: tuple[str, str] | None


class ChangesAtOnce(NamedTuple):
    """The changes of one moment, or a sample of them."""

    at: datetime
    changes: list[ToldChange]
    is_sample: bool


class ChangeFeed:
    """The changes from `since` to `until`."""

    def __init__(self, resolver: KeyResolver, since: datetime, until: datetime) -> None:
        self._view, self._since, self._until = resolver.view, since, until
        self._finder = ChangeFinder(resolver, since, until, {})

    def page(self, start: datetime | None, latest_first: bool) -> tuple[list[ChangesAtOnce], datetime | None]:
        """The moments from `start` on that fill a page, and the moment at which the next page starts."""
        since, until = self._since, self._until
        if start:
            since, until = (since, min(start, until)) if latest_first else (max(start, since), until)
        shown, rows = list[ChangesAtOnce](), 0
        for moment in self._moments(since, until, latest_first):
            if rows >= _PAGE:
                return shown, moment.at
            shown.append(moment)
            rows += len(moment.changes) + 2 * moment.is_sample
        return shown, None

    def _moments(self, since: datetime, until: datetime, latest_first: bool) -> Iterator[ChangesAtOnce]:
        view, most = self._view, _MOST_AT_ONCE + 1
        for at, ids in moment_queries.moments(view, since, until, latest_first, None if view.hides else most):
            entries = list(islice(browse_queries.in_order(view, ids), most))
            is_sample = len(entries if view.hides else ids) >= most
            found = list(islice(self._finder.among(entries, at), _SAMPLE if is_sample else None))
            # A limited reader must not learn of a moment at which only hidden things happen to visible records.
            if found or (is_sample and not view.hides):
                yield ChangesAtOnce(at, list(map(self._told, found)), is_sample)

    def at(self, moment: datetime, number: int) -> Paged[ToldChange]:
        """One page of all that changed at a moment."""
        view = self._view
        ids = moment_queries.touched_at(view, moment, None if view.hides else number * _PAGE + 1)
        touched = page_of((entry.id for entry in view.entries(ids)) if view.hides else ids, number, _PAGE)
        entries = list(view.entries(touched.rows))
        own = {entry.id for entry in entries}
        # A replacement is told with the record that starts, which may be on another page.
        found = (
            change
            for change in self._finder.among(entries, moment)
            if (change.kind is not ChangeKind.REPLACED or (change.new and change.new.id in own))
            and (change.kind is not ChangeKind.RENAMED or number == 1)
        )
        return Paged(list(map(self._told, found)), number, touched.has_more)

    def _told(self, change: Change) -> ToldChange:
        old, new = change.old, change.new
        texts = None
        if old and new and old.value is None and new.value is None and old.text and new.text:
            texts = cut_to_differences(old.text, new.text)
        return ToldChange(change, *self._who_and_why(change), texts)

    def _who_and_why(self, change: Change) -> tuple[tuple[str, ...], str | None]:
        view, kind = self._view, change.kind
        if kind is ChangeKind.RENAMED:
            positions = moment_queries.renames_within(view, change.at, change.at)
            wrote = (at for at in positions if change.new and change.new.id in moment_queries.written_by(view, at))
            return tuple({view.stamp(position).actor for position in wrote}), None
        record = change.old if kind in (ChangeKind.ENDED, ChangeKind.RETRACTED) else change.new
        if not (entry := record and view.find(record.id)):
            return (), None
        if kind in (ChangeKind.ENDED, ChangeKind.RETRACTED, ChangeKind.REJECTED):
            return self._who_closed(entry, kind)
        is_approved = entry.approved and kind is not ChangeKind.PROPOSED
        return (is_approved and entry.voters) or (entry.author,), entry.reason

    def _who_closed(self, entry: Entry, kind: ChangeKind) -> tuple[tuple[str, ...], str | None]:
        closure = entry.retirement if kind is ChangeKind.ENDED else entry.retraction or entry.rejection
        if not closure or (kind is ChangeKind.ENDED and closure.at != entry.end):
            return (), None
        # The reason may be about what a limited reader is not shown.
        return (self._view.stamp(closure.position).actor,), None if self._view.hides else closure.reason
