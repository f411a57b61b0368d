"""By default a memory stays out of git and from other users, is found from below, and outlives a wrong clock."""

import os
import shutil
import signal
import sqlite3
import subprocess
import tempfile
import threading
import time
from contextlib import closing
from pathlib import Path

import pytest

from inforce import Memory, StorageError
from support import EVIDENCE, execute


def git(*words):
    command = ["git", "-c", "user.name=a", "-c", "user.email=a@example.com", *words]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def test_git_takes_no_file_of_a_memory_but_takes_its_neighbours(inforce):
    Path("notes").mkdir()
    Path("notes/a.md").touch()
    for line in ("init", "remember a 1 --memory notes", "backup .inforce-backups/"):
        assert inforce(line).exit_code == 0
    git("init")
    git("add", "-A")
    assert git("ls-files").split() == ["notes/a.md"]


def test_a_tracked_ledger_is_reported(inforce):
    inforce("remember a 1")
    git("init")
    assert "tracked by git" not in inforce("verify").output
    git("add", "-f", ".inforce")
    assert "tracked by git" in inforce("verify").output
    assert "tracked by git" in inforce("inbox").output


def test_a_subfolder_and_a_worktree_share_the_memory(inforce, tmp_path, monkeypatch):
    (tmp_path / "project/src").mkdir(parents=True)
    monkeypatch.chdir("project")
    inforce("remember a 1")
    git("init")
    git("commit", "--allow-empty", "-m", "Start")
    git("worktree", "add", "../other")
    for folder in ("other", "project/src"):
        monkeypatch.chdir(tmp_path / folder)
        inforce("remember b 2")
        with Memory.open() as memory:
            assert (memory.get("a").value, Path(".inforce").exists()) == (1, False)
    inforce("init")
    assert Path(".inforce/ledger.db").exists()


def test_other_users_can_read_no_copy(tmp_path):
    with Memory.open(tmp_path / "memory") as memory:
        memory.admin.export(tmp_path / "all.csv")
        memory.admin.backup(f"{tmp_path}/backups/")
    assert [one.name for one in tmp_path.rglob("*") if one.stat().st_mode & 0o077] == [".gitignore"]


@pytest.mark.skipif(not hasattr(os, "O_TMPFILE"), reason="the system has no files without a name")
def test_a_backup_has_no_file_for_a_kill_to_leave(memory, tmp_path, monkeypatch):
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    found, sync = [], os.fsync
    monkeypatch.setattr(os, "fsync", lambda file: found.append(list(scratch.iterdir())) or sync(file))
    memory.admin.backup(scratch / "all.jsonl")
    assert found[0] == []


def test_erase_removes_the_copy_of_a_killed_process(memory, tmp_path, monkeypatch):
    memory.remember("phone", "7946 0018", id="phone")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    left = shutil.copytree(tmp_path / "memory", tmp_path / "inforce-copy-left")
    memory.erase("phone", "Asked.")
    assert not left.exists()


@pytest.mark.parametrize("put", [shutil.copyfile, os.replace])
def test_a_replaced_ledger_is_not_read_on(open_memory, location, empty_tables, tmp_path, put):
    with open_memory() as first:
        first.remember("price", 10)
    with Memory.open(shutil.copytree(empty_tables, tmp_path / "other")) as other:
        other.remember("price", 30)
    memory = open_memory()
    assert memory.get("price").value == 10
    put(tmp_path / "other/ledger.db", location / "ledger.db")
    with pytest.raises(StorageError, match="replaced"):
        memory.get("price")
    with pytest.raises(StorageError, match="replaced"):
        memory.remember("price", 40)


def test_ctrl_c_ends_a_wait_for_the_lock(memory, location):
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    with closing(sqlite3.connect(location / "ledger.db", isolation_level=None)) as holder:
        holder.execute("BEGIN EXCLUSIVE")
        started = time.monotonic()
        threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()
        with pytest.raises(KeyboardInterrupt):
            memory.remember("a", 1)
    signal.signal(signal.SIGINT, before)
    assert time.monotonic() - started < 10
    assert memory.remember("a", 2).position == 1


@pytest.mark.on_both_stores
def test_a_write_under_a_wrong_clock_does_not_move_now(memory, clock, tmp_path):
    memory.decide("price", 10, evidence=EVIDENCE)
    memory.decide("price", 20, evidence=EVIDENCE, effective="2027-01-01")
    clock.set("2099-01-01")
    junk = memory.remember("junk", 1)
    clock.set("2026-01-02")
    assert memory.get("price").value == 10
    memory.decide("price", 15, evidence=EVIDENCE)
    assert memory.get("price").value == 15
    ((item,), (warning,)) = memory.inbox(), memory.admin.verify().warnings
    assert (item.kind, item.records[0].id, item.reason, "2099" in warning) == ("clock", junk.id, warning, True)
    memory.revert(junk.position, "The clock was wrong.")
    assert not memory.inbox()
    memory.admin.backup(tmp_path / "all.jsonl")
    with Memory.open(tmp_path / "restored", clock=clock) as restored:
        restored.admin.restore(tmp_path / "all.jsonl")
        assert restored.get("price").value == 15


def test_an_overwritten_byte_gives_no_answer_until_a_rebuild(memory, tmp_path):
    memory.decide("price", 51234, evidence=EVIDENCE)
    execute(tmp_path, "UPDATE entry SET body = CAST(replace(CAST(body AS TEXT), '51234', '11234') AS BLOB)")
    with pytest.raises(StorageError, match="verify"):
        memory.get("price")
    memory.admin.rebuild()
    assert memory.get("price").value == 51234


def test_an_overwritten_policy_is_read_from_the_log(open_memory, tmp_path):
    open_memory().close()
    execute(tmp_path, "UPDATE policy SET body = CAST(replace(CAST(body AS TEXT), 'UTC', 'CET') AS BLOB)")
    assert open_memory().remember("seats", 1, effective="2025-06-01").effective.hour == 0


@pytest.mark.on_both_stores
@pytest.mark.parametrize("which", [0, 1, 2])
def test_erase_takes_the_versions_with_the_same_words(memory, tmp_path, which):
    versions = [memory.remember("phone", "+44 20 7946 0018")]
    memory.admin.backup(tmp_path / "early.jsonl")
    versions.append(memory.confirm(versions[0].id))
    versions.append(memory.revise(versions[1].id, text="Call in the morning."))
    changed = memory.revise(versions[2].id, value="+44 20 7946 0999")
    erasure = memory.erase(versions[which].id, "The customer asked.")
    assert (len(erasure.copies), changed.id in erasure.warnings[1]) == (1, True)
    assert [one.id for one in memory.records()] == [changed.id]
    memory.admin.export(tmp_path / "all.jsonl")
    assert "7946 0018" not in (tmp_path / "all.jsonl").read_text()
    memory.admin.verify()
