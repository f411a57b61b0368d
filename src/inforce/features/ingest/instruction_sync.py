"""Syncs a project's instruction files, such as `AGENTS.md`."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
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

    @classmethod
    def trying(cls, name: str, sync: Callable[[], SyncReport]) -> "SyncedFile":
        try:
            return cls(name, sync())
        except InforceError as error:
            return cls(name, error=str(error))


def sync_instruction_files(root: Path, sync: Callable[[Path], SyncReport]) -> list[SyncedFile]:
    """Syncs each file by itself, so that a faulty one does not keep the others' rules out of force.

    `sync` is the caller's way to sync one file, which decides who acts and who is asked to confirm.
    """
    paths = find_instruction_files(root)
    return [SyncedFile.trying(path.relative_to(root).as_posix(), partial(sync, path)) for path in paths]
