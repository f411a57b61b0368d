"""A transaction that is read, replayed and reverted in parts gives what it gives as a whole."""

from dataclasses import replace

import pytest

from inforce import InvalidRecord, Memory, StorageError
from inforce.ledger import log
from inforce.service.preview import build_preview
from support.records import EVIDENCE, ids
from support.tampering import execute, forge

TANGLED = [
    {"id": "a", "key": "fee", "value": 2, "effective": "2025-03-01"},  # It displaces `old`, until `b` undoes that.
    {"id": "c", "key": "cap", "value": 1, "effective": "2025-01-01", "supersedes": ["e"]},
    {"id": "d", "key": "cap", "value": 2, "effective": "2025-02-01"},
    {"id": "e", "key": "toll", "value": 3, "effective": "2024-01-01"},
    {"id": "f", "text": "The kiln is fired on Mondays."},
    {"id": "b", "key": "levy", "value": 3, "effective": "2025-03-01", "supersedes": ["a"]},
]


@pytest.fixture
def loaded(memory, monkeypatch):
    memory.decide("fee", 1, id="old", effective="2024-01-01", evidence=EVIDENCE)
    memory.load(TANGLED, overlaps="series", evidence=EVIDENCE)
    monkeypatch.setattr(log, "PART", 1)
    return memory


@pytest.mark.on_both_stores
def test_parts_give_the_projections_of_the_whole(loaded, tmp_path, clock, monkeypatch):
    loaded.propose("rent", 1, id="p", change="spring", evidence=EVIDENCE)
    loaded.propose("rate", 1, id="q", change="spring", evidence=EVIDENCE)
    loaded.approve_change("spring")
    loaded.rename("cap", "ceiling")
    assert set(loaded.revert(2).ids) == set("abcdef")
    records = loaded.records()
    assert [record.id for record in records if record.status != "retracted"] == ["old", "p", "q"]
    loaded.admin.verify()
    loaded.admin.backup(tmp_path / "backup.jsonl")
    with Memory.open(tmp_path / "restored", actor="owner", clock=clock) as restored:
        assert restored.admin.restore(tmp_path / "backup.jsonl").records == len(records)
        loaded.admin.rebuild()
        monkeypatch.setattr(log, "PART", 100)
        assert loaded.admin.verify() == restored.admin.verify()
        assert loaded.records() == restored.records() == records


def test_the_preview_of_a_revert_counts_every_part(loaded):
    loaded.retract("b")
    previews = []
    Memory(replace(loaded._session, confirm_hook=lambda *given: previews.append(build_preview(*given)))).revert(2)
    assert [(preview.reversals, sorted(ids(preview.reverted))) for preview in previews] == [(5, list("acdef"))]


def test_a_revert_may_pass_through_a_circle_of_memberships(memory, monkeypatch):
    def link(member, group, **fields):
        return {"scope": {"area": member}, "within": {"area": group}, **fields}

    memory.load([link("a", "b", id="first", effective="2024-01-01")], evidence=EVIDENCE)
    moves = [link("a", "c", id="out", supersedes=["first"]), link("b", "a", id="under")]
    memory.load(moves, effective="2025-01-01", evidence=EVIDENCE)
    monkeypatch.setattr(log, "PART", 1)
    memory.revert(2)
    assert ids(memory.records(status="approved")) == ["first"]


def test_a_fault_in_a_later_part_is_found(loaded, tmp_path):
    loaded.admin.export(path := tmp_path / "log.jsonl")
    forge(path, lambda lines: lines[-1]["event"]["content"].update(supersedes=["nobody"]))
    with Memory.open(tmp_path / "new", actor="owner") as new, pytest.raises(InvalidRecord, match="no record has"):
        new.admin.import_(path)
    execute(tmp_path, "DROP TRIGGER event_no_delete; DELETE FROM event WHERE position = 2 AND step = 4")
    with pytest.raises(StorageError, match="position 2"):
        loaded.admin.rebuild()
