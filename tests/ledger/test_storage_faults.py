"""A full disk, a locked or damaged file and a newer release each give a clear error and lose nothing."""

import json
import os
import pickle
import shutil
import sqlite3
import subprocess
import tempfile
from contextlib import closing, contextmanager
from functools import reduce
from hashlib import sha256
from operator import getitem
from pathlib import Path

import pytest

from inforce import InvalidRecord, Memory, StorageError
from inforce.ledger import sqlite_connection
from inforce.ledger.schema import REVISION
from support.postgresql_cluster import sql
from support.records import EVIDENCE
from support.tampering import execute, forge

resource = pytest.importorskip("resource")
pytestmark = pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")

PAGE = 8192
ROWS = [{"key": f"item{n}.price", "value": n, "text": f"Item {n} is sold by the crate."} for n in range(300)]
READS = ["get price", "ask 'What is the price?'", "check 'empty the kiln'", "search kiln", "brief", "log", "inbox"]
COPIES = ["verify", "backup {out}/backup.jsonl", "export {out}/log.jsonl", "publish {out}/published"]
WRITES = [
    "remember seats 3",
    "load rows.csv --source-type current_state --yes",
    "sync notes.md --yes",
    "retract price --yes",
    "erase price --yes",
    "rebuild",
]


def fill(memory):
    memory.decide("price", 5000, id="price", evidence=EVIDENCE)
    memory.remember(text="Never empty the kiln.", source_type="correction", id="ban")
    memory.remember("manual", "word " * 2000, id="long")
    memory.remember("last", "one", id="last")
    return memory


def seen(memory):
    return [memory.get(key) for key in ("price", "manual", "last")], memory.check("empty the kiln"), memory.log()


@pytest.fixture
def database(open_memory, tmp_path):
    """The file of a closed memory, with the files that `WRITES` read beside its folder."""
    fill(open_memory()).close()
    (tmp_path / "rows.csv").write_text("key,value\nrooms,4\n")
    (tmp_path / "notes.md").write_text("- floors: 2\n")
    return tmp_path / "memory" / "ledger.db"


@pytest.fixture
def complaints(inforce):
    """What each command says as it fails, or None. The runner lets any other exception than an exit through."""

    def run(lines, memory="memory", out="."):
        outcomes = {line: inforce(f"{line.format(out=out)} --memory {memory}") for line in lines}
        return {line: outcome.stderr if outcome.exit_code in (1, 2) else None for line, outcome in outcomes.items()}

    return run


def lacking(words, said):
    return {line: text for line, text in said.items() if words not in (text or "")}


def in_a_child(call):
    """For a call that gives up rights, or sets a limit, for good."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            with os.fdopen(writing, "wb") as pipe:
                try:
                    pickle.dump(call(), pipe)
                except Exception as error:  # noqa: BLE001 - the parent raises it.
                    pickle.dump(error, pipe)
        finally:
            os._exit(0)
    os.close(writing)
    with os.fdopen(reading, "rb") as pipe:
        outcome = pickle.load(pipe)
    os.waitpid(child, 0)
    if isinstance(outcome, Exception):
        raise outcome
    return outcome


class TestFullDisk:
    @pytest.fixture
    def disk(self, tmp_path):
        (folder := tmp_path / "disk").mkdir()
        mount = ["mount", "-t", "tmpfs", "-o", "size=2m", "tmpfs", folder]
        if not shutil.which("mount") or subprocess.run(mount, capture_output=True).returncode:
            pytest.skip("It needs the right to mount a small disk.")
        yield folder
        subprocess.run(["umount", "--lazy", folder], check=True)

    @staticmethod
    @contextmanager
    def full(disk, but=0):
        (filler := disk / "filler").write_bytes(bytes(shutil.disk_usage(disk).free - but))
        yield
        filler.unlink()

    def test_each_command_says_so_and_reads_go_on(self, database, disk, complaints, monkeypatch):
        location, before = shutil.copytree(database.parent, disk / "memory"), database.read_bytes()
        with self.full(disk):
            assert not any(complaints(READS + COPIES, location).values())
            assert not lacking("Free some disk space", complaints(WRITES, location))
            assert not lacking("No space left", complaints(COPIES[1:], location, out=disk))
            assert not lacking("disk is full", complaints(["remember seats 3", "init"], disk / "new"))
            monkeypatch.setattr(tempfile, "tempdir", str(disk))
            assert not any(complaints(["verify", "backup other.jsonl"]).values())  # A small copy needs no disk.
        assert (location / "ledger.db").read_bytes() == before
        left = {path.name for path in disk.rglob("*") if path.is_file() and path.suffix not in (".db-wal", ".db-shm")}
        assert left - {".gitignore"} == {"ledger.db"}
        assert not any(complaints(WRITES, location).values()) and not any(complaints(["init"], disk / "new").values())

    def test_a_memory_that_was_opened_on_it_sees_and_makes_later_writes(self, database, disk):
        location = shutil.copytree(database.parent, disk / "memory")
        with self.full(disk):
            reader, writer = (Memory.open(location, actor="owner") for _ in range(2))
            assert reader.get("last").value == "one"
        with reader, writer:
            writer.remember("last", "two")
            assert reader.get("last").value == "two"

    def test_a_write_that_fills_it_midway_is_undone(self, disk, clock):
        with fill(Memory.open(disk / "memory", actor="owner", clock=clock)) as memory:
            before = seen(memory)
            for pages in (1, 8, 32):
                with self.full(disk, but=pages * PAGE):
                    with pytest.raises(StorageError, match="Free some disk space"):
                        memory.load(ROWS, source_type="current_state")
                    assert seen(memory) == before
            assert memory.load(ROWS, source_type="current_state").position == memory.admin.verify().position

    def test_so_is_one_that_meets_a_limit_on_the_size_of_files(self, database, open_memory):
        def load_within(limit):
            memory = open_memory()
            resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit))
            memory.load(ROWS, source_type="current_state")

        with open_memory() as memory:
            before, size = seen(memory), database.stat().st_size
        # In the journal, within the file, where undoing it fails as well, and in the middle of a new page.
        for limit in (1000, size // 2, size + PAGE + 100):
            with pytest.raises(StorageError, match="may be full"):
                in_a_child(lambda limit=limit: load_within(limit))
            with open_memory() as memory:
                assert (seen(memory), memory.admin.verify().position) == (before, 4)


def test_a_read_only_folder_is_read_and_refuses_each_write(database, complaints, tmp_path):
    def as_a_reader():
        if os.geteuid() == 0:  # No permission stops root.
            os.setuid(65534)
        os.chdir(home)
        reads, writes = complaints(READS + COPIES, out="out"), complaints(WRITES)
        return (
            reads | complaints(["get last"], "rollback"),
            writes | complaints(["remember seats 4"], "rollback"),
            complaints(COPIES[1:], out="memory") | complaints(["init", "remember seats 3"], "memory/new"),
            complaints(["get price", "remember seats 3"], "shut"),
        )

    with tempfile.TemporaryDirectory() as name:  # Another user cannot reach the test's own folder.
        home, before = shutil.copytree(tmp_path, Path(name), dirs_exist_ok=True), database.read_bytes()
        assert not any(complaints(READS + COPIES + WRITES).values())  # Nor, perhaps, the modules that these import.
        shutil.copytree(home / "memory", home / "shut")
        with closing(sqlite3.connect(shutil.copytree(home / "memory", home / "rollback") / "ledger.db")) as connection:
            connection.execute("PRAGMA journal_mode = DELETE")
        (home / "rollback/ledger.db").chmod(0o444)
        (home / "rollback").chmod(0o555)
        (home / "out").mkdir()
        for path, mode in {".": 0o755, "out": 0o777, "memory/ledger.db": 0o444, "memory": 0o555, "shut": 0}.items():
            (home / path).chmod(mode)
        reads, writes, files, shut = in_a_child(as_a_reader)
        assert (home / "memory" / "ledger.db").read_bytes() == before
    assert not any(reads.values())
    assert not lacking("Check the permissions", writes)
    assert not lacking("Permission denied", files) and not lacking("Permission denied", shut)


def test_each_command_says_that_another_program_has_shut_the_database(database, complaints, monkeypatch):
    monkeypatch.setattr(sqlite_connection, "BUSY_SECONDS", 0.01)
    with closing(sqlite3.connect(database)) as holder:
        holder.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        assert not lacking("Another process is holding it", complaints(READS + COPIES + WRITES))


class TestDamagedFile:
    @pytest.mark.parametrize("size", [0, 1, 99, PAGE, 9 * PAGE + 5, -PAGE, -2000, -1])
    def test_a_cut_one_is_refused_and_left_alone(self, database, open_memory, size):
        database.write_bytes(cut := database.read_bytes()[:size])
        with pytest.raises(StorageError, match="is damaged"):
            open_memory()
        assert database.read_bytes() == cut

    def test_no_command_takes_an_emptied_one_for_a_new_memory(self, database, complaints):
        database.write_bytes(b"")
        assert not lacking("is damaged: it is empty", complaints([*READS, *COPIES, *WRITES, "init"]))

    def test_a_database_that_is_emptied_while_open_is_reported_as_damaged(self, database, open_memory):
        memory = open_memory()
        os.truncate(database, 0)
        for use in (lambda: memory.get("price"), lambda: memory.remember("seats", 3)):
            with pytest.raises(StorageError, match="damaged"):
                use()

    def test_a_missing_one_is_not_made_anew_beside_its_journal(self, database, open_memory):
        database.rename(database.with_name("ledger.db-wal"))
        with pytest.raises(StorageError, match=r"ledger\.db is missing"):
            open_memory()

    def test_with_any_page_wiped_a_ruling_is_right_or_refused(self, database, open_memory):
        with open_memory() as memory:
            sound, right, refused = database.read_bytes(), seen(memory), 0
        for start in range(0, len(sound), PAGE):
            database.write_bytes(sound[:start] + bytes(PAGE) + sound[start + PAGE :])
            try:
                with open_memory() as memory:
                    assert seen(memory) == right
            except StorageError as error:
                assert "damaged" in str(error)
                refused += 1
        assert refused > 5

    def test_the_log_is_saved_as_verify_advises(self, database, open_memory, complaints, tmp_path, clock):
        with open_memory() as memory:
            right = seen(memory)
        with closing(sqlite3.connect(database)) as connection:
            ((page,),) = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = 'entry'")
        with database.open("r+b") as file:
            file.seek((page - 1) * PAGE)
            file.write(bytes(PAGE))
        assert not lacking("run `verify`", complaints(["get price", "rebuild"]))
        assert not lacking("Run `backup`, and `restore`", complaints(["verify"]))
        open_memory().admin.backup(tmp_path / "saved.jsonl")
        with Memory.open(tmp_path / "new", actor="owner", clock=clock) as restored:
            restored.admin.restore(tmp_path / "saved.jsonl")
            assert seen(restored) == right

    @pytest.mark.parametrize("torn", ["a long write", "the pages before the log's"])
    def test_half_a_write_without_its_journal_is_refused(self, database, open_memory, torn):
        old = database.read_bytes()
        with closing(sqlite3.connect(database)) as connection:
            ((head,),) = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = 'head'")
        with open_memory() as memory:
            memory.load(ROWS if torn == "a long write" else ROWS[:1], source_type="current_state")
        new, end = database.read_bytes(), head * PAGE
        # A long write spills all but the pages that it changes last. A commit writes them in order.
        database.write_bytes(
            old[:end] + new[end:] if torn == "a long write" else old[:PAGE] + new[PAGE:end] + old[end:]
        )
        with pytest.raises(StorageError, match="damaged"):
            open_memory()

    def test_spare_pages_alone_are_no_damage(self, database, open_memory):
        database.write_bytes(database.read_bytes() + bytes(3 * PAGE))
        assert open_memory().remember("seats", 3).position == open_memory().admin.verify().position

    def test_a_damaged_ruling_log_is_named_and_stops_no_ruling(self, open_memory, tmp_path):
        memory = fill(open_memory(policy={"log_rulings": True}))
        (log := tmp_path / "memory" / "rulings.db").write_bytes(b"not a database" * 100)
        assert memory.get("price").value == 5000
        with pytest.raises(StorageError, match=r"rulings\.db .* you may delete it"):
            memory.admin.rulings()
        log.unlink()
        assert memory.get("price").trace.log_id == memory.admin.rulings()[-1].id


class TestNewerRelease:
    UPGRADE = "UPDATE alembic_version SET version_num = '{}'"

    def test_each_command_refuses_its_memory_and_leaves_it_alone(self, database, complaints, tmp_path):
        execute(tmp_path, self.UPGRADE.format("9999"))
        before = database.read_bytes()
        assert not lacking("from a newer release", complaints([*READS, *COPIES, *WRITES, "init"]))
        assert database.read_bytes() == before

    @pytest.mark.on_both_stores
    def test_a_process_stops_when_its_open_memory_is_upgraded(self, memory, location, kind_of_store, tmp_path):
        def set_revision(revision):
            statement = self.UPGRADE.format(revision)
            execute(tmp_path, statement) if kind_of_store == "sqlite" else sql(location, statement)

        before = seen(fill(memory))
        set_revision("9999")
        try:
            for use in (lambda: memory.get("price"), lambda: memory.remember("seats", 3)):
                with pytest.raises(StorageError, match="newer release"):
                    use()
        finally:
            set_revision(REVISION)
        assert seen(memory) == before

    @pytest.mark.parametrize(
        ("line", "path"),
        [(4, ""), (4, "content"), (4, "content evidence"), (2, "policy"), (2, "policy source_types decision")],
    )
    def test_an_event_with_an_unknown_field_is_not_imported_without_it(self, memory, open_memory, tmp_path, line, path):
        def add_a_field(lines):
            reduce(getitem, path.split(), lines[line]["event"])["embargo"] = "2030-01-01"

        fill(memory).admin.export(file := tmp_path / "log.jsonl")
        forge(file, add_a_field)
        with pytest.raises(InvalidRecord, match=f":{line + 1}: .*'embargo'; upgrade"):
            open_memory(namespace="new").admin.import_(file)

    @pytest.mark.parametrize("newer", [b'{"event":"teleported",', b'{"event":"added","embargo":true,'])
    def test_an_unknown_event_or_field_in_the_log_is_not_replayed(self, database, complaints, newer):
        with closing(sqlite3.connect(database)) as connection, connection:
            ((salt, body),) = connection.execute("SELECT salt, bytes FROM content WHERE position = 4")
            body = body.replace(b'{"event":"added",', newer)
            connection.execute("DROP TRIGGER event_no_update")
            connection.execute("UPDATE content SET bytes = ? WHERE position = 4", [body])
            connection.execute("UPDATE event SET digest = ? WHERE position = 4", [sha256(salt + body).digest()])
        assert not lacking("position 4 is from a newer release", complaints(["verify", "rebuild"]))

    def test_its_backup_is_not_passed_over_for_an_older_one(self, memory, complaints, tmp_path):
        memory.admin.backup(f"{tmp_path}/backups/")
        file = Path(fill(memory).admin.backup(tmp_path / "backups").path)
        header, rest = file.read_bytes().split(b"\n", 1)
        file.write_bytes(json.dumps(json.loads(header) | {"version": 99, "packed": True}).encode() + b"\n" + rest)
        assert not lacking("upgrade inforce", complaints(["restore backups", f"import {file}"], "new"))
        assert not (tmp_path / "new").exists()


def test_a_path_that_leads_nowhere_does_not_break_off_an_erasure(open_memory, tmp_path):
    (tmp_path / "loop").symlink_to("loop")
    memory = fill(open_memory(policy={"release": {"publish": ["loop", "~nobody-at-all/out"], "backup": "loop"}}))
    assert memory.erase("long").status == "erased"
    assert not any(b"word word" in file.read_bytes() for file in (tmp_path / "memory").iterdir())


def test_a_closed_memory_leaves_no_connection_to_postgresql(postgresql, cluster):
    with Memory.open(url := cluster.create("closing"), actor="owner") as memory:
        memory.erase(memory.remember("seats", 3).id)
    sql(postgresql, f"DROP DATABASE {url.rpartition('/')[2]}")  # It fails while anyone is connected.


def test_damage_that_is_found_in_a_scratch_copy_names_the_real_memory(memory, tmp_path):
    memory.remember("fee", 10)
    execute(tmp_path, "UPDATE entry SET body = x'00'")
    with pytest.raises(StorageError) as raised:
        memory.admin.publish(tmp_path / "published")
    assert str(tmp_path / "memory") in str(raised.value)
