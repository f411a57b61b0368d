"""The log: transactions, each hashed together with its events and the transaction before it.

The chain holds only a salted digest of each event's content, so content can be destroyed without breaking it.

The fields that a newer release gave an event. Decoding drops them, and a ruling without them may be wrong.

The log's transactions as people read them: who did what to which records, and why.
"""

import os
from collections.abc import Collection, Iterable, Iterator, Sequence
from decimal import Decimal
from hashlib import sha256
from itertools import groupby
from typing import Any, NamedTuple, get_args

import msgspec
from sqlalchemy import BindParameter, ColumnElement, Connection, Select, and_, bindparam, func, select

from inforce.core.errors import StorageError
from inforce.core.events import OF_NO_RECORD, Added, Erased, Event, PolicySet, Reported, Stamp
from inforce.core.limits import excerpt
from inforce.core.results import Transaction
from inforce.core.value import encode
from inforce.ledger.schema import content, event, micros, moment_of, txn
from inforce.ledger.statements import Inserter, Prepared, batched

_decode_any = msgspec.json.Decoder(float_hook=str).decode

GENESIS = bytes(32)
_SALT_BYTES = 16
KINDS = {kind: str(kind.__struct_config__.tag) for kind in get_args(Event)}

decode_event = msgspec.json.Decoder(Event, float_hook=Decimal).decode
# The order of a set differs from one process to the next.
encode_in_order = msgspec.json.Encoder(decimal_format="number", order="deterministic").encode

_ADD_CONTENT, _ADD_EVENT, _ADD_TXN = (Inserter(table) for table in (content, event, txn))
_EVENTS = event.join(
    content, and_(*(event.c[name] == content.c[name] for name in ("namespace", "position", "step"))), isouter=True
)

_OF_MANY_ROWS = ("load", "sync")  # The reason of the first row is not that of the transaction.


def unknown_field(body: bytes, event: Event) -> str | None:
    """The name of one that is in `body`, from which `event` was decoded."""
    if encode(event) == body:
        return None
    return next(_unknown(_decode_any(body), event), None)


def _unknown(given: Any, known: Any) -> Iterator[str]:
    if isinstance(given, list) and isinstance(known, tuple):
        for pair in zip(given, known, strict=True):
            yield from _unknown(*pair)
    elif isinstance(given, dict):
        for name, part in given.items():
            if isinstance(known, dict):
                yield from _unknown(part, known[name])
            elif name in (known.__struct_fields__ if isinstance(known, msgspec.Struct) else known.__dataclass_fields__):
                yield from _unknown(part, getattr(known, name))
            elif not (name == "event" and isinstance(known, Event)):
                yield name


class Logged(NamedTuple):
    """An event as the log holds it: `body` is its JSON, and `digest` stands for it in the chain.

    Where only a remnant of it is left, `digest` is still that of the whole event, and `salt` is the remnant's seal.
    """

    event: Event
    body: bytes
    salt: bytes
    digest: bytes

    @property
    def is_remnant(self) -> bool:
        return len(self.salt) != _SALT_BYTES

    def reduced_to(self, remnant: Event) -> "Logged":
        """The salt goes with the content, so that the digest cannot confirm a guess at it."""
        body = encode_in_order(remnant)
        return Logged(remnant, body, sha256(self.digest + body).digest(), self.digest)


class Block(NamedTuple):
    """A transaction as the log holds it."""

    stamp: Stamp
    verb: str
    hash: bytes
    logged: list[Logged]

    @property
    def events(self) -> list[Event]:
        return [one.event for one in self.logged]

    def follows(self, previous: bytes) -> bool:
        links = b"".join(_link(_heading(one.event), one.digest) for one in self.logged)
        return sha256(_opening(previous, self.stamp, self.verb) + links).digest() == self.hash


class Place(NamedTuple):
    position: int
    step: int


class Seals:
    """The chain covers a remnant through the last erasure that lists its seal. It is shown the whole log, in order."""

    def __init__(self) -> None:
        self._found: dict[Place, str] = {}
        self._vouched: dict[Place, str] = {}

    def see(self, place: Place, one: Logged) -> None:
        if one.is_remnant:
            self._found[place] = one.salt.hex()
        elif isinstance(one.event, Erased):
            self._vouched.update((Place(position, step), seal) for position, step, seal in one.event.seals)

    def first_broken(self) -> Place | None:
        """A remnant that no erasure left so, or an erased event whose content was put back."""
        return min((place for place, _ in self._found.items() ^ self._vouched.items()), default=None)


def is_intact(body: bytes, salt: bytes, digest: bytes) -> bool:
    return (
        sha256(salt + body).digest() == digest if len(salt) == _SALT_BYTES else sha256(digest + body).digest() == salt
    )


def record_of(one: Event) -> str | None:
    return None if isinstance(one, OF_NO_RECORD) else one.id


def _heading(one: Event) -> tuple[str, str | None]:
    return KINDS[type(one)], record_of(one)


def _opening(previous: bytes, stamp: Stamp, verb: str) -> bytes:
    """A transaction's hash covers this, and then the `_link` of each of its events."""
    return previous + encode((stamp.position, micros(stamp.recorded), stamp.actor, verb))


def _link(heading: tuple[str, str | None], digest: bytes) -> bytes:
    return encode(heading) + digest


def salted(events: Sequence[Event]) -> Iterator[Logged]:
    salts = os.urandom(_SALT_BYTES * len(events))
    for step, one in enumerate(events):
        salt, body = salts[step * _SALT_BYTES : (step + 1) * _SALT_BYTES], encode(one)
        yield Logged(one, body, salt, sha256(salt + body).digest())


class Appender:
    """Appends one transaction, whose events may come in several lots."""

    def __init__(self, connection: Connection, namespace: str, previous: bytes, stamp: Stamp, verb: str) -> None:
        self._connection, self._stamp, self._verb = connection, stamp, verb
        self._at = namespace, stamp.position
        self._hash = sha256(_opening(previous, stamp, verb))
        self._steps = 0

    def add(self, logged: Iterable[Logged]) -> None:
        namespace, position = self._at
        for batch in batched(logged):
            events, contents = [], []
            for step, (one, body, salt, digest) in enumerate(batch, self._steps):
                heading = _heading(one)
                self._hash.update(_link(heading, digest))
                events.append((namespace, position, step, *heading, digest))
                contents.append((namespace, position, step, salt, body))
            self._steps += len(batch)
            _ADD_CONTENT.insert(self._connection, contents)
            _ADD_EVENT.insert(self._connection, events)

    def finish(self) -> bytes:
        """Returns the new end of the chain."""
        stamp, end = self._stamp, self._hash.digest()
        _ADD_TXN.insert(self._connection, [(*self._at, micros(stamp.recorded), stamp.actor, self._verb, end)])
        return end


def events_of(namespace: str | BindParameter[str]) -> Select[Any]:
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


_EVENTS_AT = Prepared(events_of(bindparam("ns")).where(event.c.position == bindparam("position")))
_TXN_AT = Prepared(
    select(txn.c.recorded, txn.c.actor, txn.c.verb, txn.c.hash).where(
        txn.c.namespace == bindparam("ns"), txn.c.position == bindparam("position")
    )
)


def events_at(connection: Connection, namespace: str, position: int) -> list[Event]:
    return [
        decode_event(row.bytes) for row in connection.execute(events_of(namespace).where(event.c.position == position))
    ]


def about(connection: Connection, namespace: str, ids: Collection[str]) -> Iterator[tuple[Place, Logged]]:
    for batch in batched(ids):
        yield from _placed(connection, namespace, event.c.record.in_(batch))


def policy_set(connection: Connection, namespace: str, version: int | None = None) -> tuple[int, PolicySet]:
    """The event that set a version, by default the last, with its position."""
    for place, one in reversed(list(_placed(connection, namespace, event.c.kind == KINDS[PolicySet]))):
        if isinstance(one.event, PolicySet) and version in (None, one.event.version):
            return place.position, one.event
    raise _broken_at(0)


def checked_block(connection: Connection, namespace: str, position: int) -> Block:
    """One transaction, checked against the hash of the one before."""
    previous = hash_at(connection, namespace, position - 1) if position else GENESIS
    block = _block_at(connection, namespace, position)
    if not (block and isinstance(previous, bytes) and block.follows(previous)):
        raise _broken_at(position)
    return block


def reports(connection: Connection, namespace: str, since: int = 0) -> Iterator[tuple[Place, Logged]]:
    return _placed(connection, namespace, event.c.position >= since, event.c.kind == KINDS[Reported])


def _placed(connection: Connection, namespace: str, *which: ColumnElement[bool]) -> Iterator[tuple[Place, Logged]]:
    for row in connection.execute(events_of(namespace).where(*which)).all():
        yield Place(row.position, row.step), _logged(row)


def _logged(row: Sequence[Any]) -> Logged:
    position, _, kind, record, *parts = row
    # SQLite lets an edit leave text or NULL where bytes belong.
    if not (all(isinstance(part, bytes) for part in parts) and is_intact(*parts)):
        raise _broken_at(position)
    try:
        one = Logged(decode_event(parts[0]), *parts)
    except msgspec.ValidationError as error:
        raise _unknown_at(position, str(error)[:200]) from None
    if field := unknown_field(one.body, one.event):
        raise _unknown_at(position, f"the field {excerpt(field)}")
    if _heading(one.event) != (kind, record):
        raise _broken_at(position)
    return one


def put_remnant(connection: Connection, namespace: str, place: Place, remnant: Logged) -> None:
    at = (content.c.namespace == namespace, content.c.position == place.position, content.c.step == place.step)
    connection.execute(content.update().where(*at).values(salt=remnant.salt, bytes=remnant.body))


def event_count(connection: Connection, namespace: str) -> int:
    return connection.execute(select(func.count()).where(event.c.namespace == namespace)).scalar_one()


def hash_at(connection: Connection, namespace: str, position: int) -> bytes | None:
    rows = _TXN_AT.rows(connection, {"ns": namespace, "position": position})
    return rows[0][-1] if rows else None


def first_salt(connection: Connection, namespace: str) -> bytes:
    """Random bytes that stay with a log for good, and that no ruling, checkpoint or publication shows."""
    for _, one in _placed(connection, namespace, event.c.position == 0):
        return one.salt
    raise _broken_at(0)


def erased_ids(connection: Connection, namespace: str, since: int = 0) -> set[str]:
    erasures = (event.c.namespace == namespace, event.c.position >= since, event.c.kind == KINDS[Erased])
    return set(connection.scalars(select(event.c.record).where(*erasures)))


def revisions(connection: Connection, namespace: str) -> Iterator[tuple[str, str]]:
    """The id of each record that `revise` or `confirm` made, with that of its original."""
    revising = select(txn.c.position).where(txn.c.namespace == namespace, txn.c.verb.in_(["revise", "confirm"]))
    for _, one in _placed(connection, namespace, event.c.position.in_(revising)):
        if isinstance(one.event, Added) and one.event.content.supersedes:
            yield one.event.id, one.event.content.supersedes[0]


def has_records(connection: Connection, namespace: str) -> bool:
    about_records = select(event.c.position).where(event.c.namespace == namespace, event.c.record.is_not(None))
    return connection.scalar(about_records.limit(1)) is not None


def blocks(connection: Connection, namespace: str, end: bytes) -> Iterator[Block]:
    """Every transaction in order, each checked against the chain, which must finish at `end`."""
    previous, position, seals = GENESIS, 0, Seals()
    while block := _block_at(connection, namespace, position):
        if not block.follows(previous):
            raise _broken_at(position)
        for step, one in enumerate(block.logged):
            seals.see(Place(position, step), one)
        previous, position = block.hash, position + 1
        yield block
    if previous != end:
        raise _broken_at(position)
    if place := seals.first_broken():
        raise _broken_at(place.position)


def _block_at(connection: Connection, namespace: str, position: int) -> Block | None:
    at = {"ns": namespace, "position": position}
    try:
        for recorded, actor, verb, hash in _TXN_AT.rows(connection, at):
            logged = list(map(_logged, _EVENTS_AT.rows(connection, at)))
            return Block(Stamp(position, moment_of(recorded), actor), verb, hash, logged)
    except (OverflowError, TypeError, msgspec.DecodeError, connection.dialect.loaded_dbapi.DatabaseError) as error:
        raise _broken_at(position) from error
    return None


def _unknown_at(position: int, what: str) -> StorageError:
    return StorageError(f"The event at position {position} is from a newer release of inforce ({what}); upgrade.")


def _broken_at(position: int) -> StorageError:
    return StorageError(f"The log was changed or damaged at position {position}; go back to a copy of the memory.")


def _reason_in(one: Event) -> str | None:
    if isinstance(one, Reported):
        return one.note
    return one.content.reason if isinstance(one, Added) else getattr(one, "reason", None)


def transactions(connection: Connection, namespace: str, since: int) -> list[Transaction]:
    """The log from a position on. The reason that was given about a record is withheld once it is erased."""
    here, erased_kind = event.c.namespace == namespace, KINDS[Erased]
    recent = and_(here, event.c.position >= since)
    erased = erased_ids(connection, namespace, since)
    reasons = {}
    for first in connection.execute(events_of(namespace).where(recent, event.c.step == 0)):
        if first.record not in erased or first.kind == erased_kind:
            one = decode_event(first.bytes)
            reasons[first.position] = _reason_in(one)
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
            None if row.verb in _OF_MANY_ROWS else reasons.get(row.position),
            row.hash.hex(),
        )
        for row in connection.execute(listed)
    ]
