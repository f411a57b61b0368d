"""`load`."""

from pathlib import Path
from typing import Annotated

import typer

from inforce.cli.access import opened_or_empty
from inforce.cli.commands import Confirmed, command, path_argument
from inforce.cli.confirming import written
from inforce.cli.desks import Desk
from inforce.cli.fields import FieldOptions
from inforce.cli.layout import LayoutOptions, RowKey, RowStatus
from inforce.cli.options import DryRun
from inforce.cli.output import emit
from inforce.cli.progress import progress_bars
from inforce.core.reports import LoadReport
from inforce.core.terms import Overlaps
from inforce.memory import Memory
from inforce.present.imports import show_load


@command("Files", Memory.load)
def load(
    common: Confirmed,
    fields: FieldOptions,
    layout: LayoutOptions,
    data: Annotated[Path, path_argument("FILE", "A CSV, TSV, xlsx, JSON, JSON Lines or YAML file.")],
    key: RowKey = None,
    overlaps: Annotated[Overlaps, typer.Option()] = Overlaps.REFUSE,
    status: RowStatus = None,
    dry_run: DryRun = False,
) -> None:
    def act(desk: Desk) -> LoadReport:
        options = layout.given() | fields.given(desk)
        with progress_bars():
            return desk.memory.load(data, overlaps=overlaps, dry_run=dry_run, key=key, status=status, **options)

    if dry_run:
        with opened_or_empty(common) as desk:
            report, zone = act(desk), desk.zone
    else:
        report, zone = written(common, act, creates=True)
    emit(report, common.json, lambda: show_load(report, zone))
