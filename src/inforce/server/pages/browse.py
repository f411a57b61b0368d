"""The pages that change nothing: a subject's timeline, a question's ruling, the policy, the metrics and the API."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import groupby
from typing import NamedTuple

from starlette.responses import Response

from inforce.core.names import subject_of
from inforce.core.record import Record
from inforce.core.scope import canonical_scope
from inforce.core.time import parse_instant
from inforce.server.pages.common import PageRequest, redirect
from inforce.service import browse
from inforce.validation.arguments import parse_argument

_MARGIN, _OPEN_END = 2.0, 14.0  # Percentages of the width. Bars without an end run on into `_OPEN_END`.
_MIN_BAR_WIDTH = 0.8

_MAX_SCOPES, _MAX_RECORDS_PER_SCOPE, _MAX_SUBJECTS, _MAX_VERSIONS = 40, 20, 200, 50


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


PAGES = {"/timeline": timeline}
