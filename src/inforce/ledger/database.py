"""Runs transactions on a database, keeps its schema current, and turns its driver's errors into `StorageError`."""

import re
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from msgspec import DecodeError
from sqlalchemy import Connection, column, inspect, select, table
from sqlalchemy.exc import DBAPIError, NoResultFound
from sqlalchemy.exc import TimeoutError as PoolTimeout

from inforce.core.errors import StorageError
from inforce.ledger.dialect import NO_LOCATION, Dialect
from inforce.ledger.prepared_statements import Parameters, Prepared
from inforce.ledger.schema import REVISION, head
from inforce.ledger.write_lock import LockWait, holding, require_not_held

_VERSION_TABLE = table("alembic_version", column("version_num"))
STORED_REVISION = select(_VERSION_TABLE.c.version_num)
_READ_REVISION = Prepared(STORED_REVISION)
# The errors that code raises on impossible rows, such as those from a page that was partly overwritten.
_SIGNS_OF_DAMAGE = (LookupError, TypeError, AssertionError, OverflowError, UnicodeDecodeError)
# Alembic keeps the running migration in module globals.
_MIGRATING = threading.Lock()


class Database:
    """The connections to one database, which may hold several namespaces."""

    def __init__(self, dialect: Dialect) -> None:
        self.dialect = dialect
        self._closed = False
        self._was_current = False
        # Taking a connection from the pool would cost an eighth of a ruling's time, so the last one is cached.
        self._idle: list[Connection] = []
        # Threads queue here rather than poll the database's lock.
        self._writers: dict[str | None, threading.Lock] = {}
        self._failures = (DBAPIError, dialect.engine.dialect.loaded_dbapi.Error)

    @contextmanager
    def reading(self, checked: bool = True) -> Iterator[Connection]:
        """Opens a read transaction and, if `checked`, checks the schema's revision.

        A caller that reads the revision as part of its first statement passes `checked=False`, which saves a round
        trip.
        """
        with self._transaction(self.dialect.begin_reading) as connection:
            if checked:
                self._require_same_schema(connection)
            yield connection
            self.dialect.end_reading(connection)

    def lookup(self, statement: Prepared, parameters: Parameters) -> list[Any]:
        """Returns the rows of a single statement, which needs no transaction around it."""
        rows: list[Any] = []
        with self._transaction(lambda connection: rows.extend(statement.rows(connection, parameters))):
            return rows

    @contextmanager
    def writing(self, namespace: str | None, rewrites_all: bool = False) -> Iterator[Connection]:
        """Opens a write transaction on a namespace, or on the schema if it is None, and commits at the end.

        It waits for as long as other writes take, except within `waiting_briefly`.
        """
        dialect, wait = self.dialect, self._new_wait()
        require_not_held(dialect.write_lock(namespace), dialect.location)

        def begin(connection: Connection) -> None:
            dialect.prepare_writing(connection, rewrites_all)
            wait.until(lambda seconds: dialect.begin_writing(connection, namespace, seconds))

        queue = self._writers.setdefault(namespace, threading.Lock())
        with wait.queued(queue), dialect.tidying_after(), self._transaction(begin) as connection:
            with holding(dialect.write_lock(namespace)):
                self._require_same_schema(connection)
                yield connection
            connection.commit()

    def _new_wait(self) -> LockWait:
        return LockWait(self.dialect.location, self._require_open)

    def _require_open(self) -> None:
        if self._closed:
            raise StorageError("This memory is closed; open it again.")

    @contextmanager
    def _transaction(self, begin: Callable[[Connection], None]) -> Iterator[Connection]:
        with self._translating_errors():
            connection = self._take()
            try:
                try:
                    self.dialect.require_in_place(connection)
                    begin(connection)
                except self._failures:
                    if not self.dialect.is_lost(connection):
                        raise
                    # The idle connections were dropped. The transaction has done nothing yet, so begin again.
                    self._discard(connection)
                    self._drop_connections()
                    begin(connection := self.dialect.engine.connect())
                yield connection
            except _SIGNS_OF_DAMAGE:
                try:
                    self._require_sound(connection)
                finally:
                    self._discard(connection)
                raise
            except BaseException:
                self._discard(connection)
                raise
            if self._idle or self._closed:
                connection.close()
            else:
                self._idle.append(connection)

    def _require_same_schema(self, connection: Connection) -> None:
        if self._was_current:
            self.require_revision(next((revision for (revision,) in _READ_REVISION.rows(connection, {})), None))

    def require_revision(self, revision: str | None) -> None:
        """Refuses any other schema revision, since a newer release may migrate a memory that is open here."""
        if revision != REVISION:
            raise self._from_a_newer_release()

    def _from_a_newer_release(self) -> StorageError:
        return StorageError(
            f"The memory at {self.dialect.location} is from a newer release of inforce; upgrade to open it."
        )

    def _require_sound(self, connection: Connection) -> None:
        """Raises `StorageError` if the database's integrity check finds damage."""
        with suppress(*self._failures):
            if damage := self.dialect.damage(connection):
                raise self._failure(damage, ValueError(damage))

    def _failure(self, reason: str, cause: BaseException) -> StorageError:
        return StorageError(f"The memory at {self.dialect.location} failed: {reason}. {self.dialect.advice(cause)}")

    def _discard(self, connection: Connection) -> None:
        if connection.closed:
            return
        try:
            if connection.invalidated or self.dialect.is_lost(connection):  # As after Ctrl-C.
                connection.invalidate()
            else:
                # SQLAlchemy takes a failed commit for the end, but SQLite keeps the transaction and its lock.
                connection.connection.rollback()
            connection.close()
        except self._failures:  # The error that ended the transaction is the one to report.
            connection.invalidate()

    @contextmanager
    def _translating_errors(self) -> Iterator[None]:
        self._require_open()
        try:
            yield
        except self._failures as error:
            cause = error.orig or error if isinstance(error, DBAPIError) else error
            # SQLite would go on to quote a text that it cannot decode.
            raise self._failure(re.split(r"\n| with text ", str(cause))[0].rstrip("."), cause) from error
        except PoolTimeout:
            raise StorageError(f"All connections to {self.dialect.location} are in use; try again.") from None
        except (DecodeError, NoResultFound) as error:
            raise self._failure("a row is missing or cannot be read", error) from error

    def _take(self) -> Connection:
        try:
            return self._idle.pop()
        except IndexError:
            return self.dialect.engine.connect()

    def _drop_connections(self) -> None:
        with suppress(IndexError):
            while True:
                self._idle.pop().invalidate()  # `close` would return it to a pool that may be disposed of.
        self.dialect.engine.dispose()

    def revision(self) -> str | None:
        """Returns the schema's revision, or None if the database has no schema yet."""
        with self.reading() as connection:
            if not inspect(connection).has_table(_VERSION_TABLE.name):
                return None
            revision: str = connection.execute(STORED_REVISION).scalar_one()
        self._was_current = revision == REVISION
        return revision

    def namespaces(self) -> list[str]:
        with self.reading() as connection:
            return list(connection.scalars(select(head.c.namespace)))

    def scrub(self) -> None:
        with self._translating_errors():
            self.dialect.scrub(self._new_wait())

    def snapshot(self, namespace: str, target: Dialect) -> None:
        """Copies a namespace to `target`. If the target has no location, its errors will name this database's."""
        if target.location == NO_LOCATION:
            target.location = self.dialect.location
        with self.reading() as connection:
            self.dialect.snapshot(connection, namespace, target)

    def migrate(self) -> None:
        from alembic import command
        from alembic.config import Config
        from alembic.util import CommandError

        config = Config()
        config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
        with _MIGRATING, self.writing(None) as connection:
            config.attributes["connection"] = connection
            try:
                command.upgrade(config, REVISION)
            except CommandError:
                raise self._from_a_newer_release() from None
            self.dialect.reindex(connection)
        self._was_current = True

    def release(self) -> None:
        """Hands the cached idle connection back to the dialect's pool, which stays open."""
        while self._idle:
            self._idle.pop().close()

    def close(self) -> None:
        self._closed = True
        self._drop_connections()
