"""The file that a caller names, and writing it whole or not at all."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from inforce.core.errors import InvalidArgument, StorageError


def path_named(given: object) -> Path:
    name = os.fspath(given) if isinstance(given, str | os.PathLike) else None
    if not isinstance(name, str) or not name.strip() or "\0" in name:
        raise InvalidArgument("The path must be that of a file, such as memory.jsonl.")
    return Path(os.path.expanduser(name))  # noqa: PTH111 - unlike Path's, it never raises.


@contextmanager
def written_whole(path: Path, overwrite: bool) -> Iterator[IO[bytes]]:
    target = Path(os.path.realpath(path))  # A link goes on pointing at the file.
    draft = target.with_name(f".inforce-{secrets.token_hex(8)}.tmp") if target.name else target
    try:
        _require_free(path, overwrite)
        try:
            with draft.open("xb") as file:
                with suppress(FileNotFoundError):
                    shutil.copymode(target, draft)
                yield file
                file.flush()
                os.fsync(file.fileno())
            _require_free(path, overwrite)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise StorageError(f"{path} cannot be written: {error.strerror}. Check the folder and the disk.") from None


def _require_free(path: Path, overwrite: bool) -> None:
    if path.exists() and not path.is_file():
        raise InvalidArgument(f"{path} is a folder or a device; name a file.")
    if path.exists() and not overwrite:
        raise InvalidArgument(f"{path} exists. Name another file, or replace it with overwrite=True (--overwrite).")
