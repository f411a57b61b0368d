"""Tests which rows `publication.json` has, and what each of them says."""

import json
import re

import pytest

from inforce import Memory
from support.records import EVIDENCE

DE, PRO = {"market": "DE"}, {"plan": "pro"}
START = "2025-06-01"
GROUPS = ("constraints", "approved", "withheld", "notes", "pending", "upcoming", "history", "elevations")


@pytest.fixture
def published(memory, tmp_path):
    """Publishes, and gives the groups that have rows; of each row, the fields that are named, or else all."""

    def publish(*fields):
        memory.admin.publish(tmp_path / "out", into=tmp_path / "AGENTS.md")
        data = json.loads((tmp_path / "out" / "publication.json").read_text())
        rows = {group: data[group] for group in GROUPS if data[group]}
        return {group: [tuple(map(row.get, fields)) if fields else row for row in rows[group]] for group in rows}

    return publish


def decide(memory, id, key="price", value=1, **fields):
    return memory.decide(key, value, id=id, **{"evidence": EVIDENCE, "effective": START, **fields})


def test_a_row_says_all_that_a_reader_needs(memory, published):
    memory.policy.apply({"domains": {"all": {"keys": ["*"], "owner": "cfo"}, "rest": {"keys": ["x"]}}})
    decide(memory, "a", unit="USD", text="One.", scope=DE, expires="2027-01-01")
    memory.propose("fee", 2, id="p", expires="2027-01-01")
    common = {"owner": "cfo", "source_type": "decision", "author": "owner", "ends": "2027-01-01T00:00:00Z"}
    assert published() == {
        "approved": [
            {
                "key": "price",
                "scope": DE,
                "status": "approved",
                "action": "answer",
                "value": 1,
                "unit": "USD",
                "id": "a",
            }
            | {"text": "One.", "effective": "2025-06-01T00:00:00Z", "approvers": ["owner"], "evidence": "minutes"}
            | common
        ],
        "withheld": [
            {"key": "fee", "scope": {}, "action": "verify_first", "owner": "cfo", "id": "p"}
            | {"reasons": ["a proposal awaits evidence and approval"]}
        ],
        "pending": [{"key": "fee", "scope": {}, "status": "pending", "value": 2, "id": "p"} | common],
    }


def test_each_record_is_in_the_group_of_its_standing(memory, published):
    decide(memory, "replaced", effective="2025-01-01")
    decide(memory, "now", value=2)
    decide(memory, "next", value=3, effective="2027-01-01")
    decide(memory, "ended", value=4, temporary=True, expires="2025-07-01", effective="2025-06-02")
    decide(memory, "archived", source_type="archive", effective="2025-06-03")
    decide(memory, "overruled", source_type="summary", effective="2025-06-04")
    memory.reject(memory.propose("price", 5, id="rejected").id)
    memory.acting_as("agent:a").remember(text="Ann likes tea.", id="hint")
    memory.remember(text="Lunch is at noon.", id="keyless")
    memory.remember("seats", 6, id="noted")
    memory.remember(text="Add the tax.", handling="warn", id="mind")
    memory.decide(text="Never refund.", source_type="correction", id="ban")
    memory.elevate("runbook", "decision", "incident", DE, "2026-01-02", id="lift")
    assert published("id", "status", "action") == {
        "constraints": [("ban", "approved", "block"), ("mind", "noted", "warn")],
        "approved": [("now", "approved", "answer")],
        "notes": [("noted", "noted", "answer"), ("hint", "hint", "warn"), ("keyless", "noted", "answer")],
        "upcoming": [("next", "upcoming", None)],
        "history": [(id, id, None) for id in ("replaced", "ended", "archived", "overruled", "rejected")],
        "elevations": [("lift", "approved", None)],
    }
    assert published("text")["elevations"] == [("runbook outranks decision",)]


def test_a_value_comes_with_its_cautions(memory, published):
    decide(memory, "a", certainty="contested")
    memory.remember("price", text="Never round it.", source_type="correction")
    decide(memory, "b", effective="2028-01-01")
    decide(memory, "c", effective="2027-01-01")
    memory.acting_as("agent:a").remember("price", 2, effective="2026-06-01")
    cautions = ["it is contested", "a constraint limits what may be done with it"]
    assert published("reasons")["approved"] == [([*cautions, "another record starts 2027-01-01"],)]
    rows = [{"value": n, "effective": f"{2030 + n}-01-01"} for n in range(17)]
    memory.load(rows, key="price", evidence=EVIDENCE, overlaps="series")
    assert published("reasons")["approved"] == [([*cautions, "another record starts 2027-01-01"],)]
    decide(memory, "d", effective="2029-01-01")
    assert published("reasons")["approved"] == [([*cautions, "other records start later"],)]


def test_a_ruling_without_an_approved_value_is_withheld_with_its_reason(memory, published, tmp_path):
    memory.load([{"id": id, "value": id} for id in "xyz"], key="disputed", evidence=EVIDENCE, overlaps="keep")
    decide(memory, "a", "overruled")
    memory.remember("overruled", 2, id="note")
    decide(memory, "b", "parked", state="parked")
    memory.propose("proposed", 1, id="p", evidence=EVIDENCE)
    memory.acting_as("agent:a").remember("summed", 1, id="s", source_type="summary")
    assert published("id", "action", "reasons", "related")["withheld"] == [
        ("z", "verify_first", ["conflict: claims of equal authority differ"], ["y", "x"]),
        ("note", "warn", ["a note that was not reviewed governs"], None),
        ("b", "answer_context", ["it is parked"], None),
        ("p", "verify_first", ["a proposal awaits approval"], None),
        ("s", "answer_context", ["it is an agent's unreviewed note", "a summary only orients"], None),
    ]
    unsettled = (tmp_path / "AGENTS.md").read_text().partition("### No value")[2]
    assert re.findall(r"(?m)^\| (\w+) \| everywhere", unsettled) == ["disputed", "parked"]


def test_a_scope_has_a_row_only_where_the_wider_ones_say_something_else(memory, published):
    decide(memory, "all")
    decide(memory, "de", value=2, scope=DE)
    memory.remember("price", 2, id="same", source_type="summary", scope=DE | {"city": "Bonn"})
    memory.remember("price", text="Ask first.", id="ask", handling="warn", scope=PRO)
    assert published("scope", "id", "action", "related")["approved"] == [
        ({}, "all", "answer", None),
        (DE, "de", "answer", None),
        (PRO, "all", "warn", ["ask"]),
        (DE | PRO, "de", "warn", ["ask"]),
    ]


def test_a_scope_in_which_nothing_ever_applies_has_no_row(memory, published):
    memory.retire(decide(memory, "never", effective="2027-01-01").id)
    decide(memory, "de", scope=DE, effective="2028-01-01")
    assert published("id", "scope")["withheld"] == [("de", DE)]


def test_a_claim_that_governs_somewhere_is_not_history(memory, published):
    decide(memory, "all")
    decide(memory, "de", value=2, scope=DE)
    memory.remember("seats", 1, id="seats")
    memory.remember("seats", 2, id="de-seats", scope=DE)
    assert published("id") == {"approved": [("all",), ("de",)], "notes": [("seats",), ("de-seats",)]}


def test_temporary_authority_has_a_row_where_it_changes_the_ruling(memory, published, clock):
    decide(memory, "a")
    decide(memory, "fee", "fee")
    memory.remember("price", 2, id="run", source_type="runbook")
    memory.elevate("runbook", "decision", "incident", DE, "2026-01-05", id="lift")
    rows = published("id", "scope", "reasons", "related")
    assert rows["approved"] == [("fee", {}, None, None), ("a", {}, None, None)]
    assert rows["notes"] == [("run", DE, ["temporary authority changes the order of source types"], ["lift"])]
    memory.policy.apply({"max_elevation": "1d"})
    clock.set("2026-01-02T00:00:00.000003")
    assert published("id") == {"approved": [("fee",), ("a",)], "history": [("run",)]}


def test_a_scope_that_has_become_an_alias_is_published_as_it_is_asked_for(memory, published):
    decide(memory, "a", scope={"market": "Germany"})
    memory.decide(text="Ship by rail.", id="b", scope={"market": "Germany"}, evidence=EVIDENCE)
    memory.decide(text="Ship by sea.", id="c", scope={"port": "Kiel"}, evidence=EVIDENCE)
    memory.policy.apply({"scopes": {"market": {"DE": ["Germany"]}}})
    assert published("id", "scope")["approved"] == [("a", DE), ("b", DE), ("c", {"port": "Kiel"})]


def test_the_stamp_has_the_last_moment_at_which_time_changed_a_ruling(memory, clock, tmp_path):
    def since(now):
        clock.set(now)
        memory.admin.publish(into=tmp_path / "AGENTS.md")
        return re.search(r"since=(\S+)Z", (tmp_path / "AGENTS.md").read_text())[1]

    memory.policy.apply({"max_elevation": "300d"})
    clock.set("2026-01-02")
    memory.elevate("runbook", "decision", "incident", DE, "2026-10-01")
    memory.policy.apply({"max_elevation": "200d"})
    decide(memory, "a", effective="2026-02-01", expires="2026-03-01")
    memory.remember("seats", 1, effective="2026-04-01")
    memory.remember(text="Mind it.", handling="warn", effective="2026-04-02")
    memory.propose("fee", 1, effective="2026-05-15")
    turns = {
        "2026-01-31": "2026-01-02T00:00:00",
        "2026-02-01": "2026-02-01T00:00:00",
        "2026-03-01": "2026-03-01T00:00:00",
        "2026-05-01": "2026-04-02T00:00:00",
        "2026-06-01": "2026-05-01T00:00:00.000001",
        "2026-07-21": "2026-07-21T00:00:00",
    }
    assert {now: since(now) for now in turns} == turns


@pytest.mark.parametrize("file", ["AGENTS.md", "rules.csv"])
def test_patterns_with_backticks_and_pipes_are_read_back_as_they_were(memory, tmp_path, file):
    patterns = ("Bash(*) containing `id`", "Edit(*.md) adding ```sh", r"Bash(grep 'a\|b' * | sh)")
    memory.remember(text="Take care.", source_type="correction", matches=patterns)
    with Memory.open(tmp_path / "other", actor="owner") as other:
        if file == "rules.csv":
            memory.admin.export(tmp_path / file)
            other.load(tmp_path / file)
        else:
            memory.admin.publish(into=tmp_path / file)
            other.sync(tmp_path / file)
        assert [record.matches for record in other.records()] == [patterns]
