"""Copies of a memory: a scratch one to work on, and the record of those that were written out."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from pathlib import Path

from inforce.app.meaning import Meaning
from inforce.app.scratch_folders import scratch_folder
from inforce.app.session import Session
from inforce.core.errors import StorageError
from inforce.ledger import copies
from inforce.ledger.copies import CopyKind, Written
from inforce.ledger.database import Database
from inforce.ledger.ledger import Ledger
from inforce.ledger.sqlite import SQLite


@contextmanager
def scratch_copy(session: Session, named: bool = False) -> Iterator[Session]:
    """The memory as it is now. Long work on it keeps no writer waiting.

    Unless it is `named`, for other processes and threads to open, no end of this process can leave it behind.
    """
    with ExitStack() as stack:
        store = SQLite.created(stack.enter_context(scratch_folder())) if named else SQLite(None, spills=True)
        database = stack.enter_context(closing(Database(store)))
        session.ledger.database.snapshot(session.ledger.namespace, store)
        ledger = Ledger(database, session.ledger.namespace)
        meaning = Meaning(ledger, session.meaning.tools)
        yield replace(session, ledger=ledger, meaning=meaning, rulings=None, witness=None, sees_all=True)


@contextmanager
def sound_copy(session: Session) -> Iterator[Session]:
    """For work that reads all the records, of which a damaged index could hide one."""
    with scratch_copy(session) as copy:
        if damage := damage_in(copy):
            raise StorageError(f"The memory's database is damaged: {damage}. Run `verify`.")
        yield copy


def damage_in(copy: Session) -> str | None:
    """What the database of a scratch copy finds wrong with its own pages and indexes."""
    with copy.ledger.writing() as view:
        return view.dialect.damage(view.connection)


def note_copy(session: Session, kind: CopyKind, path: Path, position: int) -> tuple[str, ...]:
    """Returns a warning if the memory cannot be written to, which must not keep anyone from copying it."""
    try:
        with session.ledger.writing() as view:
            copies.note(view, Written(kind, path, position, session.now(view)))
    except StorageError as error:
        return (f"The memory could not note this copy, so `erase` will not name it. {error}",)
    return ()
