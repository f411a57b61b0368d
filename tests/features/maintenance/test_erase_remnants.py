"""Tests what the log keeps of an erased record, and which other text is erased with it."""

import json
import re

import pytest

from inforce.sources.collect_files import digest_of
from support.records import EVIDENCE

DE = {"market": "DE"}


@pytest.fixture
def remnants(memory, tmp_path):
    """The `added` events of an export, by id."""

    def export():
        memory.admin.export(path := tmp_path / f"{len(memory.log())}.jsonl")
        events = (json.loads(line).get("event", {}) for line in path.read_text().splitlines())
        return {event["content"]["id"]: event for event in events if "content" in event}

    return export


def stored(tmp_path):
    return b"".join(file.read_bytes() for file in (tmp_path / "memory").iterdir())


def is_masked(text):
    return text.startswith("ERASED.")


@pytest.mark.parametrize(
    ("verb", "name", "text"),
    [
        ("load", "a.csv", "key,value\npin,4711\n"),
        ("load", "a.csv", "id,key,value\nn1,pin,4711\n"),
        ("sync", "a.csv", "key,value\npin,4711\n"),
        ("sync", "a.md", "- The pin is 4711.\n"),
    ],
)
def test_a_right_guess_in_another_memory_shares_no_digest_with_what_stays(
    memory, open_memory, files, tmp_path, verb, name, text
):
    files[name], digests = text, []
    for target in (memory, open_memory(namespace="guess")):
        getattr(target, verb)(tmp_path / "notes" / name)
        if target is memory:
            memory.erase(memory.records()[0].id)
            assert getattr(memory, verb)(tmp_path / "notes" / name).position is None and not memory.records()
        target.admin.export(path := tmp_path / f"{len(digests)}.jsonl")
        digests.append(set(re.findall(r'"([0-9a-f]{16,})"', path.read_text())))
    assert digests[0].isdisjoint(digests[1])
    memory.admin.verify()


def test_no_digest_is_kept_of_a_file_that_still_has_an_erased_entry(memory, files, tmp_path):
    files["a.md"] = text = "- The pin is 4711.\n"
    memory.sync(files)
    assert digest_of(text.encode()) in stored(tmp_path)
    memory.erase(memory.records()[0].id)
    memory.sync(files)
    assert digest_of(text.encode()) not in stored(tmp_path)


def test_a_loaded_row_has_the_id_of_its_dry_run_and_stays_erased_in_a_restored_memory(memory, open_memory, tmp_path):
    rows = [{"key": "pin", "value": 4711}]
    (tried,) = memory.load(rows, evidence=EVIDENCE, dry_run=True).sample
    memory.load(rows, evidence=EVIDENCE)
    memory.erase(tried.id)
    memory.admin.backup(tmp_path / "all.jsonl")
    (restored := open_memory(namespace="restored")).admin.restore(tmp_path / "all.jsonl")
    assert restored.load(rows, evidence=EVIDENCE).added == 0


@pytest.mark.parametrize("verb", ["load", "sync"])
def test_rows_that_were_written_without_salt_are_known_again(memory, files, tmp_path, monkeypatch, verb):
    files["a.csv"] = "key,value\npin,4711\nseats,5\n"
    with monkeypatch.context() as released:
        released.setattr("inforce.features.ingest.match_entries.salt_digest", lambda plain, salt: plain)
        getattr(memory, verb)(tmp_path / "notes/a.csv")
    memory.erase(memory.get("pin").record.id)
    assert getattr(memory, verb)(tmp_path / "notes/a.csv").position is None


def test_a_fingerprint_stays_only_for_a_retry_and_is_salted(memory, remnants):
    random = memory.remember("pin", 1).id
    memory.remember("pin", 4711, id="named")
    memory.load([{"id": "loaded", "key": "code", "value": 4711}])
    plain = remnants()["named"]["fingerprint"]
    for id in ("named", random, "loaded"):
        memory.erase(id)
    left = {id: event["fingerprint"] for id, event in remnants().items()}
    assert (left[random], left["loaded"], left["named"] == plain) == ("", "", False)
    assert memory.remember("pin", 4711, id="named").status == "erased"
    for guess in (4711, 1234):
        assert memory.load([{"id": "loaded", "key": "code", "value": guess}]).warnings[0].endswith("stayed erased.")
    memory.admin.verify()


def test_one_word_stands_for_a_text(memory, remnants):
    memory.remember("a", 1, id="value")
    memory.remember("b", 1, text="One.", id="text")
    memory.remember(value=1, id="keyless")
    for id in ("value", "text", "keyless"):
        memory.erase(id)
    left = {id: (event["content"].get("text"), "subject" in event["content"]) for id, event in remnants().items()}
    assert left == {"value": (None, True), "text": ("erased", True), "keyless": ("erased", False)}


def test_a_key_scope_or_meaning_stays_only_while_another_record_has_it(memory, remnants):
    for id, value, scope in [
        ("kept", 1, DE),
        ("same", 1, DE),
        ("x", 2, DE),
        ("y", 2, DE),
        ("z", 3, DE),
        ("fr", 1, {"market": "FR"}),
    ]:
        memory.propose("price", value, id=id, scope=scope)
    for id in ("y", "x", "z", "same", "fr"):
        memory.erase(id)
    left = {id: event["content"] for id, event in remnants().items()}
    assert {content["subject"] for content in left.values()} == {"price"}
    assert [id for id in left if is_masked(left[id]["where"][0][0])] == ["fr"]
    assert [id for id in left if is_masked(left[id]["meaning"])] == ["x", "y", "z", "fr"]
    assert left["x"]["meaning"] != left["z"]["meaning"] != left["fr"]["meaning"]
    memory.admin.verify()


def test_the_name_of_its_file_goes_and_the_folder_and_suffix_stay(memory, files, remnants):
    files["team/plans/ann.lee.md"] = "- Ann leaves in May.\n"
    memory.sync(files)
    memory.erase(id := memory.records()[0].id)
    mirror = remnants()[id]["mirror"]
    assert (mirror["file"], mirror.keys() & {"slot", "title"}) == ("notes/team/plans/erased.md", set())


def test_a_logged_question_goes_if_it_repeats_whole_words_that_nothing_else_holds(open_memory):
    memory = open_memory(policy={"log_rulings": True})
    memory.remember("door", 1, scope={"site": "north"})
    said = {"text": "Under the mat.", "aliases": ["pin", "no"], "evidence": {"ref": "mail", "quote": "Keep quiet"}}
    memory.remember("door", 4711, unit="digits", scope={"site": "north"}, id="shared", source_type="runbook", **said)
    memory.remember("safe", text="Xylophone", scope={"site": "cellar"}, id="alone")
    gone = ["is it UNDER_the mat", "x 4711", "the pin?", "keep  quiet", "my safe", "a cellar", "xylophone"]
    kept = ["the door", "up north", "no", "pins", "47110", "under a mat", "digits", "mail"]
    for key in (*gone, *kept):
        memory.get(key)
    memory.erase("shared")
    memory.erase("alone")
    assert [logged.question for logged in memory.admin.rulings()] == kept
