"""Tests which record `get` finds in force for a key, a scope and a time."""

from datetime import date, datetime, timedelta
from itertools import pairwise

import pytest

from inforce import InvalidQuestion
from support.clock import utc
from support.records import EVIDENCE, ids

pytestmark = pytest.mark.on_both_stores

DE, PRO = {"market": "DE"}, {"plan": "pro"}
LONG_AGO = "2025-01-01"
ORDERS = {
    "solo": "live_check source_file correction current_state decision unresolved summary preference",
    "coding": "live_check source_file requirement correction decision current_state unresolved summary preference",
    "research": "live_check source_file current_state correction decision unresolved summary preference",
    "incident": "live_check incident telemetry runbook correction current_state source_file decision unresolved",
    "business": "correction decision live_check source_file current_state unresolved summary preference",
}


@pytest.fixture
def agent(memory):
    return memory.acting_as("agent:a")


def decide(memory, value, **fields):
    return memory.decide("price", value, evidence=EVIDENCE, **fields)


def outcome(memory, **question):
    ruling = memory.get("price", **question)
    return ruling.action, ruling.record and ruling.record.id


class TestApplyAndPartition:
    @pytest.mark.parametrize("key", ["Launch Price", " launch_price ", "launch -. price", "ＬＡＵＮＣＨ.price"])
    def test_a_key_matches_in_any_spelling(self, memory, key):
        memory.remember("launch.price", 1, scope={"City": "Köln"})
        assert memory.get(key, scope={" city": "KO\u0308LN "}).value == 1

    @pytest.mark.parametrize(
        ("scope", "record", "exceptions"),
        [
            ({}, "all", ["de"]),
            (PRO, "all", ["de"]),
            (DE, "de", []),
            (DE | PRO, "de", []),
            ({"market": "FR"}, "all", []),
        ],
    )
    def test_the_narrowest_scope_within_the_question_governs(self, memory, scope, record, exceptions):
        decide(memory, 2, id="de", scope=DE)
        decide(memory, 1, id="all")
        ruling = memory.get("price", scope=scope)
        assert (ruling.action, ruling.record.id, ids(ruling.exceptions)) == ("answer", record, exceptions)

    def test_every_record_lands_in_its_group_with_its_verdict(self, memory, agent):
        decide(memory, 1, id="old", effective=LONG_AGO)
        decide(memory, 2, id="now")
        decide(memory, 3, id="next", effective="2027-01-01")
        memory.propose("price", 4, id="wish")
        memory.propose("price", 2, id="same")
        memory.reject(memory.propose("price", 5, id="no").id)
        agent.remember("price", 6, id="hint")
        memory.remember("price", id="gate", text="Under review.", handling="warn")
        ruling = memory.get("price")
        groups = [ruling.history, ruling.upcoming, ruling.pending, ruling.rejected, ruling.overruled, ruling.gates]
        assert [ids(group) for group in groups] == [["old"], ["next"], ["wish"], ["no"], ["hint"], ["gate"]]
        assert (ruling.action, ruling.status, ruling.value, ruling.abstention) == ("warn", "approved", 2, None)
        verdicts = {verdict.record.id: verdict.action for verdict in ruling.verdicts if verdict.reason}
        expected = {"now": "answer", "hint": "answer_context", "gate": "warn", "wish": "warn", "old": "archive_only"}
        assert verdicts.items() >= expected.items()
        assert verdicts.keys() == {*expected, "next", "no"}

    @pytest.mark.parametrize("archived", [{"source_type": "archive"}, {"state": "archived"}])
    def test_an_archived_claim_answers_only_for_the_past(self, memory, archived):
        memory.remember("price", 1, id="a", effective=LONG_AGO, **archived)
        assert outcome(memory) == ("archive_only", None)
        assert memory.get("price", as_of="2025-01-02").record.id == "a"

    def test_a_group_shows_the_latest_twenty(self, memory):
        rows = [{"id": f"r{n}", "value": n, "effective": date(2000 + n, 1, 1)} for n in range(22)]
        memory.load(rows, key="price", evidence=EVIDENCE, overlaps="series")
        ruling = memory.get("price")
        assert (ids(ruling.history), ruling.truncated) == ([f"r{n}" for n in range(20, 0, -1)], ("history",))
        assert memory.get("price", as_of="2020-06-01").truncated == ()

    def test_a_gate_that_is_cut_from_the_list_still_limits(self, memory):
        decide(memory, 1)
        memory.remember("price", id="strict", text="Check.", handling="verify_first", effective=LONG_AGO)
        memory.load([{"text": f"Mind {n}."} for n in range(20)], key="price", source_type="summary", handling="warn")
        ruling = memory.get("price")
        assert (ruling.action, ruling.truncated, "strict" in ids(ruling.gates)) == ("verify_first", ("gates",), False)


class TestChoose:
    @pytest.mark.parametrize("profile", ORDERS)
    def test_each_source_type_outranks_the_next_in_its_profile(self, open_memory, profile):
        memory = open_memory(policy={"profile": profile})
        for higher, lower in pairwise(ORDERS[profile].split()):
            # The decision goes first, or it would settle the other claim.
            for name in sorted((higher, lower), key=lambda name: name != "decision"):
                memory.decide(higher, name, source_type=name, kind="claim", evidence=EVIDENCE)
            assert memory.get(higher).record.value == higher

    def test_types_that_an_order_omits_share_the_rank_above_summary(self, memory):
        memory.remember("price", 1, id="runbook", source_type="runbook")
        memory.remember("price", 2, source_type="summary")
        assert outcome(memory) == ("answer", "runbook")
        memory.remember("price", 3, source_type="incident")
        assert memory.get("price").abstention.reason == "conflict"

    def test_a_hint_loses_to_any_other_claim(self, memory, agent):
        memory.remember("price", 1, id="a", source_type="preference")
        agent.remember("price", 2)
        assert outcome(memory) == ("answer", "a")

    @pytest.mark.parametrize(
        ("rival", "expected"),
        [
            ({}, ("answer", "rival")),
            ({"scope": {}}, ("warn", "stale")),
            ({"state": "parked"}, ("warn", "stale")),
            ({"source_type": "summary"}, ("warn", "stale")),
            ({"effective": "2024-01-01"}, ("warn", "stale")),
            ({"effective": "2024-01-01", "value": 1}, ("answer", "rival")),
        ],
    )
    def test_a_stale_claim_gives_way_only_to_a_solid_newer_or_agreeing_one(self, memory, rival, expected):
        decide(memory, **{"value": 2, "id": "rival", "scope": DE, **rival})
        memory.remember("price", 1, id="stale", scope=DE, effective=LONG_AGO)
        assert outcome(memory, scope=DE) == expected

    @pytest.mark.parametrize("parked", [{"state": "parked"}, {"priority": "later"}])
    def test_a_parked_claim_gives_way_to_a_solid_one_but_not_to_a_soft_one(self, memory, parked):
        memory.remember("price", 1, id="parked", source_type="source_file", **parked)
        memory.remember("price", 2, source_type="summary")
        assert outcome(memory) == ("answer_context", "parked")
        decide(memory, 3, id="solid")
        assert outcome(memory) == ("answer", "solid")

    def test_rank_comes_before_scope(self, memory):
        decide(memory, 1, id="a")
        memory.remember("price", 2, source_type="preference", scope=DE)
        assert outcome(memory, scope=DE) == ("answer", "a")

    @pytest.mark.parametrize(
        ("precedence", "record"), [([], None), (["plan", "market"], "pro"), (["x", "market"], "de")]
    )
    def test_crossing_scopes_conflict_unless_one_has_precedence(self, open_memory, precedence, record):
        memory = open_memory(policy={"scope_precedence": precedence})
        decide(memory, 1, id="de", scope=DE)
        decide(memory, 2, id="pro", scope=PRO)
        assert outcome(memory, scope=DE | PRO) == ("answer" if record else "verify_first", record)

    def test_of_claims_that_agree_the_latest_is_the_record(self, memory):
        decide(memory, "2 h", id="later", scope=DE)
        decide(memory, "120 min", id="earlier", scope=PRO, effective=LONG_AGO)
        assert outcome(memory, scope=DE | PRO) == ("answer", "later")

    def test_temporary_claims_lie_over_the_standing_one(self, memory):
        decide(memory, 100)
        decide(memory, 80, temporary=True, effective="2026-02-01", expires="2026-05-01")
        decide(memory, 50, temporary=True, effective="2026-03-01", expires="2026-04-01")
        assert [memory.get("price", as_of=f"2026-0{month}-01").value for month in range(1, 6)] == [100, 80, 50, 80, 100]


class TestLimit:
    @pytest.mark.parametrize(
        ("fields", "normal", "high"),
        [
            ({}, "answer", "answer"),
            ({"certainty": "contested"}, "warn", "verify_first"),
            ({"certainty": "inferred"}, "warn", "verify_first"),
            ({"effective": LONG_AGO}, "warn", "verify_first"),
            ({"effective": LONG_AGO, "source_type": "source_file"}, "answer", "answer"),
            ({"source_type": "summary"}, "answer_context", "answer_context"),
            ({"certainty": "unresolved"}, "verify_first", "verify_first"),
            ({"certainty": "verification_required"}, "verify_first", "verify_first"),
            ({"verify_with": "till"}, "verify_first", "verify_first"),
            ({"state": "blocked"}, "block", "block"),
            *(({"handling": handling}, handling, handling) for handling in ("warn", "verify_first", "block")),
        ],
    )
    def test_the_winners_fields_limit_the_action_and_withhold_the_value(self, memory, fields, normal, high):
        memory.remember("price", 1, unit="USD", text="One.", **fields)
        for risk, action in (("normal", normal), ("high", high)):
            ruling = memory.get("price", risk=risk)
            shown = (1, "USD", "One.") if action in ("answer", "warn") else (None, None, None)
            assert (ruling.action, ruling.record.value, (ruling.value, ruling.unit, ruling.text)) == (action, 1, shown)

    @pytest.mark.parametrize(
        ("strictness", "risk", "certainty", "threshold"),
        [
            ("strict", "low", "settled", 0.85),
            ("balanced", "high", "settled", 0.70),
            ("permissive", "normal", "inferred", 0.50),
            ("risk_adjusted", "high", "settled", 0.85),
            ("risk_adjusted", None, "settled", 0.70),
            ("risk_adjusted", "low", "settled", 0.50),
            ("risk_adjusted", "low", "inferred", 0.70),
        ],
    )
    def test_confidence_under_the_threshold_is_doubtful(self, open_memory, strictness, risk, certainty, threshold):
        memory = open_memory(policy={"strictness": strictness})
        for confidence, action in (
            (threshold, "answer"),
            (threshold - 0.01, "verify_first" if risk == "high" else "warn"),
        ):
            memory.remember("price", 1, certainty=certainty, confidence=confidence)
            assert memory.get("price", risk=risk).action == action

    @pytest.mark.parametrize(
        ("domain", "caller", "risk"), [("high", "low", "high"), ("low", "high", "high"), ("low", None, "low")]
    )
    def test_the_higher_of_the_callers_and_the_domains_risk_holds(self, open_memory, domain, caller, risk):
        memory = open_memory(policy={"domains": {"pricing": {"keys": ["price"], "risk": domain}}})
        memory.remember("price", 1, confidence=0.6)
        assert memory.get("price", risk=caller).action == {"high": "verify_first", "low": "answer"}[risk]

    @pytest.mark.parametrize(
        ("source_type", "age", "stale"),
        [
            ("live_check", timedelta(minutes=15), "verify_first"),
            ("telemetry", timedelta(minutes=15), "verify_first"),
            ("current_state", timedelta(days=30), "warn"),
        ],
    )
    def test_a_claim_is_stale_once_it_is_older_than_its_type_allows(self, memory, source_type, age, stale):
        limit = memory.remember("price", 1, source_type=source_type).effective + age
        assert [memory.get("price", as_of=at).action for at in (limit, limit + timedelta(seconds=1))] == [
            "answer",
            stale,
        ]

    @pytest.mark.parametrize(("source_type", "action"), [("current_state", "warn"), ("preference", "answer")])
    def test_a_hint_is_doubtful_unless_it_is_a_preference(self, agent, source_type, action):
        agent.remember("price", 1, id="a", source_type=source_type)
        assert outcome(agent) == (action, "a")

    def test_a_hint_is_only_context_where_the_key_has_had_another_record(self, memory, agent):
        memory.retire(decide(memory, 1, scope=DE).id)
        agent.remember("price", 2)
        assert [outcome(memory, scope={"market": market})[0] for market in ("DE", "FR")] == ["answer_context", "warn"]

    def test_a_note_that_overrules_an_approved_claim_warns(self, memory):
        decide(memory, 1)
        memory.remember("price", 2, id="note")
        assert outcome(memory) == ("warn", "note")

    def test_the_handling_of_an_outranked_claim_still_holds(self, memory):
        decide(memory, 1, id="a")
        memory.remember("price", 1, source_type="summary", handling="verify_first")
        assert outcome(memory) == ("verify_first", "a")

    @pytest.mark.parametrize("verb", ["retire", "retract", "erase", "confirm"])
    def test_what_is_derived_from_a_record_that_ended_must_be_verified(self, memory, verb):
        memory.remember("cost", 1, id="source")
        memory.remember("price", 2, id="a", derived_from=["source"])
        assert outcome(memory) == ("answer", "a")
        getattr(memory, verb)("source")
        assert outcome(memory) == ("verify_first", "a")

    @pytest.mark.parametrize("action", ["answer", "warn", "verify_first"])
    def test_a_domain_says_what_holds_while_a_change_is_pending(self, open_memory, action):
        memory = open_memory(policy={"domains": {"pricing": {"keys": ["price"], "while_pending": action}}})
        decide(memory, 1, id="a")
        memory.propose("price", 2)
        assert outcome(memory) == (action, "a")


class TestConstrain:
    def test_a_pending_constraint_warns(self, memory, agent):
        decide(memory, 1, id="a")
        agent.remember("price", text="Never quote it.", handling="block")
        assert outcome(memory) == ("warn", "a")

    def test_constraints_accumulate_until_each_is_ended(self, memory):
        for id in "abc":
            memory.remember("price", id=id, text=f"Question {id}?", source_type="unresolved")
        memory.remember("price", text="Old question?", source_type="unresolved", state="archived")
        decide(memory, 1, id="price", supersedes=["a"])
        memory.retire("b")
        assert (outcome(memory), ids(memory.get("price").gates)) == (("verify_first", "price"), ["c"])

    def test_only_a_fresh_live_check_newer_than_a_gate_lifts_it(self, memory, clock):
        memory.remember("price", 1, source_type="live_check")
        memory.remember("price", id="gate", text="Still right?", source_type="unresolved")
        assert memory.get("price").action == "verify_first"
        memory.remember("price", 1, source_type="live_check")
        assert memory.get("price").action == "answer"
        clock.set("2026-01-01T00:16")
        assert ids(memory.get("price").gates) == ["gate"]

    def test_a_correction_forbids_an_act_and_not_a_solid_fact(self, memory):
        memory.remember("price", 1, source_type="summary")
        memory.remember("price", id="never", text="Never promise a discount.", source_type="correction")
        assert (outcome(memory), memory.get("price").abstention) == (("block", "never"), None)
        decide(memory, 1, id="a")
        assert (outcome(memory), ids(memory.get("price").blocked)) == (("answer", "a"), ["never"])

    def test_any_other_blocking_constraint_blocks_a_solid_fact(self, memory):
        decide(memory, 1, id="a")
        memory.remember("price", text="Confidential.", handling="block")
        assert (outcome(memory), memory.get("price").value) == (("block", "a"), None)


class TestAbstention:
    def test_the_first_reason_that_applies_is_given_with_what_is_missing(self, open_memory):
        memory = open_memory(policy={"domains": {"pricing": {"keys": ["price"], "owner": "cfo"}}})
        rivals = [{"id": "x", "value": 1}, {"id": "y", "value": 2}]
        # Each step adds a reason that comes before all those so far.
        steps = [
            (lambda: None, "no_record", [], "record"),
            (lambda: memory.reject(memory.propose("price", 1, id="r").id, "Too low."), "rejected", ["r"], "Too low."),
            (lambda: decide(memory, 1, id="h", effective="2024-01-01", expires=LONG_AGO), "ended", ["h"], LONG_AGO),
            (lambda: decide(memory, 1, id="u", effective="2027-01-01"), "not_yet", ["u"], "2027-01-01"),
            (lambda: memory.propose("price", 1, id="p", evidence=EVIDENCE), "pending_only", ["p"], "Approval"),
            (lambda: memory.reject("p") and memory.propose("price", 1, id="q"), "missing_evidence", ["q"], "Evidence"),
            (lambda: decide(memory, 1, id="e", scope=DE), "needs_scope", ["e"], "market"),
            (lambda: memory.remember("price", id="g", text="?", source_type="unresolved"), "unresolved", ["g"], "open"),
            (
                lambda: memory.load(rivals, key="price", source_type="runbook", overlaps="keep"),
                "conflict",
                ["x", "y"],
                "",
            ),
        ]
        for write, reason, candidates, words in steps:
            write()
            ruling = memory.get("price")
            found = ruling.abstention
            assert (found.reason, found.key, found.owner) == (reason, "price", "cfo")
            assert sorted(ids(found.candidates)) == candidates
            assert words in found.missing
            assert ruling.action == ("archive_only" if reason == "ended" else "verify_first")
            assert (ruling.status, ruling.record, ruling.value) == ("unknown", None, None)

    def test_an_ended_key_names_its_successor(self, memory):
        decide(memory, 1, id="a")
        memory.decide("list.fee", 2, supersedes=["a"], evidence=EVIDENCE)
        assert "list.fee" in memory.get("price").abstention.missing

    def test_an_approver_settles_a_domain_without_an_owner(self, open_memory):
        memory = open_memory(policy={"domains": {"pricing": {"keys": ["price"], "approvers": ["cfo"]}}})
        assert (memory.get("price").abstention.owner, memory.get("seats").abstention.owner) == ("cfo", None)

    def test_a_ruling_is_neither_true_nor_false(self, memory):
        with pytest.raises(TypeError, match="action"):
            bool(memory.get("price"))


class TestTrace:
    def test_it_says_how_the_ruling_came_about(self, memory):
        decide(memory, 1, id="a", unit="USD")
        memory.remember("price", 2, id="b", source_type="summary")
        memory.remember("price", text="Never round it.", source_type="correction")
        memory.propose("price", 3, id="wish")
        trace = memory.get("price").trace
        assert (trace.claim, trace.winning_source, trace.conflicting_sources) == ("1 USD", "decision:a", ("summary:b",))
        assert (trace.allowed_action, trace.blocked_actions) == ("answer", ("Never round it.",))
        assert (trace.verification_required, trace.policy_version, trace.position) == (False, 1, 4)
        assert any("wish" in change for change in trace.would_change)

    @pytest.mark.parametrize("question", [{}, {"scope": DE, "risk": "high"}, {"as_of": "2025-06-01"}])
    def test_it_replays_the_ruling_after_records_and_policy_have_changed(self, memory, clock, question):
        decide(memory, 1, id="a", effective=LONG_AGO)
        memory.remember("price", 2, id="b", scope=DE)
        clock.set("2026-03-01")
        ruling = memory.get("price", **question)
        memory.retract("a")
        memory.policy.apply({"profile": "business"})
        trace = ruling.trace
        replayed = memory.get(trace.key, scope=trace.scope, as_of=trace.as_of, known_at=trace.position, risk=trace.risk)
        assert (replayed.action, replayed.record, replayed.verdicts) == (ruling.action, ruling.record, ruling.verdicts)


class TestTime:
    @pytest.mark.parametrize(
        ("zone", "given", "instant"),
        [
            ("UTC", date(2026, 7, 1), "2026-07-01T00:00"),
            ("Europe/Berlin", "2026-07-01", "2026-06-30T22:00"),
            ("Europe/Berlin", datetime.fromisoformat("2026-02-01T09:00"), "2026-02-01T08:00"),
            ("Europe/Berlin", "2026-07-01T09:00Z", "2026-07-01T09:00"),
            ("America/Santiago", "2026-09-06", "2026-09-06T04:00"),  # This day begins at 01:00.
            ("America/Havana", "2026-11-01", "2026-11-01T04:00"),  # This one has two midnights.
        ],
    )
    def test_a_time_without_a_zone_is_read_in_the_policys(self, open_memory, zone, given, instant):
        memory = open_memory(policy={"timezone": zone})
        assert decide(memory, 1, effective=given).effective == utc(instant)
        just_before = utc(instant) - timedelta(microseconds=1)
        assert [memory.get("price", as_of=at).value for at in (just_before, given)] == [None, 1]

    @pytest.mark.parametrize(
        ("question", "value"),
        [
            ({"as_of": "2026-02-15"}, 2),
            ({"known_at": "2026-02-15"}, 1),
            ({"known_at": 1}, 1),
            ({"known_at": 0}, None),
            ({"known_at": "2025-12-31", "as_of": "2026-06-01"}, None),
            ({"known_at": "2026-02-15", "as_of": "2026-06-01"}, 1),
            ({"known_at": "2026-03-01", "as_of": "2026-01-15"}, 1),
            ({"known_at": "2026-03-01"}, 2),
        ],
    )
    def test_known_at_asks_what_the_ledger_held(self, memory, clock, question, value):
        decide(memory, 1)
        clock.set("2026-03-01")
        decide(memory, 2, effective="2026-02-01")
        assert memory.get("price", **question).value == value

    def test_a_past_ruling_shows_records_as_they_stood(self, memory):
        decide(memory, 1)
        decide(memory, 2)
        record = memory.get("price", known_at=1).record
        assert (record.status, record.superseded_by) == ("approved", None)


@pytest.mark.parametrize(
    ("name", "given"),
    [
        *(("key", key) for key in ("", None, "k" * 513, "a\0")),
        *(("known_at", known_at) for known_at in (-1, 1, True, "then")),
        *(("as_of", "yesterday"), ("as_of", 1.5), ("risk", "extreme"), ("scope", ["DE"]), ("scope", {"market": None})),
    ],
)
def test_a_senseless_argument_is_refused_by_name(memory, name, given):
    with pytest.raises(InvalidQuestion, match=name):
        memory.get(**{"key": "price", name: given})
