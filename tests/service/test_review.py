"""Tests diffs, approval, rejection and the inbox of records that wait for review."""

import pytest

from inforce import InvalidTransition, NotFound
from support.clock import utc
from support.records import EVIDENCE, ids

pytestmark = pytest.mark.on_both_stores

DE, PRO = {"market": "DE"}, {"plan": "pro"}
MAIL = {"ref": "mail", "quote": "Cut it."}


@pytest.fixture
def agent(memory):
    return memory.acting_as("agent:a")


def decide(memory, value, **fields):
    return memory.decide("price", value, evidence=EVIDENCE, **fields)


def diff(memory, **fields):
    memory.propose(**{"key": "price", "value": 3, "id": "p", "evidence": MAIL, **fields})
    return memory.diff("p")


def inbox(memory):
    return [(item.kind, *sorted(ids(item.records))) for item in memory.inbox()]


class TestDiff:
    @pytest.fixture(autouse=True)
    def _price(self, memory):
        decide(memory, 5, id="a", effective="2025-01-01")

    def test_it_shows_the_proposal_beside_the_current_record(self, memory):
        found = diff(memory, effective="2026-03-01", reason="Competition.")
        assert (found.current.value, found.proposed.value, found.effective) == (5, 3, utc("2026-03-01"))
        assert (found.proposed.evidence.quote, found.proposed.reason) == ("Cut it.", "Competition.")
        assert [(record.id, record.ends) for record in found.timeline] == [("a", utc("2026-03-01")), ("p", None)]
        assert (found.gaps, found.overruled_by, found.stale_since, found.warnings) == ((), (), None, ())

    def test_it_writes_nothing_and_foretells_the_approval(self, memory, agent):
        found = diff(agent, effective="2025-06-01")
        assert (len(memory.log()), memory.record("p").status) == (3, "pending")
        memory.approve("p")
        foretold, actual = (
            [(record.id, record.status, record.ends) for record in line]
            for line in (found.timeline, memory.timeline("price"))
        )
        assert foretold == actual

    @pytest.mark.parametrize(
        ("fields", "current"),
        [
            ({"key": "fee"}, None),
            ({"key": None}, None),
            ({"effective": "2024-01-01"}, None),
            ({"scope": DE}, "a"),
            ({"key": "fee", "supersedes": ["a"]}, "a"),
        ],
    )
    def test_the_current_record_is_the_one_that_it_would_take_over_from(self, memory, fields, current):
        found = diff(memory, **fields)
        assert (found.current and found.current.id, found.overruled_by) == (current, ())

    def test_an_end_without_a_successor_is_a_gap(self, memory):
        found = diff(memory, expires="2026-03-01")
        assert found.gaps == ((utc("2026-03-01"), None),)
        assert "2026-03-01" in found.warnings[0]

    def test_a_start_after_the_current_records_end_is_a_gap(self, memory):
        memory.retire("a", "2026-02-01")
        assert diff(memory, effective="2026-03-01").gaps == ((utc("2026-02-01"), utc("2026-03-01")),)

    def test_a_promotion_leaves_no_gap(self, memory):
        assert diff(memory, temporary=True, expires="2026-03-01").gaps == ()

    def test_a_record_that_would_overrule_it_is_pointed_out(self, memory):
        memory.remember("price", 9, id="file", source_type="source_file")
        found = diff(memory)
        assert ids(found.overruled_by) == ["file"]
        assert "file" in found.warnings[0]

    def test_a_note_that_it_would_settle_does_not_overrule_it(self, memory):
        memory.remember("price", 9, id="note")
        found = diff(memory)
        assert (found.current.id, found.overruled_by) == ("note", ())

    @pytest.mark.parametrize(
        ("fields", "words"), [({"evidence": None}, "needs evidence"), ({"evidence": EVIDENCE}, "says something else")]
    )
    def test_missing_or_borrowed_evidence_is_pointed_out(self, memory, fields, words):
        assert words in diff(memory, **fields).warnings[0]

    def test_a_proposal_that_expired_while_it_waited_is_pointed_out(self, memory, clock):
        diff(memory, expires="2026-02-01")
        clock.set("2026-03-01")
        assert "never take effect" in " ".join(memory.diff("p").warnings)

    @pytest.mark.parametrize(("id", "error"), [("nothing", NotFound), ("a", InvalidTransition)])
    def test_only_a_pending_record_has_one(self, memory, id, error):
        with pytest.raises(error, match=id):
            memory.diff(id)


class TestInbox:
    def test_settled_records_wait_for_nobody(self, memory, agent):
        decide(memory, 1, effective="2020-01-01")
        decide(memory, 2, effective="2021-01-01")
        decide(memory, 3, scope=DE)
        decide(memory, 4, temporary=True, expires="2027-01-01")
        agent.remember("seats", 1)
        memory.remember("price", text="Never round it.", source_type="correction")
        memory.elevate("runbook", "decision", "incident", DE, "2026-01-02")
        assert memory.inbox() == ()

    def test_it_lists_each_kind_with_its_key_and_owner(self, open_memory):
        memory = open_memory(policy={"domains": {"all": {"keys": ["*"], "owner": "cfo"}}})
        decide(memory, 1)
        memory.remember("price", 2, source_type="summary")
        memory.remember("seats", 1, effective="2025-01-01")
        memory.remember("date", text="When?", source_type="unresolved")
        memory.load([{"value": 1}, {"value": 2}], key="fee", evidence=EVIDENCE, overlaps="keep")
        memory.propose("tax", 1)
        assert [(item.kind, item.key, item.owner) for item in memory.inbox()] == [
            ("proposal", "tax", "cfo"),
            ("conflict", "fee", "cfo"),
            ("open_question", "date", "cfo"),
            ("stale", "seats", "cfo"),
            ("disagreement", "price", "cfo"),
        ]

    @pytest.mark.parametrize("verb", ["approve", "reject", "erase"])
    def test_proposals_wait_oldest_first_until_they_are_closed(self, memory, agent, verb):
        agent.propose("price", 1, id="z", effective="2027-01-01", evidence=EVIDENCE)
        agent.remember(id="a", text="Never mention the merger.", handling="block")
        assert inbox(memory) == [("proposal", "z"), ("proposal", "a")]
        getattr(memory, verb)("z")
        assert inbox(memory) == [("proposal", "a")]

    def test_a_proposal_waits_for_its_second_vote(self, open_memory):
        memory = open_memory(policy={"domains": {"pricing": {"keys": ["price"], "quorum": 2}}})
        decide(memory, 1, id="p")
        assert inbox(memory) == [("proposal", "p")]

    def test_a_conflict_is_listed_once_until_a_decision_settles_it(self, memory):
        memory.load([{"id": f"r{n}", "value": n} for n in range(3)], key="price", evidence=EVIDENCE, overlaps="keep")
        memory.remember("price", 0, source_type="preference", scope=DE)
        assert inbox(memory) == [("conflict", "r0", "r1", "r2")]
        decide(memory, 1)
        assert inbox(memory) == []

    def test_a_conflict_where_two_scopes_cross_is_found(self, memory):
        decide(memory, 1, id="de", scope=DE)
        decide(memory, 2, id="pro", scope=PRO)
        assert inbox(memory) == [("conflict", "de", "pro")]
        decide(memory, 3, scope=DE | PRO)
        assert inbox(memory) == []

    @pytest.mark.parametrize(
        "fields",
        [
            {"key": "date", "source_type": "unresolved"},
            {"source_type": "unresolved"},
            {"key": "date", "value": "May", "certainty": "unresolved"},
        ],
    )
    def test_an_open_question_waits_until_it_is_retired(self, memory, agent, fields):
        agent.remember(id="q", text="When do we launch?", **fields)
        assert inbox(memory) == [("open_question", "q")]
        memory.retire("q")
        assert inbox(memory) == []

    @pytest.mark.parametrize("verb", ["confirm", "retire"])
    def test_a_note_waits_from_when_it_goes_stale(self, memory, clock, verb):
        memory.remember("seats", 1, effective="2025-01-01")
        memory.remember("seats", 2, id="a")
        assert inbox(memory) == []
        clock.set("2026-02-15")
        assert inbox(memory) == [("stale", "a")]
        getattr(memory, verb)("a")
        assert inbox(memory) == []

    @pytest.mark.parametrize(("actor", "source_type"), [("agent:a", "current_state"), ("ann", "summary")])
    @pytest.mark.parametrize(("value", "items"), [("120 min", []), ("3 h", [("disagreement", "a", "weak")])])
    def test_a_hint_or_summary_waits_only_if_it_disagrees(self, memory, actor, source_type, value, items):
        decide(memory, "2 h", id="a")
        memory.acting_as(actor).remember("price", value, id="weak", source_type=source_type, scope=DE)
        assert inbox(memory) == items

    def test_a_general_summary_does_not_disagree_with_an_exception(self, memory):
        decide(memory, 1)
        decide(memory, 2, scope=DE)
        memory.remember("price", 1, source_type="summary")
        assert inbox(memory) == []

    def test_a_hint_is_judged_in_the_scope_that_its_alias_now_stands_for(self, memory, agent):
        decide(memory, 1, id="a")
        agent.remember("price", 2, id="hint", scope={"market": "Germany"})
        memory.policy.apply({"scopes": {"market": {"DE": ["Germany"]}}})
        assert inbox(memory) == [("disagreement", "a", "hint")]

    def test_a_conflict_that_a_new_alias_creates_is_found(self, memory):
        memory.remember("price", 1, id="a", source_type="runbook", scope={"market": "Germany"})
        memory.remember("price", 2, id="b", source_type="incident", scope={"market": "Deutschland"})
        memory.policy.apply({"scopes": {"market": {"DE": ["Germany", "Deutschland"]}}})
        assert inbox(memory) == [("conflict", "a", "b")]
