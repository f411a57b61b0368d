"""Commands that run scenario files."""

from pathlib import Path
from typing import Annotated

import typer

from inforce import evaluate
from inforce.cli.commands import Format, command, flag, path_argument
from inforce.cli.output import emit

_SET_UP = "Set up"
_PATHS = "YAML or JSON files, or folders of them."


@command(_SET_UP)
def test(output: Format, paths: Annotated[list[Path], path_argument("PATH...", _PATHS)]) -> None:
    """Run scenarios, each on an empty memory, and count right, falsely certain and overblocked results."""
    from inforce.evaluate.runner import run
    from inforce.evaluate.showing import show_results

    results = run(paths)
    emit(results, output.json, lambda: show_results(results))
    raise typer.Exit(1 if results.failures else 0)


@command(_SET_UP)
def calibrate(
    output: Format,
    paths: Annotated[list[Path] | None, path_argument("[PATH]...", f"{_PATHS} Default: inforce's own.")] = None,
    failures: Annotated[bool, flag("--failures", help="List the cases that fail.")] = False,
) -> None:
    """Run scenarios under each strictness, and count right, falsely certain and overblocked results for each."""
    from inforce.evaluate.showing import show_calibration

    results = evaluate.calibrate(*paths or ())
    emit(results, output.json, lambda: show_calibration(results, failures, shipped=not paths))
