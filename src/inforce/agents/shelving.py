"""An agent's own items, kept exactly under exact paths, although keys and values in a memory are folded."""

import json
from collections import defaultdict
from typing import Any, NamedTuple, TypeAlias

from inforce.agents.governed import STANDING, end
from inforce.core.names import is_shelf_key
from inforce.core.record import Record
from inforce.core.ruling import Ruling
from inforce.core.terms import Action, Status
from inforce.core.value import digest
from inforce.memory import Memory

Path: TypeAlias = tuple[str, ...]

_LEVELS = 8  # Of a path, so many show in its key, for listing a folder.


class Shelved(NamedTuple):
    """`since` is the ledger position at which the path was filled. Overwriting keeps it."""

    path: Path
    content: Any
    since: int
    record: Record


def is_shelved(record: Record) -> bool:
    return is_shelf_key(record.key)


class Shelf:
    """Each item is a hint whose key is made of digests and which has no text, so that no question finds it.

    It is a `summary`: that never goes stale, and needs no approval even in a domain with approvers.
    """

    def __init__(self, memory: Memory, kind: str) -> None:
        self._memory = memory
        self._name = "shelf" + digest(_dumped([kind, memory.actor]))[:16]

    def get(self, path: Path) -> Shelved | None:
        return _governing(self._memory.get(self._key(path)))

    def under(self, folder: Path) -> list[Shelved]:
        """Oldest first."""
        standing = defaultdict(list)
        for record in self._memory.records(f"{self._stem(folder)}.*"):
            if record.status in STANDING:
                standing[record.key or ""].append(record)
        found = (
            _unpacked(records[0]) if len(records) == 1 else _governing(self._memory.get(key))
            for key, records in standing.items()
        )
        within = (one for one in found if one and one.path[:-1][: len(folder)] == folder)
        return sorted(within, key=lambda one: one.since)

    def put(self, path: Path, content: object) -> Record | None:
        """Returns the proposal, if it became one: a person may have adopted the item."""
        ruling = self._memory.get(key := self._key(path))
        old = _governing(ruling)
        value = _dumped({"path": path, "content": content, "since": old and old.since})
        record = next((one for one in ruling.pending if one.value == value), None) or self._memory.remember(
            key, value, source_type="summary", supersedes=[old.record.id] if old else []
        )
        return record if record.status is Status.PENDING else None

    def remove(self, item: Shelved) -> Record | None:
        """Returns the proposal, if it became one."""
        return end(self._memory, item.record)

    def _key(self, path: Path) -> str:
        return f"{self._stem(path[:-1])}.{digest(_dumped(path))}"

    def _stem(self, folder: Path) -> str:
        return ".".join([self._name, *(digest(_dumped(label))[:8] for label in folder[:_LEVELS])])


def _dumped(content: object) -> str:
    """As text, since a JSON value in a record has its floats made exact, and cannot hold NUL or a lone surrogate."""
    return json.dumps(content, ensure_ascii=False).encode(errors="backslashreplace").decode()


def _governing(ruling: Ruling) -> Shelved | None:
    return _unpacked(ruling.record) if ruling.record and ruling.action is not Action.BLOCK else None


def _unpacked(record: Record) -> Shelved | None:
    try:
        packed = json.loads(record.value)
        return Shelved(tuple(packed["path"]), packed["content"], packed["since"] or record.position, record)
    except (ValueError, TypeError, KeyError):
        return None  # Someone wrote something else under its key.
