"""Taking turns in a folder, and replacing several of its files so that none is ever torn."""

import sys
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from inforce.app.files import drafting, in_words, opened_folder, real, replace_durably
from inforce.core.errors import StorageError

_PATIENCE_SECONDS = 120


@contextmanager
def locked(folders: Iterable[Path], shared: bool = False) -> Iterator[None]:
    """The lock is on the folder itself, so it leaves no file and ends with the process."""
    with ExitStack() as held:
        for folder in sorted(set(map(real, folders))):
            with suppress(OSError):  # Some systems cannot lock a folder, and one that is missing is reported later.
                _lock(held.enter_context(opened_folder(folder)), folder, shared)
        yield


def _lock(descriptor: int, folder: Path, shared: bool) -> None:
    if sys.platform != "win32":
        import fcntl

        deadline = time.monotonic() + _PATIENCE_SECONDS
        while time.monotonic() < deadline:
            with suppress(BlockingIOError):
                fcntl.flock(descriptor, (fcntl.LOCK_SH if shared else fcntl.LOCK_EX) | fcntl.LOCK_NB)
                return
            time.sleep(0.02)
        raise StorageError(f"Another process is holding {folder}; try again when that one has finished.")


def draft_of(path: Path) -> Path:
    """Its name is fixed, so that the next run knows what a killed one left."""
    return path.with_name(f".{path.name}.inforce-draft")


@contextmanager
def drafted(contents: Mapping[Path, bytes]) -> Iterator[None]:
    """Writes all the drafts before any takes its place, so that a full disk changes nothing."""
    try:
        for path, data in contents.items():
            with in_words(path, "written"):
                draft_of(path).unlink(missing_ok=True)
                with drafting(draft_of(path), path) as file:
                    file.write(data)
        yield
    finally:
        for path in contents:
            with suppress(OSError):
                draft_of(path).unlink()


def put_in_place(path: Path) -> None:
    with in_words(path, "written"):
        replace_durably(draft_of(path), path)
