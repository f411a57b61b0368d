"""`rename` moves a key with all its records, and the old name keeps working."""

import pytest

from inforce import InvalidTransition, NotAuthorized, NotFound
from support.records import EVIDENCE, decide, ids, outcome

pytestmark = pytest.mark.on_both_stores


@pytest.fixture(autouse=True)
def _records(memory):
    decide(memory, "post.cost", 1, id="past", effective="2024-01-01")
    decide(memory, "post.cost", 2, id="now", effective="2025-01-01")
    decide(memory, "post.cost", 3, "weight=5.. kg", id="heavy")
    memory.propose("post.cost", 4, id="wish", evidence=EVIDENCE)


def test_both_names_give_the_same_rulings_and_lists(memory):
    assert memory.rename("Post Cost", "Postage", "Plainer.").reason == "Plainer."
    for key in ("post.cost", "postage"):
        ruling = memory.get(key)
        assert (ruling.record.key, ruling.value, ids(ruling.pending), ids(ruling.history)) == (
            "Postage",
            2,
            ["wish"],
            ["past"],
        )
        assert (memory.get(key, as_of="2024-06-01").value, memory.get(key, scope="weight=6 kg").value) == (1, 3)
        assert len(memory.records(key)) == len(memory.timeline(key)) == 4
    assert memory.records("post.*") == ()
    memory.admin.verify()


def test_what_was_known_before_stays_as_it_was(memory):
    before = memory.get("post.cost").trace.position
    memory.rename("post.cost", "postage")
    assert memory.get("post.cost", known_at=before).record.key == "post.cost"
    assert outcome(memory.get("postage", known_at=before)) == ("verify_first", "no_record")


def test_a_write_under_the_old_name_goes_to_the_new_one(memory):
    memory.rename("post.cost", "postage")
    assert decide(memory, "post.cost", 2, id="now", effective="2025-01-01").id == "now"
    assert memory.approve("wish").key == decide(memory, "post.cost", 5).key == "postage"
    assert memory.get("postage").value == 5


def test_a_write_under_a_former_name_is_recognised_after_another_rename(memory):
    memory.rename("post.cost", "postage")
    first = decide(memory, "post.cost", 5, id="again")
    memory.rename("postage", "carriage")
    assert decide(memory, "post.cost", 5, id="again").position == first.position


def test_the_owner_of_the_new_name_decides_on_reverting_an_earlier_write(memory):
    memory.policy.apply({"domains": {"ship": {"keys": ["ship.*"], "approvers": ["ben"]}}})
    memory.acting_as("ben").rename("post.cost", "ship.cost")
    with pytest.raises(NotAuthorized):
        memory.revert(memory.record("now").position)


def test_a_file_with_the_old_name_is_still_recognised(memory, tmp_path):
    (table := tmp_path / "fees.csv").write_text("key,value\npack.cost,1\n")
    (other := tmp_path / "once.csv").write_text("key,value\nwrap.cost,1\n")
    memory.sync(table), memory.load(other)
    memory.rename("pack.cost", "packing"), memory.rename("wrap.cost", "wrapping")
    table.write_text("key,value\npack.cost,1\n\n")
    assert (memory.sync(table).position, memory.load(other).position) == (None, None)
    table.write_text("key,value\npack.cost,2\n")
    assert (memory.sync(table).revised, outcome(memory.get("packing"))) == (1, ("answer", "2"))


def test_names_follow_each_other_and_a_former_one_can_come_back(memory):
    memory.rename("post.cost", "postage")
    memory.rename("post.cost", "carriage")
    position = memory.rename("carriage", "post.cost").position
    assert {memory.get(key).record.key for key in ("post.cost", "postage", "carriage")} == {"post.cost"}
    with pytest.raises(InvalidTransition, match="rename"):
        memory.revert(position)
    memory.admin.verify()


def test_it_merges_no_keys(memory):
    decide(memory, "taken", 1)
    decide(memory, "former", 1)
    memory.rename("former", "latter")
    for name in ("taken", "former", "post.cost"):
        with pytest.raises(InvalidTransition):
            memory.rename("post.cost", name)
    with pytest.raises(NotFound):
        memory.rename("unknown", "other")


def test_it_takes_the_right_under_both_names_and_escapes_no_quorum(memory):
    domains = {
        "post": {"keys": ["post.*"], "approvers": ["ann", "ben"]},
        "ship": {"keys": ["ship.*"], "approvers": ["ben", "cat"]},
        "board": {"keys": ["board.*"], "approvers": ["ben", "cat"], "quorum": 2},
    }
    memory.policy.apply({"domains": domains})
    for actor, to in (("ann", "ship.cost"), ("cat", "ship.cost"), ("agent:x", "free"), ("ben", "board.cost")):
        with pytest.raises(NotAuthorized):
            memory.acting_as(actor).rename("post.cost", to)
    memory.acting_as("ben").rename("post.cost", "ship.cost")
    with pytest.raises(NotAuthorized):
        decide(memory.acting_as("ann"), "post.cost", 9)


@pytest.mark.parametrize("erased_first", [(), ("past",)])
def test_erasing_its_records_leaves_a_sound_ledger_and_at_last_neither_name(memory, erased_first, tmp_path):
    for id in erased_first:
        memory.erase(id)
    memory.rename("post.cost", "postage")
    for id in (id for id in ("now", "past", "heavy", "wish") if id not in erased_first):
        memory.erase(id)
        memory.admin.verify()
    memory.admin.export(tmp_path / "all.jsonl")
    assert not any(name in (tmp_path / "all.jsonl").read_text() for name in ("post.cost", "postage"))
    assert decide(memory, "post.cost", 7).key == "post.cost"
    decide(memory, "postage", 7)
    memory.erase(decide(memory, "postage", 8).id)
    memory.admin.verify()
