"""Transactions on a database, with its schema kept current and its driver's errors put into words."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from msgspec import DecodeError
from sqlalchemy import Connection, column, inspect, select, table
from sqlalchemy.exc import DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from inforce.core.errors import StorageError
from inforce.ledger.dialect import Dialect
from inforce.ledger.prepared import Parameters, Prepared
from inforce.ledger.schema import REVISION, head

_VERSION_TABLE = table("alembic_version", column("version_num"))
# Alembic keeps the running migration in module globals.
_MIGRATING = threading.Lock()


class Database:
    def __init__(self, dialect: Dialect) -> None:
        self.dialect = dialect
        self._closed = False
        # A trip through the pool would be an eighth of a ruling, so the last connection is kept at hand.
        self._idle: list[Connection] = []
        # Threads queue here rather than poll the database's lock.
        self._writers: dict[str | None, threading.Lock] = {}
        self._failures = (DBAPIError, dialect.engine.dialect.loaded_dbapi.Error)

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._transaction(self.dialect.begin_reading) as connection:
            yield connection
            self.dialect.end_reading(connection)

    def lookup(self, statement: Prepared, parameters: Parameters) -> list[Any]:
        """One statement needs no transaction around it."""
        rows: list[Any] = []
        with self._transaction(lambda connection: rows.extend(statement.rows(connection, parameters))):
            return rows

    @contextmanager
    def writing(self, namespace: str | None) -> Iterator[Connection]:
        queue = self._writers.setdefault(namespace, threading.Lock())
        with queue, self._transaction(lambda one: self.dialect.begin_writing(one, namespace)) as connection:
            yield connection
            connection.commit()

    @contextmanager
    def _transaction(self, begin: Callable[[Connection], None]) -> Iterator[Connection]:
        with self._in_words():
            connection = self._take()
            try:
                try:
                    begin(connection)
                except self._failures:
                    if not self.dialect.is_lost(connection):
                        raise
                    # It was lost while it lay idle, as were the others. Nothing is done yet, so begin again.
                    self._discard(connection)
                    self._drop_connections()
                    begin(connection := self.dialect.engine.connect())
                yield connection
            except BaseException:
                self._discard(connection)
                raise
            if self._idle or self._closed:
                connection.close()
            else:
                self._idle.append(connection)

    def _discard(self, connection: Connection) -> None:
        if not connection.closed and self.dialect.is_lost(connection):
            connection.invalidate()
        with suppress(*self._failures):  # The error that ended the transaction is the one to report.
            connection.close()

    @contextmanager
    def _in_words(self) -> Iterator[None]:
        if self._closed:
            raise StorageError("This memory is closed; open it again.")
        try:
            yield
        except self._failures as error:
            cause = error.orig or error if isinstance(error, DBAPIError) else error
            advice, said = self.dialect.advice(cause), str(cause).partition("\n")[0].rstrip(".")
            raise StorageError(f"The memory at {self.dialect.location} failed: {said}. {advice}") from error
        except PoolTimeout:
            raise StorageError(f"All connections to {self.dialect.location} are in use; try again.") from None
        except DecodeError as error:
            raise StorageError(f"The memory at {self.dialect.location} is damaged; go back to a copy of it.") from error

    def _take(self) -> Connection:
        try:
            return self._idle.pop()
        except IndexError:
            return self.dialect.engine.connect()

    def _drop_connections(self) -> None:
        with suppress(IndexError):
            while True:
                self._idle.pop().close()
        self.dialect.engine.dispose()

    def revision(self) -> str | None:
        with self.reading() as connection:
            if not inspect(connection).has_table(_VERSION_TABLE.name):
                return None
            revision: str | None = connection.scalar(select(_VERSION_TABLE.c.version_num))
            return revision

    def namespaces(self) -> list[str]:
        with self.reading() as connection:
            return list(connection.scalars(select(head.c.namespace)))

    def scrub(self) -> None:
        with self._in_words():
            self.dialect.scrub()

    def snapshot(self, namespace: str, folder: Path) -> None:
        with self.reading() as connection:
            self.dialect.snapshot(connection, namespace, folder)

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
                raise StorageError(
                    f"The memory at {self.dialect.location} is from a newer release of inforce; upgrade to open it."
                ) from None
            self.dialect.reindex(connection)

    def close(self) -> None:
        self._closed = True
        self._drop_connections()
