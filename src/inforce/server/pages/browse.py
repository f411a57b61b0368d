"""The pages that only show: a subject's timeline, a question's ruling, the policy, and the API.

Records as bars over time, in percentages of the width.

The five metrics. They take a while, so they are measured in the background, one namespace at a time.
"""

import threading
from collections.abc import Sequence
from concurrent.futures import Future, wait
from datetime import datetime, timedelta
from itertools import groupby
from typing import NamedTuple

from starlette.requests import Request
from starlette.responses import Response

from inforce.core.errors import InforceError
from inforce.core.record import Record
from inforce.core.scope import where_of
from inforce.core.time import instant
from inforce.features.metrics.results import Metrics
from inforce.protocol.arguments import types_of
from inforce.protocol.help import meaning_of, summary_of
from inforce.server.openapi import REFUSALS
from inforce.server.pages.layout import Visit, rendered, see
from inforce.service import browse
from inforce.service.preview import setting_changes
from inforce.validation.arguments import argument
from inforce.validation.policy import as_toml, read_policy
from inforce.verbs import BY_NAME, VERBS

_MARGIN, _OPEN_END = 2.0, 14.0  # What has no end is seen to go on.
_THINNEST = 0.8

_SCOPES, _OF_A_SCOPE, _SUBJECTS, _VERSIONS = 40, 20, 200, 50

_SAMPLE = 20
_PATIENCE = 2  # Seconds, after which the page says that it is measuring.


class Bar(NamedTuple):
    record: Record
    x: float
    width: float


class Picture:
    """`mark` is the moment that a line is drawn at."""

    def __init__(self, records: Sequence[Record], now: datetime, mark: datetime) -> None:
        moments = [mark, *(moment for one in records for moment in (one.effective or now, one.ends) if moment)]
        self.first, self.last, self.mark, self._now = min(moments), max(moments), mark, now
        self._span = max(self.last - self.first, timedelta(seconds=1))

    def x(self, moment: datetime) -> float:
        return round(_MARGIN + (moment - self.first) / self._span * (100 - _MARGIN - _OPEN_END), 2)

    def bar(self, record: Record) -> Bar:
        x = self.x(record.effective or self._now)
        return Bar(record, x, round(max((self.x(record.ends) if record.ends else 100) - x, _THINNEST), 2))


def timeline(visit: Visit) -> Response:
    key, on, session = visit.query.get("key", "").strip(), visit.query.get("on") or None, visit.caller.session
    if not (key and (records := visit.memory.timeline(key))):
        subjects = browse.subjects_containing(session, key)
        return visit.page("subjects", key=key, subjects=subjects[:_SUBJECTS], total=len(subjects))
    now, zone = session.time(), visit.policy.zone
    today = now.astimezone(zone).date().isoformat()
    moment = None if on in (None, today) else argument("date", lambda: instant(on, zone))

    def place(record: Record) -> tuple[int, list[tuple[str, str]]]:
        return len(record.scope), sorted(visit.policy.respelled(where_of(record.scope)))

    scopes = [list(same) for _, same in groupby(sorted(records, key=place), place)]
    lanes = [
        (same[-1].scope, visit.memory.get(key, scope=same[-1].scope, as_of=moment), same[-_OF_A_SCOPE:])
        for same in scopes[:_SCOPES]
    ]
    shown = [record for *_, same in lanes for record in same]
    picture, day = Picture(shown, now, moment or now), (moment or now).astimezone(zone).date().isoformat()
    return visit.page("timeline", key=key, day=day, lanes=lanes, picture=picture, left_out=len(records) - len(shown))


def ask(visit: Visit) -> Response:
    question = visit.query.get("q", "").strip()
    try:
        return visit.page("ask", question=question, ruling=visit.memory.ask(question) if question else None)
    except InforceError as error:
        return visit.page("ask", error, question=question, ruling=None)


def policy(visit: Visit) -> Response:
    versions = visit.memory.policy.versions()[-_VERSIONS - 1 :]
    policies = [read_policy(version.settings) for version in versions]
    changes = [(), *map(setting_changes, policies, policies[1:])]
    history = list(zip(versions, changes, strict=True))[-_VERSIONS:][::-1]
    return visit.page("policy", history=history, toml=as_toml(versions[-1]).partition("\n")[2])


async def api(_: Request) -> Response:
    verbs = [
        (verb, summary_of(verb.method), {name: meaning_of(name, verb.method) for name in types_of(verb)})
        for verb in VERBS
    ]
    return rendered("api", verbs=verbs, refusals=REFUSALS)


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
