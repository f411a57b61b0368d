"""Options that several commands share, and how their text becomes the API's arguments."""

from dataclasses import dataclass
from typing import Annotated, Any

import typer

from inforce.app.arguments import argument
from inforce.cli.commands import flag
from inforce.core.errors import InvalidArgument
from inforce.core.scope import pairs_in, scope_of_pairs

Id = Annotated[str, typer.Argument(metavar="ID", help="A record's id, or a unique prefix of it.")]
Key = Annotated[str, typer.Argument(metavar="KEY")]
Question = Annotated[str, typer.Argument(metavar="QUESTION")]
Scope = Annotated[list[str] | None, typer.Option(metavar="NAME=VALUE")]
Time = Annotated[str | None, typer.Option(metavar="TIME")]
Words = Annotated[str | None, typer.Option(metavar="TEXT")]
DryRun = Annotated[bool, flag("--dry-run")]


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
