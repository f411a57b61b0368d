"""A sync's report on a terminal."""

from datetime import tzinfo

from rich.console import Group, RenderableType
from rich.text import Text

from inforce.core.reports import SyncReport
from inforce.present.cells import counted, labelled, plain, says, span, table, term
from inforce.present.imports import facts_of_any_import

_SKIPPED_SHOWN = 10


def show_sync(report: SyncReport, zone: tzinfo) -> RenderableType:
    kinds = ("added", "revised", "retired", "restored", "moved", "unchanged")
    counts = ", ".join(f"{getattr(report, kind):,} {kind}" for kind in kinds if getattr(report, kind))
    found = f"{counted(report.entries, 'entry', 'entries')} in {counted(report.files, 'file')}"
    summary = f"{'Dry run of ' if report.dry_run else ''}{found}{f': {counts}' if counts else ''}."
    hidden = len(report.skipped) - _SKIPPED_SHOWN
    facts = {
        "new records": ", ".join(f"{count:,} {status}" for status, count in report.statuses.items()),
        "in the inbox": report.waiting and f"{len(report.waiting):,} removed, and in force until a person retires them",
        **facts_of_any_import(report),
        "encoding": report.encoding != "utf_8" and report.encoding,
    }
    rows = [
        *(("warning", warning) for warning in report.warnings),
        *(("skipped", one) for one in report.skipped[:_SKIPPED_SHOWN]),
        *([("skipped", f"and {hidden:,} more")] if hidden > 0 else []),
        *((name, str(fact)) for name, fact in facts.items() if fact),
    ]
    parts: list[RenderableType] = [Text(summary), labelled(rows)]
    if report.sample:
        listing = table("from", "type", "key", "says", "effective", "status")
        for record in report.sample:
            place = plain((record.evidence and record.evidence.ref) or "")
            cells = (plain(record.key or "", most=40), says(record, 60), span(record, zone), term(record.status))
            listing.add_row(place, plain(record.source_type), *cells)
        parts += [Text("\nThe first new records:"), listing]
    return Group(*parts)
