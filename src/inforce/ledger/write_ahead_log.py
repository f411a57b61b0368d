"""SQLite's write-ahead log, with which reads go on during a write, and its checkpoints.

SQLite before 3.51.3 can lose a commit if one connection starts a checkpoint while another starts the log anew
(https://sqlite.org/wal.html#walresetbug). Only the holder of the write lock starts the log anew. So SQLite's automatic
checkpoints are off, and each of ours runs while a second connection holds that lock. The modes FULL, RESTART and
TRUNCATE would not do, since they go on without the lock if it is taken. The only other checkpoint is that of the last
connection as it closes, which has the file to itself.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from time import monotonic, sleep
from typing import cast

from sqlalchemy import Engine

from inforce.ledger import sqlite_connection
from inforce.ledger.sqlite_connection import PatientConnection, code_of
from inforce.ledger.write_lock import LockWait

_USUAL_SIZE = 4 << 20  # Bytes. A log that starts anew is cut back to this size.
SETTINGS = ("wal_autocheckpoint = 0", f"journal_size_limit = {_USUAL_SIZE}")
_ONE_PAGE_LOG = 32 + 24  # The headers of the log and of a frame, in bytes.
_SECONDS_FOR_READERS = 1
_PAUSE = 0.01  # Seconds.


def switch_on(connection: sqlite3.Connection) -> None:
    """Switches a file to the write-ahead log. Where it cannot, the rollback journal is as safe, until a later open."""
    try:
        connection.execute("PRAGMA journal_mode = WAL")
    except sqlite3.OperationalError as error:
        if code_of(error) not in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_FULL):
            raise


class WriteAheadLog:
    """The log beside one database file."""

    def __init__(self, database: Path, engine: Engine) -> None:
        self._file, self._engine = database.with_name(f"{database.name}-wal"), engine

    def size(self) -> int:
        try:
            return self._file.stat().st_size
        except OSError:
            return 0

    def trim(self, size_before: int) -> None:
        """Makes a checkpoint if the log has outgrown its usual size, and frees the space that a large write took.

        What a reader, a writer or a full disk prevents is left to the next write.
        """
        if (size := self.size()) <= _USUAL_SIZE:
            return
        is_large = size - size_before > _USUAL_SIZE
        deadline = monotonic() + _SECONDS_FOR_READERS
        with suppress(sqlite3.Error), self._connection() as holder:
            while holder.attempt("BEGIN IMMEDIATE"):
                is_copied = self._checkpoint(holder)
                if not is_large:
                    return
                if is_copied:
                    _start_anew(holder)
                if self.size() <= _USUAL_SIZE or monotonic() > deadline:
                    return
                sleep(_PAUSE)

    def empty(self, wait: LockWait) -> bool:
        """Removes all earlier writes from the log. Returns false if a reader needs them for too long."""
        with self._connection() as holder:
            (page,) = holder.execute("PRAGMA page_size").fetchone()
            holder.execute("PRAGMA journal_size_limit = 0")
            try:
                paused = 0.0
                while self.size() > _ONE_PAGE_LOG + page:
                    if paused > sqlite_connection.BUSY_SECONDS:
                        return False
                    wait.until(lambda _: holder.attempt("BEGIN IMMEDIATE"))
                    if self._checkpoint(holder):
                        _start_anew(holder)
                    sleep(_PAUSE if paused else 0)
                    paused += _PAUSE
            finally:
                holder.execute(f"PRAGMA journal_size_limit = {_USUAL_SIZE}")
        return True

    def _checkpoint(self, holder: PatientConnection) -> bool:
        """Copies the log to the database file, and releases `holder`'s write lock. Returns whether all was copied."""
        try:
            with self._connection() as other:
                is_busy, frames, copied = other.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
        finally:
            holder.rollback()
        return not is_busy and frames == copied

    @contextmanager
    def _connection(self) -> Iterator[PatientConnection]:
        with closing(self._engine.raw_connection()) as pooled:
            yield cast(PatientConnection, pooled.driver_connection)


def _start_anew(connection: PatientConnection) -> None:
    """Writes one page as it is. The first write after a whole checkpoint starts the log anew, if nobody reads it."""
    connection.attempt("PRAGMA user_version = 0")
