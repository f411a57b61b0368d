"""The results of `publish`, `audit` and `release` on a terminal."""

from collections.abc import Iterable

from rich.console import Group, RenderableType
from rich.text import Text

from inforce.core.publication import AuditReport, Publication, Release
from inforce.present.cells import counted, labelled, plain
from inforce.present.transfers import show_transfer


def show_publications(publications: Iterable[Publication]) -> RenderableType:
    parts: list[RenderableType] = []
    for one in publications:
        changes = f"{counted(len(one.written), 'file')} written" if one.written else "it was up to date"
        parts.append(plain(f"Published position {one.position} to {one.path}: {changes}."))
        if rows := [*(("removed", name) for name in one.removed), *(("warning", text) for text in one.warnings)]:
            parts.append(labelled(rows))
    return Group(*parts)


def show_audit(report: AuditReport) -> RenderableType:
    lines = [
        Text.assemble(plain(f"{one.path}: "), (one.kind.replace("_", " "), "red"), plain(f". {one.message}"))
        for one in report.discrepancies
    ]
    verdict = "passed" if report.ok else f"found {counted(len(lines), 'problem')}"
    summary = f"The audit of {counted(len(report.paths), 'path')} {verdict}, at position {report.position}."
    return Group(*lines, *(plain(note, "dim") for note in report.notes), plain(summary))


def show_release(release: Release) -> RenderableType:
    backup = show_transfer(release.backup, "Backed up", "to")
    return Group(show_publications(release.publications), show_audit(release.audit), backup)
