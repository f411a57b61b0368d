"""Tests how `audit` tells whether a publication is current, stale or edited."""

import os
import shutil
from hashlib import sha256
from pathlib import Path

import pytest

from inforce import Memory
from inforce.core.publication_stamp import with_checksum
from support.records import EVIDENCE


@pytest.fixture
def out(tmp_path, memory):
    memory.decide("price", 5111, id="first", evidence=EVIDENCE)
    memory.decide("promo", 10, expires="2026-02-01", evidence=EVIDENCE)
    memory.admin.publish(tmp_path / "out", into=tmp_path / "AGENTS.md")
    return tmp_path / "out"


def found(memory, *paths):
    return {
        (Path(discrepancy.path).name, discrepancy.kind, *discrepancy.keys)
        for discrepancy in memory.admin.audit(*paths).discrepancies
    }


def change_price(memory):
    memory.decide("price", 5222, supersedes=["first"], evidence=EVIDENCE)


def test_a_change_and_a_date_are_told_apart(memory, out, clock):
    change_price(memory)
    clock.set("2026-02-01")
    names = ("approved.md", "history.md", "publication.json", "AGENTS.md")
    expected = {(name, *why) for name in names for why in (("behind", "price"), ("expired", "promo"))}
    assert found(memory, out, out.parent / "AGENTS.md") == expected


def test_a_note_going_stale_or_an_erasure_fails(memory, out, clock):
    memory.remember("host", "db1", id="host")
    memory.admin.publish(out)
    clock.set("2026-01-31T12:00")
    assert found(memory, out) == {(name, "expired", "host") for name in ("notes.md", "publication.json")}
    memory.erase("host")
    assert found(memory, out) == {(name, "behind", "host") for name in ("notes.md", "publication.json")}


def test_a_move_that_changes_nothing_and_crlf_are_no_failures(memory, out):
    memory.retract(memory.remember("oops", 1).id)
    for file in out.iterdir():
        file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    shutil.copy(out / "approved.md", out / "same.md")
    report = memory.admin.audit(out)
    assert report.ok and "position 2" in report.notes[0]


@pytest.mark.parametrize("reseal", [str, with_checksum])
def test_an_edit_is_caught_whatever_hashes_were_changed_with_it(memory, out, reseal):
    file, manifest = out / "approved.md", out / "manifest.json"
    before = sha256(file.read_bytes()).hexdigest()
    file.write_text(reseal(file.read_text().replace("| 5111 |", "| 1 |")))
    manifest.write_text(reseal(manifest.read_text().replace(before, sha256(file.read_bytes()).hexdigest())))
    assert ("approved.md", "edited", "price") in found(memory, out)


def test_older_copies_are_found_however_they_were_saved(memory, out):
    old = (out / "approved.md").read_text()
    copies = {
        "approved (1).md": old.encode(),
        ".hidden/deep/old.txt": old.replace("\n", "\r\n").encode("utf-16"),
        "unstamped": old.partition("\n")[2].encode("utf-8-sig"),
        "table.md": old[old.index("| Key") : old.index("\n## ")].encode(),
        "data.bak": (out / "publication.json").read_bytes(),
        "../AGENTS.md.orig": (out.parent / "AGENTS.md").read_bytes(),
    }
    change_price(memory)
    memory.admin.publish(out, into=out.parent / "AGENTS.md")
    for name, data in copies.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(data)
    os.mkfifo(out / "pipe")
    (out / "loop").symlink_to("loop")
    (out / "here").symlink_to(out)
    with (out / "big").open("wb") as big:
        big.truncate(2**32)
    assert found(memory, out, out.parent / "AGENTS.md") == {(Path(name).name, "older_copy", "price") for name in copies}


def test_nothing_a_part_or_a_later_ledger_never_passes(memory, out, tmp_path, clock):
    assert found(memory, tmp_path / "no", tmp_path / "memory") == {("no", "missing"), ("memory", "missing")}
    memory.admin.export(tmp_path / "all.jsonl")
    change_price(memory)
    memory.admin.publish(out)
    with Memory.open(tmp_path / "restored", actor="owner", clock=clock) as restored:
        restored.admin.import_(tmp_path / "all.jsonl")
        change_price(restored)
        assert {kind for _, kind in found(restored, out)} == {"ahead"}
    (out / "pending.md").unlink()
    assert found(memory, out) == {("pending.md", "partial")}
