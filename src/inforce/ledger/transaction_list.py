"""Lists the transactions of the log for people: who did what to which records, and why."""

from collections import defaultdict

from sqlalchemy import select

from inforce.core.events import Added, Erased, Event, Reported
from inforce.core.results import Transaction
from inforce.ledger import log
from inforce.ledger.schema import event, moment_of, txn
from inforce.ledger.view import View

_BULK_VERBS = ("load", "sync")  # Their first event's reason is about one row, not the whole transaction.


def transactions(view: View, first: int, last: int) -> list[Transaction]:
    """Lists the transactions from position `first` to `last`, with nothing hidden."""
    ids: dict[int, dict[str, None]] = defaultdict(dict)
    for position, id in log.record_ids(view.connection, view.namespace, first, last):
        ids[position][id] = None
    reasons = _reasons(view, first, last)
    query = select(txn).where(txn.c.namespace == view.namespace, txn.c.position.between(first, last))
    return [
        Transaction(
            row.position,
            moment_of(row.recorded),
            row.actor,
            row.verb,
            tuple(ids[row.position]),
            None if row.verb in _BULK_VERBS else reasons.get(row.position),
            row.hash.hex(),
        )
        for row in view.connection.execute(query.order_by(txn.c.position))
    ]


def _reasons(view: View, first: int, last: int) -> dict[int, str | None]:
    """A reason that concerns an erased record is left out, except for the reason of the erasure itself."""
    openings = log.select_events(view.namespace).where(event.c.position.between(first, last), event.c.step == 0)
    rows, latest = view.connection.execute(openings).all(), view.unrestricted.at(view.head.position)
    named = latest.entries({row.record for row in rows if row.record}) if view.head.erased >= max(first, 1) else ()
    erased = {entry.id for entry in named if entry.erased}
    return {
        row.position: _reason_in(log.decode_event(row.bytes))
        for row in rows
        if row.record not in erased or row.kind == log.KINDS[Erased]
    }


def _reason_in(opening: Event) -> str | None:
    if isinstance(opening, Reported):
        return opening.note
    return opening.content.reason if isinstance(opening, Added) else getattr(opening, "reason", None)
