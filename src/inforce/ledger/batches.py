"""Work on many rows, a bounded number at a time."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeVar

_Item = TypeVar("_Item")


def batched(items: Iterable[_Item], size: int = 900) -> Iterator[list[_Item]]:
    """The default size keeps an `IN` list under every database's limit on parameters."""
    remaining = iter(items)
    while batch := list(islice(remaining, size)):
        yield batch
