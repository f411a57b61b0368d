"""The vectors of one lane, in the order of their passages' numbers."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from inforce.search.lanes import ALMOST_AS_NEAR


class Nearest:
    """One thread may add while others search."""

    def __init__(self, width: int) -> None:
        self._held = np.zeros(0, np.int64), np.zeros((0, width), np.float32), 0

    def add(self, numbers: Sequence[int], vectors: Any) -> None:
        held, rows, count = self._held
        total = count + len(numbers)
        if total > len(held):
            room = total + total // 2
            held, rows = np.resize(held, room), np.resize(rows, (room, rows.shape[1]))
        held[count:total], rows[count:total] = numbers, vectors
        self._held = held, rows, total

    def cosines(self, vector: Any, numbers: Sequence[int]) -> list[float]:
        held, rows, count = self._held
        found: list[float] = np.einsum("ij,j->i", rows[np.searchsorted(held[:count], numbers)], vector).tolist()
        return found

    def search(self, vectors: Sequence[Any], last: int, most: int, also: Iterable[int]) -> dict[int, float]:
        """Cosines with the nearest of `vectors`: of the `most` nearest, the latest almost as near, and `also`."""
        held, rows, count = self._held
        numbers = held[: np.searchsorted(held[:count], last, "right")]
        if not len(numbers):
            return {}
        # Not a matrix product: its threads would take the cores from the models, and its rounding varies with the size.
        cosines = np.max([np.einsum("ij,j->i", rows[: len(numbers)], vector) for vector in vectors], axis=0)
        edge = np.partition(cosines, -most)[-most] if len(numbers) > most else -np.inf
        wanted = np.searchsorted(numbers, list(also)).clip(max=len(numbers) - 1)
        latest = np.flatnonzero(cosines >= cosines.max() - ALMOST_AS_NEAR)[-most // 2 :]
        places = np.concatenate([np.flatnonzero(cosines >= edge)[-2 * most :], latest, wanted])
        return dict(zip(numbers[places].tolist(), cosines[places].tolist(), strict=True))
