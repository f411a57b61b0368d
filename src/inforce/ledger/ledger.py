"""`Ledger`, one namespace of a database: it opens views, commits events to the log and projects them into tables."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from operator import attrgetter
from typing import Any, NamedTuple

from msgspec.structs import replace
from sqlalchemy import Connection, bindparam, case, func, select, true

from inforce.core.entry import Entry
from inforce.core.errors import InvalidTransition, StorageError
from inforce.core.events import Erased, Mirrored, PolicySet, Renamed, TransactionStamp
from inforce.core.input_limits import excerpt
from inforce.core.names import fold
from inforce.core.policy import Policy
from inforce.core.scope import AliasedValues
from inforce.core.value import digest, encode
from inforce.ledger import erasure, key_names, log, passages, schema, scope_index, scope_sets, sync_state
from inforce.ledger.database import STORED_REVISION, Database
from inforce.ledger.entry_rows import row_of, with_checksum
from inforce.ledger.features import find_features
from inforce.ledger.prepared_statements import Inserter, Prepared
from inforce.ledger.schema import OPEN, REVISION, content, entry, event, head, micros, moment_of, txn
from inforce.ledger.transaction_parts import parts_of, without_earlier_versions
from inforce.ledger.view import Features, Head, View, constant
from inforce.rules.erasure import Remnant
from inforce.rules.unit_of_work import UnitOfWork

_CURRENT = (entry.c.namespace == bindparam("ns"), entry.c.id == bindparam("record"), entry.c.known_to == constant(OPEN))
_CLOSE = Prepared(entry.update().where(*_CURRENT).values(known_to=bindparam("position")))
_ADD, _ADD_PART = Inserter(entry), Inserter(schema.change_part)

_IN_NAMESPACE = head.c.namespace == bindparam("ns")
_HEAD = ("position", "hash", "recorded", "policy", "erased", "generation")
_READ_HEAD = Prepared(select(STORED_REVISION.scalar_subquery(), *(head.c[name] for name in _HEAD)).where(_IN_NAMESPACE))
_HEAD_CROSS_CHECK = Prepared(
    select(
        case((txn.c.position > constant(0), txn.c.recorded)),
        select(func.max(schema.policy.c.version)).where(schema.policy.c.namespace == bindparam("ns")).scalar_subquery(),
    ).where(txn.c.namespace == bindparam("ns"), txn.c.position == bindparam("position"))
)
_IS_PROJECTED = select(head.c.projected).where(_IN_NAMESPACE)
_UNSCRUBBED = select(head.c.erased).where(_IN_NAMESPACE, head.c.erased > head.c.scrubbed)
_SET_SCRUBBED = head.update().where(_IN_NAMESPACE).values(scrubbed=bindparam("erasure"))
_MOVE_HEAD = Prepared(
    head.update().where(_IN_NAMESPACE).values(projected=true(), **{name: bindparam(name) for name in _HEAD})
)


def project(view: View, work: UnitOfWork, remnants: Mapping[str, Remnant]) -> None:
    """Writes the outcome of a unit of work to the projected tables.

    `remnants` has, by id, what is left of each record that the work erases.
    """
    connection, namespace, position = view.connection, view.namespace, work.stamp.position
    changed = work.changed.values()
    key_names.project(view, work)
    for changed_entry in changed:
        if changed_entry.position < position:
            _CLOSE.run(connection, {"ns": namespace, "record": changed_entry.id, "position": position})
    # In the order of the primary key, so that a long import fills one page after the other.
    _ADD.insert(connection, (row_of(record, namespace, position) for record in sorted(changed, key=attrgetter("id"))))
    arrived = [record for record in changed if position in (record.position, record.admitted) and not record.erased]
    renamed = [work.changed[event.id] for event in work.events if isinstance(event, Renamed)]
    scope_index.index_names(
        view, [*arrived, *renamed, *(changed_entry for changed_entry in changed if changed_entry.erased)]
    )
    scope_sets.index_sets(view, [*arrived, *renamed])
    scope_index.index_values(view, ((changed_entry, position) for changed_entry in arrived))
    passages.add(view, [record for record in (*arrived, *_retitled(work)) if not record.is_membership], position)
    passages.add(view, [record for record in renamed if not record.erased], position, only_names=True)
    proposed = (record for record in arrived if record.position == position)
    _ADD_PART.insert(connection, ((namespace, digest(fold(part.change)), part.id) for part in proposed if part.change))
    sync_state.project(view, work)
    for logged_event in work.events:
        if isinstance(logged_event, Erased):
            erasure.erase_from_projections(view, work.changed[logged_event.id], remnants)
        elif isinstance(logged_event, PolicySet):
            row = {
                "namespace": namespace,
                "version": logged_event.version,
                "position": position,
                "body": with_checksum(encode(logged_event)),
            }
            connection.execute(schema.policy.insert(), row)


def _retitled(work: UnitOfWork) -> list[Entry]:
    """Returns the entries whose titles changed. They are indexed again, since a record is found by its titles too."""
    ids = [change.id for change in work.events if isinstance(change, Mirrored) and change.aliases is not None]
    return [work.changed[id] for id in ids if not work.changed[id].erased]


def clear_projections(view: View) -> None:
    for table in schema.PROJECTIONS:
        view.connection.execute(table.delete().where(table.c.namespace == view.namespace))
    view.dialect.forget_words(view.connection, view.namespace)


class ActivePolicy(NamedTuple):
    """One version of the policy, with the stored scope values that it treats as aliases."""

    version: int
    policy: Policy
    aliases: AliasedValues


class Ledger:
    """One namespace of a database, with its log, its projections and a cache of its policies."""

    def __init__(self, database: Database, namespace: str) -> None:
        self.database = database
        self.namespace = namespace
        self._policies: dict[int, ActivePolicy] = {}
        self._scope_names: tuple[Head, list[str]] | None = None
        self._seen: Head | None = None  # The latest head that this process has read.
        self._checked_head: tuple[list[Any], Head, Features] | None = None  # The last stored row, as it was read.

    def prepare(self) -> bool:
        """Brings the schema and the projections up to date, and returns whether the namespace exists."""
        revision = self.database.revision()
        if revision is None:
            return False
        if revision != REVISION:
            self.database.migrate()
        with self.database.reading() as connection:
            projected = connection.scalar(_IS_PROJECTED, {"ns": self.namespace})
        if projected is not None and not projected:
            self.rebuild()
        return projected is not None

    def create(self, stamp: TransactionStamp, policy: Policy) -> None:
        """Creates the namespace with its first policy at position 0, unless another process got there first."""
        if self.database.revision() != REVISION:
            self.database.migrate()
        with self.database.writing(self.namespace) as connection:
            start = {"position": 0, "hash": log.GENESIS, "policy": 1, "projected": True}
            start |= {"erased": 0, "generation": 0, "scrubbed": 0}
            claim = self.database.dialect.insert_unless_present(head).values(namespace=self.namespace, **start)
            if connection.execute(claim).rowcount:
                view = View(connection, self.database.dialect, self.namespace, Head(0, log.GENESIS, None, 1, 0, 0))
                work = UnitOfWork(view, policy, stamp)
                work.append(PolicySet(1, policy, None))
                self.commit(view, work, "init")

    @contextmanager
    def reading(self) -> Iterator[View]:
        seen = self._seen  # Taken first: another thread may see a later head than this transaction will.
        with self.database.reading(checked=False) as connection:
            yield self._require_same_log(seen, self._view(connection))

    @contextmanager
    def writing(self, rewrites_all: bool = False) -> Iterator[View]:
        with self.database.writing(self.namespace, rewrites_all) as connection:
            view = self._require_same_log(self._seen, self._view(connection))
            yield replace(view, features=view.features._replace(memberships=True, sets=True))  # The write may add some.

    def holds_private(self, view: View, policy: Policy) -> bool:
        """Whether any record may have a private scope. Where none has, no read pays for hiding them."""
        if (known := self._scope_names) is None or known[0] != view.head:
            self._scope_names = known = view.head, scope_index.scope_names(view)
        return any(map(policy.is_private, known[1]))

    def _require_same_log(self, seen: Head | None, view: View) -> View:
        """Returns the view, or raises `StorageError` if its log does not contain the head that was `seen` earlier.

        Otherwise this process's caches could hold data from a log that has been replaced.
        """
        if seen is None:
            # Until there is a record, an import may replace the log.
            self._seen = view.head if log.has_records(view.connection, self.namespace) else None
        elif seen.hash != view.head.hash:
            if log.hash_at(view.connection, self.namespace, seen.position) != seen.hash:
                raise StorageError(
                    f"The log at {view.dialect.location} was replaced or changed at or before position {seen.position} "
                    "while it was open; open the memory again, and run `verify`."
                )
            self._seen = view.head
        return view

    def _view(self, connection: Connection) -> View:
        rows = _READ_HEAD.rows(connection, {"ns": self.namespace})
        if not rows:
            raise StorageError(f"The namespace {self.namespace!r} has gone from the memory; open it again.")
        revision, *stored = rows[0]
        self.database.require_revision(revision)
        if (known := self._checked_head) is None or known[0] != stored:
            view = View(connection, self.database.dialect, self.namespace, self._head_from(connection, stored))
            self._checked_head = known = stored, view.head, find_features(view)
        return View(connection, self.database.dialect, self.namespace, known[1], features=known[2])

    def _head_from(self, connection: Connection, stored: list[Any]) -> Head:
        """Builds the head from its stored row, checked against the last transaction and the last policy.

        The row has no checksum, so on a mismatch the time and the policy version are read from the log.
        """
        position, hash, recorded, version, *rest = stored
        cross_check = _HEAD_CROSS_CHECK.rows(connection, {"ns": self.namespace, "position": position})
        if [tuple(row) for row in cross_check] == [(recorded, version)]:
            return Head(position, hash, None if recorded is None else moment_of(recorded), version, *rest)
        last = log.checked_block(connection, self.namespace, position)
        version = log.policy_set(connection, self.namespace)[1].version
        return Head(position, hash, last.stamp.recorded if position else None, version, *rest)

    def active_policy(self, view: View) -> ActivePolicy:
        """Returns the policy in force at the view's position."""
        version = view.policy_version()
        if active := self._policies.get(version):
            return active
        policy = view.policy_set(version)[1].policy
        active = ActivePolicy(version, policy, scope_index.find_aliased_values(view, policy))
        # Until there is a record, an import by any process may put another policy under the same number.
        if log.has_records(view.connection, self.namespace):
            self._policies[version] = active
        return active

    def commit(self, view: View, work: UnitOfWork, verb: str) -> View:
        """Writes a unit of work at the next position, and returns a view that includes the write."""
        commit = Commit(view, work.stamp, verb)
        commit.add(work)
        return commit.finish()

    def unscrubbed(self) -> int | None:
        """Returns the position of the last erasure, if its bytes may still be in the database's files."""
        with self.database.reading() as connection:
            position: int | None = connection.scalar(_UNSCRUBBED, {"ns": self.namespace})
            return position

    def scrub(self, position: int) -> None:
        """Removes deleted bytes from the database's files, and marks the erasure at `position` as scrubbed."""
        self.database.scrub()
        with self.database.writing(self.namespace) as connection:
            connection.execute(_SET_SCRUBBED, {"ns": self.namespace, "erasure": position})

    def rebuild(self) -> Head:
        """Regenerates every projection from the log, checking the chain on the way."""
        with self.writing(rewrites_all=True) as view:
            view.dialect.reindex(view.connection)
            return self._project_anew(view, log.blocks(view.connection, self.namespace, view.head.hash)).head

    def adopt(self, view: View, blocks: Iterable[log.Block]) -> View:
        """Replaces the namespace's log with `blocks`, and projects them. The namespace must have no records."""
        self.require_no_records(view)
        with view.dialect.log_unguarded(view.connection):
            for table in (txn, event, content):
                view.connection.execute(table.delete().where(table.c.namespace == self.namespace))
        end = log.GENESIS
        for block in blocks:  # All are checked before any is projected.
            appender = log.Appender(view.connection, self.namespace, end, block.stamp, block.verb)
            appender.add(block.logged)
            end = appender.finish()
        adopted = self._project_anew(view, log.blocks(view.connection, self.namespace, end))
        view.connection.execute(_SET_SCRUBBED, {"ns": self.namespace, "erasure": adopted.head.erased})
        return adopted

    def require_no_records(self, view: View) -> None:
        if log.has_records(view.connection, self.namespace):
            raise InvalidTransition(
                f"The namespace {excerpt(self.namespace)} has records already, and this would replace its whole log. "
                "Use a new memory or namespace; to add records to this one, `load` a CSV export."
            )

    def _project_anew(self, view: View, blocks: Iterable[log.Block]) -> View:
        clear_projections(view)
        self._policies.clear()
        view = replace(view, head=Head(0, log.GENESIS, None, 1, 0, view.head.generation + 1))
        for block in blocks:
            after = view.head
            for number, events in enumerate(parts_of(view, block)):
                if isinstance(events[0], PolicySet):
                    policy = events[0].policy
                work = UnitOfWork(view, policy, block.stamp)
                work.extend(events)
                project(view, without_earlier_versions(view, work) if number else work, {})
                after = _head_after(after, work)
            view = replace(view, head=after._replace(hash=block.hash))
        return _move_head(view, view.head)


class Commit:
    """A transaction of the log that is being written, from one or more units of work."""

    def __init__(self, view: View, stamp: TransactionStamp, verb: str) -> None:
        self._view, self._head, self._has_parts = view, view.head, False
        self._appender = log.Appender(view.connection, view.namespace, view.head.hash, stamp, verb)

    def add(self, work: UnitOfWork) -> None:
        events, remnants = work.events, dict[str, Remnant]()
        if isinstance(events[0], Erased):
            erasure_event, remnants = erasure.erase_from_log(self._view, events[0])
            events = [erasure_event]
        self._appender.add(log.salt_events(events))
        project(self._view, without_earlier_versions(self._view, work) if self._has_parts else work, remnants)
        self._head, self._has_parts = _head_after(self._head, work), True

    def finish(self) -> View:
        return _move_head(self._view, self._head._replace(hash=self._appender.finish()))


def _move_head(view: View, new_head: Head) -> View:
    recorded = None if new_head.recorded is None else micros(new_head.recorded)
    values = new_head.position, new_head.hash, recorded, new_head.policy_version, new_head.erased, new_head.generation
    _MOVE_HEAD.run(view.connection, dict(zip(_HEAD, values, strict=True), ns=view.namespace))
    return replace(view, head=new_head)


def _head_after(before: Head, work: UnitOfWork) -> Head:
    """Returns the head after a unit of work, except that it keeps the old hash."""
    position, recorded, _ = work.stamp
    versions = (logged_event.version for logged_event in work.events if isinstance(logged_event, PolicySet))
    version = max(versions, default=before.policy_version)
    erased = position if isinstance(work.events[0], Erased) else before.erased
    return Head(position, before.hash, recorded if position else None, version, erased, before.generation)
