"""How a write waits for its turn: for as long as the write before it takes, and with a message if that is long."""

import logging
import os
import threading
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from time import monotonic

from inforce.core.errors import StorageError

HELD_ADVICE = "Another process is holding it; try again when that one has finished."
WAIT_SLICE = 0.2  # Seconds. Python handles Ctrl-C only between the calls that wait.
_BRIEF_SECONDS = 2.0
_LONGEST_ATTEMPT = 10.0  # Seconds.

_is_brief: ContextVar[bool] = ContextVar("is_brief", default=False)
_holders: dict[Hashable, tuple[int, int]] = {}  # By lock, the process and thread. A fork copies the dictionary.


@contextmanager
def waiting_briefly() -> Iterator[None]:
    """Within the block, a write raises `StorageError` rather than wait for a long one.

    It is for hooks, which a client gives up on, and for what a read stores in passing.
    """
    token = _is_brief.set(True)
    try:
        yield
    finally:
        _is_brief.reset(token)


class LockWait:
    """One write's wait, which may be for several locks in turn. `require_open` calls it off by raising."""

    def __init__(self, location: str, require_open: Callable[[], None]) -> None:
        self._location, self._require_open = location, require_open
        self._quiet_until: float | None = monotonic() + _BRIEF_SECONDS

    def until(self, attempt: Callable[[float], bool]) -> None:
        """Repeats `attempt` until it returns true. It is given the seconds for which it may block."""
        while not attempt(_LONGEST_ATTEMPT if self._quiet_until is None else max(self._quiet_until - monotonic(), 0)):
            self._require_open()
            if self._quiet_until is not None and monotonic() >= self._quiet_until:
                if _is_brief.get():
                    raise StorageError(f"The memory at {self._location} is locked for writing. {HELD_ADVICE}")
                message = "Waiting for another write to the memory at %s, such as an import, to finish."
                logging.getLogger("inforce").warning(message, self._location)
                self._quiet_until = None

    @contextmanager
    def queued(self, queue: threading.Lock) -> Iterator[None]:
        """Waits behind the other threads of this process, and holds them back during the block."""
        self.until(lambda seconds: queue.acquire(timeout=min(seconds, WAIT_SLICE)))
        try:
            yield
        finally:
            queue.release()


def require_not_held(lock: Hashable, location: str) -> None:
    """Refuses a write from the thread that holds the lock, which would wait for itself."""
    if _holders.get(lock) == _this_thread():
        raise StorageError(
            f"The memory at {location} is being written by this very thread. Write after that write has returned."
        )


@contextmanager
def holding(lock: Hashable) -> Iterator[None]:
    """Notes that this thread holds the lock. The block must end before the lock is released."""
    _holders[lock] = _this_thread()
    try:
        yield
    finally:
        _holders.pop(lock, None)


def _this_thread() -> tuple[int, int]:
    return os.getpid(), threading.get_ident()
