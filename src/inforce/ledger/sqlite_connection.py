"""Connections to SQLite: one that waits for locks without ignoring Ctrl-C, and one that reads without any lock."""

import sqlite3
from collections.abc import Callable
from pathlib import Path
from time import monotonic, sleep
from typing import Any, Self, TypeVar

from inforce.ledger.write_lock import WAIT_SLICE

_Result = TypeVar("_Result")

# The longest wait for anything but the write lock. Only another program, or a rollback journal, causes one.
BUSY_SECONDS = 120
_PAUSE = 0.005  # Seconds.


def code_of(error: BaseException) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _retry_while_busy(attempt: Callable[..., _Result], *arguments: Any) -> _Result:
    first = last = monotonic()
    while True:
        try:
            return attempt(*arguments)
        except sqlite3.OperationalError as error:
            now = monotonic()
            # SQLite gives up at once where waiting could not help.
            waited = code_of(error) == sqlite3.SQLITE_BUSY and now - last > WAIT_SLICE / 4
            if not waited or now - first >= BUSY_SECONDS:
                raise
            last = now


class _PatientCursor(sqlite3.Cursor):
    """A cursor that waits for a lock as its `PatientConnection` does."""

    def execute(self, sql: str, parameters: Any = (), /) -> Self:
        return _retry_while_busy(super().execute, sql, parameters)


class PatientConnection(sqlite3.Connection):
    """A connection that waits for a lock in short slices, since Python handles Ctrl-C only between them.

    A retry runs a script from its start, so scripts must be idempotent.
    """

    def __init__(self, name: Path | str, *, uri: bool = False) -> None:
        slice_seconds = min(WAIT_SLICE, BUSY_SECONDS)
        super().__init__(name, timeout=slice_seconds, isolation_level=None, check_same_thread=False, uri=uri)

    def cursor(self, factory: Any = _PatientCursor) -> Any:
        return super().cursor(factory)

    def execute(self, sql: str, parameters: Any = (), /) -> sqlite3.Cursor:
        return _retry_while_busy(super().execute, sql, parameters)

    def executescript(self, script: str, /) -> sqlite3.Cursor:
        return _retry_while_busy(super().executescript, script)

    def commit(self) -> None:
        _retry_while_busy(super().commit)

    def attempt(self, sql: str) -> bool:
        """Runs a statement that takes the write lock, or returns false if that stays taken for one slice."""
        try:
            super().execute(sql)
        except sqlite3.OperationalError as error:
            if code_of(error) != sqlite3.SQLITE_BUSY:
                raise
            sleep(_PAUSE)  # SQLite may have refused without waiting.
            return False
        return True


class FrozenConnection(PatientConnection):
    """Reads a file beside which SQLite cannot make its write-ahead log, as in a read-only folder or on a full disk.

    It takes no lock and sees no journal. So what it reads is right only if the file still has the time `changed`, and
    no journal has content. `refusal` is the error that an ordinary connection met.
    """

    def __init__(self, file: Path, changed: int, refusal: sqlite3.Error) -> None:
        super().__init__(f"{file.absolute().as_uri()}?immutable=1", uri=True)
        self.changed, self.refusal = changed, refusal

    def attempt(self, sql: str) -> bool:
        raise self.refusal
