"""The fields of a record, as callers and files give them."""

from collections.abc import Mapping
from datetime import datetime
from decimal import Decimal
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, PlainValidator, ValidationError, ValidationInfo

from inforce.core.errors import InvalidRecord
from inforce.core.limits import KEY_CHARACTERS, checked_name, checked_text
from inforce.core.moments import instant
from inforce.core.policy import Policy, source_type_name
from inforce.core.record import Evidence
from inforce.core.scope import read_scope
from inforce.core.terms import Certainty, Priority, State
from inforce.core.value import checked_value
from inforce.intake.validation import complaints

_EVIDENCE_PARTS = frozenset({"ref", "quote", "verified"})


def _policy(info: ValidationInfo) -> Policy:
    assert isinstance(info.context, Policy)
    return info.context


def _words(given: object) -> str | None:
    text = checked_text(given)
    return text if text.strip() else None


def _unit(given: object) -> str | None:
    return None if isinstance(given, str) and not given.strip() else checked_name(given)


def _names(given: object) -> tuple[str, ...]:
    items = given if isinstance(given, list | tuple | set | frozenset) else [given]
    names = tuple(dict.fromkeys(checked_name(item, KEY_CHARACTERS) for item in items))
    checked_text("".join(names))
    return names


def _evidence(given: object) -> Evidence | None:
    if isinstance(given, (dict, Mapping)) and given.keys() <= _EVIDENCE_PARTS:
        ref, quote = given.get("ref"), given.get("quote")
    elif isinstance(given, Evidence):
        ref, quote = given.ref, given.quote
    elif isinstance(given, str):
        ref, quote = given, None
    else:
        raise ValueError("must be a mapping with `ref` and `quote`")
    ref, quote = _words("" if ref is None else ref), _words("" if quote is None else quote)
    return Evidence(ref and ref.strip(), quote) if ref or quote else None


def _term(given: object) -> object:
    return source_type_name(given) if isinstance(given, str) and len(given) < 100 else given


def _fraction(given: object) -> object:
    if isinstance(given, bool):
        raise ValueError("must be a number from 0 to 1")
    return float(given) if isinstance(given, Decimal) and not given.is_snan() else given


Name = Annotated[str, PlainValidator(checked_name)]
Names = Annotated[tuple[str, ...], PlainValidator(_names)]
Words = Annotated[str | None, PlainValidator(_words)]
Instant = Annotated[datetime, PlainValidator(lambda given, info: instant(given, _policy(info).zone))]
Scope = Annotated[dict[str, str], PlainValidator(lambda given, info: _policy(info).spelled(read_scope(given)))]
SourceType = Annotated[str, PlainValidator(lambda given, info: _policy(info).known_source_type(checked_name(given)))]
_Term = BeforeValidator(_term)


class HeadingFields(BaseModel):
    model_config = ConfigDict(defer_build=True)

    id: Name | None = None
    key: Annotated[str, PlainValidator(lambda given: checked_name(given, KEY_CHARACTERS))] | None = None
    supersedes: Names = ()
    derived_from: Names = ()


class TermsFields(BaseModel):
    model_config = ConfigDict(defer_build=True)

    effective: Instant | None = None
    evidence: Annotated[Evidence | None, PlainValidator(_evidence)] = None
    reason: Words = None


class RecordFields(TermsFields, HeadingFields):
    model_config = ConfigDict(extra="forbid")

    value: Annotated[Any, PlainValidator(checked_value)] = None
    unit: Annotated[str | None, PlainValidator(_unit)] = None
    text: Words = None
    source_type: SourceType
    kind: Annotated[Literal["claim", "constraint"], _Term] | None = None
    scope: Scope | None = None
    expires: Instant | None = None
    temporary: bool = False
    certainty: Annotated[Certainty, _Term] = Certainty.SETTLED
    confidence: Annotated[float, Field(ge=0, le=1, allow_inf_nan=False), BeforeValidator(_fraction)] | None = None
    state: Annotated[State, _Term] = State.ACTIVE
    priority: Annotated[Priority, _Term] = Priority.NONE
    handling: Annotated[Literal["warn", "verify_first", "block"], _Term] | None = None
    verify_with: Name | None = None
    aliases: Names = ()


class ElevationFields(BaseModel):
    model_config = ConfigDict(defer_build=True)

    id: Name | None = None
    source_type: SourceType
    outranks: SourceType
    mode: Name
    scope: Scope | None = None
    expires: Instant | None = None
    until: Name | None = None
    reason: Words = None


FIELD_NAMES = tuple(RecordFields.model_fields)
_Fields = TypeVar("_Fields", bound=BaseModel)


def read_fields(model: type[_Fields], given: Mapping[str, object], policy: Policy) -> _Fields:
    """A field that is None counts as not given."""
    try:
        return model.model_validate({name: value for name, value in given.items() if value is not None}, context=policy)
    except ValidationError as error:
        raise InvalidRecord(f"The field {complaints(error, lambda _: FIELD_NAMES)}.") from None
