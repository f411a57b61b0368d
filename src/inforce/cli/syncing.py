"""`sync`, once or for as long as it is left running."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any

import typer

from inforce.app.syncing.sync import Manner
from inforce.app.syncing.watching import changes_of
from inforce.cli.access import opened, opened_or_empty
from inforce.cli.commands import Confirmed, command, flag
from inforce.cli.confirming import can_ask, confirm, written
from inforce.cli.desks import Desk
from inforce.cli.fields import FieldOptions
from inforce.cli.layout import LayoutOptions, RowKey, RowStatus, Source
from inforce.cli.options import DryRun
from inforce.cli.output import complain, emit, tell, write_bytes
from inforce.cli.progress import progress_bars
from inforce.core.errors import InforceError, InvalidArgument, NotFound, TooManyRemovals
from inforce.core.reports import SyncReport
from inforce.core.terms import Overlaps
from inforce.core.value import encode
from inforce.memory import Memory
from inforce.present.syncs import show_sync
from inforce.sources.table import Layout


@dataclass(frozen=True)
class _Job:
    path: Path
    layout: Layout
    fields: FieldOptions
    defaults: dict[str, Any]
    manner: Manner

    def but(self, **manner: Any) -> "_Job":
        return replace(self, manner=replace(self.manner, **manner))

    def __call__(self, desk: Desk) -> SyncReport:
        with progress_bars():
            return desk.memory._sync(self.path, self.layout, self.defaults | self.fields.given(desk), self.manner)


@command("Files", Memory.sync)
def sync(
    common: Confirmed,
    fields: FieldOptions,
    layout: LayoutOptions,
    path: Source,
    key: RowKey = None,
    status: RowStatus = None,
    overlaps: Annotated[Overlaps | None, typer.Option(show_default="refuse in a table, else keep")] = None,
    dry_run: DryRun = False,
    watch: Annotated[
        bool, flag("--watch", help="Sync after each change. What needs approval arrives pending.")
    ] = False,
    force: Annotated[bool, flag("--force")] = False,
) -> None:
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
    except TooManyRemovals:
        if common.yes or not can_ask():
            raise
        with opened(common) as desk:
            rehearsal = show_sync(job.but(dry_run=True)(desk), desk.zone)
        confirm(rehearsal)
        report, zone = written(common, job.but(force=True))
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
