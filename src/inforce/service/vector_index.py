"""In-process nearest-neighbour search over a lane's vectors: exact if the lane is short, else binary-quantised."""

import sys
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from inforce.text.passages import ALMOST_AS_NEAR, PassageKind, kind_of_lane

_BLOCK_SIZE = 2**13  # Vectors whose bits are compared at once, within the processor's cache.
_MIN_RESCORED = 600  # At least so many vectors, the nearest by Hamming distance, are rescored with the exact query.
_BITS = np.unpackbits(np.arange(256, dtype=np.uint8)[None], axis=0).astype(np.float32)

# Takes passage numbers, and returns the numbers whose passages still exist, in order, with their vectors.
VectorLoader: TypeAlias = Callable[[list[int]], tuple[list[int], Any]]

_MAX_EXACT = 8192  # A lane of up to so many vectors is searched exactly, and a longer lane through its binary index.
_OVERSAMPLING = 4  # Candidates taken from a binary index for each result that is wanted.


class BinaryIndex:
    """Vectors quantised to one bit a dimension, which is enough to shortlist the few that are worth comparing exactly.

    A bit is set where the component exceeds that of `centre`. One thread may add while others search.
    """

    def __init__(self, centre: Any) -> None:
        self._centre = centre
        self._blocks: list[Any] = []  # Arrays of 64-bit words, with one column for each vector.
        self._count = 0

    def add(self, vectors: Any) -> None:
        words = self._quantize(vectors)
        while len(words):
            if not (offset := self._count % _BLOCK_SIZE):
                self._blocks.append(np.zeros((words.shape[1], _BLOCK_SIZE), np.uint64))
            fitting, words = words[: _BLOCK_SIZE - offset], words[_BLOCK_SIZE - offset :]
            self._blocks[-1][:, offset : offset + len(fitting)] = fitting.T
            self._count += len(fitting)

    def shortlist(self, vector: Any, count: int, most: int) -> Any:
        """The indexes, among the first `count` vectors, that are worth comparing exactly with `vector`.

        They are the `most` best by estimated score, and the newest vectors that may be almost as near as the nearest.
        """
        distances = self._distances(vector, count)
        rough = _smallest_indexes(distances, max(_MIN_RESCORED, count // 200, 4 * most))
        likeliest = rough[_smallest_indexes(-self._scores(vector, rough), most)]
        # The share of bits that differ is about the angle between two vectors, as a share of a half turn.
        nearest = np.cos(np.pi * distances[rough].min() / len(vector))
        almost = np.arccos(max(-1, nearest - 2 * ALMOST_AS_NEAR)) / np.pi * len(vector)
        return np.concatenate([likeliest, np.flatnonzero(distances <= int(almost))[-most // 4 :]])

    def _quantize(self, vectors: Any) -> Any:
        packed = np.packbits(vectors > self._centre, axis=1)
        words = np.zeros((len(packed), -(-packed.shape[1] // 8)), np.uint64)
        words.view(np.uint8)[:, : packed.shape[1]] = packed
        return words

    def _distances(self, vector: Any, count: int) -> Any:
        query_bits, starts = self._quantize(vector[None]).T, range(0, count, _BLOCK_SIZE)
        differing = (block[:, : count - start] ^ query_bits for block, start in zip(self._blocks, starts, strict=False))
        return np.concatenate(
            [np.bitwise_count(bits).sum(axis=0, dtype=np.uint16) for bits in differing], dtype=np.int32
        )

    def _scores(self, vector: Any, indexes: Any) -> Any:
        """For each of the sorted `indexes`, the sum of the query's components at the bits that are set."""
        within = np.split(
            indexes % _BLOCK_SIZE, np.searchsorted(indexes, range(_BLOCK_SIZE, indexes[-1] + 1, _BLOCK_SIZE))
        )
        words = np.concatenate(
            [block.take(offsets, axis=1) for block, offsets in zip(self._blocks, within, strict=False)], 1
        )
        octets = np.ascontiguousarray(words.T).view(np.uint8)
        numbers = np.zeros((octets.shape[1], 8), np.float32)
        numbers.flat[: len(vector)] = vector - self._centre
        # A lookup table: the partial score for each byte of a quantised vector, and each of the byte's 256 values.
        sums = np.einsum("ij,jk->ik", numbers, _BITS)
        return sums.take(octets + np.arange(0, sums.size, 256)).sum(axis=1)


def _smallest_indexes(values: Any, most: int) -> Any:
    """The indexes of the `most` smallest values, in order. Of equal values the later are taken."""
    if len(values) <= most:
        return np.arange(len(values))
    edge = np.partition(values, most - 1)[most - 1]
    indexes = np.flatnonzero(values <= edge)
    return np.delete(indexes, np.flatnonzero(values[indexes] == edge)[: len(indexes) - most])


class LaneVectors:
    """The vectors of one lane, in the order of their passages' numbers.

    One thread may add while others search. Constraints are always held exactly, since a binary index could miss one.
    """

    def __init__(self, lane: str, width: int) -> None:
        self._max_exact = sys.maxsize if kind_of_lane(lane) == PassageKind.CONSTRAINT else _MAX_EXACT
        self._numbers, self._rows = np.zeros(0, np.int64), np.zeros((0, width), np.float32)
        self._binary_index: BinaryIndex | None = None
        self._count = 0

    def add(self, numbers: Sequence[int], vectors: Any) -> None:
        self._numbers = _append_rows(self._numbers, self._count, numbers)
        if room := max(0, self._max_exact - self._count):
            self._rows = _append_rows(self._rows, self._count, vectors[:room])
        if len(beyond := vectors[room:]):
            if self._binary_index is None:
                self._rows = self._rows[: self._max_exact].copy()
                self._binary_index = BinaryIndex(self._rows.mean(axis=0))
                self._binary_index.add(self._rows)
            self._binary_index.add(beyond)
        self._count += len(numbers)

    def nearest(self, stored: VectorLoader) -> "LaneSearch":
        """A search over the vectors that are held now. `stored` loads those that are held only as bits."""
        count = self._count  # Read before the arrays, because `add` writes the count after them.
        return LaneSearch(
            self._numbers[:count], self._rows[: min(count, self._max_exact)], self._binary_index, stored, {}, {}
        )


class LaneSearch(NamedTuple):
    """A search over a snapshot of one lane.

    `numbers` are the lane's passage numbers, and `rows` the exact vectors of the first passages. `stored` loads the
    other vectors, and `read` caches them. `shortlists` caches what the binary index has picked.
    """

    numbers: Any
    rows: Any
    binary_index: BinaryIndex | None
    stored: VectorLoader
    read: dict[int, Any]
    shortlists: dict[tuple[bytes, int, int], list[int]]

    def vectors(self, numbers: Sequence[int]) -> dict[int, Any]:
        if len(self.rows) == len(self.numbers):
            return dict(zip(numbers, self.rows[np.searchsorted(self.numbers, numbers)], strict=True))
        if unread := sorted(set(numbers) - self.read.keys()):
            self.read.update(zip(*self.stored(unread), strict=True))
        return {number: self.read[number] for number in numbers if number in self.read}

    def search(self, vectors: Sequence[Any], last: int, most: int, also: Iterable[int]) -> dict[int, float]:
        """Maps passage numbers, up to `last`, to their best cosine with any of `vectors`.

        The result covers the `most` nearest passages, the newest that are almost as near as the best, and those in
        `also`.
        """
        count, also = int(np.searchsorted(self.numbers, last, "right")), list(also)
        if self.binary_index is None or count <= len(self.rows):
            numbers, rows = self.numbers[:count], self.rows[:count]
        else:
            picked = (self._shortlist(self.binary_index, vector, count, _OVERSAMPLING * most) for vector in vectors)
            loaded = self.vectors(sorted(set(also).union(*picked)))
            numbers, rows = np.array(list(loaded)), np.array(list(loaded.values()))
        if not len(numbers):
            return {}
        cosines = _cosines(rows, vectors)
        edge = np.partition(cosines, -most)[-most] if len(numbers) > most else -np.inf
        wanted = np.searchsorted(numbers, also).clip(max=len(numbers) - 1)
        latest = np.flatnonzero(cosines >= cosines.max() - ALMOST_AS_NEAR)[-most // 2 :]
        indexes = np.concatenate([np.flatnonzero(cosines >= edge)[-2 * most :], latest, wanted])
        return dict(zip(numbers[indexes].tolist(), cosines[indexes].tolist(), strict=True))

    def _shortlist(self, index: BinaryIndex, vector: Any, count: int, most: int) -> list[int]:
        if (cache_key := (vector.tobytes(), count, most)) not in self.shortlists:
            self.shortlists[cache_key] = self.numbers[index.shortlist(vector, count, most)].tolist()
        return self.shortlists[cache_key]


def _cosines(rows: Any, vectors: Sequence[Any]) -> Any:
    # Not a matrix product: its threads would take the cores from the models, and its rounding varies with the size.
    return np.max([np.einsum("ij,j->i", rows, vector) for vector in vectors], axis=0)


def _append_rows(array: Any, count: int, more: Any) -> Any:
    total = count + len(more)
    if total > len(array):
        held, array = array[:count], np.empty((2 * total, *array.shape[1:]), array.dtype)
        array[:count] = held
    array[count:total] = more
    return array
