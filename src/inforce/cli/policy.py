"""The commands that change the policy, and those that help to tune it: `test`, `calibrate`, `rulings`, `replay`,
`report` and `metrics`.
"""

import pkgutil
import re
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import quote

import typer
from rich.console import Group

from inforce import evaluate
from inforce.admin import Admin
from inforce.cli.app import (
    CommonOptions,
    OutputOptions,
    WriteOptions,
    command,
    command_group,
    flag,
    location_of,
    namespace_of,
    path_argument,
)
from inforce.cli.backend import open_backend
from inforce.cli.confirm import run_write
from inforce.cli.options import DatedQueryOptions, TextOption
from inforce.cli.output import emit, emit_list, emit_text, print_message, progress_bars
from inforce.cli.read import RulingDisplayOptions, print_ruling
from inforce.cli.render.admin import show_impact, show_logged_rulings
from inforce.cli.render.common import new_table, plain_text
from inforce.cli.render.records import show_settings
from inforce.core.errors import InvalidArgument, PolicyError
from inforce.core.limits import excerpt
from inforce.core.results import PolicyVersion
from inforce.core.time import format_moment
from inforce.memory import Memory, Policies
from inforce.service.locations import folder_at, is_folder
from inforce.service.policy import read_next_policy
from inforce.service.preview import setting_changes
from inforce.validation.policy import as_toml

_File = Annotated[
    Path | None,
    path_argument("[FILE]", "A TOML file, or a folder's index.md. Default: the one that `init` wrote."),
]

_policy = command_group("policy", "Show, compare, change and roll back the authority policy.")

_PATHS_HELP = "YAML or JSON files, or folders of them."


_FUNCTION_NAME = re.compile(r"[\w.]+:[\w.]+")


def policy_file_of(common: CommonOptions) -> Path:
    """The namespace's policy file. Each has its own, so that one's policy is not applied to another by mistake."""
    namespace = namespace_of(common)
    name = "policy.toml" if namespace == "default" else f"policy.{quote(namespace, safe='', errors='replace')}.toml"
    location = location_of(common)
    return folder_at(location) / name if is_folder(location) else folder_at(f"inforce.{name}")


def _existing_policy_file(common: CommonOptions) -> Path:
    if not (file := policy_file_of(common)).exists():
        raise PolicyError(f"There is no {file}. `inforce init` writes it; or name another file.")
    return file


@command(Policies.current, group=_policy)
def show(common: CommonOptions) -> None:
    """It is printed as TOML."""
    with open_backend(common) as backend:
        version = backend.memory.policy.current()
    emit_text(version, common.json, f"# Version {version.version}, by {version.author}.\n{as_toml(version).rstrip()}")


@command(Policies.versions, group=_policy)
def versions(common: CommonOptions) -> None:
    with open_backend(common) as backend:
        history, zone = backend.memory.policy.versions(), backend.zone
    listing = new_table("version", "from", "author", "reason")
    for version in history:
        listing.add_row(
            str(version.version),
            format_moment(version.recorded, zone),
            plain_text(version.author),
            plain_text(version.reason or ""),
        )
    emit(history, common.json, lambda: listing)


@command(group=_policy)
def diff(
    common: CommonOptions,
    file: _File = None,
    impact: Annotated[
        bool, flag("--impact", help="Also list the current and logged rulings that it would alter.")
    ] = False,
) -> None:
    """Compare a file with the policy in force."""
    with open_backend(common) as backend, progress_bars():
        source = file or _existing_policy_file(common)
        changes = setting_changes(backend.policy, read_next_policy(backend.policy, source))
        altered = backend.memory.policy.impact(source) if impact else ()
    if not changes and not common.json:
        print_message("The file holds the policy that is in force.")
    elif impact:
        result = {"changes": changes, "impact": altered}
        emit(result, common.json, lambda: Group(show_settings(changes), "", show_impact(altered)))
    else:
        emit(changes, common.json, lambda: show_settings(changes))


@command(Policies.apply, group=_policy)
def apply(common: WriteOptions, policy: _File = None, reason: TextOption = None) -> None:
    version, _ = run_write(
        common,
        lambda backend: backend.memory.policy.apply(policy or _existing_policy_file(common), reason),
        creates=True,
    )
    _emit_version(version, common)


@command(Policies.rollback, group=_policy)
def rollback(
    common: WriteOptions,
    version: Annotated[int | None, typer.Argument(metavar="[VERSION]")] = None,
    reason: TextOption = None,
) -> None:
    _emit_version(run_write(common, lambda backend: backend.memory.policy.rollback(version, reason))[0], common)


def _emit_version(version: PolicyVersion, common: CommonOptions) -> None:
    emit(version, common.json, lambda: f"Policy version {version.version} is in force.")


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
