"""Cuts a list into pages without counting it, since a count would take long, and would tell of hidden records."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import islice
from typing import Generic, TypeVar

_Item = TypeVar("_Item")
_Other = TypeVar("_Other")


@dataclass(frozen=True)
class Paged(Generic[_Item]):
    """One page of a list. The first has the `number` 1."""

    rows: list[_Item]
    number: int
    has_more: bool

    def map(self, convert: Callable[[_Item], _Other | None]) -> "Paged[_Other]":
        """The page with each row converted, and without those that give None."""
        return Paged([row for row in map(convert, self.rows) if row is not None], self.number, self.has_more)


def page_of(rows: Iterable[_Item], number: int, size: int) -> Paged[_Item]:
    """Reads no further than the first row of the next page."""
    taken = list(islice(rows, (number - 1) * size, number * size + 1))
    return Paged(taken[:size], number, len(taken) > size)
