"""The class decorator with which `Memory`, `Policies` and `Admin` work on a server as they do on a local store.

Every use of a memory imports this file, so it imports no HTTP library.
"""

from collections.abc import Callable
from functools import wraps
from inspect import isfunction
from typing import Any, TypeVar

from inforce.core.errors import InvalidArgument

_Class = TypeVar("_Class", bound=type)


def forwarding_to_server(cls: _Class) -> _Class:
    """Send each served method to the instance's `_remote` connection, if it has one.

    Such an instance has no `_session`, so a method that needs one and is not served raises `InvalidArgument`.
    """
    for name, method in list(vars(cls).items()):
        if isfunction(method) and not name.startswith("__"):
            setattr(cls, name, _wrap(method))
    cls._session = _MissingSession()  # type: ignore[attr-defined]
    return cls


def _wrap(method: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(method)
    def forward(self: Any, /, *positional: Any, **keywords: Any) -> Any:
        if self._remote is not None and self._remote.serves(method):
            return self._remote.forward(method, positional, keywords)
        return method(self, *positional, **keywords)

    return forward


class _MissingSession:
    """A descriptor that is reached only on an instance without a `_session` of its own."""

    def __get__(self, instance: object, owner: type) -> "_MissingSession":
        if instance is None:
            return self
        raise not_served_error()


def not_served_error() -> InvalidArgument:
    return InvalidArgument("This needs the memory's own folder or postgresql:// URL, and not that of a server.")
