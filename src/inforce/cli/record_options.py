"""A record's fields as options, and how their text becomes the API's arguments."""

import json
import re
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum, auto
from typing import Annotated, Any

import typer

from inforce.cli.backend import Desk
from inforce.cli.options import scope_of
from inforce.core.errors import InvalidRecord
from inforce.core.limits import excerpt
from inforce.validation.arguments import argument
from inforce.validation.quantities import read_quantity

_PLAIN_NUMBER = re.compile(r"0|-?[1-9][0-9]*|-?(0|[1-9][0-9]*)\.[0-9]*[1-9]")


def _field(metavar: str, *flags: str, help: str | None = None) -> Any:
    return typer.Option(*flags, help=help, metavar=metavar, rich_help_panel="Fields", show_default=False)


Ref = Annotated[str | None, _field("REF", help="Where a reviewer can check it.")]
Quote = Annotated[str | None, _field("TEXT", help="The exact supporting words.")]
_Time = Annotated[str | None, _field("TIME")]
_Text = Annotated[str | None, _field("TEXT")]
_Word = Annotated[str | None, _field("WORD")]
_Ids = Annotated[list[str] | None, _field("ID")]


class ValueType(StrEnum):
    AUTO = auto()
    TEXT = auto()
    NUMBER = auto()
    JSON = auto()


@dataclass
class FieldOptions:
    unit: Annotated[str | None, _field("UNIT")] = None
    text: _Text = None
    scope: Annotated[list[str] | None, _field("NAME=VALUE")] = None
    effective: _Time = None
    expires: _Time = None
    temporary: Annotated[bool | None, _field("")] = None
    evidence: Ref = None
    quote: Quote = None
    reason: _Text = None
    source_type: Annotated[str | None, _field("TYPE")] = None
    kind: _Word = None
    supersedes: _Ids = None
    certainty: _Word = None
    confidence: Annotated[float | None, _field("NUMBER")] = None
    state: _Word = None
    priority: _Word = None
    handling: _Word = None
    verify_with: Annotated[str | None, _field("NAME")] = None
    derived_from: _Ids = None
    aliases: Annotated[list[str] | None, _field("TEXT", "--alias")] = None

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
    value: Annotated[str | None, _field("VALUE", help="The same as VALUE, for one that starts with a dash.")] = None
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


def evidence_of(ref: str | None, quote: str | None) -> dict[str, str] | None:
    return {name: part for name, part in (("ref", ref), ("quote", quote)) if part is not None} or None
