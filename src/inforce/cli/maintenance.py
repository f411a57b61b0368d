"""`export` and `import`.

`backup`, `restore`, `verify` and `rebuild`.

`publish`, `audit` and `release`.

`models`: fetching the models that match questions in words.
"""

import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Group

from inforce.admin import Admin
from inforce.cli.app import Common, Confirmed, Format, command, command_group, flag, path_argument
from inforce.cli.backend import Desk, exists, opened, opened_or_empty
from inforce.cli.confirm import confirm
from inforce.cli.output import emit, progress_bars, tell, write_bytes
from inforce.cli.render.admin import show_audit, show_publications, show_release, show_transfer
from inforce.cli.render.common import counted, labelled, plain
from inforce.cli.render.records import show_settings
from inforce.core.errors import InvalidArgument, ModelError, StorageError
from inforce.features.maintenance import export as exporting
from inforce.features.maintenance import import_ as importing
from inforce.features.maintenance.backup import backup_at
from inforce.features.maintenance.export import ExportFormat
from inforce.models import download
from inforce.models.loader import open_model
from inforce.models.settings import JOBS, Models, folder_of, models_given

_CHUNK = 2**20


_models = command_group("models", "Fetch the models that match questions in words.")


@command(Admin.export)
def export(
    common: Common,
    path: Annotated[Path | None, path_argument("[FILE]", "Default: standard output.")] = None,
    format: Annotated[
        ExportFormat | None, typer.Option(help="Default: as the file's suffix says, or jsonl.", case_sensitive=False)
    ] = None,
    overwrite: Annotated[bool, flag("--overwrite", help="Replace the file if it exists.")] = False,
) -> None:
    with opened(common) as desk:
        if path is None or str(path) == "-":
            _print(desk, format or ExportFormat.JSONL)
            return
        with progress_bars():
            report = desk.memory.admin.export(path, format=format, overwrite=overwrite)
    emit(report, common.json, lambda: show_transfer(report, "Exported", "to"))


def _print(desk: Desk, format: ExportFormat) -> None:
    """By way of a file, so that a slow reader of the pipe keeps no writer of the memory waiting."""
    if format is ExportFormat.XLSX and sys.stdout and sys.stdout.isatty():
        raise InvalidArgument("A workbook cannot be shown on a terminal; name a file.")
    try:
        with tempfile.TemporaryFile() as spool:
            with progress_bars():
                report = exporting.write(desk.session, spool, format, "-")
            spool.seek(0)
            while chunk := spool.read(_CHUNK):
                write_bytes(chunk)
    except BrokenPipeError:
        raise  # Typer ends quietly on this one.
    except OSError as error:
        raise StorageError(f"A temporary file cannot be written: {error.strerror}. Name a file instead.") from None
    for warning in report.warnings:
        tell(warning)


@command(Admin.import_, name="import")
def import_(common: Confirmed, path: Annotated[Path, path_argument("FILE", "JSON Lines that `export` wrote.")]) -> None:
    # The file is read once beforehand, so that a refused one creates nothing, and no lock is held during the question.
    with opened_or_empty(common) as desk, progress_bars():
        prospect = importing.prospect(desk.session, path)
    settings = prospect.settings if exists(common) else ()
    if (prospect.approved or settings) and not common.yes:
        brings = f"{path} brings {counted(prospect.records, 'record')}, {prospect.approved:,} of them with approval."
        changes = [plain("It replaces the policy:"), show_settings(settings)] if settings else []
        confirm(Group(plain(brings), *changes))
    with opened(common, create=True) as desk, progress_bars():
        report = importing.import_(desk.session, path, prospect)
    emit(report, common.json, lambda: show_transfer(report, "Imported", "from"))


@command(Admin.backup)
def backup(
    common: Common,
    path: Annotated[str, typer.Argument(metavar="PATH", help="A file, or a folder for a new one.")],
    overwrite: Annotated[
        bool, flag("--overwrite", help="Replace a file that is no earlier backup of this log.")
    ] = False,
) -> None:
    with opened(common) as desk, progress_bars():
        report = desk.memory.admin.backup(path, overwrite=overwrite)
    emit(report, common.json, lambda: show_transfer(report, "Backed up", "to"))


@command(Admin.restore)
def restore(
    common: Common, path: Annotated[str, typer.Argument(metavar="PATH", help="A backup, or a folder of them.")]
) -> None:
    if not exists(common):  # A backup that is refused must create nothing.
        with opened_or_empty(common) as desk, progress_bars():
            importing.prospect(desk.session, backup_at(desk.session, path))
    with opened(common, create=True) as desk, progress_bars():
        report = desk.memory.admin.restore(path)
    emit(report, common.json, lambda: show_transfer(report, "Restored", "from"))


@command(Admin.verify)
def verify(
    common: Common, checkpoint: Annotated[str | None, typer.Option(metavar="POSITION:HASH|FILE")] = None
) -> None:
    with opened(common) as desk:
        end = desk.memory.admin.verify(checkpoint)
    for warning in end.warnings:
        tell(warning)
    fits = "" if checkpoint is None else ", and fits the checkpoint"
    tell(f"The memory is sound up to position {end.position}{fits}. Keep this checkpoint elsewhere:")
    emit(end, common.json, lambda: str(end))


@command(Admin.rebuild)
def rebuild(common: Common) -> None:
    with opened(common) as desk:
        end = desk.memory.admin.rebuild()
    emit(end, common.json, lambda: f"Rebuilt from the log, up to position {end.position}.")


@command(Admin.publish)
def publish(
    common: Common,
    path: Annotated[str | None, typer.Argument(metavar="[DIR]", help="Default: the policy's targets.")] = None,
    into: Annotated[str | None, typer.Option(metavar="FILE", help="Keep one marked block in this file.")] = None,
    take_over: Annotated[bool, flag("--take-over", help="Replace what another or a later ledger published.")] = False,
) -> None:
    with opened(common) as desk:
        publications = desk.memory.admin.publish(path, into=into, take_over=take_over)
    emit(publications, common.json, lambda: show_publications(publications))


@command(Admin.audit)
def audit(
    common: Common,
    paths: Annotated[list[str] | None, typer.Argument(metavar="[PATH]...", help="Default: the policy's.")] = None,
) -> None:
    """Exits with 1 if any is wrong."""
    with opened(common) as desk:
        report = desk.memory.admin.audit(*paths or ())
    emit(report, common.json, lambda: show_audit(report))
    if not report.ok:
        raise typer.Exit(1)


@command(Admin.release)
def release(common: Common) -> None:
    with opened(common) as desk:
        result = desk.memory.admin.release()
    emit(result, common.json, lambda: show_release(result))


@dataclass(frozen=True)
class _Stored:
    job: str
    name: str
    folder: str
    bytes: int


@command(group=_models)
def pull(
    output: Format,
    folder: Annotated[
        str | None,
        typer.Option("--folder", metavar="FOLDER", help="Default: INFORCE_MODEL_FOLDER, else ~/.cache/inforce/models."),
    ] = None,
) -> None:
    """Download the models that are set, unless they are there. Their folder serves machines with no network."""
    models, root, stored = models_given(None), folder_of(Models(folder=folder)), []
    for job in JOBS:
        if name := getattr(models, job):
            if not download.is_stored(place := download.place_of(name, root)):
                download.fetch(name, job, place)
            open_model(place, job)
            stored.append(_Stored(job, name, str(place), sum((place / file).stat().st_size for file in download.FILES)))
    if not stored:
        raise ModelError("The models are switched off; unset INFORCE_MODELS to use them.")
    rows = [(one.job, f"{one.name}, {one.bytes / 1e6:.0f} MB, in {one.folder}") for one in stored]
    emit(stored, output.json, lambda: labelled(rows))
