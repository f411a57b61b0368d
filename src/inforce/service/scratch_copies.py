"""Temporary copies of a memory to work on, and the register of the copies that were written out."""

import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

from inforce.core.errors import StorageError
from inforce.ledger import written_copies
from inforce.ledger.database import Database
from inforce.ledger.ledger import Ledger
from inforce.ledger.sqlite import SQLite
from inforce.ledger.written_copies import CopyKind, WrittenCopy
from inforce.service.embeddings import EmbeddingStore
from inforce.service.files import open_folder
from inforce.service.session import Session

_PREFIX = "inforce-copy-"
# A program that waits until its input closes, as it does when the parent process ends, and then removes a folder.
_SWEEPER = "import sys; sys.stdin.buffer.read(); import shutil; shutil.rmtree(sys.argv[1], True)"


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """A temporary folder that does not outlive this process, however that ends."""
    remove_abandoned_copies()
    with ExitStack() as stack:
        try:
            folder = Path(stack.enter_context(TemporaryDirectory(prefix=_PREFIX)))
        except OSError as error:
            raise StorageError(f"A temporary folder cannot be made: {error.strerror}. Set TMPDIR to another.") from None
        with suppress(OSError):
            stack.enter_context(_locked(folder))
        if sys.executable and not getattr(sys, "frozen", False):
            with suppress(OSError):
                stack.enter_context(_removed_on_exit(folder))
        yield folder


@contextmanager
def _removed_on_exit(folder: Path) -> Iterator[None]:
    """Removes the folder at the end of the block, or when this process dies.

    A sweeper process does the latter. The sweeper has its own session, so a signal to this process group spares it.
    """
    command, nowhere = [sys.executable, "-I", "-S", "-c", _SWEEPER, str(folder)], subprocess.DEVNULL
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=nowhere, stderr=nowhere, start_new_session=True
    ) as sweeper:
        try:
            yield
        finally:
            shutil.rmtree(folder, ignore_errors=True)
            sweeper.kill()  # A forked child may keep the sweeper's input open.


def remove_abandoned_copies() -> None:
    """Removes scratch folders whose sweepers were killed too, as by a power cut.

    An empty folder stays, since the process that made it may be about to lock it.
    """
    with suppress(OSError):
        for folder in Path(gettempdir()).glob(f"{_PREFIX}*"):
            with suppress(OSError):
                if any(folder.iterdir()):
                    with _locked(folder):
                        shutil.rmtree(folder)


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    with open_folder(folder) as descriptor:  # Windows refuses this.
        if sys.platform != "win32":
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        yield


@contextmanager
def scratch_copy(session: Session, named: bool = False) -> Iterator[Session]:
    """Opens a temporary copy of the memory as it is now, so that long work keeps no writer waiting.

    A `named` copy has a path, which other processes and threads can open. An unnamed copy can never be left on disk.
    """
    with ExitStack() as stack:
        store = SQLite.create_in(stack.enter_context(scratch_folder())) if named else SQLite(None, spills=True)
        database = stack.enter_context(closing(Database(store)))
        session.ledger.database.snapshot(session.ledger.namespace, store)
        ledger = Ledger(database, session.ledger.namespace)
        meaning = EmbeddingStore(ledger, session.embeddings.models)
        yield replace(session, ledger=ledger, embeddings=meaning, rulings=None, confirm_hook=None, sees_all=True)


@contextmanager
def verified_copy(session: Session) -> Iterator[Session]:
    """A scratch copy that was checked for damage, for work that must not miss a record through a bad index."""
    with scratch_copy(session) as copy:
        if damage := find_damage(copy):
            raise StorageError(f"The memory's database is damaged: {damage}. Run `verify`.")
        yield copy


def find_damage(copy: Session) -> str | None:
    """Runs the database's integrity check on a scratch copy, and returns the fault that it finds, if any."""
    with copy.ledger.writing() as view:
        return view.dialect.damage(view.connection)


def register_copy(session: Session, kind: CopyKind, path: Path, position: int) -> tuple[str, ...]:
    """Records that a copy was written to `path`, so that `erase` can name it.

    Returns a warning if the memory cannot be written to, which must not keep anyone from copying it.
    """
    try:
        with session.ledger.writing() as view:
            written_copies.record_copy(view, WrittenCopy(kind, path, position, session.now(view)))
    except StorageError as error:
        return (f"The memory could not note this copy, so `erase` will not name it. {error}",)
    return ()
