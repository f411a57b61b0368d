"""The ruling log. It is kept beside the ledger and written by a timer, so that no read or write waits for it."""

import logging
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import msgspec
from sqlalchemy import BigInteger, Column, Connection, LargeBinary, MetaData, Table, Text, func, select

from inforce.core.errors import StorageError
from inforce.core.results import LoggedRuling
from inforce.core.value import encode
from inforce.ledger.database import Database
from inforce.ledger.ledger import Ledger
from inforce.ledger.prepared_statements import Inserter, batched
from inforce.ledger.write_lock import waiting_briefly

NAME = "rulings"
_DELAY = 0.5  # Seconds.

_ruling_table = Table(
    "ruling",
    MetaData(),
    Column("namespace", Text, primary_key=True),
    Column("number", BigInteger, primary_key=True, autoincrement=False),
    Column("body", LargeBinary, nullable=False),
)
_ADD = Inserter(_ruling_table)
_decode = msgspec.json.Decoder(LoggedRuling).decode


class RulingLog:
    """The latest rulings of one namespace, buffered in memory and written in batches."""

    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._here = _ruling_table.c.namespace == ledger.namespace
        self._database: Database | None = None
        self._waiting: deque[tuple[int, bytes]] = deque()
        self._most = 0
        self._timer: threading.Timer | None = None
        self._flushing = threading.Lock()

    def add(self, ruling: LoggedRuling, erased: int, most: int) -> None:
        """Queues a ruling. `erased` is the position of the last erasure before it, and `most` is the log's capacity."""
        self._waiting.append((erased, encode(ruling)))
        self._most = most
        # A timer is no daemon, so a process that ends without closing the memory still writes the queue.
        if self._timer is None or not self._timer.is_alive():
            self._timer = threading.Timer(_DELAY, self.flush)
            self._timer.start()

    def latest(self, most: int | None = None) -> list[LoggedRuling]:
        """Returns the latest rulings, oldest first."""
        self._write_waiting()
        if not self._opened().dialect.exists():
            return []
        with self._writing() as connection:
            newest = select(_ruling_table.c.body).where(self._here).order_by(_ruling_table.c.number.desc()).limit(most)
            return [_decode(body) for body in reversed(connection.scalars(newest).all())]

    def forget(self, should_forget: Callable[[LoggedRuling], bool]) -> None:
        """Deletes the chosen rulings and scrubs their bytes. Call it after the erasure is committed to the ledger."""
        with self._flushing:
            if not self._opened().dialect.exists():
                return
            with self._writing() as connection:
                rows = connection.execute(select(_ruling_table.c.number, _ruling_table.c.body).where(self._here)).all()
                for numbers in batched(number for number, body in rows if should_forget(_decode(body))):
                    connection.execute(_ruling_table.delete().where(self._here, _ruling_table.c.number.in_(numbers)))
            self._opened().scrub()

    def close(self) -> None:
        if timer := self._timer:
            timer.cancel()
        self.flush()
        if self._database:
            self._database.close()

    def flush(self) -> None:
        """Writes the queued rulings. A failure is only logged, because it must not stop any ruling."""
        self._timer = None
        try:
            with waiting_briefly():
                self._write_waiting()
        except StorageError as error:
            logging.getLogger("inforce").warning("Rulings could not be logged. %s", error)

    def _write_waiting(self) -> None:
        with self._flushing:
            if not (waiting := [self._waiting.popleft() for _ in range(len(self._waiting))][-self._most :]):
                return
            with self._writing() as connection:
                # Drop rulings from before the last erasure. A later erasure waits for this lock, and finds the rest.
                with self._ledger.reading() as view:
                    bodies = [body for erased, body in waiting if erased == view.head.erased]
                last = connection.scalar(select(func.max(_ruling_table.c.number)).where(self._here)) or 0
                _ADD.insert(connection, ((view.namespace, *row) for row in enumerate(bodies, last + 1)))
                oldest = _ruling_table.c.number <= last + len(bodies) - self._most
                connection.execute(_ruling_table.delete().where(self._here, oldest))

    def _opened(self) -> Database:
        self._database = self._database or Database(self._ledger.database.dialect.beside(NAME))
        return self._database

    @contextmanager
    def _writing(self) -> Iterator[Connection]:
        with self._opened().writing(self._ledger.namespace) as connection:
            _ruling_table.create(connection, checkfirst=True)
            yield connection
