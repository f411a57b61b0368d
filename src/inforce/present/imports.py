"""An import's report on a terminal."""

from datetime import tzinfo

from rich.console import Group, RenderableType
from rich.text import Text

from inforce.core.record import Record
from inforce.core.reports import LoadReport, SyncReport
from inforce.core.scope import scope_text
from inforce.core.value import quoted
from inforce.present.cells import counted, labelled, plain, says, span, table, term


def show_load(report: LoadReport, zone: tzinfo) -> RenderableType:
    statuses = ", ".join(f"{count:,} {status}" for status, count in report.statuses.items())
    added = f"{'Would add' if report.dry_run else 'Added'} {counted(report.added, 'record')}"
    facts = {
        "rows": f"{report.rows:,}, of which {report.unchanged:,} were known already" if report.unchanged else None,
        **facts_of_any_import(report),
    }
    rows = [*(("warning", warning) for warning in report.warnings), *((name, str(x)) for name, x in facts.items() if x)]
    summary = Group(Text(f"{added}: {statuses}." if statuses else f"{added}."), labelled(rows))
    if not report.sample:
        return summary
    first = (
        f"The first {len(report.sample)} of {report.rows:,} rows" if report.rows > len(report.sample) else "The rows"
    )
    return Group(summary, Text(f"\n{first}, as they would be read:"), _sample(report.sample, zone))


def facts_of_any_import(report: LoadReport | SyncReport) -> dict[str, object]:
    return {
        "conflicts": report.conflicts and f"{counted(report.conflicts, 'pair')} of values stand side by side",
        "not used": ", ".join(report.unused_columns),
        "encoding": report.encoding,
        "position": report.position and f"{report.position} (`inforce revert {report.position}` undoes it)",
    }


def _sample(records: tuple[Record, ...], zone: tzinfo) -> RenderableType:
    listing = table("key", "says", "scope", "effective", "status")
    for record in records:
        # Quotation marks show that "1,234" or "007" was read as text.
        said = plain(quoted(record.value), most=60) if isinstance(record.value, str) else says(record, 60)
        scope = plain(scope_text(record.scope))
        listing.add_row(plain(record.key or ""), said, scope, span(record, zone), term(record.status))
    return listing
