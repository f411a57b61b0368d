"""Tests the policy, writes, question and expectations of the scenario that `report` writes."""

import pytest
import yaml

from support.records import EVIDENCE

DE = {"market": "DE"}
START = "2025-06-01T00:00:00Z"
DECIDED = {"source_type": "decision", "effective": START, "evidence": EVIDENCE}


def scenario(memory, ruling, kind="too_loose"):
    report = memory.report(ruling, kind)
    assert not any("does not give" in warning for warning in report.warnings)
    (case,) = yaml.safe_load(report.scenario)
    return case


def writes(memory, ruling):
    return [(step["by"], *list(step.items())[-1]) for step in scenario(memory, ruling)["steps"][:-1]]


def question(memory, ruling):
    return list(scenario(memory, ruling)["steps"][-1].items())[1]


def test_a_record_is_written_with_every_field_that_is_not_a_default(memory):
    memory.remember("cost", 1, id="cost", effective=START, certainty="inferred")
    fields = {"id": "a", "key": "price", "value": 2, "unit": "USD", "text": "Two.", "scope": DE, "reason": "Cost."}
    fields |= {"temporary": True, "expires": "2027-01-01T00:00:00Z", "certainty": "contested", "confidence": 0.9}
    fields |= {"state": "ready", "priority": "next", "handling": "warn", "verify_with": "till", "aliases": ["fee"]}
    fields |= {"derived_from": ["cost"], **DECIDED}
    memory.decide(**fields)
    cost = {"id": "cost", "key": "cost", "value": 1, "certainty": "inferred", "source_type": "current_state"}
    assert writes(memory, memory.get("price", scope=DE)) == [
        ("owner", "remember", {**cost, "effective": START}),
        ("owner", "decide", fields),
    ]


def test_each_record_is_brought_to_its_standing_by_who_did_so(memory, clock):
    agent, price = memory.acting_as("agent:a"), {"key": "price", "source_type": "decision"}
    agent.propose("price", 1, id="old", effective="2025-01-01", evidence=EVIDENCE)
    agent.propose("price", 2, id="wish")
    memory.reject(agent.propose("price", 3, id="no").id)
    clock.set("2026-02-01")
    memory.acting_as("cfo").approve("old")
    memory.decide("price", 4, id="never", **DECIDED)
    memory.load([{"id": "row", "key": "price", "value": 5, "supersedes": ["never"], **DECIDED}], overlaps="series")
    memory.load(
        [{"id": "rule", "value": 6, "kind": "constraint", "effective": START}], key="price", source_type="runbook"
    )
    ruling = memory.get("price")

    def loaded(status, **row):
        return "owner", "load", {"data": [{"key": "price", **row, "status": status}], "overlaps": "keep"}

    assert writes(memory, ruling) == [
        ("agent:a", "propose", {"id": "wish", "value": 2, **price}),
        ("agent:a", "propose", {"id": "no", "value": 3, **price}),
        ("agent:a", "reject", {"id": "no"}),
        (
            "cfo",
            "decide",
            {"id": "old", "value": 1, **price, **DECIDED, "effective": "2025-01-01T00:00:00Z", "expires": START},
        ),
        loaded("history", id="never", value=4, **DECIDED),
        loaded("approved", id="row", value=5, **DECIDED),
        loaded("noted", id="rule", value=6, kind="constraint", source_type="runbook", effective=START),
    ]
    assert [step["at"][:10] for step in scenario(memory, ruling)["steps"]] == ["2026-01-01"] * 3 + ["2026-02-01"] * 5


def test_a_quorum_votes_again_and_a_retracted_source_is_retracted_again(open_memory):
    memory = open_memory(policy={"domains": {"board": {"keys": ["cost"], "quorum": 2}}})
    memory.decide("cost", 1, id="cost", **DECIDED)
    memory.acting_as("cfo").approve("cost")
    memory.remember("price", 2, id="a", derived_from=["cost"])
    memory.retract("cost")
    assert [(by, verb, given["id"]) for by, verb, given in writes(memory, memory.get("price"))] == [
        ("owner", "decide", "cost"),
        ("cfo", "approve", "cost"),
        ("owner", "retract", "cost"),
        ("owner", "remember", "a"),
    ]


def test_a_kind_is_written_only_where_it_is_not_the_default(memory):
    memory.remember("price", text="Add the tax.", handling="warn")
    memory.remember("price", text="About five.", handling="warn", kind="claim")
    assert [given.get("kind") for _, _, given in writes(memory, memory.get("price"))] == [None, "claim"]


def test_temporary_authority_is_granted_again_up_to_its_end(memory):
    memory.remember("price", 1, source_type="runbook")
    memory.elevate("runbook", "decision", "incident", DE, "2026-01-05", id="lift")
    memory.retire("lift", "2026-01-03")
    terms = {"source_type": "runbook", "outranks": "decision", "mode": "incident", "scope": DE}
    granted = ("owner", "elevate", {"id": "lift", **terms, "expires": "2026-01-03T00:00:00Z"})
    assert writes(memory, memory.get("price", scope=DE))[1:] == [granted]


def test_it_asks_with_the_terms_that_were_given(memory):
    memory.decide("price", 1, scope=DE, **DECIDED)
    memory.remember(text="Never refund gift cards.", source_type="correction", effective=START)
    terms, act = {"scope": DE, "as_of": "2025-07-01T00:00:00Z", "risk": "high"}, "Can I refund a gift card?"
    assert question(memory, memory.get("price")) == ("get", {"key": "price"})
    assert question(memory, memory.get("price", **terms)) == ("get", {"key": "price", **terms})
    assert question(memory, memory.ask("The price?", scope=DE)) == ("ask", {"question": "The price?", "scope": DE})
    assert question(memory, memory.check(act, risk="low")) == ("check", {"action": act, "risk": "low"})
    assert question(memory, memory.ask(act, as_of=START)) == ("ask", {"question": act, "as_of": START})


def test_the_policy_comes_without_what_ties_it_to_one_machine(open_memory):
    pricing = {"keys": ["price"], "approvers": ["owner"], "require": ["reason", "verified_evidence"]}
    local = {"evidence_root": ".", "log_rulings": True, "release": {"publish": ["out"]}, "allow_commands": True}
    local |= {"checks": {"till": {"file": "till.txt"}}, "files": {"*.md": "decision"}}
    memory = open_memory(policy={"strictness": "strict", "domains": {"pricing": pricing}, **local})
    policy = scenario(memory, memory.get("price"))["policy"]
    assert list(policy) == ["profile", "strictness", "domains"]
    assert (policy["domains"]["pricing"]["approvers"], policy["domains"]["pricing"]["require"]) == (
        ["owner"],
        ["reason"],
    )


def test_rules_on_writing_that_are_newer_than_its_records_are_left_out(memory):
    memory.acting_as("agent:a").remember("price", 1)
    memory.decide("price", 2, **DECIDED)
    pricing = {"keys": ["price"], "approvers": ["cfo", "ceo"], "quorum": 2, "require": ["reason"], "risk": "high"}
    types = {"current_state": {"needs_approval": True, "stale_after": "2d"}}
    memory.policy.apply({"domains": {"pricing": pricing}, "agents_may_note": [], "source_types": types})
    policy = scenario(memory, memory.get("price"))["policy"]
    domain = {
        name: policy["domains"]["pricing"].get(name) for name in ("approvers", "quorum", "require", "owner", "risk")
    }
    assert domain == {"approvers": [], "quorum": 1, "require": [], "owner": "cfo", "risk": "high"}
    assert policy["source_types"] == {
        "current_state": {"stale_after": "2d", "needs_approval": False, "needs_evidence": False}
    }
    assert {"decision", "runbook"} & set(policy["agents_may_note"]) == {"runbook"}


@pytest.mark.parametrize(
    ("fields", "kind", "actions"),
    [
        ({"certainty": "contested"}, "too_loose", ["answer_context", "archive_only", "verify_first", "block"]),
        ({"certainty": "contested"}, "too_rigid", ["answer"]),
        ({"state": "blocked"}, "too_rigid", ["answer", "warn"]),
        ({"state": "blocked"}, "too_loose", None),
        ({}, "too_rigid", None),
    ],
)
def test_it_expects_an_action_on_the_side_of_the_complaint(memory, fields, kind, actions):
    memory.remember("price", 1, **fields)
    assert scenario(memory, memory.get("price"), kind)["steps"][-1]["expect"].get("action") == actions


def test_the_review_counts_the_reports_and_quotes_the_latest_questions(open_memory):
    memory = open_memory(policy={"admins": ["cto", "cfo"]})
    advice = "Apply a changed policy, or this one with a reason."
    for key in "ab":
        memory.report(memory.get(key), "too_rigid")
    assert memory.inbox()[0].reason == f"Rulings were reported: 2 too rigid, on 'b', 'a'. {advice}"
    for key in "cdeff":
        memory.report(memory.get(key, risk="high"), "too_loose")
    (item,) = memory.inbox()
    assert (item.kind, item.key, item.records, item.owner) == ("policy_review", None, (), "cto")
    counts = "5 too loose, 2 too rigid (5 at high risk)"
    assert item.reason == f"Rulings were reported: {counts}, on 'f', 'e', 'd', 'c', 'b'. {advice}"


def test_a_ruling_by_a_rules_patterns_is_reproduced(memory):
    memory.remember(
        text="Keep the history.", source_type="correction", handling="block", matches=["Bash(git rebase *)"]
    )
    (step, _) = scenario(memory, memory.check("$ git rebase main"), "too_rigid")["steps"]
    assert step["remember"]["matches"] == ["Bash(git rebase *)"]
