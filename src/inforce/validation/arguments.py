"""Validation of the arguments that verbs share, such as a key, an id or a scope."""

from collections.abc import Callable
from enum import StrEnum
from typing import TypeVar

from inforce.core.errors import InforceError, InvalidQuestion, NotFound
from inforce.core.input_limits import KEY_CHARACTERS, excerpt, validate_name
from inforce.core.names import fold
from inforce.core.policy import Policy
from inforce.core.scope import parse_scope

_Value = TypeVar("_Value")
_Enum = TypeVar("_Enum", bound=StrEnum)


def parse_argument(name: str, read: Callable[[], _Value], error_type: type[InforceError] = InvalidQuestion) -> _Value:
    """Calls `read`, and turns its `ValueError` into an error that names the argument."""
    try:
        return read()
    except ValueError as fault:
        raise error_type(f"The {name} {fault}.") from None


def key_argument(key: object) -> str:
    return parse_argument("key", lambda: validate_name(key, KEY_CHARACTERS))


def id_argument(id: object) -> str:
    return parse_argument("id", lambda: validate_name(id), NotFound)


def scope_argument(scope: object, policy: Policy) -> dict[str, str]:
    return parse_argument("scope", lambda: policy.resolve_aliases(parse_scope(scope)))


def enum_argument(name: str, enum: type[_Enum], raw: object, error_type: type[InforceError] = InvalidQuestion) -> _Enum:
    """Reads a member of an enumeration, in any letter case."""
    try:
        return enum(fold(str(raw)))
    except ValueError:
        raise error_type(f"The {name} cannot be {excerpt(raw)}; give one of {', '.join(enum)}.") from None
