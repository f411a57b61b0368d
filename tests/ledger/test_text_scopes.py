"""Scope values that 0.1.0 stored as text stay text, although they would be ranges or lists today, or be refused."""

import shutil
from pathlib import Path

import pytest

from support.records import EVIDENCE, outcome

WRITTEN = Path(__file__).with_name("text_scopes")
TEXTS = ["10..49", "49..10", "[a, b]", "[a,b]", "[a, a]", "[1..5, a]", "1,5..2,5"]
KEYS = ["decided", "loaded", "synced"]


@pytest.fixture
def old(open_memory, location, tmp_path):
    shutil.copytree(WRITTEN / "memory", location)
    for table in WRITTEN.glob("*.csv"):
        shutil.copy(table, tmp_path)
    return open_memory(actor="ann")


def values(memory, key):
    return [str(memory.get(key, scope={"size": text}).value) for text in TEXTS]


def check_text(memory):
    for key in KEYS:
        assert values(memory, key) == list("0123456")
        assert {outcome(memory.get(key, scope={"size": part}))[1] for part in (25, "a")} == {"no_record"}


def test_they_stay_text_through_every_verb_that_copies_or_repeats_them(old, open_memory, tmp_path):
    logged = old.admin.rulings()
    assert len(logged) == len(TEXTS)
    assert all(old.admin.replay(ruling.id).trace.log_id == ruling.id for ruling in logged)
    check_text(old)
    with (tmp_path / "synced.csv").open("a") as table:
        table.write("\n")
    assert (old.load(tmp_path / "loaded.csv").position, old.sync(tmp_path / "synced.csv").position) == (None, None)
    for number, text in enumerate(TEXTS):
        assert old.decide("decided", number, id=f"d{number}", scope={"size": text}, evidence=EVIDENCE).position
        old.revise(old.confirm(f"d{number}").id, reason="Still so.")
    check_text(old)
    old.admin.verify()
    old.admin.export(tmp_path / "all.jsonl")
    (copy := open_memory(namespace="copy", actor="ann")).admin.import_(tmp_path / "all.jsonl")
    check_text(copy)


def test_a_new_decision_in_the_same_words_replaces_one(old):
    for number, text in enumerate(TEXTS):
        new = old.decide("decided", 10 + number, scope={"size": text}, evidence=EVIDENCE)
        assert old.record(f"d{number}").superseded_by == new.id
        assert old.get("decided", scope={"size": text}).value == 10 + number
    assert old.get("decided", scope="size=25").value == 10


def test_an_edited_row_of_a_synced_file_replaces_one(old, tmp_path):
    table = tmp_path / "synced.csv"
    table.write_text(table.read_text().replace("synced,0,", "synced,10,").replace("synced,1,", "synced,11,"))
    old.sync(table)
    assert values(old, "synced")[:3] == ["10", "11", "2"]
