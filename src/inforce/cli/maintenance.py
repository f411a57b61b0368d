"""The commands that export, back up, verify and publish a memory, and `models pull`."""

import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Group

from inforce.admin import Admin
from inforce.cli.app import CommonOptions, OutputOptions, WriteOptions, command, command_group, flag, path_argument
from inforce.cli.backend import Backend, memory_exists, open_backend, open_backend_or_scratch
from inforce.cli.confirm import confirm
from inforce.cli.output import emit, print_message, progress_bars, write_bytes
from inforce.cli.render.admin import show_audit, show_publications, show_release, show_transfer
from inforce.cli.render.common import count_text, label_grid, plain_text
from inforce.cli.render.records import show_settings
from inforce.core.errors import InvalidArgument, ModelError, StorageError
from inforce.features.maintenance import export as exporting
from inforce.features.maintenance import import_ as importing
from inforce.features.maintenance.backup import find_backup
from inforce.features.maintenance.export import ExportFormat
from inforce.models import download
from inforce.models.loader import open_model
from inforce.models.settings import JOBS, Models, models_folder, parse_models

_CHUNK = 2**20


_models = command_group("models", "Fetch the models that match questions in words.")


@command(Admin.export)
def export(
    common: CommonOptions,
    path: Annotated[Path | None, path_argument("[FILE]", "Default: standard output.")] = None,
    format: Annotated[
        ExportFormat | None, typer.Option(help="Default: as the file's suffix says, or jsonl.", case_sensitive=False)
    ] = None,
    overwrite: Annotated[bool, flag("--overwrite", help="Replace the file if it exists.")] = False,
) -> None:
    with open_backend(common) as backend:
        if path is None or str(path) == "-":
            _export_to_stdout(backend, format or ExportFormat.JSONL)
            return
        with progress_bars():
            report = backend.memory.admin.export(path, format=format, overwrite=overwrite)
    emit(report, common.json, lambda: show_transfer(report, "Exported", "to"))


def _export_to_stdout(backend: Backend, format: ExportFormat) -> None:
    """Export by way of a temporary file, so that a slow reader of the pipe keeps no writer of the memory waiting."""
    if format is ExportFormat.XLSX and sys.stdout and sys.stdout.isatty():
        raise InvalidArgument("A workbook cannot be shown on a terminal; name a file.")
    try:
        with tempfile.TemporaryFile() as spool:
            with progress_bars():
                report = exporting.write_export(backend.session, spool, format, "-")
            spool.seek(0)
            while chunk := spool.read(_CHUNK):
                write_bytes(chunk)
    except BrokenPipeError:
        raise  # Typer exits quietly on a broken pipe.
    except OSError as error:
        raise StorageError(f"A temporary file cannot be written: {error.strerror}. Name a file instead.") from None
    for warning in report.warnings:
        print_message(warning)


@command(Admin.import_, name="import")
def import_(
    common: WriteOptions, path: Annotated[Path, path_argument("FILE", "JSON Lines that `export` wrote.")]
) -> None:
    # The file is read once beforehand, so that a refused file creates nothing and no lock is held while asking.
    with open_backend_or_scratch(common) as backend, progress_bars():
        prospect = importing.preview_import(backend.session, path)
    settings = prospect.settings if memory_exists(common) else ()
    if (prospect.approved or settings) and not common.yes:
        brings = f"{path} brings {count_text(prospect.records, 'record')}, {prospect.approved:,} of them with approval."
        changes = [plain_text("It replaces the policy:"), show_settings(settings)] if settings else []
        confirm(Group(plain_text(brings), *changes))
    with open_backend(common, create=True) as backend, progress_bars():
        report = importing.import_(backend.session, path, prospect)
    emit(report, common.json, lambda: show_transfer(report, "Imported", "from"))


@command(Admin.backup)
def backup(
    common: CommonOptions,
    path: Annotated[str, typer.Argument(metavar="PATH", help="A file, or a folder for a new one.")],
    overwrite: Annotated[
        bool, flag("--overwrite", help="Replace a file that is no earlier backup of this log.")
    ] = False,
) -> None:
    with open_backend(common) as backend, progress_bars():
        report = backend.memory.admin.backup(path, overwrite=overwrite)
    emit(report, common.json, lambda: show_transfer(report, "Backed up", "to"))


@command(Admin.restore)
def restore(
    common: CommonOptions, path: Annotated[str, typer.Argument(metavar="PATH", help="A backup, or a folder of them.")]
) -> None:
    if not memory_exists(common):  # A backup that is refused must create nothing.
        with open_backend_or_scratch(common) as backend, progress_bars():
            importing.preview_import(backend.session, find_backup(backend.session, path))
    with open_backend(common, create=True) as backend, progress_bars():
        report = backend.memory.admin.restore(path)
    emit(report, common.json, lambda: show_transfer(report, "Restored", "from"))


@command(Admin.verify)
def verify(
    common: CommonOptions, checkpoint: Annotated[str | None, typer.Option(metavar="POSITION:HASH|FILE")] = None
) -> None:
    with open_backend(common) as backend:
        log_end = backend.memory.admin.verify(checkpoint)
    for warning in log_end.warnings:
        print_message(warning)
    fits = "" if checkpoint is None else ", and fits the checkpoint"
    print_message(f"The memory is sound up to position {log_end.position}{fits}. Keep this checkpoint elsewhere:")
    emit(log_end, common.json, lambda: str(log_end))


@command(Admin.rebuild)
def rebuild(common: CommonOptions) -> None:
    with open_backend(common) as backend:
        log_end = backend.memory.admin.rebuild()
    emit(log_end, common.json, lambda: f"Rebuilt from the log, up to position {log_end.position}.")


@command(Admin.publish)
def publish(
    common: CommonOptions,
    path: Annotated[str | None, typer.Argument(metavar="[DIR]", help="Default: the policy's targets.")] = None,
    into: Annotated[str | None, typer.Option(metavar="FILE", help="Keep one marked block in this file.")] = None,
    take_over: Annotated[bool, flag("--take-over", help="Replace what another or a later ledger published.")] = False,
) -> None:
    with open_backend(common) as backend:
        publications = backend.memory.admin.publish(path, into=into, take_over=take_over)
    emit(publications, common.json, lambda: show_publications(publications))


@command(Admin.audit)
def audit(
    common: CommonOptions,
    paths: Annotated[list[str] | None, typer.Argument(metavar="[PATH]...", help="Default: the policy's.")] = None,
) -> None:
    """Exits with 1 if any is wrong."""
    with open_backend(common) as backend:
        report = backend.memory.admin.audit(*paths or ())
    emit(report, common.json, lambda: show_audit(report))
    if not report.ok:
        raise typer.Exit(1)


@command(Admin.release)
def release(common: CommonOptions) -> None:
    with open_backend(common) as backend:
        result = backend.memory.admin.release()
    emit(result, common.json, lambda: show_release(result))


@dataclass(frozen=True)
class _StoredModel:
    """A model on disk, as `models pull` reports it."""

    job: str
    name: str
    folder: str
    bytes: int


@command(group=_models)
def pull(
    output: OutputOptions,
    folder: Annotated[
        str | None,
        typer.Option("--folder", metavar="FOLDER", help="Default: INFORCE_MODEL_FOLDER, else ~/.cache/inforce/models."),
    ] = None,
) -> None:
    """Download the models that are set, unless they are there. Their folder serves machines with no network."""
    models, root, stored = parse_models(None), models_folder(Models(folder=folder)), []
    for job in JOBS:
        if name := getattr(models, job):
            if not download.is_stored(place := download.model_path(name, job, root), job):
                download.fetch(name, job, place)
            open_model(name, job, place)
            stored.append(
                _StoredModel(job, name, str(place), sum((place / file).stat().st_size for file in download.FILES[job]))
            )
    if not stored:
        raise ModelError("The models are switched off; unset INFORCE_MODELS to use them.")
    rows = [(model.job, f"{model.name}, {model.bytes / 1e6:.0f} MB, in {model.folder}") for model in stored]
    emit(stored, output.json, lambda: label_grid(rows))
