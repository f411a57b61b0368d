"""An import's report on a terminal."""

from rich.console import Group, RenderableType
from rich.text import Text

from inforce.core.reports import LoadReport
from inforce.present.cells import counted, labelled


def show_load(report: LoadReport) -> RenderableType:
    statuses = ", ".join(f"{count:,} {status}" for status, count in report.statuses.items())
    added = f"{'Would add' if report.dry_run else 'Added'} {counted(report.added, 'record')}"
    facts = {
        "rows": f"{report.rows:,}, of which {report.unchanged:,} were known already" if report.unchanged else None,
        "conflicts": f"{counted(report.conflicts, 'pair')} of values stand side by side" if report.conflicts else None,
        "not used": ", ".join(report.unused_columns),
        "encoding": report.encoding,
        "position": report.position and f"{report.position} (`inforce revert {report.position}` undoes it)",
    }
    rows = [*(("warning", warning) for warning in report.warnings), *((name, str(x)) for name, x in facts.items() if x)]
    return Group(Text(f"{added}: {statuses}." if statuses else f"{added}."), labelled(rows))
