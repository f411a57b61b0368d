"""The embeddings of a memory's passages: computed after an import or for a question, stored, and searched."""

import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, NamedTuple

from inforce.core.errors import InforceError, StorageError
from inforce.core.progress import track_progress
from inforce.ledger import passages, vectors
from inforce.ledger.dialect import SearchableLane, VectorIndex
from inforce.ledger.ledger import Ledger
from inforce.ledger.passages import PassageRow
from inforce.ledger.view import View
from inforce.ledger.write_lock import waiting_briefly
from inforce.models.loader import LoadedModels
from inforce.models.settings import JOBS
from inforce.service.word_search import PostingCache
from inforce.text.passages import key_as_words, passages_of

if TYPE_CHECKING:
    from inforce.service.vector_index import LaneVectors

_BATCH_SIZE = 2000
_SAME_EMBEDDER = 0.98  # The least cosine between signatures of one model, whose vectors vary a little by processor.
_STORED_DTYPE = "<f2"
_BRIEF_BACKLOG = 500  # Passages that are embedded in under a second.
_BACKLOG_NOTE = "Many new records are still to be embedded; `inforce search` with any words finishes that."
BRIEF_STEP = 100  # Passages that are embedded in about a tenth of a second.
_BACKGROUND_DELAY = 2  # Seconds.


class _EmbeddingBatch(NamedTuple):
    """The passages up to the number `last`, with the vectors that are `stored` and the texts still to embed."""

    last: int
    passages: list[PassageRow]
    stored: dict[int, bytes]
    outstanding: dict[int, str]


class EmbeddingStore:
    """Keeps the passages' vectors up to date, and gives a nearest-neighbour search for each lane.

    The search runs in the database if that has a vector index, and else in this process.
    """

    def __init__(self, ledger: Ledger, models: LoadedModels) -> None:
        self.models = models
        self.postings = PostingCache()  # For the search by words, which goes with each search by meaning.
        self._ledger = ledger
        self._lock = threading.Lock()
        self._lanes: dict[str, LaneVectors] = {}
        self._last = self._generation = 0  # The last passage number loaded, and the ledger's generation at that time.
        self._index: VectorIndex | None = None
        self._signature: bytes | None = None  # The embedder of the indexed vectors, which another process may replace.
        self._may_write = True
        self._is_hurried = False

    @cached_property
    def offline(self) -> "EmbeddingStore":
        """A store with only those of the models that need no download."""
        return EmbeddingStore(self._ledger, LoadedModels(replace(self.models.settings, download=False)))

    def never_wait_long(self) -> None:
        """For a process that answers one question: it embeds one step of a long backlog, and matches by words."""
        self._is_hurried = True

    def is_behind(self, view: View, last: int) -> bool:
        """Whether passages up to the number `last` still need embedding or loading."""
        return self._last < last or not self._is_current(view)

    def _is_current(self, view: View) -> bool:
        return view.head.generation == self._generation and (
            self._index is None or vectors.signature(view) == self._signature
        )

    def lane(self, view: View, name: str) -> SearchableLane | None:
        """The search over one lane's vectors, or None if it has none."""
        if (index := self._index) is None:
            held = self._lanes.get(name)
            return held.nearest(partial(self._vectors, view.unrestricted)) if held else None
        if vectors.signature(view) != self._signature:
            raise StorageError("Another process has just embedded this memory anew; give all the same models.")
        return index.lane(view.connection, view.namespace, name)

    def _vectors(self, view: View, numbers: list[int]) -> tuple[list[int], Any]:
        """Reads the vectors of these passages, and computes any that a damaged or read-only database lacks."""
        signature = self.models.signature
        known = vectors.by_numbers(view, numbers) if _is_same_embedder(vectors.signature(view), signature) else {}
        if missing := [number for number in numbers if number not in known]:
            known.update(self._embed(_passage_texts(view.at(view.head.position), passages.by_numbers(view, missing))))
        available = [number for number in numbers if number in known]
        return available, _decode_rows(available, known).reshape(-1, signature.shape[1]).astype("f4")

    def catch_up(self, jobs: Sequence[str] = JOBS) -> None:
        """Loads the models, and embeds the passages that have no vector yet.

        No transaction is open while a model loads or embeds, so no writer waits for one.
        """
        self.models.load(jobs)
        if not self._is_hurried:
            self._advance(sys.maxsize)
        elif not self._advance(_BRIEF_BACKLOG if self.backlog() <= _BRIEF_BACKLOG else BRIEF_STEP):
            self.models, self._lanes, self._index = self.models.without_embedder(_BACKLOG_NOTE), {}, None

    @contextmanager
    def catching_up_meanwhile(self) -> Iterator[None]:
        """Embeds a backlog on another thread while the block runs, so that no later question has to wait for it."""
        ended = threading.Event()

        def work() -> None:
            with suppress(InforceError):  # The next question meets the same error, and reports it.
                if not ended.wait(_BACKGROUND_DELAY) and self.backlog() > BRIEF_STEP:
                    self.models.load(["embed"])
                    # The pause lets a question take the lock.
                    while not self._advance(BRIEF_STEP) and not ended.wait(0.01):
                        pass

        (worker := threading.Thread(target=work)).start()
        try:
            yield
        finally:
            ended.set()
            worker.join()

    def backlog(self) -> int:
        """How many passages lie beyond the last stored vector."""
        with self._ledger.reading() as view:
            return passages.last_number(view) - vectors.last_number(view)

    def key_names_in_backlog(self) -> int:
        with self._ledger.reading() as view:
            return passages.count_names(view, vectors.last_number(view))

    def embed_backlog(self) -> None:
        """Embeds the passages that have no vector, and reports its progress. Each step is stored as it is done."""
        self.models.load(["embed"])
        for _ in track_progress(range(0, self.backlog(), _BRIEF_BACKLOG), "Embedding (Ctrl-C is safe)"):
            self._advance(_BRIEF_BACKLOG)
        self._advance(sys.maxsize)  # Another model may have made the stored vectors.

    def _advance(self, most: int) -> bool:
        """Loads the stored vectors and computes up to `most` others. Returns whether none is left to compute."""
        with self._lock:
            while self.models.can_embed:
                signature = self.models.signature
                with self._ledger.reading() as view:
                    if not self._is_current(view) or not self._last:
                        self._start_over(view, signature)
                    last = min(passages.last_number(view), self._last + _BATCH_SIZE)
                    if last <= self._last:
                        break
                    batch = self._read_batch(view, last, signature, most)
                self._add_batch(batch, dict(self._embed(batch.outstanding)), signature)
                if batch.last < last:
                    return False
                most -= len(batch.outstanding)
        return True

    def _start_over(self, view: View, signature: Any) -> None:
        """Forgets the loaded vectors. A database index that the same embedder filled is kept."""
        index = view.dialect.vector_index(view.connection) if self._may_write else None
        self._signature = vectors.signature(view)
        is_reusable = index is not None and _is_same_embedder(self._signature, signature)
        self._last = index.last(view.connection, view.namespace) if index and is_reusable else 0
        self._lanes, self._index, self._generation = {}, index, view.head.generation

    def _read_batch(self, view: View, last: int, signature: Any, most: int) -> _EmbeddingBatch:
        """The passages up to the number `last`, or as far as `most` of them lack a vector."""
        batch_passages = [passage for passage in passages.between(view, self._last, last) if passage.lane]
        is_reusable = _is_same_embedder(vectors.signature(view), signature)
        stored = vectors.between(view, self._last, last) if is_reusable else {}
        unembedded = [passage for passage in batch_passages if passage.number not in stored]
        if len(unembedded) > most:
            last = unembedded[most].number - 1
            batch_passages = [passage for passage in batch_passages if passage.number <= last]
        return _EmbeddingBatch(last, batch_passages, stored, _passage_texts(view, unembedded[:most]))

    def _embed(self, texts: dict[int, str]) -> Iterator[tuple[int, bytes]]:
        if distinct := list(dict.fromkeys(texts.values())):
            rows = dict(zip(distinct, self.models.vectors(distinct).astype(_STORED_DTYPE), strict=True))
            yield from ((number, rows[text].tobytes()) for number, text in texts.items())

    def _add_batch(self, batch: _EmbeddingBatch, new_vectors: dict[int, bytes], signature: Any) -> None:
        from inforce.service.vector_index import LaneVectors

        lanes = list(_group_by_lane(batch.passages, batch.stored | new_vectors))
        try:
            if new_vectors or self._index:
                self._store(new_vectors, lanes, signature)
        except StorageError:  # A memory that cannot be written to is embedded, and searched, by each process.
            if self._index:
                self._may_write, self._last = False, 0
                return
        for lane, numbers, rows in () if self._index else lanes:
            self._lanes.setdefault(lane, LaneVectors(lane, rows.shape[1])).add(numbers, rows)
        self._last = batch.last

    def _store(self, new_vectors: dict[int, bytes], lanes: list[tuple[str, list[int], Any]], signature: Any) -> None:
        with waiting_briefly(), self._ledger.writing() as view:
            if view.head.generation != self._generation or (self._last and not self._is_current(view)):
                return
            if not _is_same_embedder(vectors.signature(view), signature):
                vectors.reset(view, signature.astype(_STORED_DTYPE).tobytes())
            vectors.add(view, new_vectors)
            self._signature = vectors.signature(view)
            if index := self._index:
                for lane in lanes:
                    index.add(view.connection, view.namespace, *lane)


def _passage_texts(view: View, batch_passages: list[PassageRow]) -> dict[int, str]:
    record_ids = {passage.target for passage in batch_passages if passage.name is None}
    entries = {entry.id: entry for entry in view.entries(record_ids)}
    return {
        passage.number: passages_of(entries[passage.target])[passage.part]
        if passage.name is None
        else key_as_words(passage.name)
        for passage in batch_passages
    }


def _decode_rows(numbers: list[int], known: dict[int, bytes]) -> Any:
    import numpy as np

    return np.frombuffer(b"".join(map(known.__getitem__, numbers)), _STORED_DTYPE)


def _group_by_lane(batch_passages: list[PassageRow], known: dict[int, bytes]) -> Iterator[tuple[str, list[int], Any]]:
    for lane in {passage.lane for passage in batch_passages}:
        numbers = [passage.number for passage in batch_passages if passage.lane == lane]
        yield lane, numbers, _decode_rows(numbers, known).reshape(len(numbers), -1)


def _is_same_embedder(stored: bytes | None, signature: Any) -> bool:
    """Whether two signatures, the vectors of a few fixed texts, come from the same embedding model."""
    import numpy as np

    if stored is None or len(stored) != 2 * signature.size:
        return False
    stored_signature = np.frombuffer(stored, _STORED_DTYPE).reshape(signature.shape)
    return bool((((stored_signature - signature) ** 2).sum(axis=1) <= 2 * (1 - _SAME_EMBEDDER)).all())
