"""`calibrate`: scenario files under each strictness."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Group, RenderableType
from rich.text import Text

from inforce import evaluate
from inforce.cli.commands import Format, command
from inforce.cli.output import emit
from inforce.cli.testing import failure_lines
from inforce.present.cells import counted, table

if TYPE_CHECKING:
    from inforce.evaluate.runner import Results

_PATHS = "YAML or JSON files, or folders of them. Default: the scenarios that ship with inforce."


@command("Set up")
def calibrate(
    output: Format,
    paths: Annotated[list[Path] | None, typer.Argument(metavar="[PATH]...", help=_PATHS, readable=False)] = None,
    failures: Annotated[bool, typer.Option("--failures", metavar="", help="List the cases that fail.")] = False,
) -> None:
    """Run scenarios under each strictness, and count right, falsely certain and overblocked results for each."""
    results = evaluate.calibrate(*paths or ())
    emit(results, output.json, lambda: Group(*_shown(results, failures, shipped=not paths)))


def _shown(by_strictness: Mapping[str, "Results"], failures: bool, shipped: bool) -> Iterator[RenderableType]:
    counts = table("strictness", "right", "falsely certain", "overblocked", "otherwise wrong")
    for column in counts.columns[1:]:
        column.justify = "right"
    for strictness, results in by_strictness.items():
        numbers = (results.right, results.falsely_certain, results.overblocked, results.wrong)
        counts.add_row(strictness, *(f"{number:,}" for number in numbers))
        if failures and results.failures:
            yield from (Text(strictness, "bold"), *failure_lines(results), Text())
    yield counts
    scenarios = counted(results.scenarios, "shipped, model-labelled scenario" if shipped else "scenario")
    unlisted = not failures and any(results.failures for results in by_strictness.values())
    yield Text(f"From {scenarios}.{' --failures lists the cases that fail.' if unlisted else ''}", "dim")
