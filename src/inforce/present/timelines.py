"""A key's history as bars over time."""

from collections.abc import Sequence
from datetime import datetime, timedelta, tzinfo
from itertools import groupby

from rich.console import RenderableType
from rich.text import Text

from inforce.core.record import Record
from inforce.core.scope import scope_text
from inforce.core.terms import Status
from inforce.present.cells import STYLES, plain, says, table, term

_WIDTH = 22
_ID_SHOWN = 8  # A prefix will do as an id, and the drawing must fit 80 columns.
_FILLS = {Status.PENDING: "·", Status.HISTORY: "░", Status.NOTED: "▒"}


def show_timeline(records: Sequence[Record], now: datetime, zone: tzinfo) -> RenderableType:
    moments = [now, *(moment for record in records for moment in (record.effective, record.ends) if moment)]
    first, last = min(moments), max(moments)
    # The last cells lie beyond every date, so that what has no end is seen to go on.
    cell = max((last - first) / (_WIDTH - 3), timedelta(microseconds=1))

    def day(moment: datetime | None) -> str:
        return moment.astimezone(zone).date().isoformat() if moment else ""

    drawing = table("says", day(first).ljust(_WIDTH - 10) + day(last), "status", "from", "until", "id")
    drawing.padding = (0, 1, 0, 0)
    for column in drawing.columns[1:]:
        column.no_wrap = True
    for scope, group in groupby(
        sorted(records, key=lambda record: sorted(record.scope.items())), lambda one: one.scope
    ):
        if any(record.scope for record in records):
            drawing.add_row(plain(scope_text(scope), "bold"))
        for record in group:
            start = ((record.effective or now) - first) // cell
            bar = _bar(record, start, (record.ends - first) // cell if record.ends else None)
            dates = (day(record.effective), day(record.ends))
            drawing.add_row(says(record, 40), bar, term(record.status), *dates, plain(record.id[:_ID_SHOWN], "dim"))
    drawing.add_row("", Text(_now_mark((now - first) // cell), "dim"))
    return drawing


def _bar(record: Record, start: int, end: int | None) -> Text:
    fill = _FILLS.get(record.status, "█")
    if record.ends and record.ends == record.effective:
        drawn = "×"  # It never took effect.
    else:
        drawn = fill * (_WIDTH - 1 - start) + "▶" if end is None else fill * max(1, end - start)
    return Text(" " * start + drawn, STYLES.get(record.status, "dim"))


def _now_mark(at: int) -> str:
    return "now ▲".rjust(at + 1) if at >= 4 else " " * at + "▲ now"
