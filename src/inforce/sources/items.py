"""What the readers of JSON and YAML yield."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple


class Item(NamedTuple):
    """What should be one row. `data` is a `ValueError` if it cannot be read."""

    place: str
    data: Any
    words: str = ""


@dataclass
class Document:
    """If the file is a single object, that is its one item, and `lists` has the items of its lists by name."""

    items: list[Item]
    lists: dict[str, list[Item]] = field(default_factory=dict)
    is_object: bool = False
