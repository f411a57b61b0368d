"""Runs the same scenarios under each strictness, to show what a threshold costs in either direction."""

from collections.abc import Sequence
from os import PathLike, fspath
from pathlib import Path

from inforce.core.errors import InvalidArgument
from inforce.core.profiles import THRESHOLDS
from inforce.evaluate.runner import Results, results_of
from inforce.evaluate.scenarios import scenarios_in
from inforce.paths import expanded

_SHIPPED = Path(__file__).with_name("calibration")


def by_strictness(paths: Sequence[str | PathLike[str]]) -> dict[str, Results]:
    if not all(isinstance(path, str | PathLike) and fspath(path) for path in paths):
        raise InvalidArgument("Give the path of each scenario file or folder as an argument of its own.")
    scenarios = scenarios_in([Path(expanded(path)) for path in paths] or [_SHIPPED])
    return {strictness: results_of(scenarios, strictness) for strictness in THRESHOLDS}
