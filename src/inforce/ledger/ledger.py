"""One namespace of a database: its head, its commits and its policies."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select

from inforce.core.draft import Draft
from inforce.core.errors import InvalidTransition, StorageError
from inforce.core.events import PolicySet, Stamp
from inforce.core.limits import excerpt
from inforce.core.policy import Policy
from inforce.core.scope import Strays
from inforce.ledger import chain, projection, vocabulary
from inforce.ledger.database import Database
from inforce.ledger.prepared import Prepared
from inforce.ledger.schema import REVISION, content, event, head, micros, moment_of, txn
from inforce.ledger.view import Head, View

_HERE = head.c.namespace == bindparam("ns")
_READ_HEAD = Prepared(select(head.c.position, head.c.hash, head.c.recorded, head.c.policy).where(_HERE))
_IS_PROJECTED = select(head.c.projected).where(_HERE)
_MOVE_HEAD = head.update().where(_HERE)


class Rules(NamedTuple):
    version: int
    policy: Policy
    strays: Strays


class Ledger:
    def __init__(self, database: Database, namespace: str) -> None:
        self.database = database
        self.namespace = namespace
        self._rules: dict[int, Rules] = {}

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

    def create(self, stamp: Stamp, policy: Policy) -> None:
        """Position 0 holds the first policy. Does nothing if another process got there first."""
        if self.database.revision() != REVISION:
            self.database.migrate()
        with self.database.writing(self.namespace) as connection:
            start = {"position": 0, "hash": chain.GENESIS, "policy": 1, "projected": True}
            claim = self.database.dialect.insert_unless_present(head).values(namespace=self.namespace, **start)
            if connection.execute(claim).rowcount:
                view = self._view(connection)
                draft = Draft(view, policy, stamp)
                draft.append(PolicySet(1, policy, None))
                self.commit(view, draft, "init")

    @contextmanager
    def reading(self) -> Iterator[View]:
        with self.database.reading() as connection:
            yield self._view(connection)

    @contextmanager
    def writing(self) -> Iterator[View]:
        with self.database.writing(self.namespace) as connection:
            yield self._view(connection)

    def _view(self, connection: Connection) -> View:
        rows = _READ_HEAD.rows(connection, {"ns": self.namespace})
        if not rows:
            raise StorageError(f"The namespace {self.namespace!r} has gone from the memory; open it again.")
        position, hash, recorded, version = rows[0]
        latest = Head(position, hash, None if recorded is None else moment_of(recorded), version)
        return View(connection, self.database.dialect, self.namespace, latest)

    def rules(self, view: View) -> Rules:
        """The policy in force at the view's position."""
        version = view.policy_version()
        if rules := self._rules.get(version):
            return rules
        policy = view.policy_set(version)[1].policy
        rules = Rules(version, policy, vocabulary.strays(view, policy))
        # Until there is a record, an import by any process may put another policy under the same number.
        if chain.has_records(view.connection, self.namespace):
            self._rules[version] = rules
        return rules

    def commit(self, view: View, draft: Draft, verb: str) -> None:
        link = chain.append(view.connection, self.namespace, view.head.hash, draft.stamp, verb, draft.events)
        projection.project(view, draft)
        self._move_head(view, _head_after(view.head, draft, link))

    def _move_head(self, view: View, to: Head) -> None:
        recorded = None if to.recorded is None else micros(to.recorded)
        moved = {"position": to.position, "hash": to.hash, "recorded": recorded, "policy": to.policy_version}
        view.connection.execute(_MOVE_HEAD, {"ns": self.namespace, **moved})

    def rebuild(self) -> None:
        """Regenerates every projection from the log, checking the chain on the way."""
        with self.writing() as view:
            self._project_anew(view, chain.blocks(view.connection, self.namespace, view.head.hash))
            view.connection.execute(_MOVE_HEAD, {"ns": self.namespace, "projected": True})

    def adopt(self, blocks: Iterable[chain.Block]) -> None:
        """Puts a whole log in the place of one that holds nothing but policies."""

        def written(view: View) -> Iterator[chain.Block]:
            previous = chain.GENESIS
            for block in blocks:
                previous = chain.write(view.connection, self.namespace, previous, block.stamp, block.verb, block.logged)
                yield block

        with self.writing() as view:
            self.require_no_records(view)
            with view.dialect.log_unguarded(view.connection):
                for table in (txn, event, content):
                    view.connection.execute(table.delete().where(table.c.namespace == self.namespace))
            self._move_head(view, self._project_anew(view, written(view)))

    def require_no_records(self, view: View) -> None:
        if chain.has_records(view.connection, self.namespace):
            raise InvalidTransition(
                f"The namespace {excerpt(self.namespace)} has records already, and an import replaces a whole log. "
                "Import into a new memory or namespace; to add records to this one, `load` a CSV export."
            )

    def _project_anew(self, view: View, blocks: Iterable[chain.Block]) -> Head:
        projection.clear(view)
        latest = view.head
        for block in blocks:
            events = block.events
            if isinstance(events[0], PolicySet):
                policy = events[0].policy
            draft = Draft(view, policy, block.stamp)
            draft.extend(events)
            projection.project(view, draft)
            latest = _head_after(latest, draft, block.hash)
        return latest


def _head_after(before: Head, draft: Draft, link: bytes) -> Head:
    position, recorded, _ = draft.stamp
    versions = (one.version for one in draft.events if isinstance(one, PolicySet))
    return Head(position, link, recorded if position else None, max(versions, default=before.policy_version))
