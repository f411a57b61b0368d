"""Long work says how far it is, to whoever is listening."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeAlias, TypeVar

_Item = TypeVar("_Item")
Tracker: TypeAlias = Callable[[Iterable[Any], str, int | None], Iterable[Any]]

_tracker: ContextVar[Tracker | None] = ContextVar("tracker", default=None)


def tracked(items: Iterable[_Item], doing: str, total: int | None = None) -> Iterable[_Item]:
    tracker = _tracker.get()
    return tracker(items, doing, total) if tracker else items


@contextmanager
def tracking(tracker: Tracker) -> Iterator[None]:
    token = _tracker.set(tracker)
    try:
        yield
    finally:
        _tracker.reset(token)
