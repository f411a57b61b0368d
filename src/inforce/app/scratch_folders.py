"""Temporary folders for copies that another process must open. Each is locked for as long as its maker lives."""

import shutil
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

from inforce.app.files import opened_folder
from inforce.core.errors import StorageError

_PREFIX = "inforce-copy-"


@contextmanager
def scratch_folder() -> Iterator[Path]:
    remove_abandoned()
    with ExitStack() as stack:
        try:
            folder = Path(stack.enter_context(TemporaryDirectory(prefix=_PREFIX)))
        except OSError as error:
            raise StorageError(f"A temporary folder cannot be made: {error.strerror}. Set TMPDIR to another.") from None
        with suppress(OSError):
            stack.enter_context(_locked(folder))
        yield folder


def remove_abandoned() -> None:
    """Those of processes that were killed. An empty one may be about to be locked."""
    with suppress(OSError):
        for folder in Path(gettempdir()).glob(f"{_PREFIX}*"):
            with suppress(OSError):
                if any(folder.iterdir()):
                    with _locked(folder):
                        shutil.rmtree(folder)


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    with opened_folder(folder) as descriptor:  # Windows refuses this.
        if sys.platform != "win32":
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        yield
