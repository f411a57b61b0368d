"""A key's history as bars over time."""

from collections.abc import Sequence
from datetime import datetime, timedelta, tzinfo

from rich.console import RenderableType
from rich.text import Text

from inforce.core.record import Record
from inforce.core.scope import scope_text
from inforce.core.terms import Kind, Status
from inforce.present.cells import STYLES, plain, says, span, table, term

_WIDTH = 24
_FILLS = {Status.PENDING: "·", Status.HISTORY: "░"}


def show_timeline(records: Sequence[Record], now: datetime, zone: tzinfo) -> RenderableType:
    moments = [now, *(moment for record in records for moment in (record.effective, record.ends) if moment)]
    first, last = min(moments), max(moments)
    # The last cells lie beyond every date, so that what has no end is seen to go on.
    cell = max((last - first) / (_WIDTH - 3), timedelta(microseconds=1))
    scoped = any(record.scope for record in records)
    axis = f"{first.astimezone(zone).date()}".ljust(_WIDTH - 10) + f"{last.astimezone(zone).date()}"
    drawing = table(*(["scope"] if scoped else []), "says", axis, "status", "effective", "id")
    drawing.columns[scoped + 1].min_width = _WIDTH
    drawing.columns[scoped + 1].no_wrap = True
    for record in sorted(records, key=lambda record: (sorted(record.scope.items()), record.kind is not Kind.CLAIM)):
        bar = _bar(
            record,
            (((record.effective or now) - first) // cell),
            (record.ends - first) // cell if record.ends else None,
        )
        scope = [plain(scope_text(record.scope))] if scoped else []
        drawing.add_row(*scope, says(record, 40), bar, term(record.status), span(record, zone), plain(record.id, "dim"))
    drawing.add_row(*[""] * (scoped + 1), Text(_now_mark((now - first) // cell), "dim"))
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
