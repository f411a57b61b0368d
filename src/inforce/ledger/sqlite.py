"""The SQLite dialect, with the creation of the ledger's file and checks for damage that SQLite would read past.

Only SQLite may open the file: closing any other descriptor of it would drop this process's locks.
"""

import os
import secrets
import sqlite3
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import cast

from sqlalchemy import Connection, Insert, QueuePool, StaticPool, Table, column, create_engine, table
from sqlalchemy.dialects.sqlite import insert

from inforce.core.errors import StorageError
from inforce.ledger import write_ahead_log
from inforce.ledger.dialect import NO_LOCATION, Dialect
from inforce.ledger.prepared_statements import Inserter
from inforce.ledger.sqlite_connection import FrozenConnection, PatientConnection, code_of
from inforce.ledger.write_lock import HELD_ADVICE, LockWait

_APPLICATION_ID = int.from_bytes(b"infc")
_SMALLEST_PAGE = 512
_PAGE_SIZE = 8192  # SQLite searches a long write-ahead log for each page of an import, so fewer pages are quicker.
_SIZE = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
_HAS_A_LOG = "SELECT 1 FROM sqlite_master WHERE name = 'head'"
_LAST_POSITIONS = "SELECT CAST(coalesce(position, -1) AS INTEGER), {} FROM head".format(
    ", ".join(
        f"(SELECT CAST(coalesce(max(position), -1) AS INTEGER) FROM {table} WHERE namespace = head.namespace)"
        for table in ("txn", "event", "content")
    )
)
_LOST_JOURNAL = "as when a write was cut short and its journal then lost"

FILE_NAME = "ledger.db"
# EXTRA is FULL with a write-ahead log, and syncs the folder too with a rollback journal.
_DURABILITY = ("synchronous = EXTRA", "fullfsync = ON", *write_ahead_log.SETTINGS)
_SETTINGS = ("secure_delete = ON", "temp_store = MEMORY", "cache_size = -65536")
_PRAGMAS = ";".join(f"PRAGMA {setting}" for setting in (*_DURABILITY, *_SETTINGS))
_NO_ROOM_FOR_A_LOG = (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)

# The index of words numbers its rows in one series, in which each namespace has a range.
_RANGE = 2**40
_INDEX = Inserter(table("words", column("rowid"), column("tokens")))
_ORDINAL = "SELECT ordinal FROM word_space WHERE namespace = ?"
_SEARCH = "SELECT rowid - ? FROM words WHERE words MATCH ? AND rowid BETWEEN ? AND ? ORDER BY rowid DESC LIMIT ?"
_ALL_WORDS = "SELECT rowid - ?, tokens FROM words WHERE rowid BETWEEN ? AND ? ORDER BY rowid"
_GUARDS = "SELECT name, sql FROM sqlite_master WHERE type = 'trigger' AND name IN ('txn_no_delete', 'event_no_delete')"
# Advice for errors whose cause is outside the database file. Any other error points to a damaged file.
_ADVICE = {
    **dict.fromkeys((sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL), HELD_ADVICE),
    sqlite3.SQLITE_FULL: "Free some disk space and try again.",
    **dict.fromkeys(
        (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM),
        "Check the permissions of the folder and its files.",
    ),
    sqlite3.SQLITE_IOERR: "Check the disk, which may be full or failing.",
    sqlite3.SQLITE_NOMEM: "Free some memory and try again.",
    sqlite3.SQLITE_TOOBIG: "Write less at a time.",
}


def create(file: Path, settings: str) -> None:
    """Creates the database file if it is missing.

    The file is initialised under a temporary name and then linked into place. So an empty database file is always a
    damaged one, and never a new one.
    """
    if not exists(file):
        temporary = file.with_name(f".{file.name}-{secrets.token_hex(8)}.tmp")
        try:
            temporary.touch(0o600)  # SQLite gives its journals the same mode.
            with closing(sqlite3.connect(temporary)) as new:
                new.executescript(f"{settings}; PRAGMA journal_mode = OFF; PRAGMA application_id = {_APPLICATION_ID}")
            os.link(temporary, file)  # Unlike renaming, it never replaces the file of a faster process.
        except sqlite3.Error:
            if not exists(file):
                raise
        except OSError:
            if not exists(file):  # A file system without links.
                if not temporary.exists():
                    raise
                temporary.rename(file)
        finally:
            with suppress(OSError):
                temporary.unlink()
    with suppress(OSError):
        for leftover in file.parent.glob(f".{file.name}-*.tmp"):
            leftover.unlink()


def create_like(file: Path, model: Path) -> None:
    """Creates an empty file with the permissions of `model`, unless there is one. SQLite reports any failure later."""
    with suppress(OSError):
        mode = model.stat().st_mode & 0o777
        file.touch(mode, exist_ok=False)
        file.chmod(mode)


def stat_file(file: Path) -> os.stat_result:
    try:
        return file.stat()
    except OSError:
        require_content(file)  # Raises a `StorageError` that gives the cause.
        return file.stat()


def exists(file: Path) -> bool:
    """Returns whether the database file exists. Raises `StorageError` if only its journal does."""
    journals = _journals_of(file)
    if (size := _size_of(file)) is None and journals:
        raise StorageError(f"{file} is missing. Put it back or, to start anew, delete {journals[0]} as well.")
    return size is not None


def _journals_of(file: Path) -> list[str]:
    return [name for name in (f"{file.name}-wal", f"{file.name}-journal") if _size_of(file.with_name(name))]


def require_content(file: Path) -> None:
    """Refuses a missing or empty file, which SQLite would take for a new database, deleting its journal."""
    if (size := _size_of(file)) is None:
        raise StorageError(f"{file} has gone; put it back, or open the memory again.")
    if size < _SMALLEST_PAGE:
        raise _damage_error(file, "it is empty" if size == 0 else "it was cut short")


def require_whole(file: Path, connection: sqlite3.Connection) -> None:
    """Raises `StorageError` if the file was truncated or partly written.

    SQLite notices missing pages, but it pads a truncated page with zeros, and ignores pages beyond the count in the
    header.
    """
    connection.execute("BEGIN")
    (expected,) = connection.execute(_SIZE).fetchone()  # This read replays any journal, and takes a read lock.
    size = expected if _size_of(file.with_name(f"{file.name}-wal")) else _size_of(file) or 0
    if size < expected:
        raise _damage_error(file, "it was cut short")
    # A process that is killed as it shrinks the file leaves spare pages too, and those do no harm.
    if size > expected and connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise _damage_error(file, f"its pages do not fit together, {_LOST_JOURNAL}")
    for ends in connection.execute(_LAST_POSITIONS).fetchall() if connection.execute(_HAS_A_LOG).fetchall() else ():
        if len(set(ends)) > 1:
            raise _damage_error(file, f"its log was changed or torn at position {min(ends) + 1}, {_LOST_JOURNAL}")
    connection.rollback()


def _size_of(file: Path) -> int | None:
    try:
        return file.stat().st_size
    except (FileNotFoundError, NotADirectoryError, ValueError):
        return None
    except OSError as error:
        raise StorageError(f"{file} cannot be read: {error.strerror}. Check the folder and its permissions.") from None


def _damage_error(file: Path, cause: str) -> StorageError:
    return StorageError(
        f"{file} is damaged: {cause}. Go back to a copy of it, or `restore` a backup into a new folder."
    )


class SQLite:
    """The `Dialect` for a SQLite database in a folder.

    `folder` is None for a database in memory, which lasts as long as this object and serves one thread. With `spills`,
    such a database moves the pages that outgrow the cache to a nameless temporary file.
    """

    keeps_deleted = ""
    has_twins = True

    def __init__(self, folder: Path | None, name: str = FILE_NAME, *, spills: bool = False) -> None:
        self._fileless = "" if spills else ":memory:"
        self._identity: tuple[int, int] | None = None
        self.file = folder / name if folder else None
        self._is_ledger = name == FILE_NAME
        self.location = str((folder if self._is_ledger else self.file) or NO_LOCATION)
        pool = (
            {"poolclass": QueuePool, "max_overflow": -1, "pool_use_lifo": True} if folder else {"poolclass": StaticPool}
        )
        self.engine = create_engine("sqlite://", creator=self._connect, **pool)
        self._log = write_ahead_log.WriteAheadLog(self.file, self.engine) if self.file else None

    @classmethod
    def create_in(cls, folder: Path) -> "SQLite":
        """Returns the dialect for a folder, after creating the folder and the ledger's file if they are missing."""
        try:
            folder.mkdir(0o700, parents=True, exist_ok=True)
            create(folder / FILE_NAME, f"PRAGMA page_size = {_PAGE_SIZE}; {_PRAGMAS}")
        except (OSError, ValueError, sqlite3.Error) as error:
            cause = "it is a file" if isinstance(error, FileExistsError) else getattr(error, "strerror", error)
            raise StorageError(
                f"{folder} cannot hold a memory: {cause}. Name a folder that you can write to, on a disk with room."
            ) from None
        return cls(folder)

    @classmethod
    def copy_in_memory(cls, other: "SQLite") -> "SQLite":
        """Returns a copy of another database, in memory."""
        copy = cls(None)
        with closing(other.engine.raw_connection()) as source, closing(copy.engine.raw_connection()) as destination:
            source.backup(destination.driver_connection)
        return copy

    def _connect(self) -> sqlite3.Connection:
        ledger = self.file if self._is_ledger else None
        if ledger:
            require_content(ledger)
            self._last_change(ledger)
        elif self.file:
            create_like(self.file, self.file.with_name(FILE_NAME))
        try:
            return self._set_up(PatientConnection(self.file or self._fileless))
        except sqlite3.OperationalError as error:
            if not ledger or code_of(error) not in _NO_ROOM_FOR_A_LOG or _journals_of(ledger):
                raise
            return self._set_up(FrozenConnection(ledger, self._last_change(ledger), error))

    def _set_up(self, connection: PatientConnection) -> PatientConnection:
        try:
            connection.executescript(_PRAGMAS)
            if self.file and self._is_ledger:
                require_whole(self.file, connection)
            if self.file and not isinstance(connection, FrozenConnection):
                write_ahead_log.switch_on(connection)
        except BaseException:
            connection.close()
            raise
        return connection

    def _last_change(self, ledger: Path) -> int:
        """Returns when the file was last written.

        Raises `StorageError` if it was replaced since it was first opened.
        """
        state = stat_file(ledger)
        self._identity = self._identity or (state.st_dev, state.st_ino)
        if self._identity != (state.st_dev, state.st_ino):
            raise StorageError(f"{ledger} was replaced while it was open; open the memory again.")
        return state.st_mtime_ns

    def require_in_place(self, connection: Connection) -> None:
        if self.file and self._is_ledger:
            changed, raw = self._last_change(self.file), connection.connection
            frozen = raw.driver_connection
            if isinstance(frozen, FrozenConnection) and (frozen.changed != changed or _journals_of(self.file)):
                raise frozen.refusal  # The connection counts as lost, so a new one is made.
            if raw.info.get("changed") != changed:
                # Drop the page cache. SQLite checks only a counter, which a file copied over this one may share.
                raw.cursor().execute("PRAGMA shrink_memory")
                raw.info["changed"] = changed

    def exists(self) -> bool:
        return self.file is None or exists(self.file)

    def beside(self, name: str) -> "SQLite":
        return SQLite(self.file and self.file.parent, f"{name}.db")

    def begin_reading(self, connection: Connection) -> None:
        connection.connection.cursor().execute("BEGIN")

    def end_reading(self, connection: Connection) -> None:
        # SQLAlchemy knows nothing of a transaction in which only prepared statements ran.
        (connection if connection.in_transaction() else connection.connection).rollback()
        frozen = _driver_of(connection)
        if isinstance(frozen, FrozenConnection) and self.file and frozen.changed != self._last_change(self.file):
            raise StorageError(f"The memory at {self.location} was written while it was being read; try again.")

    def write_lock(self, namespace: str | None) -> Hashable:
        return (self._identity or self.file) if self.file else self

    def prepare_writing(self, connection: Connection, rewrites_all: bool) -> None:
        # SQLite copies each page that a statement changes, so that it can undo the statement. Whether the copies go to
        # RAM or to a file cannot be changed once the transaction has begun.
        if (raw := connection.connection).info.get("rewrites_all", False) != rewrites_all:
            raw.cursor().execute(f"PRAGMA temp_store = {'FILE' if rewrites_all else 'MEMORY'}")
            raw.info["rewrites_all"] = rewrites_all

    def begin_writing(self, connection: Connection, namespace: str | None, seconds: float) -> bool:
        if is_locked := _driver_of(connection).attempt("BEGIN IMMEDIATE"):
            connection.begin()
        return is_locked

    @contextmanager
    def tidying_after(self) -> Iterator[None]:
        size = self._log.size() if self._log else 0
        try:
            yield
        finally:
            if self._log:
                with suppress(StorageError):
                    self._log.trim(size)

    def is_lost(self, connection: Connection) -> bool:
        return not connection.invalidated and isinstance(_driver_of(connection), FrozenConnection)

    @contextmanager
    def log_unguarded(self, connection: Connection) -> Iterator[None]:
        # A change to the schema is part of the transaction, so no other connection sees the triggers gone.
        guards = connection.exec_driver_sql(_GUARDS).all()
        for name, _ in guards:
            connection.exec_driver_sql(f"DROP TRIGGER {name}")
        yield
        for _, definition in guards:
            connection.exec_driver_sql(definition)

    def insert_unless_present(self, table: Table) -> Insert:
        return insert(table).on_conflict_do_nothing()

    def index_words(self, connection: Connection, namespace: str, passages: Sequence[tuple[int, str]]) -> None:
        if passages:
            connection.exec_driver_sql("INSERT OR IGNORE INTO word_space (namespace) VALUES (?)", (namespace,))
            base = _first_rowid(connection, namespace)
            _INDEX.insert(connection, ((base + number, tokens) for number, tokens in passages))

    def find_words(
        self, connection: Connection, namespace: str, tokens: Collection[str], every: bool, last: int, most: int
    ) -> list[int]:
        base = _first_rowid(connection, namespace)
        query = (" AND " if every else " OR ").join(f'"{token}"' for token in tokens)  # A token has no punctuation.
        cursor = connection.connection.cursor()
        cursor.execute(_SEARCH, (base, query, base, base + last, most))
        return [number for (number,) in cursor.fetchall()]

    def forget_words(self, connection: Connection, namespace: str, numbers: Collection[int] | None = None) -> None:
        base = _first_rowid(connection, namespace)
        for low, high in [(0, _RANGE - 1)] if numbers is None else zip(numbers, numbers, strict=True):
            connection.exec_driver_sql("DELETE FROM words WHERE rowid BETWEEN ? AND ?", (base + low, base + high))

    def indexed_words(self, connection: Connection, namespace: str) -> Iterable[tuple[int, str]]:
        base = _first_rowid(connection, namespace)
        return connection.exec_driver_sql(_ALL_WORDS, (base, base, base + _RANGE - 1))

    def vector_index(self, connection: Connection) -> None:
        return None

    def damage(self, connection: Connection) -> str | None:
        cursor = connection.connection.cursor()
        try:
            (fault,) = cursor.execute("PRAGMA integrity_check(1)").fetchone()
            if fault != "ok":
                return " ".join(fault.removeprefix("*** in database main ***").split())
            cursor.execute("INSERT INTO words (words) VALUES ('integrity-check')")
        except sqlite3.DatabaseError as error:
            if code_of(error) in _ADVICE:
                raise
            return str(error)
        return None

    def reindex(self, connection: Connection) -> None:
        connection.exec_driver_sql("REINDEX")
        connection.exec_driver_sql("INSERT INTO words (words) VALUES ('rebuild')")

    def scrub(self, wait: LockWait) -> None:
        with closing(self.engine.raw_connection()) as pooled:
            raw = cast(PatientConnection, pooled.driver_connection)
            # The index of words only marks what is deleted, until its segments are merged.
            if raw.execute("SELECT 1 FROM sqlite_master WHERE name = 'words'").fetchall():
                wait.until(lambda _: raw.attempt("INSERT INTO words (words) VALUES ('optimize')"))
            # `secure_delete` misses the copies that a row leaves in free space when it moves between pages.
            raw.execute("PRAGMA temp_store = FILE")
            wait.until(lambda _: raw.attempt("VACUUM"))
            raw.execute("PRAGMA temp_store = MEMORY")
        if self._log and not self._log.empty(wait):
            raise StorageError(f"The memory at {self.location} is being read by another process.")

    def snapshot(self, connection: Connection, namespace: str, target: Dialect) -> None:
        try:
            with target.tidying_after(), closing(target.engine.raw_connection()) as copy:
                # With a write-ahead log, the copy could not take on the page size of an older memory.
                copy.executescript("PRAGMA synchronous = OFF; PRAGMA journal_mode = DELETE")
                connection.connection.backup(copy.driver_connection)
                write_ahead_log.switch_on(cast(PatientConnection, copy.driver_connection))
        except sqlite3.Error as error:
            if code_of(error) not in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
                raise
            raise StorageError(
                f"The memory cannot be copied to the temporary folder: {error}. Make room there, or set TMPDIR."
            ) from error

    def advice(self, error: BaseException) -> str:
        is_full = getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_IOERR_SHMSIZE  # No room for the log's index.
        if advice := _ADVICE.get(sqlite3.SQLITE_FULL if is_full else code_of(error)):
            return advice
        state = "may be" if code_of(error) in (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT) else "is"
        if not self._is_ledger:
            return f"The file {state} damaged. It holds no records, so you may delete it."
        return (
            f"The file {state} damaged; go back to a copy of it, or run `verify` to see whether its log can be saved."
        )


def _driver_of(connection: Connection) -> PatientConnection:
    return cast(PatientConnection, connection.connection.driver_connection)


def _first_rowid(connection: Connection, namespace: str) -> int:
    """Returns the start of the namespace's rowids in the index of words, or the unused 0 if it has no range."""
    cursor = connection.connection.cursor()
    cursor.execute(_ORDINAL, (namespace,))
    return _RANGE * sum(ordinal for (ordinal,) in cursor.fetchall())
