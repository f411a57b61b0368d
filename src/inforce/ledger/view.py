"""`View`, which reads one namespace within one database transaction, as it stood at one position."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Set
from contextlib import suppress
from datetime import datetime, timedelta
from functools import cache
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace
from sqlalchemy import (
    ColumnElement,
    Connection,
    Executable,
    Select,
    and_,
    bindparam,
    false,
    func,
    literal_column,
    or_,
    select,
    true,
)

from inforce.core.content import Content, Slot
from inforce.core.entry import Entry
from inforce.core.events import PolicySet, TransactionStamp
from inforce.core.names import MEMBERSHIPS, fold, subject_of
from inforce.core.scope import EVERYWHERE, CanonicalScope
from inforce.core.time import TICK
from inforce.core.value import digest
from inforce.ledger import index_check, log
from inforce.ledger.dialect import Dialect
from inforce.ledger.entry_rows import (
    LENGTHS,
    RowRole,
    decode_entry,
    decode_policy,
    is_open,
    pair_tokens,
    shape_number,
    slot_number,
)
from inforce.ledger.prepared_statements import Lookup, Prepared
from inforce.ledger.schema import OPEN, change_part, entry, key_name, micros, moment_of, policy, scope_value, shape, txn
from inforce.rules.brief import is_briefed
from inforce.rules.erasure import mask_scope, mask_text
from inforce.rules.privacy import Privacy
from inforce.rules.visibility import Visibility
from inforce.text.tokens import phrase_of

_decode_names = msgspec.json.Decoder(tuple[str, ...]).decode


class Head(NamedTuple):
    """The end of a namespace's log: its last position, with the hash, time and policy version there.

    `recorded` is None at position 0, so the time of creation puts no lower limit on the times of writes. `erased` is
    the position of the last erasure, or 0. `generation` counts the rebuilds, each of which renumbers the passages.
    """

    position: int
    hash: bytes
    recorded: datetime | None
    policy_version: int
    erased: int
    generation: int


class Features(NamedTuple):
    """Whether a namespace may hold memberships, ranges or lists, and renames. A ruling looks for no others."""

    memberships: bool = True
    sets: bool = True
    renames: bool = True


def select_bodies(past: bool, *conditions: ColumnElement[bool]) -> Select[Any]:
    """Selects the bodies of entries as they are now or, if `past`, as they were at the parameter `position`."""
    position = bindparam("position", type_=entry.c.known_to.type)
    known = (
        and_(entry.c.known_to > position, entry.c.known_from <= position)
        if past
        else entry.c.known_to == constant(OPEN)
    )
    return select(entry.c.body).where(entry.c.namespace == bindparam("ns"), known, *conditions)


def constant(value: int | RowRole) -> ColumnElement[Any]:
    """Returns a literal for the SQL, which spares a prepared statement the work of binding it on each call."""
    return literal_column(f"'{value}'" if isinstance(value, RowRole) else str(value))


@cache
def _by_ids(past: bool) -> Lookup:
    return Lookup(lambda ids: select_bodies(past, entry.c.id.in_(ids)))


@cache
def _by_column(column: str, past: bool) -> Prepared:
    return Prepared(select_bodies(past, entry.c[column] == bindparam("number")))


@cache
def _briefed(past: bool, claims: bool) -> tuple[Prepared, Prepared]:
    only = [entry.c.role == constant(RowRole.CLAIM)] if claims else []
    return Prepared(select_bodies(past, literal_column("briefed"), *only)), index_check.briefed(past, claims)


_COUNTING = entry.c.role.in_([*map(constant, (RowRole.CLAIM, RowRole.MEMBERSHIP, RowRole.ERASED_CLAIM))])
_ENDING_SINCE = entry.c.length.in_([*map(constant, range(len(LENGTHS)))]), entry.c.valid_to >= bindparam("since")
_REACHING = Lookup(lambda slots: select_bodies(False, entry.c.slot.in_(slots), _COUNTING, *_ENDING_SINCE))
_ADMITTED_AFTER = select_bodies(
    False, entry.c.slot == bindparam("slot"), _COUNTING, entry.c.admitted > bindparam("after")
)
_IN_SLOTS = Lookup(lambda slots: select_bodies(False, entry.c.slot.in_(slots)))
_UNENDED = entry.c.in_force_to > bindparam("moment")
_UNENDED_IN_SLOTS = Lookup(lambda slots: select_bodies(False, entry.c.slot.in_(slots), _UNENDED))
_UNENDED_IN_SHAPES = Lookup(
    lambda shapes: select_bodies(False, entry.c.shape.is_not(None), entry.c.shape.in_(shapes), _UNENDED)
)
_SHAPES_OF_MANY = Lookup(
    lambda subjects: select(shape.c.subject, shape.c.names).where(
        shape.c.namespace == bindparam("ns"), shape.c.subject.in_(subjects)
    )
)
_KNOWN_SUBJECTS = Lookup(
    lambda subjects: select(shape.c.subject).where(shape.c.namespace == bindparam("ns"), shape.c.subject.in_(subjects))
)
_SHAPES = Prepared(
    select(shape.c.names).where(shape.c.namespace == bindparam("ns"), shape.c.subject == bindparam("subject"))
)
_NEXT_NAME = Prepared(
    select(key_name.c.key)
    .where(key_name.c.namespace == bindparam("ns"), key_name.c.subject == bindparam("subject"))
    .where(key_name.c.since <= bindparam("position"))
    .order_by(key_name.c.since.desc())
    .limit(constant(1))
)
_RECORDED_AT = Prepared(
    select(txn.c.position).where(txn.c.namespace == bindparam("ns"), txn.c.recorded == bindparam("recorded"))
)


class View(msgspec.Struct, frozen=True):
    """A reader of one namespace at one position, within one database transaction.

    `past` is the position to read, or None for the latest. `visibility` is a limited reader's filter, and methods that
    return entries leave out those that it or `privacy` hides. A view also serves a `UnitOfWork` as its `StoredEntries`.
    """

    connection: Connection
    dialect: Dialect
    namespace: str
    head: Head
    past: int | None = None
    visibility: Visibility | None = None
    features: Features = Features()
    privacy: Privacy | None = None

    def at(self, position: int) -> "View":
        return replace(self, past=None if position >= self.head.position else position)

    @property
    def position(self) -> int:
        return self.head.position if self.past is None else self.past

    def with_visibility(self, visibility: Visibility | None) -> "View":
        """Returns this view, filtered by `visibility` instead."""
        return self if visibility is self.visibility else replace(self, visibility=visibility)

    @property
    def unrestricted(self) -> "View":
        """This view with nothing hidden."""
        return replace(self, visibility=None, privacy=None) if self.hides else self

    @property
    def hides(self) -> bool:
        return self.visibility is not None or self.privacy is not None

    def with_privacy(self, privacy: Privacy | None) -> "View":
        return self if privacy is self.privacy else replace(self, privacy=privacy)

    def asking(self, where: CanonicalScope, as_of: datetime | None = None) -> "View":
        """Returns this view for a caller who has asked for the scope `where`, and so sees its private records."""
        return self.with_privacy(self.privacy and self.privacy.asking(where, as_of))

    @property
    def asking_for_all(self) -> "View":
        """This view with every private record that the caller could ask for."""
        return self.with_privacy(replace(self.privacy, asked=None) if self.privacy and self.privacy.bound else None)

    def naming(self, where: CanonicalScope) -> "View":
        """Returns this view for a question that names the scope `where`, and so may see that scope's exceptions."""
        return self.with_visibility(self.visibility and replace(self.visibility, named=self.visibility.named | where))

    def trimmed(self, entry: Entry) -> Entry:
        return self.visibility.trimmed(entry, self.unrestricted.entries) if self.visibility else entry

    def shown(self, entries: list[Entry]) -> list[Entry]:
        if self.privacy and entries:
            entries = self.privacy.shown(entries, self.unrestricted.entries)
        return self.visibility.shown(entries, self.unrestricted.entries) if self.visibility else entries

    def fetch(self, statement: Executable | Prepared, **parameters: object) -> list[Entry]:
        parameters.update(ns=self.namespace, position=self.past)
        if isinstance(statement, Prepared):
            return self.shown([decode_entry(body) for (body,) in statement.rows(self.connection, parameters)])
        return self.shown([decode_entry(body) for body in self.connection.scalars(statement, parameters)])

    def fetch_twice(
        self, statement: Prepared, twin: Prepared, moment: datetime | None = None, **parameters: object
    ) -> list[Entry]:
        """Fetches entries, and checks them against the `twin` query where the dialect has twin indexes.

        The twin query must find the same entries or, given a `moment`, those that are pending or cover that moment.
        """
        parameters.update(ns=self.namespace, position=self.past)
        by_body = {body: decode_entry(body) for (body,) in statement.rows(self.connection, parameters)}
        if self.dialect.has_twins:
            first = [body for body, record in by_body.items() if moment is None or is_open(record, moment)]
            index_check.require_same(first, twin.rows(self.connection, parameters))
        return self.shown(list(by_body.values()))

    def entries(self, ids: Collection[str]) -> Iterator[Entry]:
        rows = _by_ids(self.past is not None).rows(self.connection, ids, {"ns": self.namespace, "position": self.past})
        decoded = (decode_entry(body) for (body,) in rows)
        return iter(self.shown(list(decoded))) if self.hides else decoded

    def find(self, id: str) -> Entry | None:
        return next(self.entries([id]), None)

    def claims_reaching(self, since: Mapping[Slot, datetime]) -> Iterator[Entry]:
        held = self._held({slot.subject for slot in since})
        slots = (slot_number(slot.subject, slot.where) for slot in since if slot.subject in held)
        rows = _REACHING.rows(self.connection, slots, {"ns": self.namespace, "since": micros(min(since.values()))})
        return (decode_entry(body) for (body,) in rows)

    def _held(self, subjects: Iterable[str]) -> set[str]:
        """Returns those of the subjects that any record has ever had as its key."""
        return {subject for (subject,) in _KNOWN_SUBJECTS.rows(self.connection, subjects, {"ns": self.namespace})}

    def claims_admitted_after(self, slot: Slot, position: int) -> Iterable[Entry]:
        return [
            record
            for record in self.fetch(_ADMITTED_AFTER, slot=slot_number(slot.subject, slot.where), after=position)
            if record.slot == slot
        ]

    def tombstones(self, added: Iterable[Content]) -> Iterator[Entry]:
        if not self.head.erased:
            return
        slots, here = {slot for content in added if (slot := content.slot)}, {"ns": self.namespace}
        for mask in self._held({mask_text(slot.subject) for slot in slots}):
            yield from self.of_subject(mask)
        scoped = (slot_number(slot.subject, mask_scope(slot.where)) for slot in slots if slot.where)
        yield from (decode_entry(body) for (body,) in _IN_SLOTS.rows(self.connection, scoped, here))

    def proposals_in(self, change: str) -> Iterator[Entry]:
        return (record for record in self.parts_of(change) if record.pending)

    def parts_of(self, change: str) -> Iterable[Entry]:
        """Returns all that was ever proposed under the name of a change."""
        named = change_part.c.namespace == self.namespace, change_part.c.digest == digest(fold(change))
        ids = self.connection.scalars(select(change_part.c.id).where(*named)).all()
        return self.entries(ids)

    def current_key(self, key: str) -> str:
        """Returns the name that a key has now, which is the given one unless it was renamed."""
        while self.features.renames:
            parameters = {"ns": self.namespace, "subject": subject_of(key), "position": self.position}
            rows = _NEXT_NAME.rows(self.connection, parameters)
            if not rows or subject_of(rows[0][0]) == subject_of(key):
                break
            key = rows[0][0]
        return key

    def current_keys(self) -> Callable[[str], str]:
        """Returns `current_key` as a function that outlives the view."""
        former = select(key_name.c.subject).where(key_name.c.namespace == self.namespace).distinct()
        keys = {subject: self.current_key(subject) for subject in self.connection.scalars(former).all()}
        renamed = {subject: key for subject, key in keys.items() if key != subject}
        return lambda key: renamed.get(subject_of(key), key)

    def holds_text(self, name: str, value: str) -> bool:
        """Returns whether a record names this very spelling as a single value of its scope."""
        at = scope_value.c.namespace == self.namespace, scope_value.c.phrase == digest(phrase_of(value))
        query = select(scope_value.c.since).where(*at, scope_value.c.name == name, scope_value.c.spelling == value)
        return self.connection.scalar(query.limit(1)) is not None

    def salt(self) -> bytes:
        return log.first_salt(self.connection, self.namespace)

    def shapes(self, subject: str) -> list[tuple[str, ...]]:
        """Returns the sets of scope names that the key has ever been used with."""
        parameters = {"ns": self.namespace, "subject": subject}
        stored = [names for (names,) in _SHAPES.rows(self.connection, parameters)]
        if self.dialect.has_twins:
            index_check.require_same(stored, index_check.SHAPES.rows(self.connection, parameters))
        return list(map(_decode_names, stored))

    def of_subject(self, subject: str) -> list[Entry]:
        """Returns all entries of a key, in every scope and with every status."""
        past = self.past is not None
        entries = self.fetch(_by_column("slot", past), number=slot_number(subject, EVERYWHERE))
        for names in filter(None, self.shapes(subject)):
            entries += self.fetch(_by_column("shape", past), number=shape_number(subject, names))
        return [record for record in entries if record.subject == subject]

    def of_subject_among(self, subject: str, names: Set[str], pairs: CanonicalScope) -> list[Entry]:
        """Returns a key's entries that have none of the scope names, or have one with a value among the `pairs`."""
        past, tokens = self.past is not None, pair_tokens(frozenset(pair for pair in pairs if pair[0] in names))
        entries = self.of_slot(Slot(subject, EVERYWHERE))
        for held in filter(None, self.shapes(subject)):
            wanted = true() if names.isdisjoint(held) else or_(false(), *map(entry.c.pairs.contains, tokens))
            entries += self.fetch(select_bodies(past, entry.c.shape == shape_number(subject, held), wanted))
        return [record for record in entries if record.subject == subject]

    def of_slot(self, slot: Slot) -> list[Entry]:
        return self.all_at(slot.subject, slot.where)

    def all_at(self, subject: str | None, where: CanonicalScope) -> list[Entry]:
        """Returns the entries of a key, or of no key, in exactly this scope."""
        entries = self.fetch(_by_column("slot", self.past is not None), number=slot_number(subject, where))
        return [record for record in entries if (record.subject, record.where) == (subject, where)]

    def pending_at(self, subject: str | None, where: CanonicalScope) -> list[Entry]:
        """Returns the proposals for a key, or for no key, in exactly this scope."""
        in_slot = entry.c.slot == slot_number(subject, where), entry.c.role == constant(RowRole.PENDING)
        proposals = self.fetch(select_bodies(self.past is not None, *in_slot))
        return [record for record in proposals if (record.subject, record.where) == (subject, where)]

    def versions(self, id: str) -> list[tuple[int, Entry]]:
        """Returns each state of a record with the position that brought it about, whoever may see it."""
        query = select(entry.c.known_from, entry.c.body).where(entry.c.namespace == self.namespace, entry.c.id == id)
        rows = self.connection.execute(query.order_by(entry.c.known_from))
        return [(position, decode_entry(body)) for position, body in rows if position <= self.position]

    def unended(self, subjects: Collection[str], moment: datetime) -> list[Entry]:
        """Returns at least the keys' entries that are in force or upcoming, at the latest position."""
        parameters = {"ns": self.namespace, "moment": micros(moment)}
        shape_rows = _SHAPES_OF_MANY.rows(self.connection, subjects, parameters)
        held = [(key, _decode_names(names)) for key, names in shape_rows]
        slots = (slot_number(subject, EVERYWHERE) for subject in subjects)
        shapes = (shape_number(subject, names) for subject, names in held if names)
        rows = (
            *_UNENDED_IN_SLOTS.rows(self.connection, slots, parameters),
            *_UNENDED_IN_SHAPES.rows(self.connection, shapes, parameters),
        )
        return self.shown([decode_entry(body) for (body,) in rows])

    def everything(self) -> list[Entry]:
        return self.fetch(select_bodies(self.past is not None))

    def open_at(self, moment: datetime) -> list[Entry]:
        """Returns at least all entries that are pending or in force at the moment."""
        in_force = and_(entry.c.valid_from <= micros(moment), entry.c.in_force_to > micros(moment))
        return self.fetch(select_bodies(self.past is not None, or_(entry.c.role == RowRole.PENDING.value, in_force)))

    def briefed(self) -> list[Entry]:
        """Returns the entries that a brief may list."""
        return list(filter(is_briefed, self.fetch_twice(*_briefed(self.past is not None, False))))

    def secrets(self) -> list[Entry]:
        """Returns the admitted claims that block their own subject."""
        return [record for record in self.fetch_twice(*_briefed(self.past is not None, True)) if record.is_secret]

    def with_scope(self, pair: tuple[str, str]) -> list[Entry]:
        """Returns the entries whose scope has this canonical name and value, also in a list or as their group."""
        (token,) = pair_tokens(frozenset([pair]))
        return self.fetch(
            select_bodies(self.past is not None, entry.c.shape.is_not(None), entry.c.pairs.contains(token))
        )

    def ids_starting(self, prefix: str, most: int) -> list[str]:
        starts = and_(entry.c.id >= prefix, entry.c.id < prefix + "\U0010ffff")
        if self.hides:
            return sorted(record.id for record in self.fetch(select_bodies(self.past is not None, starts)))[:most]
        query = select(entry.c.id).where(entry.c.namespace == self.namespace, starts).distinct()
        return list(self.connection.scalars(query.order_by(entry.c.id).limit(most)))

    def subjects(self) -> list[str]:
        if self.hides:
            return sorted(
                {record.subject for record in self.everything() if record.subject and not record.is_membership}
            )
        of_keys = or_(shape.c.subject < MEMBERSHIPS, shape.c.subject >= MEMBERSHIPS + "\U0010ffff")
        query = select(shape.c.subject).where(shape.c.namespace == self.namespace, of_keys).distinct()
        return list(self.connection.scalars(query.order_by(shape.c.subject)))

    def subjects_starting(self, prefix: str, most: int) -> list[str]:
        """Returns the subjects with this prefix, including hidden and erased ones."""
        starts = shape.c.subject >= prefix, shape.c.subject < prefix + "\U0010ffff"
        query = select(shape.c.subject).where(shape.c.namespace == self.namespace, *starts).distinct()
        return list(self.connection.scalars(query.limit(most)))

    def position_at(self, moment: datetime) -> int:
        """Returns the last position that was recorded at or before the moment, or 0."""
        earlier = select(txn.c.position).where(txn.c.namespace == self.namespace, txn.c.recorded <= micros(moment))
        # Position 0 is stamped with a clock that may later have stepped back, so it is not searched.
        latest = earlier.where(txn.c.position + 0 > 0).order_by(txn.c.recorded.desc()).limit(1)
        return self.connection.scalar(latest) or 0

    def positions_after(self, moment: datetime, margin: timedelta) -> list[int]:
        """Returns the positions that were recorded more than `margin` after the moment."""
        later = txn.c.namespace == self.namespace, txn.c.recorded > micros(moment) + margin // TICK
        return sorted(filter(None, self.connection.scalars(select(txn.c.position).where(*later))))

    def steps_back(self, margin: timedelta) -> list[range]:
        """Returns each run of positions that was recorded after the clock had stepped back by more than `margin`."""
        in_namespace, before = txn.c.namespace == self.namespace, txn.alias()
        follows = before.c.namespace == self.namespace, before.c.position == txn.c.position - 1, before.c.position > 0
        steps = select(before.c.position, before.c.recorded - margin // TICK).where(
            in_namespace, *follows, txn.c.recorded < before.c.recorded - margin // TICK
        )
        runs = []
        for position, limit in self.connection.execute(steps.order_by(before.c.position)).all():
            caught_up = select(func.min(txn.c.position)).where(
                in_namespace, txn.c.position > position, txn.c.recorded >= limit
            )
            end = self.connection.scalar(caught_up) or self.head.position + 1
            runs.append(range(position + 1, end))
        return runs

    def stamp(self, position: int) -> TransactionStamp:
        row = self.connection.execute(
            select(txn).where(txn.c.namespace == self.namespace, txn.c.position == position)
        ).one()
        indexed = _RECORDED_AT.rows(self.connection, {"ns": self.namespace, "recorded": row.recorded})
        if position not in (indexed_position for (indexed_position,) in indexed):  # The row or the index is damaged.
            return log.checked_block(self.connection, self.namespace, position).stamp
        return TransactionStamp(position, moment_of(row.recorded), row.actor)

    def policy_version(self) -> int:
        if self.past is None:
            return self.head.policy_version
        earlier = select(func.max(policy.c.version)).where(
            policy.c.namespace == self.namespace, policy.c.position <= self.past
        )
        return int(self.connection.execute(earlier).scalar_one())

    def policy_set(self, version: int) -> tuple[int, PolicySet]:
        """Returns the position and the event that set a version of the policy."""
        stored = select(policy).where(policy.c.namespace == self.namespace, policy.c.version == version)
        for row in self.connection.execute(stored).all():
            with suppress(msgspec.DecodeError):
                if isinstance(event := decode_policy(row.body), PolicySet) and event.version == version:
                    return row.position, event
        # Even `rebuild` needs the policy, to know who may run it.
        return log.policy_set(self.connection, self.namespace, version)
