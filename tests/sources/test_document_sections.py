"""Tests the authority of the source type `document`, and how a document is split into sections."""

import pytest

from inforce import TooManyRemovals
from support.records import EVIDENCE, line_of, standing

HANDBOOK = """
    # Staff handbook

    This document applies to contractors too.

    ## Gifts

    These aren't ok:

    - Winery tours.
    - Tickets to a final.

    ### Limits:

    - Limit: 50 USD
    - gift.limit: 150 USD

    ## Travel

    - Hotel budget: 120 EUR
    - Book trains in second class.
    - ~~Taxis are always paid.~~
"""
AS_SUMMARIES = {"files": {"*": "summary"}}


def synced(memory, files):
    memory.sync(files)
    return sorted(memory.records(), key=line_of)


def test_a_section_is_an_entry_under_its_headings(memory, files):
    files["handbook.md"] = HANDBOOK
    found = [
        (record.evidence.ref.rpartition("/")[2], record.key, record.status, record.text)
        for record in synced(memory, files)
    ]
    gifts, travel = "Staff handbook > Gifts", "Staff handbook > Travel"
    assert found == [
        ("handbook.md:1#Staff handbook", None, "noted", "Staff handbook\n\nThis document applies to contractors too."),
        (
            "handbook.md:5#Gifts",
            None,
            "noted",
            f"{gifts}\n\nThese aren't ok:\n\n- Winery tours.\n- Tickets to a final.",
        ),
        ("handbook.md:12#Limits", None, "noted", f"{gifts} > Limits\n\n- Limit: 50 USD"),
        ("handbook.md:15#Limits", "gift.limit", "noted", f"{gifts} > Limits\n\n- gift.limit: 150 USD"),
        ("handbook.md:17#Travel", None, "noted", f"{travel}\n\n- Book trains in second class."),
        ("handbook.md:19#Travel", "Hotel budget", "noted", f"{travel}\n\n- Hotel budget: 120 EUR"),
        ("handbook.md:21#Travel", None, "history", f"{travel}\n\n- ~~Taxis are always paid.~~"),
    ]


@pytest.mark.parametrize(
    "policy", [{}, {"profile": "business"}, {"order": ["correction"]}, {"order": ["summary", "decision"]}]
)
def test_a_document_answers_until_a_decision_does(open_memory, files, policy):
    memory, files["handbook.md"] = open_memory(policy=policy), HANDBOOK
    memory.sync(files)
    assert (memory.get("gift.limit").action, memory.get("gift.limit").value) == ("answer", 150)
    memory.decide("gift.limit", 100, unit="USD", evidence=EVIDENCE)
    files["handbook.md"] = HANDBOOK.replace("150", "175")
    memory.sync(files)
    assert (memory.get("gift.limit").action, memory.get("gift.limit").value) == ("answer", 100)


def test_it_ranks_between_the_omitted_types_and_summaries(memory):
    for value, source_type in enumerate(["summary", "document", "runbook"]):
        memory.remember("port", value, source_type=source_type)
        memory.remember("port", 0, source_type="summary")
        assert memory.get("port").record.source_type == source_type


@pytest.mark.parametrize(("profile", "action", "pending"), [("solo", "warn", 0), ("business", "verify_first", 1)])
def test_an_agents_document_is_a_hint_or_waits(open_memory, files, profile, action, pending):
    memory, files["handbook.md"] = open_memory(policy={"profile": profile}), HANDBOOK
    memory.acting_as("agent:a").sync(files)
    ruling = memory.get("gift.limit")
    assert (ruling.action, len(ruling.pending)) == (action, pending)


def test_a_declared_type_of_that_name_keeps_its_rank_and_gets_no_unnamed_file(open_memory, files):
    memory = open_memory(policy={"order": ["document", "decision"], "source_types": {"document": {}}})
    memory.decide("port", 1, evidence=EVIDENCE)
    memory.remember("port", 2, source_type="document")
    assert memory.get("port").value == 2
    assert memory.acting_as("agent:a").remember("host", "a", source_type="document").status == "pending"
    files["handbook.md"] = HANDBOOK
    memory.sync(files)
    assert memory.get("gift.limit").record.source_type == "summary"


def test_a_label_with_another_value_under_each_title_is_no_key(memory, files):
    files["de.md"] = "# Germany\n\n- Notice period: 30 days\n- Pay day: 25th"
    files["us.md"] = "# Ohio\n\n- Notice period: 14 days"
    memory.sync(files)
    assert standing(memory) == [
        "Germany\n\n- Notice period: 30 days",
        "Ohio\n\n- Notice period: 14 days",
        "Pay day=25th",
    ]


def test_a_bullet_that_leans_on_its_lead_in_is_no_key(memory, files):
    files["fees.md"] = "# Fees\n\nWe no longer charge these:\n\n- Late fee: 5 USD\n\nRejected:\n\n- Paper fee: 1 USD"
    assert [(record.key, record.status, record.text) for record in synced(memory, files)] == [
        (None, "noted", "Fees\n\nWe no longer charge these:\n\n- Late fee: 5 USD"),
        (None, "rejected", "Fees > Rejected\n\n- Paper fee: 1 USD"),
    ]


def test_front_matter_holds_for_each_section_and_links_name_them_all(memory, files):
    body = "## Meals\n\nUp to {} a day.\n\n## Hotels\n\nThree stars."
    files["a.md"] = f"---\nid: travel\ntitle: Travel\nscope: market=DE\n---\n{body.format(30)}"
    assert [(record.text.splitlines()[0], record.scope, record.id == "travel") for record in synced(memory, files)] == [
        ("Travel > Meals", {"market": "DE"}, True),
        ("Travel > Hotels", {"market": "DE"}, False),
    ]
    for link in ("a.md", "travel"):
        files["b.md"] = f"---\ntitle: Trips\nsupersedes: {link}\n---\n{body.format(40)}"
        memory.sync(files)
        assert standing(memory) == ["Trips > Hotels\n\nThree stars.", "Trips > Meals\n\nUp to 40 a day."]


@pytest.mark.parametrize("opening", ["", "| Item | Ruling |\n| --- | --- |\n"])
def test_each_part_of_a_long_list_or_table_keeps_its_lead_in(memory, files, opening):
    row = "| Thing {} of a long catalogue | refused |" if opening else "- Thing {} of a long catalogue is one."
    rows = [row.format(number) for number in range(300)]
    files["gifts.md"] = "# Gifts\n\nThese aren't ok:\n\n" + opening + "\n".join(rows)
    parts = [record.text.partition(f"Gifts\n\nThese aren't ok:\n\n{opening}") for record in synced(memory, files)]
    assert len(parts) > 2
    assert [line for *_, rest in parts for line in rest.splitlines()] == rows


def test_summaries_become_documents_at_a_sync_that_says_so(open_memory, files):
    memory = open_memory(policy=AS_SUMMARIES)
    rules = [f"- Rule number {number} holds.\n" for number in range(12)]
    files["rules.md"] = "# Rules\n\n" + "".join(rules)
    assert memory.sync(files).entries == 12
    memory.policy.apply({})
    files["rules.md"] = "# Rules\n\n" + "".join(rules[:3])
    with pytest.raises(TooManyRemovals):
        memory.sync(files)
    files["rules.md"] = "# Rules\n\n" + "".join(rules)
    [warning] = memory.sync(files, dry_run=True).warnings
    assert "rules.md become documents" in warning
    assert memory.sync(files).warnings == (warning,)
    assert [record.source_type for record in memory.records(status="noted")] == ["document"]
    assert memory.sync(files).warnings == ()


@pytest.mark.parametrize("verb", ["erase", "retire"])
def test_what_a_person_ended_does_not_come_back_within_a_document(open_memory, files, verb):
    memory = open_memory(policy=AS_SUMMARIES)
    files["rules.md"], files["other.md"] = "# Rules\n\n- The code is 4711.\n- Lock the door at six.", "We rent bikes."
    memory.sync(files)
    getattr(memory, verb)(next(record.id for record in memory.records() if "4711" in record.text), reason="It leaked.")
    memory.policy.apply({})
    assert "rules.md stays a summary" in memory.sync(files).warnings[-1]
    assert standing(memory) == ["Lock the door at six.", "We rent bikes."]
    files["rules.md"] = "# Rules\n\n- Lock the door at six."
    memory.sync(files)
    assert {record.source_type for record in memory.records(status="noted")} == {"document"}


def test_a_reference_to_fields_sets_none(memory, files):
    table = "| name | meaning |\n| --- | --- |\n| source type | its kind |\n| handling | block |"
    files["api.md"] = f"# API\n\n## User\n\n- id: string\n\n## Order\n\n- id: string\n\n## Fields\n\n{table}"
    assert [(record.source_type, record.handling, record.key) for record in synced(memory, files)] == [
        ("document", None, None)
    ] * 3


def test_giving_a_document_a_title_revises_its_sections(memory, files):
    files["onboarding.md"] = body = "## Laptop\n\nAsk IT.\n\n## Badge\n\nSee reception.\n"
    memory.sync(files)
    files["onboarding.md"] = f"---\ntitle: Your first day at work\n---\n{body}"
    report = memory.sync(files)
    assert (report.revised, report.retired) == (2, 0)
