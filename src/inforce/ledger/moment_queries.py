"""Queries for the moments at which records started, ended or were written, and for the records of one moment.

They read indexes and no bodies, so that a period with a large import costs little more than any other.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, func, select

from inforce.ledger.entry_rows import RowRole
from inforce.ledger.schema import OPEN, entry, event, micros, moment_of, txn
from inforce.ledger.view import View, constant

_c = entry.c
_EDGES = (_c.valid_from, _c.valid_to)
_ADMITTED = _c.role.in_([*map(constant, (RowRole.CLAIM, RowRole.CONSTRAINT, RowRole.MEMBERSHIP))])
_MOMENTS_AT_ONCE = 60


class Touched(NamedTuple):
    """The ids of the records that started, ended or were written at a moment. They may be hidden ones."""

    at: datetime
    ids: list[str]


def moments(view: View, since: datetime, until: datetime, latest_first: bool, most: int | None) -> Iterator[Touched]:
    """Yields each moment of the period with its records: all of them, or at least `most` where there are so many."""
    low, high = micros(since), micros(until)
    while low <= high:
        counts = [dict(_counted(view, column, low, high, latest_first)) for column in (*_EDGES, txn.c.recorded)]
        if not (times := sorted(set[int]().union(*counts), reverse=latest_first)[:_MOMENTS_AT_ONCE]):
            return
        few = defaultdict(list)
        for edge, counted in zip(_EDGES, counts, strict=False):
            for time, id in _at_any(view, edge, [time for time in times if 0 < counted.get(time, 0) <= (most or 0)]):
                few[time].append(id)
        for time in times:
            many = (edge for edge, counted in zip(_EDGES, counts, strict=False) if counted.get(time, 0) > (most or 0))
            queries = [*([_written(view, time)] if time in counts[-1] else []), *(_at(view, e, time) for e in many)]
            ids = [id for query in queries for id in _first(view, query, most)]
            yield Touched(moment_of(time), list(dict.fromkeys([*ids, *few[time]])))
        if len(times) < _MOMENTS_AT_ONCE:
            return
        low, high = (low, times[-1] - 1) if latest_first else (times[-1] + 1, high)


def touched_at(view: View, moment: datetime, most: int | None) -> list[str]:
    """The first `most` records that were written or started at the moment, and after them those that ended."""
    time, ids = micros(moment), dict[str, None]()
    for query in (_written(view, time), *(_at(view, edge, time) for edge in _EDGES)):
        if most is None or len(ids) < most:
            ids |= dict.fromkeys(_first(view, query, most))
    return list(ids)[:most]


def _first(view: View, query: Select[Any], most: int | None) -> list[str]:
    """The first `most` different ids. One write may have several events about a record."""
    limit = most
    while True:
        rows = view.connection.scalars(query.limit(limit)).all()
        ids = list(dict.fromkeys(rows))
        if most is None or limit is None or len(ids) >= most or len(rows) < limit:
            return ids[:most]
        limit *= 3


def _admitted(view: View) -> tuple[ColumnElement[bool], ...]:
    return _c.namespace == view.namespace, _ADMITTED, _c.known_to == constant(OPEN)


def _counted(view: View, column: ColumnElement[int], low: int, high: int, latest_first: bool) -> list[Any]:
    rows = (txn.c.namespace == view.namespace,) if column is txn.c.recorded else _admitted(view)
    query = select(column, func.count()).where(column.between(low, high), *rows).group_by(column)
    ordered = query.order_by(column.desc() if latest_first else column)
    return list(view.connection.execute(ordered.limit(_MOMENTS_AT_ONCE)).all())


def _at_any(view: View, edge: ColumnElement[int], times: Collection[int]) -> list[Any]:
    if not times:
        return []
    wanted = edge.between(min(times), max(times)), edge.in_(times)
    # The slots come from an index alone, while a search for the ids would read the whole table.
    slots = select(_c.slot).where(_c.namespace == view.namespace, *wanted).correlate(None)
    query = select(edge, _c.id).where(*_admitted(view), *wanted, _c.slot.in_(slots))
    return list(view.connection.execute(query.order_by(_c.id)).all())


def _at(view: View, edge: ColumnElement[int], time: int) -> Select[Any]:
    return select(_c.id).where(edge == time, *_admitted(view)).order_by(_c.slot, _c.id)


def _written(view: View, time: int) -> Select[Any]:
    positions = select(txn.c.position).where(txn.c.namespace == view.namespace, txn.c.recorded == time)
    return _records(view, event.c.position.in_(positions)).order_by(event.c.position, event.c.step)


def _records(view: View, which: ColumnElement[bool]) -> Select[Any]:
    return select(event.c.record).where(event.c.namespace == view.namespace, which, event.c.record.is_not(None))


def written_by(view: View, position: int) -> set[str]:
    return set(view.connection.scalars(_records(view, event.c.position == position)))


def renames_within(view: View, since: datetime, until: datetime) -> list[int]:
    """The positions at which keys were renamed."""
    if not view.features.renames:
        return []
    within = txn.c.namespace == view.namespace, txn.c.recorded.between(micros(since), micros(until))
    query = select(txn.c.position).where(*within, txn.c.verb == "rename")
    return list(view.connection.scalars(query.order_by(txn.c.position)))
