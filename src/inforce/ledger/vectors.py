"""The stored vectors of passages, by passage number. Number 0 holds the signature of the embedder that made them.

Each vector ends in a checksum. A vector with a wrong checksum counts as missing, and so is computed again.
"""

from collections.abc import Iterable, Mapping
from zlib import crc32

from sqlalchemy import bindparam, func, select

from inforce.ledger import passages
from inforce.ledger.prepared_statements import Inserter, Lookup, Prepared, batched
from inforce.ledger.schema import vector
from inforce.ledger.view import View

_c = vector.c
_ROWS = select(_c.number, _c.bytes).where(_c.namespace == bindparam("ns"))
_BETWEEN = Prepared(_ROWS.where(_c.number > bindparam("after"), _c.number <= bindparam("last")))
_NUMBERED = Lookup(lambda numbers: _ROWS.where(_c.number.in_(numbers)))
_LAST = Prepared(select(func.max(_c.number)).where(_c.namespace == bindparam("ns")))
_ADD = Inserter(vector)


def between(view: View, after: int, last: int) -> dict[int, bytes]:
    return _intact(_BETWEEN.rows(view.connection, {"ns": view.namespace, "after": after, "last": last}))


def by_numbers(view: View, numbers: Iterable[int]) -> dict[int, bytes]:
    return _intact(_NUMBERED.rows(view.connection, numbers, {"ns": view.namespace}))


def last_number(view: View) -> int:
    return next(iter(_LAST.rows(view.connection, {"ns": view.namespace})))[0] or 0


def signature(view: View) -> bytes | None:
    return between(view, -1, 0).get(0)


def reset(view: View, signature: bytes) -> None:
    """Deletes all vectors, and stores the signature of the embedder that will make the new ones."""
    view.connection.execute(vector.delete().where(_c.namespace == view.namespace))
    _insert(view, {0: signature})


def add(view: View, vectors: Mapping[int, bytes]) -> None:
    """Stores vectors, except for passages that were meanwhile erased, or embedded by another process."""
    missing = {row.number for row in passages.by_numbers(view, vectors)} - by_numbers(view, vectors).keys()
    for damaged in batched(missing):
        view.connection.execute(vector.delete().where(_c.namespace == view.namespace, _c.number.in_(damaged)))
    _insert(view, {number: vectors[number] for number in sorted(missing)})


def _insert(view: View, vectors: Mapping[int, bytes]) -> None:
    _ADD.insert(
        view.connection, ((view.namespace, number, body + _checksum(number, body)) for number, body in vectors.items())
    )


def _checksum(number: int, body: bytes) -> bytes:
    return crc32(body, number).to_bytes(4)


def _intact(rows: Iterable[tuple[int, object]]) -> dict[int, bytes]:
    return {
        number: body
        for number, stored in rows
        if isinstance(stored, bytes) and stored[-4:] == _checksum(number, body := stored[:-4])
    }
