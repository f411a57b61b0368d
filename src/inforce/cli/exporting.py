"""`export` and `import`."""

import sys
import tempfile
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Group

from inforce.admin import Admin
from inforce.app.transfer import exporting, importing
from inforce.app.transfer.exporting import ExportFormat
from inforce.cli.access import exists, opened, opened_or_empty
from inforce.cli.commands import Common, Confirmed, command, flag, path_argument
from inforce.cli.confirming import confirm
from inforce.cli.desks import Desk
from inforce.cli.output import emit, tell, write_bytes
from inforce.cli.progress import progress_bars
from inforce.core.errors import InvalidArgument, StorageError
from inforce.present.cells import counted, plain
from inforce.present.diffs import show_settings
from inforce.present.transfers import show_transfer

_FILES = "Files"
_CHUNK = 2**20


@command(_FILES, Admin.export)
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


@command(_FILES, Admin.import_, name="import")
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
