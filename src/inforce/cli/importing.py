"""`load`, and the options that say how a file is written."""

from pathlib import Path
from typing import Annotated

import typer

from inforce.cli.access import Desk, opened_or_empty, written
from inforce.cli.commands import Confirmed, command
from inforce.cli.options import (
    FieldOptions,
)
from inforce.cli.output import emit
from inforce.core.reports import LoadReport
from inforce.core.terms import Overlaps
from inforce.present.imports import show_load

_PANEL = "Files"


@command(_PANEL)
def load(
    common: Confirmed,
    fields: FieldOptions,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A CSV, TSV or JSON Lines file.", readable=False)],
    overlaps: Annotated[Overlaps, typer.Option(help="What to do with values that overlap in time.")] = Overlaps.REFUSE,
    status: Annotated[
        str | None, typer.Option(metavar="WORD", help="approved, noted, pending, history or rejected.")
    ] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", metavar="", help="Report what would happen, and write nothing.")
    ] = False,
) -> None:
    """Import a table in one transaction. --status and the fields fill its empty cells."""

    def act(desk: Desk) -> LoadReport:
        return desk.memory.load(file, overlaps=overlaps, dry_run=dry_run, status=status, **fields.given(desk))

    if dry_run:
        with opened_or_empty(common) as desk:
            report = act(desk)
    else:
        report, _ = written(common, act, creates=True)
    emit(report, common.json, lambda: show_load(report))
