"""Draws records, the inbox, the log, diffs, previews of writes, timelines and the changes of a period."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta, tzinfo
from itertools import groupby
from zoneinfo import ZoneInfo

from rich.console import Group, RenderableType
from rich.text import Text

from inforce.cli.render.change_sets import point_to_change
from inforce.cli.render.common import (
    STYLES,
    count_text,
    evidence_text,
    label_grid,
    new_table,
    period_text,
    plain_text,
    provenance_rows,
    record_line,
    statement_lines,
    statement_text,
    status_text,
    subject_text,
    value_text,
)
from inforce.core.enums import Certainty, Kind, Priority, State, Status
from inforce.core.record import Record
from inforce.core.results import Diff, InboxItem, Preview, SettingChange, Transaction
from inforce.core.scope import scope_text
from inforce.core.time import format_moment
from inforce.core.value import quoted
from inforce.features.changes.results import Change, ChangeKind, ChangeReport, sides_of

_TIMELINE_WIDTH = 22
_ID_SHOWN = 8  # A prefix will do as an id, and the drawing must fit 80 columns.
_FILLS = {Status.PENDING: "·", Status.HISTORY: "░", Status.NOTED: "▒"}

_MAX_RECORD_CHARACTERS = 300
_MAX_PARTS = 3  # Of a change in the inbox.
_NEW_LABELS = {Kind.CLAIM: "new value", Kind.MEMBERSHIP: "new membership"}


def show_written(record: Record, zone: tzinfo) -> Text:
    if record.status is Status.ERASED:
        return Text.assemble(status_text(record.status, "bold"), "  ", plain_text(record.id))
    subject = f"{record.key}{' = ' if record.value is not None else ': '}" if record.key else ""
    line = Text.assemble(status_text(record.status, "bold"), "  ", plain_text(subject), record_line(record, zone))
    if record.status is Status.PENDING and record.change:
        line.append(plain_text(f"  in the change {record.change}"))
    if record.status is Status.PENDING and record.approvers:
        line.append(plain_text(f"  so far approved by {', '.join(record.approvers)}"))
    return line


def show_may_replace(new: Record, earlier: Sequence[Record], zone: tzinfo) -> RenderableType:
    advice = f"If it does, run `inforce revise {new.id} --supersedes ID`."
    return Group(
        label_grid(("may replace", record_line(record, zone)) for record in earlier), plain_text(advice, "dim")
    )


def show_record(record: Record, zone: tzinfo) -> RenderableType:
    return label_grid(_record_rows(record, zone))


def _record_rows(record: Record, zone: tzinfo) -> Iterator[tuple[str, Text | str]]:
    if record.key:
        yield "key", record.key
    if record.value is not None:
        yield "value", statement_lines(record)
    if record.text:
        yield "text", record.text
    yield from provenance_rows(record, zone)
    unusual = {
        "kind": record.kind,
        "within": scope_text(record.within) if record.within else None,
        "change": record.change,
        "reason": record.reason,
        "temporary": "yes" if record.temporary else None,
        "certainty": None if record.certainty is Certainty.SETTLED else record.certainty,
        "confidence": None if record.confidence == 1 else f"{record.confidence:g}",
        "state": None if record.state is State.ACTIVE else record.state,
        "priority": None if record.priority is Priority.NONE else record.priority,
        "handling": record.handling,
        "verify with": record.verify_with,
        "aliases": ", ".join(record.aliases),
        "votes": ", ".join(record.approvers) if record.status is Status.PENDING else None,
        "supersedes": ", ".join(record.supersedes),
        "superseded by": record.superseded_by,
        "derived from": ", ".join(record.derived_from),
    }
    yield from ((label, value) for label, value in unusual.items() if value)
    yield from _pattern_rows(record)
    yield "recorded", f"{format_moment(record.recorded, zone)} by {record.author}, at position {record.position}"


def _pattern_rows(record: Record) -> Iterator[tuple[str, Text]]:
    labelled = {"patterns": record.matches, "stops": record.must_match, "allows": record.must_not_match}
    return ((label, plain_text(line)) for label, lines in labelled.items() for line in lines)


def show_records(records: Sequence[Record], zone: tzinfo) -> RenderableType:
    listing = new_table("id", "key", "says", "scope", "status", "effective")
    for record in records:
        cells = (
            plain_text(subject_text(record)),
            statement_text(record, 60),
            plain_text(scope_text(record.scope)),
            status_text(record.status),
        )
        listing.add_row(plain_text(record.id), *cells, period_text(record, zone))
    return listing


def show_inbox(items: Sequence[InboxItem], zone: tzinfo) -> RenderableType:
    parts: list[RenderableType] = []
    for item in items:
        change = item.records[0].change if item.kind == "change" else None
        title = change or item.key or (subject_text(item.records[0]) or "no key" if item.records else "")
        owner = f"  (for {item.owner})" if item.owner else ""
        parts.append(
            Text.assemble(
                (item.kind, "bold"),
                "  ",
                plain_text(title),
                plain_text(owner, "dim"),
            )
        )
        lines = [
            Text.assemble(
                plain_text(f"{record.key}: " if change and record.key else ""),
                record_line(record, zone),
                plain_text(f"  by {record.author}", "dim"),
            )
            for record in item.records[: _MAX_PARTS if change else None]
        ]
        if more := len(item.records) - len(lines):
            lines.append(Text(f"and {more:,} more", "dim"))
        lines.append(plain_text(point_to_change(change) if change else item.reason))
        parts.append(label_grid(("", line) for line in lines))
    return Group(*parts)


def show_log(transactions: Sequence[Transaction], zone: tzinfo) -> RenderableType:
    listing = new_table("position", "recorded", "actor", "verb", "records", "reason")
    for transaction in transactions:
        about = ", ".join(transaction.ids) if len(transaction.ids) <= 2 else count_text(len(transaction.ids), "record")
        when = format_moment(transaction.recorded, zone)
        listing.add_row(
            str(transaction.position),
            when,
            plain_text(transaction.actor),
            transaction.verb,
            plain_text(about),
            plain_text(transaction.reason or "", most=60),
        )
    return listing


def show_diff(diff: Diff, zone: tzinfo) -> RenderableType:
    proposed = diff.proposed
    title = Text.assemble(
        plain_text(subject_text(proposed) or "no key", "bold"), plain_text(f"  ({scope_text(proposed.scope)})", "dim")
    )
    return Group(title, label_grid(_diff_rows(diff, zone)))


def _diff_rows(diff: Diff, zone: tzinfo) -> Iterator[tuple[str, Text | str]]:
    proposed, current = diff.proposed, diff.current
    yield "old value", record_line(current, zone, 600) if current else Text("none", "dim")
    yield _NEW_LABELS.get(proposed.kind, "new constraint"), statement_lines(proposed, style="bold")
    if proposed.value is not None and proposed.text:
        yield "text", proposed.text
    yield from (("old patterns", plain_text(line)) for line in (current.matches if current else ()))
    yield from _pattern_rows(proposed)
    until = f" until {format_moment(proposed.expires, zone)}" if proposed.expires else ""
    yield "effective", f"from {format_moment(diff.effective, zone)}{until}{', temporary' if proposed.temporary else ''}"
    yield "evidence", evidence_text(proposed)
    yield "reason", proposed.reason or Text("none", "dim")
    yield "source", f"{proposed.source_type} by {proposed.author}"
    if proposed.change:
        yield "change", proposed.change
    if proposed.handling:
        yield "handling", proposed.handling
    if proposed.supersedes:
        yield "supersedes", ", ".join(proposed.supersedes)
    yield from (("warning", plain_text(warning, "yellow")) for warning in diff.warnings)


def show_settings(changes: Sequence[SettingChange]) -> RenderableType:
    listing = new_table("setting", "old", "new")
    for change in changes:
        old, new = ("not set" if value is None else quoted(value) for value in (change.old, change.new))
        listing.add_row(plain_text(change.setting), plain_text(old, "red"), plain_text(new, "green"))
    return listing


def show_preview(preview: Preview) -> RenderableType:
    zone = ZoneInfo(preview.timezone)
    parts = [
        *(
            _summarize_approvals(preview, zone)
            if preview.approvals > 1
            else (show_diff(diff, zone) for diff in preview.diffs)
        )
    ]
    if preview.reversals:
        parts.append(Text(f"This leaves {count_text(preview.reversals, 'record')} as follows:"))
        parts += [show_written(record, zone) for record in preview.reverted]
        if preview.reversals > len(preview.reverted):
            parts.append(Text(f"and {preview.reversals - len(preview.reverted):,} more", "dim"))
    if preview.overrides:
        parts.append(
            Text(f"This ends or overrules {count_text(preview.overrides, 'record')}, approved or constraining:")
        )
        parts += [show_records(preview.overridden, zone)] if preview.overridden else []
        if preview.overrides > len(preview.overridden):
            parts.append(Text(f"and {preview.overrides - len(preview.overridden):,} more", "dim"))
    parts += [plain_text(f"Erasing {id} cannot be undone.") for id in preview.erased]
    if preview.settings:
        parts.append(show_settings(preview.settings))
    return Group(*parts)


def _summarize_approvals(preview: Preview, zone: tzinfo) -> Iterator[RenderableType]:
    yield Text(f"Approving {count_text(preview.approvals, 'record')}:")
    listing = new_table("key", "old value", "new value", "effective", "evidence", "reason")
    for diff in preview.diffs:
        proposed = diff.proposed
        key = f"{subject_text(proposed)}{f' ({scope_text(proposed.scope)})' if proposed.scope else ''}"
        old = value_text(diff.current, 40) if diff.current else Text("none", "dim")
        ref = plain_text((proposed.evidence and proposed.evidence.ref) or "none")
        when = format_moment(diff.effective, zone)
        listing.add_row(
            plain_text(key), old, value_text(proposed, 40), when, ref, plain_text(proposed.reason or "", most=40)
        )
    yield listing
    for diff in (diff for diff in preview.diffs if diff.proposed.matches):
        warnings = (("warning", plain_text(warning, "yellow")) for warning in diff.warnings)
        yield label_grid([("rule", value_text(diff.proposed, 200)), *_pattern_rows(diff.proposed), *warnings])
    if preview.approvals > len(preview.diffs):
        yield Text(f"and {preview.approvals - len(preview.diffs):,} more", "dim")


def show_timeline(records: Sequence[Record], now: datetime, zone: tzinfo) -> RenderableType:
    """Draw a key's history as bars over time."""
    moments = [now, *(moment for record in records for moment in (record.effective, record.ends) if moment)]
    first, last = min(moments), max(moments)
    # The last cells lie beyond every date, so that the bar of a record without an end visibly runs on.
    cell = max((last - first) / (_TIMELINE_WIDTH - 3), timedelta(microseconds=1))

    def day(moment: datetime | None) -> str:
        return moment.astimezone(zone).date().isoformat() if moment else ""

    drawing = new_table("says", day(first).ljust(_TIMELINE_WIDTH - 10) + day(last), "status", "from", "until", "id")
    drawing.padding = (0, 1, 0, 0)
    for column in drawing.columns[1:]:
        column.no_wrap = True
    for scope, group in groupby(
        sorted(records, key=lambda record: sorted(record.scope.items())), lambda record: record.scope
    ):
        if any(record.scope for record in records):
            drawing.add_row(plain_text(scope_text(scope), "bold"))
        for record in group:
            start = ((record.effective or now) - first) // cell
            bar = _draw_bar(record, start, (record.ends - first) // cell if record.ends else None)
            dates = (day(record.effective), day(record.ends))
            drawing.add_row(
                value_text(record, 40),
                bar,
                status_text(record.status),
                *dates,
                plain_text(record.id[:_ID_SHOWN], "dim"),
            )
    drawing.add_row("", Text(_now_mark((now - first) // cell), "dim"))
    return drawing


def _draw_bar(record: Record, start: int, end: int | None) -> Text:
    fill = _FILLS.get(record.status, "█")
    if record.ends and record.ends == record.effective:
        drawn = "×"  # It never took effect.
    else:
        drawn = fill * (_TIMELINE_WIDTH - 1 - start) + "▶" if end is None else fill * max(1, end - start)
    return Text(" " * start + drawn, STYLES.get(record.status, "dim"))


def _now_mark(column: int) -> str:
    return "now ▲".rjust(column + 1) if column >= 4 else " " * column + "▲ now"


def show_changes(report: ChangeReport) -> RenderableType:
    zone = ZoneInfo(report.timezone)
    parts = [part for change in report.changes for part in _show_change(change, zone)]
    more = [Text("There are earlier changes; name a shorter period.", "dim")] if report.truncated else []
    return Group(*parts, *more)


def _show_change(change: Change, zone: tzinfo) -> Iterator[RenderableType]:
    former = f", formerly {change.old.key}" if change.kind is ChangeKind.RENAMED and change.old else ""
    key = plain_text(f"{change.key or ''}{former}")
    yield Text.assemble((format_moment(change.at, zone), "dim"), "  ", (change.kind, "bold"), "  ", key)
    yield label_grid((role, record_line(record, zone, _MAX_RECORD_CHARACTERS)) for role, record in sides_of(change))
