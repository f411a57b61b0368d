"""Tests the record that a live check leaves, and what a ruling says about it."""

import pytest

from support.clock import utc
from support.records import EVIDENCE, ids

DE = {"market": "DE"}
RERUN = "a check that succeeds; `get` with `verify` runs it"


@pytest.fixture
def found():
    """What each check gives."""
    return {"till": 42, "shop": 42}


@pytest.fixture
def memory(open_memory, found):
    return open_memory(checks={name: lambda name=name: found[name] for name in found})


def doubts(ruling):
    return list(zip(ruling.trace.reasons, ruling.trace.would_change, strict=False))


def fields(record, *names):
    return tuple(getattr(record, name) for name in names)


def test_a_result_has_its_callers_key_scope_and_last_end(memory, clock):
    asks = {"verify_with": "till", "scope": DE, "unit": "USD"}
    memory.decide("Price", 1, id="a", expires="2027-01-01", evidence=EVIDENCE, handling="warn", aliases=["fee"], **asks)
    memory.remember("Price", 1, id="b", expires="2026-06-01", **asks)
    clock.set("2026-01-02")
    result = memory.get("price", scope=DE, verify=True).record
    assert fields(result, "key", "scope", "value", "unit", "derived_from") == ("Price", DE, 42, "USD", ("b", "a"))
    assert fields(result, "effective", "expires") == (utc("2026-01-02"), utc("2027-01-01"))
    assert fields(result.evidence, "ref", "quote", "verified") == ("check:till", None, True)
    assert fields(result, "verify_with", "handling", "state", "aliases") == (None, None, "active", ())


def test_it_carries_on_what_a_caller_that_it_displaces_demanded(memory):
    demands = {"verify_with": "till", "handling": "warn", "state": "ready", "aliases": ("fee",)}
    memory.remember("price", 1, source_type="live_check", **demands)
    result = memory.get("price", verify=True).record
    assert fields(result, "value", "expires", "derived_from", *demands) == (42, None, (), *demands.values())


def test_a_failure_is_stored_and_is_the_one_reason_given(memory, found):
    found["till"] = None
    memory.remember("price", 1, verify_with="till")
    ruling = memory.get("price", verify=True)
    text = "The live check 'till' failed: it gave no value."
    assert fields(ruling.record, "text", "value", "certainty") == (text, None, "verification_required")
    assert doubts(ruling) == [("the live check 'till' failed: it gave no value", RERUN)]


def test_a_gates_check_is_read_in_the_unit_of_the_narrowest_latest_claim_under_it(memory):
    memory.remember("price", 1, unit="GBP", scope=DE, source_type="runbook")
    memory.remember("price", 2, unit="EUR", scope=DE)
    memory.remember("price", 3, unit="USD")
    memory.remember("price", 4, unit="CHF", scope=DE | {"plan": "pro"})
    memory.acting_as("agent:a").remember("price", 5, unit="JPY", scope=DE, source_type="summary")
    memory.remember("price", text="Still right?", source_type="unresolved", verify_with="till", scope=DE)
    memory.get("price", scope=DE | {"plan": "pro"}, verify=True)
    assert [record.unit for record in memory.records() if record.author == "system:check"] == ["EUR"]


def test_a_result_that_nothing_calls_for_is_retired_by_the_next_run(memory):
    memory.remember("price", 1, verify_with="till", id="a")
    result = memory.get("price", verify=True).record
    memory.revise("a", verify_with=None)
    memory.get("price", verify=True)
    assert fields(memory.log()[-1], "ids", "reason") == ((result.id,), "No record calls for this check any more.")


def test_a_check_that_may_not_run_says_who_can_change_that(memory):
    memory.acting_as("agent:a").remember("price", 1, source_type="preference", verify_with="till")
    reason = "it names a live check, 'till', which runs only for a reviewed record"
    assert doubts(memory.get("price", verify=True)) == [(reason, "someone who may approve confirming it")]


def test_a_program_calls_for_a_check_where_it_could_write_the_result(memory):
    memory.acting_as("system:cron").remember("price", 1, verify_with="till")
    assert memory.get("price", verify=True).value == 42


def test_checks_that_have_not_run_are_named(memory):
    memory.remember("price", 42, verify_with="till")
    memory.get("price", verify=True)
    memory.remember("price", 42, verify_with="bank", source_type="runbook")
    memory.remember("price", 42, verify_with="shop", source_type="source_file")
    trace = memory.get("price").trace
    assert trace.reasons == ("the live check 'bank' has not run", "the live check 'shop' has not run")
    assert trace.would_change[0] == RERUN


def test_a_wide_result_is_doubted_only_by_a_firm_exception_that_differs(memory):
    memory.remember("price", 1, verify_with="till")
    memory.remember("price", 42, scope=DE)
    memory.remember("price", 30, scope=DE, source_type="summary")
    assert memory.get("price", scope=DE, verify=True).action == "answer"
    memory.remember("price", 30, scope=DE)
    wider = ("the check covers a wider scope than a claim that differs", "a check that this claim names")
    assert doubts(memory.get("price", scope=DE)) == [wider]


class TestUnderAClaimThatOutranksIt:
    @pytest.fixture(autouse=True)
    def _decisions_first(self, memory):
        memory.policy.apply({"order": ["decision", "live_check", "source_file"]})

    def test_the_same_value_confirms_it_while_the_result_is_fresh(self, memory, clock):
        memory.decide("price", 42, evidence=EVIDENCE, verify_with="till", certainty="verification_required")
        assert memory.get("price", verify=True).action == "answer"
        clock.set("2026-01-02")
        reasons = ("its certainty is verification_required", "it names a live check, 'till'")
        assert memory.get("price").trace.reasons == reasons

    def test_another_value_casts_doubt_until_it_is_stale_and_a_newer_claim_stands(self, memory, clock):
        memory.decide("price", 1, evidence=EVIDENCE)
        memory.remember("price", 1, source_type="source_file", verify_with="till")
        differs = [("the live check 'till' found another value", "a record that agrees with the check")]
        assert doubts(memory.get("price", verify=True)) == differs
        memory.decide("price", 2, evidence=EVIDENCE)
        assert doubts(memory.get("price")) == differs
        clock.set("2026-01-02")
        assert memory.get("price").action == "answer"

    def test_a_wider_result_does_not_doubt_an_exception(self, memory):
        memory.decide("price", 42, evidence=EVIDENCE, verify_with="till")
        memory.decide("price", 30, evidence=EVIDENCE, scope=DE)
        assert memory.get("price", scope=DE, verify=True).value == 30

    def test_it_lifts_only_the_gate_that_named_the_check(self, memory):
        memory.decide("price", 42, evidence=EVIDENCE)
        memory.remember("price", text="Is the till right?", source_type="unresolved", verify_with="till")
        memory.remember("price", text="Is it legal?", source_type="unresolved", id="legal")
        memory.remember("price", text="Add the tax.", handling="warn", verify_with="till", id="tax")
        assert ids(memory.get("price", verify=True).gates) == ["tax", "legal"]
