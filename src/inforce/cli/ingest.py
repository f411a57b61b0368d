"""`load`.

`sync`, once or for as long as it is left running.

`doctor`, which needs no memory.
"""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any

import typer

from inforce.cli.app import Confirmed, Format, command, file_option, flag, path_argument
from inforce.cli.backend import Desk, opened, opened_or_empty
from inforce.cli.confirm import can_ask, confirm, written
from inforce.cli.options import DryRun, LayoutOptions, RowKey, RowStatus, Source
from inforce.cli.output import complain, emit, progress_bars, tell, write_bytes
from inforce.cli.record_options import FieldOptions
from inforce.cli.render.ingest import show_load, show_sync
from inforce.core.enums import Overlaps
from inforce.core.errors import InforceError, InvalidArgument, NotFound, TooManyRemovals
from inforce.core.results import LoadReport, SyncReport
from inforce.core.value import encode
from inforce.features.doctor.results import Ailment
from inforce.features.ingest.sync import Manner
from inforce.features.ingest.watch import changes_of
from inforce.memory import Memory
from inforce.service.session import system_clock
from inforce.sources.table import Layout


@command(Memory.load)
def load(
    common: Confirmed,
    fields: FieldOptions,
    layout: LayoutOptions,
    data: Annotated[Path, path_argument("FILE", "A CSV, TSV, xlsx, JSON, JSON Lines or YAML file.")],
    key: RowKey = None,
    overlaps: Annotated[Overlaps, typer.Option()] = Overlaps.REFUSE,
    status: RowStatus = None,
    dry_run: DryRun = False,
) -> None:
    def act(desk: Desk) -> LoadReport:
        options = layout.given() | fields.given(desk)
        with progress_bars():
            return desk.memory.load(data, overlaps=overlaps, dry_run=dry_run, key=key, status=status, **options)

    if dry_run:
        with opened_or_empty(common) as desk:
            report, zone = act(desk), desk.zone
    else:
        report, zone = written(common, act, creates=True)
    emit(report, common.json, lambda: show_load(report, zone))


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


@command(Memory.sync)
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


@command()
def doctor(
    output: Format,
    layout: LayoutOptions,
    path: Source,
    policy: Annotated[Path | None, file_option("A policy in TOML. Default: the solo profile.")] = None,
    as_of: Annotated[str | None, typer.Option(metavar="DATE", help="An ISO date or time. Default: now.")] = None,
    ignore: Annotated[
        list[Ailment] | None,
        typer.Option(metavar="KIND", help=f"Leave out a kind of finding: {', '.join(Ailment)}."),
    ] = None,
) -> None:
    """List what in your files would mislead an agent. Needs no memory, writes nothing, and exits 3 on findings."""
    from inforce.cli.render.ingest import show_diagnosis
    from inforce.features.doctor.doctor import examine

    with progress_bars():
        moment = system_clock() if as_of is None else as_of
        diagnosis = examine(path, Layout(**layout.given()), policy, moment, ignore or ())
    emit(diagnosis.findings, output.json, lambda: show_diagnosis(diagnosis))
    raise typer.Exit(3 if diagnosis.findings else 0)
