"""A LangGraph store: the agent's own items as it left them, and governed records as rulings."""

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
    Item,
    ListNamespacesOp,
    Op,
    PutOp,
    Result,
    SearchItem,
    SearchOp,
    validate_op_namespace,
)
from langgraph.store.memory import InMemoryStore

from inforce.agents import stores
from inforce.agents.common import as_agent, as_builtins
from inforce.agents.stores import STANDING, Path, Shelf, Shelved, Subject, is_shelved
from inforce.core.enums import Kind
from inforce.core.limits import KEY_CHARACTERS
from inforce.core.record import Record
from inforce.core.value import checked_value
from inforce.memory import Memory
from inforce.protocol.fields import ScopeLike

__all__ = ["InforceStore"]

_BY_NAME = ("inforce",)
_WRITTEN = ("value", "unit", "text", "reason", "evidence")
_READ_ONLY = ("action", "id", "pending", "prompt")
_log = logging.getLogger(__name__)


class InforceStore(BaseStore):
    """A store that writes as `agent:NAME`. `get(("launch",), "price")` gives any ruling on `launch.price`.

    A write that becomes a proposal is logged as a warning and passed to `on_proposal`. `scope` is that of the rulings.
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
        self._shelf = Shelf(self._memory, "langgraph")
        self._scope, self._index, self._on_proposal = scope, index, on_proposal

    def batch(self, ops: Iterable[Op]) -> list[Result]:
        listed = list(ops)
        for op in listed:
            validate_op_namespace(op)
        # As in LangGraph's own stores, reads do not see the writes of their batch, and the last write to a key counts.
        results = [self._read(op) for op in listed]
        for put in {(op.namespace, op.key): op for op in listed if isinstance(op, PutOp)}.values():
            for proposal in filter(None, self._write(put)):
                _log.warning("%r: %s", (*put.namespace, put.key), stores.notice(proposal))
                if self._on_proposal:
                    self._on_proposal(proposal)
        return results

    async def abatch(self, ops: Iterable[Op]) -> list[Result]:
        return await asyncio.to_thread(self.batch, list(ops))

    def _read(self, op: Op) -> Result:
        match op:
            case GetOp():
                found = self._at(path := (*op.namespace, op.key))
                return Item(**_item(path, found)) if found else None
            case SearchOp():
                return self._search(op)
            case ListNamespacesOp():
                paths = [*self._governed_under(()), *(one.path for one in self._shelf.under(()))]
                return _scratch(PutOp(path[:-1], "", {}) for path in paths).batch([op])[0]
            case PutOp():
                return None
        raise ValueError(f"Unknown operation type: {type(op)}")

    def _at(self, path: Path) -> Subject | Shelved | None:
        """A hint or a proposal under the same name does not hide the agent's own item."""
        subject = self._subject(path)
        if subject and any(map(stores.is_vouched_for, subject.known)):
            return subject
        return self._shelf.get(path) or subject

    def _subject(self, path: Path) -> Subject | None:
        if path[:-1] == _BY_NAME and (subject := stores.on_name(self._memory, path[-1], self._scope)):
            return None if is_shelved(subject.known[0]) else subject
        # Only in a record's own spelling, or the user "Alice" would be shown what is known of "alice".
        subject = stores.on_key(self._memory, key := ".".join(path), self._scope)
        return subject if subject and any(one.key == key and not is_shelved(one) for one in subject.known) else None

    def _write(self, op: PutOp) -> list[Record | None]:
        found = self._at(path := (*op.namespace, op.key))
        if isinstance(found, Subject):
            if op.value is None:
                return [stores.end(self._memory, record) for record in found.targets]
            unchanged = op.value == _ruling_value(found)
            return [] if unchanged else [stores.change(self._memory, found, _fields(op.value, found))]
        if op.value is None:
            return [self._shelf.remove(found)] if found else []
        return [self._shelf.put(path, {"value": dict(op.value), "index": op.index})]

    def _search(self, op: SearchOp) -> list[SearchItem]:
        """Rulings come first."""
        records, own = self._governed_under(op.namespace_prefix), self._shelf.under(op.namespace_prefix)
        hidden = {record.key for record in records.values() if stores.is_vouched_for(record)}
        own = [one for one in own if ".".join(one.path) not in hidden]
        taken = {one.path for one in own}
        paths = [path for path in self._nearest(op.query, records) if path not in taken]
        rulings = list(islice(self._rulings(paths, op), max(0, op.offset + op.limit)))
        page = rulings[op.offset :]
        rest = op._replace(offset=max(0, op.offset - len(rulings)), limit=op.limit - len(page))
        puts = (PutOp(one.path[:-1], one.path[-1], one.content["value"], one.content["index"]) for one in own)
        found = _scratch(puts, self._index if op.query else None).search(
            op.namespace_prefix, query=op.query, filter=op.filter, limit=rest.limit, offset=rest.offset
        )
        by_path = {one.path: one for one in own}
        scores = {(*item.namespace, item.key): item.score for item in found}
        return page + [SearchItem(**_item(path, by_path[path]), score=score) for path, score in scores.items()]

    def _governed_under(self, prefix: Path) -> dict[Path, Record]:
        stem = ".".join(prefix)
        narrow = prefix not in ((), _BY_NAME) and stem.isprintable() and len(stem) + 2 <= KEY_CHARACTERS
        records = self._memory.records(f"{stem}.*" if narrow else None)
        standing = (one for one in records if one.status in STANDING and one.kind is not Kind.ELEVATION)
        found = {_path(one): one for one in sorted(standing, key=stores.is_vouched_for) if not is_shelved(one)}
        return {path: found[path] for path in sorted(found) if path[:-1][: len(prefix)] == prefix}

    def _nearest(self, query: str | None, records: dict[Path, Record]) -> list[Path]:
        """A hit on a replaced or pending record leads to the ruling on its key."""
        if not (records and query and query.strip()):
            return list(records)
        hits = self._memory.search(query[:2000], scope=self._scope, limit=100)
        return [path for path in dict.fromkeys(map(_path, hits)) if path in records]

    def _rulings(self, paths: list[Path], op: SearchOp) -> Iterator[SearchItem]:
        for path in paths:
            if subject := self._subject(path):
                item = SearchItem(**_item(path, subject))
                if _passes(item.value, op.filter):
                    yield item


def _scratch(puts: Iterable[PutOp], index: IndexConfig | None = None) -> InMemoryStore:
    """LangGraph's own store does the filtering, ranking and paging, so that they cannot differ from it."""
    store = InMemoryStore(index=index)
    store.batch(puts)
    return store


def _passes(value: dict[str, Any], filter: dict[str, Any] | None) -> bool:
    try:
        return bool(_scratch([PutOp(_BY_NAME, "", value)]).search((), filter=filter))
    except (TypeError, ValueError):
        return False  # A comparison with a field that a ruling lacks, or that is no number.


def _path(record: Record) -> Path:
    parts = tuple((record.key or "").split("."))
    return parts if len(parts) > 1 and all(parts) else (*_BY_NAME, record.key or record.id)


def _item(path: Path, found: Subject | Shelved) -> dict[str, Any]:
    if isinstance(found, Shelved):
        value, written = found.content["value"], found.record.recorded
    else:
        value, written = _ruling_value(found), found.known[0].recorded
    return {"namespace": path[:-1], "key": path[-1], "value": value, "created_at": written, "updated_at": written}


def _ruling_value(subject: Subject) -> Any:
    def said(record: Record | None) -> dict[str, Any]:
        return {name: record and getattr(record, name) for name in ("value", "unit", "text")}

    shown = {
        "action": subject.action,
        **said(subject.reliable),
        "id": subject.record and subject.record.id,
        "pending": [{"id": one.id, **said(one), "author": one.author} for one in subject.pending],
        "prompt": subject.prompt,
    }
    return as_builtins(shown, unrounded=Decimal)


def _fields(given: Mapping[str, Any], subject: Subject) -> dict[str, Any]:
    """A dict in a ruling's shape gives a record's fields. Any other is the value as a whole."""
    said = given.get("value") is not None or given.get("text")
    if not said or not given.keys() <= {*_WRITTEN, *_READ_ONLY}:
        return {"value": checked_value(given)}
    fields = {name: checked_value(given[name]) for name in _WRITTEN if given.get(name) is not None}
    old = subject.record
    if old and fields.get("text") == old.text and fields.get("value") not in (None, old.value):
        fields.pop("text", None)  # It came back from `get`, and describes the old value.
    return fields
