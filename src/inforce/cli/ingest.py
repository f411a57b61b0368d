"""The commands that read a user's files: `load`, `sync` (once, or as a watch) and `doctor`, which needs no memory."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any

import typer

from inforce.cli.app import OutputOptions, WriteOptions, command, file_option, flag, path_argument
from inforce.cli.backend import Backend, open_backend, open_backend_or_scratch
from inforce.cli.confirm import can_ask, confirm, run_write
from inforce.cli.embedding import EmbedOption, embed_new_records
from inforce.cli.options import DryRun, LayoutOptions, RowKey, RowStatus, SourcePath
from inforce.cli.output import emit, print_error, print_message, progress_bars, write_bytes
from inforce.cli.record_options import FieldOptions
from inforce.cli.render.ingest import show_load, show_sync
from inforce.cli.waiting_changes import sync_waiting
from inforce.core.enums import Overlaps
from inforce.core.errors import InforceError, InvalidArgument, NotFound, TooManyRemovals
from inforce.core.results import LoadReport, SyncReport
from inforce.core.value import encode
from inforce.features.doctor.results import FindingKind
from inforce.features.ingest.sync import SyncOptions
from inforce.features.ingest.watch import watch_changes
from inforce.memory import Memory
from inforce.service.session import system_clock
from inforce.sources.table import Layout


@command(Memory.load)
def load(
    common: WriteOptions,
    fields: FieldOptions,
    layout: LayoutOptions,
    data: Annotated[Path, path_argument("FILE", "A CSV, TSV, xlsx, JSON, JSON Lines or YAML file.")],
    key: RowKey = None,
    overlaps: Annotated[Overlaps, typer.Option()] = Overlaps.REFUSE,
    status: RowStatus = None,
    dry_run: DryRun = False,
    embed: EmbedOption = None,
) -> None:
    def act(backend: Backend) -> LoadReport:
        options = layout.arguments() | fields.arguments(backend)
        with progress_bars():
            return backend.memory.load(data, overlaps=overlaps, dry_run=dry_run, key=key, status=status, **options)

    if dry_run:
        with open_backend_or_scratch(common) as backend:
            report, zone = act(backend), backend.zone
    else:
        report, zone = run_write(common, act, creates=True)
    emit(report, common.json, lambda: show_load(report, zone))
    if not dry_run:
        embed_new_records(common, embed)


@dataclass(frozen=True)
class _SyncJob:
    """One sync with all its arguments, which can be run on a backend more than once."""

    path: Path
    layout: Layout
    fields: FieldOptions
    defaults: dict[str, Any]
    options: SyncOptions

    def with_options(self, **options: Any) -> "_SyncJob":
        return replace(self, options=replace(self.options, **options))

    def __call__(self, backend: Backend) -> SyncReport:
        with progress_bars():
            return backend.memory._sync(
                self.path, self.layout, self.defaults | self.fields.arguments(backend), self.options
            )


@command(Memory.sync)
def sync(
    common: WriteOptions,
    fields: FieldOptions,
    layout: LayoutOptions,
    path: Annotated[
        Path | None,
        path_argument("[PATH]", "A folder of documents, one document, or a table. Default: all that has changed."),
    ] = None,
    key: RowKey = None,
    status: RowStatus = None,
    overlaps: Annotated[Overlaps | None, typer.Option(show_default="refuse in a table, else keep")] = None,
    dry_run: DryRun = False,
    watch: Annotated[
        bool, flag("--watch", help="Sync after each change. What needs approval arrives pending.")
    ] = False,
    force: Annotated[bool, flag("--force")] = False,
    embed: EmbedOption = None,
) -> None:
    """A record's field that is given as an option is the default for entries that do not set it."""
    if watch and (dry_run or force):
        raise typer.BadParameter("--watch goes with neither --dry-run nor --force")
    if path is None:
        if watch or key or status or overlaps or any(layout.arguments().values()) or any(vars(fields).values()):
            raise typer.BadParameter("without a PATH, only --dry-run, --force and --embed apply")
        sync_waiting(common, dry_run, force)
        if not dry_run:
            embed_new_records(common, embed)
        return
    options = SyncOptions(overlaps, dry_run, force, attended=not watch)
    job = _SyncJob(path, Layout(**layout.arguments()), fields, {"key": key, "status": status}, options)
    if watch:
        _watch(common, job, embed)
    elif dry_run:
        with open_backend_or_scratch(common) as backend:
            emit(report := job(backend), common.json, lambda: show_sync(report, backend.zone))
    else:
        _sync_once(common, job)
        embed_new_records(common, embed)


def _sync_once(common: WriteOptions, job: _SyncJob) -> None:
    try:
        report, zone = run_write(common, job, creates=True)
    except TooManyRemovals:
        if common.yes or not can_ask():
            raise
        with open_backend(common) as backend:
            rehearsal = show_sync(job.with_options(dry_run=True)(backend), backend.zone)
        confirm(rehearsal)
        report, zone = run_write(common, job.with_options(force=True))
    emit(report, common.json, lambda: show_sync(report, zone))


def _watch(common: WriteOptions, job: _SyncJob, embed: bool | None) -> None:
    """Sync after each change. A faulty or half-saved file is reported once. With --json, each report is one line."""
    if not job.path.exists():
        raise NotFound(f"{job.path} does not exist; check the path.")
    print_message(f"Watching {job.path}. Press Ctrl-C to stop.")
    last: object = None
    with open_backend(common, create=True) as backend:
        try:
            for _ in watch_changes(job.path):
                try:
                    report = job(backend)
                except InvalidArgument:
                    raise
                except InforceError as error:
                    if last != (last := str(error)):
                        print_error(error)
                    continue
                if report.position or last != report.entries:
                    _print_report(report, common, backend)
                    embed_new_records(common, embed)
                last = report.entries
        except KeyboardInterrupt:
            return


def _print_report(report: SyncReport, common: WriteOptions, backend: Backend) -> None:
    if common.json:
        write_bytes(encode(report) + b"\n")
    else:
        emit(report, False, lambda: show_sync(report, backend.zone))


@command()
def doctor(
    output: OutputOptions,
    layout: LayoutOptions,
    path: SourcePath,
    policy: Annotated[Path | None, file_option("A policy in TOML. Default: the solo profile.")] = None,
    as_of: Annotated[str | None, typer.Option(metavar="DATE", help="An ISO date or time. Default: now.")] = None,
    ignore: Annotated[
        list[FindingKind] | None,
        typer.Option(metavar="KIND", help=f"Leave out a kind of finding: {', '.join(FindingKind)}."),
    ] = None,
) -> None:
    """List what in your files would mislead an agent, and exit 3 if anything would. It needs no memory."""
    from inforce.cli.render.ingest import show_diagnosis
    from inforce.features.doctor.run_checks import examine

    with progress_bars():
        moment = system_clock() if as_of is None else as_of
        diagnosis = examine(path, Layout(**layout.arguments()), policy, moment, ignore or ())
    emit(diagnosis.findings, output.json, lambda: show_diagnosis(diagnosis))
    raise typer.Exit(3 if diagnosis.would_mislead else 0)
