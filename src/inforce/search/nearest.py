"""The vectors of one lane, in the order of their passages' numbers."""

import sys
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from inforce.search.lanes import ALMOST_AS_NEAR, Track, track_of
from inforce.search.sketch import Sketch

# Gives those of the numbers that still have a passage, in order, and their vectors.
Stored: TypeAlias = Callable[[list[int]], tuple[list[int], Any]]

_WHOLE = 8192  # So many vectors are held, and all compared. A longer lane is searched through its sketch.
_LOOKED_AT = 4  # For each that is wanted of a sketch.


class LaneVectors:
    """One thread may add while others search. Constraints are always held whole: a sketch could miss one."""

    def __init__(self, lane: str, width: int) -> None:
        self._whole = sys.maxsize if track_of(lane) == Track.CONSTRAINT else _WHOLE
        self._numbers, self._rows = np.zeros(0, np.int64), np.zeros((0, width), np.float32)
        self._sketch: Sketch | None = None
        self._count = 0

    def add(self, numbers: Sequence[int], vectors: Any) -> None:
        self._numbers = _extended(self._numbers, self._count, numbers)
        if room := max(0, self._whole - self._count):
            self._rows = _extended(self._rows, self._count, vectors[:room])
        if len(beyond := vectors[room:]):
            if self._sketch is None:
                self._rows = self._rows[: self._whole].copy()
                self._sketch = Sketch(self._rows.mean(axis=0))
                self._sketch.add(self._rows)
            self._sketch.add(beyond)
        self._count += len(numbers)

    def nearest(self, stored: Stored) -> "Nearest":
        count = self._count  # It is read before the arrays, as it is written after them.
        return Nearest(self._numbers[:count], self._rows[: min(count, self._whole)], self._sketch, stored, {})


class Nearest(NamedTuple):
    """`rows` are the vectors of the first of the `numbers`, and `read` those that have been read since."""

    numbers: Any
    rows: Any
    sketch: Sketch | None
    stored: Stored
    read: dict[int, Any]

    def vectors(self, numbers: Sequence[int]) -> dict[int, Any]:
        if len(self.rows) == len(self.numbers):
            return dict(zip(numbers, self.rows[np.searchsorted(self.numbers, numbers)], strict=True))
        if unread := sorted(set(numbers) - self.read.keys()):
            self.read.update(zip(*self.stored(unread), strict=True))
        return {number: self.read[number] for number in numbers if number in self.read}

    def search(self, vectors: Sequence[Any], last: int, most: int, also: Iterable[int]) -> dict[int, float]:
        """Cosines with the nearest of `vectors`: of the `most` nearest, the latest almost as near, and `also`."""
        count, also = int(np.searchsorted(self.numbers, last, "right")), list(also)
        if self.sketch is None or count <= len(self.rows):
            numbers, rows = self.numbers[:count], self.rows[:count]
        else:
            places = np.concatenate([self.sketch.shortlist(one, count, _LOOKED_AT * most) for one in vectors])
            found, rows = self.stored(sorted({*self.numbers[places].tolist(), *also}))
            self.read.update(zip(found, rows, strict=True))
            numbers = np.array(found)
        if not len(numbers):
            return {}
        cosines = _cosines(rows, vectors)
        edge = np.partition(cosines, -most)[-most] if len(numbers) > most else -np.inf
        wanted = np.searchsorted(numbers, also).clip(max=len(numbers) - 1)
        latest = np.flatnonzero(cosines >= cosines.max() - ALMOST_AS_NEAR)[-most // 2 :]
        places = np.concatenate([np.flatnonzero(cosines >= edge)[-2 * most :], latest, wanted])
        return dict(zip(numbers[places].tolist(), cosines[places].tolist(), strict=True))


def _cosines(rows: Any, vectors: Sequence[Any]) -> Any:
    # Not a matrix product: its threads would take the cores from the models, and its rounding varies with the size.
    return np.max([np.einsum("ij,j->i", rows, vector) for vector in vectors], axis=0)


def _extended(array: Any, count: int, more: Any) -> Any:
    total = count + len(more)
    if total > len(array):
        array = np.resize(array, (total + total // 2, *array.shape[1:]))
    array[count:total] = more
    return array
