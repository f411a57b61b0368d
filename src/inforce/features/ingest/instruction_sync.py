"""Syncs a project's instruction files, such as `AGENTS.md`."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from inforce.core.errors import InforceError
from inforce.core.results import SyncReport
from inforce.sources.instruction_files import find_instruction_files


@dataclass(frozen=True)
class SyncedFile:
    """The report on one file, or else why it could not be synced."""

    name: str  # Its path from the project's root.
    report: SyncReport | None = None
    error: str | None = None


def sync_instruction_files(root: Path, sync: Callable[[Path], SyncReport]) -> list[SyncedFile]:
    """Syncs each file by itself, so that a faulty one does not keep the others' rules out of force.

    `sync` is the caller's way to sync one file, which decides who acts and who is asked to confirm.
    """
    synced = []
    for path in find_instruction_files(root):
        name = path.relative_to(root).as_posix()
        try:
            synced.append(SyncedFile(name, sync(path)))
        except InforceError as error:
            synced.append(SyncedFile(name, error=str(error)))
    return synced
