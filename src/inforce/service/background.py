"""Works out long reports on one thread in the background, and keeps the latest of each kind for each namespace."""

import logging
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Generic, TypeVar

from inforce.core.progress import report_progress_to
from inforce.service.session import Session

_Result = TypeVar("_Result")

TIME_LIMIT = 600  # Seconds.
_FIRST_WAIT = 0.04  # Seconds, in which a small memory's report may be ready for the caller that started it.


class OutOfTime(Exception):
    """Is raised within background work, at the next step of a loop whose progress it reports."""


@dataclass
class Job(Generic[_Result]):
    """One report. A job that is `finished` without a `result` has failed, or `ran_out` of time.

    `basis` is the last erasure before it, and the version of what it is about.
    """

    basis: tuple[int, int]
    started: datetime
    result: _Result | None = None
    ran_out: bool = False
    is_replaced: bool = False
    finished: threading.Event = field(default_factory=threading.Event)

    def run(self, work: Callable[[], _Result]) -> None:
        deadline = time.monotonic() + TIME_LIMIT

        def in_time(items: Iterable[Any], description: str, total: int | None) -> Iterator[Any]:
            for item in items:
                if self.is_replaced or time.monotonic() >= deadline:
                    raise OutOfTime
                yield item

        try:
            with report_progress_to(in_time):
                self.result = work()
        except OutOfTime:
            self.ran_out = True
        except Exception:
            logging.getLogger("inforce").exception("A report in the background failed.")
        self.finished.set()


class BackgroundWork:
    """Nothing piles up, since a new job takes the place of the last of its kind, and stops it.

    All callers share a result, so it is only for those from whom nothing is hidden.
    """

    def __init__(self) -> None:
        self._jobs: dict[tuple[str, str], Job[Any]] = {}
        self._waiting: dict[tuple[str, str], tuple[Job[Any], Callable[[], Any]]] = {}
        self._lock, self._is_working = threading.Lock(), False

    def job(
        self, session: Session, kind: str, work: Callable[[], _Result], version: int = 0, anew: bool = False
    ) -> Job[_Result]:
        """The latest job of a kind. One starts for a new `version`, and after an erasure, since results quote records.

        `anew` also replaces a job that has finished.
        """
        session.require_unrestricted("see this")
        with session.ledger.reading() as view:
            name, basis, now = (view.namespace, kind), (view.head.erased, version), session.now(view)
        with self._lock:
            if last := self._jobs.get(name):
                if last.basis >= basis and not (anew and last.finished.is_set()):
                    return last
                last.is_replaced = True
            job = self._jobs[name] = Job[_Result](basis, now)
            self._waiting[name] = job, work
            if not self._is_working:
                threading.Thread(target=self._work, daemon=True).start()
                self._is_working = True
        job.finished.wait(_FIRST_WAIT)
        return job

    def _work(self) -> None:
        while True:
            with self._lock:
                if not self._waiting:
                    self._is_working = False
                    return
                job, work = self._waiting.pop(next(iter(self._waiting)))
            job.run(work)
