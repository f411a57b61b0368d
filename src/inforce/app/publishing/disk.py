"""Taking turns in a folder, and replacing its files so that none is ever torn."""

import os
import stat
import sys
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from inforce.core.errors import StorageError

_DRAFT = ".inforce-draft"
_PATIENCE_SECONDS = 120


def real(path: Path) -> Path:
    return Path(os.path.realpath(path))


def draft_of(path: Path) -> Path:
    """Its name is fixed, so that the next run knows what a killed one left."""
    return path.with_name(f".{path.name}{_DRAFT}")


@contextmanager
def in_words(path: Path, verb: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StorageError(f"{path} cannot be {verb}: {error.strerror}. Check the folder and the disk.") from None


@contextmanager
def locked(folders: Iterable[Path], shared: bool = False) -> Iterator[None]:
    """The lock is on the folder itself, so it leaves no file and ends with the process."""
    with ExitStack() as held:
        for folder in sorted(set(map(real, folders))):
            with suppress(OSError):  # Some systems cannot lock a folder, and one that is missing is reported later.
                _lock(held.enter_context(_opened(folder)), folder, shared)
        yield


@contextmanager
def _opened(folder: Path) -> Iterator[int]:
    descriptor = os.open(folder, os.O_RDONLY | getattr(os, "O_DIRECTORY", 0))
    try:
        yield descriptor
    finally:
        os.close(descriptor)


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


@contextmanager
def drafted(contents: Mapping[Path, bytes]) -> Iterator[None]:
    """Writes all the drafts before any takes its place, so that a full disk changes nothing."""
    try:
        for path, data in contents.items():
            with in_words(path, "written"):
                _write_draft(path, data)
        yield
    finally:
        for path in contents:
            with suppress(OSError):
                draft_of(path).unlink()


def _write_draft(path: Path, data: bytes) -> None:
    (draft := draft_of(path)).unlink(missing_ok=True)
    with draft.open("xb") as file:
        with suppress(FileNotFoundError):
            was = path.stat()
            if sys.platform != "win32":
                with suppress(PermissionError):
                    os.fchown(file.fileno(), was.st_uid, was.st_gid)
            draft.chmod(stat.S_IMODE(was.st_mode))
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def put_in_place(path: Path) -> None:
    with in_words(path, "written"):
        draft_of(path).replace(path)
    # After a power cut too, the manifest must not be there before the files that it lists.
    with suppress(OSError), _opened(path.parent) as descriptor:
        os.fsync(descriptor)
