"""Tests how `revert` undoes a change."""

import pytest

from inforce import InvalidRecord, InvalidTransition, NotAuthorized, NotFound
from support.records import EVIDENCE, ids

pytestmark = pytest.mark.on_both_stores

PRICING = {"keys": ["price"], "approvers": ["owner", "cfo"]}
ROWS = [{"key": "price", "value": 9, "effective": "2025-09-01"}, {"key": "fee", "value": 3, "effective": "2025-09-01"}]
WRITES = {
    "decide": lambda memory: memory.decide("price", 7, evidence=EVIDENCE),
    "backdate": lambda memory: memory.decide("price", 7, effective="2025-03-01", evidence=EVIDENCE),
    "rename": lambda memory: memory.decide("fee", 7, supersedes=["b"], evidence=EVIDENCE),
    "remember": lambda memory: memory.remember("price", 7),
    "constrain": lambda memory: memory.remember("price", text="Secret.", handling="block"),
    "propose": lambda memory: memory.propose("price", 7),
    "reject": lambda memory: memory.reject("p"),
    "revise": lambda memory: memory.revise("b", value=7, evidence=EVIDENCE),
    "confirm": lambda memory: memory.confirm("b"),
    "retire": lambda memory: memory.retire("b"),
    "retract": lambda memory: memory.retract("b"),
    "elevate": lambda memory: memory.elevate("runbook", "decision", "incident", {"site": "x"}, "2026-01-02"),
    "load": lambda memory: memory.load(ROWS, evidence=EVIDENCE, overlaps="series"),
    "load a conflict": lambda memory: memory.load(ROWS, evidence=EVIDENCE, overlaps="keep"),
    "load rejected rows": lambda memory: memory.load(ROWS, status="rejected"),
    "load history": lambda memory: memory.load(ROWS, status="history", expires="2025-10-01", evidence=EVIDENCE),
}


@pytest.fixture(autouse=True)
def _prices(memory):
    memory.decide("price", 1, id="a", effective="2025-01-01", evidence=EVIDENCE)
    memory.decide("price", 2, id="b", effective="2025-06-01", evidence=EVIDENCE)
    memory.propose("price", 3, id="p", evidence=EVIDENCE)
    memory.remember("price", 4, id="r", source_type="runbook", effective="2025-12-01")


def undo(memory, reason=None):
    return memory.revert(memory.log()[-1].position, reason)


def picture(memory):
    days = ("2025-04-01", "2025-09-15", "2026-01-01T12:00")
    rulings = [memory.get(key, scope={"site": "x"}, as_of=day) for key in ("price", "fee") for day in days]
    return [(ruling.action, ruling.record, ruling.verdicts) for ruling in rulings]


@pytest.mark.parametrize("write", WRITES)
def test_a_revert_restores_every_ruling_and_can_itself_be_reverted(memory, write):
    if write == "load history":
        memory.retire("b", "2025-08-01")
    before = picture(memory)
    WRITES[write](memory)
    after = picture(memory)
    assert after != before
    for expected in (before, after, before):
        undo(memory)
        assert picture(memory) == expected


def test_a_revert_is_a_new_transaction_and_the_past_stays(memory):
    log = memory.log()
    done = memory.revert(2, "Typo.")
    assert (done.position, done.verb, done.actor, done.ids, done.reason) == (5, "revert", "owner", ("b",), "Typo.")
    assert memory.log() == (*log, done)
    assert (memory.record("b").status, memory.get("price").value) == ("retracted", 1)
    assert memory.get("price", known_at=4).value == 2


def test_reverting_an_approval_retracts_it_and_brings_back_what_it_settled(memory):
    memory.remember("price", 5, id="note")
    memory.approve("p")
    undo(memory)
    assert [memory.record(id).status for id in ("p", "b", "note")] == ["retracted", "approved", "noted"]
    undo(memory)
    assert (memory.get("price").action, memory.get("price").value) == ("answer", 3)


def test_reverting_a_vote_takes_back_the_vote_and_its_terms(memory):
    memory.policy.apply({"domains": {"pricing": {**PRICING, "quorum": 2}}})
    before = memory.approve("p")
    memory.acting_as("cfo").approve("p", effective="2027-01-01")
    undo(memory)
    assert memory.record("p") == before


def test_a_proposal_can_be_approved_once_its_rejection_is_reverted(memory):
    memory.reject("p")
    undo(memory)
    assert memory.approve("p").status == "approved"


def test_reverting_an_earlier_retirement_date_restores_the_later_one(memory):
    later = memory.retire("b", "2026-06-01")
    memory.retire("b", "2026-03-01")
    undo(memory)
    assert memory.record("b") == later


def test_a_revert_leaves_later_writes_in_force(memory):
    memory.decide("price", 7, effective="2025-09-01", evidence=EVIDENCE)
    memory.revert(2)
    assert (memory.get("price").value, memory.get("price", as_of="2025-07-01").value) == (7, 1)


def test_reverting_a_retirement_does_not_undo_a_later_retraction(memory):
    memory.retire("b")
    memory.retract("b")
    memory.revert(5)
    assert (memory.record("b").status, memory.get("price").value) == ("retracted", 1)


def test_a_reverted_import_can_be_loaded_again_once(memory):
    for _ in range(2):
        assert WRITES["load"](memory).added == 2
        assert (WRITES["load"](memory).added, memory.get("price").value) == (0, 9)
        undo(memory)
        assert (memory.get("price").value, memory.get("fee").value) == (2, None)


def test_reverted_rows_with_their_own_ids_stay_retracted_and_the_report_says_so(memory):
    rows = [{"id": "f", "key": "fee", "value": 3, "evidence": EVIDENCE}]
    memory.revert(memory.load(rows).position)
    report = memory.load(rows)
    assert (report.added, memory.get("fee").value) == (0, None)
    assert "retracted" in report.warnings[0]


def test_rows_that_an_import_only_repeated_are_not_reverted_with_it(memory):
    memory.load(ROWS[1:], evidence=EVIDENCE)
    WRITES["load"](memory)
    undo(memory)
    assert (memory.get("price").value, memory.get("fee").value) == (2, 3)


def test_an_erased_record_does_not_come_back(memory):
    memory.retract("b")
    memory.erase("b")
    for position in (5, 6):
        with pytest.raises(InvalidTransition):
            memory.revert(position)
    assert memory.record("b").status == "erased"


def test_an_import_is_reverted_although_one_row_was_erased(memory):
    position = WRITES["load"](memory).position
    memory.erase(memory.get("fee").record.id)
    memory.revert(position)
    assert memory.get("price").value == 2


@pytest.mark.parametrize("write", ["load", "rename", "retire", "reject"])
@pytest.mark.parametrize("actor", ["ann", "agent:a"])
def test_it_needs_the_right_to_approve_every_record_touched(memory, write, actor):
    memory.policy.apply({"domains": {"pricing": PRICING}})
    WRITES[write](memory)
    log = memory.log()
    with pytest.raises(NotAuthorized, match=actor):
        undo(memory.acting_as(actor))
    assert memory.log() == log
    assert undo(memory.acting_as("cfo")).actor == "cfo"


def test_an_agent_cannot_revert_even_its_own_note(memory):
    agent = memory.acting_as("agent:a")
    agent.remember("seats", 1)
    with pytest.raises(NotAuthorized):
        undo(agent)


def test_a_transaction_is_reverted_only_once(memory):
    memory.revert(2)
    with pytest.raises(InvalidTransition, match="reverted"):
        memory.revert(2)


@pytest.mark.parametrize("position", [0, 5])
def test_a_change_of_policy_is_left_to_rollback(memory, position):
    memory.policy.apply({"profile": "coding"})
    with pytest.raises(InvalidTransition, match="rollback"):
        memory.revert(position)


@pytest.mark.parametrize("position", [-1, 5, 2**70, "b", True, None])
def test_an_unknown_position_is_refused(memory, position):
    with pytest.raises(NotFound, match="position"):
        memory.revert(position)


def test_a_faulty_reason_reverts_nothing(memory):
    with pytest.raises(InvalidRecord, match="reason"):
        memory.revert(2, "\0")
    assert ids(memory.records(status="retracted")) == []
