"""The options that say how a user's file is to be read."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import typer

from inforce.cli.commands import path_argument
from inforce.core.limits import excerpt

Source = Annotated[Path, path_argument("PATH", "A folder of documents, one document, or a table.")]
RowKey = Annotated[str | None, typer.Option("--key", metavar="KEY")]
RowStatus = Annotated[str | None, typer.Option(metavar="WORD")]


def _layout(metavar: str, *flags: str) -> Any:
    return typer.Option(*flags, metavar=metavar, rich_help_panel="Layout", show_default=False)


@dataclass
class LayoutOptions:
    columns: Annotated[list[str] | None, _layout("FIELD=HEADER", "--column")] = None
    encoding: Annotated[str | None, _layout("NAME")] = None
    date_order: Annotated[str | None, _layout("ORDER")] = None
    decimal_mark: Annotated[str | None, _layout("MARK")] = None
    sheet: Annotated[str | None, _layout("NAME")] = None

    def given(self) -> dict[str, Any]:
        columns: dict[str, str] = {}
        for option in self.columns or ():
            field, equals, header = option.partition("=")
            if not equals:
                raise typer.BadParameter(f"{excerpt(option)} is not of the form FIELD=HEADER", param_hint="--column")
            if columns.setdefault(field, header) != header:
                raise typer.BadParameter(f"{excerpt(field)} is given twice", param_hint="--column")
        options = vars(self) | {"columns": columns or None}
        return {name: value for name, value in options.items() if value is not None}
