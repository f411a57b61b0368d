"""A SQLite connection that waits for a lock in short turns, since Python handles Ctrl-C only between them."""

import sqlite3
from collections.abc import Callable
from time import monotonic
from typing import Any, Self, TypeVar

TURN = 0.2  # Seconds.
_Result = TypeVar("_Result")


def _patiently(seconds: float, attempt: Callable[..., _Result], *arguments: Any) -> _Result:
    first = last = monotonic()
    while True:
        try:
            return attempt(*arguments)
        except sqlite3.OperationalError as error:
            now = monotonic()
            # SQLite gives up at once where waiting could not help.
            waited = getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY and now - last > TURN / 4
            if not waited or now - first >= seconds:
                raise
            last = now


class _Cursor(sqlite3.Cursor):
    def execute(self, sql: str, parameters: Any = (), /) -> Self:
        connection: Any = self.connection
        return _patiently(connection.patience, super().execute, sql, parameters)


class PatientConnection(sqlite3.Connection):
    """`patience` is the longest wait in seconds. A script may be run again from its start."""

    patience: float = 0

    def cursor(self, factory: Any = _Cursor) -> Any:
        return super().cursor(factory)

    def execute(self, sql: str, parameters: Any = (), /) -> sqlite3.Cursor:
        return _patiently(self.patience, super().execute, sql, parameters)

    def executescript(self, script: str, /) -> sqlite3.Cursor:
        return _patiently(self.patience, super().executescript, script)

    def commit(self) -> None:
        _patiently(self.patience, super().commit)
