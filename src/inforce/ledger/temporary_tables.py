"""Tables in a nameless temporary file, for work that keeps something about every record of a large memory."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from inforce.core.errors import StorageError


@contextmanager
def temporary_tables(definitions: str) -> Iterator[sqlite3.Connection]:
    try:
        with closing(sqlite3.connect("")) as connection:
            connection.executescript(f"PRAGMA journal_mode = OFF; PRAGMA cache_size = -8192; {definitions}")
            yield connection
    except sqlite3.Error as error:
        raise StorageError(f"A temporary file cannot be written: {error}. Free some space, or set TMPDIR.") from error
