"""The commands that measure a memory's rulings: `test`, `calibrate`, `rulings`, `replay`, `report` and `metrics`."""

import pkgutil
import re
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.console import Group

from inforce import evaluate
from inforce.admin import Admin
from inforce.cli.app import CommonOptions, OutputOptions, command, flag, path_argument
from inforce.cli.backend import open_backend
from inforce.cli.options import DatedQueryOptions, TextOption
from inforce.cli.output import emit, emit_list, print_message, progress_bars
from inforce.cli.render.admin import show_logged_rulings
from inforce.cli.render.common import plain_text
from inforce.cli.rulings import RulingDisplayOptions, print_ruling
from inforce.core.errors import InvalidArgument
from inforce.core.input_limits import excerpt
from inforce.memory import Memory

_PATHS_HELP = "YAML or JSON files, or folders of them."
_FUNCTION_NAME = re.compile(r"[\w.]+:[\w.]+")


@command()
def test(output: OutputOptions, paths: Annotated[list[Path], path_argument("PATH...", _PATHS_HELP)]) -> None:
    """Run scenarios, each on an empty memory, and count right, falsely certain and overblocked results."""
    from inforce.cli.render.measures import show_results
    from inforce.evaluate.runner import run

    results = run(paths)
    emit(results, output.json, lambda: show_results(results))
    raise typer.Exit(1 if results.failures else 0)


@command()
def calibrate(
    output: OutputOptions,
    paths: Annotated[list[Path] | None, path_argument("[PATH]...", f"{_PATHS_HELP} Default: inforce's own.")] = None,
    failures: Annotated[bool, flag("--failures", help="List the cases that fail.")] = False,
) -> None:
    """Run scenarios under each strictness, and count right, falsely certain and overblocked results for each."""
    from inforce.cli.render.measures import show_calibration

    results = evaluate.calibrate(*paths or ())
    emit(results, output.json, lambda: show_calibration(results, failures, shipped=not paths))


@command(Admin.rulings)
def rulings(common: CommonOptions, limit: Annotated[int, typer.Option(metavar="N")] = 20) -> None:
    with open_backend(common) as backend:
        logged, policy = backend.memory.admin.rulings(limit=limit), backend.policy
    off = "" if policy.log_rulings else " Set log_rulings = true in the policy."
    emit_list(logged, common.json, lambda: show_logged_rulings(logged, policy.zone), f"No ruling is logged.{off}")


@command(Admin.replay)
def replay(
    common: CommonOptions, shown: RulingDisplayOptions, id: Annotated[str | None, typer.Argument(metavar="[ID]")] = None
) -> None:
    with open_backend(common) as backend:
        print_ruling(backend.memory.admin.replay(id), common, shown)


@command(Memory.report)
def report(
    common: CommonOptions,
    asked: DatedQueryOptions,
    kind: Annotated[str, typer.Argument(metavar="too_loose|too_rigid")],
    key: Annotated[str | None, typer.Option("--get", metavar="KEY", help="The ruling on this key.")] = None,
    question: Annotated[str | None, typer.Option("--ask", metavar="QUESTION", help="On this question.")] = None,
    action: Annotated[str | None, typer.Option("--check", metavar="ACTION", help="On this act.")] = None,
    logged: Annotated[str | None, typer.Option("--ruling", metavar="ID", help="This logged ruling.")] = None,
    note: TextOption = None,
    scenario: Annotated[str | None, typer.Option(metavar="FILE", help="Default: standard output.")] = None,
) -> None:
    terms = {name: value for name, value in asked.arguments().items() if value not in (None, {})}
    if [key, question, action, logged].count(None) != 3:
        raise typer.BadParameter("name the ruling with one of --get, --ask, --check and --ruling")
    if (logged is not None and terms) or (action is not None and terms.keys() & {"as_of", "known_at"}):
        raise typer.BadParameter("--ruling takes no further terms, and --check no time")
    with open_backend(common) as backend:
        memory = backend.memory
        sources = ((key, memory.get), (question, memory.ask), (action, memory.check), (logged, memory.admin.replay))
        ruling = next(get_ruling(value, **terms) for value, get_ruling in sources if value is not None)
        result = memory.report(ruling, kind, note, scenario=scenario)
    message = f"Reported the ruling {ruling.action} as {result.kind}, at position {result.position}."
    message += " The policy is due for review." if result.review_due else ""
    for line in (*result.warnings, *([] if scenario else [message])):
        print_message(line)
    lines = [message, f"`inforce test {scenario}` runs it."] if scenario else result.scenario.splitlines()
    emit(result, common.json, lambda: Group(*map(plain_text, lines)))


@command(Admin.metrics)
def metrics(
    common: CommonOptions,
    answerer: Annotated[
        str | None,
        typer.Option(metavar="COMMAND", help="A command, or MODULE:FUNCTION, to ask in place of the memory itself."),
    ] = None,
    sample: Annotated[int, typer.Option(metavar="N")] = 50,
    timeout: Annotated[
        float, typer.Option(metavar="SECONDS", help="How long to wait for an answer, and for a correction to show.")
    ] = 60,
) -> None:
    from inforce.cli.render.measures import show_metrics

    # What a function prints must not end up in the result.
    with open_backend(common) as backend, progress_bars(), redirect_stdout(sys.stderr):
        asked = _import_answerer(answerer) if answerer and _FUNCTION_NAME.fullmatch(answerer) else answerer
        measured = backend.memory.admin.metrics(answerer=asked, sample=sample, timeout=timeout)
    emit(measured, common.json, lambda: show_metrics(measured))
    for warning in measured.warnings:
        print_message(warning)
    rates = (
        measured.stale_answers,
        measured.pending_contamination,
        measured.conflict_detection,
        measured.provenance_completeness,
    )
    if any(rate.errors for rate in rates) and not any(rate.cases or rate.unanswered for rate in rates):
        raise InvalidArgument("The answerer answered no probe, so it was not measured. Mend it, or raise --timeout.")


def _import_answerer(name: str) -> Any:
    sys.path.insert(0, str(Path.cwd()))
    try:
        function = pkgutil.resolve_name(name)
    except Exception as error:  # noqa: BLE001 - importing runs the user's code.
        raise InvalidArgument(
            f"The answerer {excerpt(name)} cannot be imported: {type(error).__name__}: {error}. "
            "Name a module of this folder or an installed one, without .py, and a function in it."
        ) from None
    if not callable(function):
        raise InvalidArgument(f"The answerer {excerpt(name)} is not a function; name one that takes a probe.")
    return function
