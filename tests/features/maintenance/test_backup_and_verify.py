"""Tests `backup`, `restore`, `verify` and `rebuild`."""

import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from hashlib import sha256
from threading import Event

import pytest

from inforce import InvalidArgument, InvalidRecord, InvalidTransition, NotAuthorized, StorageError
from support.records import EVIDENCE
from support.tampering import execute

COLUMNS = "content.salt content.bytes event.kind event.record event.digest txn.actor txn.verb txn.hash".split()
UNGUARDED = "DROP TRIGGER txn_no_update; DROP TRIGGER event_no_update; DROP TRIGGER txn_no_delete;"


@pytest.fixture
def filled(memory):
    memory.decide("price", 5000, id="a", unit="USD", scope={"market": "de", "plan": "pro"}, evidence=EVIDENCE)
    memory.remember(text="The office is in Oslo.", id="b")
    memory.erase(memory.remember("pin", 1234).id)
    return memory


class TestBackup:
    def test_a_restored_memory_is_the_same(self, filled, open_memory, tmp_path):
        made = filled.admin.backup(tmp_path / "new" / "folder" / "backup.db")
        restored = open_memory(namespace="restored")
        assert restored.admin.restore(made.path).hash == made.hash
        assert (restored.records(), restored.log()) == (filled.records(), filled.log())
        assert restored.admin.verify(made) == filled.admin.verify()

    def test_one_made_while_others_write_has_whole_transactions(self, memory, open_memory, tmp_path):
        def write(writer):
            while not done.is_set():
                number = len(writer.log())
                writer.load([{"key": f"{side}{number}", "value": 1} for side in "ab"], source_type="current_state")
                wrote.set()

        done, wrote, reports = Event(), Event(), []
        with ThreadPoolExecutor() as pool:
            writing = pool.submit(write, open_memory())
            try:
                for _ in range(3):
                    wrote.clear()
                    assert wrote.wait(30)
                    reports.append(memory.admin.backup(f"{tmp_path}/backups/"))
            finally:
                done.set()
            writing.result()
        assert all(report.records == 2 * report.position > 0 for report in reports)
        restored = open_memory(namespace="restored").admin.restore(tmp_path / "backups")
        assert restored.hash == reports[-1].hash == memory.log()[restored.position].hash

    def test_it_replaces_only_an_earlier_backup_of_the_same_log(self, filled, open_memory, tmp_path):
        filled.admin.backup(path := tmp_path / "backup.jsonl")
        filled.remember("more", 1)
        assert filled.admin.backup(path).position == 5
        with pytest.raises(InvalidArgument, match="exists"):
            open_memory(namespace="empty").admin.backup(path)
        with pytest.raises(InvalidArgument, match="own file"):
            filled.admin.backup(tmp_path / "memory" / "ledger.db", overwrite=True)

    def test_a_damaged_log_does_not_replace_a_good_backup(self, filled, tmp_path):
        filled.admin.backup(path := tmp_path / "backup.jsonl")
        good = path.read_bytes()
        execute(tmp_path, "DELETE FROM content WHERE position = 2")
        with pytest.raises(StorageError, match="position 2"):
            filled.admin.backup(path)
        assert path.read_bytes() == good


class TestRestore:
    def test_it_overwrites_no_records_and_asks_nothing(self, filled, inforce):
        assert inforce("backup b.jsonl --memory memory").exit_code == 0
        assert inforce("restore b.jsonl").exit_code == 0
        again = inforce("restore b.jsonl")
        assert again.exit_code == 1 and "has records already" in again.stderr
        assert inforce("log").stdout == inforce("log --memory memory").stdout

    def test_a_changed_backup_creates_and_writes_nothing(self, filled, open_memory, inforce, tmp_path):
        filled.admin.backup(path := tmp_path / "b.jsonl")
        path.write_bytes(path.read_bytes().replace(b"Oslo", b"Olso"))
        assert inforce("restore b.jsonl").exit_code == 1 and not (tmp_path / ".inforce").exists()
        with pytest.raises(InvalidRecord, match=r"b\.jsonl:8"):
            (target := open_memory(namespace="target")).admin.restore(path)
        assert target.records() == ()

    def test_it_takes_a_person_and_an_empty_namespace(self, filled, open_memory, tmp_path):
        filled.admin.backup(path := tmp_path / "b.jsonl")
        with pytest.raises(NotAuthorized):
            open_memory(namespace="target", actor="agent:a").admin.restore(path)
        with pytest.raises(InvalidTransition):
            filled.admin.restore(path)

    def test_it_does_not_choose_between_two_memories(self, filled, open_memory, tmp_path):
        for target in (open_memory(namespace="other"), filled):
            target.admin.backup(f"{tmp_path}/backups/")
        with pytest.raises(InvalidArgument, match="name the file"):
            open_memory(namespace="target").admin.restore(tmp_path / "backups")


class TestVerify:
    @pytest.mark.parametrize("position", [1, 3, 4], ids=["a record", "a remnant", "an erasure"])
    def test_one_changed_byte_is_named_by_its_position(self, filled, tmp_path, position):
        execute(tmp_path, UNGUARDED)
        with closing(sqlite3.connect(tmp_path / "memory" / "ledger.db", isolation_level=None)) as database:
            database.execute("PRAGMA synchronous = OFF")
            for table, column in (name.split(".") for name in COLUMNS):
                row = f"position = {position}" + ("" if table == "txn" else " AND step = 0")
                was, kind = database.execute(
                    f"SELECT CAST({column} AS BLOB), typeof({column}) FROM {table} WHERE {row}"
                ).fetchone()
                change = f"UPDATE {table} SET {column} = CAST(? AS {kind}) WHERE {row}"
                for at, bit in [(len(was) // 2, 1), (0, 128)]:
                    database.execute(change, [was[:at] + bytes([was[at] ^ bit]) + was[at + 1 :]])
                    with pytest.raises(StorageError, match=f"at position {position};"):
                        filled.admin.verify()
                database.execute(change, [was])
        filled.admin.verify()

    def test_a_remnant_cannot_be_forged_with_a_new_seal(self, filled, tmp_path):
        with closing(sqlite3.connect(tmp_path / "memory" / "ledger.db")) as database, database:
            query = "SELECT bytes, digest FROM content JOIN event USING (position, step) WHERE position = 3"
            body, digest = database.execute(query).fetchone()
            forged = body.replace(b"current_state", b"correction")
            change = "UPDATE content SET bytes = ?, salt = ? WHERE position = 3"
            database.execute(change, [forged, sha256(digest + forged).digest()])
        with pytest.raises(StorageError, match="position 3"):
            filled.admin.verify()

    @pytest.mark.parametrize(
        ("damage", "named"),
        [
            ("UPDATE entry SET body = CAST(replace(CAST(body AS TEXT), '5000', '3000') AS BLOB)", "record 'a'"),
            ("UPDATE entry SET body = x'00' WHERE id = 'b'", "record 'b'"),
            ("UPDATE entry SET valid_to = 0 WHERE id = 'a'", "record 'a'"),
            ("DELETE FROM shape WHERE subject = 'price'", "key 'price'"),
            ("DELETE FROM scope_value", "scope 'market'"),
            ("UPDATE policy SET body = CAST(replace(CAST(body AS TEXT), 'UTC', 'CET') AS BLOB)", "policy"),
            ("UPDATE head SET recorded = 0", "head"),
            ("DELETE FROM words", "search index"),
            ("DELETE FROM words_data WHERE id > 10", "damaged"),
        ],
    )
    def test_a_projection_that_differs_is_named_and_rebuilt(self, filled, open_memory, tmp_path, damage, named):
        def seen(memory):
            return memory.get("price", scope="market=de; plan=pro"), memory.ask("Where is the office?")

        before = seen(filled)
        execute(tmp_path, damage)
        with pytest.raises(StorageError, match=f"log is sound.*{named}.*rebuild"):
            open_memory().admin.verify()
        assert open_memory().admin.rebuild() == open_memory().admin.verify()
        assert seen(open_memory()) == before

    def test_a_checkpoint_shows_a_log_that_was_cut_or_rewritten(self, memory, open_memory, tmp_path):
        memory.remember("price", 1)
        memory.admin.backup(tmp_path / "early.jsonl")
        memory.remember("price", 2)
        kept = memory.admin.verify()
        forged = open_memory(namespace="forged")
        forged.admin.restore(tmp_path / "early.jsonl")
        with pytest.raises(StorageError, match="position 2, but the log ends at 1"):
            forged.admin.verify(kept)
        forged.remember("price", 3)
        forged.admin.verify()
        for checkpoint in (kept, str(kept), kept.hash):
            with pytest.raises(StorageError, match="rewritten"):
                forged.admin.verify(checkpoint)

    def test_a_checkpoint_is_taken_as_it_was_printed_or_saved(self, memory, inforce, tmp_path):
        memory.remember("price", 1)
        printed, as_json = (inforce(f"verify --memory memory {option}").stdout for option in ("", "--json"))
        memory.admin.backup(tmp_path / "backup")
        (tmp_path / "plain").write_text(printed, "utf-16")
        (tmp_path / "json").write_text(as_json, "utf-8-sig")
        (tmp_path / "wrong").write_text(printed + json.dumps({"position": 1, "hash": "0" * 64}))
        (tmp_path / "empty").touch()
        memory.remember("price", 2)
        given = [printed.strip().upper(), "plain", "json", "backup", "wrong", "empty", "missing"]
        codes = [inforce(f"verify --memory memory --checkpoint {checkpoint}").exit_code for checkpoint in given]
        assert codes == [0, 0, 0, 0, 1, 1, 1]


def test_a_rebuild_does_not_mislead_a_process_that_has_vectors(open_memory, models):
    memory = open_memory(models=models)
    gone = memory.remember(text="Invoices are paid monthly. Refunds take a week. Lunch is at noon.")
    memory.remember(text="The office is in Oslo.")
    memory.erase(gone.id)
    before = memory.search("Which city do we work from?")
    open_memory().admin.rebuild()
    assert memory.search("Which city do we work from?") == before != ()
