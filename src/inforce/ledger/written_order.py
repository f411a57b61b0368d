"""Reads entries for a list: in the order written, a batch at a time, or all those of a prefix or that are pending."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from sqlalchemy import bindparam, select, tuple_

from inforce.core.entry import Entry
from inforce.core.scope import EVERYWHERE
from inforce.ledger.entry_rows import RowRole, decode_entry, shape_number, slot_number
from inforce.ledger.prepared_statements import Lookup, Prepared
from inforce.ledger.schema import entry, micros, shape
from inforce.ledger.view import View, constant, select_bodies

BATCH = 200
_c = entry.c


class ListPlace(NamedTuple):
    """A record's place in the order written: by its position, and within one transaction by its recency."""

    written: int
    valid_from: int
    admitted: int
    id: str


START = ListPlace(0, 0, 0, "")


def place_of(record: Entry) -> ListPlace:
    start, admitted, id = record.recency
    return ListPlace(record.position, micros(start), admitted, id)


@cache
def _following(past: bool) -> Prepared:
    columns = [_c[name] for name in ListPlace._fields]
    after = tuple_(*columns) > tuple_(*(bindparam(column.name, type_=column.type) for column in columns))
    written = _c.written > constant(0), *([_c.written <= bindparam("position")] if past else [])
    return Prepared(select_bodies(past, after, *written).order_by(*columns).limit(constant(BATCH)))


def in_written_order(view: View, after: ListPlace = START) -> Iterator[list[Entry]]:
    """Yields the visible entries that come after a place, in batches. A batch is empty if all of it is hidden."""
    query, whole = _following(view.past is not None), view.unrestricted
    while batch := whole.fetch(query, **after._asdict()):
        yield view.shown(batch)
        after = place_of(batch[-1])


@cache
def _by_numbers(column: str, past: bool) -> Lookup:
    return Lookup(lambda numbers: select_bodies(past, _c[column].is_not(None), _c[column].in_(numbers)))


def of_subjects_starting(view: View, prefix: str) -> list[Entry]:
    """Returns at least the entries of the keys with this prefix."""
    starts = shape.c.subject >= prefix, shape.c.subject < prefix + "\U0010ffff"
    query = select(shape.c.subject).where(shape.c.namespace == view.namespace, *starts).distinct()
    slots, shapes = set[int](), set[int]()
    for subject in view.connection.scalars(query).all():
        slots.add(slot_number(subject, EVERYWHERE))
        shapes.update(shape_number(subject, names) for names in view.shapes(subject) if names)
    parameters, bodies = {"ns": view.namespace, "position": view.past}, set[bytes]()
    for column, numbers in (("slot", slots), ("shape", shapes)):
        rows = _by_numbers(column, view.past is not None).rows(view.connection, sorted(numbers), parameters)
        bodies.update(body for (body,) in rows)
    return view.shown(list(map(decode_entry, bodies)))


def proposals(view: View) -> list[Entry]:
    return view.fetch(select_bodies(view.past is not None, _c.role == constant(RowRole.PENDING)))
