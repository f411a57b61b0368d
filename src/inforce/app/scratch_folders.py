"""Temporary folders for copies that another process must open. None outlives its maker, however that ends."""

import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

from inforce.app.files import opened_folder
from inforce.core.errors import StorageError

_PREFIX = "inforce-copy-"
# Its input ends when the process that started it does.
_SWEEPER = "import sys; sys.stdin.buffer.read(); import shutil; shutil.rmtree(sys.argv[1], True)"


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
        if sys.executable and not getattr(sys, "frozen", False):
            with suppress(OSError):
                stack.enter_context(_swept(folder))
        yield folder


@contextmanager
def _swept(folder: Path) -> Iterator[None]:
    """By a process in a session of its own, which a signal to this one's group spares."""
    command, nowhere = [sys.executable, "-I", "-S", "-c", _SWEEPER, str(folder)], subprocess.DEVNULL
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=nowhere, stderr=nowhere, start_new_session=True
    ) as one:
        try:
            yield
        finally:
            shutil.rmtree(folder, ignore_errors=True)
            one.kill()  # A forked child may keep its input open.


def remove_abandoned() -> None:
    """Those whose sweepers were killed too, as by a power cut. An empty one may be about to be locked."""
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
