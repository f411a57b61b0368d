"""A LangGraph store that returns the agent's own items unchanged, and governed records as rulings."""

import asyncio
import logging
from collections.abc import Callable, Iterable, Iterator, Mapping
from decimal import Decimal
from itertools import islice
from typing import Any

from langgraph.store.base import (
    BaseStore,
    GetOp,
    IndexConfig,
    InvalidNamespaceError,
    Item,
    ListNamespacesOp,
    Op,
    PutOp,
    Result,
    SearchItem,
    SearchOp,
)
from langgraph.store.memory import InMemoryStore

from inforce.agents import store_items
from inforce.agents.common import as_agent, as_builtins
from inforce.agents.store_items import AgentItem, AgentItemStore, GovernedItem, Path, is_agent_item
from inforce.core.input_limits import KEY_CHARACTERS
from inforce.core.record import Record
from inforce.core.value import validate_value
from inforce.memory import Memory
from inforce.protocol.record_fields import ScopeLike

__all__ = ["InforceStore"]

_BY_NAME_NAMESPACE = ("inforce",)
_WRITABLE = ("value", "unit", "text", "reason", "evidence")
_READ_ONLY = ("action", "id", "pending", "prompt")
_log = logging.getLogger(__name__)


class InforceStore(BaseStore):
    """A store that writes as `agent:NAME`. `get(("launch",), "price")` gives any ruling on `launch.price`.

    A write that becomes a proposal is logged as a warning and passed to `on_proposal`. Rulings are made for `scope`.
    `index` is as for `InMemoryStore`, and ranks the agent's own items by a query.
    """

    def __init__(
        self,
        memory: Memory,
        name: str = "langgraph",
        *,
        scope: ScopeLike | None = None,
        index: IndexConfig | None = None,
        on_proposal: Callable[[Record], object] | None = None,
    ) -> None:
        self._memory = as_agent(memory, name)
        self._items = AgentItemStore(self._memory, "langgraph")
        self._scope, self._index, self._on_proposal = scope, index, on_proposal

    def batch(self, ops: Iterable[Op]) -> list[Result]:
        listed = list(ops)
        for op in listed:
            _check_labels(op)
        # As in LangGraph's own stores, reads do not see the writes of their batch, and the last write to a key counts.
        results = [self._read(op) for op in listed]
        for put in {(op.namespace, op.key): op for op in listed if isinstance(op, PutOp)}.values():
            for proposal in filter(None, self._write(put)):
                _log.warning("%r: %s", (*put.namespace, put.key), store_items.describe_proposal(proposal))
                if self._on_proposal:
                    self._on_proposal(proposal)
        return results

    async def abatch(self, ops: Iterable[Op]) -> list[Result]:
        return await asyncio.to_thread(self.batch, list(ops))

    def _read(self, op: Op) -> Result:
        match op:
            case GetOp():
                stored = self._find(path := (*op.namespace, op.key))
                return Item(**_item_fields(path, stored)) if stored else None
            case SearchOp():
                return self._search(op)
            case ListNamespacesOp():
                paths = [*self._governed_under(()), *(item.path for item in self._items.under(()))]
                return _scratch_store(PutOp(path[:-1], "", {}) for path in paths).batch([op])[0]
            case PutOp():
                return None
        raise ValueError(f"Unknown operation type: {type(op)}")

    def _find(self, path: Path) -> GovernedItem | AgentItem | None:
        """What is stored at a path. A hint or a proposal under the same name does not hide the agent's own item."""
        subject = self._subject(path)
        if subject and any(map(store_items.is_vouched_for, subject.known)):
            return subject
        return self._items.get(path) or subject

    def _subject(self, path: Path) -> GovernedItem | None:
        if path[:-1] == _BY_NAME_NAMESPACE and (
            subject := store_items.find_by_name(self._memory, path[-1], self._scope)
        ):
            return None if is_agent_item(subject.known[0]) else subject
        # The key must be spelt as in a record, or the user "Alice" would be shown the records about "alice".
        subject = store_items.find_by_key(self._memory, key := ".".join(path), self._scope)
        is_exact = subject and any(record.key == key and not is_agent_item(record) for record in subject.known)
        return subject if is_exact else None

    def _write(self, op: PutOp) -> list[Record | None]:
        stored = self._find(path := (*op.namespace, op.key))
        if isinstance(stored, GovernedItem):
            if op.value is None:
                return [store_items.end_record(self._memory, record) for record in stored.targets]
            unchanged = op.value == _ruling_value(stored)
            return (
                []
                if unchanged
                else [store_items.replace_record(self._memory, stored, _record_fields(op.value, stored))]
            )
        if op.value is None:
            return [self._items.remove(stored)] if stored else []
        return [self._items.put(path, {"value": dict(op.value), "index": op.index})]

    def _search(self, op: SearchOp) -> list[SearchItem]:
        """Search the rulings and then the agent's own items, as one list."""
        records, own_items = self._governed_under(op.namespace_prefix), self._items.under(op.namespace_prefix)
        hidden = {record.key for record in records.values() if store_items.is_vouched_for(record)}
        own_items = [item for item in own_items if ".".join(item.path) not in hidden]
        taken = {item.path for item in own_items}
        paths = [path for path in self._nearest(op.query, records) if path not in taken]
        rulings = list(islice(self._rulings(paths, op), max(0, op.offset + op.limit)))
        page = rulings[op.offset :]
        rest = op._replace(offset=max(0, op.offset - len(rulings)), limit=op.limit - len(page))
        puts = (
            PutOp(item.path[:-1], item.path[-1], item.content["value"], item.content["index"]) for item in own_items
        )
        matches = _scratch_store(puts, self._index if op.query else None).search(
            op.namespace_prefix, query=op.query, filter=op.filter, limit=rest.limit, offset=rest.offset
        )
        by_path = {item.path: item for item in own_items}
        scores = {(*item.namespace, item.key): item.score for item in matches}
        return page + [SearchItem(**_item_fields(path, by_path[path]), score=score) for path, score in scores.items()]

    def _governed_under(self, prefix: Path) -> dict[Path, Record]:
        stem = ".".join(prefix)
        narrow = prefix not in ((), _BY_NAME_NAMESPACE) and stem.isprintable() and len(stem) + 2 <= KEY_CHARACTERS
        records = store_items.records_in(self._memory, f"{stem}.*" if narrow else None, self._scope)
        standing = filter(store_items.is_item, records)
        by_path = {
            _path_of_record(record): record
            for record in sorted(standing, key=store_items.is_vouched_for)
            if not is_agent_item(record)
        }
        return {path: by_path[path] for path in sorted(by_path) if path[:-1][: len(prefix)] == prefix}

    def _nearest(self, query: str | None, records: dict[Path, Record]) -> list[Path]:
        """The paths nearest to a query. A hit on a replaced or pending record leads to the ruling on its key."""
        if not (records and query and query.strip()):
            return list(records)
        hits = self._memory.search(query[:2000], scope=self._scope, limit=100)
        return [path for path in dict.fromkeys(map(_path_of_record, hits)) if path in records]

    def _rulings(self, paths: list[Path], op: SearchOp) -> Iterator[SearchItem]:
        for path in paths:
            if subject := self._subject(path):
                item = SearchItem(**_item_fields(path, subject))
                if _passes_filter(item.value, op.filter):
                    yield item


def _scratch_store(puts: Iterable[PutOp], index: IndexConfig | None = None) -> InMemoryStore:
    """Put items in a temporary `InMemoryStore`, so that they are filtered, ranked and paged as LangGraph does."""
    store = InMemoryStore(index=index)
    store.batch(puts)
    return store


def _passes_filter(value: dict[str, Any], filter: dict[str, Any] | None) -> bool:
    try:
        return bool(_scratch_store([PutOp(_BY_NAME_NAMESPACE, "", value)]).search((), filter=filter))
    except (TypeError, ValueError):
        return False  # A comparison with a field that a ruling lacks, or that is no number.


def _path_of_record(record: Record) -> Path:
    parts = tuple((record.key or "").split("."))
    return parts if len(parts) > 1 and all(parts) else (*_BY_NAME_NAMESPACE, record.key or record.id)


def _item_fields(path: Path, stored: GovernedItem | AgentItem) -> dict[str, Any]:
    if isinstance(stored, AgentItem):
        value, written = stored.content["value"], stored.record.recorded
    else:
        value, written = _ruling_value(stored), stored.known[0].recorded
    return {"namespace": path[:-1], "key": path[-1], "value": value, "created_at": written, "updated_at": written}


def _ruling_value(subject: GovernedItem) -> Any:
    def statement_of(record: Record | None) -> dict[str, Any]:
        return {name: record and getattr(record, name) for name in ("value", "unit", "text")}

    shown = {
        "action": subject.action,
        **statement_of(subject.reliable),
        "id": subject.record and subject.record.id,
        "pending": [
            {"id": proposal.id, **statement_of(proposal), "author": proposal.author} for proposal in subject.pending
        ],
        "prompt": subject.prompt,
    }
    return as_builtins(shown, unrounded=Decimal)


def _record_fields(value: Mapping[str, Any], subject: GovernedItem) -> dict[str, Any]:
    """Convert the dict that an agent puts into the fields of a record.

    A dict shaped like the result of `get` supplies the fields by name. Any other dict becomes the record's value.
    """
    has_statement = value.get("value") is not None or value.get("text")
    if not has_statement or not value.keys() <= {*_WRITABLE, *_READ_ONLY}:
        return {"value": validate_value(value)}
    fields = {name: validate_value(value[name]) for name in _WRITABLE if value.get(name) is not None}
    old = subject.record
    if old and fields.get("text") == old.text and fields.get("value") not in (None, old.value):
        fields.pop("text", None)  # The unchanged text came from `get`, and describes the old value.
    return fields


def _check_labels(op: Op) -> None:
    """Refuses what LangGraph's own stores refuse. With a dot in a label, one namespace could address another."""
    if isinstance(op, ListNamespacesOp):
        labels = [label for condition in op.match_conditions or () for label in condition.path]
    else:
        labels = list(op.namespace_prefix if isinstance(op, SearchOp) else op.namespace)
    for label in labels:
        if not isinstance(label, str) or not label or "." in label or "\0" in label:
            raise InvalidNamespaceError(f"A namespace's label is a string without periods or NULs, and not {label!r}.")
