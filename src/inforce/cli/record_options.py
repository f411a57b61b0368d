"""A record's fields as options, and how their text becomes the API's arguments."""

import json
import re
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum, auto
from typing import Annotated, Any

import typer

from inforce.cli.backend import Backend
from inforce.cli.options import parse_scope
from inforce.core.errors import InvalidRecord
from inforce.core.input_limits import excerpt
from inforce.validation.arguments import parse_argument
from inforce.validation.quantities import read_quantity, read_typed_value


def _field_option(metavar: str, *flags: str, help: str | None = None) -> Any:
    return typer.Option(*flags, help=help, metavar=metavar, rich_help_panel="Fields", show_default=False)


Ref = Annotated[str | None, _field_option("REF", help="Where a reviewer can check it.")]
Quote = Annotated[str | None, _field_option("TEXT", help="The exact supporting words.")]
_Time = Annotated[str | None, _field_option("TIME")]
_Text = Annotated[str | None, _field_option("TEXT")]
_Word = Annotated[str | None, _field_option("WORD")]
_Ids = Annotated[list[str] | None, _field_option("ID")]


class ValueType(StrEnum):
    """How the text of a value is to be read."""

    AUTO = auto()
    TEXT = auto()
    NUMBER = auto()
    JSON = auto()


@dataclass
class FieldOptions:
    """The fields of a record, other than its key and value."""

    unit: Annotated[str | None, _field_option("UNIT")] = None
    text: _Text = None
    scope: Annotated[list[str] | None, _field_option("NAME=VALUE")] = None
    within: Annotated[list[str] | None, _field_option("NAME=VALUE")] = None
    change: Annotated[str | None, _field_option("NAME")] = None
    effective: _Time = None
    expires: _Time = None
    temporary: Annotated[bool | None, _field_option("")] = None
    evidence: Ref = None
    quote: Quote = None
    reason: _Text = None
    source_type: Annotated[str | None, _field_option("TYPE")] = None
    kind: _Word = None
    supersedes: _Ids = None
    certainty: _Word = None
    confidence: Annotated[float | None, _field_option("NUMBER")] = None
    state: _Word = None
    priority: _Word = None
    handling: _Word = None
    verify_with: Annotated[str | None, _field_option("NAME")] = None
    derived_from: _Ids = None
    aliases: Annotated[list[str] | None, _field_option("TEXT", "--alias")] = None
    matches: Annotated[list[str] | None, _field_option("PATTERN")] = None
    must_match: Annotated[list[str] | None, _field_option("CALL")] = None
    must_not_match: Annotated[list[str] | None, _field_option("CALL")] = None

    def arguments(self, backend: Backend) -> dict[str, Any]:
        fields = vars(self) | {
            "scope": parse_scope(self.scope),
            "within": parse_scope(self.within, "within"),
            "evidence": evidence_of(self.evidence, self.quote),
            "quote": None,
            "supersedes": self.supersedes and [backend.resolve_id(prefix) for prefix in self.supersedes],
            "derived_from": self.derived_from and [backend.resolve_id(prefix) for prefix in self.derived_from],
        }
        return {name: value for name, value in fields.items() if value is not None}


@dataclass
class ValueOptions:
    """A record's value, as an argument or as `--value`, and its type."""

    positional: Annotated[str | None, typer.Argument(metavar="[VALUE]", help="Such as 5000, or PostgreSQL.")] = None
    value: Annotated[str | None, _field_option("VALUE", help="The same as VALUE, for one that starts with a dash.")] = (
        None
    )
    type: Annotated[
        ValueType,
        typer.Option(
            help="How to read VALUE. With auto, 12 and true are a number and a boolean; 3.10 and 007 are text."
        ),
    ] = ValueType.AUTO

    def arguments(self, unit: str | None) -> dict[str, Any]:
        if self.positional is not None and self.value is not None:
            raise typer.BadParameter("give VALUE or --value, not both")
        text = self.value if self.positional is None else reject_unknown_option(self.positional)
        if (
            text
            and unit
            and self.type is ValueType.AUTO
            and not parse_argument("value", lambda: read_quantity(text, unit), InvalidRecord)
        ):
            raise InvalidRecord(
                f"The value {excerpt(text)} has a unit but is no number; correct it, or add --type text."
            )
        return {} if text is None else {"value": _parse_value(text, self.type)}


def reject_unknown_option(word: str | None) -> str | None:
    """Return a positional argument, or raise a usage error if it looks like an option.

    A command that accepts negative numbers makes Typer pass unknown options on as arguments, so they are caught here.
    """
    if word and re.match(r"-[^\d.$€£]", word):
        raise typer.BadParameter(f"there is no option {excerpt(word)}; see --help")
    return word


def _parse_value(text: str, value_type: ValueType) -> Any:
    if value_type in (ValueType.TEXT, ValueType.AUTO):
        return read_typed_value(text) if value_type is ValueType.AUTO else text
    try:
        return json.loads(text, parse_float=Decimal) if value_type is ValueType.JSON else Decimal(text)
    except (ValueError, ArithmeticError, RecursionError):
        raise InvalidRecord(
            f"The value {excerpt(text)} cannot be read as {value_type}; correct it, or --type."
        ) from None


def evidence_of(ref: str | None, quote: str | None) -> dict[str, str] | None:
    return {name: part for name, part in (("ref", ref), ("quote", quote)) if part is not None} or None
