"""Keeps the rows of a long table in a nameless temporary file, and gives them back a part at a time."""

import pickle
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from inforce.core.errors import StorageError

PART = 5000  # Rows.
_SCHEMA = "PRAGMA journal_mode = OFF; CREATE TABLE row (number INTEGER PRIMARY KEY, kin INTEGER, id INTEGER, body BLOB)"
_SELECT_BY_GROUP = """
    SELECT first, number, body FROM (SELECT kin, min(number) AS first FROM row GROUP BY kin) CROSS JOIN row USING (kin)
    ORDER BY iif(kin < 0, kin, first), number
"""


class Spool:
    """A temporary store of rows on disk.

    Rows of the same group come back in the same part. If any two rows have the same id, all rows come back in one part,
    so that the clash can be detected. `resolve_aliases` spells a scope as the memory does, for those who group by it.
    """

    def __init__(self, resolve_aliases: Callable[[dict[str, str]], Mapping[str, str]] = dict) -> None:
        self.resolve_aliases = resolve_aliases
        self._file = sqlite3.connect("", check_same_thread=False)
        self._unpickled: dict[int, Any] = {}
        self._count = 0
        with _translate_errors():
            self._file.executescript(_SCHEMA)

    def __len__(self) -> int:
        return self._count

    def add(self, rows: Iterable[tuple[int, int | None, Any]]) -> None:
        """Stores rows, each given as its group, its id and the row itself."""
        packed = [
            (number, group, id, self._pack(number, row)) for number, (group, id, row) in enumerate(rows, self._count)
        ]
        with _translate_errors():
            self._file.executemany("INSERT INTO row VALUES (?, ?, ?, ?)", packed)
        self._count += len(packed)

    def _pack(self, number: int, row: Any) -> bytes | None:
        try:
            return pickle.dumps(row)
        except (AttributeError, RecursionError, TypeError, pickle.PicklingError):  # A program may give any object.
            self._unpickled[number] = row
            return None

    def _unpack(self, number: int, body: bytes | None) -> Any:
        return self._unpickled[number] if body is None else pickle.loads(body)

    def __iter__(self) -> Iterator[Any]:
        with _translate_errors():
            for number, body in self._file.execute("SELECT number, body FROM row ORDER BY number"):
                yield self._unpack(number, body)

    def parts(self) -> Iterator[dict[int, Any]]:
        """Yields the rows in parts, each a mapping from row number to row.

        Negative groups come first, in ascending order. The other groups follow in the order of their first rows.
        """
        with _translate_errors():
            if self._file.execute("SELECT count(id) > count(DISTINCT id) FROM row").fetchone()[0]:
                yield dict(enumerate(self))
                return
            self._file.execute("CREATE INDEX IF NOT EXISTS by_kin ON row (kin)")
            part: dict[int, Any] = {}
            for first, number, body in self._file.execute(_SELECT_BY_GROUP):
                if number == first and len(part) >= PART:
                    yield part
                    part = {}
                part[number] = self._unpack(number, body)
            yield part

    def close(self) -> None:
        self._file.close()


@contextmanager
def _translate_errors() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise StorageError(
            f"The rows cannot be kept in a temporary file: {error}. Free some space, or set TMPDIR."
        ) from error
