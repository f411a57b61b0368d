"""Options that several commands share, and how their text becomes the API's arguments."""

import json
import re
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum, auto
from typing import Annotated, Any

import typer

from inforce.app.arguments import argument
from inforce.cli.desks import Desk
from inforce.core.errors import InvalidArgument, InvalidRecord
from inforce.core.limits import excerpt
from inforce.core.scope import pairs_in, scope_of_pairs
from inforce.intake.quantities import read_quantity

_FIELDS = "Fields"
_PLAIN_NUMBER = re.compile(r"0|-?[1-9][0-9]*|-?(0|[1-9][0-9]*)\.[0-9]*[1-9]")


def _field(help: str, *flags: str, metavar: str = "TEXT") -> Any:
    return typer.Option(*flags, help=help, metavar=metavar, rich_help_panel=_FIELDS, show_default=False)


Id = Annotated[str, typer.Argument(metavar="ID", help="A record's id, or a unique prefix of it.")]
Key = Annotated[str, typer.Argument(metavar="KEY", help="The subject, such as launch.price.")]
Scope = Annotated[list[str] | None, typer.Option(metavar="NAME=VALUE", help="Such as market=DE. May be repeated.")]
Reason = Annotated[str | None, typer.Option(metavar="TEXT", help="Why.")]
Effective = Annotated[str | None, _field("When it starts: an ISO date or time. Default: now.", metavar="TIME")]
Ref = Annotated[str | None, _field("Where a reviewer can check it.", metavar="REF")]
Quote = Annotated[str | None, _field("The exact supporting words.")]


class ValueType(StrEnum):
    AUTO = auto()
    TEXT = auto()
    NUMBER = auto()
    JSON = auto()


@dataclass
class FieldOptions:
    unit: Annotated[str | None, _field("Such as USD, % or h.", metavar="UNIT")] = None
    text: Annotated[str | None, _field("The statement in words.")] = None
    scope: Annotated[list[str] | None, _field("Where it applies. May be repeated.", metavar="NAME=VALUE")] = None
    effective: Effective = None
    expires: Annotated[str | None, _field("The first instant at which it no longer holds.", metavar="TIME")] = None
    temporary: Annotated[bool | None, _field("Lie over the standing value until --expires.", metavar="")] = None
    evidence: Ref = None
    quote: Quote = None
    reason: Annotated[str | None, _field("Why the change was made.")] = None
    source_type: Annotated[str | None, _field("Such as decision, current_state or correction.", metavar="TYPE")] = None
    kind: Annotated[str | None, _field("claim or constraint.", metavar="WORD")] = None
    supersedes: Annotated[list[str] | None, _field("A record that it replaces. May be repeated.", metavar="ID")] = None
    certainty: Annotated[
        str | None, _field("settled, inferred, contested, unresolved or verification_required.", metavar="WORD")
    ] = None
    confidence: Annotated[float | None, _field("From 0 to 1.", metavar="NUMBER")] = None
    state: Annotated[str | None, _field("active, ready, parked, blocked or archived.", metavar="WORD")] = None
    priority: Annotated[str | None, _field("next, active, later or none.", metavar="WORD")] = None
    handling: Annotated[str | None, _field("warn, verify_first or block.", metavar="WORD")] = None
    verify_with: Annotated[str | None, _field("The check that must verify it.", metavar="NAME")] = None
    derived_from: Annotated[list[str] | None, _field("A record that it sums up. May be repeated.", metavar="ID")] = None
    aliases: Annotated[list[str] | None, _field("Another name for the key. May be repeated.", "--alias")] = None

    def given(self, desk: Desk) -> dict[str, Any]:
        fields = vars(self) | {
            "scope": scope_of(self.scope),
            "evidence": evidence_of(self.evidence, self.quote),
            "quote": None,
            "supersedes": self.supersedes and [desk.id(prefix) for prefix in self.supersedes],
            "derived_from": self.derived_from and [desk.id(prefix) for prefix in self.derived_from],
        }
        return {name: value for name, value in fields.items() if value is not None}


@dataclass
class ValueOptions:
    positional: Annotated[str | None, typer.Argument(metavar="[VALUE]", help="Such as 5000, or PostgreSQL.")] = None
    value: Annotated[str | None, _field("The same as VALUE, for one that starts with a dash.", metavar="VALUE")] = None
    type: Annotated[
        ValueType,
        typer.Option(
            help="How to read VALUE. With auto, 12 and true are a number and a boolean; 3.10 and 007 are text."
        ),
    ] = ValueType.AUTO

    def given(self, unit: str | None) -> dict[str, Any]:
        if self.positional is not None and self.value is not None:
            raise typer.BadParameter("give VALUE or --value, not both")
        text = self.value if self.positional is None else not_an_option(self.positional)
        if (
            text
            and unit
            and self.type is ValueType.AUTO
            and not argument("value", lambda: read_quantity(text, unit), InvalidRecord)
        ):
            raise InvalidRecord(
                f"The value {excerpt(text)} has a unit but is no number; correct it, or add --type text."
            )
        return {} if text is None else {"value": _typed(text, self.type)}


def not_an_option(word: str | None) -> str | None:
    """Commands that take a negative number let unknown options through as arguments."""
    if word and re.match(r"-[^\d.$€£]", word):
        raise typer.BadParameter(f"there is no option {excerpt(word)}; see --help")
    return word


def _typed(text: str, wanted: ValueType) -> Any:
    if wanted is ValueType.TEXT or (wanted is ValueType.AUTO and not _PLAIN_NUMBER.fullmatch(text)):
        return {"true": True, "false": False}.get(text, text) if wanted is ValueType.AUTO else text
    try:
        return json.loads(text, parse_float=Decimal) if wanted is ValueType.JSON else Decimal(text)
    except (ValueError, ArithmeticError, RecursionError):
        raise InvalidRecord(f"The value {excerpt(text)} cannot be read as {wanted}; correct it, or --type.") from None


def scope_of(given: list[str] | None) -> dict[str, str] | None:
    try:
        pairs = [pair for option in given or () for pair in pairs_in(option)]
    except ValueError as fault:
        raise typer.BadParameter(str(fault), param_hint="--scope") from None
    return argument("scope", lambda: scope_of_pairs(pairs), InvalidArgument) or None


def evidence_of(ref: str | None, quote: str | None) -> dict[str, str] | None:
    return {name: part for name, part in (("ref", ref), ("quote", quote)) if part is not None} or None
