"""Tests the ledger's transactions, concurrent writers, migrations and queries."""

import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import NullPool, create_engine

from inforce import InvalidArgument, Memory, NotFound, StorageError
from inforce.ledger import schema
from support.records import EVIDENCE, ids
from support.tampering import execute

PRELUDE = """
import sys
from inforce import Memory, StaleProposal
location, name = sys.argv[1:]
def wait():
    print("ready", flush=True)
    sys.stdin.readline()
"""


@pytest.fixture
def database(tmp_path):
    return tmp_path / "memory" / "ledger.db"


@pytest.fixture
def start(database):
    """Starts a process for each name, and returns them once all have called `wait()`."""
    with ExitStack() as stack:

        def starter(script, *names):
            processes = []
            for name in names:
                command = [sys.executable, "-c", PRELUDE + script, database.parent, name]
                process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
                processes.append(stack.enter_context(process))
                stack.callback(process.kill)
            assert [process.stdout.readline() for process in processes] == ["ready\n"] * len(names)
            return processes

        yield starter


def finish(processes):
    for process in processes:
        process.stdin.close()
    outputs = [process.stdout.read().strip() for process in processes]
    assert [process.wait() for process in processes] == [0] * len(processes)
    return outputs


def drop_projections(tmp_path):
    tables = [*(table.name for table in schema.PROJECTIONS), "words"]
    execute(tmp_path, "UPDATE head SET projected = 0;" + "".join(f"DELETE FROM {table};" for table in tables))


class TestSharing:
    def test_eight_processes_writing_to_a_new_memory_lose_nothing(self, start, open_memory):
        script = """
wait()
with Memory.open(location, actor=name) as memory:
    for n in range(10):
        memory.remember("counter", f"{name}{n}", id=f"{name}{n}")
"""
        finish(start(script, *"abcdefgh"))
        memory = open_memory()
        records = memory.records()
        assert sorted(ids(records)) == [f"{name}{n}" for name in "abcdefgh" for n in range(10)]
        assert [entry.position for entry in memory.log()] == list(range(81))
        assert [record.superseded_by for record in records] == [*ids(records[1:]), None]

    def test_of_two_racing_approvals_on_one_line_exactly_one_goes_through(self, start, open_memory):
        memory = open_memory(clock=None)
        for name in "ab":
            memory.propose("price", name, id=name, evidence=EVIDENCE)
        script = """
memory = Memory.open(location, actor=name)
wait()
try:
    print(memory.approve(name).status)
except StaleProposal:
    print("stale")
"""
        outcomes = dict(zip(finish(start(script, "a", "b")), "ab", strict=True))
        assert outcomes.keys() == {"approved", "stale"}
        ruling = memory.get("price")
        assert (ruling.record.id, ids(ruling.pending)) == (outcomes["approved"], [outcomes["stale"]])

    @pytest.mark.on_both_stores
    def test_threads_share_one_memory_and_read_their_own_writes(self, memory):
        def work(n):
            memory.acting_as(f"user{n % 8}").remember(f"key{n}", n)
            return memory.get(f"key{n}").value

        with ThreadPoolExecutor(8) as pool:
            assert list(pool.map(work, range(48))) == list(range(48))
        assert len({entry.recorded for entry in memory.log()[1:]}) == 48

    @pytest.mark.on_both_stores
    def test_namespaces_share_nothing(self, memory, open_memory):
        other = open_memory(namespace="other", policy={"profile": "coding"})
        memory.remember("office.city", "Oslo", id="a")
        memory.remember("seats", 1, id="b")
        other.remember("seats", 2, id="a")
        assert (memory.get("seats").value, other.get("seats").value) == (1, 2)
        assert (other.ask("What is the office city?").record, ids(other.records()), len(other.log())) == (
            None,
            ["a"],
            2,
        )
        with pytest.raises(NotFound):
            other.record("b")
        other.erase("a")
        assert (memory.record("a").value, memory.policy.current().settings["profile"]) == ("Oslo", "solo")

    def test_a_killed_writer_leaves_no_half_write(self, start, open_memory, tmp_path):
        # A tiny cache makes SQLite write to the file before the commit, where the process waits to be killed.
        script = """
from sqlalchemy import Engine, event
memory = Memory.open(location, actor=name)
memory.remember("before", 1, id="before")
event.listen(Engine, "begin", lambda connection: connection.connection.execute("PRAGMA cache_size = 1"))
event.listen(Engine, "commit", lambda connection: wait())
memory.load([{"key": f"key{n}", "value": n} for n in range(500)], source_type="current_state")
"""
        (writer,) = start(script, "writer")
        writer.kill()
        writer.wait()
        memory = open_memory()
        assert (ids(memory.records()), memory.remember("after", 1).position) == (["before"], 2)
        drop_projections(tmp_path)
        assert [record.key for record in open_memory().records()] == ["before", "after"]


class TestLog:
    @pytest.mark.parametrize(
        "statement",
        ["UPDATE txn SET actor = 'x'", "DELETE FROM txn", "UPDATE event SET kind = 'x'", "DELETE FROM event"],
    )
    def test_the_log_is_append_only(self, memory, tmp_path, statement):
        with pytest.raises(sqlite3.IntegrityError, match="append-only"):
            execute(tmp_path, statement)

    def test_projections_are_rebuilt_from_it_to_identical_rulings(self, memory, open_memory, tmp_path, clock):
        rows = [{"id": f"r{n}", "value": n, "effective": f"202{n}-01-01"} for n in range(4)]
        memory.load(rows, key="price", unit="USD", evidence=EVIDENCE, aliases=["tariff"], overlaps="series")
        memory.remember("price", {"net": 1.10}, id="de", scope={"market": "Germany"}, source_type="runbook")
        memory.policy.apply({"scopes": {"market": {"DE": ["Germany"]}}})
        clock.set("2026-02-01")
        memory.elevate("runbook", "decision", "incident", {"market": "DE"}, "2026-02-03")
        memory.approve(memory.propose("price", "9.90 EUR").id, evidence=EVIDENCE)
        memory.reject(memory.propose("price", 8).id, "No.")
        memory.acting_as("agent:a").remember("price", 7)
        memory.retract("r2")
        memory.revert(memory.log()[-1].position)
        memory.retire("r0", "2020-06-01")
        memory.erase("r1")

        def everything(memory):
            questions = ({}, {"scope": {"market": "DE"}}, {"as_of": "2021-06-01"})
            rulings = [
                memory.get("price", known_at=change.position, **asked) for change in memory.log() for asked in questions
            ]
            return rulings, memory.ask("What is the tariff?"), memory.records(), memory.log(), memory.policy.versions()

        before = everything(memory)
        drop_projections(tmp_path)
        assert everything(open_memory()) == before

    @pytest.mark.parametrize(
        "damage",
        [
            "UPDATE content SET bytes = CAST(replace(CAST(bytes AS TEXT), '5000', '3000') AS BLOB) WHERE position = 2",
            "UPDATE content SET bytes = replace(CAST(bytes AS TEXT), '5000', '3000') WHERE position = 2",
            "DELETE FROM content WHERE position = 2",
            "DROP TRIGGER txn_no_update; UPDATE txn SET actor = 'cfo' WHERE position = 2",
            "DROP TRIGGER txn_no_delete; DELETE FROM txn WHERE position >= 2",
        ],
    )
    def test_a_rebuild_names_the_position_that_was_changed(self, memory, open_memory, tmp_path, damage):
        for value in (4000, 5000, 6000):
            memory.remember("price", value)
        execute(tmp_path, damage)
        drop_projections(tmp_path)
        with pytest.raises(StorageError, match="position 2"):
            open_memory()

    def test_the_migrations_build_the_declared_schema(self, memory, database):
        options = {"include_name": lambda name, kind, _: kind != "table" or not name.startswith("word")}
        with create_engine(f"sqlite:///{database}", poolclass=NullPool).connect() as connection:
            assert compare_metadata(MigrationContext.configure(connection, opts=options), schema.metadata) == []


class TestOpening:
    @pytest.mark.parametrize("damage", [lambda data: b"not a database" * 100, lambda data: data[: len(data) // 2]])
    def test_a_damaged_file_is_reported_and_left_alone(self, memory, open_memory, database, damage):
        memory.close()
        database.write_bytes(damaged := damage(database.read_bytes()))
        with pytest.raises(StorageError, match="damaged"):
            open_memory()
        assert database.read_bytes() == damaged

    def test_a_damaged_record_is_reported(self, memory, tmp_path):
        memory.remember("price", 1)
        execute(tmp_path, "UPDATE entry SET body = x'00'")
        with pytest.raises(StorageError, match="damaged"):
            memory.get("price")

    def test_a_location_that_is_a_file_is_refused(self, open_memory, database):
        database.parent.touch()
        with pytest.raises(StorageError, match="it is a file"):
            open_memory()

    @pytest.mark.parametrize(("name", "given"), [("location", ""), ("location", None), ("namespace", " ")])
    def test_a_senseless_name_is_refused(self, tmp_path, name, given):
        with pytest.raises(InvalidArgument, match=name):
            Memory.open(**{"location": tmp_path / "new", "actor": "ann", name: given})
        assert not (tmp_path / "new").exists()

    def test_a_memory_from_a_newer_release_is_refused(self, memory, open_memory, tmp_path):
        execute(tmp_path, "UPDATE alembic_version SET version_num = '9999'")
        with pytest.raises(StorageError, match="newer release"):
            open_memory()

    def test_a_closed_memory_says_so_and_keeps_its_records(self, open_memory):
        with open_memory() as memory, memory.acting_as("ann") as ann:
            ann.remember("seats", 1)
        for use in (lambda: memory.get("seats"), lambda: ann.remember("seats", 2)):
            with pytest.raises(StorageError, match="closed"):
                use()
        assert open_memory().get("seats").value == 1

    def test_a_keyed_read_loads_no_heavy_library(self, memory, start):
        memory.decide("timeout", "2 h", evidence=EVIDENCE)
        script = """
wait()
value = Memory.open(location, actor=name).get("timeout").value
print(value, *{"pint", "dateparser", "numpy", "onnxruntime", "alembic"} & {*sys.modules})
"""
        assert finish(start(script, "reader")) == ["2"]
