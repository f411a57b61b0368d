"""Tests how `revise` replaces a record with a changed copy."""

import pytest

from inforce import InvalidRecord, InvalidTransition, MissingEvidence, NotFound, StaleProposal
from support.clock import utc
from support.records import EVIDENCE, ids

pytestmark = pytest.mark.on_both_stores

PRICING = {"keys": ["price"], "approvers": ["cfo", "ceo"]}


@pytest.fixture
def agent(memory):
    return memory.acting_as("agent:a")


@pytest.fixture
def price(memory, clock):
    record = memory.decide("price", 5000, unit="USD", id="a", evidence=EVIDENCE, reason="Launch.")
    clock.set("2026-02-01")
    return record


def test_a_revision_is_the_callers_copy_with_changes(memory, clock):
    kept = {
        "scope": {"site": "x"},
        "unit": "kg",
        "aliases": ("load",),
        "priority": "next",
        "expires": utc("2027-01-01"),
    }
    original = memory.remember("weight", 1, id="a", **kept)
    clock.set("2026-01-10")
    copy = memory.acting_as("ann").revise("a", value=2)
    assert {name: getattr(copy, name) for name in kept} == kept
    assert (copy.value, copy.author, copy.status, copy.effective) == (2, "ann", "noted", clock.now)
    after = memory.record("a")
    assert (copy.supersedes, after.superseded_by, after.status) == (("a",), copy.id, "history")
    assert (after.value, after.author) == (original.value, original.author)


def test_an_approver_revises_a_decision_in_one_step_and_the_past_stays(memory, price):
    assert memory.revise("a", value=6000, evidence=EVIDENCE).approvers == ("owner",)
    assert (memory.get("price").value, memory.get("price", as_of="2026-01-15").value) == (6000, 5000)


def test_a_revision_may_start_later(memory, price):
    copy = memory.revise("a", value=6000, effective="2026-06-01", evidence=EVIDENCE)
    assert (memory.get("price").value, ids(memory.get("price").upcoming)) == (5000, [copy.id])
    assert memory.get("price", as_of="2026-06-01").value == 6000


@pytest.mark.parametrize("effective", ["2026-01-01", "2025-06-01"])
def test_a_revision_from_the_originals_start_or_before_replaces_it_whole(memory, price, effective):
    memory.revise("a", value=6000, effective=effective, evidence=EVIDENCE)
    assert [memory.get("price", as_of=day).value for day in (effective, "2026-01-15", "2026-03-01")] == [6000] * 3


def test_a_revision_may_rename_the_key(memory, price):
    memory.revise("a", key="list.price")
    assert (memory.get("list.price").value, memory.get("price").action) == (5000, "archive_only")


def test_a_revision_may_widen_the_scope_but_not_narrow_it(memory):
    memory.remember("seats", 1, id="a", scope={"site": "x"})
    with pytest.raises(InvalidRecord, match="scope"):
        memory.revise("a", scope={"site": "x", "floor": 2})
    memory.revise("a", scope={})
    assert memory.get("seats").value == 1


def test_none_clears_a_field(memory):
    memory.remember("seats", 1, id="a", handling="verify_first", expires="2026-01-05")
    copy = memory.revise("a", handling=None, expires=None)
    assert (copy.handling, copy.expires, memory.get("seats").action) == (None, None, "answer")


def test_a_value_with_its_own_unit_replaces_the_old_unit(memory, price):
    copy = memory.revise("a", value="4500 EUR", evidence=EVIDENCE)
    assert (copy.value, copy.unit) == (4500, "EUR")


def test_settling_an_inferred_note_lifts_its_default_confidence(memory):
    memory.remember("seats", 1, id="a", certainty="inferred")
    assert (memory.revise("a", certainty="settled").confidence, memory.get("seats").action) == (1, "answer")


def test_a_revision_does_not_inherit_the_reason_for_the_last_change(memory, price):
    assert memory.revise("a", value=6000, evidence=EVIDENCE).reason is None


def test_a_revised_constraint_replaces_the_old_one(memory):
    memory.remember("price", id="a", text="Never discount.", source_type="correction")
    memory.revise("a", text="Never discount by over 10 %.")
    assert [record.text for record in memory.get("price").blocked] == ["Never discount by over 10 %."]


@pytest.mark.parametrize("actor", ["ann", "agent:a", "system:cron"])
def test_a_revision_by_one_who_may_not_approve_is_a_proposal(memory, price, actor):
    memory.policy.apply({"domains": {"pricing": PRICING}})
    copy = memory.acting_as(actor).revise("a", value=1, evidence=EVIDENCE)
    assert (copy.status, memory.get("price").value) == ("pending", 5000)
    memory.acting_as("cfo").approve(copy.id)
    assert (memory.get("price").value, memory.record("a").superseded_by) == (1, copy.id)


def test_renaming_does_not_take_a_record_out_of_its_domain(memory, price):
    memory.policy.apply({"domains": {"pricing": PRICING}})
    assert (memory.revise("a", key="fee").status, memory.get("price").value) == ("pending", 5000)


def test_a_revision_is_one_vote_of_a_quorum(memory, price):
    memory.policy.apply({"domains": {"pricing": {**PRICING, "quorum": 2}}})
    copy = memory.acting_as("cfo").revise("a", value=1, evidence=EVIDENCE)
    assert (copy.status, copy.approvers, memory.get("price").value) == ("pending", ("cfo",), 5000)


def test_an_agent_revises_its_own_hint_but_nobody_elses_note(memory, agent):
    agent.remember("seats", 1, id="own")
    memory.remember("desks", 1, id="other")
    assert [agent.revise(id, value=2).status for id in ("own", "other")] == ["noted", "pending"]
    assert (memory.get("seats").value, memory.get("desks").value) == (2, 1)


def test_an_agent_cannot_revise_away_anothers_constraint(memory, agent):
    memory.remember("price", id="a", text="Is it final?", source_type="unresolved")
    assert agent.revise("a", state="archived").status == "pending"
    assert ids(memory.get("price").gates) == ["a"]


def test_an_approver_amends_a_proposal(memory, agent):
    agent.propose("price", 3000, id="p", evidence=EVIDENCE)
    memory.revise("p", value=3500, evidence=EVIDENCE)
    assert (memory.get("price").action, memory.get("price").value) == ("answer", 3500)


def test_approving_an_amended_proposal_does_not_undo_the_amendment(memory, agent):
    agent.propose("price", 3000, id="p", evidence=EVIDENCE)
    copy = memory.revise("p", value=3500, evidence=EVIDENCE)
    memory.approve("p", seen=copy.id)
    assert memory.get("price").value == 3500


@pytest.mark.parametrize(
    ("changes", "error"),
    [
        ({"value": None}, InvalidRecord),
        ({"confidence": 7}, InvalidRecord),
        ({"vaule": 1}, InvalidRecord),
        ({"value": object()}, InvalidRecord),
        ({"evidence": None}, MissingEvidence),
        ({"supersedes": ["nothing"]}, NotFound),
    ],
)
def test_a_faulty_revision_leaves_the_original(memory, price, changes, error):
    with pytest.raises(error):
        memory.revise("a", **changes)
    assert memory.records() == (price,)


@pytest.mark.parametrize("verb", ["revise", "confirm"])
@pytest.mark.parametrize(("id", "error"), [("nothing", NotFound), ("a", InvalidTransition), ("e", InvalidTransition)])
def test_an_unknown_or_erased_record_or_an_elevation_cannot_be_copied(memory, price, verb, id, error):
    memory.erase("a")
    memory.elevate("runbook", "decision", "incident", {"service": "x"}, "2026-02-02", id="e")
    with pytest.raises(error, match=id):
        getattr(memory, verb)(id)


def test_confirming_refreshes_a_stale_note(memory, clock):
    memory.remember("seats", 1, id="a", reason="Counted.")
    clock.set("2026-03-01")
    assert memory.get("seats").action == "warn"
    copy = memory.confirm("a")
    assert (copy.value, copy.reason, copy.effective, memory.get("seats").action) == (1, "Counted.", clock.now, "answer")
    assert memory.get("seats", as_of="2026-02-15").action == "warn"


@pytest.mark.parametrize(("actor", "action"), [("ann", "answer"), ("agent:a", "warn")])
def test_only_a_person_makes_a_hint_certain_by_confirming_it(memory, agent, actor, action):
    agent.remember("seats", 1, id="a")
    memory.acting_as(actor).confirm("a")
    ruling = memory.get("seats")
    assert (ruling.action, ruling.record.author, ids(ruling.history)) == (action, actor, ["a"])


def test_an_agent_cannot_refresh_a_persons_note(memory, agent, clock):
    memory.remember("seats", 1, id="a")
    clock.set("2026-03-01")
    assert agent.confirm("a").status == "pending"
    assert (memory.get("seats").action, memory.get("seats").record.id) == ("warn", "a")


def test_confirming_an_approved_note_keeps_it_approved(memory):
    memory.decide("seats", 1, id="a", source_type="current_state")
    assert memory.confirm("a").status == "approved"


def test_confirming_keeps_a_promotion_temporary(memory, price):
    memory.decide("price", 4000, id="promo", temporary=True, expires="2026-03-01", evidence=EVIDENCE)
    memory.confirm("promo")
    assert (memory.get("price").value, memory.get("price", as_of="2026-03-01").value) == (4000, 5000)


def test_an_expired_record_needs_a_new_end(memory, clock):
    memory.remember("seats", 1, id="a", expires="2026-01-05")
    clock.set("2026-01-10")
    with pytest.raises(InvalidRecord, match="expires"):
        memory.confirm("a")
    assert memory.revise("a", expires="2026-02-01").status == "noted"


def test_correcting_a_scheduled_change_does_not_bring_it_forward(memory, price):
    memory.decide("price", 6000, unit="USD", id="rise", effective="2026-06-01", evidence=EVIDENCE)
    corrected = memory.revise("rise", value=6500, evidence=EVIDENCE)
    assert (memory.get("price").value, ids(memory.get("price").upcoming)) == (5000, [corrected.id])
    assert memory.get("price", as_of="2026-06-01").value == 6500


def test_the_inbox_says_when_a_proposal_has_been_revised_into_a_decision(memory, agent):
    agent.propose("price", 1, id="idea", evidence=EVIDENCE)
    decided = memory.revise("idea", value=2, evidence=EVIDENCE)
    assert [item.reason for item in memory.inbox()] == [f"{decided.id} supersedes it; reject it to close it."]


def test_a_new_value_keeps_neither_the_old_text_nor_the_old_quote(memory):
    said = {"text": "The price is USD 5,000.", "evidence": {"ref": "minutes", "quote": "USD 5,000 it is."}}
    memory.decide("price", "USD 5,000", id="a", **said)
    with pytest.raises(MissingEvidence):
        memory.revise("a", value=6000)
    same = memory.revise("a", value="5k USD", priority="next")
    assert (same.text, same.evidence.quote) == (said["text"], "USD 5,000 it is.")
    memory.revise(same.id, value=6000, evidence=EVIDENCE)
    assert (memory.get("price").value, memory.get("price").text) == (6000, None)
    note = memory.remember(text="We have 40 desks.", evidence=EVIDENCE)
    assert memory.revise(note.id, text="We have 55 desks.").evidence is None


def test_a_value_without_a_key_is_not_left_without_words(memory):
    memory.remember(value=40, text="We have 40 desks.", id="a")
    with pytest.raises(InvalidRecord, match="new `text`"):
        memory.revise("a", value=55)


@pytest.mark.parametrize("key", ["desks", None])
@pytest.mark.parametrize("closing", ["confirm", "retire", "retract"])
def test_a_note_that_was_closed_meanwhile_does_not_come_back(memory, key, closing):
    memory.remember(key, text="We have 40 desks.", id="a")
    getattr(memory, closing)("a")
    before = memory.records()
    for again in (lambda: memory.confirm("a"), lambda: memory.revise("a", priority="next")):
        with pytest.raises(InvalidTransition):
            again()
    assert memory.records() == before


def test_a_confirmed_note_still_ends_when_it_was_due_to(memory):
    memory.remember("desks", 40, id="a")
    memory.retire("a", "2026-02-01")
    assert memory.confirm("a").ends == utc("2026-02-01")


def test_two_proposed_copies_of_a_note_without_a_key_leave_one(memory, agent):
    memory.remember(text="We have 40 desks.", id="a")
    first, second = agent.confirm("a"), agent.revise("a", text="We have 55 desks.")
    memory.approve(second.id)
    with pytest.raises(StaleProposal):
        memory.approve(first.id)
    memory.approve(first.id, seen=second.id)
    assert ids(memory.records(status="approved")) == [first.id]
