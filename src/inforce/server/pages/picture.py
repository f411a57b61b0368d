"""Records as bars over time, in percentages of the width."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from inforce.core.record import Record

_MARGIN, _OPEN_END = 2.0, 14.0  # What has no end is seen to go on.
_THINNEST = 0.8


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
