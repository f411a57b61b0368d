"""Progress reporting for long loops. The CLI installs a tracker; without one, nothing is reported."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeAlias, TypeVar

_Item = TypeVar("_Item")
Tracker: TypeAlias = Callable[[Iterable[Any], str, int | None], Iterable[Any]]

_tracker: ContextVar[Tracker | None] = ContextVar("tracker", default=None)


def track_progress(items: Iterable[_Item], description: str, total: int | None = None) -> Iterable[_Item]:
    """Wraps the items of a long loop, so that the current tracker can show how far it is."""
    tracker = _tracker.get()
    return tracker(items, description, total) if tracker else items


@contextmanager
def report_progress_to(tracker: Tracker) -> Iterator[None]:
    """Makes `tracker` the current one within the block."""
    token = _tracker.set(tracker)
    try:
        yield
    finally:
        _tracker.reset(token)
