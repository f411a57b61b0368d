"""The verbs that list what a memory holds (`record`, `records`, `timeline`, `log`), and partial id and key look-up."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from difflib import get_close_matches
from functools import partial
from itertools import chain, islice
from typing import NamedTuple

from inforce.core.entry import Entry
from inforce.core.enums import Status
from inforce.core.errors import InvalidQuestion, NotFound
from inforce.core.input_limits import excerpt
from inforce.core.names import matches_glob, subject_of
from inforce.core.record import Record
from inforce.core.results import Transaction
from inforce.core.scope import canonical_scope, scope_as_text
from inforce.core.scope_values import includes
from inforce.ledger import transaction_list
from inforce.ledger.view import View
from inforce.ledger.written_order import (
    START,
    ListPlace,
    in_written_order,
    of_subjects_starting,
    place_of,
    proposals,
)
from inforce.rules.unit_of_work import no_such_record
from inforce.service.key_resolver import KeyResolver, caller_scope, open_resolver
from inforce.service.reader_access import find_reachable
from inforce.service.session import Session
from inforce.validation.arguments import enum_argument, id_argument, key_argument, scope_argument

_SPARSE = 20  # Where fewer than one in so many records match, those of the key or the status are read instead.
_LOG_BATCH = 128  # Transactions.


class RecordPage(NamedTuple):
    """Records in the order written. `last` is the place of the last of them, if more follow."""

    records: tuple[Record, ...]
    last: ListPlace | None


def record(session: Session, id: object) -> Record:
    name = id_argument(id)
    with session.reading() as view:
        if (entry := find_reachable(view, name)) is None:
            raise no_such_record(name)
        return entry.as_record(session.now(view))


def records(session: Session, key: object, scope: object, status: object) -> tuple[Record, ...]:
    return record_page(session, key, scope, status).records


def record_page(
    session: Session, key: object, scope: object, status: object, after: ListPlace = START, size: int | None = None
) -> RecordPage:
    """Lists the matching records that come `after` a place, and reads little more than `size` of them."""
    pattern = None if key is None else key_argument(key)
    wanted = None if status is None else enum_argument("status", Status, status)
    with open_resolver(session) as resolver:
        now, asked = resolver.snapshot.now, scope_argument(scope, resolver.snapshot.policy)
        resolver = resolver.asking(caller_scope(session, scope, resolver.snapshot.policy))
        pattern = pattern and resolver.view.current_key(pattern)
        view = resolver.naming(canonical_scope(asked)).view

        def matching(entries: list[Entry]) -> list[Entry]:
            if pattern is not None:
                entries = [
                    entry for entry in entries if entry.key and entry.subject and matches_glob(entry.subject, pattern)
                ]
            entries = _filter_by_scope(resolver, entries, asked)
            return [entry for entry in entries if (entry.status(now) is wanted if wanted else not entry.erased)]

        narrowed = _narrowed_read(view, pattern, wanted)
        if size is None:
            found = sorted(matching((narrowed or view.everything)()), key=place_of)
        else:
            found = list(islice(_matches_after(view, after, matching, narrowed), size + 1))
        last = place_of(found[-2]) if size and len(found) > size else None
        return RecordPage(tuple(entry.as_record(now) for entry in found[:size]), last)


def _narrowed_read(view: View, pattern: str | None, status: Status | None) -> Callable[[], list[Entry]] | None:
    """Returns a read of a superset of the matching entries, if an index narrows them down."""
    start, *wild = re.split(r"[*?]", subject_of(pattern or "*"))
    if start:
        return partial(of_subjects_starting, view, start) if wild else partial(view.of_subject, start)
    return partial(proposals, view) if status is Status.PENDING else None


def _matches_after(
    view: View,
    after: ListPlace,
    matching: Callable[[list[Entry]], list[Entry]],
    narrowed: Callable[[], list[Entry]] | None,
) -> Iterator[Entry]:
    """Walks all records while that finds enough, since a prefix or a status may be that of nearly all of them."""
    for batch in in_written_order(view, after):
        found = matching(batch)
        if narrowed and len(found) * _SPARSE <= len(batch):
            yield from sorted((entry for entry in matching(narrowed()) if place_of(entry) > after), key=place_of)
            return
        yield from found
        after = place_of(found[-1]) if found else after


def timeline(session: Session, key: object, scope: object) -> tuple[Record, ...]:
    name = key_argument(key)
    with open_resolver(session) as resolver:
        subject = subject_of(resolver.view.current_key(name))
        asked = scope_argument(scope, resolver.snapshot.policy)
        resolver = resolver.asking(caller_scope(session, scope, resolver.snapshot.policy))
        of_key = _filter_by_scope(resolver, resolver.naming(canonical_scope(asked)).view.of_subject(subject), asked)
        entries = [entry for entry in of_key if entry.live or entry.pending]
        return tuple(
            entry.as_record(resolver.snapshot.now) for entry in sorted(entries, key=lambda entry: entry.recency)
        )


def _filter_by_scope(resolver: KeyResolver, entries: list[Entry], scope: dict[str, str]) -> list[Entry]:
    """Keeps the entries whose scope has all the given values, also in a list or a range, or as a membership's group."""
    policy, where, as_text = resolver.snapshot.policy, canonical_scope(scope), scope_as_text(scope)
    if not where:
        return entries

    def names_all(entry: Entry) -> bool:
        own = policy.resolve_stored_aliases(entry.where | canonical_scope(entry.within))
        return (
            all(any(name == other and includes(name, held, value) for other, held in own) for name, value in where)
            or as_text <= own
        )

    return [entry for entry in entries if not entry.erased and names_all(entry)]


def log(session: Session, limit: object) -> tuple[Transaction, ...]:
    if limit is not None and (type(limit) is not int or limit < 1):
        raise InvalidQuestion("The limit must be a whole number from 1 up.")
    with session.reading() as view:
        size = min(limit, _LOG_BATCH) if isinstance(limit, int) and not view.hides else _LOG_BATCH
        batches = (_shown_between(session, view, last - size + 1, last) for last in range(view.position, -1, -size))
        latest_first = chain.from_iterable(map(reversed, batches))
        count = min(limit, view.position + 1) if isinstance(limit, int) else None
        return tuple(islice(latest_first, count))[::-1]


def log_from(session: Session, first: int, count: int) -> tuple[Transaction, ...]:
    """Lists up to `count` transactions, from the position `first` on."""
    with session.reading() as view:
        starts = range(first, view.position + 1, count)
        batches = (_shown_between(session, view, start, min(start + count - 1, view.position)) for start in starts)
        return tuple(islice(chain.from_iterable(batches), count))


def _shown_between(session: Session, view: View, first: int, last: int) -> list[Transaction]:
    transactions = transaction_list.transactions(view, first, last)
    if view.privacy:
        transactions = list(_without_private(view, transactions, bool(session.bound)))
    return _visible_transactions(view, transactions) if view.visibility else transactions


def _without_private(view: View, transactions: list[Transaction], is_bound: bool) -> Iterator[Transaction]:
    """Leaves out hidden records, and the reasons that may be about them. A report may quote any question."""
    ids = {id for transaction in transactions for id in transaction.ids}
    shown = {entry.id: entry for entry in view.entries(ids)}
    whole = {entry.id for entry in view.unrestricted.entries(shown) if entry.scope == shown[entry.id].scope}
    for transaction in transactions:
        visible = tuple(id for id in transaction.ids if id in shown)
        if transaction.verb != "report" and (visible or not (transaction.ids or is_bound)):
            reason = transaction.reason if whole.issuperset(transaction.ids) else None
            yield replace(transaction, ids=visible, reason=reason)


def _visible_transactions(view: View, transactions: list[Transaction]) -> list[Transaction]:
    """Keeps the transactions that wrote or admitted a visible record.

    Their reasons are removed, since a reason may be about a hidden record.
    """
    entries = view.entries({id for transaction in transactions for id in transaction.ids})
    arrivals = {(position, entry.id) for entry in entries for position in (entry.position, entry.admitted)}
    return [
        replace(transaction, ids=visible_ids, reason=None)
        for transaction in transactions
        if (visible_ids := tuple(id for id in transaction.ids if (transaction.position, id) in arrivals))
    ]


def id_from_prefix(session: Session, prefix: str) -> str:
    """The one id that starts with the prefix, or the prefix itself if none does. Raises `NotFound` if several do."""
    prefix = id_argument(prefix)
    with session.reading() as view:
        ids = view.ids_starting(prefix, 6)
    if len(ids) > 1 and prefix not in ids:
        raise NotFound(f"Several ids start with {excerpt(prefix)}: {', '.join(ids[:5])}. Give more of it.")
    return ids[0] if ids else prefix


def nearest_keys(session: Session, key: str) -> list[str]:
    """Up to three keys to suggest in place of one that the memory does not hold."""
    subject = subject_of(key)
    with session.reading() as view:
        subjects = view.subjects()
        if subject_of(view.current_key(key)) in subjects:
            return []
        containing = [other for other in subjects if f".{subject}." in f".{other}."]
        near = dict.fromkeys([*get_close_matches(subject, subjects, n=3, cutoff=0.7), *containing[:3]])
        spellings = (next((entry.key for entry in view.of_subject(other) if not entry.erased), None) for other in near)
        return [spelling for spelling in spellings if spelling][:3]
