"""Erasure leaves no byte of the content in the memory, and says where else the content is."""

import json
import sqlite3
from contextlib import closing

import pytest
from hypothesis import given, settings

from inforce import InvalidTransition, Memory, NotAuthorized, StorageError
from inforce.ledger import sqlite
from support.random_histories import driving, histories
from support.records import EVIDENCE, ids
from support.tampering import execute

SECRETS = ["zebrakey", "okapivalue", "quaggatext", "tapirscope", "lemurname", "ibexalias", "dingoref", "wombatquote"]
SECRETS += ["numbatreason", "987654321"]


def found_in(folder, words=SECRETS):
    """By their middles too, because the index of words stems them and shares their beginnings."""
    data = b"".join(path.read_bytes().lower() for path in folder.rglob("*") if path.is_file())
    return [word for word in words if word[2:-2].encode() in data]


def secret(memory, **fields):
    said = {"text": "The quaggatext is 987654321.", "aliases": ["ibexalias"], "scope": {"lemurname": "tapirscope"}}
    record = memory.propose("zebrakey.pin", "okapivalue", reason="numbatreason", **said, **fields)
    return memory.approve(record.id, evidence={"ref": "dingoref", "quote": "wombatquote"})


def filler(memory, start):
    rows = [{"key": f"{letter}{n}", "text": f"Note {n}."} for n in range(start, start + 40) for letter in "az"]
    memory.load(rows, source_type="current_state")


def test_no_byte_is_left_in_any_file(open_memory, tmp_path):
    memory, other = open_memory(policy={"log_rulings": True}), open_memory()
    filler(memory, 0)
    record = secret(memory)
    filler(memory, 40)
    memory.retire(record.id, "2027-01-01", "numbatreason")
    ruling = memory.get("zebrakey.pin", scope={"lemurname": "tapirscope"})
    memory.report(ruling, "too_loose", "It gave okapivalue.")
    memory.report(memory.get("a1"), "too_loose", "Unlike the ibexalias.")
    memory.ask("Who chose okapivalue?", known_at=1)
    memory.admin.rulings()
    other.get("zebrakey.pin")  # It still waits to be logged.
    assert found_in(tmp_path / "memory") == SECRETS
    memory.erase(record.id, "On request.")
    assert other.admin.rulings()[-1].question == "a1"
    assert found_in(tmp_path / "memory") == []
    assert memory.admin.verify().position == 8
    assert memory.inbox()[0].kind == "policy_review"


def test_an_erased_records_vectors_are_deleted(open_memory, tmp_path, models):
    def stored():
        with closing(sqlite3.connect(tmp_path / "memory" / "ledger.db")) as database:
            return {row[0] for row in database.execute("SELECT bytes FROM vector")}

    memory = open_memory(models=models)
    memory.remember(text="The office is in Oslo.")
    memory.search("Where do we work?")
    others, record = stored(), secret(memory)
    memory.search("Where do we work?")
    own = stored() - others
    memory.erase(record.id)
    data = b"".join(path.read_bytes() for path in (tmp_path / "memory").iterdir())
    assert own and stored() == others and not any(vector[:64] in data for vector in own)
    assert [record.text for record in memory.search("ibexalias office")] == ["The office is in Oslo."]


def test_a_key_and_scope_go_with_the_last_record_that_has_them(memory, tmp_path, clock):
    first = secret(memory)
    clock.set("2026-02-01")
    second = secret(memory)
    memory.erase(second.id)
    assert ids(memory.get("zebrakey.pin", scope=first.scope).history) == [first.id]
    memory.erase(first.id)
    assert found_in(tmp_path / "memory") == []
    memory.admin.verify()


def test_it_keeps_its_place_and_its_domain_among_later_records(open_memory, clock):
    memory = open_memory(policy={"domains": {"fees": {"keys": ["fee"], "approvers": ["owner"]}}})
    where = {"scope": {"market": "de"}, "evidence": EVIDENCE}
    memory.erase(memory.decide("fee", 2, id="gone", effective="2025-06-01", **where).id)
    memory.decide("fee", 1, effective="2025-01-01", **where)
    assert memory.get("fee", scope={"market": "de"}).abstention.reason == "ended"
    with pytest.raises(NotAuthorized):
        memory.acting_as("intern").decide(text="Off.", effective="2025-01-01", supersedes=["gone"], **where)
    memory.admin.verify()


def test_a_synced_entry_and_the_name_of_its_file_go_and_stay_gone(memory, files, tmp_path):
    files["0001-zebrakey.md"] = "# 1. The ibexalias\n\n## Status\n\nAccepted\n\n## Decision\n\nWe use quaggatext.\n"
    files["notes.md"] = "- Invoices are paid monthly.\n"
    memory.sync(files)
    memory.erase(next(record.id for record in memory.records() if "quaggatext" in record.text))
    assert memory.sync(files).position is None and len(memory.records()) == 1
    files["0001-zebrakey.md"] = None
    memory.sync(files)
    assert found_in(tmp_path / "memory") == []
    memory.admin.verify()


def test_an_erasure_that_was_cut_short_is_finished_by_the_next_open(open_memory, tmp_path, monkeypatch):
    def fail(self, wait):
        raise StorageError("The disk is full.")

    memory = open_memory(policy={"log_rulings": True})
    record = secret(memory)
    memory.ask("What is the ibexalias?", scope=record.scope)
    with monkeypatch.context() as patched:
        patched.setattr(sqlite.SQLite, "scrub", fail)
        assert "disk is full" in memory.erase(record.id).warnings[0]
    assert found_in(tmp_path / "memory")
    open_memory()
    assert found_in(tmp_path / "memory") == []


def test_it_names_the_files_that_still_hold_a_copy(memory, tmp_path, inforce):
    memory.remember("other", 1)
    memory.admin.backup(tmp_path / "early.jsonl")
    memory.admin.publish(tmp_path / "early")
    memory.report(memory.get("other"), "too_loose", scenario=tmp_path / "other.yaml")
    secret(memory, id="pin")
    memory.report(
        memory.get(memory.record("pin").key, scope=memory.record("pin").scope),
        "too_loose",
        scenario=tmp_path / "pin.yaml",
    )
    memory.admin.publish(tmp_path / "kb")
    memory.admin.export(tmp_path / "records.csv")
    memory.admin.backup(tmp_path / "deleted.jsonl")
    memory.admin.backup(tmp_path / "late.jsonl")
    (tmp_path / "deleted.jsonl").unlink()
    (tmp_path / "late.jsonl").rename(tmp_path / "renamed.jsonl")
    outside = (path for path in tmp_path.rglob("*.*") if path.parent.name != "memory")
    holding = {path for path in outside if b"okapivalue" in path.read_bytes()}
    copies = json.loads(inforce("erase pin --yes --json --memory memory").stdout)["copies"]
    assert {copy["path"] for copy in copies} == set(map(str, holding))
    assert {copy["kind"] for copy in copies} == {"publication", "backup", "export", "scenario"}


def test_restoring_an_older_backup_erases_it_again(memory, tmp_path):
    secret(memory, id="pin")
    memory.remember("other", 1)
    memory.admin.backup(backup := tmp_path / "backups" / "monday.jsonl")
    memory.erase("pin")
    with Memory.open(tmp_path / "stranger") as stranger:
        stranger.remember("size", 3, id="pin")
        stranger.admin.backup(theirs := tmp_path / "backups" / "stranger.jsonl")
    with Memory.open(tmp_path / "new") as restored, Memory.open(tmp_path / "new", namespace="theirs") as stranger:
        report = restored.admin.restore(backup)
        assert (report.records, restored.record("pin").status, restored.get("other").value) == (1, "erased", 1)
        assert found_in(tmp_path / "new") == [] and "pin" in report.warnings[0]
        assert restored.admin.verify().hash == report.hash
        assert stranger.admin.restore(theirs).records == 1


def test_content_that_is_put_back_fails_verification(memory, tmp_path):
    memory.remember("pin", 1234, id="pin")
    execute(tmp_path, "CREATE TABLE kept AS SELECT * FROM content")
    memory.erase("pin")
    execute(tmp_path, "REPLACE INTO content SELECT * FROM kept")
    with pytest.raises(StorageError, match="position 1"):
        memory.admin.verify()
    with pytest.raises(InvalidTransition):
        memory.erase("pin")


@settings(max_examples=settings.default.max_examples // 5)
@given(history=histories(max_steps=16))
def test_after_any_history_the_projections_equal_a_replay(tmp_path_factory, history):
    setting, steps = history
    setting.verbs["erase"] = 14
    with driving(tmp_path_factory.mktemp("memory"), setting) as driver:
        driver.play(steps)
        assert driver.memory.admin.verify().position == driver.position
