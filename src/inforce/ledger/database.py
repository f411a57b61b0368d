"""Transactions on a database, with its schema kept current and its driver's errors put into words."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from msgspec import DecodeError
from sqlalchemy import Connection, column, inspect, select, table
from sqlalchemy.exc import DBAPIError

from inforce.core.errors import StorageError
from inforce.ledger.dialect import Dialect
from inforce.ledger.schema import REVISION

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
        self._writer = threading.Lock()

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._connected() as connection:
            self.dialect.begin_reading(connection)
            yield connection

    @contextmanager
    def writing(self, namespace: str | None) -> Iterator[Connection]:
        with self._writer, self._connected() as connection:
            self.dialect.begin_writing(connection, namespace)
            yield connection
            connection.commit()

    @contextmanager
    def _connected(self) -> Iterator[Connection]:
        with self._in_words():
            connection = self._take()
            try:
                yield connection
            except BaseException:
                connection.close()
                raise
            self._give_back(connection)

    @contextmanager
    def _in_words(self) -> Iterator[None]:
        if self._closed:
            raise StorageError("This memory is closed; open it again.")
        try:
            yield
        except (DBAPIError, self.dialect.engine.dialect.loaded_dbapi.Error) as error:
            cause = error.orig or error if isinstance(error, DBAPIError) else error
            advice = self.dialect.advice(cause)
            raise StorageError(f"The memory at {self.dialect.location} failed: {cause}. {advice}") from error
        except DecodeError as error:
            raise StorageError(f"The memory at {self.dialect.location} is damaged; go back to a copy of it.") from error

    def _take(self) -> Connection:
        try:
            return self._idle.pop()
        except IndexError:
            return self.dialect.engine.connect()

    def _give_back(self, connection: Connection) -> None:
        if self._idle or self._closed:
            connection.close()
            return
        # SQLAlchemy knows nothing of a transaction in which only prepared statements ran.
        (connection if connection.in_transaction() else connection.connection).rollback()
        self._idle.append(connection)

    def revision(self) -> str | None:
        with self.reading() as connection:
            if not inspect(connection).has_table(_VERSION_TABLE.name):
                return None
            revision: str | None = connection.scalar(select(_VERSION_TABLE.c.version_num))
            return revision

    def scrub(self) -> None:
        with self._writer, self._in_words():
            self.dialect.scrub()

    def snapshot(self, folder: Path) -> None:
        with self._in_words():
            self.dialect.snapshot(folder)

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

    def close(self) -> None:
        self._closed = True
        while self._idle:
            self._take().close()
        self.dialect.engine.dispose()
