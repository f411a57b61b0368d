"""Tests the rules for writing records: ids, supersession, approval and validity."""

from contextlib import contextmanager
from datetime import datetime, timedelta
from functools import reduce

import pytest

from inforce import (
    IdTaken,
    InvalidArgument,
    InvalidQuestion,
    InvalidRecord,
    InvalidTransition,
    MissingEvidence,
    NotAuthorized,
    NotFound,
    Overlap,
    StaleProposal,
)
from support.clock import utc
from support.records import EVIDENCE, ids

pytestmark = pytest.mark.on_both_stores

MB = 2**20
DOMAINS = {
    "domains": {
        "pricing": {"keys": ["price", "price.*"], "approvers": ["cfo", "system:billing"]},
        "legal": {"keys": ["terms"], "approvers": ["cfo", "counsel", "ceo"], "quorum": 2},
    }
}


@pytest.fixture
def governed(open_memory):
    return open_memory(policy=DOMAINS, actor="cfo")


@contextmanager
def refused(memory, error, match=None):
    before = memory.log(), memory.records()
    with pytest.raises(error, match=match) as caught:
        yield caught
    assert (memory.log(), memory.records()) == before


def nested(depth):
    return reduce(lambda inner, _: [inner], range(depth), 1)


class TestIds:
    def test_records_without_an_id_get_different_ones(self, memory):
        assert memory.remember("seats", 1).id != memory.remember("seats", 1).id

    @pytest.mark.parametrize("verb", ["propose", "decide", "remember"])
    def test_the_same_id_and_content_again_writes_nothing(self, memory, clock, verb):
        first = getattr(memory, verb)("launch.price", 5000, unit="USD", id="a", evidence=EVIDENCE)
        clock.set("2026-01-02")
        assert getattr(memory, verb)("Launch Price", "5k USD", id="a", evidence=EVIDENCE) == first
        assert len(memory.log()) == 2

    @pytest.mark.parametrize(
        "other",
        [{"value": 2}, {"key": "desks"}, {"text": "More."}, {"scope": {"site": "x"}}, {"effective": "2025-01-01"}],
    )
    def test_the_same_id_with_other_content_is_refused(self, memory, other):
        memory.remember("seats", 1, id="a")
        with refused(memory, IdTaken, "'a'"):
            memory.remember(**{"key": "seats", "value": 1, "id": "a", **other})

    def test_a_proposal_sent_again_after_its_approval_stays_approved(self, memory):
        memory.propose("seats", 1, id="a")
        memory.approve("a", effective="2025-06-01", evidence=EVIDENCE)
        assert memory.propose("seats", 1, id="a").status == "approved"

    @pytest.mark.parametrize(("verb", "status"), [("retract", "retracted"), ("erase", "erased")])
    def test_writing_a_closed_record_again_does_not_revive_it(self, memory, verb, status):
        memory.remember("seats", 1, id="a")
        getattr(memory, verb)("a")
        assert memory.remember("seats", 1, id="a").status == status
        assert memory.get("seats").record is None


class TestRecords:
    def test_the_ledger_stamps_a_proposal_and_its_approval(self, memory, clock):
        proposed = memory.acting_as("agent:a").propose("seats", 1, id="a", evidence=EVIDENCE)
        assert (proposed.source_type, proposed.status, proposed.approvers) == ("decision", "pending", ())
        clock.set("2026-02-01")
        record = memory.approve("a")
        assert (record.author, record.recorded, record.position) == ("agent:a", utc("2026-01-01"), 1)
        assert (record.approvers, record.approved_at, record.effective) == (("owner",), clock.now, clock.now)

    @pytest.mark.parametrize("value", [0, False, "", [], {"a": [1, None]}])
    def test_an_empty_or_false_value_is_a_value(self, memory, value):
        memory.remember("flag", value)
        ruling = memory.get("flag")
        assert (ruling.action, ruling.value, isinstance(ruling.value, bool)) == ("answer", value, value is False)

    @pytest.mark.parametrize(
        ("fields", "kind"),
        [
            ({"text": "Open.", "source_type": "unresolved"}, "constraint"),
            ({"value": 1, "source_type": "unresolved"}, "constraint"),
            ({"text": "Never.", "source_type": "correction"}, "constraint"),
            ({"text": "Careful.", "handling": "warn"}, "constraint"),
            ({"value": 1, "source_type": "correction"}, "claim"),
            ({"value": 1, "handling": "warn"}, "claim"),
            ({"text": "It is so.", "source_type": "correction", "kind": "claim"}, "claim"),
        ],
    )
    def test_the_kind_follows_from_the_other_fields(self, memory, fields, kind):
        assert memory.remember("seats", **fields).kind == kind

    def test_each_write_is_recorded_after_the_last_although_the_clock_steps_back(self, memory, clock):
        first = memory.remember("seats", 1)
        clock.set("2025-12-26")
        assert memory.remember("seats", 2).recorded == first.recorded + timedelta(microseconds=1)
        assert memory.get("seats").value == 2


class TestApprovalNeeded:
    @pytest.mark.parametrize(
        ("actor", "key", "fields", "status"),
        [
            ("ann", "seats", {}, "noted"),
            ("ann", "seats", {"source_type": "decision"}, "pending"),
            ("ann", "seats", {"handling": "block"}, "noted"),
            ("system:cron", "seats", {"source_type": "live_check"}, "noted"),
            ("cfo", "price", {}, "pending"),
            ("ann", "PRICE pro", {}, "pending"),
            ("agent:a", "price", {"source_type": "summary"}, "noted"),
            ("agent:a", "price", {"source_type": "summary", "handling": "warn"}, "pending"),
            ("agent:a", "seats", {}, "noted"),
            ("agent:a", "seats", {"handling": "verify_first"}, "noted"),
            ("agent:a", "seats", {"source_type": "correction"}, "pending"),
            ("Agent:a", "seats", {"source_type": "live_check"}, "pending"),
            ("agent:a", "seats", {"handling": "block"}, "pending"),
            ("agent:a", "seats", {"state": "blocked"}, "pending"),
        ],
    )
    def test_a_note_waits_where_the_policy_asks_for_review(self, governed, actor, key, fields, status):
        assert governed.acting_as(actor).remember(key, 1, **fields).status == status

    @pytest.mark.parametrize(
        ("actor", "status"), [("ann", "pending"), ("system:cron", "pending"), ("agent:a", "noted")]
    )
    def test_a_note_never_replaces_an_approved_claim_of_its_line(self, memory, actor, status):
        memory.decide("seats", 1, source_type="current_state")
        assert memory.acting_as(actor).remember("seats", 2).status == status
        assert memory.get("seats").value == 1

    @pytest.mark.parametrize(
        ("verb", "source_type", "actor", "status"),
        [
            ("remember", "current_state", "ann", "noted"),
            ("decide", "current_state", "ann", "pending"),
            ("remember", "source_file", "ann", "pending"),
            ("propose", "current_state", "ann", "pending"),
            ("remember", "current_state", "agent:a", "pending"),
        ],
    )
    def test_superseding_a_protected_record_waits(self, memory, verb, source_type, actor, status):
        getattr(memory, verb)("seats", 1, id="old", source_type=source_type)
        assert memory.acting_as(actor).remember("desks", 2, supersedes=["old"]).status == status


class TestWhoMay:
    @pytest.mark.parametrize(("actor", "key"), [("cfo", "price"), ("system:billing", "price"), ("ann", "seats")])
    def test_an_approver_or_outside_domains_any_person_decides(self, governed, actor, key):
        assert governed.acting_as(actor).decide(key, 1, evidence=EVIDENCE).approvers == (actor,)

    @pytest.mark.parametrize("verb", ["approve", "reject", "retire", "retract", "erase"])
    @pytest.mark.parametrize(("actor", "key"), [("ann", "price"), ("agent:a", "seats"), ("system:billing", "seats")])
    def test_nobody_else_admits_or_closes_a_record(self, governed, actor, key, verb):
        write = governed.propose if verb in ("approve", "reject") else governed.decide
        write(key, 1, id="a", evidence=EVIDENCE)
        with refused(governed, NotAuthorized, actor):
            getattr(governed.acting_as(actor), verb)("a")

    def test_a_refusal_names_who_may(self, governed):
        with refused(governed, NotAuthorized, "cfo"):
            governed.acting_as("ann").decide("price", 1, evidence=EVIDENCE)

    @pytest.mark.parametrize(
        ("write", "verb", "status"),
        [("propose", "reject", "rejected"), ("remember", "retire", "history"), ("remember", "retract", "retracted")],
    )
    def test_anyone_withdraws_an_unapproved_record_of_their_own(self, governed, write, verb, status):
        agent = governed.acting_as("agent:a")
        getattr(agent, write)("price", 1, id="a", source_type="summary")
        assert getattr(agent, verb)("a").status == status

    @pytest.mark.parametrize("verb", ["retire", "retract", "erase"])
    def test_approval_takes_a_record_out_of_its_authors_hands(self, governed, verb):
        governed.acting_as("ann").propose("price", 1, id="a", evidence=EVIDENCE)
        governed.approve("a")
        with refused(governed, NotAuthorized):
            getattr(governed.acting_as("ann"), verb)("a")

    def test_approving_needs_the_right_to_approve_what_is_superseded(self, governed):
        governed.decide("price", 1, id="a", evidence=EVIDENCE)
        governed.propose("fee", 2, id="b", supersedes=["a"], evidence=EVIDENCE)
        with refused(governed, NotAuthorized, "supersedes"):
            governed.acting_as("ann").approve("b")

    @pytest.mark.parametrize("actor", ["", "agent:", "a\nb", "a\0", 1.5])
    def test_an_unusable_actor_is_refused(self, memory, actor):
        with pytest.raises(InvalidArgument, match="actor"):
            memory.acting_as(actor)

    def test_the_actor_defaults_to_the_environments(self, open_memory, monkeypatch):
        monkeypatch.setenv("INFORCE_ACTOR", "agent:env")
        assert open_memory(actor=None).remember("seats", 1).author == "agent:env"


class TestQuorum:
    @pytest.fixture(autouse=True)
    def _one_vote(self, governed):
        governed.decide("terms", "v1", id="a", evidence=EVIDENCE)

    def test_one_approver_cannot_vote_twice(self, governed):
        record = governed.approve("a")
        assert (record.status, record.approvers, governed.get("terms").value) == ("pending", ("cfo",), None)

    def test_the_second_approver_admits_it_from_then(self, governed, clock):
        clock.set("2026-01-05")
        record = governed.acting_as("counsel").approve("a", evidence=EVIDENCE)
        assert (record.status, record.approvers, record.effective) == ("approved", ("cfo", "counsel"), clock.now)

    @pytest.mark.parametrize("terms", [{"effective": "2025-12-01"}, {"evidence": {"ref": "mail", "quote": "Yes."}}])
    def test_changing_the_terms_discards_earlier_votes(self, governed, terms):
        record = governed.acting_as("counsel").approve("a", **terms)
        assert (record.status, record.approvers) == ("pending", ("counsel",))
        assert governed.approve("a").status == "approved"

    def test_the_quorum_of_a_superseded_record_applies(self, governed):
        governed.acting_as("counsel").approve("a")
        assert governed.decide("conditions", "v2", id="b", supersedes=["a"], evidence=EVIDENCE).status == "pending"
        assert governed.acting_as("ceo").approve("b").status == "approved"


class TestStaleProposals:
    @pytest.fixture(autouse=True)
    def _proposal(self, memory):
        memory.propose("price", 3, id="p", evidence=EVIDENCE)

    def test_the_error_carries_the_new_diff(self, memory):
        memory.decide("price", 4, id="a", evidence=EVIDENCE)
        with refused(memory, StaleProposal, "seen=a") as caught:
            memory.approve("p")
        diff = caught.value.diff
        assert ids([diff.proposed, diff.current, diff.stale_since, *diff.timeline]) == ["p", "a", "a", "a", "p"]

    def test_only_the_last_admitted_record_counts_as_seen(self, memory):
        memory.decide("price", 4, id="a", evidence=EVIDENCE)
        memory.decide("price", 5, id="backdated", effective="2025-01-01", evidence=EVIDENCE)
        with refused(memory, StaleProposal):
            memory.approve("p", seen="a")
        memory.approve("p", seen="backdated")
        assert memory.get("price").value == 3

    @pytest.mark.parametrize(
        "other",
        [{"scope": {"market": "DE"}}, {"source_type": "source_file"}, {"temporary": True, "expires": "2027-01-01"}],
    )
    def test_a_record_of_another_line_does_not_make_it_stale(self, memory, other):
        memory.decide("price", 4, evidence=EVIDENCE, **other)
        assert memory.approve("p").status == "approved"

    def test_a_retracted_record_does_not_make_it_stale(self, memory):
        memory.retract(memory.decide("price", 4, evidence=EVIDENCE).id)
        assert memory.approve("p").status == "approved"

    def test_a_hint_does_not_make_it_stale(self, memory):
        memory.propose("seats", 1, id="q", source_type="current_state")
        memory.acting_as("agent:a").remember("seats", 2)
        assert memory.approve("q").status == "approved"


class TestDisplacement:
    @pytest.fixture(autouse=True)
    def _price(self, memory):
        memory.decide("price", 1, id="a", effective="2025-06-01", evidence=EVIDENCE)

    def test_deciding_another_value_for_the_same_start_is_an_overlap(self, memory):
        with refused(memory, Overlap, "2025-06-01.*supersedes"):
            memory.decide("price", 2, effective="2025-06-01", evidence=EVIDENCE)

    @pytest.mark.parametrize("fields", [{"value": 1}, {"value": 2, "supersedes": ["a"]}])
    def test_the_same_value_or_naming_the_record_is_no_overlap(self, memory, fields):
        memory.decide("price", id="b", effective="2025-06-01", evidence=EVIDENCE, **fields)
        assert memory.get("price").record.id == "b"

    def test_approving_at_the_same_start_replaces(self, memory):
        memory.propose("price", 2, id="b", effective="2025-06-01", evidence=EVIDENCE)
        memory.approve("b")
        assert (memory.get("price").value, memory.record("a").superseded_by) == (2, "b")

    def test_a_late_entry_about_the_past_slots_in(self, memory):
        memory.decide("price", 0, effective="2025-01-01", evidence=EVIDENCE)
        assert (memory.get("price").value, memory.get("price", as_of="2025-03-01").value) == (1, 0)

    def test_an_expired_record_does_not_give_way_to_the_one_it_displaced(self, memory):
        memory.decide("price", 2, effective="2025-07-01", expires="2025-08-01", evidence=EVIDENCE)
        assert memory.get("price").abstention.reason == "ended"

    def test_a_narrower_scope_cannot_supersede(self, memory):
        with refused(memory, InvalidRecord, "scope"):
            memory.decide("price", 2, scope={"market": "DE"}, supersedes=["a"], evidence=EVIDENCE)

    def test_a_decision_settles_the_notes_and_corrections_of_its_key(self, memory):
        memory.remember("price", 2, id="note")
        memory.remember("price", 3, id="fix", source_type="correction")
        assert set(memory.decide("price", 4, evidence=EVIDENCE).supersedes) == {"note", "fix"}
        assert (memory.get("price").action, memory.get("price").value) == ("answer", 4)


class TestClosing:
    @pytest.fixture(autouse=True)
    def _two_prices(self, memory):
        memory.decide("price", 1, id="a", effective="2025-01-01", evidence=EVIDENCE)
        memory.decide("price", 2, id="b", effective="2025-06-01", evidence=EVIDENCE)

    @pytest.mark.parametrize(("verb", "then", "now"), [("retire", 2, None), ("retract", 1, 1), ("erase", None, None)])
    def test_each_verb_leaves_its_own_past_and_present(self, memory, verb, then, now):
        getattr(memory, verb)("b")
        assert (memory.get("price", as_of="2025-07-01").value, memory.get("price").value) == (then, now)

    def test_what_was_believed_survives_a_retraction(self, memory):
        memory.retract("b")
        assert memory.get("price", known_at=2).value == 2

    def test_a_record_governs_until_its_retirement(self, memory):
        assert memory.retire("b", "2026-03-01").status == "approved"
        assert [memory.get("price", as_of=day).value for day in ("2026-02-28", "2026-03-01")] == [2, None]

    @pytest.mark.parametrize("effective", ["2025-06-01", "2025-05-01"])
    def test_a_started_record_cannot_be_retired_at_or_before_its_start(self, memory, effective):
        with refused(memory, InvalidRecord, "retract"):
            memory.retire("b", effective)

    def test_a_record_retired_before_it_starts_displaces_nothing(self, memory):
        memory.decide("price", 3, id="c", effective="2026-06-01", supersedes=["b"], evidence=EVIDENCE)
        memory.retire("c")
        assert (memory.get("price", as_of="2026-07-01").value, memory.get("price").upcoming) == (2, ())

    @pytest.mark.parametrize(
        ("verb", "id"),
        [("approve", "b"), ("reject", "b"), ("retire", "pending"), ("retract", "pending"), ("approve", "rejected")],
    )
    def test_a_verb_refuses_a_record_in_the_wrong_state(self, memory, verb, id):
        memory.propose("price", 3, id="pending")
        memory.reject(memory.propose("price", 4, id="rejected").id)
        with refused(memory, InvalidTransition, memory.record(id).status):
            getattr(memory, verb)(id)


class TestErasure:
    @pytest.fixture
    def secret(self):
        return {
            "value": "secret value",
            "text": "secret text",
            "reason": "secret reason",
            "aliases": ["secret alias"],
            "evidence": {"ref": "secret ref", "quote": "secret quote"},
        }

    @pytest.mark.parametrize("ending", [None, "reject", "retire", "retract", "revert"])
    def test_erased_content_is_absent_from_every_read(self, memory, secret, ending):
        memory.propose("contact", id="a", scope={"team": "secret team"}, **secret)
        if ending != "reject":
            memory.approve("a", reason="secret approval")
        if ending:
            getattr(memory, ending)(2 if ending == "revert" else "a", reason="secret ending")
        memory.propose("contact", "public", id="p", supersedes=["a"])
        reads = [memory.erase("a", "Asked for by its subject."), memory.record("a"), memory.diff("p"), memory.inbox()]
        reads += [memory.records(), memory.records(status="erased"), memory.timeline("contact"), memory.log()]
        for position in range(len(memory.log())):
            reads += [memory.get("contact", known_at=position), memory.ask("Who is the contact?", known_at=position)]
            scoped = memory.get("contact", scope={"team": "secret team"}, known_at=position)
            reads += [scoped.verdicts, scoped.abstention, scoped.to_prompt()]
        assert "secret" not in repr(reads)

    def test_erased_content_is_absent_from_errors(self, memory, secret):
        memory.propose("contact", "public", id="p", evidence=EVIDENCE)
        memory.decide("contact", id="a", **secret)
        memory.erase("a")
        for error, attempt in [
            (StaleProposal, lambda: memory.approve("p")),
            (IdTaken, lambda: memory.remember("contact", "other", id="a")),
            (InvalidTransition, lambda: memory.confirm("a")),
            (InvalidTransition, lambda: memory.retire("a")),
        ]:
            with refused(memory, error) as caught:
                attempt()
            assert "secret" not in repr((caught.value, vars(caught.value)))

    def test_the_log_keeps_that_it_happened(self, memory):
        memory.remember("contact", "Ann", id="a")
        memory.erase("a", "On request.")
        last = memory.log()[-1]
        assert (last.verb, last.ids, last.actor, last.reason) == ("erase", ("a",), "owner", "On request.")


class TestOrderOfErrors:
    @pytest.mark.parametrize(
        ("error", "actor", "fields"),
        [
            (NotFound, "ann", {"supersedes": ["nothing"], "id": "a", "confidence": 2}),
            (NotAuthorized, "ann", {"id": "a", "confidence": 2}),
            (IdTaken, "cfo", {"id": "a", "confidence": 2}),
            (InvalidRecord, "cfo", {"confidence": 2}),
            (MissingEvidence, "cfo", {}),
            (Overlap, "cfo", {"evidence": EVIDENCE}),
        ],
    )
    def test_decide_reports_the_first_fault(self, governed, error, actor, fields):
        governed.decide("price", 1, id="a", effective="2025-01-01", evidence=EVIDENCE)
        with refused(governed, error):
            governed.acting_as(actor).decide("price", 2, effective="2025-01-01", **fields)

    @pytest.mark.parametrize(
        ("error", "actor", "id", "terms"),
        [
            (NotFound, "ann", "nothing", {"effective": "soon"}),
            (NotAuthorized, "ann", "a", {"effective": "soon"}),
            (InvalidTransition, "cfo", "a", {"effective": "soon"}),
            (InvalidRecord, "cfo", "p", {"effective": "soon"}),
            (MissingEvidence, "cfo", "p", {}),
            (StaleProposal, "cfo", "p", {"evidence": EVIDENCE}),
        ],
    )
    def test_approve_reports_the_first_fault(self, governed, error, actor, id, terms):
        governed.propose("price", 2, id="p")
        governed.decide("price", 1, id="a", evidence=EVIDENCE)
        with refused(governed, error):
            governed.acting_as(actor).approve(id, **terms)

    @pytest.mark.parametrize("verb", ["reject", "retire", "retract", "erase"])
    @pytest.mark.parametrize(("error", "id"), [(NotFound, "nothing"), (NotAuthorized, "a")])
    def test_a_faulty_reason_is_reported_after_the_id_and_the_right(self, memory, verb, error, id):
        memory.remember("seats", 1, id="a")
        with refused(memory, error):
            getattr(memory.acting_as("agent:a"), verb)(id, reason="\0")


class TestBadInput:
    @pytest.mark.parametrize(
        ("field", "build", "limit", "named"),
        [
            ("key", lambda n: "k" * n, 512, "512"),
            ("text", lambda n: "t" * n, MB, "1 MB"),
            ("text", lambda n: "é" * n, MB // 2, "1 MB"),
            ("value", lambda n: "v" * n, MB, "1 MB"),
            ("evidence", lambda n: {"ref": "r", "quote": "q" * n}, MB, "1 MB"),
            ("scope", lambda n: {f"name{i}": "x" for i in range(n)}, 32, "32"),
            ("value", nested, 64, "64"),
        ],
    )
    def test_a_limit_can_be_reached_but_not_passed(self, memory, field, build, limit, named):
        fields = {"key": "seats", "value": 1}
        assert memory.remember(**{**fields, field: build(limit)}).status == "noted"
        with refused(memory, InvalidRecord, f"{field}.*{named}"):
            memory.remember(**{**fields, field: build(limit + 1)})

    def test_a_question_over_64_kb_is_refused(self, memory):
        with pytest.raises(InvalidQuestion, match="64 KB"):
            memory.ask("?" * (64 * 1024 + 1))

    def test_an_imported_file_is_limited(self, memory, tmp_path):
        with (tmp_path / "sparse.csv").open("wb") as file:
            file.truncate(2 * 2**30 + 1)
        with refused(memory, InvalidRecord, "2 GB"):
            memory.load(tmp_path / "sparse.csv")

    @pytest.mark.parametrize(
        "fields",
        [
            *({name: "a\0b"} for name in ("id", "key", "value", "unit", "text", "reason", "verify_with")),
            *({"value": ["\0"]}, {"value": {"\0": 1}}, {"scope": {"a": "\0"}}, {"scope": {"\0": "a"}}),
            *({"aliases": ["\0"]}, {"evidence": {"ref": "\0"}}, {"evidence": {"quote": "\0"}}),
        ],
    )
    def test_nul_is_refused_in_any_text(self, memory, fields):
        with refused(memory, InvalidRecord, "NUL"):
            memory.remember(**{"key": "seats", "value": 1, **fields})

    @pytest.mark.parametrize(
        ("fields", "named"),
        [
            ({"value": None}, "value or a text"),
            ({"value": None, "text": " "}, "value or a text"),
            ({"value": float("nan")}, "finite"),
            ({"value": b"bytes"}, "value"),
            ({"value": nested(5000)}, "64"),
            ({"key": " "}, "key"),
            ({"text": "\ud800"}, "Unicode"),
            ({"source_type": "sumary"}, "summary"),
            ({"kind": "elevation"}, "kind"),
            ({"scope": {"market": ["DE", ["FR"]]}}, "scope"),
            ({"scope": {"Market": "DE", "market": "FR"}}, "two values"),
            ({"effective": "2026-02-30"}, "effective"),
            ({"effective": "2026-03-01", "expires": "2026-03-01"}, "expire"),
            ({"expires": "2025-01-01"}, "expire"),
            ({"temporary": True}, "expires"),
            ({"confidence": 1.1}, "confidence"),
            ({"certainty": "sure"}, "certainty"),
            ({"handling": "answer"}, "handling"),
            ({"evidence": {"url": "x"}}, "evidence"),
            ({"expries": "2027-01-01"}, "expires"),
        ],
    )
    def test_a_senseless_record_is_refused_by_name(self, memory, fields, named):
        with refused(memory, InvalidRecord, named):
            memory.remember(**{"key": "seats", "value": 1, **fields})

    @pytest.mark.parametrize("link", ["supersedes", "derived_from"])
    def test_a_link_must_lead_to_a_record(self, memory, link):
        with refused(memory, NotFound, "nothing"):
            memory.remember("seats", 1, **{link: ["nothing"]})

    @pytest.mark.parametrize("clock", [datetime.now, lambda: "2026-01-01", utc("2026-01-01")])
    def test_a_clock_must_give_an_aware_datetime(self, open_memory, clock):
        with pytest.raises(InvalidArgument, match="clock"):
            open_memory(clock=clock)
