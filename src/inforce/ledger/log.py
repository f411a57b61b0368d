"""The hash-chained log: appending transactions, and reading them back with their checks.

Each transaction is hashed together with its events and the transaction before it. The chain holds only a salted digest
of each event's content, so content can be destroyed without breaking it.
"""

import os
from collections import deque
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from decimal import Decimal
from hashlib import sha256
from itertools import chain, islice
from typing import Any, NamedTuple, get_args

import msgspec
from sqlalchemy import (
    BigInteger,
    BindParameter,
    ColumnElement,
    Connection,
    Select,
    and_,
    bindparam,
    func,
    select,
    tuple_,
)

from inforce.core.errors import StorageError
from inforce.core.events import NON_RECORD_EVENTS, Added, Erased, Event, PolicySet, Reported, TransactionStamp
from inforce.core.input_limits import excerpt
from inforce.core.value import encode
from inforce.ledger.prepared_statements import Inserter, Prepared, batched
from inforce.ledger.schema import OPEN, content, event, micros, moment_of, txn

_decode_any = msgspec.json.Decoder(float_hook=str).decode

GENESIS = bytes(32)
PART = 2000  # The number of events that are read at a time.
_SALT_BYTES = 16
KINDS = {kind: str(kind.__struct_config__.tag) for kind in get_args(Event)}

decode_event = msgspec.json.Decoder(Event, float_hook=Decimal).decode
# The order of a set differs from one process to the next.
encode_in_order = msgspec.json.Encoder(decimal_format="number", order="deterministic").encode

_ADD_CONTENT, _ADD_EVENT, _ADD_TXN = (Inserter(table) for table in (content, event, txn))
_EVENTS = event.join(
    content, and_(*(event.c[name] == content.c[name] for name in ("namespace", "position", "step"))), isouter=True
)


def unknown_field(body: bytes, event: Event) -> str | None:
    """Returns the name of a field that is in `body` but not in the `event` that was decoded from it, if there is one.

    Decoding drops the fields that a newer release added, and a ruling without them may be wrong.
    """
    if encode(event) == body:
        return None
    return next(_unknown_fields(_decode_any(body), event), None)


def _unknown_fields(raw: Any, decoded: Any) -> Iterator[str]:
    if isinstance(raw, list) and isinstance(decoded, tuple):
        for pair in zip(raw, decoded, strict=True):
            yield from _unknown_fields(*pair)
    elif isinstance(raw, dict):
        for name, part in raw.items():
            if isinstance(decoded, dict):
                yield from _unknown_fields(part, decoded[name])
            elif name in (
                decoded.__struct_fields__ if isinstance(decoded, msgspec.Struct) else decoded.__dataclass_fields__
            ):
                yield from _unknown_fields(part, getattr(decoded, name))
            elif not (name == "event" and isinstance(decoded, Event)):
                yield name


class LoggedEvent(NamedTuple):
    """An event as the log holds it. `body` is its JSON, and `digest` is the salted hash that the chain covers.

    After an erasure, `body` is a remnant: the event without its content. `digest` is then still that of the original,
    and `salt` holds the seal, which is the hash of the digest and the remnant.
    """

    event: Event
    body: bytes
    salt: bytes
    digest: bytes

    @property
    def is_remnant(self) -> bool:
        return len(self.salt) != _SALT_BYTES

    def reduced_to(self, remnant: Event) -> "LoggedEvent":
        """Returns this event reduced to a remnant. The salt is dropped, so that the digest cannot confirm a guess."""
        body = encode_in_order(remnant)
        return LoggedEvent(remnant, body, sha256(self.digest + body).digest(), self.digest)


class Block(NamedTuple):
    """A transaction as the log holds it. `logged` yields its `size` events once, and reads them as it goes."""

    stamp: TransactionStamp
    verb: str
    hash: bytes
    size: int
    logged: Iterable[LoggedEvent]

    @property
    def events(self) -> list[Event]:
        return [logged.event for logged in self.logged]


class BlockHash:
    """Works out a transaction's hash from the hash before it, and its events in order."""

    def __init__(self, previous: bytes, stamp: TransactionStamp, verb: str) -> None:
        self._hash = sha256(previous + encode((stamp.position, micros(stamp.recorded), stamp.actor, verb)))

    def add(self, logged: LoggedEvent) -> None:
        self.add_link(_heading(logged.event), logged.digest)

    def add_link(self, heading: tuple[str, str | None], digest: bytes) -> None:
        """Adds an event by its kind, its record and its digest, which are all that the chain covers of it."""
        self._hash.update(encode(heading) + digest)

    def digest(self) -> bytes:
        return self._hash.digest()


class EventAddress(NamedTuple):
    """Where an event is in the log: the position of its transaction, and its step within that."""

    position: int
    step: int


class SealChecker:
    """Checks that each remnant's seal is listed by an `Erased` event. Call `see` with every event, in order.

    The chain covers a remnant through the last erasure that lists its seal.
    """

    def __init__(self) -> None:
        self._remnants: dict[EventAddress, str] = {}
        self._vouched: dict[EventAddress, str] = {}

    def see(self, address: EventAddress, logged: LoggedEvent) -> None:
        if logged.is_remnant:
            self._remnants[address] = logged.salt.hex()
        elif isinstance(logged.event, Erased):
            self._vouched.update((EventAddress(position, step), seal) for position, step, seal in logged.event.seals)

    def first_broken(self) -> EventAddress | None:
        """Returns the first remnant whose seal no erasure lists, or erased event whose content was put back."""
        return min((address for address, _ in self._remnants.items() ^ self._vouched.items()), default=None)


def is_intact(body: bytes, salt: bytes, digest: bytes) -> bool:
    """Returns whether an event's body fits its digest or, for a remnant, its seal."""
    return (
        sha256(salt + body).digest() == digest if len(salt) == _SALT_BYTES else sha256(digest + body).digest() == salt
    )


def record_of(event: Event) -> str | None:
    return None if isinstance(event, NON_RECORD_EVENTS) else event.id


def _heading(event: Event) -> tuple[str, str | None]:
    return KINDS[type(event)], record_of(event)


def salt_events(events: Sequence[Event]) -> Iterator[LoggedEvent]:
    """Encodes each event, and gives it a random salt and its digest."""
    salts = os.urandom(_SALT_BYTES * len(events))
    for step, new_event in enumerate(events):
        salt, body = salts[step * _SALT_BYTES : (step + 1) * _SALT_BYTES], encode(new_event)
        yield LoggedEvent(new_event, body, salt, sha256(salt + body).digest())


class Appender:
    """Appends one transaction, whose events may come in several batches."""

    def __init__(
        self, connection: Connection, namespace: str, previous: bytes, stamp: TransactionStamp, verb: str
    ) -> None:
        self._connection, self._stamp, self._verb = connection, stamp, verb
        self._key = namespace, stamp.position
        self._hash = BlockHash(previous, stamp, verb)
        self._steps = 0

    def add(self, logged: Iterable[LoggedEvent]) -> None:
        namespace, position = self._key
        for batch in batched(logged):
            events, contents = [], []
            for step, (logged_event, body, salt, digest) in enumerate(batch, self._steps):
                heading = _heading(logged_event)
                self._hash.add_link(heading, digest)
                events.append((namespace, position, step, *heading, digest))
                contents.append((namespace, position, step, salt, body))
            self._steps += len(batch)
            _ADD_CONTENT.insert(self._connection, contents)
            _ADD_EVENT.insert(self._connection, events)

    def finish(self) -> bytes:
        """Returns the new end of the chain."""
        stamp, end = self._stamp, self._hash.digest()
        _ADD_TXN.insert(self._connection, [(*self._key, micros(stamp.recorded), stamp.actor, self._verb, end)])
        return end


def select_events(namespace: str | BindParameter[str]) -> Select[Any]:
    columns = (
        event.c.position,
        event.c.step,
        event.c.kind,
        event.c.record,
        content.c.bytes,
        content.c.salt,
        event.c.digest,
    )
    return (
        select(*columns)
        .select_from(_EVENTS)
        .where(event.c.namespace == namespace)
        .order_by(event.c.position, event.c.step)
    )


def _part_of(query: Select[Any]) -> Prepared:
    """Narrows a query on events, whose second column is the step, to the next part of one transaction."""
    following = event.c.position == bindparam("position"), event.c.step > bindparam("after", type_=BigInteger)
    return Prepared(query.where(*following).limit(bindparam("most")))


_EVENTS_AT = _part_of(select_events(bindparam("ns")))
_LINKS = select(event.c.position, event.c.step, event.c.kind, event.c.record, event.c.digest)
_LINKS_AT = _part_of(_LINKS.where(event.c.namespace == bindparam("ns")).order_by(event.c.step))
_RECORDS_AFTER = Prepared(
    select(event.c.position, event.c.step, event.c.record)
    .where(event.c.namespace == bindparam("ns"), event.c.position <= bindparam("last"))
    .where(tuple_(event.c.position, event.c.step) > tuple_(bindparam("position"), bindparam("after")))
    .order_by(event.c.position, event.c.step)
    .limit(bindparam("most"))
)
_HAS_RECORDS = Prepared(
    select(select(event.c.position).where(event.c.namespace == bindparam("ns"), event.c.record.is_not(None)).exists())
)
_TXN_AT = Prepared(
    select(txn.c.recorded, txn.c.actor, txn.c.verb, txn.c.hash).where(
        txn.c.namespace == bindparam("ns"), txn.c.position == bindparam("position")
    )
)


def events_at(connection: Connection, namespace: str, position: int) -> list[Event]:
    return [
        decode_event(row.bytes)
        for row in connection.execute(select_events(namespace).where(event.c.position == position))
    ]


def record_ids(connection: Connection, namespace: str, first: int, last: int) -> Iterator[tuple[int, str]]:
    """Yields the position and the id of each event about a record, from position `first` to `last`."""
    parameters = {"ns": namespace, "position": first, "after": -1, "last": last, "most": PART}
    while rows := _RECORDS_AFTER.rows(connection, parameters):
        yield from ((position, id) for position, _, id in rows if id is not None)
        parameters["position"], parameters["after"], _ = rows[-1]


def kinds_at(connection: Connection, namespace: str, position: int) -> set[type[Event]]:
    tags = select(event.c.kind).where(event.c.namespace == namespace, event.c.position == position).distinct()
    present = set(connection.scalars(tags))
    return {kind for kind, tag in KINDS.items() if tag in present}


def events_about(
    connection: Connection, namespace: str, ids: Collection[str]
) -> Iterator[tuple[EventAddress, LoggedEvent]]:
    for batch in batched(ids):
        yield from _read_events(connection, namespace, event.c.record.in_(batch))


def policy_set(connection: Connection, namespace: str, version: int | None = None) -> tuple[int, PolicySet]:
    """Returns the position and the event that set a version of the policy, by default the last."""
    for address, logged in reversed(list(_read_events(connection, namespace, event.c.kind == KINDS[PolicySet]))):
        if isinstance(logged.event, PolicySet) and version in (None, logged.event.version):
            return address.position, logged.event
    raise _damage_error(0)


def checked_block(connection: Connection, namespace: str, position: int) -> Block:
    """Returns one transaction, checked against the hash of the one before."""
    previous = hash_at(connection, namespace, position - 1) if position else GENESIS
    if not (isinstance(previous, bytes) and (block := _block_at(connection, namespace, position, previous))):
        raise _damage_error(position)
    return block


def reports(connection: Connection, namespace: str, since: int = 0) -> Iterator[tuple[EventAddress, LoggedEvent]]:
    return _read_events(connection, namespace, event.c.position >= since, event.c.kind == KINDS[Reported])


def _read_events(
    connection: Connection, namespace: str, *conditions: ColumnElement[bool]
) -> Iterator[tuple[EventAddress, LoggedEvent]]:
    for row in connection.execute(select_events(namespace).where(*conditions)).all():
        yield EventAddress(row.position, row.step), _decode_row(row)


def _decode_row(row: Sequence[Any]) -> LoggedEvent:
    position, _, kind, record, *parts = row
    # SQLite lets an edit leave text or NULL where bytes belong.
    if not (all(isinstance(part, bytes) for part in parts) and is_intact(*parts)):
        raise _damage_error(position)
    try:
        logged = LoggedEvent(decode_event(parts[0]), *parts)
    except msgspec.ValidationError as error:
        raise _newer_release_error(position, str(error)[:200]) from None
    if field := unknown_field(logged.body, logged.event):
        raise _newer_release_error(position, f"the field {excerpt(field)}")
    if _heading(logged.event) != (kind, record):
        raise _damage_error(position)
    return logged


def put_remnant(connection: Connection, namespace: str, address: EventAddress, remnant: LoggedEvent) -> None:
    row = (content.c.namespace == namespace, content.c.position == address.position, content.c.step == address.step)
    connection.execute(content.update().where(*row).values(salt=remnant.salt, bytes=remnant.body))


def event_count(connection: Connection, namespace: str) -> int:
    return connection.execute(select(func.count()).where(event.c.namespace == namespace)).scalar_one()


def hash_at(connection: Connection, namespace: str, position: int) -> bytes | None:
    rows = _TXN_AT.rows(connection, {"ns": namespace, "position": position})
    return rows[0][-1] if rows else None


def first_salt(connection: Connection, namespace: str) -> bytes:
    """Returns the salt of the log's first event.

    These random bytes never change, and no ruling, checkpoint or publication shows them.
    """
    for _, logged in _read_events(connection, namespace, event.c.position == 0):
        return logged.salt
    raise _damage_error(0)


def erased_ids(connection: Connection, namespace: str, since: int = 0) -> set[str]:
    erasures = (event.c.namespace == namespace, event.c.position >= since, event.c.kind == KINDS[Erased])
    return set(connection.scalars(select(event.c.record).where(*erasures)))


def revisions(connection: Connection, namespace: str) -> Iterator[tuple[str, str]]:
    """Yields `(new id, original id)` for each record that `revise` or `confirm` made."""
    revising = select(txn.c.position).where(txn.c.namespace == namespace, txn.c.verb.in_(["revise", "confirm"]))
    for _, logged in _read_events(connection, namespace, event.c.position.in_(revising)):
        if isinstance(logged.event, Added) and logged.event.content.supersedes:
            yield logged.event.id, logged.event.content.supersedes[0]


def has_records(connection: Connection, namespace: str) -> bool:
    return bool(_HAS_RECORDS.rows(connection, {"ns": namespace})[0][0])


def blocks(connection: Connection, namespace: str, end: bytes) -> Iterator[Block]:
    """Yields every transaction in order, checked against the hash chain. `end` is the expected last hash."""
    previous, position, seals = GENESIS, 0, SealChecker()

    def seen(block: Block) -> Iterator[LoggedEvent]:
        for step, logged in enumerate(block.logged):
            seals.see(EventAddress(block.stamp.position, step), logged)
            yield logged

    while block := _block_at(connection, namespace, position, previous):
        yield block._replace(logged=(logged := seen(block)))
        deque(logged, 0)  # What the caller has not read is checked all the same.
        previous, position = block.hash, position + 1
    if previous != end:
        raise _damage_error(position)
    if address := seals.first_broken():
        raise _damage_error(address.position)


def _block_at(connection: Connection, namespace: str, position: int, previous: bytes) -> Block | None:
    """Checks the transaction's hash at once, so that no caller acts on events that are not in the chain."""
    with _as_damage(connection, position):
        for recorded, actor, verb, hash in _TXN_AT.rows(connection, {"ns": namespace, "position": position}):
            stamp = TransactionStamp(position, moment_of(recorded), actor)
            events = _decoded(connection, namespace, position)
            chained, first = BlockHash(previous, stamp, verb), list(islice(events, PART))
            size = len(first)
            for logged in first:
                chained.add(logged)
            rest = islice(_rows(_LINKS_AT, connection, namespace, position), PART, None) if size == PART else ()
            for _, _, kind, record, digest in rest:
                chained.add_link((kind, record), digest)
                size += 1
            if chained.digest() != hash:
                raise _damage_error(position)
            return Block(stamp, verb, hash, size, chain(first, events))
    return None


def _decoded(connection: Connection, namespace: str, position: int) -> Iterator[LoggedEvent]:
    with _as_damage(connection, position):
        yield from map(_decode_row, _rows(_EVENTS_AT, connection, namespace, position))


def _rows(query: Prepared, connection: Connection, namespace: str, position: int) -> Iterator[Any]:
    """Reads a part at a time, and leaves no statement open, since the caller may write in between."""
    parameters = {"ns": namespace, "position": position, "after": -OPEN, "most": PART}
    while len(rows := query.rows(connection, parameters)) == PART:
        yield from rows
        parameters["after"] = rows[-1][1]
    yield from rows


@contextmanager
def _as_damage(connection: Connection, position: int) -> Iterator[None]:
    try:
        yield
    except (OverflowError, TypeError, msgspec.DecodeError, connection.dialect.loaded_dbapi.DatabaseError) as error:
        raise _damage_error(position) from error


def _newer_release_error(position: int, what: str) -> StorageError:
    return StorageError(f"The event at position {position} is from a newer release of inforce ({what}); upgrade.")


def _damage_error(position: int) -> StorageError:
    return StorageError(f"The log was changed or damaged at position {position}; go back to a copy of the memory.")
