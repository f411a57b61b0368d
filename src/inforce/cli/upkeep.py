"""`backup`, `restore`, `verify` and `rebuild`."""

from typing import Annotated

import typer

from inforce.admin import Admin
from inforce.app.backups.restore import backup_at
from inforce.app.transfer import importing
from inforce.cli.access import exists, opened, opened_or_empty
from inforce.cli.commands import Common, command, flag
from inforce.cli.output import emit, tell
from inforce.cli.progress import progress_bars
from inforce.present.transfers import show_transfer

_KEEP_SAFE = "Keep safe"


@command(_KEEP_SAFE, Admin.backup)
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


@command(_KEEP_SAFE, Admin.restore)
def restore(
    common: Common, path: Annotated[str, typer.Argument(metavar="PATH", help="A backup, or a folder of them.")]
) -> None:
    if not exists(common):  # A backup that is refused must create nothing.
        with opened_or_empty(common) as desk, progress_bars():
            importing.prospect(desk.session, backup_at(desk.session, path))
    with opened(common, create=True) as desk, progress_bars():
        report = desk.memory.admin.restore(path)
    emit(report, common.json, lambda: show_transfer(report, "Restored", "from"))


@command(_KEEP_SAFE, Admin.verify)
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


@command(_KEEP_SAFE, Admin.rebuild)
def rebuild(common: Common) -> None:
    with opened(common) as desk:
        end = desk.memory.admin.rebuild()
    emit(end, common.json, lambda: f"Rebuilt from the log, up to position {end.position}.")
