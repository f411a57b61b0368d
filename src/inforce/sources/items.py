"""What the readers of JSON and YAML yield."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from msgspec import Struct

from inforce.core.errors import InvalidRecord
from inforce.core.limits import excerpt


class Item(Struct, gc=False):
    """What should be one row. `data` is a `ValueError` if it cannot be read."""

    place: str
    data: Any
    words: str = ""


@dataclass
class Document:
    """If the file is a single object, that is its one item, and `lists` has the items of its lists by name.

    Of JSON Lines, `items` has the first, and the `rest` are parsed as they are taken.
    """

    items: list[Item]
    lists: dict[str, list[Item]] = field(default_factory=dict)
    is_object: bool = False
    rest: Iterable[Item] = ()

    def add_list(self, name: str, items: list[Item]) -> None:
        if name in self.lists:
            raise InvalidRecord(f"{self.items[0].place}: the list {excerpt(name)} is there twice; join the two.")
        self.lists[name] = items
