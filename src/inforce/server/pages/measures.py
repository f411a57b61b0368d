"""The page of the five metrics. They take a while, so they are measured in the background."""

from starlette.responses import Response

from inforce.features.metrics.results import Metrics
from inforce.features.metrics.run import duration_text, measure
from inforce.server.pages.common import PageRequest, redirect
from inforce.server.pages.ruling_words import about_models
from inforce.service.background import TIME_LIMIT, BackgroundWork, Job
from inforce.verbs import BY_NAME

_SAMPLE = 20
_MAX_CASES = 20
_RELOAD_SECONDS = 3


class MetricsPage:
    def __init__(self, background: BackgroundWork) -> None:
        self._background = background

    def page(self, visit: PageRequest) -> Response:
        job = self._measurement(visit, anew=False)
        is_finished = job.finished.is_set()
        if metrics := job.result:
            return self._results(visit, job, metrics)
        reply = visit.page("measures", job=job, metrics=None, is_finished=is_finished, minutes=TIME_LIMIT // 60)
        if not is_finished:
            reply.headers["refresh"] = str(_RELOAD_SECONDS)
        return reply

    def remeasure(self, visit: PageRequest) -> Response:
        self._measurement(visit, anew=True)
        return redirect("/measures")

    def _measurement(self, visit: PageRequest, anew: bool) -> Job[Metrics]:
        visit.caller.require_role(BY_NAME["metrics"])
        session = visit.session.without_download
        return self._background.job(session, "metrics", lambda: measure(session, None, _SAMPLE, TIME_LIMIT), anew=anew)

    def _results(self, visit: PageRequest, job: Job[Metrics], metrics: Metrics) -> Response:
        rates = [metrics.stale_answers, metrics.pending_contamination]
        rates += [metrics.conflict_detection, metrics.provenance_completeness]
        lists = [cases for rate in rates for cases in (rate.failures, rate.unanswered + rate.errors)]
        lists += [latency.failures for latency in metrics.correction_latency]
        ids = {id for cases in lists for case in cases[:_MAX_CASES] for id in case.records[:1]}
        with visit.session.reading() as view:
            records = {entry.id: entry.as_record(visit.now) for entry in view.entries(ids)}
            has_changed = view.position != metrics.position
        load_error = visit.session.without_download.embeddings.models.load_error
        warnings = [warning for warning in metrics.warnings if warning != load_error]
        return visit.page(
            "measures",
            job=job,
            metrics=metrics,
            records=records,
            has_changed=has_changed,
            warnings=[*warnings, *filter(None, [about_models(visit.session)])],
            sample=_SAMPLE,
            most=_MAX_CASES,
            duration=duration_text,
        )
