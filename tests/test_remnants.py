"""What the log keeps of an erased record, and which other words go with it."""

import json

import pytest

from support import EVIDENCE

DE = {"market": "DE"}


@pytest.fixture
def remnants(memory, tmp_path):
    """The `added` events of an export, by id."""

    def export():
        memory.admin.export(path := tmp_path / f"{len(memory.log())}.jsonl")
        events = (json.loads(line).get("event", {}) for line in path.read_text().splitlines())
        return {event["content"]["id"]: event for event in events if "content" in event}

    return export


def is_masked(text):
    return text.startswith("ERASED.")


def test_a_digest_of_the_whole_stays_only_where_the_same_write_may_come_again(memory, remnants):
    random = memory.remember("a", 1).id
    memory.remember("b", 1, id="named")
    (loaded,) = memory.load([{"key": "c", "value": 1}], evidence=EVIDENCE, dry_run=True).sample
    memory.load([{"key": "c", "value": 1}], evidence=EVIDENCE)
    for id in (random, "named", loaded.id):
        memory.erase(id)
    assert {id: len(event["fingerprint"]) for id, event in remnants().items()} == {
        random: 0,
        "named": 32,
        loaded.id: 32,
    }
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
    assert [one.question for one in memory.admin.rulings()] == kept
