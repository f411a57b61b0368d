"""The JSON Schema of a verb's arguments, and their parsing from JSON, for HTTP and MCP.

The values are left for the verb to validate, so that the errors are the same as in Python.
"""

from collections.abc import Callable
from decimal import Decimal
from functools import cache
from typing import Annotated, Any

import msgspec

from inforce.core.errors import InvalidArgument
from inforce.core.input_limits import excerpt
from inforce.core.names import did_you_mean
from inforce.protocol.help_texts import describe_argument
from inforce.protocol.verbs import Verb

_decode_members = msgspec.json.Decoder(dict[str, msgspec.Raw]).decode
_decode_any = msgspec.json.Decoder(float_hook=Decimal).decode
_DECODE_ERRORS = (ValueError, RecursionError, ArithmeticError, msgspec.DecodeError)
_STRUCTURED = ("table", "source", "layout", "defaults", "columns", "ruling")


def argument_types(verb: Verb) -> dict[str, Any]:
    """The JSON type of each argument of a verb, with those for paging."""
    return {**verb.parameter_types, **({"limit": int | None, "cursor": str | None} if verb.paged else {})}


def build_arguments_struct(verb: Verb) -> type:
    """Build a struct of the verb's arguments, from which msgspec makes the JSON Schema."""
    fields: list[Any] = []
    for name, kind in argument_types(verb).items():
        described = Annotated[kind, msgspec.Meta(description=describe_argument(name, verb.method))]  # type: ignore[valid-type]
        fields.append((name, described) if name in verb.required else (name, described, verb.default_of(name)))
    return msgspec.defstruct(f"{verb.title}Arguments", fields, kw_only=True, forbid_unknown_fields=True)


def add_array_items(schema: Any) -> Any:
    """The JSON Schema with `items` in every array, without which some model providers refuse a tool."""
    if isinstance(schema, list):
        return list(map(add_array_items, schema))
    if not isinstance(schema, dict):
        return schema
    anything = {"items": {"description": "Any JSON value."}} if schema.get("type") == "array" else {}
    return anything | {name: add_array_items(part) for name, part in schema.items()}


@cache
def _decoders(verb: Verb) -> dict[str, Callable[[Any], Any]]:
    return {
        argument: msgspec.json.Decoder(kind, float_hook=Decimal).decode
        if kind is bool or argument in (*verb.type_overrides, *_STRUCTURED)
        else _decode_any
        for argument, kind in argument_types(verb).items()
    }


def parse_arguments_into(arguments: dict[str, Any], verb: Verb, body: bytes) -> None:
    """Parse a request's body into `arguments`. After an error, those parsed so far remain for the refusal log."""
    decoders = _decoders(verb)
    try:
        members = _decode_members(body.removeprefix(b"\xef\xbb\xbf").strip() or b"{}")
    except _DECODE_ERRORS as fault:
        raise InvalidArgument(f"The body must be a JSON object of the arguments: {fault}.") from None
    for name in (name for name in decoders if name in members):
        try:
            arguments[name] = decoders[name](members[name])
        except _DECODE_ERRORS as fault:
            raise InvalidArgument(f"The argument `{name}` cannot be read: {excerpt(fault, 200)[1:-1]}.") from None
    if unknown := [name for name in members if name not in decoders]:
        hint, known = did_you_mean(unknown[0], decoders), ", ".join(decoders) or "none"
        raise InvalidArgument(f"`{verb.name}` has no argument {excerpt(unknown[0])}{hint}; it takes {known}.")
    if missing := [name for name in verb.required if name not in arguments]:
        raise InvalidArgument(f"`{verb.name}` needs the argument `{missing[0]}`.")
