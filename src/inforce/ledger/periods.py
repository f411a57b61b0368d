"""The entries that something happened to within a period, at the latest position."""

from datetime import datetime

from sqlalchemy import ColumnElement, and_, or_, select

from inforce.core.entry import Entry
from inforce.core.events import Restored
from inforce.core.moments import TICK
from inforce.ledger.chain import KINDS
from inforce.ledger.schema import entry, event, micros
from inforce.ledger.view import View, bodies


def touched(view: View, since: datetime, until: datetime) -> list[Entry]:
    """At least those that start or end in the period, or that a write in it names. Only they are decoded."""
    span = micros(since), micros(until)
    timed = view.fetch(bodies(False, or_(entry.c.valid_from.between(*span), entry.c.in_force_to.between(*span))))
    written = view.connection.scalars(select(event.c.record).where(_written_within(view, since, until)).distinct())
    return [*timed, *view.entries(set(written) - {found.id for found in timed})]


def restorations(view: View, since: datetime, until: datetime) -> dict[str, datetime]:
    """The ids that a `revert` or a `sync` brought back, with the time."""
    restored = select(event.c.record, event.c.position).where(
        _written_within(view, since, until), event.c.kind == KINDS[Restored]
    )
    rows = view.connection.execute(restored.order_by(event.c.position)).all()
    times = {position: view.stamp(position).recorded for position in {row.position for row in rows}}
    return {row.record: times[row.position] for row in rows}


def _written_within(view: View, since: datetime, until: datetime) -> ColumnElement[bool]:
    positions = event.c.position > view.position_at(since - TICK), event.c.position <= view.position_at(until)
    return and_(event.c.namespace == view.namespace, *positions, event.c.record.is_not(None))
