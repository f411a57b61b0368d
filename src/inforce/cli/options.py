"""Options that several commands share, and how their text becomes the API's arguments.

The options that say how a user's file is to be read.

Text that a command is given in a file or on standard input.

Commands whose packages come with an extra.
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
from inforce.core.limits import excerpt
from inforce.core.scope import pairs_in, scope_of_pairs
from inforce.service.locations import expanded
from inforce.validation.arguments import argument
from inforce.validation.text_files import decoded, log_guess, read_text

Id = Annotated[str, typer.Argument(metavar="ID", help="A record's id, or a unique prefix of it.")]
Key = Annotated[str, typer.Argument(metavar="KEY")]
Question = Annotated[str, typer.Argument(metavar="QUESTION")]
Scope = Annotated[list[str] | None, typer.Option(metavar="NAME=VALUE")]
Time = Annotated[str | None, typer.Option(metavar="TIME")]
Words = Annotated[str | None, typer.Option(metavar="TEXT")]
DryRun = Annotated[bool, flag("--dry-run")]

Source = Annotated[Path, path_argument("PATH", "A folder of documents, one document, or a table.")]
RowKey = Annotated[str | None, typer.Option("--key", metavar="KEY")]
RowStatus = Annotated[str | None, typer.Option(metavar="WORD")]

_MOST_BYTES = 16 * 2**20


@dataclass
class Terms:
    scope: Scope = None
    risk: Annotated[str | None, typer.Option(metavar="WORD")] = None

    def arguments(self) -> dict[str, Any]:
        return {"scope": scope_of(self.scope), "risk": self.risk}


@dataclass
class DatedTerms(Terms):
    as_of: Time = None
    known_at: Annotated[str | None, typer.Option(metavar="TIME|POSITION")] = None

    def arguments(self) -> dict[str, Any]:
        position = self.known_at and self.known_at.isdecimal() and len(self.known_at) < 20
        known_at = int(self.known_at) if self.known_at and position else self.known_at
        return super().arguments() | {"as_of": self.as_of, "known_at": known_at}


def scope_of(given: list[str] | None) -> dict[str, str] | None:
    try:
        pairs = [pair for option in given or () for pair in pairs_in(option)]
    except ValueError as fault:
        raise typer.BadParameter(str(fault), param_hint="--scope") from None
    return argument("scope", lambda: scope_of_pairs(pairs), InvalidArgument) or None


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


def text_from(path: str | None) -> str:
    if path not in (None, "-"):
        return read_text(Path(expanded(path or "")), _MOST_BYTES, InvalidArgument).text
    if sys.stdin is None or (path is None and sys.stdin.isatty()):
        raise typer.BadParameter("give the text, or pipe it in")
    if len(data := sys.stdin.buffer.read(_MOST_BYTES + 1)) > _MOST_BYTES:
        raise InvalidArgument("Standard input is larger than the limit of 16 MB.")
    if (text := decoded(data)) is None:
        raise InvalidArgument("Standard input is not text in any known encoding.")
    log_guess("Standard input", text)
    return text.text


@contextmanager
def needing(extra: str) -> Iterator[None]:
    """Around the import."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise InforceError(f"This needs the package {error.name}. {how_to_install(extra)}") from None


def how_to_install(extra: str) -> str:
    return f"In the clone of inforce, run: pip install '.[{extra}]'"
