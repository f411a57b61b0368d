"""The log: transactions, each hashed together with its events and the transaction before it.

The chain holds only a salted digest of each event's content, so content can be destroyed without breaking it.
"""

import os
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from hashlib import sha256
from itertools import groupby
from typing import Any, get_args

import msgspec
from sqlalchemy import Connection, Row, Select, and_, select

from inforce.core.errors import StorageError
from inforce.core.events import Added, Erased, Event, PolicySet, Stamp
from inforce.core.reports import Transaction
from inforce.core.value import encode
from inforce.ledger.prepared import Inserter
from inforce.ledger.schema import content, event, micros, moment_of, txn

GENESIS = bytes(32)
_SALT_BYTES = 16
_KINDS = {kind: str(kind.__struct_config__.tag) for kind in get_args(Event)}

decode_event = msgspec.json.Decoder(Event, float_hook=Decimal).decode

_ADD_CONTENT, _ADD_EVENT, _ADD_TXN = (Inserter(table) for table in (content, event, txn))
_EVENTS = event.join(
    content, and_(*(event.c[name] == content.c[name] for name in ("namespace", "position", "step"))), isouter=True
)


def _link(previous: bytes, stamp: Stamp, verb: str, events: Iterable[tuple[str, str | None, bytes]]) -> bytes:
    link = sha256(previous + encode((stamp.position, micros(stamp.recorded), stamp.actor, verb)))
    for kind, record, digest in events:
        link.update(encode((kind, record)) + digest)
    return link.digest()


def append(
    connection: Connection, namespace: str, previous: bytes, stamp: Stamp, verb: str, events: Sequence[Event]
) -> bytes:
    """Returns the new end of the chain."""
    salts = os.urandom(_SALT_BYTES * len(events))
    links: list[tuple[str, str | None, bytes]] = []

    def contents() -> Iterator[tuple[object, ...]]:
        for step, one in enumerate(events):
            salt, body = salts[step * _SALT_BYTES : (step + 1) * _SALT_BYTES], encode(one)
            record = None if isinstance(one, PolicySet) else one.id
            links.append((_KINDS[type(one)], record, sha256(salt + body).digest()))
            yield namespace, stamp.position, step, salt, body

    _ADD_CONTENT.insert(connection, contents())
    _ADD_EVENT.insert(connection, ((namespace, stamp.position, step, *one) for step, one in enumerate(links)))
    link = _link(previous, stamp, verb, links)
    _ADD_TXN.insert(connection, [(namespace, stamp.position, micros(stamp.recorded), stamp.actor, verb, link)])
    return link


def _events(namespace: str) -> Select[Any]:
    columns = (event.c.position, event.c.kind, event.c.record, event.c.digest, content.c.salt, content.c.bytes)
    return (
        select(*columns)
        .select_from(_EVENTS)
        .where(event.c.namespace == namespace)
        .order_by(event.c.position, event.c.step)
    )


def _transactions(connection: Connection, namespace: str) -> Sequence[Row[Any]]:
    return connection.execute(select(txn).where(txn.c.namespace == namespace).order_by(txn.c.position)).all()


def events_at(connection: Connection, namespace: str, position: int) -> list[Event]:
    return [
        decode_event(row.bytes) for row in connection.execute(_events(namespace).where(event.c.position == position))
    ]


def replay(connection: Connection, namespace: str, end: bytes) -> Iterator[tuple[Stamp, list[Event]]]:
    """Every transaction in order, each checked against the chain, which must finish at `end`."""
    previous, position = GENESIS, 0
    for position, row in enumerate(_transactions(connection, namespace)):
        stamp = Stamp(position, moment_of(row.recorded), row.actor)
        stored = connection.execute(_events(namespace).where(event.c.position == position)).all()
        if not all(map(_matches_digest, stored)):
            raise _broken_at(position)
        previous = _link(previous, stamp, row.verb, ((one.kind, one.record, one.digest) for one in stored))
        if previous != row.hash:
            raise _broken_at(position)
        yield stamp, [decode_event(one.bytes) for one in stored]
    if previous != end:
        raise _broken_at(position + 1)


def _matches_digest(row: Row[Any]) -> bool:
    """SQLite lets an edit leave text or NULL where bytes belong."""
    parts = (row.salt, row.bytes)
    return all(isinstance(part, bytes) for part in parts) and sha256(b"".join(parts)).digest() == row.digest


def _broken_at(position: int) -> StorageError:
    return StorageError(f"The log was changed or damaged at position {position}; go back to a copy of the memory.")


def transactions(connection: Connection, namespace: str, since: int) -> list[Transaction]:
    """The log from a position on. The reason that was given about a record is withheld once it is erased."""
    here, erased_kind = event.c.namespace == namespace, _KINDS[Erased]
    recent = and_(here, event.c.position >= since)
    erased = set(connection.scalars(select(event.c.record).where(recent, event.c.kind == erased_kind)))
    reasons = {}
    for first in connection.execute(_events(namespace).where(recent, event.c.step == 0)):
        if first.record not in erased or first.kind == erased_kind:
            one = decode_event(first.bytes)
            reasons[first.position] = one.content.reason if isinstance(one, Added) else getattr(one, "reason", None)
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
            None if row.verb == "load" else reasons.get(row.position),
            row.hash.hex(),
        )
        for row in connection.execute(listed)
    ]
