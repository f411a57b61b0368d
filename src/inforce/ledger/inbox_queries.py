"""Queries for what may wait for a person, and for what was written since the inbox last looked."""

from datetime import datetime

from sqlalchemy import or_, select

from inforce.core.entry import Entry
from inforce.core.names import MEMBERSHIPS
from inforce.ledger.entry_rows import RowRole, slot_numbers
from inforce.ledger.schema import entry, event, micros, moment_of, txn
from inforce.ledger.view import View, constant, select_bodies

_c = entry.c
_PENDING = _c.role == constant(RowRole.PENDING)


def proposals(view: View) -> list[Entry]:
    return view.fetch(select_bodies(view.past is not None, _PENDING))


def open_or_upcoming(view: View, moment: datetime) -> list[Entry]:
    """Returns at least all entries that are pending, in force at the moment, or yet to start."""
    return view.fetch(select_bodies(view.past is not None, or_(_PENDING, _c.in_force_to > micros(moment))))


def unended_memberships(view: View, moment: datetime) -> list[Entry]:
    are_memberships = _c.slot.between(*slot_numbers(MEMBERSHIPS)), _c.role == constant(RowRole.MEMBERSHIP)
    return view.fetch(select_bodies(view.past is not None, *are_memberships, _c.in_force_to > micros(moment)))


def writes_after(view: View, position: int) -> list[tuple[str, datetime]]:
    """Returns the verb and the time of each later transaction, in order."""
    later = select(txn.c.verb, txn.c.recorded).where(txn.c.namespace == view.namespace, txn.c.position > position)
    return [(verb, moment_of(recorded)) for verb, recorded in view.connection.execute(later.order_by(txn.c.position))]


def ids_written_after(view: View, position: int, most: int) -> set[str] | None:
    """Returns the records of all later events, or None if there are more than `most` such events."""
    later = select(event.c.record).where(event.c.namespace == view.namespace, event.c.position > position)
    ids = view.connection.scalars(later.limit(most + 1)).all()
    return None if len(ids) > most else set(filter(None, ids))
