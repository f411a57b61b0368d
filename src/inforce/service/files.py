"""File helpers: validating a path that a caller names, and writing a file whole or not at all."""

import os
import secrets
import stat
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import IO

from inforce.core.errors import InvalidArgument, StorageError
from inforce.ledger import ruling_log, sqlite

_MEMORY_FILES = [
    name + ending for name in (sqlite.FILE_NAME, f"{ruling_log.NAME}.db") for ending in ("", "-wal", "-shm", "-journal")
]


def parse_path(raw: object) -> Path:
    name = os.fspath(raw) if isinstance(raw, str | os.PathLike) else None
    if not isinstance(name, str) or not name.strip() or "\0" in name:
        raise InvalidArgument("The path must be that of a file, such as memory.jsonl.")
    return Path(os.path.expanduser(name))  # noqa: PTH111 - unlike Path's, it never raises.


def real_path(path: Path) -> Path:
    """Resolves links. Unlike `Path.resolve`, it does not raise for a loop of them."""
    return Path(os.path.realpath(path))


def resolve_policy_path(home: Path, name: str) -> Path:
    """Resolves a path in the policy, which is relative to `home`."""
    return real_path(home / parse_path(name))


def require_not_memory_file(path: Path) -> None:
    if real_path(path).name in _MEMORY_FILES:
        raise InvalidArgument(f"{path} has the name of a memory's own file; name another.")


@contextmanager
def translate_os_errors(path: Path, verb: str) -> Iterator[None]:
    """Turns an `OSError` into a `StorageError` that says the path cannot be `verb`, such as "written"."""
    try:
        yield
    except OSError as error:
        raise StorageError(f"{path} cannot be {verb}: {error.strerror}. Check the folder and the disk.") from None


def make_folder(folder: Path, mode: int = 0o777) -> None:
    with translate_os_errors(folder, "made"):
        folder.mkdir(mode, parents=True, exist_ok=True)


@contextmanager
def write_atomically(path: Path, overwrite: bool) -> Iterator[IO[bytes]]:
    """Opens a file that appears at `path` whole or not at all, and that other users cannot read."""
    target = real_path(path)  # A link goes on pointing at the file.
    draft = target.with_name(f".inforce-{secrets.token_hex(8)}.tmp") if target.name else target
    with translate_os_errors(path, "written"):
        _require_free(path, overwrite)
        try:
            with open_replacement(draft, target, private=True) as file:
                yield file
            _require_free(path, overwrite)
            replace_durably(draft, target)
        finally:
            draft.unlink(missing_ok=True)


def _require_free(path: Path, overwrite: bool) -> None:
    if path.exists() and not path.is_file():
        raise InvalidArgument(f"{path} is a folder or a device; name a file.")
    if path.exists() and not overwrite:
        raise InvalidArgument(f"{path} exists. Name another file, or replace it with overwrite=True (--overwrite).")


@contextmanager
def open_replacement(draft: Path, target: Path, private: bool = False) -> Iterator[IO[bytes]]:
    """Opens the new file `draft` with the owner and mode of `target`, and syncs the file to disk at the end."""
    with _open_unnamed_until_done(draft, 0o600) if private else draft.open("xb") as file:
        with suppress(FileNotFoundError):
            target_stat = target.stat()
            if sys.platform != "win32":
                with suppress(OSError):
                    os.fchown(file.fileno(), target_stat.st_uid, target_stat.st_gid)
                os.fchmod(file.fileno(), stat.S_IMODE(target_stat.st_mode) & ~(stat.S_IRWXO if private else 0))
        yield file
        file.flush()
        os.fsync(file.fileno())


@contextmanager
def _open_unnamed_until_done(path: Path, mode: int) -> Iterator[IO[bytes]]:
    """Opens a new file that gets its name only once it is complete, so that a killed process leaves nothing.

    A system without `O_TMPFILE` gets an ordinary file.
    """
    with ExitStack() as stack:
        try:
            descriptors_folder = stack.enter_context(open_folder(Path("/proc/self/fd")))
            nameless = os.open(path.parent, os.O_WRONLY | getattr(os, "O_TMPFILE", 0), mode)
        except OSError:
            nameless = None
        if nameless is None:
            yield stack.enter_context(open(path, "xb", opener=partial(os.open, mode=mode)))
        else:
            yield stack.enter_context(os.fdopen(nameless, "wb"))
            os.link(str(nameless), path, src_dir_fd=descriptors_folder)


def replace_durably(draft: Path, target: Path) -> None:
    """Moves `draft` over `target`, and syncs the folder where possible, so that the move survives a power cut."""
    draft.replace(target)
    with suppress(OSError), open_folder(target.parent) as descriptor:
        os.fsync(descriptor)


@contextmanager
def open_folder(folder: Path) -> Iterator[int]:
    """Opens a folder, and yields its file descriptor."""
    descriptor = os.open(folder, os.O_RDONLY | getattr(os, "O_DIRECTORY", 0))
    try:
        yield descriptor
    finally:
        os.close(descriptor)
