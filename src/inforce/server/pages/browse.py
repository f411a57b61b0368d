"""The pages that change nothing: a subject's timeline, a question's ruling, the policy, the metrics and the API."""

import threading
from collections.abc import Sequence
from concurrent.futures import Future, wait
from datetime import datetime, timedelta
from itertools import groupby
from typing import NamedTuple

from starlette.requests import Request
from starlette.responses import Response

from inforce.core.errors import InforceError
from inforce.core.names import subject_of
from inforce.core.record import Record
from inforce.core.scope import canonical_scope
from inforce.core.time import parse_instant
from inforce.features.metrics.results import Metrics
from inforce.protocol.arguments import argument_types
from inforce.protocol.help_texts import describe_argument, summary_of
from inforce.server.openapi import ERROR_DESCRIPTIONS
from inforce.server.pages.common import PageRequest, redirect, render_page
from inforce.service import browse
from inforce.service.preview import setting_changes
from inforce.validation.arguments import parse_argument
from inforce.validation.policy import as_toml, read_policy
from inforce.verbs import BY_NAME, VERBS

_MARGIN, _OPEN_END = 2.0, 14.0  # Percentages of the width. Bars without an end run on into `_OPEN_END`.
_MIN_BAR_WIDTH = 0.8

_MAX_SCOPES, _MAX_RECORDS_PER_SCOPE, _MAX_SUBJECTS, _MAX_VERSIONS = 40, 20, 200, 50

_SAMPLE = 20
_METRICS_WAIT = 2  # Seconds, after which the page says that it is measuring.


class TimelineBar(NamedTuple):
    """A record's bar, with its start and width in percentages of the chart."""

    record: Record
    x: float
    width: float


class TimelineChart:
    """Lays out records as bars over time. A vertical line is drawn at the moment `mark`."""

    def __init__(self, records: Sequence[Record], now: datetime, mark: datetime) -> None:
        moments = [mark, *(moment for record in records for moment in (record.effective or now, record.ends) if moment)]
        self.first, self.last, self.mark, self._now = min(moments), max(moments), mark, now
        self._span = max(self.last - self.first, timedelta(seconds=1))

    def x(self, moment: datetime) -> float:
        return round(_MARGIN + (moment - self.first) / self._span * (100 - _MARGIN - _OPEN_END), 2)

    def bar(self, record: Record) -> TimelineBar:
        x = self.x(record.effective or self._now)
        return TimelineBar(record, x, round(max((self.x(record.ends) if record.ends else 100) - x, _MIN_BAR_WIDTH), 2))


def timeline(visit: PageRequest) -> Response:
    key, on, session = visit.query.get("key", "").strip(), visit.query.get("on") or None, visit.caller.session
    if not (key and (records := visit.memory.timeline(key))):
        with session.reading() as view:
            current_key = view.current_keys()
        subjects = [name for name in browse.subjects_containing(session, key) if subject_of(current_key(name)) == name]
        return visit.page("subjects", key=key, subjects=subjects[:_MAX_SUBJECTS], total=len(subjects))
    if (current := records[-1].key) and subject_of(current) != subject_of(key):  # It has been renamed.
        return redirect("/timeline", key=current, on=on)
    now, zone = session.time(), visit.policy.zone
    today = now.astimezone(zone).date().isoformat()
    moment = None if on in (None, today) else parse_argument("date", lambda: parse_instant(on, zone))

    def scope_key(record: Record) -> tuple[int, list[tuple[str, str]]]:
        return len(record.scope), sorted(visit.policy.resolve_stored_aliases(canonical_scope(record.scope)))

    scopes = [list(group) for _, group in groupby(sorted(records, key=scope_key), scope_key)]
    lanes = [
        (group[-1].scope, visit.memory.get(key, scope=group[-1].scope, as_of=moment), group[-_MAX_RECORDS_PER_SCOPE:])
        for group in scopes[:_MAX_SCOPES]
    ]
    shown = [record for *_, group in lanes for record in group]
    picture, day = TimelineChart(shown, now, moment or now), (moment or now).astimezone(zone).date().isoformat()
    return visit.page("timeline", key=key, day=day, lanes=lanes, picture=picture, left_out=len(records) - len(shown))


def ask(visit: PageRequest) -> Response:
    question = visit.query.get("q", "").strip()
    try:
        return visit.page("ask", question=question, ruling=visit.memory.ask(question) if question else None)
    except InforceError as error:
        return visit.page("ask", error, question=question, ruling=None)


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
