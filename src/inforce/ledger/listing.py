"""The log's transactions as people read them: who did what to which records, and why."""

from itertools import groupby

from sqlalchemy import Connection, and_, select

from inforce.core.events import Added, Erased, Event, Reported
from inforce.core.reports import Transaction
from inforce.ledger.chain import KINDS, decode_event, erased_ids, events_of
from inforce.ledger.schema import event, moment_of, txn

_OF_MANY_ROWS = ("load", "sync")  # The reason of the first row is not that of the transaction.


def _reason_in(one: Event) -> str | None:
    if isinstance(one, Reported):
        return one.note
    return one.content.reason if isinstance(one, Added) else getattr(one, "reason", None)


def transactions(connection: Connection, namespace: str, since: int) -> list[Transaction]:
    """The log from a position on. The reason that was given about a record is withheld once it is erased."""
    here, erased_kind = event.c.namespace == namespace, KINDS[Erased]
    recent = and_(here, event.c.position >= since)
    erased = erased_ids(connection, namespace, since)
    reasons = {}
    for first in connection.execute(events_of(namespace).where(recent, event.c.step == 0)):
        if first.record not in erased or first.kind == erased_kind:
            one = decode_event(first.bytes)
            reasons[first.position] = _reason_in(one)
    about = select(event.c.position, event.c.record).where(recent, event.c.record.is_not(None))
    rows = connection.execute(about.order_by(event.c.position, event.c.step))
    ids = {
        at: tuple(dict.fromkeys(row.record for row in group)) for at, group in groupby(rows, lambda row: row.position)
    }
    listed = select(txn).where(txn.c.namespace == namespace, txn.c.position >= since).order_by(txn.c.position)
    return [
        Transaction(
            row.position,
            moment_of(row.recorded),
            row.actor,
            row.verb,
            ids.get(row.position, ()),
            None if row.verb in _OF_MANY_ROWS else reasons.get(row.position),
            row.hash.hex(),
        )
        for row in connection.execute(listed)
    ]
