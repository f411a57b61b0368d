"""Runs a model on a spare core for an input that will soon be needed, while the caller's thread goes on.

A whole run goes to one thread. Threads that share a run wait for each other hundreds of times, and each wait is long
if other work has taken a core.
"""

import os
import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from typing import Generic, TypeVar

_Input = TypeVar("_Input", bound=Hashable)
_Output = TypeVar("_Output")

CORES = min(4, len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1)
_CACHE_SIZE = 4096
_MAX_BEGUN = 16


@cache
def _spare_threads(process: int) -> ThreadPoolExecutor:
    """Each process has its own, since threads do not survive a fork."""
    return ThreadPoolExecutor(CORES - 1, "inforce-models")


class Lookahead(Generic[_Input, _Output]):
    """A function that caches its latest results, and can `begin` to work one out before it is called."""

    def __init__(self, function: Callable[[_Input], _Output]) -> None:
        self._function = function
        self._results: OrderedDict[_Input, _Output] = OrderedDict()
        self._threads: dict[int, threading.local] = {}

    @property
    def _begun(self) -> dict[_Input, Future[_Output]]:
        """What this thread of this process has begun, and not yet taken."""
        own = self._threads.get(os.getpid()) or self._threads.setdefault(os.getpid(), threading.local())
        begun: dict[_Input, Future[_Output]] = vars(own).setdefault("begun", {})
        return begun

    def begin(self, input: _Input) -> None:
        if CORES == 1 or input in self._results or input in (begun := self._begun):
            return
        if len(begun) == _MAX_BEGUN:
            begun.pop(next(iter(begun))).cancel()
        with suppress(RuntimeError):  # No thread starts while Python exits.
            begun[input] = _spare_threads(os.getpid()).submit(self._function, input)

    def __call__(self, input: _Input) -> _Output:
        try:
            self._results.move_to_end(input)
            return self._results[input]
        except KeyError:
            pass
        begun = self._begun
        if (run := begun.pop(input, None)) is None or run.cancel():
            return self._keep(input, self._function(input))
        # Rather than wait for the spare thread, this one takes over what that has yet to start.
        for other in list(begun):
            if not run.done() and begun[other].cancel():
                del begun[other]
                self._keep(other, self._function(other))
        return self._keep(input, run.result())

    def _keep(self, input: _Input, output: _Output) -> _Output:
        self._results[input] = output
        if len(self._results) > _CACHE_SIZE:
            self._results.popitem(last=False)
        return output
