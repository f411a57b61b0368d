"""Tests the exact reasons, verdicts and remedies that a ruling gives."""

import pytest

from inforce import Trace
from support.clock import utc
from support.records import EVIDENCE, ids

DE, PRO = {"market": "DE"}, {"plan": "pro"}
LONG_AGO = "2025-01-01"
ALWAYS = "a record that replaces or outranks it"
GATED = ("an open question or condition gates it", "retiring the gate once it is settled")
FORBIDDEN = ("a constraint forbids it", "retiring the blocking constraint")


def decide(memory, value, **fields):
    return memory.decide("price", value, evidence=EVIDENCE, **fields)


def verdicts(ruling):
    return {verdict.record.id: (verdict.action, verdict.step, verdict.reason) for verdict in ruling.verdicts}


def limited(ruling):
    """The action, then each reason beside what would lift it."""
    *remedies, last = ruling.trace.would_change
    assert (last, ruling.trace.allowed_action) == (ALWAYS, ruling.action)
    return ruling.action, *zip(ruling.trace.reasons, remedies, strict=True)


class TestLimits:
    @pytest.mark.parametrize(
        ("actor", "fields", "reason", "remedy"),
        [
            ("ann", {"certainty": "contested"}, "it is contested", "a settled record"),
            ("ann", {"effective": LONG_AGO}, "it is stale", "confirming it"),
            ("ann", {"confidence": 0.25}, "its confidence 0.25 is under {}", "a surer record"),
            ("agent:a", {}, "it is an agent's unreviewed note", "a person confirming it"),
        ],
    )
    def test_a_doubt_warns_and_at_high_risk_needs_verifying(self, memory, actor, fields, reason, remedy):
        memory.acting_as(actor).remember("price", 1, id="a", **fields)
        normal, high = memory.get("price"), memory.get("price", risk="high")
        assert limited(normal) == ("warn", (reason.format(0.7), remedy))
        assert limited(high) == ("verify_first", (f"{reason.format(0.85)}, and the risk is high", remedy))
        assert (normal.trace.verification_required, high.trace.verification_required) == (False, True)
        assert (normal.trace.claim, high.trace.claim) == ("1", "price")

    @pytest.mark.parametrize(
        ("fields", "action", "reason", "remedy"),
        [
            ({"source_type": "summary"}, "answer_context", "a summary only orients", "a record from the source itself"),
            ({"state": "parked"}, "answer_context", "it is parked", "a record that takes it up"),
            ({"certainty": "unresolved"}, "verify_first", "its certainty is unresolved", "a settled record"),
            (
                {"certainty": "verification_required"},
                "verify_first",
                "its certainty is verification_required",
                "a settled record",
            ),
            (
                {"source_type": "unresolved", "kind": "claim"},
                "verify_first",
                "it is an open question",
                "a settled record",
            ),
            (
                {"verify_with": "till"},
                "verify_first",
                "it names a live check, 'till'",
                "a check that succeeds; `get` with `verify` runs it",
            ),
            ({"state": "blocked"}, "block", "the subject's state is blocked", "a revision with another state"),
            ({"handling": "warn"}, "warn", "a claim in force has the handling warn", "ending or revising that claim"),
        ],
    )
    def test_a_field_of_the_winner_gives_its_reason_and_remedy(self, memory, fields, action, reason, remedy):
        memory.remember("price", 1, id="a", **fields)
        ruling = memory.get("price")
        assert limited(ruling) == (action, (reason, remedy))
        assert verdicts(ruling) == {"a": (action, "limit", f"it governs, but {reason}")}

    def test_several_are_all_given_and_the_strictest_holds(self, memory):
        memory.remember("price", 1, id="a", source_type="telemetry", effective=LONG_AGO)
        ruling, useless = memory.get("price"), "a stale telemetry says nothing of the present"
        assert limited(ruling) == ("verify_first", ("it is stale", "confirming it"), (useless, "a fresh one"))
        assert verdicts(ruling) == {"a": ("verify_first", "limit", f"it governs, but it is stale; {useless}")}

    def test_a_note_over_an_approved_claim(self, memory):
        decide(memory, 1)
        memory.remember("price", 2)
        departure = ("it is not approved, and overrules an approved claim", "a decision that settles both")
        assert limited(memory.get("price")) == ("warn", departure)

    def test_a_hint_where_other_records_have_been(self, memory):
        memory.retire(decide(memory, 1).id)
        memory.acting_as("agent:a").remember("price", 2, source_type="preference")
        reason = "an agent's note cannot stand in for the records that this key has had"
        assert limited(memory.get("price")) == ("answer_context", (reason, "a person confirming it"))

    def test_sources_that_no_longer_hold_are_one_reason(self, memory):
        sources = [memory.remember(key, 1).id for key in ("cost", "margin")]
        memory.remember("price", 2, derived_from=sources)
        for id in sources:
            memory.retire(id)
        lapsed = ("a record that it is derived from no longer holds", "deriving it anew")
        assert limited(memory.get("price")) == ("verify_first", lapsed)

    def test_a_ruling_explains_a_pending_change_and_a_pending_constraint(self, open_memory):
        memory = open_memory(policy={"domains": {"pricing": {"keys": ["price"], "while_pending": "verify_first"}}})
        decide(memory, 1)
        memory.propose("price", text="Never quote it.", handling="block", id="ban")
        assert memory.get("price").action == "warn"
        memory.propose("price", 2, id="cut")
        trace = memory.get("price").trace
        assert trace.reasons == ("a change is pending in the domain pricing", "a constraint is pending")
        assert trace.would_change == (
            "approving or rejecting the change",
            "approving or rejecting the pending constraint",
            "approval of cut, ban",
            ALWAYS,
        )

    def test_a_gate_limits_the_ruling_and_not_the_winners_verdict(self, memory):
        decide(memory, 1, id="a")
        memory.remember("price", text="Is it legal?", source_type="unresolved", id="gate")
        ruling = memory.get("price")
        assert limited(ruling) == ("verify_first", GATED)
        assert verdicts(ruling) == {
            "a": ("answer", "choose", "it governs"),
            "gate": ("verify_first", "constrain", "a constraint in force, with the force verify_first"),
        }
        memory.remember("price", 1, source_type="live_check")
        assert verdicts(memory.get("price"))["gate"] == (
            "answer_context",
            "constrain",
            "a fresh live check lifts this gate",
        )

    def test_under_a_constraint_that_governs_no_doubt_is_given(self, memory):
        memory.remember("price", 1, source_type="summary", certainty="unresolved", id="a")
        memory.remember("price", text="Never quote it.", source_type="correction", id="older")
        memory.remember("price", 0, unit="USD", kind="constraint", handling="block", id="ban")
        ruling = memory.get("price")
        assert limited(ruling) == ("block", FORBIDDEN)
        assert (ruling.record.id, ruling.trace.blocked_actions) == ("ban", ("0 USD", "Never quote it."))
        assert ruling.trace.verification_required
        assert verdicts(ruling) == {
            "a": ("answer_context", "constrain", "a blocking constraint governs in its place"),
            **dict.fromkeys(("ban", "older"), ("block", "constrain", "a constraint in force, with the force block")),
        }


class TestVerdicts:
    def test_each_loser_is_told_the_step_at_which_it_lost(self, open_memory):
        memory = open_memory(policy={"scope_precedence": ["market"]})
        memory.acting_as("agent:a").remember("price", 1, id="hint", source_type="summary")
        decide(memory, 2, id="wide")
        decide(memory, 3, id="plan", scope=PRO)
        decide(memory, 4, id="standing", scope=DE)
        decide(memory, 5, id="twin", scope=DE | {"city": "Bonn"})
        decide(memory, 6, id="under", scope=DE | {"shop": "web"})
        decide(memory, 5, id="sale", scope=DE | {"shop": "web"}, temporary=True, expires="2027-01-01")
        memory.remember("price", 7, id="stale", effective=LONG_AGO)
        memory.remember("price", 8, id="parked", source_type="source_file", state="parked")
        memory.remember("price", 9, id="lower", source_type="preference")
        lost = {
            "hint": "an agent's unreviewed note gives way to any other claim",
            "stale": "it is stale, and a fresher claim stands",
            "parked": "it is parked, and an active claim stands",
            "lower": "another source type ranks higher",
            "wide": "another claim has a narrower scope",
            "standing": "another claim has a narrower scope",
            "plan": "a scope that names market takes precedence",
            "under": "a temporary claim lies over it",
        }
        assert verdicts(memory.get("price", scope=DE | PRO | {"city": "Bonn", "shop": "web"})) == {
            "sale": ("answer", "choose", "it governs"),
            "twin": ("answer", "choose", "it agrees with the claim that governs"),
            **{id: ("answer_context", "choose", reason) for id, reason in lost.items()},
        }

    def test_each_record_that_is_not_in_force_gets_a_verdict_with_the_reason(self, memory):
        decide(memory, 1, id="old", effective="2024-01-01", expires=LONG_AGO)
        decide(memory, 2, id="next", effective="2027-01-01")
        decide(memory, 3, id="de", scope=DE)
        memory.propose("price", 4, id="wish")
        memory.reject(memory.propose("price", 5, id="no").id)
        assert verdicts(memory.get("price")) == {
            "wish": ("warn", "partition", "it awaits approval"),
            "next": ("answer_context", "partition", "it has not started"),
            "old": ("archive_only", "partition", "it was replaced, has ended or is archived"),
            "no": ("archive_only", "partition", "it was rejected"),
            "de": ("answer_context", "apply", "it holds for a scope that the question does not name"),
        }

    def test_only_the_latest_twenty_agreeing_claims_get_a_verdict(self, memory):
        rows = [{"id": f"r{n}", "scope": {f"name{n}": "x"}, "effective": f"{2000 + n}-01-01"} for n in range(22)]
        memory.load(rows, key="price", value=1, evidence=EVIDENCE)
        ruling = memory.get("price", scope={f"name{n}": "x" for n in range(22)})
        assert list(verdicts(ruling)) == [f"r{n}" for n in range(21, 1, -1)]


class TestTrace:
    def test_a_ruling_explains_a_conflict(self, open_memory, clock):
        memory = open_memory(policy={"timezone": "Europe/Berlin"})
        decide(memory, 1, id="de", scope=DE, effective=LONG_AGO)
        decide(memory, 2, id="pro", scope=PRO, effective="2025-02-01")
        clock.set("2026-03-01")
        ruling = memory.get("price", scope=DE | PRO, as_of="2025-06-01", risk="low")
        assert ruling.trace == Trace(
            claim="price",
            winning_source=None,
            conflicting_sources=("decision:pro", "decision:de"),
            allowed_action="verify_first",
            reasons=("no record governs (conflict)",),
            blocked_actions=(),
            verification_required=True,
            would_change=("A decision between claims of equal authority that differ.",),
            elevations=(),
            key="price",
            scope=DE | PRO,
            as_of=utc("2025-05-31T22:00"),
            known_at=utc("2026-03-01"),
            risk="low",
            timezone="Europe/Berlin",
            policy_version=1,
            position=2,
        )
        rival = ("verify_first", "choose", "a claim of equal authority has another value")
        assert (verdicts(ruling), ruling.reading, ruling.related) == ({"de": rival, "pro": rival}, None, ())

    def test_an_abstention_is_the_first_reason(self, memory):
        memory.remember("price", text="How much?", source_type="unresolved")
        trace = memory.get("price").trace
        assert trace.reasons == ("no record governs (unresolved)", GATED[0])
        assert trace.would_change == ("An answer to the open question.", GATED[1])

    def test_all_that_would_change_an_answer(self, memory):
        memory.remember("price", 1, source_type="runbook", expires="2026-01-03T09:30")
        memory.elevate("runbook", "decision", "incident", PRO, "2026-01-02", id="lift")
        decide(memory, 2, scope=DE)
        decide(memory, 3, effective="2027-01-01")
        for n in range(4):
            memory.propose("price", 4 + n, id=f"p{n}")
        trace = memory.get("price", scope=PRO).trace
        assert (trace.reasons, ids(trace.elevations)) == (
            ("temporary authority changes the order of source types",),
            ["lift"],
        )
        assert trace.would_change == (
            "approval of p3, p2, p1",
            "its end, at 2026-01-03T09:30:00Z",
            "a question that names more of the scope",
            "the end of the temporary authority",
            ALWAYS,
        )

    def test_an_upcoming_claim_of_another_line_may_change_it(self, memory):
        decide(memory, 1)
        memory.remember("price", 2, effective="2027-01-01")
        assert memory.get("price").trace.would_change == ("the start of an upcoming claim", ALWAYS)


class TestWhatIsMissing:
    def missing(self, memory, **question):
        return memory.get("price", **question).abstention.missing

    def test_as_a_proposal_goes_its_way(self, memory):
        assert self.missing(memory) == "A record on this subject; none applies."
        memory.propose("price", 1, id="bare")
        assert self.missing(memory) == "Evidence for what is proposed, then its approval."
        memory.propose("price", 2, id="backed", evidence=EVIDENCE)
        assert self.missing(memory) == "Approval of what is proposed."
        memory.reject("bare", "Too low.")
        memory.reject("backed")
        assert self.missing(memory) == "An accepted proposal; the last one was rejected."
        memory.reject(memory.propose("price", 3).id, "x" * 301)
        assert self.missing(memory) == f"An accepted proposal; the last one was rejected: '{'x' * 299}…'"

    def test_the_soonest_start_is_named_while_it_is_among_those_shown(self, memory):
        rows = [{"value": n, "effective": f"{2030 + n}-01-01"} for n in range(20)]
        memory.load(rows, key="price", evidence=EVIDENCE, overlaps="series")
        assert self.missing(memory) == "A record that has started; one starts 2030-01-01."
        decide(memory, 1, effective="2029-01-01")
        assert self.missing(memory) == "A record that has started."

    def test_a_time_is_given_in_the_policys_zone(self, open_memory):
        memory = open_memory(policy={"timezone": "Asia/Kathmandu"})
        decide(memory, 1, effective="2027-01-01T00:00Z")
        assert self.missing(memory) == "A record that has started; one starts 2027-01-01T05:45:00+05:45."

    def test_the_fewest_names_that_would_do(self, memory):
        for scope in (DE | PRO, DE | PRO | {"city": "Bonn"}, {"shop": "web"}):
            decide(memory, 1, scope=scope)
        assert self.missing(memory) == "The scope: give 'market' and 'plan' or 'shop'."
        assert self.missing(memory, scope=DE) == "The scope: give 'plan' or 'shop'."

    @pytest.mark.parametrize(
        ("successor", "words"),
        [
            ({"key": "fee", "id": "b"}, "the key 'fee' took over, with the record 'b'."),
            ({"key": "k" * 512, "id": "b" * 256}, f"the key '{'k' * 512}' took over, with the record '{'b' * 256}'."),
            ({"id": "b"}, "a note without a key took over, with the record 'b'."),
        ],
        ids=["key", "longest", "note"],
    )
    def test_what_took_over_is_named_until_it_is_erased(self, memory, successor, words):
        decide(memory, 1, id="a", effective=LONG_AGO)
        memory.decide(value=2, supersedes=["a"], effective="2025-06-01", evidence=EVIDENCE, **successor)
        assert self.missing(memory) == f"A current record; {words}"
        memory.erase(successor["id"])
        assert self.missing(memory) == "A current record; the last one ended 2025-06-01."

    def test_what_has_ended_is_told_from_what_is_archived(self, memory):
        decide(memory, 1, effective="2024-01-01", expires=LONG_AGO)
        assert self.missing(memory, as_of=LONG_AGO) == "A current record; the last one ended 2025-01-01."
        memory.remember("price", 2, state="archived")
        assert self.missing(memory) == "A current record; the last one is archived."

    def test_a_reader_is_told_that_it_sees_only_the_present(self, open_memory):
        reader = open_memory(policy={"readers": {"agent:a": {"hide": ["history"]}}}).acting_as("agent:a")
        found = reader.get("price", as_of=LONG_AGO).abstention
        assert (found.reason, found.candidates) == ("no_record", ())
        assert found.missing == "A question about the present; this reader is shown no other time."
