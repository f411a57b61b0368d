"""Every record of one key, whatever became of it, by scope."""

from collections.abc import Collection
from datetime import datetime
from functools import cache
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from inforce.core.entry import Entry, latest_first
from inforce.core.enums import Status
from inforce.core.names import fold, subject_of
from inforce.core.record import Record
from inforce.core.ruling import Ruling
from inforce.core.scope import EVERYWHERE, CanonicalScope, Pair, canonical_scope
from inforce.core.scope_values import canonical_value, includes, is_set, items_of
from inforce.features.browse.subjects import key_as_written, ruling_in
from inforce.features.browse.terms import search_terms
from inforce.ledger import browse_queries
from inforce.ledger.schema import micros
from inforce.service.key_resolver import KeyResolver
from inforce.service.paging import Paged, page_of

IN_FORCE, UPCOMING = "in_force", "upcoming"
STANDINGS = (IN_FORCE, UPCOMING, Status.PENDING, Status.HISTORY, Status.REJECTED, Status.RETRACTED)


class ScopeHistory(NamedTuple):
    """The records of one scope that are on a page, the latest first, and the ruling there."""

    scope: dict[str, str]
    ruling: Ruling
    records: list[Record]


class KeyHistory(NamedTuple):
    """A key as it was last written, with one page of its records, and how many were erased."""

    key: str
    lanes: Paged[ScopeHistory]
    erased: int


def standing_of(entry: Entry, now: datetime) -> str:
    """A record's status, where that of an admitted one says whether it has started."""
    if (status := entry.status(now)) in (Status.APPROVED, Status.NOTED):
        return UPCOMING if entry.start > now else IN_FORCE
    return status


def key_history(
    resolver: KeyResolver, key: str, place: str, standing: str | None, as_of: datetime | None, number: int, size: int
) -> KeyHistory | None:
    """One page of the records whose scope has or holds `place`. None if the key has no record at all."""
    policy, now = resolver.snapshot.policy, resolver.snapshot.now
    reach = EVERYWHERE.union(*(term.reach for term in search_terms(resolver, place)))
    view, subject = resolver.view.naming(reach), subject_of(resolver.view.current_key(key))
    if not (written := key_as_written(browse_queries.sample_of(view, subject, micros(now)))):
        return None
    outline = browse_queries.outline_of(view, subject)
    rows, typed = outline.scoped, fold(place)
    if policy.scopes:
        declared = cache(lambda where: tuple(sorted(policy.resolve_stored_aliases(frozenset(where)))))
        rows = [(declared(where), id) for where, id in rows]
    if typed:
        rows = [row for row in rows if _is_about(row[0], typed, reach)]
    ids = [id for _, id in sorted(rows, key=itemgetter(0))]
    if standing or view.hides:
        entries = browse_queries.in_order(view, ids)
        if typed and view.privacy:  # A list must not be found by a name that the caller is not shown on it.
            entries = (one for one in entries if _is_about(canonical_scope(one.scope), typed, reach))
        page = page_of((entry for entry in entries if standing in (None, standing_of(entry, now))), number, size)
    else:  # Nothing is left out that has to be read first, so the earlier pages need not be.
        listed = page_of(ids, number, size)
        page = Paged(list(browse_queries.in_order(view, listed.rows)), number, listed.has_more)
    lanes = []
    for _, group in groupby(page.rows, lambda entry: policy.resolve_stored_aliases(entry.where)):
        records = [entry.as_record(now) for entry in latest_first(group)]
        lanes.append(ScopeHistory(records[0].scope, ruling_in(resolver, written, records[0].scope, as_of), records))
    erased = sum(entry.erased for entry in view.entries(outline.gone))
    return KeyHistory(written, Paged(lanes, number, page.has_more), erased)


def _is_about(where: Collection[Pair], typed: str, reach: CanonicalScope) -> bool:
    """Whether the scope has the typed words, or holds what they name: in a list, a range or a group."""
    for name, value in where:
        if typed in f"{name} {value}" or (name, value) in reach:
            return True
        if is_set(value) and (
            includes(name, value, canonical_value(name, typed)) or any((name, one) in reach for one in items_of(value))
        ):
            return True
    return not where and typed == "everywhere"
