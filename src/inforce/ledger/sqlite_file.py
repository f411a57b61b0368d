"""The ledger's file: making it, and noticing the damage that SQLite would read past.

Only SQLite may open the file: closing any other descriptor of it would drop this process's locks.
"""

import os
import secrets
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from inforce.core.errors import StorageError

_APPLICATION_ID = int.from_bytes(b"infc")
_SMALLEST_PAGE = 512
_SIZE = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
_HAS_A_LOG = "SELECT 1 FROM sqlite_master WHERE name = 'head'"
_ENDS = "SELECT CAST(coalesce(position, -1) AS INTEGER), {} FROM head".format(
    ", ".join(
        f"(SELECT CAST(coalesce(max(position), -1) AS INTEGER) FROM {table} WHERE namespace = head.namespace)"
        for table in ("txn", "event", "content")
    )
)
_LOST_JOURNAL = "as when a write was cut short and its journal then lost"


def create(file: Path, settings: str) -> None:
    """The file appears with its first page, so an empty one is always one that was cut short."""
    if not exists(file):
        draft = file.with_name(f".{file.name}-{secrets.token_hex(8)}.tmp")
        try:
            draft.touch(0o600)  # SQLite gives its journals the same mode.
            with closing(sqlite3.connect(draft)) as new:
                new.executescript(f"{settings}; PRAGMA journal_mode = OFF; PRAGMA application_id = {_APPLICATION_ID}")
            os.link(draft, file)  # Unlike renaming, it never replaces the file of a faster process.
        except sqlite3.Error:
            if not exists(file):
                raise
        except OSError:
            if not exists(file):  # A file system without links.
                if not draft.exists():
                    raise
                draft.rename(file)
        finally:
            with suppress(OSError):
                draft.unlink()
    with suppress(OSError):
        for left in file.parent.glob(f".{file.name}-*.tmp"):
            left.unlink()


def create_like(file: Path, model: Path) -> None:
    """An empty file that whoever may use `model` may use, unless there is one. SQLite reports any failure later."""
    with suppress(OSError):
        mode = model.stat().st_mode & 0o777
        file.touch(mode, exist_ok=False)
        file.chmod(mode)


def state_of(file: Path) -> os.stat_result:
    try:
        return file.stat()
    except OSError:
        require_content(file)  # It says why.
        return file.stat()


def exists(file: Path) -> bool:
    journals = [name for name in (f"{file.name}-wal", f"{file.name}-journal") if _size_of(file.with_name(name))]
    if (size := _size_of(file)) is None and journals:
        raise StorageError(f"{file} is missing. Put it back or, to start anew, delete {journals[0]} as well.")
    return size is not None


def require_content(file: Path) -> None:
    """SQLite would take an empty file for a new database, and delete its journal."""
    if (size := _size_of(file)) is None:
        raise StorageError(f"{file} has gone; put it back, or open the memory again.")
    if size < _SMALLEST_PAGE:
        raise _damaged(file, "it is empty" if size == 0 else "it was cut short")


def require_whole(file: Path, connection: sqlite3.Connection) -> None:
    """SQLite notices missing pages, but reads zeros for the rest of a cut one, and ignores any past its count."""
    connection.execute("BEGIN")
    (expected,) = connection.execute(_SIZE).fetchone()  # It plays back a journal, and then keeps writers out.
    size = expected if _size_of(file.with_name(f"{file.name}-wal")) else _size_of(file) or 0
    if size < expected:
        raise _damaged(file, "it was cut short")
    # A process that is killed as it shrinks the file leaves spare pages too, and those do no harm.
    if size > expected and connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise _damaged(file, f"its pages do not fit together, {_LOST_JOURNAL}")
    for ends in connection.execute(_ENDS).fetchall() if connection.execute(_HAS_A_LOG).fetchall() else ():
        if len(set(ends)) > 1:
            raise _damaged(file, f"its log was changed or torn at position {min(ends) + 1}, {_LOST_JOURNAL}")
    connection.rollback()


def _size_of(file: Path) -> int | None:
    try:
        return file.stat().st_size
    except (FileNotFoundError, NotADirectoryError, ValueError):
        return None
    except OSError as error:
        raise StorageError(f"{file} cannot be read: {error.strerror}. Check the folder and its permissions.") from None


def _damaged(file: Path, cause: str) -> StorageError:
    return StorageError(
        f"{file} is damaged: {cause}. Go back to a copy of it, or `restore` a backup into a new folder."
    )
