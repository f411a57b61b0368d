"""The pages of the policy, the metrics and the API."""

import threading
from concurrent.futures import Future, wait
from typing import NamedTuple

from starlette.requests import Request
from starlette.responses import Response

from inforce.features.metrics.results import Metrics
from inforce.protocol.arguments import argument_types
from inforce.protocol.help_texts import describe_argument, summary_of
from inforce.server.openapi import ERROR_DESCRIPTIONS
from inforce.server.pages.common import PageRequest, redirect, render_page
from inforce.service.preview import setting_changes
from inforce.validation.policy import as_toml, read_policy
from inforce.verbs import BY_NAME, VERBS

_MAX_VERSIONS = 50
_SAMPLE = 20
_METRICS_WAIT = 2  # Seconds, after which the page says that it is measuring.


def policy(visit: PageRequest) -> Response:
    versions = visit.memory.policy.versions()[-_MAX_VERSIONS - 1 :]
    policies = [read_policy(version.settings) for version in versions]
    changes = [(), *map(setting_changes, policies, policies[1:])]
    history = list(zip(versions, changes, strict=True))[-_MAX_VERSIONS:][::-1]
    return visit.page("policy", history=history, toml=as_toml(versions[-1]).partition("\n")[2])


async def api(_: Request) -> Response:
    verbs = [
        (verb, summary_of(verb.method), {name: describe_argument(name, verb.method) for name in argument_types(verb)})
        for verb in VERBS
    ]
    return render_page("api", verbs=verbs, refusals=ERROR_DESCRIPTIONS)


class _MetricsRun(NamedTuple):
    """One measurement of a namespace.

    `erased` is the position of the last erasure before the run. Its cases quote records, so a later erasure discards
    it.
    """

    erased: int
    result: Future[Metrics]


class MetricsPage:
    """The page of the five metrics.

    They take a while, so they are measured in the background, one namespace at a time.
    """

    def __init__(self) -> None:
        self._runs: dict[str, _MetricsRun] = {}
        self._starting, self._measuring = threading.Lock(), threading.Lock()

    def page(self, visit: PageRequest) -> Response:
        result, position = self._run(visit, anew=False)
        if not wait([result], _METRICS_WAIT).done:
            return visit.page("measures", metrics=None)
        if result.exception():
            self._runs.pop(visit.caller.token.namespace, None)
        return visit.page("measures", metrics=result.result(), position=position, sample=_SAMPLE)

    def remeasure(self, visit: PageRequest) -> Response:
        self._run(visit, anew=True)
        return redirect("/measures")

    def _run(self, visit: PageRequest, anew: bool) -> tuple[Future[Metrics], int]:
        visit.caller.require_role(BY_NAME["metrics"])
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
                run = self._runs[view.namespace] = _MetricsRun(head.erased, result)
                threading.Thread(target=measure, daemon=True).start()
        return run.result, head.position
