"""`test`: scenario files."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Group, RenderableType
from rich.text import Text

from inforce.cli.commands import Format, command
from inforce.cli.output import emit
from inforce.present.cells import counted, plain

if TYPE_CHECKING:
    from inforce.evaluate.runner import Results


@command("Set up")
def test(
    output: Format,
    paths: Annotated[
        list[Path], typer.Argument(metavar="PATH...", help="YAML or JSON files, or folders of them.", readable=False)
    ],
) -> None:
    """Run scenarios, each on an empty memory, and count right, falsely certain and overblocked results."""
    from inforce.evaluate.runner import run

    results = run(paths)
    emit(results, output.json, lambda: _shown(results))
    raise typer.Exit(1 if results.failures else 0)


def failure_lines(results: "Results") -> Iterator[Text]:
    for failure in results.failures:
        place = f"{failure.file}: {failure.scenario}" + (f", step {failure.step}" if failure.step else "")
        yield Text.assemble((failure.kind.replace("_", " "), "bold red"), "  ", plain(place))
        yield from (plain(f"  {line}") for problem in failure.problems for line in problem.splitlines())


def _shown(results: "Results") -> RenderableType:
    summary = (
        f"{results.passed:,} of {counted(results.scenarios, 'scenario')} passed. {counted(results.checks, 'check')}: "
        f"{results.right:,} right, {results.falsely_certain:,} falsely certain, {results.overblocked:,} overblocked, "
        f"{results.wrong:,} otherwise wrong."
    )
    return Group(*failure_lines(results), Text(summary, "bold red" if results.failures else "bold green"))
