"""`Verb`: a route bound to its method, whose signature supplies the arguments, defaults and result type."""

import inspect
import operator
from collections import abc
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from functools import cached_property, reduce
from types import UnionType
from typing import Any, Union, Unpack, get_args, get_origin, get_type_hints

from inforce.core.record import Evidence
from inforce.protocol.record_fields import RecordChanges
from inforce.protocol.routes import Route
from inforce.service.session import Session

_JSON = str | bool | int | float | dict[str, Any] | list[Any] | None
_JSON_TYPES: dict[object, object] = {date: str, datetime: str, Decimal: float, Evidence: dict[str, str]}
_CONTAINERS: dict[object, Any] = {abc.Mapping: dict, abc.Sequence: list, abc.Iterable: list}


@dataclass(frozen=True, eq=False, kw_only=True)
class Verb(Route):
    """A route that can be called. `build_owner` makes, from a session, the object that `method` is called on."""

    method: Callable[..., Any]
    build_owner: Callable[[Session], object]

    @property
    def title(self) -> str:
        return self.name.title().replace("/", "")

    def call(self, session: Session, arguments: Mapping[str, Any]) -> Any:
        return self.method(self.build_owner(session), **arguments)

    @cached_property
    def signature(self) -> inspect.Signature:
        return inspect.signature(self.method)

    @cached_property
    def _hints(self) -> dict[str, Any]:
        return get_type_hints(self.method)

    @property
    def returns(self) -> Any:
        return self._hints["return"]

    @cached_property
    def has_prompt(self) -> bool:
        """Whether its result has a text for a model, which a reply over HTTP then carries."""
        return hasattr(self.returns, "to_prompt")

    @cached_property
    def parameter_types(self) -> dict[str, Any]:
        """The types of its arguments, as JSON has them."""
        hints: dict[str, Any] = {}
        for name, parameter in list(self.signature.parameters.items())[1:]:
            hint = self._hints[name]
            if parameter.kind is not parameter.VAR_KEYWORD:
                hints[name] = hint
            elif get_origin(hint) is Unpack:
                hints |= get_type_hints(get_args(hint)[0])
            else:
                hints |= get_type_hints(RecordChanges) | {"status": str | None}
        hints = {name: _JSON if hint is Any else hint for name, hint in hints.items()}
        types = {
            name: self.type_overrides[name] if name in self.type_overrides else _json_type_of(hint)
            for name, hint in hints.items()
        }
        return {name: kind for name, kind in types.items() if kind is not None}

    @cached_property
    def required(self) -> list[str]:
        return [name for name in self.parameter_types if self.default_of(name) is inspect.Parameter.empty]

    def default_of(self, argument: str) -> Any:
        parameters = self.signature.parameters
        return parameters[argument].default if argument in parameters else None


def _json_type_of(hint: Any) -> Any:
    origin, parts = get_origin(hint), tuple(map(_json_type_of, get_args(hint)))
    if origin in (Union, UnionType):
        return reduce(operator.or_, dict.fromkeys(parts))
    return _CONTAINERS[origin][parts] if origin in _CONTAINERS else _JSON_TYPES.get(hint, hint)
