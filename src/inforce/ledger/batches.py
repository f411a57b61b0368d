"""Work on many rows, a bounded number at a time."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, TypeVar

from sqlalchemy import Connection, Executable

_Item = TypeVar("_Item")


def batched(items: Iterable[_Item], size: int = 900) -> Iterator[list[_Item]]:
    """The default size keeps an `IN` list under every database's limit on parameters."""
    remaining = iter(items)
    while batch := list(islice(remaining, size)):
        yield batch


def insert_all(connection: Connection, statement: Executable, rows: Iterable[dict[str, Any]]) -> None:
    for batch in batched(rows, 5000):
        connection.execute(statement, batch)
