"""The vectors of a memory's passages: made when a question needs them, stored, and searched in this process."""

import threading
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any, NamedTuple

from inforce.core.errors import StorageError
from inforce.ledger import passages, vectors
from inforce.ledger.ledger import Ledger
from inforce.ledger.passages import Passage
from inforce.ledger.view import View
from inforce.models.toolkit import Toolkit
from inforce.search.passages import name_of, passages_of

if TYPE_CHECKING:
    from inforce.search.nearest import Nearest

_BATCH = 2000
_SAME_EMBEDDER = 0.98  # One model gives slightly different vectors on different processors.
_STORED_AS = "<f2"


class _Batch(NamedTuple):
    last: int
    passages: list[Passage]
    stored: dict[int, bytes]
    outstanding: dict[int, str]


class Meaning:
    def __init__(self, ledger: Ledger, tools: Toolkit) -> None:
        self.tools = tools
        self.lanes: dict[str, Nearest] = {}
        self.last = self.generation = 0
        self._ledger = ledger
        self._lock = threading.Lock()

    def catch_up(self) -> None:
        """No transaction is open while a model loads or embeds, so no writer waits for one."""
        self.tools.load()
        with self._lock:
            while self.tools.embeds:
                signature = self.tools.signature
                with self._ledger.reading() as view:
                    if view.head.generation != self.generation:
                        self.lanes, self.last, self.generation = {}, 0, view.head.generation
                    last = min(passages.last_number(view), self.last + _BATCH)
                    if last <= self.last:
                        return
                    batch = self._batch(view, last, signature)
                made = dict(self._embedded(batch.outstanding))
                self._keep(batch, made)
                if made:
                    with suppress(StorageError):  # A memory that cannot be written to is embedded by each process.
                        self._store(made, signature)

    def _batch(self, view: View, last: int, signature: Any) -> _Batch:
        found = [one for one in passages.between(view, self.last, last) if one.lane]
        stored = vectors.between(view, self.last, last) if _is_of(vectors.signature(view), signature) else {}
        stored = {number: one for number, one in stored.items() if len(one) == 2 * signature.shape[1]}
        waiting = [one for one in found if one.number not in stored]
        entries = {entry.id: entry for entry in view.entries({one.target for one in waiting if one.name is None})}
        texts = {
            one.number: passages_of(entries[one.target])[one.part] if one.name is None else name_of(one.name)
            for one in waiting
        }
        return _Batch(last, found, stored, texts)

    def _embedded(self, texts: dict[int, str]) -> Iterator[tuple[int, bytes]]:
        if distinct := list(dict.fromkeys(texts.values())):
            rows = dict(zip(distinct, self.tools.vectors(distinct).astype(_STORED_AS), strict=True))
            yield from ((number, rows[text].tobytes()) for number, text in texts.items())

    def _keep(self, batch: _Batch, made: dict[int, bytes]) -> None:
        import numpy as np

        from inforce.search.nearest import Nearest

        known = batch.stored | made
        for lane in {one.lane for one in batch.passages}:
            numbers = [one.number for one in batch.passages if one.lane == lane]
            rows = np.frombuffer(b"".join(map(known.__getitem__, numbers)), _STORED_AS).reshape(len(numbers), -1)
            self.lanes.setdefault(lane, Nearest(rows.shape[1])).add(numbers, rows)
        self.last = batch.last

    def _store(self, made: dict[int, bytes], signature: Any) -> None:
        with self._ledger.writing() as view:
            if view.head.generation != self.generation:
                return
            if not _is_of(vectors.signature(view), signature):
                vectors.start_anew(view, signature.astype(_STORED_AS).tobytes())
            vectors.add(view, made)


def _is_of(stored: bytes | None, signature: Any) -> bool:
    import numpy as np

    if stored is None or len(stored) != 2 * signature.size:
        return False
    theirs = np.frombuffer(stored, _STORED_AS).reshape(signature.shape)
    return bool((((theirs - signature) ** 2).sum(axis=1) <= 2 * (1 - _SAME_EMBEDDER)).all())
