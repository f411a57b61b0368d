"""`doctor`, which needs no memory."""

from pathlib import Path
from typing import Annotated

import typer

from inforce.app.session import system_clock
from inforce.cli.commands import Format, command, file_option
from inforce.cli.layout import LayoutOptions, Source
from inforce.cli.output import emit
from inforce.cli.progress import progress_bars
from inforce.core.diagnosis import Ailment
from inforce.sources.table import Layout


@command("Files")
def doctor(
    output: Format,
    layout: LayoutOptions,
    path: Source,
    policy: Annotated[Path | None, file_option("A policy in TOML. Default: the solo profile.")] = None,
    as_of: Annotated[str | None, typer.Option(metavar="DATE", help="An ISO date or time. Default: now.")] = None,
    ignore: Annotated[
        list[Ailment] | None,
        typer.Option(metavar="KIND", help=f"Leave out a kind of finding: {', '.join(Ailment)}."),
    ] = None,
) -> None:
    """List what in your files would mislead an agent. Needs no memory, writes nothing, and exits 3 on findings."""
    from inforce.app.doctor.examine import examine
    from inforce.present.findings import show_diagnosis

    with progress_bars():
        moment = system_clock() if as_of is None else as_of
        diagnosis = examine(path, Layout(**layout.given()), policy, moment, ignore or ())
    emit(diagnosis.findings, output.json, lambda: show_diagnosis(diagnosis))
    raise typer.Exit(3 if diagnosis.findings else 0)
