"""Proposals that share a `change` name are approved or rejected together."""

import pytest

from inforce import InvalidRecord, InvalidTransition, MissingEvidence, NotAuthorized, NotFound, Overlap, StaleProposal
from support.records import EVIDENCE, decide, ids

pytestmark = pytest.mark.on_both_stores

DOMAINS = {
    "prices": {"keys": ["price.*"], "approvers": ["cfo", "ceo", "coo"], "quorum": 2},
    "terms": {"keys": ["term.*"], "approvers": ["cfo", "ceo", "counsel"]},
}


@pytest.fixture(autouse=True)
def _proposals(memory):
    decide(memory, "price.small", 5, id="old")
    memory.propose("price.small", 6, id="small", change="Autumn", evidence={"ref": "own", "quote": "Six."})
    memory.acting_as("agent:x").remember("term.days", 30, id="days", change="autumn", source_type="decision")


def values(memory):
    return memory.get("price.small").value, memory.get("term.days").value


def test_all_are_admitted_in_one_transaction_and_the_evidence_serves_those_without(memory):
    with pytest.raises(MissingEvidence, match="days"):
        memory.approve_change("autumn")
    assert values(memory) == (5, None)
    records = memory.approve_change("AUTUMN", evidence=EVIDENCE)
    assert [(record.status, record.evidence.ref) for record in records] == [
        ("approved", "own"),
        ("approved", "minutes"),
    ]
    assert (values(memory), memory.log()[-1].ids) == ((6, 30), ("small", "days"))
    with pytest.raises(NotFound):
        memory.approve_change("autumn")
    memory.revert(memory.log()[-1].position)
    assert values(memory) == (5, None)


def test_no_verb_admits_one_alone(memory):
    for verb in (memory.approve, memory.confirm):
        with pytest.raises(InvalidTransition, match="approve_change"):
            verb("small")
    with pytest.raises(InvalidRecord, match="approve_change"):
        decide(memory, "other", 1, change="autumn")
    assert memory.remember("other", 1, change="autumn").status == "pending"
    assert values(memory) == (5, None)


def test_a_revised_proposal_takes_its_place_in_the_change(memory):
    copy = memory.revise("small", value=7)
    assert (copy.status, copy.change, memory.record("small").status) == ("pending", "Autumn", "rejected")
    memory.approve_change("autumn", evidence=EVIDENCE)
    assert values(memory) == (7, 30)
    assert memory.revise(copy.id, value=8, evidence=EVIDENCE).status == "approved"


def test_it_takes_the_right_to_approve_each_and_the_highest_quorum(memory):
    memory.policy.apply({"domains": DOMAINS})
    for actor in ("coo", "counsel", "agent:x"):
        with pytest.raises(NotAuthorized):
            memory.acting_as(actor).approve_change("autumn", evidence=EVIDENCE)
    for _ in range(2):
        memory.acting_as("cfo").approve_change("autumn", evidence=EVIDENCE)
    diff = memory.diff_change("autumn")
    assert (values(memory), diff.approvers, diff.quorum) == ((5, None), ("cfo",), 2)
    memory.acting_as("ceo").approve_change("autumn")
    assert values(memory) == (6, 30)


@pytest.mark.parametrize(
    "alter", [lambda agent: agent.reject("days"), lambda agent: agent.propose("x", 1, change="autumn")]
)
def test_a_vote_does_not_count_for_other_proposals_than_it_was_cast_for(memory, alter):
    memory.policy.apply({"domains": DOMAINS})
    memory.acting_as("cfo").approve_change("autumn", evidence=EVIDENCE)
    alter(memory.acting_as("agent:x"))
    memory.acting_as("ceo").approve_change("autumn", evidence=EVIDENCE)
    assert values(memory) == (5, None)


def test_reverting_a_proposal_voids_the_votes_for_the_rest(memory):
    memory.policy.apply({"domains": DOMAINS})
    memory.acting_as("cfo").approve_change("autumn", evidence=EVIDENCE)
    memory.acting_as("ceo").revert(memory.record("days").position)
    memory.acting_as("ceo").approve_change("autumn")
    assert values(memory) == (5, None)


def test_the_mark_of_a_diff_approves_only_what_was_shown(memory):
    seen = memory.diff_change("autumn").mark
    memory.acting_as("agent:x").propose("price.large", 0, change="autumn")
    with pytest.raises(StaleProposal, match="no longer those"):
        memory.approve_change("autumn", evidence=EVIDENCE, seen=seen)
    assert len(memory.approve_change("autumn", evidence=EVIDENCE, seen=memory.diff_change("autumn").mark)) == 3


def test_a_newer_value_must_have_been_seen(memory):
    decide(memory, "price.small", 9, id="newer")
    with pytest.raises(StaleProposal, match="newer"):
        memory.approve_change("autumn", evidence=EVIDENCE)
    memory.approve_change("autumn", evidence=EVIDENCE, seen="newer")
    assert values(memory) == (6, 30)


def test_two_values_for_one_start_are_refused(memory):
    memory.propose("price.small", 7, change="autumn")
    with pytest.raises(Overlap):
        memory.approve_change("autumn", evidence=EVIDENCE)


def test_a_circle_among_its_memberships_is_refused(memory):
    memory.propose(scope="team=A", within="team=B", change="autumn")
    memory.propose(scope="team=B", within="team=A", change="autumn")
    with pytest.raises(InvalidRecord, match="circle"):
        memory.approve_change("autumn", evidence=EVIDENCE)
    assert values(memory) == (5, None)


def test_it_is_rejected_whole_by_one_who_may_reject_each(memory):
    with pytest.raises(NotAuthorized):
        memory.acting_as("agent:x").reject_change("autumn")
    assert [record.status for record in memory.reject_change("autumn", "Too soon.")] == ["rejected"] * 2
    assert memory.inbox() == ()


def test_the_inbox_has_one_item_and_the_diff_has_old_beside_new(memory):
    (item,) = memory.inbox()
    assert (item.kind, ids(item.records)) == ("change", ["small", "days"])
    sides = [(diff.current and diff.current.value, diff.proposed.value) for diff in memory.diff_change("autumn").diffs]
    assert sides == [(5, 6), (None, 30)]


def test_a_reader_who_sees_a_part_cannot_act_on_it(memory):
    memory.policy.apply({"readers": {"part": {"keys": ["price.*"]}, "none": {"keys": ["other"]}}})
    for actor, error in (("part", NotAuthorized), ("none", NotFound)):
        reader = memory.acting_as(actor)
        for verb in (reader.approve_change, reader.reject_change, reader.diff_change):
            with pytest.raises(error) as raised:
                verb("autumn")
            assert "days" not in str(raised.value)


def test_an_erased_proposal_leaves_the_change(memory):
    memory.erase("days")
    assert ids(memory.approve_change("autumn")) == ["small"]
    memory.admin.verify()


def test_a_record_whose_source_has_changed_goes_to_the_inbox(memory):
    memory.reject_change("autumn")
    decide(memory, "price.yearly", 60, id="yearly", derived_from=["old"])
    assert memory.inbox() == ()
    new = decide(memory, "price.small", 6)
    (item,) = memory.inbox()
    assert (item.kind, ids(item.records), "old" in item.reason) == ("source_changed", ["yearly"], True)
    memory.revise("yearly", value=72, derived_from=[new.id], evidence=EVIDENCE)
    assert memory.inbox() == ()
