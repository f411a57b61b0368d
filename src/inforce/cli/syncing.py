"""`sync`, once or for as long as it is left running."""

import sys
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any

import typer

from inforce.app.syncing.sync import Manner
from inforce.app.syncing.watching import changes_of
from inforce.cli.access import confirm, opened, opened_or_empty, written
from inforce.cli.commands import Confirmed, command
from inforce.cli.desks import Desk
from inforce.cli.importing import DryRun, LayoutOptions, RowKey
from inforce.cli.options import FieldOptions
from inforce.cli.output import complain, emit, tell, write_bytes
from inforce.cli.progress import progress_bars
from inforce.core.errors import InforceError, InvalidArgument, NotFound, TooManyRemovals
from inforce.core.reports import SyncReport
from inforce.core.terms import Overlaps
from inforce.core.value import encode
from inforce.present.syncs import show_sync
from inforce.sources.table import Layout


def _flag(name: str, help: str) -> Any:
    return typer.Option(name, metavar="", help=help)


@dataclass(frozen=True)
class _Job:
    path: Path
    layout: Layout
    fields: FieldOptions
    defaults: dict[str, Any]
    manner: Manner

    def __call__(self, desk: Desk) -> SyncReport:
        with progress_bars():
            return desk.memory._sync(self.path, self.layout, self.defaults | self.fields.given(desk), self.manner)


@command("Files", "sync")
def sync_command(
    common: Confirmed,
    fields: FieldOptions,
    layout: LayoutOptions,
    path: Annotated[
        Path, typer.Argument(metavar="PATH", help="A folder of Markdown, one such file, or a table.", readable=False)
    ],
    key: RowKey = None,
    status: Annotated[str | None, typer.Option(metavar="WORD", help="The status of entries that give none.")] = None,
    overlaps: Annotated[
        Overlaps | None, typer.Option(help="For values that overlap in time. Default: keep in Markdown, else refuse.")
    ] = None,
    dry_run: DryRun = False,
    watch: Annotated[bool, _flag("--watch", "Sync after each change. What needs approval arrives pending.")] = False,
    force: Annotated[bool, _flag("--force", "Go ahead even if most of a source would be retired.")] = False,
) -> None:
    """Mirror files that you go on editing: write what is new, revise what changed, retire what is gone."""
    if watch and (dry_run or force):
        raise typer.BadParameter("--watch goes with neither --dry-run nor --force")
    manner = Manner(overlaps, dry_run, force, attended=not watch)
    job = _Job(path, Layout(**layout.given()), fields, {"key": key, "status": status}, manner)
    if watch:
        _watch(common, job)
    elif dry_run:
        with opened_or_empty(common) as desk:
            emit(report := job(desk), common.json, lambda: show_sync(report, desk.zone))
    else:
        _once(common, job)


def _once(common: Confirmed, job: _Job) -> None:
    try:
        report, zone = written(common, job, creates=True)
    except TooManyRemovals as stop:
        if common.yes or not (sys.stdin and sys.stdin.isatty()):
            raise
        confirm(str(stop).partition(". ")[2].partition(" To go ahead")[0])
        report, zone = written(common, replace(job, manner=replace(job.manner, force=True)))
    emit(report, common.json, lambda: show_sync(report, zone))


def _watch(common: Confirmed, job: _Job) -> None:
    """A faulty or half-saved file is reported once, and the watch goes on. With --json, each report is one line."""
    if not job.path.exists():
        raise NotFound(f"{job.path} does not exist; check the path.")
    tell(f"Watching {job.path}. Press Ctrl-C to stop.")
    last: object = None
    with opened(common, create=True) as desk:
        try:
            for _ in changes_of(job.path):
                try:
                    report = job(desk)
                except InvalidArgument:
                    raise
                except InforceError as error:
                    if last != (last := str(error)):
                        complain(error)
                    continue
                if report.position or last != report.entries:
                    _print(report, common, desk)
                last = report.entries
        except KeyboardInterrupt:
            return


def _print(report: SyncReport, common: Confirmed, desk: Desk) -> None:
    if common.json:
        write_bytes(encode(report) + b"\n")
    else:
        emit(report, False, lambda: show_sync(report, desk.zone))
