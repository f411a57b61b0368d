"""The report of an export or an import on a terminal."""

from rich.console import Group, RenderableType

from inforce.core.limits import SHOWN
from inforce.core.transfer import TransferReport
from inforce.present.cells import counted, labelled, plain


def show_transfer(report: TransferReport, did: str, direction: str) -> RenderableType:
    unshown = len(report.warnings) - SHOWN
    warnings = [*report.warnings[:SHOWN], *([f"and {unshown:,} more"] if unshown > 0 else [])]
    rows = [*(("warning", warning) for warning in warnings), ("position", str(report.position)), ("hash", report.hash)]
    return Group(plain(f"{did} {counted(report.records, 'record')} {direction} {report.path}."), labelled(rows))
