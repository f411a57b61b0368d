"""Draws the findings of `doctor`, and the reports of `load` and `sync`.

Each place in a finding is `file:line` at the start of its line, for editors to follow.
"""

from collections import Counter
from collections.abc import Iterator
from datetime import tzinfo
from itertools import groupby

from rich.console import Group, RenderableType
from rich.text import Text

from inforce.cli.render.common import (
    count_text,
    label_grid,
    new_table,
    period_text,
    plain_text,
    statement_text,
    status_text,
)
from inforce.core.record import Record
from inforce.core.results import LoadReport, SyncReport
from inforce.core.scope import scope_text
from inforce.core.value import quoted
from inforce.features.doctor.results import DoctorFinding, DoctorReport, FindingKind, Location

_HEADINGS = {
    FindingKind.REFUSED: ("Entries that sync would refuse", "red"),
    FindingKind.CONTRADICTION: ("Contradictions", "red"),
    FindingKind.SUMMARY: ("Summaries that disagree with their source", "red"),
    FindingKind.SUPERSEDED: ("Superseded, with no successor", "yellow"),
    FindingKind.STATUS: ("Statuses that mislead", "yellow"),
    FindingKind.STALE: ("Stale state", "yellow"),
    FindingKind.EXPIRED: ("Expired entries", "yellow"),
    FindingKind.OPEN_QUESTION: ("Open questions", "cyan"),
}
_MAX_QUOTED = 120  # Characters.
_UNREAD_SHOWN = 5

_SKIPPED_SHOWN = 10


def show_diagnosis(diagnosis: DoctorReport) -> Text:
    lines: list[Text] = []
    for kind, group in groupby(diagnosis.findings, lambda finding: finding.kind):
        heading, colour = _HEADINGS[kind]
        lines.append(Text(heading, f"bold {colour}"))
        for finding in group:
            lines += _show_finding(finding)
        lines += [Text()] if kind is FindingKind.OPEN_QUESTION else []
    lines += [plain_text(f"Not read: {file}", "dim") for file in diagnosis.unread[:_UNREAD_SHOWN]]
    if (hidden := len(diagnosis.unread) - _UNREAD_SHOWN) > 0:
        lines.append(Text(f"Not read: {hidden:,} more.", "dim"))
    lines += [plain_text(note, "dim") for note in diagnosis.notes]
    return Text("\n").join([*lines, _summary(diagnosis)])


def _show_finding(finding: DoctorFinding) -> Iterator[Text]:
    for place in (Location(finding.file, finding.line, finding.text), *finding.others):
        yield Text.assemble("  ", plain_text(place, "bold"), "  ", plain_text(place.text, most=_MAX_QUOTED))
    if finding.kind is not FindingKind.OPEN_QUESTION:  # An open question needs no explanation.
        yield Text.assemble("    ", plain_text(finding.message, "dim"))
        yield Text()


def _summary(diagnosis: DoctorReport) -> Text:
    read = f"{count_text(diagnosis.entries, 'entry', 'entries')} of {count_text(diagnosis.files, 'file')}"
    ignored = f" {diagnosis.ignored:,} ignored." if diagnosis.ignored else ""
    if not diagnosis.findings:
        return Text(f"No findings in {read}.{ignored}", "bold green")
    kinds = ", ".join(
        f"{kind} {count:,}" for kind, count in Counter(finding.kind for finding in diagnosis.findings).items()
    )
    return Text(f"{count_text(len(diagnosis.findings), 'finding')} in {read} ({kinds}).{ignored}", "bold")


def show_load(report: LoadReport, zone: tzinfo) -> RenderableType:
    statuses = ", ".join(f"{count:,} {status}" for status, count in report.statuses.items())
    added = f"{'Would add' if report.dry_run else 'Added'} {count_text(report.added, 'record')}"
    facts = {
        "rows": f"{report.rows:,}, of which {report.unchanged:,} were known already" if report.unchanged else None,
        **_common_import_facts(report),
    }
    rows = [
        *(("warning", warning) for warning in report.warnings),
        *((name, str(fact)) for name, fact in facts.items() if fact),
    ]
    summary = Group(Text(f"{added}: {statuses}." if statuses else f"{added}."), label_grid(rows))
    if not report.sample:
        return summary
    first = (
        f"The first {len(report.sample)} of {report.rows:,} rows" if report.rows > len(report.sample) else "The rows"
    )
    return Group(summary, Text(f"\n{first}, as they would be read:"), _sample_table(report.sample, zone))


def _common_import_facts(report: LoadReport | SyncReport) -> dict[str, object]:
    return {
        "conflicts": report.conflicts and f"{count_text(report.conflicts, 'pair')} of values stand side by side",
        "not used": ", ".join(report.unused_columns),
        "encoding": report.encoding,
        "position": report.position and f"{report.position} (`inforce revert {report.position}` undoes it)",
    }


def _sample_table(records: tuple[Record, ...], zone: tzinfo) -> RenderableType:
    listing = new_table("key", "says", "scope", "effective", "status")
    for record in records:
        # Quotation marks show that "1,234" or "007" was read as text.
        statement = (
            plain_text(quoted(record.value), most=60) if isinstance(record.value, str) else statement_text(record, 60)
        )
        scope = plain_text(scope_text(record.scope))
        listing.add_row(
            plain_text(record.key or ""), statement, scope, period_text(record, zone), status_text(record.status)
        )
    return listing


def show_sync(report: SyncReport, zone: tzinfo) -> RenderableType:
    kinds = ("added", "revised", "retired", "restored", "moved", "unchanged")
    counts = ", ".join(f"{getattr(report, kind):,} {kind}" for kind in kinds if getattr(report, kind))
    totals = f"{count_text(report.entries, 'entry', 'entries')} in {count_text(report.files, 'file')}"
    summary = f"{'Dry run of ' if report.dry_run else ''}{totals}{f': {counts}' if counts else ''}."
    hidden = len(report.skipped) - _SKIPPED_SHOWN
    facts = {
        "new records": ", ".join(f"{count:,} {status}" for status, count in report.statuses.items()),
        "in the inbox": report.waiting and f"{len(report.waiting):,} removed, and in force until a person retires them",
        **_common_import_facts(report),
        "encoding": report.encoding != "utf_8" and report.encoding,
    }
    rows = [
        *(("warning", warning) for warning in report.warnings),
        *(("skipped", reason) for reason in report.skipped[:_SKIPPED_SHOWN]),
        *([("skipped", f"and {hidden:,} more")] if hidden > 0 else []),
        *((name, str(fact)) for name, fact in facts.items() if fact),
    ]
    parts: list[RenderableType] = [Text(summary), label_grid(rows)]
    if report.sample:
        listing = new_table("from", "type", "key", "says", "effective", "status")
        for record in report.sample:
            place = plain_text((record.evidence and record.evidence.ref) or "")
            cells = (
                plain_text(record.key or "", most=40),
                statement_text(record, 60),
                period_text(record, zone),
                status_text(record.status),
            )
            listing.add_row(place, plain_text(record.source_type), *cells)
        parts += [Text("\nThe first new records:"), listing]
    return Group(*parts)
