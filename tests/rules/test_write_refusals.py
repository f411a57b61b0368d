"""Tests the exact message of each write that is refused or held back."""

from decimal import Decimal

import pytest

from inforce import InforceError
from support.records import EVIDENCE

DE = {"market": "DE"}
POLICY = {
    "timezone": "Europe/Berlin",
    "evidence_root": ".",
    "scopes": {"market": {"DE": ["Germany"], "FR": []}},
    "domains": {
        "pricing": {"keys": ["price"], "approvers": ["owner", "cfo"]},
        "legal": {"keys": ["terms"], "require": ["reason", "verified_evidence"]},
        "board": {"keys": ["budget"], "quorum": 2},
    },
}
NO_EVIDENCE = "a decision needs evidence: a ref, where a reviewer can check it, and the supporting quote"
ASK_AN_APPROVER = "that takes an approver of pricing (owner, cfo). Ask them, or `propose` the change."
TAKEN = "The id 'a' belongs to a record with other content. Use another id, or `revise` it."
UNKNOWN = "No record has the id 'nothing'. `records` lists those that exist."
OVER = (
    "It would expire (2025-12-31T23:00:00+00:00) at or before its start (2026-02-01T00:00:00+00:00); "
    "give an earlier `effective` or a later `expires`."
)
ONE_ROW = "Nothing was written. Correct this row:\n  row 1: "


@pytest.fixture
def memory(open_memory, clock, tmp_path):
    (tmp_path / "board.md").write_text("Agreed.")
    memory = open_memory(policy=POLICY)
    memory.decide("price", 1, id="a", effective="2025-01-01", evidence=EVIDENCE)
    memory.propose("price", 2, id="p", expires="2026-01-01T23:00Z", evidence=EVIDENCE)
    clock.set("2026-02-01")
    return memory


def refusal(write, *given, **fields):
    with pytest.raises(InforceError) as refused:
        write(*given, **fields)
    return f"{type(refused.value).__name__}: {refused.value}"


def test_an_unauthorized_actor_is_told_whom_to_ask(memory):
    ann, agent = memory.acting_as("ann"), memory.acting_as("agent:a")
    for verb, id in (("reject", "p"), ("retire", "a"), ("retract", "a"), ("erase", "a")):
        assert refusal(getattr(ann, verb), id) == f"NotAuthorized: ann may not {verb} {id}; {ASK_AN_APPROVER}"
    assert refusal(ann.approve, "p") == f"NotAuthorized: ann may not approve this record; {ASK_AN_APPROVER}"
    assert refusal(ann.revert, 1) == f"NotAuthorized: ann may not revert a change to a; {ASK_AN_APPROVER}"
    assert refusal(ann.decide, "fee", 1, supersedes=["a"]) == (
        f"NotAuthorized: ann may not approve what this record supersedes; {ASK_AN_APPROVER}"
    )
    assert refusal(agent.decide, "fee", 1) == (
        "NotAuthorized: agent:a may not approve this record; that takes a person. Ask them, or `propose` the change."
    )
    assert refusal(agent.elevate, "runbook", "decision") == (
        "NotAuthorized: agent:a may not grant temporary authority; ask a person to do it."
    )


def test_what_a_limited_reader_may(memory):
    memory.policy.apply({"readers": {"ann": {"keys": ["price"], "hide": ["history"]}}})
    ann, because = memory.acting_as("ann"), "because the policy's [readers] limit what it sees."
    assert refusal(ann.decide, "price", 1) == f"NotAuthorized: ann may not use `decide`, {because}"
    assert refusal(ann.remember, "fee", 1) == f"NotAuthorized: ann may not write to the key 'fee', {because}"


def test_a_record_of_the_wrong_status(memory):
    memory.erase(memory.remember("fee", 1, id="e").id)
    for verb, id, status, needed in [
        ("approve", "a", "approved", "pending"),
        ("reject", "a", "approved", "pending"),
        ("retire", "p", "pending", "admitted"),
        ("retract", "p", "pending", "admitted"),
        ("erase", "e", "erased", "not erased yet"),
    ]:
        assert refusal(getattr(memory, verb), id) == (
            f"InvalidTransition: The status of {id} is {status}, and `{verb}` takes a record that is {needed}."
        )


def test_a_transaction_that_cannot_be_reverted(memory):
    report = memory.report(memory.get("fee"), "too_rigid").position
    memory.erase("p")
    memory.revert(1)
    for position, why in {
        0: "That transaction set the policy. Use `policy rollback` to undo it.",
        report: "That transaction is a report, which changed no record. `policy apply` answers it.",
        report + 1: "An erasure cannot be reverted. Write the record again if it is still needed.",
        1: "Nothing of that transaction is left to undo: it was reverted or overtaken since.",
    }.items():
        assert refusal(memory.revert, position) == f"InvalidTransition: {why}"


def test_an_id_that_is_unknown_or_taken(memory):
    for verb in (memory.propose, memory.remember, memory.decide):
        assert refusal(verb, "fee", 1, id="a") == f"IdTaken: {TAKEN}"
        assert refusal(verb, "fee", 1, derived_from=["nothing"]) == f"NotFound: {UNKNOWN}"
    assert refusal(memory.elevate, "runbook", "decision", "incident", DE, "2026-02-02", id="a") == f"IdTaken: {TAKEN}"
    assert refusal(memory.load, [{"id": "a", "value": 1}]) == f"IdTaken: {ONE_ROW}{TAKEN}"
    assert refusal(memory.load, [{"value": 1, "derived_from": ["nothing"]}]) == f"NotFound: {ONE_ROW}{UNKNOWN}"
    assert refusal(memory.load, [{"id": "b", "value": 1}, {"id": "b", "value": 2}]) == (
        "IdTaken: Nothing was written. Correct this row:\n"
        "  row 2: The id 'b' is also that of row 1; give each row its own."
    )


def test_a_record_that_makes_no_sense(memory):
    narrower = (
        "A record for market=DE; plan=pro cannot supersede a, which is for everywhere. "
        "An exception is a new scope, not a replacement: leave out `supersedes`."
    )
    for fields, why in [
        ({}, "A record needs a value or a text; give one."),
        ({"text": "Five.", "unit": "USD"}, "A unit needs a value; give the value, or leave out the unit."),
        ({"value": 1, "temporary": True}, "A temporary record needs `expires`; say when it ends."),
        ({"value": 1, "expires": "2026-01-01"}, OVER),
        ({"value": 1, "scope": DE | {"plan": "pro"}, "supersedes": ["a"]}, narrower),
    ]:
        assert refusal(memory.remember, "fee", **fields) == f"InvalidRecord: {why}"
        assert refusal(memory.load, [fields], source_type="summary") == f"InvalidRecord: {ONE_ROW}{why}"


def test_a_retirement_before_the_start(memory):
    assert refusal(memory.retire, "a", "2025-01-01") == (
        "InvalidRecord: a has been in force since 2025-01-01 and cannot be retired at or before that. "
        "Give a later `effective`, or `retract` it if it was never right."
    )


def test_a_refused_approval_says_what_it_lacks(memory):
    lacks = "MissingEvidence: This cannot be approved yet:"
    assert refusal(memory.decide, "fee", 1) == f"{lacks} {NO_EVIDENCE}."
    assert refusal(memory.decide, "terms", 1, evidence=EVIDENCE) == f"{lacks} the domain legal requires a reason."
    assert refusal(memory.decide, "terms", 1, evidence=EVIDENCE, reason="Law.") == (
        f"{lacks} the domain legal requires a quote from a file under the policy's evidence_root."
    )
    misquoted = {"ref": "board.md", "quote": "Refused."}
    mismatch = "The quote 'Refused.' is not in board.md; copy the exact words, or name the file that has them."
    assert refusal(memory.decide, "fee", 1, evidence=misquoted) == f"EvidenceMismatch: {mismatch}"
    assert refusal(memory.load, [{"value": 1}], evidence=misquoted) == f"EvidenceMismatch: {ONE_ROW}{mismatch}"


def test_a_proposal_that_was_overtaken(memory):
    memory.propose("price", 3, id="late", evidence=EVIDENCE)
    memory.decide("price", 4, id="b", evidence=EVIDENCE)
    assert refusal(memory.approve, "late") == (
        "StaleProposal: b was admitted to this line after late was proposed, so approving would change '4' to '3'. "
        "To go ahead, approve with seen=b."
    )


def test_values_that_would_be_in_force_at_once(memory):
    row = {"id": "b", "key": "price", "value": 2, "effective": "2025-01-01", "evidence": EVIDENCE}
    ways_out = (
        "If they are a history, use overlaps=series (--overlaps series): the later date displaces the earlier. "
        "To let both stand as a conflict, use overlaps=keep."
    )
    assert refusal(memory.load, [row]).split("\n") == [
        "Overlap: Nothing was written. These values would be in force at the same time:",
        "  'price': '1' from 2025-01-01 (record a) and '2' from 2025-01-01 (row 1)",
        ways_out,
    ]
    for pairs, rest in ((20, []), (22, ["  and 2 more"])):
        rows = [{"key": f"k{n}", "value": value} for n in range(pairs) for value in (1, 2)]
        assert refusal(memory.load, rows, evidence=EVIDENCE).split("\n")[21:] == [*rest, ways_out]
    memory.load([row], overlaps="keep")
    assert refusal(memory.decide, **row | {"id": "c", "value": 3}) == (
        "Overlap: Another value is already approved from 2025-01-01, in a, b. "
        "Name it in `supersedes` to replace it, or give another `effective`."
    )


def test_rows_that_supersede_each_other(memory):
    rows = [{"id": id, "value": 1, "supersedes": [other]} for id, other in ("xy", "yx")]
    cycle = "Rows supersede each other in a cycle (x > y > x); remove one link."
    assert refusal(memory.load, rows) == (
        f"InvalidRecord: Nothing was written. Correct these rows:\n  row 1: {cycle}\n  row 2: {cycle}"
    )


def test_temporary_authority_that_makes_no_sense(memory):
    memory.retire("a")
    sound = {"source_type": "runbook", "outranks": "decision", "mode": "incident", "scope": DE, "expires": "2026-02-02"}
    for fields, why in [
        ({"outranks": "runbook"}, "A source type cannot outrank itself; give another one in `outranks`."),
        ({"scope": {}}, "Temporary authority needs a scope, such as service=payments; it never holds everywhere."),
        ({"expires": None}, "Temporary authority needs an end: give `expires`, or the id of a record in `until`."),
        ({"until": "a"}, "`until` names a, whose status is history; name one that is open."),
        (
            {"expires": "2026-03-01"},
            "The policy's max_elevation allows no end after 2026-02-08T01:00:00+01:00; give an earlier `expires`.",
        ),
    ]:
        assert refusal(memory.elevate, **sound | fields) == f"InvalidRecord: {why}"


def nested(depth, wrap):
    return wrap(nested(depth - 1, wrap)) if depth else 1


def test_a_faulty_field_is_named_with_its_fault(memory):
    too_many_digits, too_large = (
        "has more than the limit of 1000 digits",
        "is larger than the limit of 1 MB; shorten it",
    )
    too_deep = "is nested deeper than the limit of 64 levels"
    for field, given, fault in [
        ("key", "k" * 513, "is longer than the limit of 512 characters; shorten it"),
        ("id", " ", "is empty"),
        ("text", 1.5, "must be text, not float"),
        ("text", "\ud800", "is not valid Unicode; check the encoding that it came from"),
        ("text", "a\0", "contains a NUL character; remove it"),
        ("text", "é" * (2**19 + 1), too_large),
        ("value", ["x" * 2**19] * 2, too_large),
        ("value", ["é" * 2**19], too_large),
        ("value", nested(65, lambda inner: [inner]), too_deep),
        ("value", nested(65, lambda inner: {"a": inner}), too_deep),
        ("value", {1: 2}, "has a mapping whose names are not all text"),
        ("value", {1}, "must be a number, text, a boolean or JSON, not set"),
        ("value", float("inf"), "must be a finite number, not Infinity"),
        *(
            ("value", number, too_many_digits)
            for number in (10**1000, -(10**1000), Decimal("1e1000"), Decimal("1e-1001"))
        ),
        ("effective", 1.5, "must be a date, a datetime or ISO text, not float"),
        ("effective", "soon", "'soon' is not an ISO date or time; write 2026-10-05 or 2026-10-05T09:00Z"),
        ("scope", ["DE"], "must map names to values, such as {'market': 'DE'}, not be a list"),
        ("scope", "plan=pro; DE", "'DE' is not of the form NAME=VALUE"),
        ("scope", "plan=pro; Plan=team", "gives 'plan' two values; for several, give one list, such as plan=[DE, AT]"),
        ("scope", {"": "x"}, "has a name that is empty"),
        ("scope", {"plan": ""}, "has a value for 'plan' that is empty"),
        ("scope", {f"n{n}": "x" for n in range(33)}, "has more than the limit of 32 names"),
        (
            "scope",
            {"market": "Germny"},
            "has 'Germny', not a declared market (did you mean 'germany'?); the policy has 'DE, FR'",
        ),
        ("scope", {"market": "Peru"}, "has 'Peru', not a declared market; the policy has 'DE, FR'"),
    ]:
        assert refusal(memory.remember, **{"value": 1, field: given}) == f"InvalidRecord: The field {field} {fault}."


def test_what_was_given_is_quoted_up_to_sixty_characters_with_the_nearest_name(memory):
    for id, quoted in (("x" * 60, "x" * 60), ("x" * 61, "x" * 59 + "…")):
        assert refusal(memory.record, id) == f"NotFound: {UNKNOWN.replace('nothing', quoted)}"
    assert refusal(memory.remember, value=1, source_type="Run Boo").startswith(
        "InvalidRecord: The field source_type 'Run Boo' is not a source type (did you mean 'runbook'?); "
        "use one of live_check, source_file, "
    )


def test_what_is_just_within_a_limit_is_kept(memory):
    for field, given in [
        ("key", "k" * 512),
        ("text", "x" * 2**20),
        ("value", ["x" * (2**20 - 4)]),
        ("value", nested(64, lambda inner: [inner])),
        ("value", nested(64, lambda inner: {"a": inner})),
        *(
            ("value", number)
            for number in (10**1000 - 1, Decimal("1e999"), Decimal("1e-1000"), Decimal("-" + "9" * 1000))
        ),
        ("scope", {f"n{n}": "x" * 512 for n in range(32)}),
    ]:
        assert getattr(memory.propose(**{"value": 1, field: given}), field) == given


def test_a_malformed_actor_name_is_refused(memory):
    for actor, fault in {
        "": "is empty.",
        "a\tb": "'a\\tb' has a character that cannot be printed; remove it.",
        "Agent: ": "'Agent:' has no name; write agent:NAME.",
    }.items():
        assert refusal(memory.acting_as, actor) == f"InvalidArgument: The actor {fault}"
    assert [memory.acting_as(actor).actor for actor in ("SYSTEM: a:b", "Team: a", "Agent")] == [
        "system:a:b",
        "Team: a",
        "Agent",
    ]


def test_a_row_that_is_held_back_is_told_why(memory):
    memory.decide("fee", 1, id="fee", source_type="runbook")
    memory.remember("seats", 1, id="file", source_type="source_file")
    memory.remember("rooms", 1, id="note")
    note = {"key": "other", "source_type": "current_state"}
    for value, (actor, fields, why) in enumerate(
        [
            ("ann", {"key": "price"}, "ann may not approve it"),
            ("ann", {"key": "other"}, NO_EVIDENCE),
            ("ann", {"key": "budget", "evidence": EVIDENCE}, "it has one of 2 approvals"),
            ("ann", {"key": "other", "status": "noted"}, "a decision needs approval"),
            ("ann", note | {"key": "price"}, "the domain pricing has approvers"),
            ("ann", {"key": "fee", "source_type": "runbook"}, "it would replace fee, which is approved"),
            ("ann", note | {"supersedes": ["fee"]}, "it supersedes fee, which is approved"),
            ("ann", note | {"supersedes": ["file"]}, "it supersedes file, whose source type ranks higher"),
            ("ann", note | {"supersedes": ["p"]}, "it supersedes p, which is not admitted"),
            ("agent:a", note | {"supersedes": ["note"]}, "it supersedes note, which agent:a may not retire"),
            ("agent:a", note | {"source_type": "runbook"}, "an agent may not note a runbook"),
            ("agent:a", note | {"state": "blocked"}, "an agent may not block"),
        ]
    ):
        report = memory.acting_as(actor).load([{"value": value, **fields}], dry_run=True)
        assert (report.statuses, report.warnings) == ({"pending": 1}, (f"row 1 arrived pending, because {why}.",))
