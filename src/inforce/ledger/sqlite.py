"""The SQLite dialect."""

import sqlite3
from collections.abc import Collection, Sequence
from pathlib import Path

from sqlalchemy import Connection, Insert, QueuePool, StaticPool, Table, column, create_engine, table, text
from sqlalchemy.dialects.sqlite import insert

from inforce.core.errors import StorageError
from inforce.ledger.prepared import Inserter

FILE_NAME = "ledger.db"
_BUSY_SECONDS = 120
_SETTINGS = ("secure_delete = ON", "fullfsync = ON", "temp_store = MEMORY", "cache_size = -65536")

_INDEX = Inserter(table("subject_words", column("namespace"), column("subject"), column("words")))
_FORGET = text("DELETE FROM subject_words WHERE namespace = :namespace")
_SEARCH = text(
    "SELECT subject FROM subject_words WHERE subject_words MATCH :query AND namespace = :namespace "
    "ORDER BY rank, subject LIMIT :most"
)
_ADVICE = {
    sqlite3.SQLITE_BUSY: "Another process is holding it; try again when that one has finished.",
    sqlite3.SQLITE_FULL: "Free some disk space and try again.",
    sqlite3.SQLITE_READONLY: "Check the permissions of the folder and its files.",
    sqlite3.SQLITE_CANTOPEN: "Check the permissions of the folder and its files.",
    sqlite3.SQLITE_CORRUPT: "The file is damaged; go back to a copy of it.",
    sqlite3.SQLITE_NOTADB: "The file is damaged or is not a memory; go back to a copy of it.",
}


def _wal_is_safe(version: tuple[int, ...]) -> bool:
    """Other releases have a rare race in resetting the write-ahead log that can corrupt a shared database."""
    return version >= (3, 51, 3) or (3, 50, 7) <= version < (3, 51) or (3, 44, 6) <= version < (3, 45)


class SQLite:
    """`folder` is None for a database in memory, which lasts as long as this object and serves one thread."""

    def __init__(self, folder: Path | None) -> None:
        self.location = str(folder or "in memory")
        self._file = folder / FILE_NAME if folder else None
        pool = (
            {"poolclass": QueuePool, "max_overflow": -1, "pool_use_lifo": True} if folder else {"poolclass": StaticPool}
        )
        self.engine = create_engine("sqlite://", creator=self._connect, **pool)

    @classmethod
    def created(cls, folder: Path) -> "SQLite":
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except (OSError, ValueError) as error:
            cause = "it is a file" if isinstance(error, FileExistsError) else getattr(error, "strerror", error)
            raise StorageError(
                f"{folder} cannot hold a memory: {cause}. Name a folder that you can write to."
            ) from None
        return cls(folder)

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(
            self._file or ":memory:", timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False
        )
        try:
            connection.executescript("".join(f"PRAGMA {setting};" for setting in _SETTINGS))
            wal = _set_journal(connection)
            connection.execute(f"PRAGMA synchronous = {'FULL' if wal else 'EXTRA'}")
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    def begin_reading(self, connection: Connection) -> None:
        connection.connection.cursor().execute("BEGIN")

    def begin_writing(self, connection: Connection, namespace: str | None) -> None:
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    def insert_unless_present(self, table: Table) -> Insert:
        return insert(table).on_conflict_do_nothing()

    def index_words(self, connection: Connection, namespace: str, names: Sequence[tuple[str, str]]) -> None:
        _INDEX.insert(connection, ((namespace, *name) for name in names))

    def subjects_with_words(
        self, connection: Connection, namespace: str, words: Collection[str], most: int
    ) -> list[str]:
        query = " OR ".join('"{}"'.format(word.replace('"', '""')) for word in words)
        return list(connection.scalars(_SEARCH, {"namespace": namespace, "query": query, "most": most}))

    def forget_words(self, connection: Connection, namespace: str) -> None:
        connection.execute(_FORGET, {"namespace": namespace})

    def advice(self, error: BaseException) -> str:
        return _ADVICE.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, "Check the disk and the file.")


def _set_journal(connection: sqlite3.Connection) -> bool:
    """Returns whether the database is in WAL mode."""
    if not _wal_is_safe(sqlite3.sqlite_version_info):
        connection.execute("PRAGMA journal_mode = DELETE")
        return False
    try:
        return bool(connection.execute("PRAGMA journal_mode = WAL").fetchone()[0] == "wal")
    except sqlite3.OperationalError as error:
        # The switch does not wait for other connections. The rollback journal is as safe, and a later open switches.
        if error.sqlite_errorcode & 0xFF not in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_READONLY):
            raise
        return False
