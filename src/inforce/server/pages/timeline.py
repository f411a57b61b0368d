"""A subject's timeline: all its records as bars over time, and what was in force on a day."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from starlette.responses import Response

from inforce.core.names import subject_of
from inforce.core.record import Record
from inforce.features.browse.timeline import STANDINGS, key_history
from inforce.server.pages.common import PageRequest, redirect
from inforce.server.pages.filters import asked_day, asked_one_of, asked_page, asked_text
from inforce.service.key_resolver import open_resolver

_MARGIN, _OPEN_END = 2.0, 14.0  # Percentages of the width. Bars without an end run on into `_OPEN_END`.
_MIN_BAR_WIDTH = 0.8
_PAGE = 30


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
    if not (key := asked_text(visit, "key")):
        return redirect("/browse")
    day, error = asked_day(visit, "on")
    zone = visit.policy.zone
    moment = None if day is None or day.date() == visit.now.astimezone(zone).date() else day
    place, standing = asked_text(visit, "scope"), asked_one_of(visit, "status", STANDINGS)
    with open_resolver(visit.session) as resolver:
        history = key_history(resolver, key, place, standing, moment, asked_page(visit), _PAGE)
    if history is None:
        return redirect("/browse", q=key)
    if subject_of(history.key) != subject_of(key):  # It has been renamed.
        return redirect("/timeline", key=history.key, scope=place, status=standing, on=visit.query.get("on"))
    shown = [record for lane in history.lanes.rows for record in lane.records]
    picture = TimelineChart(shown, visit.now, moment or visit.now)
    on = picture.mark.astimezone(zone).date().isoformat()
    context = {"history": history, "picture": picture, "moment": moment, "on": on}
    return visit.page("timeline", error, **context, standings=STANDINGS)
