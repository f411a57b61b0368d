"""One bit for each number of each vector: enough to tell which few vectors are worth a look."""

from typing import Any

import numpy as np

from inforce.search.lanes import ALMOST_AS_NEAR

_BLOCK = 2**13  # Vectors whose bits are compared at once, within the processor's cache.
_ROUGH = 600  # Those with the most equal bits are then scored against the question's own numbers.
_BITS = np.unpackbits(np.arange(256, dtype=np.uint8)[None], axis=0).astype(np.float32)


class Sketch:
    """A bit says on which side of `centre` a number lies. One thread may add while others search."""

    def __init__(self, centre: Any) -> None:
        self._centre = centre
        self._blocks: list[Any] = []  # In each, a column of 64-bit words is a vector.
        self._count = 0

    def add(self, vectors: Any) -> None:
        words = self._words(vectors)
        while len(words):
            if not (at := self._count % _BLOCK):
                self._blocks.append(np.zeros((words.shape[1], _BLOCK), np.uint64))
            fitting, words = words[: _BLOCK - at], words[_BLOCK - at :]
            self._blocks[-1][:, at : at + len(fitting)] = fitting.T
            self._count += len(fitting)

    def shortlist(self, vector: Any, count: int, most: int) -> Any:
        """Of the first `count`, the places of the `most` likeliest, and of the latest that may be almost as near."""
        distances = self._distances(vector, count)
        rough = _least(distances, max(_ROUGH, count // 200, 4 * most))
        likeliest = rough[_least(-self._scores(vector, rough), most)]
        # The share of bits that differ is about the angle between two vectors, as a share of a half turn.
        nearest = np.cos(np.pi * distances[rough].min() / len(vector))
        almost = np.arccos(max(-1, nearest - 2 * ALMOST_AS_NEAR)) / np.pi * len(vector)
        return np.concatenate([likeliest, np.flatnonzero(distances <= int(almost))[-most // 4 :]])

    def _words(self, vectors: Any) -> Any:
        packed = np.packbits(vectors > self._centre, axis=1)
        words = np.zeros((len(packed), -(-packed.shape[1] // 8)), np.uint64)
        words.view(np.uint8)[:, : packed.shape[1]] = packed
        return words

    def _distances(self, vector: Any, count: int) -> Any:
        asked, starts = self._words(vector[None]).T, range(0, count, _BLOCK)
        differing = (block[:, : count - start] ^ asked for block, start in zip(self._blocks, starts, strict=False))
        return np.concatenate(
            [np.bitwise_count(bits).sum(axis=0, dtype=np.uint16) for bits in differing], dtype=np.int32
        )

    def _scores(self, vector: Any, places: Any) -> Any:
        """For each, the sum of the question's numbers at the bits that are set. `places` are in order."""
        within = np.split(places % _BLOCK, np.searchsorted(places, range(_BLOCK, places[-1] + 1, _BLOCK)))
        words = np.concatenate([block.take(some, axis=1) for block, some in zip(self._blocks, within, strict=False)], 1)
        octets = np.ascontiguousarray(words.T).view(np.uint8)
        numbers = np.zeros((octets.shape[1], 8), np.float32)
        numbers.flat[: len(vector)] = vector - self._centre
        sums = np.einsum("ij,jk->ik", numbers, _BITS)  # For each byte of a sketch, and each value that it may have.
        return sums.take(octets + np.arange(0, sums.size, 256)).sum(axis=1)


def _least(values: Any, most: int) -> Any:
    """Their places, in order. Of equal ones the later are taken."""
    if len(values) <= most:
        return np.arange(len(values))
    edge = np.partition(values, most - 1)[most - 1]
    places = np.flatnonzero(values <= edge)
    return np.delete(places, np.flatnonzero(values[places] == edge)[: len(places) - most])
