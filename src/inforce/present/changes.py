"""The changes of a period on a terminal."""

from collections.abc import Iterator
from datetime import tzinfo
from zoneinfo import ZoneInfo

from rich.console import Group, RenderableType
from rich.text import Text

from inforce.core.changes import Change, ChangeReport, sides_of
from inforce.core.moments import moment_text
from inforce.present.cells import brief, labelled, plain

_LONGEST = 300  # Characters of one record.


def show_changes(report: ChangeReport) -> RenderableType:
    zone = ZoneInfo(report.timezone)
    parts = [part for change in report.changes for part in _change(change, zone)]
    more = [Text("There are earlier changes; name a shorter period.", "dim")] if report.truncated else []
    return Group(*parts, *more)


def _change(change: Change, zone: tzinfo) -> Iterator[RenderableType]:
    yield Text.assemble(
        (moment_text(change.at, zone), "dim"), "  ", (change.kind, "bold"), "  ", plain(change.key or "")
    )
    yield labelled((role, brief(record, zone, _LONGEST)) for role, record in sides_of(change))
