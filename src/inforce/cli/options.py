"""The options that several commands share, and how their text becomes the API's arguments.

It also reads the text that a command is given in a file or on standard input, and reports a missing extra.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import typer

from inforce.cli.app import flag, path_argument
from inforce.core.errors import InforceError, InvalidArgument
from inforce.core.input_limits import excerpt
from inforce.core.scope import parse_scope_pairs, scope_of_pairs
from inforce.extras import how_to_install
from inforce.service.locations import expand_home
from inforce.validation.arguments import parse_argument
from inforce.validation.text_files import decode_text, log_encoding_guess, read_text

Id = Annotated[str, typer.Argument(metavar="ID", help="A record's id, or a unique prefix of it.")]
Key = Annotated[str, typer.Argument(metavar="KEY")]
ChangeName = Annotated[str, typer.Argument(metavar="NAME")]
Question = Annotated[str, typer.Argument(metavar="QUESTION")]
Scope = Annotated[list[str] | None, typer.Option(metavar="NAME=VALUE")]
TimeOption = Annotated[str | None, typer.Option(metavar="TIME")]
TextOption = Annotated[str | None, typer.Option(metavar="TEXT")]
DryRun = Annotated[bool, flag("--dry-run")]

SourcePath = Annotated[Path, path_argument("PATH", "A folder of documents, one document, or a table.")]
RowKey = Annotated[str | None, typer.Option("--key", metavar="KEY")]
RowStatus = Annotated[str | None, typer.Option(metavar="WORD")]

_MAX_INPUT_BYTES = 16 * 2**20


@dataclass
class QueryOptions:
    """The scope and the risk of a question."""

    scope: Scope = None
    risk: Annotated[str | None, typer.Option(metavar="WORD")] = None

    def arguments(self) -> dict[str, Any]:
        return {"scope": parse_scope(self.scope), "risk": self.risk}


@dataclass
class DatedQueryOptions(QueryOptions):
    """The scope, the risk and the times of a question."""

    as_of: TimeOption = None
    known_at: Annotated[str | None, typer.Option(metavar="TIME|POSITION")] = None

    def arguments(self) -> dict[str, Any]:
        position = self.known_at and self.known_at.isdecimal() and len(self.known_at) < 20
        known_at = int(self.known_at) if self.known_at and position else self.known_at
        return super().arguments() | {"as_of": self.as_of, "known_at": known_at}


def parse_scope(options: list[str] | None, name: str = "scope") -> dict[str, str] | None:
    try:
        pairs = [pair for option in options or () for pair in parse_scope_pairs(option)]
    except ValueError as fault:
        raise typer.BadParameter(str(fault), param_hint=f"--{name}") from None
    return parse_argument(name, lambda: scope_of_pairs(pairs), InvalidArgument) or None


def _layout_option(metavar: str, *flags: str) -> Any:
    return typer.Option(*flags, metavar=metavar, rich_help_panel="Layout", show_default=False)


@dataclass
class LayoutOptions:
    """The options that say how a user's file is to be read."""

    columns: Annotated[list[str] | None, _layout_option("FIELD=HEADER", "--column")] = None
    encoding: Annotated[str | None, _layout_option("NAME")] = None
    date_order: Annotated[str | None, _layout_option("ORDER")] = None
    decimal_mark: Annotated[str | None, _layout_option("MARK")] = None
    sheet: Annotated[str | None, _layout_option("NAME")] = None
    ranges: Annotated[list[str] | None, _layout_option("COLUMN")] = None
    lists: Annotated[list[str] | None, _layout_option("COLUMN")] = None
    wide: Annotated[str | None, _layout_option("key|SCOPE")] = None

    def arguments(self) -> dict[str, Any]:
        columns: dict[str, str] = {}
        for option in self.columns or ():
            field, equals, header = option.partition("=")
            if not equals:
                raise typer.BadParameter(f"{excerpt(option)} is not of the form FIELD=HEADER", param_hint="--column")
            if columns.setdefault(field, header) != header:
                raise typer.BadParameter(f"{excerpt(field)} is given twice", param_hint="--column")
        options = vars(self) | {"columns": columns or None}
        return {name: value for name, value in options.items() if value is not None}


def read_input_text(path: str | None) -> str:
    """Read a file's text, or standard input if the path is None or `-`."""
    if path not in (None, "-"):
        return read_text(Path(expand_home(path or "")), _MAX_INPUT_BYTES, InvalidArgument).text
    if sys.stdin is None or (path is None and sys.stdin.isatty()):
        raise typer.BadParameter("give the text, or pipe it in")
    if len(data := sys.stdin.buffer.read(_MAX_INPUT_BYTES + 1)) > _MAX_INPUT_BYTES:
        raise InvalidArgument("Standard input is larger than the limit of 16 MB.")
    if (text := decode_text(data)) is None:
        raise InvalidArgument("Standard input is not text in any known encoding.")
    log_encoding_guess("Standard input", text)
    return text.text


@contextmanager
def requiring_extra(extra: str) -> Iterator[None]:
    """Turn a failed import in the block into an error that says which extra to install."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise InforceError(f"This needs the package {error.name}. {how_to_install(extra)}") from None
