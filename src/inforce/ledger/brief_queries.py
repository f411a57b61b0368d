"""Queries for what a brief tells after the rules: the preferences, and the notes that were written lately."""

from datetime import datetime

from sqlalchemy import ColumnElement, LargeBinary, func, literal, or_, select

from inforce.core.entry import Entry
from inforce.core.scope import CanonicalScope
from inforce.ledger.entry_rows import RowRole, pair_tokens
from inforce.ledger.schema import entry, event, micros, txn
from inforce.ledger.view import View, constant, select_bodies

# Quotation marks within stored text are escaped, so only the field itself reads like this.
_PREFERENCE = b'"source_type":"preference"'
_NOTING_VERBS = ("remember", "decide", "revise", "approve")  # What `load` and `sync` write is no news.


def body_has(view: View, field: bytes) -> ColumnElement[bool]:
    """Whether an entry's JSON has these bytes. A value may have them too, so callers check what they find."""
    find = func.instr if view.connection.dialect.name == "sqlite" else func.pg_catalog.position
    return find(entry.c.body, literal(field, LargeBinary)) > 0


def preferences(view: View, where: CanonicalScope, moment: datetime, most: int) -> list[Entry]:
    """Returns the latest preferences in force that have no scope, or have one of the pairs of `where`."""
    query = select_bodies(
        view.past is not None,
        entry.c.role == constant(RowRole.CLAIM),
        entry.c.valid_from <= micros(moment),
        entry.c.in_force_to > micros(moment),
        or_(entry.c.shape.is_(None), *map(entry.c.pairs.contains, pair_tokens(where))),
        body_has(view, _PREFERENCE),
    )
    found = view.fetch(query.order_by(entry.c.admitted.desc(), entry.c.id).limit(most))
    return [record for record in found if record.source_type == "preference"]


def noted_since(view: View, since: datetime, most: int) -> list[Entry]:
    """Returns the entries that the latest writes of single records have touched, of at most `most` events."""
    latest = (
        select(event.c.record)
        .join(txn, (txn.c.namespace == event.c.namespace) & (txn.c.position == event.c.position))
        .where(txn.c.namespace == view.namespace, txn.c.recorded >= micros(since), txn.c.verb.in_(_NOTING_VERBS))
        .order_by(txn.c.recorded.desc(), txn.c.position.desc())
    )
    return list(view.entries({id for id in view.connection.scalars(latest.limit(most)) if id}))
