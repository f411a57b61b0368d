"""The arguments of a read, checked."""

from collections.abc import Callable
from enum import StrEnum
from typing import TypeVar

from inforce.core.errors import InforceError, InvalidQuestion, NotFound
from inforce.core.limits import KEY_CHARACTERS, checked_name, excerpt
from inforce.core.names import fold
from inforce.core.policy import Policy
from inforce.core.scope import read_scope

_Value = TypeVar("_Value")
_Term = TypeVar("_Term", bound=StrEnum)


def argument(name: str, read: Callable[[], _Value], refusal: type[InforceError] = InvalidQuestion) -> _Value:
    try:
        return read()
    except ValueError as fault:
        raise refusal(f"The {name} {fault}.") from None


def key_argument(key: object) -> str:
    return argument("key", lambda: checked_name(key, KEY_CHARACTERS))


def id_argument(id: object) -> str:
    return argument("id", lambda: checked_name(id), NotFound)


def scope_argument(scope: object, policy: Policy) -> dict[str, str]:
    return argument("scope", lambda: policy.spelled(read_scope(scope)))


def term_argument(name: str, terms: type[_Term], given: object, refusal: type[InforceError] = InvalidQuestion) -> _Term:
    try:
        return terms(fold(str(given)))
    except ValueError:
        raise refusal(f"The {name} cannot be {excerpt(given)}; give one of {', '.join(terms)}.") from None
