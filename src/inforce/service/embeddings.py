"""The vectors of a memory's passages: made when a question needs them, stored, and searched here or in the database."""

import threading
from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from inforce.core.errors import StorageError
from inforce.ledger import passages, vectors
from inforce.ledger.dialect import Lane, VectorIndex
from inforce.ledger.ledger import Ledger
from inforce.ledger.passages import Passage
from inforce.ledger.view import View
from inforce.models.loader import Toolkit
from inforce.models.settings import JOBS
from inforce.text.passages import name_of, passages_of

if TYPE_CHECKING:
    from inforce.service.vector_index import LaneVectors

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
        self._ledger = ledger
        self._lock = threading.Lock()
        self._lanes: dict[str, LaneVectors] = {}
        self._last = self._generation = 0
        self._index: VectorIndex | None = None
        self._signature: bytes | None = None  # Of the vectors in the index, which another process may replace.
        self._may_write = True

    def is_behind(self, view: View, last: int) -> bool:
        return self._last < last or not self._is_in_step(view)

    def _is_in_step(self, view: View) -> bool:
        return view.head.generation == self._generation and (
            self._index is None or vectors.signature(view) == self._signature
        )

    def lane(self, view: View, name: str) -> Lane | None:
        if (index := self._index) is None:
            held = self._lanes.get(name)
            return held.nearest(partial(self._vectors, view.whole)) if held else None
        if vectors.signature(view) != self._signature:
            raise StorageError("Another process has just embedded this memory anew; give all the same models.")
        return index.lane(view.connection, view.namespace, name)

    def _vectors(self, view: View, numbers: list[int]) -> tuple[list[int], Any]:
        """Those that are not in the database, because it is damaged or cannot be written to, are made on the spot."""
        signature = self.tools.signature
        known = vectors.numbered(view, numbers) if _is_of(vectors.signature(view), signature) else {}
        if missing := [number for number in numbers if number not in known]:
            known.update(self._embedded(_texts(view.at(view.head.position), passages.numbered(view, missing))))
        found = [number for number in numbers if number in known]
        return found, _rows(found, known).reshape(-1, signature.shape[1]).astype("f4")

    def catch_up(self, jobs: Sequence[str] = JOBS) -> None:
        """No transaction is open while a model loads or embeds, so no writer waits for one."""
        self.tools.load(jobs)
        with self._lock:
            while self.tools.embeds:
                signature = self.tools.signature
                with self._ledger.reading() as view:
                    if not self._is_in_step(view) or not self._last:
                        self._start_over(view, signature)
                    last = min(passages.last_number(view), self._last + _BATCH)
                    if last <= self._last:
                        return
                    batch = self._batch(view, last, signature)
                self._keep(batch, dict(self._embedded(batch.outstanding)), signature)

    def _start_over(self, view: View, signature: Any) -> None:
        index = view.dialect.vector_index(view.connection) if self._may_write else None
        self._signature = vectors.signature(view)
        self._last = index.last(view.connection, view.namespace) if index and _is_of(self._signature, signature) else 0
        self._lanes, self._index, self._generation = {}, index, view.head.generation

    def _batch(self, view: View, last: int, signature: Any) -> _Batch:
        found = [one for one in passages.between(view, self._last, last) if one.lane]
        stored = vectors.between(view, self._last, last) if _is_of(vectors.signature(view), signature) else {}
        return _Batch(last, found, stored, _texts(view, [one for one in found if one.number not in stored]))

    def _embedded(self, texts: dict[int, str]) -> Iterator[tuple[int, bytes]]:
        if distinct := list(dict.fromkeys(texts.values())):
            rows = dict(zip(distinct, self.tools.vectors(distinct).astype(_STORED_AS), strict=True))
            yield from ((number, rows[text].tobytes()) for number, text in texts.items())

    def _keep(self, batch: _Batch, made: dict[int, bytes], signature: Any) -> None:
        from inforce.service.vector_index import LaneVectors

        lanes = list(_by_lane(batch.passages, batch.stored | made))
        try:
            if made or self._index:
                self._store(made, lanes, signature)
        except StorageError:  # A memory that cannot be written to is embedded, and searched, by each process.
            if self._index:
                self._may_write, self._last = False, 0
                return
        for lane, numbers, rows in () if self._index else lanes:
            self._lanes.setdefault(lane, LaneVectors(lane, rows.shape[1])).add(numbers, rows)
        self._last = batch.last

    def _store(self, made: dict[int, bytes], lanes: list[tuple[str, list[int], Any]], signature: Any) -> None:
        with self._ledger.writing() as view:
            if view.head.generation != self._generation or (self._last and not self._is_in_step(view)):
                return
            if not _is_of(vectors.signature(view), signature):
                vectors.start_anew(view, signature.astype(_STORED_AS).tobytes())
            vectors.add(view, made)
            self._signature = vectors.signature(view)
            if index := self._index:
                for lane in lanes:
                    index.add(view.connection, view.namespace, *lane)


def _texts(view: View, found: list[Passage]) -> dict[int, str]:
    entries = {entry.id: entry for entry in view.entries({one.target for one in found if one.name is None})}
    return {
        one.number: passages_of(entries[one.target])[one.part] if one.name is None else name_of(one.name)
        for one in found
    }


def _rows(numbers: list[int], known: dict[int, bytes]) -> Any:
    import numpy as np

    return np.frombuffer(b"".join(map(known.__getitem__, numbers)), _STORED_AS)


def _by_lane(found: list[Passage], known: dict[int, bytes]) -> Iterator[tuple[str, list[int], Any]]:
    for lane in {one.lane for one in found}:
        numbers = [one.number for one in found if one.lane == lane]
        yield lane, numbers, _rows(numbers, known).reshape(len(numbers), -1)


def _is_of(stored: bytes | None, signature: Any) -> bool:
    import numpy as np

    if stored is None or len(stored) != 2 * signature.size:
        return False
    theirs = np.frombuffer(stored, _STORED_AS).reshape(signature.shape)
    return bool((((theirs - signature) ** 2).sum(axis=1) <= 2 * (1 - _SAME_EMBEDDER)).all())
