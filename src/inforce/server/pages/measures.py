"""The five metrics. They take a while, so they are measured in the background, one namespace at a time."""

import threading
from concurrent.futures import Future, wait
from typing import NamedTuple

from starlette.responses import Response

from inforce.core.metrics import Metrics
from inforce.server.pages.frame import Visit, see
from inforce.wire.verbs import BY_NAME

_SAMPLE = 20
_PATIENCE = 2  # Seconds, after which the page says that it is measuring.


class _Run(NamedTuple):
    """Its cases quote records, so it is dropped at the next erasure."""

    erased: int
    result: Future[Metrics]


class Measures:
    def __init__(self) -> None:
        self._runs: dict[str, _Run] = {}
        self._starting, self._measuring = threading.Lock(), threading.Lock()

    def page(self, visit: Visit) -> Response:
        result, position = self._run(visit, anew=False)
        if not wait([result], _PATIENCE).done:
            return visit.page("measures", metrics=None)
        if result.exception():
            self._runs.pop(visit.caller.token.namespace, None)
        return visit.page("measures", metrics=result.result(), position=position, sample=_SAMPLE)

    def again(self, visit: Visit) -> Response:
        self._run(visit, anew=True)
        return see("/measures")

    def _run(self, visit: Visit, anew: bool) -> tuple[Future[Metrics], int]:
        visit.caller.require_standing(BY_NAME["metrics"])
        admin, result = visit.memory.admin, Future[Metrics]()
        with visit.caller.session.ledger.reading() as view:
            head = view.head

        def measure() -> None:
            try:
                with self._measuring:
                    result.set_result(admin.metrics(sample=_SAMPLE))
            except Exception as error:  # noqa: BLE001 - the page raises it.
                result.set_exception(error)

        with self._starting:
            run = self._runs.get(view.namespace)
            if run is None or run.erased != head.erased or (anew and run.result.done()):
                run = self._runs[view.namespace] = _Run(head.erased, result)
                threading.Thread(target=measure, daemon=True).start()
        return run.result, head.position
