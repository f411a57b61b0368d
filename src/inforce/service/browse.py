"""The verbs that list what a memory holds (`record`, `records`, `timeline`, `log`), and partial id and key look-up."""

import re
from collections.abc import Iterator
from dataclasses import replace
from difflib import get_close_matches

from inforce.core.entry import Entry
from inforce.core.enums import Status
from inforce.core.errors import InvalidQuestion, NotFound
from inforce.core.input_limits import excerpt
from inforce.core.names import matches_glob, subject_of
from inforce.core.record import Record
from inforce.core.results import Transaction
from inforce.core.scope import canonical_scope, scope_as_text
from inforce.core.scope_values import includes
from inforce.ledger import log as listing
from inforce.ledger.view import View
from inforce.rules.unit_of_work import no_such_record
from inforce.service.key_resolver import KeyResolver, caller_scope, open_resolver
from inforce.service.reader_access import find_reachable
from inforce.service.session import Session
from inforce.validation.arguments import enum_argument, id_argument, key_argument, scope_argument

_MAX_PREFIX_KEYS = 5000  # If more keys share a pattern's prefix, reading all records is quicker.


def record(session: Session, id: object) -> Record:
    name = id_argument(id)
    with session.reading() as view:
        if (entry := find_reachable(view, name)) is None:
            raise no_such_record(name)
        return entry.as_record(session.now(view))


def records(session: Session, key: object, scope: object, status: object) -> tuple[Record, ...]:
    pattern = None if key is None else key_argument(key)
    wanted = None if status is None else enum_argument("status", Status, status)
    with open_resolver(session) as resolver:
        now, asked = resolver.snapshot.now, scope_argument(scope, resolver.snapshot.policy)
        resolver = resolver.asking(caller_scope(session, scope, resolver.snapshot.policy))
        pattern = pattern and resolver.view.current_key(pattern)
        entries = _candidates_for_pattern(resolver.naming(canonical_scope(asked)).view, pattern)
        if pattern is not None:
            entries = [
                entry for entry in entries if entry.key and entry.subject and matches_glob(entry.subject, pattern)
            ]
        entries = [
            entry
            for entry in _filter_by_scope(resolver, entries, asked)
            if (entry.status(now) is wanted if wanted else not entry.erased)
        ]
        return tuple(
            entry.as_record(now) for entry in sorted(entries, key=lambda entry: (entry.position, entry.recency))
        )


def _candidates_for_pattern(view: View, pattern: str | None) -> list[Entry]:
    """Loads a superset of the entries whose key matches the pattern, narrowed by the text before a wildcard."""
    start, *wild = re.split(r"[*?]", subject_of(pattern or "*"))
    if not wild:
        return view.of_subject(start)
    if not start or len(subjects := view.subjects_starting(start, _MAX_PREFIX_KEYS + 1)) > _MAX_PREFIX_KEYS:
        return view.everything()
    return [entry for subject in subjects for entry in view.of_subject(subject)]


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
        count = limit if isinstance(limit, int) else view.position + 1
        since = 0 if view.hides else max(0, view.position + 1 - count)
        transactions = [
            transaction
            for transaction in listing.transactions(view.connection, view.namespace, since)
            if transaction.position <= view.position
        ]
        if view.privacy:
            transactions = list(_without_private(view, transactions, bool(session.bound)))
        return tuple((_visible_transactions(view, transactions) if view.visibility else transactions)[-count:])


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
    arrivals = {(position, entry.id) for entry in view.everything() for position in (entry.position, entry.admitted)}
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
