"""From the signs that a step of matching sees to how sure it is. `benchmarks/fit.py` writes the weights."""

import tomllib
from collections.abc import Mapping
from enum import IntEnum
from functools import cache
from importlib.resources import files
from typing import NamedTuple, TypeAlias

Signs: TypeAlias = dict[str, float]


class Level(IntEnum):
    NONE = 0
    UNSURE = 1
    SURE = 2


class Fit(NamedTuple):
    """`odds` orders the fits of one level, and `why` is the explanation that a reading shows."""

    level: Level
    odds: float = 0.0
    why: str = ""


NO_FIT = Fit(Level.NONE, -20.0)


def by_meaning_alone(similarity: float, multilingual: bool) -> Fit:
    """An embedder cannot tell an answer from a near miss, so this is never sure."""
    if multilingual and similarity >= 0.6:
        return Fit(Level.UNSURE, similarity - 1, "it is near in meaning, and no model can read its language")
    return NO_FIT


def weighed(step: str, signs: Mapping[str, float]) -> float:
    """The log-odds that the step's question is answered with yes."""
    weights = _weights()[step]
    return weights["base"] + sum(weights[name] * sign for name, sign in signs.items())


def level_of(odds: float, unsure_from: float, sure_from: float) -> Level:
    return Level.SURE if odds >= sure_from else Level.UNSURE if odds >= unsure_from else Level.NONE


@cache
def _weights() -> dict[str, dict[str, float]]:
    return tomllib.loads(files(__package__).joinpath("weights.toml").read_text("utf-8"))
