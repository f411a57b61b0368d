"""During a long write, reads go on and other writes wait. Afterwards the write-ahead log is cut back."""

import shutil
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import pytest

from inforce import Memory, StorageError
from inforce.ledger.sqlite_connection import PatientConnection
from support.loopback_server import Served, eventually

WAITING = "Waiting for another write"
LARGE = [{"key": f"scan{number}", "value": "x" * 900_000} for number in range(3)]


@pytest.fixture(autouse=True)
def _impatient(monkeypatch):
    monkeypatch.setattr("inforce.ledger.write_lock._BRIEF_SECONDS", 0.01)
    monkeypatch.setattr("inforce.ledger.write_lock._LONGEST_ATTEMPT", 0.01)
    monkeypatch.setattr("inforce.ledger.sqlite_connection.BUSY_SECONDS", 0.01)
    monkeypatch.setattr("inforce.client.http._QUIET_SECONDS", 0.05)


class Interrupter:
    """A clock that runs `meanwhile` the next time it is read, which a write does while it holds the lock."""

    def __init__(self, clock):
        self._clock, self.meanwhile = clock, None

    def __call__(self):
        call, self.meanwhile = self.meanwhile, None
        if call:
            call()
        return self._clock()


@pytest.fixture
def interrupter(clock):
    return Interrupter(clock)


@pytest.fixture
def importer(open_memory, interrupter):
    (memory := open_memory(clock=interrupter)).remember("seats", 1)
    return memory


@pytest.fixture
def importing(importer, interrupter):
    """Holds an import open during the block, and yields threads for other work."""

    @contextmanager
    def block():
        begun, ended = threading.Event(), threading.Event()
        interrupter.meanwhile = lambda: (begun.set(), ended.wait(30))
        with ThreadPoolExecutor() as threads:
            report = threads.submit(importer.load, [{"key": "rooms", "value": 4}], source_type="current_state")
            try:
                assert begun.wait(30)
                yield threads
            finally:
                ended.set()
        assert report.result().position == 2

    return block


@pytest.mark.on_both_stores
def test_writes_wait_with_one_message_each_while_reads_go_on(open_memory, importer, importing, caplog):
    other = open_memory()
    with importing() as threads:
        writes = [threads.submit(memory.remember, "seats", 2) for memory in (importer, other)]
        eventually(lambda: caplog.text.count(WAITING) == 2)
        assert (open_memory().get("seats").value, other.get("rooms").value) == (1, None)
    assert all(write.result().position > 2 for write in writes)
    assert caplog.text.count(WAITING) == 2


def test_a_write_through_a_server_waits_and_its_client_says_so(open_memory, importing, caplog):
    with Served(open_memory()) as server, server.open("owner") as client:
        with importing() as threads:
            write = threads.submit(client.remember, "seats", 2)
            eventually(lambda: "Waiting for the server" in caplog.text and WAITING in caplog.text)
            assert client.get("seats").value == 1
        assert write.result().position == 3


def test_closing_a_memory_ends_the_wait_of_its_writes(open_memory, importing, caplog):
    other = open_memory()
    with importing() as threads:
        write = threads.submit(other.remember, "seats", 2)
        eventually(lambda: WAITING in caplog.text)
        other.close()
        with pytest.raises(StorageError, match="closed"):
            write.result()


def test_a_question_does_not_wait_to_store_its_vectors(open_memory, importing, models):
    reader = open_memory(models=models)
    with importing():
        assert reader.ask("How many seats are there?").value == 1


@pytest.mark.on_both_stores
def test_a_write_within_a_write_is_refused(open_memory, importer, interrupter):
    for inner in (importer, open_memory()):
        interrupter.meanwhile = lambda inner=inner: inner.remember("rooms", 4)
        with pytest.raises(StorageError, match="this very thread"):
            importer.remember("seats", 2)
    assert importer.remember("seats", 2).position == 2


def test_a_memory_with_a_rollback_journal_is_read_during_writes_once_opened(open_memory, location):
    with open_memory() as memory:
        memory.remember("seats", 1)
    with closing(sqlite3.connect(location / "ledger.db", isolation_level=None)) as writer:
        writer.execute("PRAGMA journal_mode = DELETE")
        memory = open_memory()
        writer.execute("BEGIN EXCLUSIVE")
        assert memory.get("seats").value == 1


def test_a_large_write_is_copied_to_the_ledger_under_the_write_lock(memory, location, tmp_path, monkeypatch):
    def execute(self, sql, *parameters):
        if "wal_checkpoint" in sql:
            other = sqlite3.connect(location / "ledger.db", timeout=0)
            with closing(other), pytest.raises(sqlite3.OperationalError, match="locked"):
                other.execute("BEGIN IMMEDIATE")
            automatic.extend(plain(self, "PRAGMA wal_autocheckpoint").fetchone())
        return plain(self, sql, *parameters)

    plain, automatic = PatientConnection.execute, []
    monkeypatch.setattr(PatientConnection, "execute", execute)
    memory.load(LARGE, source_type="current_state")
    assert automatic == [0]
    assert (location / "ledger.db-wal").stat().st_size <= 4 << 20
    (tmp_path / "copy").mkdir()
    shutil.copy(location / "ledger.db", tmp_path / "copy")
    with Memory.open(tmp_path / "copy") as copy:
        assert copy.get("scan2").value == LARGE[2]["value"]
