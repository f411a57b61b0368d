"""The logistic regression by which a command resembles a constraint. `benchmarks/training` fits its weights."""

import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import TypeAlias

Features: TypeAlias = dict[str, float]


def logit(classifier: str, features: Mapping[str, float]) -> float:
    """Apply a logistic regression from `weights.toml`, and return the log-odds of a match."""
    weights = _weights()[classifier]
    return weights["base"] + sum(weights[name] * feature for name, feature in features.items())


@cache
def _weights() -> dict[str, dict[str, float]]:
    return tomllib.loads(files(__package__).joinpath("weights.toml").read_text("utf-8"))
