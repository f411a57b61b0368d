"""`load`, and the options that say how a file is written."""

from dataclasses import dataclass
from datetime import tzinfo
from pathlib import Path
from typing import Annotated, Any

import typer

from inforce.cli.access import opened_or_empty, written
from inforce.cli.commands import Confirmed, command
from inforce.cli.desks import Desk
from inforce.cli.options import FieldOptions
from inforce.cli.output import emit
from inforce.cli.progress import progress_bars
from inforce.core.limits import excerpt
from inforce.core.reports import LoadReport
from inforce.core.terms import Overlaps
from inforce.present.imports import show_load

_PANEL = "Files"

RowKey = Annotated[str | None, typer.Option("--key", metavar="KEY", help="The subject of rows that name none.")]
DryRun = Annotated[bool, typer.Option("--dry-run", metavar="", help="Report what would happen, and write nothing.")]


def _layout(help: str, metavar: str) -> Any:
    return typer.Option(help=help, metavar=metavar, rich_help_panel="Layout", show_default=False)


@dataclass
class LayoutOptions:
    column: Annotated[
        list[str] | None,
        _layout('Read a field from a column, as value="Hourly wage". May be repeated.', "FIELD=HEADER"),
    ] = None
    encoding: Annotated[str | None, _layout("Needed for any but UTF-8, UTF-16 and Windows-1252.", "NAME")] = None
    date_order: Annotated[str | None, _layout("How to read 03/04/2026: dmy, mdy or ymd.", "ORDER")] = None
    decimal_mark: Annotated[str | None, _layout("How to read 1,234: the mark before decimals, . or ,", "MARK")] = None
    sheet: Annotated[str | None, _layout("Which sheet of a workbook, or which list of a document.", "NAME")] = None

    def given(self) -> dict[str, Any]:
        columns: dict[str, str] = {}
        for option in self.column or ():
            field, equals, header = option.partition("=")
            if not equals:
                raise typer.BadParameter(f"{excerpt(option)} is not of the form FIELD=HEADER", param_hint="--column")
            if columns.setdefault(field, header) != header:
                raise typer.BadParameter(f"{excerpt(field)} is given twice", param_hint="--column")
        options = vars(self) | {"column": None, "columns": columns or None}
        return {name: value for name, value in options.items() if value is not None}


@command(_PANEL)
def load(
    common: Confirmed,
    fields: FieldOptions,
    layout: LayoutOptions,
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A CSV, TSV, xlsx, JSON, JSON Lines or YAML file.", readable=False)
    ],
    key: RowKey = None,
    overlaps: Annotated[Overlaps, typer.Option(help="What to do with values that overlap in time.")] = Overlaps.REFUSE,
    status: Annotated[
        str | None, typer.Option(metavar="WORD", help="approved, noted, pending, history or rejected.")
    ] = None,
    dry_run: DryRun = False,
) -> None:
    """Import a table, or another memory's export. --key, --status and the fields fill empty cells."""

    def act(desk: Desk) -> LoadReport:
        options = layout.given() | fields.given(desk)
        with progress_bars():
            return desk.memory.load(file, overlaps=overlaps, dry_run=dry_run, key=key, status=status, **options)

    zone: tzinfo
    if dry_run:
        with opened_or_empty(common) as desk:
            report, zone = act(desk), desk.zone
    else:
        report, zone = written(common, act, creates=True)
    emit(report, common.json, lambda: show_load(report, zone))
