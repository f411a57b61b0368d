"""Tests the rules of reading and writing on equal instants, crossing scopes and nearly equal records."""

from decimal import Decimal

import pytest

from inforce import IdTaken, InvalidRecord, InvalidTransition, NotAuthorized, Overlap
from support.clock import utc
from support.records import EVIDENCE, ids

DE = {"market": "DE"}
JAN, FEB, MAR, APR = (f"2025-0{month}-01" for month in range(1, 5))


def decide(memory, id, value, effective=None, **fields):
    return memory.decide("price", value, id=id, effective=effective, **{"evidence": EVIDENCE, **fields})


def load(memory, *rows, **options):
    """Each row is an id, a value, a date and perhaps a mapping of further fields."""
    given = [{"id": id, "value": value, "effective": day, **dict(*more)} for id, value, day, *more in rows]
    return memory.load(given, **{"key": "price", "evidence": EVIDENCE, **options})


def ends(memory):
    return {
        record.id: (record.ends and record.ends.date().isoformat(), record.superseded_by) for record in memory.records()
    }


class TestSameness:
    def test_an_id_is_taken_by_a_difference_in_any_field(self, memory):
        for id in "xy":
            memory.remember(text=id, id=id)
        base = {"id": "a", "key": "price", "value": 1, "text": "One.", "expires": "2027-01-01", "evidence": EVIDENCE}
        memory.propose(**base)
        others = {"key": "fee", "value": 2, "unit": "USD", "text": "Two.", "scope": DE, "source_type": "runbook"}
        others |= {"kind": "constraint", "effective": JAN, "expires": "2028-01-01", "temporary": True, "reason": "Why."}
        others |= {
            "certainty": "contested",
            "confidence": 0.5,
            "state": "ready",
            "priority": "next",
            "handling": "warn",
        }
        others |= {"supersedes": ["x"], "derived_from": ["y"], "aliases": ["fee"], "verify_with": "till"}
        for field, other in [*others.items(), ("evidence", EVIDENCE | {"quote": "No."}), ("confidence", 7)]:
            with pytest.raises(IdTaken):
                memory.propose(**base | {field: other})
        assert memory.propose(**base | {"key": "PRICE"}).position == 3

    def test_a_text_is_not_the_value_that_it_spells(self, memory):
        memory.propose("price", text="free", id="a")
        with pytest.raises(IdTaken):
            memory.propose("price", "free", text="free", id="a")

    @pytest.mark.parametrize(
        ("value", "text"),
        [
            (Decimal("10.50"), "10.5"),
            (Decimal("100.0"), "100"),
            (Decimal("-0.0"), "0"),
            (Decimal("1e-7"), "0.0000001"),
            ({"b": [1.0, "x"], "a": None}, '{"a":null,"b":[1,"x"]}'),
            ("two \n words", "two words"),
        ],
    )
    def test_a_value_agrees_with_the_text_of_its_plainest_spelling(self, memory, value, text):
        memory.remember("k", value)
        memory.propose("k", text)
        assert memory.get("k").pending == ()

    def test_a_value_is_stated_with_all_its_digits_and_no_exponent(self, memory):
        stated = [
            (Decimal("1e3"), "1000"),
            (Decimal("1e-7"), "0.0000001"),
            ("", '""'),
            ("a", "a"),
            (["é\x85"], '["é\\u0085"]'),
        ]
        for value, text in stated:
            memory.remember("k", value)
            assert memory.get("k").trace.claim == text
        assert str(memory.remember("k", Decimal("1e3")).value) == "1000"

    def test_a_scope_is_read_from_text_and_from_other_types(self, memory):
        for given, scope in [
            ("a=1, b=x=y;", {"a": "1", "b": "x=y"}),
            (" city=Washington, D.C.; X=XL; ", {"city": "Washington, D.C.", "x": "XL"}),
            ("size=XX;X=1", {"size": "XX", "x": "1"}),
            ("a=x; A=X", {"a": "x"}),
            ({"a": True, "b": 1.5, 3: 4}, {"a": "True", "b": "1.5", "3": "4"}),
        ]:
            assert memory.propose("k", 1, scope=given).scope == scope

    def test_a_name_may_be_a_whole_number_or_have_outer_spaces_up_to_its_limit(self, memory):
        assert memory.propose(10**512 - 1, 1).key == "9" * 512
        assert memory.propose(f" {'k' * 512} ", 1).key == "k" * 512

    def test_a_source_type_is_known_in_any_spelling(self, memory):
        spellings = ("Live-Check", " live  check ", "LIVE_CHECK")
        assert {memory.remember("k", 1, source_type=name).source_type for name in spellings} == {"live_check"}

    def test_a_year_alone_is_its_first_day(self, memory):
        assert {memory.propose("k", 1, effective=year).effective for year in (2025, "2025")} == {utc(JAN)}

    def test_an_inference_is_less_sure_by_default(self, memory):
        assert [memory.remember("k", 1, certainty=certainty).confidence for certainty in ("inferred", "contested")] == [
            0.6,
            1,
        ]

    def test_a_bracket_in_a_pattern_is_plain_text(self, open_memory):
        domains, readers = {"d": {"keys": ["fee[eu]*"], "owner": "cfo"}}, {"Agent:[a]*": {"keys": []}}
        memory = open_memory(policy={"domains": domains, "readers": readers})
        assert [memory.get(key).abstention.owner for key in ("fee[eu].x", "feee.x")] == ["cfo", None]
        memory.remember("k", 1)
        assert [memory.acting_as(actor).get("k").value for actor in ("agent:[A]1", "agent:a1")] == [None, 1]


class TestChoosing:
    def test_a_stale_claim_does_not_give_way_to_one_of_its_own_date(self, memory):
        decide(memory, "a", 1, JAN)
        memory.remember("price", 2, id="stale", effective=JAN)
        assert memory.get("price").record.id == "stale"

    def test_a_stale_claim_gives_way_to_a_wider_one_that_agrees_only_if_that_is_approved(self, memory):
        memory.remember("price", 1, id="stale", effective=JAN, scope=DE)
        memory.remember("price", 1, source_type="runbook")
        assert memory.get("price", scope=DE).record.id == "stale"
        memory.decide("price", 1, id="approved", source_type="runbook")
        assert memory.get("price", scope=DE).record.id == "approved"

    def test_an_exception_is_a_claim_that_is_in_force(self, memory):
        decide(memory, "old", 1, JAN, scope=DE)
        decide(memory, "de", 2, FEB, scope=DE)
        memory.remember("price", text="Add the tax.", handling="warn", scope=DE)
        memory.propose("price", 3, scope=DE)
        assert ids(memory.get("price").exceptions) == ["de"]

    def test_a_blocked_claim_that_is_outranked_blocks_nothing(self, memory):
        decide(memory, "a", 1)
        memory.remember("price", 2, source_type="summary", state="blocked")
        assert memory.get("price").action == "answer"

    def test_an_erased_record_still_keeps_a_hint_from_answering_in_its_own_scope(self, memory):
        memory.erase(decide(memory, "a", 1, scope=DE).id)
        memory.acting_as("agent:a").remember("price", 2)
        actions = [memory.get("price", scope={"market": market}).action for market in ("DE", "FR")]
        assert actions == ["answer_context", "warn"]

    def test_the_gates_that_a_live_check_lifts_are_listed_latest_first(self, memory):
        for id in "ba":
            memory.remember("price", text="Still right?", source_type="unresolved", id=id)
        memory.remember("price", 1, source_type="live_check", id="seen")
        assert [verdict.record.id for verdict in memory.get("price").verdicts] == ["seen", "a", "b"]

    def test_the_newest_claim_of_a_scope_is_the_one_that_outdates(self, memory):
        memory.remember("price", 1, id="new", effective=MAR, source_type="runbook")
        decide(memory, "old", 2, JAN)
        memory.remember("price", 3, effective=FEB)
        assert memory.get("price").record.id == "old"

    def test_an_archived_claim_competes_for_a_past_date_but_not_for_the_present(self, memory, clock):
        memory.remember("price", 1, id="archived", effective=JAN, source_type="runbook", state="archived")
        memory.remember("price", 2, id="soft", effective=JAN, source_type="summary")
        clock.set("2026-02-01")
        past, present = (memory.get("price", as_of=day) for day in (FEB, "2026-02-01"))
        assert (past.record.id, ids(past.overruled), past.history) == ("archived", ["soft"], ())
        assert (present.record.id, ids(present.history)) == ("soft", ["archived"])

    def test_a_constraint_that_may_not_be_meant_is_to_be_read(self, memory):
        memory.remember(text="Never drain the pond in winter.", source_type="correction")
        ruling = memory.check("Drain the pond")
        assert (ruling.action, ruling.trace.reasons) == ("warn", ("a constraint may apply; read it",))
        assert ruling.trace.would_change == ("a question that is plainer",)
        assert [(verdict.action, verdict.reason) for verdict in ruling.verdicts] == [
            ("warn", "a constraint that may apply, with the force block")
        ]

    def test_without_summary_in_the_order_omitted_types_still_rank_above_it(self, open_memory):
        memory = open_memory(policy={"order": ["preference", "decision"]})
        for source_type in ("summary", "runbook", "preference"):
            memory.remember("price", source_type, source_type=source_type)
            assert memory.get("price").record.value == source_type

    def test_of_notes_that_contradict_each_other_the_later_observation_governs(self, memory):
        rows = [{"id": id, "text": f"The ferry fare is {n} GBP."} for n, id in enumerate("ab", 4)]
        memory.load(rows, source_type="current_state")
        assert sorted(ids(memory.ask("What is the ferry fare?").conflicts)) == ["a", "b"]
        memory.remember(text="The ferry fare is 6 GBP.", id="c")
        reasons = {verdict.record.id: verdict.reason for verdict in memory.ask("What is the ferry fare?").verdicts}
        assert reasons == {"c": "it governs", **dict.fromkeys("ab", "a later observation contradicts it")}

    def test_a_live_check_lifts_no_gate_of_its_own_instant_nor_if_it_is_a_hint(self, open_memory):
        memory = open_memory(policy={"agents_may_note": ["live_check"]})
        for key, actor, start in (("a", "owner", "2025-12-31T23:50"), ("b", "agent:a", None)):
            memory.remember(key, text="Still right?", source_type="unresolved", effective="2025-12-31T23:50")
            memory.acting_as(actor).remember(key, 1, source_type="live_check", effective=start)
            assert len(memory.get(key).gates) == 1


class TestTemporaryAuthority:
    def lift(self, memory, source_type, outranks):
        return memory.elevate(source_type, outranks, "incident", DE, "2026-01-02").id

    def test_it_excuses_its_own_source_type_as_far_as_it_was_granted(self, open_memory):
        memory = open_memory(policy={"order": ["incident", "source_file", "decision"]})
        decide(memory, "a", 1)
        memory.remember("price", 2, source_type="incident")
        self.lift(memory, "decision", "source_file")
        assert memory.get("price", scope=DE).action == "warn"
        self.lift(memory, "incident", "source_file")
        assert memory.get("price", scope=DE).action == "warn"
        self.lift(memory, "incident", "decision")
        assert memory.get("price", scope=DE).action == "answer"

    def test_a_ruling_names_those_that_bear_on_it_oldest_first(self, memory):
        decide(memory, "a", 1)
        memory.remember("price", 2, source_type="runbook")
        chain = [self.lift(memory, "telemetry", "decision"), self.lift(memory, "runbook", "telemetry")]
        self.lift(memory, "incident", "decision")
        ruling = memory.get("price", scope=DE)
        assert (ruling.value, ids(ruling.trace.elevations)) == (2, chain)

    def test_it_ends_at_the_very_instant_of_its_record_or_of_the_policys_limit(self, memory, clock):
        memory.remember("price", 2, source_type="runbook")
        memory.remember(text="Outage.", id="outage", expires="2026-01-04")
        clock.set("2026-01-02")
        memory.elevate("runbook", "decision", "incident", DE, until="outage")

        def holds(*moments):
            return [bool(memory.get("price", scope=DE, as_of=at).trace.elevations) for at in moments]

        assert holds("2026-01-03T23:59", "2026-01-04") == [True, False]
        memory.policy.apply({"max_elevation": "1d"})
        assert holds("2026-01-02T23:59", "2026-01-03") == [True, False]

    def test_it_may_last_exactly_as_long_as_the_policy_allows_and_must_end_after_now(self, memory, clock):
        clock.set("2026-01-02")
        assert memory.elevate("runbook", "decision", "incident", DE, "2026-01-09").approvers == ("owner",)
        with pytest.raises(InvalidRecord, match="would expire"):
            memory.elevate("runbook", "decision", "incident", DE, "2026-01-01")


class TestDisplacement:
    def test_a_record_that_starts_as_another_ends_is_its_successor(self, memory):
        decide(memory, "a", 1, JAN, expires=FEB)
        decide(memory, "b", 2, FEB, expires=MAR)
        decide(memory, "c", 3, APR)
        assert ends(memory) == {"a": (FEB, "b"), "b": (MAR, None), "c": (None, None)}

    def test_the_earliest_of_several_successors_takes_over(self, memory):
        decide(memory, "a", 1, JAN)
        memory.decide("fee", 2, id="named", effective=MAR, supersedes=["a"], evidence=EVIDENCE)
        decide(memory, "later", 3, APR)
        assert ends(memory)["a"] == (MAR, "named")
        decide(memory, "sooner", 4, FEB)
        assert ends(memory)["a"] == (FEB, "sooner")

    def test_at_one_date_each_write_replaces_those_before_it_and_a_hint_only_hints(self, memory):
        for actor, id in (("agent:a", "h1"), ("ann", "n1"), ("ann", "n2"), ("agent:a", "h2"), ("agent:a", "h3")):
            memory.acting_as(actor).remember("price", id, id=id, effective=JAN)
        successors = {id: successor for id, (_, successor) in ends(memory).items()}
        assert successors == {"h1": "n2", "n1": "n2", "n2": None, "h2": "h3", "h3": None}

    def test_at_one_date_an_import_replaces_only_hints_and_only_if_it_is_none(self, memory):
        agent, options = memory.acting_as("agent:a"), {"source_type": "current_state", "overlaps": "keep"}
        agent.remember("price", 1, id="hint", effective=JAN)
        load(agent, ("imported hint", 2, JAN), **options)
        assert ends(memory)["hint"] == (None, None)
        load(memory, ("row", 3, JAN), **options)
        load(memory, ("rival", 4, JAN), **options)
        assert ends(memory) == {
            "hint": (JAN, "rival"),
            "imported hint": (JAN, "rival"),
            "row": (None, None),
            "rival": (None, None),
        }

    def test_what_is_retired_at_its_start_displaces_nothing_and_names_nothing(self, memory):
        decide(memory, "a", 1, JAN)
        memory.decide("fee", 1, id="fee", evidence=EVIDENCE)
        decide(memory, "b", 2, "2027-01-01", supersedes=["fee"])
        memory.retire("b", "2027-01-01")
        assert ends(memory) == {"a": (None, None), "fee": (None, None), "b": ("2027-01-01", None)}

    def test_erasure_does_not_give_effect_to_what_had_none(self, memory):
        decide(memory, "a", 1, JAN)
        memory.retract(decide(memory, "wrong", 2, FEB).id)
        memory.retire(decide(memory, "never", 3, "2027-01-01").id)
        for id in ("wrong", "never"):
            memory.erase(id)
        assert ends(memory)["a"] == (None, None)

    def test_an_erased_record_is_superseded_from_its_own_scope_and_from_no_other(self, memory):
        memory.erase(decide(memory, "gone", 1, scope=DE).id)
        with pytest.raises(InvalidRecord, match="cannot supersede"):
            memory.propose("fee", 2, scope={"market": "FR"}, supersedes=["gone"])
        assert memory.propose("fee", 2, scope=DE, supersedes=["gone"]).supersedes == ("gone",)

    def test_an_imported_note_may_supersede_another_of_its_import(self, memory):
        load(memory, ("b", 2, FEB, {"key": "fee", "supersedes": ["a"]}), ("a", 1, JAN), source_type="runbook")
        assert ends(memory) == {"a": (FEB, "b"), "b": (None, None)}

    def test_a_history_row_ends_with_a_successor_that_was_known_or_had_started_by_its_import(self, memory, clock):
        clock.set("2026-02-01")
        rows = [{"id": key, "key": key, "value": 1, "effective": JAN, "status": "history"} for key in "abc"]
        memory.load([*rows, {"id": "c2", "key": "c", "value": 2, "effective": "2027-01-01"}], evidence=EVIDENCE)
        memory.decide("a", 2, id="a2", effective="2026-02-01", evidence=EVIDENCE)
        memory.decide("b", 2, id="b2", effective="2026-02-02", evidence=EVIDENCE)
        assert [ends(memory)[id] for id in "abc"] == [("2026-02-01", "a2"), (JAN, None), ("2026-02-01", None)]

    def test_a_history_row_that_starts_at_its_import_displaces_nothing(self, memory, clock):
        decide(memory, "a", 1, JAN)
        clock.set("2026-02-01")
        load(memory, ("row", 2, "2026-02-01"), status="history", overlaps="series")
        assert ends(memory) == {"a": (None, None), "row": ("2026-02-01", None)}

    def test_the_import_that_brings_two_claims_together_says_whether_they_are_a_series(self, memory):
        decide(memory, "later", 2, FEB)
        assert load(memory, ("earlier", 1, JAN), overlaps="keep").conflicts == 1
        assert ends(memory) == {"earlier": (None, None), "later": (None, None)}

    def test_a_hint_displaces_an_earlier_hint_past_a_persons_note(self, memory):
        agent = memory.acting_as("agent:a")
        for writer, id, day in ((memory, "note", JAN), (agent, "first", FEB), (agent, "second", MAR)):
            writer.remember("price", id, id=id, effective=day)
        assert ends(memory) == {"note": (None, None), "first": (MAR, "second"), "second": (None, None)}

    def test_rows_that_are_slotted_in_at_several_dates_each_take_their_place(self, memory):
        decide(memory, "a", 1, "2024-01-01")
        decide(memory, "c", 3, FEB)
        load(memory, ("b", 2, JAN), ("d", 4, MAR), overlaps="series")
        assert ends(memory) == {"a": (JAN, "b"), "b": (FEB, "c"), "c": (MAR, "d"), "d": (None, None)}

    def test_an_import_counts_the_pairs_that_it_brings_about_and_no_older_ones(self, memory):
        assert load(memory, ("a", 1, JAN), ("b", 2, FEB), overlaps="keep").conflicts == 1
        assert load(memory, ("c", 3, "2024-01-01", {"expires": JAN})).conflicts == 0
        with pytest.raises(Overlap, match=r"'4' from 2024-06-01 \(row 1\) and '1' from 2025-01-01 \(record a\)"):
            load(memory, ("d", 4, "2024-06-01", {"expires": FEB}))

    def test_a_decision_settles_the_notes_in_force_at_its_start_and_no_others(self, memory):
        memory.remember("price", 1, id="first", effective=JAN)
        memory.remember("price", 2, id="second", effective=FEB)
        memory.remember("price", 3, id="third", effective=MAR)
        memory.remember("price", 4, id="ended", effective=JAN, expires=MAR, source_type="correction")
        memory.remember("price", 5, id="file", effective=JAN, source_type="source_file")
        for id, fields in {
            "sale": {"temporary": True, "expires": APR},
            "rule": {"kind": "constraint"},
            "runbook": {"source_type": "runbook"},
        }.items():
            assert decide(memory, id, 6, MAR, **fields).supersedes == ()
        assert decide(memory, "a", 7, MAR).supersedes == ("second", "third")

    def test_a_write_names_the_claims_whose_scope_has_become_its_alias(self, memory):
        memory.remember("price", 1, id="note", scope={"market": "Germany"}, source_type="summary")
        decide(memory, "old", 2, scope={"market": "Germany"})
        memory.policy.apply({"scopes": {"market": {"DE": ["Germany"]}}})
        assert memory.acting_as("agent:a").remember("price", 3, scope=DE, source_type="summary").supersedes == ()
        assert memory.remember("price", 4, scope=DE, source_type="summary").supersedes == ("note",)
        assert decide(memory, "new", 5, scope=DE).supersedes == ("old",)


class TestApproving:
    def test_a_proposal_that_ran_out_while_it_waited_is_approved_only_as_history(self, memory, clock):
        memory.propose("fee", 1, id="p", expires="2026-02-01", evidence=EVIDENCE)
        load(memory.acting_as("agent:a"), ("row", 1, None, {"expires": "2026-02-01", "status": "history"}))
        clock.set("2026-03-01")
        for id, terms in (("p", {}), ("row", {"effective": "2026-02-01"})):
            with pytest.raises(InvalidRecord, match="would expire"):
                memory.approve(id, **terms)
        assert (memory.approve("row").status, memory.approve("p", effective=JAN).status) == ("history", "history")

    def test_a_vote_keeps_its_terms_and_a_repeated_one_writes_nothing(self, open_memory):
        memory = open_memory(policy={"domains": {"board": {"keys": ["price"], "quorum": 2}}})
        memory.propose("price", 1, id="p")
        voted = memory.approve("p", effective=JAN, evidence=EVIDENCE, reason="Cost.")
        assert (voted.approvers, voted.effective, voted.reason) == (("owner",), utc(JAN), "Cost.")
        assert (memory.approve("p"), len(memory.log())) == (voted, 3)
        memory.revert(2)
        assert (memory.record("p").effective, memory.record("p").evidence, memory.record("p").reason) == (
            None,
            None,
            None,
        )

    def test_the_vote_of_someone_who_is_no_longer_an_approver_does_not_count(self, memory):
        def board(*approvers):
            memory.policy.apply({"domains": {"board": {"keys": ["price"], "approvers": approvers, "quorum": 2}}})

        board("owner", "ann")
        decide(memory, "p", 1)
        board("ann", "bob")
        voted = memory.acting_as("ann").approve("p")
        assert (voted.status, voted.approvers) == ("pending", ("ann",))

    def test_a_record_cannot_end_at_the_instant_of_its_start(self, memory, clock):
        with pytest.raises(InvalidRecord, match="would expire"):
            memory.propose("price", 1, effective=FEB, expires=FEB)
        decide(memory, "a", 1, "2026-02-01")
        clock.set("2026-02-01")
        with pytest.raises(InvalidRecord, match="in force since 2026-02-01"):
            memory.retire("a")

    def test_an_imported_note_waits_behind_an_approved_claim_whose_scope_has_become_its_alias(self, memory):
        decide(memory, "a", 1, JAN, scope={"market": "Germany"}, source_type="runbook")
        memory.policy.apply({"scopes": {"market": {"DE": ["Germany"]}}})
        assert load(memory, ("b", 2, FEB), scope=DE, source_type="runbook").statuses == {"pending": 1}

    def test_a_promotion_is_not_made_stale_by_the_standing_value(self, memory):
        memory.propose("price", 1, id="sale", temporary=True, expires="2027-01-01", evidence=EVIDENCE)
        decide(memory, "a", 2)
        assert memory.approve("sale").status == "approved"

    def test_a_revision_into_a_domain_that_is_not_the_callers_waits(self, open_memory):
        memory = open_memory(policy={"domains": {"pricing": {"keys": ["price"], "approvers": ["cfo"]}}})
        assert memory.revise(memory.remember("fee", 1).id, key="price").status == "pending"

    def test_a_vote_that_was_overtaken_is_not_reverted(self, open_memory):
        memory = open_memory(policy={"domains": {"board": {"keys": ["price"], "quorum": 3}}})
        memory.propose("price", 1, id="p", evidence=EVIDENCE)
        for voter in ("ann", "bob"):
            memory.acting_as(voter).approve("p")
        with pytest.raises(InvalidTransition, match="overtaken"):
            memory.revert(2)

    def test_reverting_a_reopening_does_not_reject_what_was_approved_since(self, memory):
        memory.reject(memory.propose("price", 1, id="p", evidence=EVIDENCE).id)
        reopened = memory.revert(2)
        memory.approve("p")
        with pytest.raises(InvalidTransition, match="overtaken"):
            memory.revert(reopened.position)

    def test_reverting_a_proposal_takes_no_right_over_what_it_would_supersede(self, open_memory):
        memory = open_memory(policy={"domains": {"pricing": {"keys": ["price"], "approvers": ["owner"]}}})
        decide(memory, "a", 1)
        ann = memory.acting_as("ann")
        assert ann.revert(ann.propose("fee", 2, id="p", supersedes=["a"]).position).ids == ("p",)
        with pytest.raises(NotAuthorized):
            ann.revert(memory.decide("fee", 2, supersedes=["a"], evidence=EVIDENCE).position)

    def test_the_log_has_the_reason_of_each_ending_and_of_its_revert(self, memory):
        for verb in ("reject", "retire", "retract", "erase"):
            id = (memory.propose if verb == "reject" else memory.remember)(verb, 1).id
            getattr(memory, verb)(id, reason=f"To {verb}.")
            assert memory.log()[-1].reason == f"To {verb}."
            if verb != "erase":
                assert memory.revert(memory.log()[-1].position, "Undone.").reason == "Undone."

    def test_retiring_again_at_the_same_time_writes_nothing(self, memory):
        decide(memory, "a", 1)
        assert memory.retire("a", "2027-01-01") == memory.retire("a", "2027-01-01")
        assert len(memory.log()) == 3

    def test_a_rejected_row_gives_its_reason_for_the_rejection(self, memory):
        load(memory, ("a", 1, JAN, {"status": "rejected", "reason": "Too low."}))
        assert memory.get("price").abstention.missing.endswith("rejected: 'Too low.'")

    def test_an_erased_record_keeps_its_dates_and_none_of_its_words(self, memory):
        said = {
            "unit": "USD",
            "text": "One.",
            "scope": DE,
            "reason": "Cost.",
            "verify_with": "till",
            "aliases": ["fee"],
        }
        decide(memory, "a", 1, JAN, **said)
        for left in (memory.erase("a"), memory.record("a")):
            kept = {name: getattr(left, name) for name in ("key", "value", "evidence", "effective", *said)}
            assert kept == dict.fromkeys(kept) | {"effective": utc(JAN), "scope": {}, "aliases": ()}


def test_a_record_comes_back_with_every_field(memory, clock):
    memory.remember("cost", 1, id="cost")
    memory.remember("fee", 1, id="fee", scope=DE)
    given = {
        "id": "a",
        "key": "Price",
        "value": 2,
        "unit": "USD",
        "text": "Two.",
        "source_type": "runbook",
        "scope": DE,
    }
    given |= {
        "kind": "claim",
        "effective": utc(JAN),
        "expires": utc("2027-01-01"),
        "temporary": True,
        "reason": "Cost.",
    }
    given |= {"certainty": "inferred", "confidence": 0.9, "state": "ready", "priority": "next", "handling": "warn"}
    given |= {"verify_with": "till", "supersedes": ("fee",), "derived_from": ("cost",), "aliases": ("charge",)}
    clock.set("2026-02-01")
    memory.acting_as("ann").propose(**given)
    clock.set("2026-03-01")
    assert vars(memory.approve("a")) == given | {
        "within": {},
        "change": None,
        **dict.fromkeys(["matches", "must_match", "must_not_match"], ()),
        "evidence": None,
        "recorded": utc("2026-02-01"),
        "position": 3,
        "author": "ann",
        "approvers": ("owner",),
        "approved_at": utc("2026-03-01"),
        "status": "approved",
        "superseded_by": None,
        "ends": utc("2027-01-01"),
    }
    assert len({memory.record("a"), memory.record("a"), memory.record("cost")}) == 2


class TestReaders:
    @pytest.fixture
    def reader(self, memory):
        def limited(**section):
            memory.policy.apply({"readers": {"agent:r": section}})
            return memory.acting_as("agent:r")

        return limited

    def test_a_retracted_record_is_hidden_with_either_group_that_it_belongs_to(self, memory, reader):
        memory.revert(memory.propose("price", 1, id="proposal").position)
        memory.retract(decide(memory, "future", 2, "2027-01-01").id)
        memory.retract(decide(memory, "present", 3).id)
        everything = {"proposal", "future", "present"}
        groups = ("pending", "rejected", "upcoming", "history")
        assert {group: everything - set(ids(reader(hide=[group]).records())) for group in groups} == {
            "pending": {"proposal"},
            "rejected": {"proposal"},
            "upcoming": {"future"},
            "history": {"future", "present"},
        }

    def test_a_minute_either_side_of_now_is_the_present(self, memory, reader, clock):
        decide(memory, "a", 1, JAN)
        limited = reader(hide=["history", "upcoming"])
        clock.set("2026-02-01T12:00")
        times = ("11:58:59", "11:59:00", "12:01:00", "12:01:01")
        assert [limited.get("price", as_of=f"2026-02-01T{time}").value for time in times] == [None, 1, 1, None]

    def test_links_are_shown_only_to_records_that_it_sees(self, memory, reader):
        decide(memory, "a", 1, JAN)
        memory.decide("secret", 1, id="secret", effective=JAN, evidence=EVIDENCE)
        decide(memory, "b", 2, FEB, supersedes=["a", "secret"], expires="2028-01-01")
        memory.decide("secret", 2, id="c", effective="2027-01-01", supersedes=["b"], evidence=EVIDENCE)

        def links(limited):
            return [
                (record.id, record.supersedes, record.superseded_by, record.ends) for record in limited.records("price")
            ]

        first = ("a", (), "b", utc(FEB))
        assert links(reader(keys=["price"])) == [first, ("b", ("a",), None, utc("2027-01-01"))]
        assert links(reader(hide=["upcoming"])) == [first, ("b", ("a", "secret"), None, utc("2028-01-01"))]

    def test_a_summary_is_as_hidden_as_any_of_its_sources_however_far_back(self, memory, reader):
        memory.remember("secret", 1, id="secret")
        memory.remember("open.fact", 1, id="fact")
        memory.remember("open.firm", 1, id="firm", derived_from=["secret"])
        for id, sources in {"near": ["fact", "secret"], "far": ["fact", "firm"], "safe": ["fact"]}.items():
            memory.remember(f"open.{id}", 1, id=id, source_type="summary", derived_from=sources)
        assert sorted(ids(reader(keys=["open.*"]).records())) == ["fact", "firm", "safe"]

    def test_a_withheld_constraint_has_its_force_and_none_of_its_words(self, memory, reader):
        own = memory.remember("payroll", text="Ask before you drop the payroll database.", handling="warn")
        (gate,) = reader(keys=["price"]).check("Drop the payroll database").gates
        assert (gate.text, gate.author, gate.key) == (
            "A constraint that is not shown to this reader.",
            "system:readers",
            None,
        )
        assert (gate.id[:9], len(gate.id)) == ("withheld-", 17)
        for name in ("source_type", "kind", "handling", "position", "recorded", "status"):
            assert getattr(gate, name) == getattr(own, name)
