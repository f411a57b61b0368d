"""Finds the pairs of sentences that are near in meaning, among which the judge looks for contradictions."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from inforce.models.loader import LoadedModels

_NEAREST, _MIN_SIMILARITY = 4, 0.35
_ROWS_AT_ONCE = 512


class NearPair(NamedTuple):
    """The indices of two sentences, the earlier first."""

    similarity: float
    first: int
    second: int


def near_pairs(sentences: Sequence[str], models: LoadedModels) -> list[NearPair]:
    """Each sentence with the few that are nearest to it, the most alike first."""
    vectors, pairs = models.vectors(sentences), dict[tuple[int, int], float]()
    count = min(_NEAREST + 1, len(sentences))
    for start in range(0, len(sentences), _ROWS_AT_ONCE):
        cosines = vectors[start : start + _ROWS_AT_ONCE] @ vectors.T
        for index, (row, nearest) in enumerate(zip(cosines, np.argpartition(-cosines, count - 1), strict=True), start):
            for other in map(int, nearest[:count]):
                if other != index and (similarity := models.scaled(float(row[other]))) >= _MIN_SIMILARITY:
                    pairs[min(index, other), max(index, other)] = similarity
    return sorted((NearPair(similarity, *indices) for indices, similarity in pairs.items()), reverse=True)
