"""A verb's arguments, from JSON. What they may hold is for the verb to check, so that its errors are the usual ones."""

import re
from collections.abc import Callable
from decimal import Decimal
from functools import cache
from typing import Any, NamedTuple

import msgspec

from inforce.core.errors import InvalidArgument, InvalidQuestion
from inforce.core.limits import excerpt
from inforce.core.names import did_you_mean
from inforce.wire.verbs import BY_NAME, LARGEST_PAGE, PAGE, Verb

_CURSOR = re.compile(r"([0-9]{1,18})\.([0-9]{1,18})")
_members = msgspec.json.Decoder(dict[str, msgspec.Raw]).decode
_anything = msgspec.json.Decoder(float_hook=Decimal).decode
_FAULTS = (ValueError, RecursionError, ArithmeticError, msgspec.DecodeError)
_STRUCTURED = ("table", "source", "layout", "defaults", "columns", "ruling")


class Paging(NamedTuple):
    """A list is read as it was at the `position` of its first page, so that writes meanwhile shift nothing."""

    size: int
    position: int | None
    offset: int


def types_of(verb: Verb) -> dict[str, Any]:
    return {**verb.takes, **({"limit": int | None, "cursor": str | None} if verb.paged else {})}


@cache
def _decoders(name: str) -> dict[str, Callable[[Any], Any]]:
    verb = BY_NAME[name]
    return {
        argument: msgspec.json.Decoder(kind, float_hook=Decimal).decode
        if kind is bool or argument in (*verb.instead, *_STRUCTURED)
        else _anything
        for argument, kind in types_of(verb).items()
    }


def read_into(arguments: dict[str, Any], verb: Verb, body: bytes) -> None:
    """What was read before a fault stays in `arguments`, for the audit."""
    decoders = _decoders(verb.name)
    try:
        members = _members(body.removeprefix(b"\xef\xbb\xbf").strip() or b"{}")
    except _FAULTS as fault:
        raise InvalidArgument(f"The body must be a JSON object of the arguments: {fault}.") from None
    for name in (name for name in decoders if name in members):
        try:
            arguments[name] = decoders[name](members[name])
        except _FAULTS as fault:
            raise InvalidArgument(f"The argument `{name}` cannot be read: {excerpt(fault, 200)[1:-1]}.") from None
    if unknown := [name for name in members if name not in decoders]:
        hint, known = did_you_mean(unknown[0], decoders), ", ".join(decoders) or "none"
        raise InvalidArgument(f"`{verb.name}` has no argument {excerpt(unknown[0])}{hint}; it takes {known}.")
    if missing := [name for name in verb.required if name not in arguments]:
        raise InvalidArgument(f"`{verb.name}` needs the argument `{missing[0]}`.")


def paging_from(arguments: dict[str, Any], verb: Verb) -> Paging:
    """Takes out the arguments that are not the verb's own."""
    limit = arguments.get("limit") if "limit" in verb.takes else arguments.pop("limit", None)
    if limit is not None and (type(limit) is not int or limit < 1):
        raise InvalidQuestion("The limit must be a whole number from 1 up.")
    size, cursor = min(limit or PAGE, LARGEST_PAGE), arguments.pop("cursor", None)
    if cursor is None:
        return Paging(size, None, 0)
    if not (found := isinstance(cursor, str) and _CURSOR.fullmatch(cursor)):
        raise InvalidQuestion("The cursor must be the `next` of an earlier page.")
    return Paging(size, int(found[1]), int(found[2]))
