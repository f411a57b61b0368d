"""`metrics`."""

import pkgutil
import re
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated, Any

import typer

from inforce.admin import Admin
from inforce.cli.access import opened
from inforce.cli.commands import Common, command
from inforce.cli.output import emit, tell
from inforce.cli.progress import progress_bars
from inforce.core.errors import InvalidArgument
from inforce.core.limits import excerpt

_FUNCTION = re.compile(r"[\w.]+:[\w.]+")


@command("Review", Admin.metrics)
def metrics(
    common: Common,
    answerer: Annotated[
        str | None,
        typer.Option(metavar="COMMAND", help="A command, or MODULE:FUNCTION, to ask in place of the memory itself."),
    ] = None,
    sample: Annotated[int, typer.Option(metavar="N")] = 50,
    timeout: Annotated[
        float, typer.Option(metavar="SECONDS", help="How long to wait for an answer, and for a correction to show.")
    ] = 60,
) -> None:
    from inforce.present.metrics import show_metrics

    # What a function prints must not end up in the result.
    with opened(common) as desk, progress_bars(), redirect_stdout(sys.stderr):
        asked = _function(answerer) if answerer and _FUNCTION.fullmatch(answerer) else answerer
        found = desk.memory.admin.metrics(answerer=asked, sample=sample, timeout=timeout)
    emit(found, common.json, lambda: show_metrics(found))
    for warning in found.warnings:
        tell(warning)
    rates = (found.stale_answers, found.pending_contamination, found.conflict_detection, found.provenance_completeness)
    if any(rate.errors for rate in rates) and not any(rate.cases or rate.unanswered for rate in rates):
        raise InvalidArgument("The answerer answered no probe, so it was not measured. Mend it, or raise --timeout.")


def _function(name: str) -> Any:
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
