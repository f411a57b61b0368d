"""Indexes the ranges and lists in records' scopes, so that a ruling finds those that hold a value without a scan.

A list is filed under each of its values. Numbers are written as 16 hexadecimal digits that sort as the numbers do, and
a range under the digits that its two ends share. Every number in it starts with those, so 17 look-ups find it.
"""

import struct
from collections.abc import Collection, Iterable, Iterator, Set
from decimal import Decimal
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import bindparam, column, select, text

from inforce.core.entry import Entry
from inforce.core.scope_values import amounts_of, is_range, is_set, items_of
from inforce.core.value import digest
from inforce.ledger import index_check
from inforce.ledger.entry_rows import shape_number
from inforce.ledger.prepared_statements import Lookup, batched
from inforce.ledger.schema import TWINS, scope_set
from inforce.ledger.view import View
from inforce.rules.erasure import mask_text

_DIGITS = 16
_DIMENSIONS = "dimensions"  # The cell that lists the dimensions of a name's ranges.
_LOWEST, _HIGHEST = "0" * _DIGITS, "f" * _DIGITS


@cache
def _in_cells(through_twin: bool) -> Lookup:
    source = text("scope_set INDEXED BY scope_set_twin") if through_twin else scope_set
    conditions: list[Any] = [text(TWINS["scope_set_twin"])] if through_twin else []
    conditions += [column(name) == bindparam(name) for name in ("namespace", "owner")]
    conditions += [column("low") <= bindparam("point"), column("high") >= bindparam("point")]
    return Lookup(
        lambda cells: select(column("value")).select_from(source).where(*conditions, column("cell").in_(cells))
    )


def index_sets(view: View, entries: Iterable[Entry]) -> None:
    sets = {(entry.subject, *pair) for entry in entries if entry.subject for pair in entry.where if is_set(pair[1])}
    rows = {row for held in sets for row in _rows(*held)}
    for batch in batched(sorted(rows)):
        named = [dict(zip(scope_set.c.keys(), (view.namespace, *row), strict=True)) for row in batch]
        view.connection.execute(view.dialect.insert_unless_present(scope_set), named)


def _rows(subject: str, name: str, value: str) -> Iterator[tuple[int, str, str, str, str, str, str]]:
    cells = [(_cell_of_item(item), value, _LOWEST, _HIGHEST) for item in items_of(value)]
    if is_range(value) and (amounts := amounts_of(name, value)):
        low, high = _sortable(amounts.low[0]), _sortable(amounts.high[0])
        shared = next(low[:length] for length in range(_DIGITS, -1, -1) if high.startswith(low[:length]))
        cells += [(shared, value, low, high), (_DIMENSIONS, amounts.dimension, _LOWEST, _HIGHEST)]
    for cell, held, low, high in cells:
        yield shape_number(subject, [name]), cell, digest(f"{subject}\0{held}"), subject, held, low, high


def forget_sets(view: View, subject: str) -> None:
    of_key = scope_set.c.subject.in_([subject, mask_text(subject)])
    view.connection.execute(scope_set.delete().where(scope_set.c.namespace == view.namespace, of_key))


class HeldSets(NamedTuple):
    """A superset of a key's lists and ranges that hold some values, and the dimensions of all its ranges."""

    values: Collection[str] = ()
    dimensions: Set[str] = frozenset()


def sets_holding(view: View, subject: str, name: str, values: Collection[str]) -> HeldSets:
    """Looks for the key's sets for the name that hold any of the canonical values."""
    if not view.features.sets:
        return HeldSets()
    points = [_sortable(amounts.low[0]) for value in values if (amounts := amounts_of(name, value))]
    cells, found = [_DIMENSIONS, *map(_cell_of_item, values)], set()
    for point in points or [_LOWEST]:
        cells += [point[:length] for length in range(_DIGITS + 1) if points]
        found |= _read(view, subject, name, cells, point)
        cells = []
    sets = set(filter(is_set, found))
    return HeldSets(sets, found - sets)


def _read(view: View, subject: str, name: str, cells: list[str], point: str) -> set[str]:
    parameters = {"namespace": view.namespace, "owner": shape_number(subject, [name]), "point": point}
    values = {value for (value,) in _in_cells(False).rows(view.connection, cells, parameters)}
    if view.dialect.has_twins:
        index_check.require_same(values, list(_in_cells(True).rows(view.connection, cells, parameters)))
    return values


def _cell_of_item(value: str) -> str:
    return f"={digest(value)}"


def _sortable(number: Decimal) -> str:
    bits = int.from_bytes(struct.pack(">d", float(number) + 0.0))
    return f"{bits ^ (2**64 - 1 if bits >> 63 else 2**63):016x}"
