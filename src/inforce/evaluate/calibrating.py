"""Runs the same scenarios under each strictness, to show what a threshold costs in either direction."""

from os import PathLike, fspath
from pathlib import Path

from inforce.core.errors import InvalidArgument
from inforce.core.profiles import THRESHOLDS
from inforce.evaluate.runner import Results, results_of
from inforce.evaluate.scenarios import scenarios_in

_SHIPPED = Path(__file__).with_name("calibration")


def calibrate(*paths: str | PathLike[str]) -> dict[str, Results]:
    """The results under `strict`, `balanced`, `permissive` and `risk_adjusted`, whichever a scenario itself sets.

    `paths` are scenario files or folders of them. Without any, the scenarios that ship with inforce are run.
    """
    if not all(isinstance(path, str | PathLike) and fspath(path) for path in paths):
        raise InvalidArgument("Give the path of each scenario file or folder as an argument of its own.")
    scenarios = scenarios_in([Path(path) for path in paths] or [_SHIPPED])
    return {strictness: results_of(scenarios, strictness) for strictness in THRESHOLDS}
