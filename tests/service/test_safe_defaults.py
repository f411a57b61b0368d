"""By default a memory stays out of git and from other users, is found from below, and survives a wrong clock."""

import os
import random
import shutil
import signal
import sqlite3
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import closing, suppress
from pathlib import Path

import pytest

from inforce import Memory, StorageError
from support.records import EVIDENCE, ids
from support.tampering import execute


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


@pytest.mark.parametrize("name", ["decisions.md", "prices.csv"])
def test_a_sync_in_a_worktree_revises_and_neither_repeats_nor_undoes(tmp_path, monkeypatch, name):
    def sync(checkout, **prices):
        monkeypatch.chdir(tmp_path / checkout)
        form = "- {}: {}\n" if name.endswith(".md") else "{},{}\n"
        lines = [form.format(*pair) for pair in prices.items()]
        Path("docs", name).write_text("".join(lines if name.endswith(".md") else ["key,value\n", *lines]))
        with Memory.open() as memory:
            report = memory.sync("docs" if name.endswith(".md") else f"docs/{name}", force=True)
            return report, [(value := memory.get(key).value) and int(value) for key in ("fee", "seats", "tax")]

    (tmp_path / "project/docs").mkdir(parents=True)
    monkeypatch.chdir(tmp_path / "project")
    sync("project", fee=1)
    for words in (["init"], ["add", "-A"], ["commit", "-m", "Start"], ["worktree", "add", "../other"]):
        git(*words)
    assert sync("other", fee=1)[0].position is None
    sync("project", fee=2, seats=5)
    report, values = sync("other", fee=1)
    assert (report.position, values, "worktree" in report.warnings[-1]) == (None, [2, 5, None], True)
    assert sync("other", fee=3, tax=7)[1] == [3, 5, 7]
    assert sync("project", fee=3, seats=5, tax=7)[0].position is None
    assert sync("project", fee=3, tax=7)[1] == [3, None, 7]


def test_other_users_can_read_no_copy(tmp_path):
    with Memory.open(tmp_path / "memory") as memory:
        memory.admin.export(tmp_path / "all.csv")
        memory.admin.backup(f"{tmp_path}/backups/")
    assert [path.name for path in tmp_path.rglob("*") if path.stat().st_mode & 0o077] == [".gitignore"]


@pytest.mark.skipif(not hasattr(os, "O_TMPFILE"), reason="the system has no files without a name")
def test_a_backup_has_no_file_for_a_kill_to_leave(memory, tmp_path, monkeypatch):
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    found, sync = [], os.fsync
    monkeypatch.setattr(os, "fsync", lambda file: found.append(list(scratch.iterdir())) or sync(file))
    memory.admin.backup(scratch / "all.jsonl")
    assert found[0] == []


@pytest.mark.skipif(not hasattr(os, "killpg"), reason="the system has no process groups")
def test_a_killed_metrics_leaves_no_copy(memory, location, tmp_path):
    memory.decide("price", 10, evidence=EVIDENCE)
    (scratch := tmp_path / "scratch").mkdir()
    program = (
        "import os, sys; from inforce import Memory\n"
        "Memory.open(sys.argv[1], models=False).admin.metrics(\n"
        "    answerer=lambda probe: print(os.listdir(os.environ['TMPDIR']), flush=True) or os.killpg(0, 9))"
    )
    options = {"env": os.environ | {"TMPDIR": str(scratch)}, "start_new_session": True, "capture_output": True}
    killed = subprocess.run([sys.executable, "-c", program, location], check=False, **options)
    assert (killed.returncode, b"inforce-copy-" in killed.stdout) == (-9, True), killed.stderr
    deadline = time.monotonic() + 20
    while list(scratch.iterdir()) and time.monotonic() < deadline:
        time.sleep(0.02)
    assert list(scratch.iterdir()) == []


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


@pytest.mark.on_both_stores
def test_a_write_under_a_past_clock_is_reported_until_it_is_reverted(memory, clock):
    memory.remember("price", 10)
    clock.set("1970-01-01")
    lost = memory.remember("price", 20)
    clock.set("2026-01-02")
    memory.remember("seats", 5)
    ((item,), (warning,)) = memory.inbox(), memory.admin.verify().warnings
    assert (item.kind, ids(item.records), item.reason, "1970" in warning) == ("clock", [lost.id], warning, True)
    memory.revert(lost.position, "The clock was wrong.")
    assert not memory.inbox()


def test_an_overwritten_byte_gives_no_answer_until_a_rebuild(memory, tmp_path):
    memory.decide("price", 51234, evidence=EVIDENCE)
    execute(tmp_path, "UPDATE entry SET body = CAST(replace(CAST(body AS TEXT), '51234', '11234') AS BLOB)")
    with pytest.raises(StorageError, match="verify"):
        memory.get("price")
    memory.admin.rebuild()
    assert memory.get("price").value == 51234


def flipped(file, name, most):
    """Overwrites bytes of a table's or an index's first page, one at a time, where it holds anything."""
    with closing(sqlite3.connect(file)) as db:
        ((page, size),) = db.execute(
            "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = ?", [name]
        )
    whole, start, rng = file.read_bytes(), (page - 1) * size, random.Random(name)
    used = [at for at in range(start, start + size) if whole[at]]
    for at in rng.sample(used, min(most, len(used))):
        file.write_bytes(whole[:at] + bytes([whole[at] ^ 1 << rng.randrange(8)]) + whole[at + 1 :])
        yield
    file.write_bytes(whole)


@pytest.mark.parametrize("name", ["entry_by_end", "entry_by_start", "entry_by_shape", "entry_twin", "shape", "head"])
def test_an_overwritten_byte_of_an_index_or_the_head_changes_no_ruling(open_memory, location, clock, name):
    def rulings():
        with open_memory() as memory:
            found = [memory.get("price", scope=scope) for scope in (None, {"market": "DE"})]
        return [(ruling.action, ruling.value, ids(ruling.exceptions)) for ruling in found]

    with open_memory() as memory:
        memory.remember("price", 5)
        memory.decide("price", 20, evidence=EVIDENCE)
        memory.decide("price", 30, evidence=EVIDENCE, scope={"market": "DE"})
        memory.decide("price", 40, evidence=EVIDENCE, effective="2026-01-03")
    clock.set("2026-01-02")
    right = rulings()
    for _ in flipped(location / "ledger.db", name, 30):
        with suppress(StorageError):
            assert rulings() == right


def test_a_damaged_head_is_read_from_the_log(open_memory, tmp_path):
    with open_memory() as memory:
        memory.decide("price", 20, evidence=EVIDENCE)
        memory.decide("price", 40, evidence=EVIDENCE, effective="2026-01-03")
        memory.policy.apply({"timezone": "Europe/Berlin"})
    execute(tmp_path, "UPDATE head SET policy = 1, recorded = recorded + 3 * 86400000000")
    ruling = open_memory().get("price")
    assert (ruling.value, ruling.trace.policy_version) == (20, 2)
    with pytest.raises(StorageError, match="head of the log"):
        open_memory().admin.verify()


def test_a_backup_of_a_damaged_memory_is_sound_and_says_so(open_memory, location, tmp_path):
    with open_memory() as memory:
        memory.decide("price", 20, evidence=EVIDENCE)
        assert memory.admin.backup(tmp_path / "before.jsonl").warnings == ()
    for _ in flipped(location / "ledger.db", "entry_by_end", 1):
        with open_memory() as memory:
            assert "is damaged" in memory.admin.backup(tmp_path / "after.jsonl").warnings[-1]
            with pytest.raises(StorageError, match="damaged"):
                memory.admin.publish(tmp_path / "published")
    assert (tmp_path / "after.jsonl").read_bytes() == (tmp_path / "before.jsonl").read_bytes()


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
    assert [record.id for record in memory.records()] == [changed.id]
    memory.admin.export(tmp_path / "all.jsonl")
    assert "7946 0018" not in (tmp_path / "all.jsonl").read_text()
    memory.admin.verify()
