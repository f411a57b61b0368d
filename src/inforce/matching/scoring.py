"""The logistic regressions that turn a pair's features into a score. `benchmarks/training` fits their weights."""

import tomllib
from collections.abc import Mapping
from enum import IntEnum
from functools import cache
from importlib.resources import files
from typing import NamedTuple, TypeAlias

Features: TypeAlias = dict[str, float]


class MatchLevel(IntEnum):
    """How sure a match is."""

    NONE = 0
    UNSURE = 1
    SURE = 2


class MatchScore(NamedTuple):
    """The result of matching a pair.

    `odds` is the log-odds, which orders the matches of one level. `why` is the explanation that the user sees.
    """

    level: MatchLevel
    odds: float = 0.0
    why: str = ""


NO_MATCH = MatchScore(MatchLevel.NONE, -20.0)


def match_by_similarity(similarity: float, multilingual: bool) -> MatchScore:
    """Match by the similarity of embeddings. They cannot tell an answer from a near miss, so this is never sure."""
    if multilingual and similarity >= 0.6:
        return MatchScore(
            MatchLevel.UNSURE, similarity - 1, "it is near in meaning, and no model can read its language"
        )
    return NO_MATCH


def logit(classifier: str, features: Mapping[str, float]) -> float:
    """Apply a logistic regression from `weights.toml`, and return the log-odds of a match."""
    weights = _weights()[classifier]
    return weights["base"] + sum(weights[name] * feature for name, feature in features.items())


def level_of(odds: float, unsure_from: float, sure_from: float) -> MatchLevel:
    return MatchLevel.SURE if odds >= sure_from else MatchLevel.UNSURE if odds >= unsure_from else MatchLevel.NONE


@cache
def _weights() -> dict[str, dict[str, float]]:
    return tomllib.loads(files(__package__).joinpath("weights.toml").read_text("utf-8"))
