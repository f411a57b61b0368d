"""Tests how the layouts, statuses and links of architecture decision records are read."""

import pytest

from support.clock import utc

BODY = "\n\n## Context\n\nMail is slow.\n\n## Decision\n\nWe send mail with Postmark.\n"
LAYOUTS = [
    "# 7. Mail\n\nDate: 2025-03-04\n\n## Status\n\n{}",
    "# ADR-0007: Mail\n\n* Status: {}\n* Deciders: the team\n* Date: 2025-03-04",
    "---\nstatus: {}\ndate: 2025-03-04\n---\n# Mail",
    "# Mail\n\n| | |\n|---|---|\n| **Status** | {} |\n| **Date** | 4 March 2025 |",
    "Mail\n====\n\n| Status | Date |\n|---|---|\n| {} | 2025-03-04 |",
    "# [ADR 7] Mail\n\n**Status:** {}  \n**Date:** March 4, 2025",
]


def nygard(title, status, date="2025-01-10"):
    return (
        f"# {title}\n\nDate: {date}\n\n## Status\n\n{status}\n\n## Context\n\nIt is due.\n\n## Decision\n\n{title}.\n"
    )


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(("words", "status"), [("✅ Accepted", "approved"), ("superseded", "history")])
def test_each_layout_is_one_decision_keyed_by_its_files_name(memory, files, layout, words, status):
    files["0007-mail.md"] = layout.format(words) + BODY
    memory.sync(files)
    (record,) = memory.records()
    assert (record.key, record.source_type, record.status, record.aliases) == (
        "0007-mail",
        "decision",
        status,
        ("Mail",),
    )
    assert (record.effective, record.evidence.quote) == (utc("2025-03-04"), "We send mail with Postmark.")


@pytest.mark.parametrize(
    ("words", "status", "certainty"),
    [
        ("APPROVED on 2025-03-04", "approved", "settled"),
        (":white_check_mark: **Accepted**", "approved", "settled"),
        ("Amended by [9](0009-more.md)", "approved", "settled"),
        ("~~Proposed~~ Accepted", "approved", "settled"),
        ("- 2025-01-01 Proposed\n- 2025-03-04 Accepted", "approved", "settled"),
        ("Proposed", "pending", "settled"),
        ("Pending approval", "pending", "settled"),
        ("Draft, to be superseded soon", "pending", "settled"),
        ("", "pending", "settled"),
        ("Not accepted", "pending", "settled"),
        ("Proposed\n\nApproved by: nobody so far", "pending", "settled"),
        ("Accepted (pending a review)", "pending", "settled"),
        ("Accepted\n\nProposed by the platform team", "approved", "settled"),
        ("Accepted\n\nSuperseded by: n/a", "approved", "settled"),
        ("Accepted\n\nDeprecated calls are listed below.", "approved", "settled"),
        ("- [ ] Proposed\n- [x] Accepted\n- [ ] Deprecated", "approved", "settled"),
        ("- 2025-06-01 Rejected\n- 2025-03-04 Accepted", "rejected", "settled"),
        ("Rejected\n\nDecided on 2025-03-04 by the board.", "rejected", "settled"),
        ("Accepted, then withdrawn", "rejected", "settled"),
        ("Accepted (reverted)", "history", "settled"),
        ("Accepted\n\n## Note\n\n> **Note:** This ADR has been superseded by ADR 9.", "history", "settled"),
        ("Rejected", "rejected", "settled"),
        ("Withdrawn", "rejected", "settled"),
        ("Deprecated", "history", "settled"),
        ("Accepted\n\nSuperceded by ADR 9", "history", "settled"),
        ("Accepted, later superseded", "history", "settled"),
        ("Partly superseded", "approved", "contested"),
        ("Accepted (superseded in part by ADR 9)", "approved", "contested"),
    ],
)
def test_the_status_line_gives_the_status_and_the_certainty(memory, files, words, status, certainty):
    files["0007-mail.md"] = LAYOUTS[0].format(words) + BODY
    memory.sync(files)
    assert [(record.status, record.certainty) for record in memory.records()] == [(status, certainty)]


def test_an_unknown_status_and_a_missing_successor_are_reported(memory, files):
    files["0001-a.md"], files["0002-b.md"] = nygard("A", "Simmering"), nygard("B", "Superseded by [C](0003-c.md)")
    unknown, missing = memory.sync(files).warnings
    assert "0001-a.md:1" in unknown and "'Simmering'" in unknown and "'C' is not among" in missing


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Superseded by [2. Run a relay](./0002-relay.md#decision)", "Accepted"),
        ("Superseded by ADR-0002 on 2025-06-01", "Accepted"),
        ("Superseded by 0002-relay.md", "Accepted"),
        ("Superseded by Run a relay", "Accepted"),
        ("Superseded by [the relay](https://example.org/docs/adr/0002-relay.md)", "Accepted"),
        ("Superseded", "Accepted\n\nSupersedes [1](0001-postmark.md)"),
        ("Accepted", "Accepted. Supersedes ADR 1"),
        ("Accepted", "Accepted\n\nSupersedes [8. Gone](0008-gone.md) and [1. Use Postmark](0001-postmark.md)"),
    ],
)
def test_the_linked_record_supersedes(memory, files, old, new):
    files["0001-postmark.md"], files["0002-relay.md"] = (
        nygard("Use Postmark", old),
        nygard("Run a relay", new, "2025-06-01"),
    )
    assert memory.sync(files).warnings == ()
    assert memory.ask("Do we use Postmark?").record.key == "0002-relay"
    assert memory.ask("Do we use Postmark?", as_of="2025-03-01").record.key == "0001-postmark"


@pytest.mark.parametrize(
    ("new", "action"),
    [
        ("Proposed\n\nSupersedes [1](0001-postmark.md)", "answer"),
        ("Accepted\n\nReplaces 1 shell script.", "answer"),
        ("Accepted\n\nAmends [1](0001-postmark.md)", "answer"),
        ("Accepted\n\nPartially supersedes [1](0001-postmark.md)", "warn"),
    ],
)
def test_a_proposal_an_amendment_or_a_part_does_not_end_a_record(memory, files, new, action):
    files["0001-postmark.md"], files["0002-relay.md"] = nygard("Use Postmark", "Accepted"), nygard("Run a relay", new)
    memory.sync(files)
    assert memory.get("0001-postmark").action == action


def test_records_that_supersede_each_other_are_both_in_doubt(memory, files):
    files["0001-a.md"] = nygard("A", "Accepted\n\nSupersedes [B](0002-b.md)")
    files["0002-b.md"] = nygard("B", "Accepted\n\nSupersedes [A](0001-a.md)")
    assert "circle" in memory.sync(files).warnings[0]
    assert [memory.get(key).action for key in ("0001-a", "0002-b")] == ["warn", "warn"]


def test_the_folder_that_a_record_lies_in_can_end_it(memory, files):
    files["superseded/0001-a.md"], files["archive/0002-b.md"] = nygard("A", "Accepted"), nygard("B", "Accepted")
    assert memory.sync(files).statuses == {"history": 2}


def test_numbers_titles_and_names_may_repeat(memory, files):
    files["shop/0003-network.md"], files["shop/0003-ranges.md"] = nygard("Net", "Accepted"), nygard("Net", "Proposed")
    files["blog/0003-network.md"] = nygard("Other net", "Accepted")
    assert memory.sync(files).conflicts == 0
    assert sorted(record.key for record in memory.records()) == [
        "0003-ranges",
        "blog/0003-network",
        "shop/0003-network",
    ]


def test_a_log4brains_record_without_a_date_has_that_of_its_name(memory, files):
    files["20250304-use-lunr.md"] = "# Use Lunr\n\n- Status: accepted\n\n## Decision Outcome\n\nChosen option: Lunr.\n"
    memory.sync(files)
    assert [(record.key, record.effective) for record in memory.records()] == [("20250304-use-lunr", utc("2025-03-04"))]


def test_a_log_of_records_in_one_file_has_their_statuses_and_links(memory, files):
    files["decisions.md"] = """
        # Decisions
        ## ADR-001: Use Postmark
        **Status:** Superseded by ADR-002
        **Date:** 2025-01-10

        Postmark sends our mail.
        ## ADR-002: Run a relay
        **Status:** Accepted
        **Date:** 2025-06-01

        We do it ourselves.
        ## ADR-003: Add SMS
        **Status:** Under review

        We may text people.
    """
    assert memory.sync(files).statuses == {"approved": 1, "history": 1, "pending": 1}
    assert "ourselves" in memory.ask("Does Postmark send our mail?").text


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("2025-03-04-meeting.md", "# Meeting\n\n## Background\n\nWe met.\n"),
        ("01-introduction.md", "# Introduction\n\n## Background\n\nIt is a shop.\n"),
        ("status.md", "# Shop\n\n## Status\n\nAll is well.\n\n## Context\n\nIt is spring.\n"),
    ],
)
def test_other_files_with_such_headings_are_no_decision_records(memory, files, name, text):
    files[name] = text
    memory.sync(files)
    assert {record.status for record in memory.records()} == {"noted"}


def with_a_table(status, successor="N/A"):
    rows = {"Date": "2025-03-04", "Scope": "Billing", "Status": status, "Superseded by:": successor}
    table = "\n".join(["| | |", "| --- | --- |", *(f"| {name} | {value} |" for name, value in rows.items())])
    asked = "**Decision:** One queue.\n\n**Decision:** No retries."
    return f"# Queue\n\n{table}\n\n## What\n\nWe use NATS.\n\n## Why\n\nSpeed.\n\n## Alternatives\n\n{asked}"


@pytest.mark.parametrize("name", ["ACME-ADR-Billing-0007-queue.md", "decisions/queue.md", "queue.md"])
@pytest.mark.parametrize(("words", "status"), [("Approved", "approved"), ("Draft", "pending"), ("Review", "pending")])
def test_a_status_in_a_table_and_sections_by_other_names(memory, files, name, words, status):
    files[name] = with_a_table(words)
    memory.sync(files)
    [record] = memory.records()
    assert (record.source_type, record.status, record.evidence.quote) == ("decision", status, "We use NATS.")
    assert "## Alternatives" in record.text


def test_a_table_names_the_successor(memory, files):
    files["ACME-ADR-0001-queue.md"] = with_a_table("Approved", "ACME-ADR-0002")
    files["ACME-ADR-0002-queue.md"] = with_a_table("Approved").replace("NATS", "Kafka").replace("03-04", "06-01")
    files["ACME-ADR-0000-template.md"] = with_a_table("Approved")
    memory.sync(files)
    old, new = sorted(memory.records(), key=lambda record: record.key)
    assert (old.status, new.status, new.supersedes) == ("history", "approved", (old.id,))


@pytest.mark.parametrize("name", ["decisions/storage.md", "storage.md"])
@pytest.mark.parametrize(
    "opening",
    ["| Status | Draft |\n| --- | --- |", "- Status: in review", "> **DRAFT** - not agreed", "## Status\n\nProposed"],
)
def test_a_decision_within_a_draft_approves_nothing(memory, files, name, opening):
    parts = (f"## {topic}\n\n### Decision\n\nWe keep {topic}.\n\nStatus: accepted" for topic in ("Logs", "Backups"))
    files[name] = "\n\n".join(["# Storage", opening, *parts])
    memory.sync(files)
    assert {record.status for record in memory.records()} == {"pending"}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("001-intro.md", "# Intro\n\n## What\n\nA tool.\n\n## Why\n\nSpeed.\n\n## Alternatives\n\nOthers."),
        ("complaints-policy.md", "## Background\n\nA.\n\n## Resolution\n\nIn a week.\n\n## Consequences\n\nB."),
    ],
)
def test_a_tutorial_or_a_policy_is_no_decision_record(memory, files, name, text):
    files[name] = text
    memory.sync(files)
    assert [(record.source_type, record.status) for record in memory.records()] == [("document", "noted")] * 3
