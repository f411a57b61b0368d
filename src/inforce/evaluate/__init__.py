"""Reads scenario files, runs them and counts the results."""

from __future__ import annotations

from os import PathLike
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from inforce.evaluate.runner import Results


def calibrate(*paths: str | PathLike[str]) -> dict[str, Results]:
    """Run scenarios under `strict`, `balanced`, `permissive` and `risk_adjusted`, and return the results of each.

    A scenario's own strictness is ignored. `paths` are scenario files or folders of them. Without any, the scenarios
    that ship with inforce are run.
    """
    from inforce.evaluate.runner import run_by_strictness

    return run_by_strictness(paths)
