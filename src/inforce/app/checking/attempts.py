"""Work that is given up when its time is over, whatever it is waiting for."""

import logging
import time
from collections.abc import Callable
from contextlib import suppress
from contextvars import copy_context
from datetime import timedelta
from threading import Event, Lock, Thread

from inforce.core.checks import Failed
from inforce.intake.check_section import timeout_text

_log = logging.getLogger("inforce.checks")


class CheckFailed(Exception):
    """Its message is stored as the cause."""


class Attempt:
    """Starts at once, in a daemon thread: a function that hangs cannot be ended, and must not hold the process."""

    def __init__(self, name: str, work: Callable[["Attempt"], object], timeout: timedelta) -> None:
        self.seconds = timeout.total_seconds()
        self._deadline = time.monotonic() + self.seconds
        self._timed_out = Failed(f"it timed out after {timeout_text(timeout)}")
        self._output: object = self._timed_out
        self._done = Event()
        self._lock = Lock()
        self._stop: Callable[[], object] | None = None
        self._given_up = False
        Thread(target=copy_context().run, args=(self._run, name, work), name=f"check {name}", daemon=True).start()

    def stop_with(self, stop: Callable[[], object]) -> None:
        """Tells it how to break off what the work is waiting for."""
        with self._lock:
            self._stop = stop
        if self._given_up:
            self.give_up()

    def output(self) -> object:
        """What the work returned, or `Failed`."""
        if self._done.wait(max(0.0, self._deadline - time.monotonic())):
            return self._output
        self.give_up()
        return self._timed_out

    def give_up(self) -> None:
        with self._lock:
            self._given_up = True
            stop, self._stop = self._stop, None
        if stop and not self._done.is_set():
            with suppress(OSError):
                stop()

    def _run(self, name: str, work: Callable[["Attempt"], object]) -> None:
        try:
            output = work(self)
        except CheckFailed as failure:
            output = Failed(str(failure))
        except BaseException as error:  # noqa: BLE001 - a user's function may raise anything, SystemExit included.
            # The message may hold a secret, so it goes to the program's own log and not to the ledger.
            _log.info("The live check %r raised.", name, exc_info=True)
            output = Failed(f"it raised {type(error).__name__}")
        if time.monotonic() <= self._deadline:
            self._output = output
        self._done.set()
