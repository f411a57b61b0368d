"""Tests the exact warnings of a diff, and the reason that the inbox gives for each item."""

import pytest

from support.clock import utc
from support.records import EVIDENCE, ids

DE, PRO = {"market": "DE"}, {"plan": "pro"}
MAIL = {"ref": "mail", "quote": "Cut it."}


def decide(memory, id, value, effective, **fields):
    return memory.decide("price", value, id=id, effective=effective, evidence=EVIDENCE, **fields)


def diff(memory, **fields):
    return memory.diff(memory.propose(**{"key": "price", "value": 3, "evidence": MAIL, **fields}).id)


def test_a_diff_gives_every_warning_and_each_record_as_it_stands(memory, clock):
    memory.policy.apply({"domains": {"pricing": {"keys": ["price"], "require": ["reason"]}}})
    memory.propose("price", 3, id="p", evidence=EVIDENCE, effective="2025-06-01", expires="2026-06-01")
    decide(memory, "a", 1, "2025-01-01", reason="Cost.", expires="2027-01-01")
    memory.remember("price", 2, id="file", source_type="source_file", effective="2025-01-02", expires="2026-03-01")
    found = memory.diff("p")
    assert found.warnings == (
        "It cannot be approved yet: the domain pricing requires a reason.",
        "a was admitted after this was proposed, so approval must name it as seen.",
        "It would be overruled by file.",
        "Nothing would be in force from 2026-06-01 on.",
    )
    assert (found.proposed, found.current, found.stale_since) == tuple(map(memory.record, ("p", "file", "a")))
    assert found.overruled_by == (memory.record("file"),)
    assert [(record.id, record.status) for record in found.timeline] == [
        ("a", "history"),
        ("file", "noted"),
        ("p", "approved"),
    ]


def test_what_it_supersedes_has_its_say_in_what_it_lacks(memory):
    decide(memory, "a", 1, "2025-01-01")
    memory.policy.apply({"domains": {"pricing": {"keys": ["price"], "require": ["reason"]}}})
    lacks = "It cannot be approved yet: the domain pricing requires a reason."
    assert diff(memory, key="fee", supersedes=["a"]).warnings == (lacks,)


def test_the_first_five_that_it_would_conflict_with_are_named(memory):
    rows = [{"id": f"r{n}", "value": 10 + n} for n in range(6)]
    memory.load(rows, key="price", source_type="runbook", overlaps="keep")
    found = diff(memory, source_type="incident")
    assert (found.warnings, len(found.overruled_by)) == (("It would conflict with r5, r4, r3, r2, r1.",), 6)


@pytest.mark.parametrize(
    ("fields", "warnings"),
    [
        ({"evidence": EVIDENCE}, ("Its evidence is that of the current record, which says something else.",)),
        ({"evidence": EVIDENCE, "value": 1}, ()),
        ({"text": "Ask first.", "value": None, "handling": "warn"}, ()),
    ],
)
def test_borrowed_evidence_is_a_fault_only_for_another_value_and_a_constraint_has_no_rival(memory, fields, warnings):
    decide(memory, "a", 1, "2025-01-01")
    assert diff(memory, **fields).warnings == warnings


def test_a_proposal_that_is_already_superseded_would_never_take_effect(memory):
    memory.propose("price", 3, id="p", evidence=MAIL)
    memory.decide("fee", 4, id="b", supersedes=["p"], evidence=EVIDENCE)
    assert memory.diff("p").warnings == ("It would never take effect.",)
    assert [item.reason for item in memory.inbox()] == ["b supersedes it; reject it to close it."]


def test_the_gaps_are_those_that_end_at_its_start_or_later(memory):
    decide(memory, "a", 1, "2020-01-01", expires="2021-01-01")
    decide(memory, "b", 2, "2022-01-01", expires="2023-01-01")
    decide(memory, "sale", 4, "2022-02-01", expires="2022-03-01", temporary=True)
    decide(memory, "c", 5, "2027-01-01")
    memory.retract(decide(memory, "wrong", 6, "2023-06-01").id)
    memory.remember("price", text="Add the tax.", handling="warn")
    found = diff(memory, id="p", effective="2024-01-01", expires="2025-01-01")
    assert ids(found.timeline) == ["a", "b", "sale", "p", "c"]
    assert found.gaps == ((utc("2023-01-01"), utc("2024-01-01")), (utc("2025-01-01"), utc("2027-01-01")))
    assert found.warnings == (
        "Nothing would be in force from 2023-01-01 until 2024-01-01.",
        "Nothing would be in force from 2025-01-01 until 2027-01-01.",
    )


def test_each_item_of_the_inbox_says_why_it_waits(memory, files):
    files["decisions.md"] = "- tax: 19 %\n"
    memory.sync(files)
    files["decisions.md"] = ""
    memory.acting_as("agent:a").sync(files)
    memory.elevate("runbook", "decision", "incident", DE, "2026-01-02")
    memory.remember("rooms", 1, effective="2027-01-01", certainty="unresolved")
    memory.remember("rooms", text="Never book it.", source_type="unresolved", handling="block")
    memory.remember("seats", 1, id="old", effective="2025-01-01")
    memory.remember("date", text="When?", source_type="unresolved", id="when")
    decide(memory, "de", 1, "2025-01-01", scope=DE)
    decide(memory, "pro", 2, "2025-01-02", scope=PRO)
    memory.remember("price", 3, id="gist", source_type="summary", scope=DE)
    memory.remember("price", 4, source_type="preference", scope=DE)
    memory.propose("fee", 1, id="p")
    assert [(item.kind, item.reason, *ids(item.records)) for item in memory.inbox()] == [
        ("proposal", "It awaits approval.", "p"),
        ("removal", "It is no longer in notes/decisions.md; retire it, or put it back.", memory.get("tax").record.id),
        ("conflict", "Claims of equal authority differ (market=DE; plan=pro).", "pro", "de"),
        ("open_question", "It is unresolved.", "when"),
        ("stale", "It dates from 2025-01-01; confirm, revise or retire it.", "old"),
        ("disagreement", "It disagrees with de, which governs.", "gist", "de"),
    ]
    assert all(record == memory.record(record.id) for item in memory.inbox() for record in item.records)
