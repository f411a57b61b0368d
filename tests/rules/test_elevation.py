"""Tests how the policy lifts a source type above the others, and how a ruling explains that."""

import pytest

from inforce import IdTaken, InvalidRecord, NotAuthorized, NotFound
from support.records import EVIDENCE, ids

pytestmark = pytest.mark.on_both_stores

PAYMENTS = {"service": "payments"}
TERMS = {
    "source_type": "runbook",
    "outranks": "decision",
    "mode": "incident",
    "scope": PAYMENTS,
    "expires": "2026-01-03",
}


@pytest.fixture(autouse=True)
def _rivals(memory):
    memory.decide("timeout", 30, id="decision", evidence=EVIDENCE)
    memory.remember("timeout", 5, id="runbook", source_type="runbook")
    memory.remember("outage", "open", id="outage", source_type="incident")


def elevate(memory, **changes):
    return memory.elevate(**{**TERMS, **changes})


def winner(memory, scope=PAYMENTS, **question):
    return memory.get("timeout", scope=scope, **question).record.id


def test_the_lifted_type_answers_and_the_ruling_says_why(memory):
    elevate(memory, id="e")
    ruling = memory.get("timeout", scope=PAYMENTS)
    assert (ruling.action, ruling.value, ids(ruling.overruled)) == ("answer", 5, ["decision"])
    assert ids(ruling.trace.elevations) == ["e"]
    assert "runbook outranks decision" in ruling.to_prompt()


@pytest.mark.parametrize(
    ("scope", "record"), [({}, "decision"), ({"service": "mail"}, "decision"), (PAYMENTS | {"region": "eu"}, "runbook")]
)
def test_it_holds_only_for_questions_within_its_scope(memory, scope, record):
    elevate(memory)
    assert winner(memory, scope) == record


def test_a_ruling_that_it_cannot_affect_does_not_mention_it(memory):
    elevate(memory)
    assert memory.get("outage", scope=PAYMENTS).trace.elevations == ()


def test_it_lifts_just_above_the_named_type(memory):
    memory.remember("timeout", 10, id="note")
    elevate(memory)
    assert winner(memory) == "note"


def test_it_holds_from_its_grant_up_to_its_expiry(memory, clock):
    clock.set("2026-01-02")
    elevate(memory)
    clock.set("2026-02-01")
    days = ("2026-01-01T12:00", "2026-01-02", "2026-01-03")
    assert [winner(memory, as_of=day) for day in days] == ["decision", "runbook", "decision"]


@pytest.mark.parametrize("verb", ["retire", "retract", "erase"])
@pytest.mark.parametrize("id", ["e", "outage"])
def test_it_ends_when_it_or_its_incident_is_closed(memory, verb, id):
    elevate(memory, id="e", expires=None, until="outage")
    assert winner(memory) == "runbook"
    getattr(memory, verb)(id)
    assert winner(memory) == "decision"


def test_an_open_incident_does_not_carry_it_beyond_the_policys_maximum(memory):
    elevate(memory, expires=None, until="outage")
    assert [winner(memory, as_of=day) for day in ("2026-01-07", "2026-01-09")] == ["runbook", "decision"]


def test_several_apply_oldest_first(memory):
    elevate(memory)
    elevate(memory, source_type="decision", outranks="runbook")
    assert winner(memory) == "decision"


def test_it_does_not_lift_a_hint(memory):
    memory.retract("runbook")
    memory.acting_as("agent:a").remember("timeout", 1, source_type="preference")
    elevate(memory, source_type="preference")
    assert winner(memory) == "decision"


@pytest.mark.parametrize(("actor", "record"), [("sre", "runbook"), ("ann", "decision")])
def test_it_affects_a_domain_only_if_an_approver_made_it(memory, actor, record):
    memory.policy.apply({"domains": {"ops": {"keys": ["timeout"], "approvers": ["sre"]}}})
    elevate(memory.acting_as(actor))
    assert winner(memory) == record


@pytest.mark.parametrize("actor", ["agent:a", "system:pager"])
def test_only_people_elevate(memory, actor):
    with pytest.raises(NotAuthorized, match="person"):
        elevate(memory.acting_as(actor))


def test_the_same_id_again_is_a_no_op_or_taken(memory):
    assert elevate(memory, id="e") == elevate(memory, id="e")
    with pytest.raises(IdTaken):
        elevate(memory, id="e", mode="drill")


@pytest.mark.parametrize(
    ("changes", "error", "named"),
    [
        ({"mode": None}, InvalidRecord, "mode"),
        ({"scope": {}}, InvalidRecord, "scope"),
        ({"expires": None}, InvalidRecord, "until"),
        ({"expires": "2026-01-09"}, InvalidRecord, "max_elevation"),
        ({"expires": "2025-12-31"}, InvalidRecord, "expire"),
        ({"outranks": "runbook"}, InvalidRecord, "itself"),
        ({"outranks": "rumour"}, InvalidRecord, "rumour"),
        ({"until": "nothing"}, NotFound, "nothing"),
    ],
)
def test_senseless_terms_are_refused_by_name(memory, changes, error, named):
    with pytest.raises(error, match=named):
        elevate(memory, **changes)
    assert len(memory.log()) == 4


def test_it_cannot_end_with_an_incident_that_is_over(memory):
    memory.retire("outage")
    with pytest.raises(InvalidRecord, match="outage"):
        elevate(memory, until="outage")


@pytest.mark.parametrize(("outranks", "action"), [("decision", "answer"), ("archive", "warn")])
def test_it_excuses_overruling_an_approved_claim_only_if_granted_over_it(memory, outranks, action):
    memory.decide("region", "east", evidence=EVIDENCE)
    memory.remember("region", "west")
    memory.elevate("current_state", outranks, "failover", {"service": "db"}, expires="2026-01-02")
    assert memory.get("region", scope={"service": "db"}).action == action
