"""Tests how a Markdown file is split into entries, and what each entry becomes."""

from decimal import Decimal

import pytest

from inforce import InvalidRecord, PolicyError
from support.clock import utc
from support.office_files import docx, pdf, shown
from support.records import line_of, standing


@pytest.fixture
def read(memory, files):
    """Syncs one file, and returns the folder's records in the order of their lines."""

    def read(name, text, **options):
        files[name] = text
        memory.sync(files, **options)
        return sorted(memory.records(), key=lambda record: (line_of(record), record.kind))

    return read


def openings(records):
    return [(record.text or record.key).splitlines()[0] for record in records]


@pytest.mark.parametrize(
    ("name", "source_type", "status"),
    [
        ("source/decisions.md", "source_file", "noted"),
        ("Corrections.MD", "correction", "noted"),
        ("team-conventions.md", "correction", "noted"),
        ("incident-status.md", "incident", "noted"),
        ("runbook_decisions.md", "runbook", "noted"),
        ("requirements-history.md", "requirement", "noted"),
        ("current state.md", "current_state", "noted"),
        ("activeContext.md", "current_state", "noted"),
        ("decisionLog.md", "decision", "approved"),
        ("ROADMAP.md", "decision", "approved"),
        ("priorities.markdown", "decision", "approved"),
        ("decisions/tabs.md", "decision", "approved"),
        ("pending-decisions.md", "decision", "pending"),
        ("proposals.md", "decision", "pending"),
        ("open_questions.md", "unresolved", "noted"),
        ("preferences.md", "preference", "noted"),
        ("archive/decisions.md", "archive", "history"),
        ("progress.md", "archive", "history"),
        ("statuses-of-mind.md", "document", "noted"),
        ("salary-history-policy.md", "document", "noted"),
        ("travel policy (draft).md", "document", "pending"),
        ("drafts/travel.md", "document", "pending"),
        ("handbook-old.md", "document", "history"),
        ("old-age-pension.md", "document", "noted"),
        ("session-summary.md", "summary", "noted"),
        ("summaries/week-12.md", "summary", "noted"),
        ("README.md", "summary", "noted"),
    ],
)
def test_a_files_name_gives_the_source_type(read, name, source_type, status):
    assert [(record.source_type, record.status) for record in read(name, "- We indent with tabs.")] == [
        (source_type, status)
    ]


@pytest.mark.parametrize(
    ("line", "source_type"),
    [
        ("type: feedback", "correction"),
        ("metadata:\n  type: feedback", "correction"),
        ("type: project", "current_state"),
        ("type: reference", "current_state"),
        ("type: user", "preference"),
        ("type: article", "decision"),
        ("type: user\nSource Type: Runbook", "runbook"),
    ],
)
def test_front_matter_gives_the_source_type(read, line, source_type):
    assert read("decisions.md", f"---\n{line}\n---\nWe indent with tabs.")[0].source_type == source_type


def test_the_policy_then_the_index_map_files_to_source_types(open_memory, files):
    files["index.md"] = (
        "| file | type |\n|---|---|\n| `prices.md` | decision |\n| `ops/` | runbook |\n| team.md | archive |"
    )
    for name in ("prices.md", "ops/mail.md", "team.md", "other.md"):
        files[name] = f"It is in {name}."
    memory = open_memory(policy={"files": {"team*.md": "current_state"}})
    memory.sync(files, source_type="preference")
    assert {record.text[9:-1]: record.source_type for record in memory.records()} == {
        "prices.md": "decision",
        "ops/mail.md": "runbook",
        "team.md": "current_state",
        "other.md": "preference",
    }
    with pytest.raises(PolicyError, match="files has 'rumour'"):
        memory.policy.apply({"files": {"a.md": "rumour"}})


@pytest.mark.parametrize(
    "index",
    [
        "## Order of authority\n\n1. [Decisions](decisions.md) - they beat corrections.md\n2. `corrections.md`\n",
        "When files disagree:\n\n- decisions.md\n- pending.md\n- corrections.md\n",
        "Precedence: decisions.md > corrections.md",
        "# Authority, lowest first\n\n1. Corrections\n2. Approved decisions\n",
        "## Authority\n\n| rank | file |\n|---|---|\n| 1 | decisions.md |\n| 2 | corrections.md |\n",
    ],
)
def test_an_index_proposes_its_order_and_changes_nothing_until_it_is_applied(memory, files, index):
    files["index.md"], files["decisions.md"], files["corrections.md"] = index, "- price: 5 USD", "- price: 4 USD"
    report = memory.sync(files)
    assert (
        report.proposed_order[2:5] == ("decision", "current_state", "correction") and "index.md" in report.warnings[0]
    )
    assert (report.entries, memory.get("price").value) == (2, 4)
    assert tuple(memory.policy.apply(files.path / "index.md").settings["order"]) == report.proposed_order
    assert (memory.get("price").value, memory.sync(files).proposed_order) == (5, None)


def test_a_list_of_files_is_no_order(memory, files):
    files["index.md"] = "# Files\n\n- [Decisions](decisions.md)\n- [Corrections](corrections.md): what went wrong\n"
    report = memory.sync(files)
    assert (report.entries, report.proposed_order) == (0, None) and "index of links" in report.skipped[0]
    with pytest.raises(PolicyError, match="no order of authority"):
        memory.policy.apply(files.path / "index.md")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("adr-template.md", "# Title\n\nSome words."),
        ("templates/decisions.md", "- We do this."),
        ("0000-new.md", "# {short title}\n\n## Decision\n\nSome words."),
        ("decisions.md", "# Decisions\n\nThis file records decisions.\n\n*\n-   \n\n## Later\n\n- None yet.\n- TBD"),
        ("decisions.md", "## [YYYY-MM-DD] - Title\n\nWhat was decided.\n\n### Decision\n\n[Describe it]"),
        ("decisions.md", "<!--\n- price: 5 USD\n\n- An example.\n-->"),
        ("decisions.md", "<!-- inforce:published position=4 -->\n- price: 5 USD"),
        ("AGENTS.md", "<!-- inforce:begin -->\n- price: 5 USD\n<!-- inforce:end -->\n"),
        ("README.md", "# Records\n\n| no | title |\n|---|---|\n| [1](0001-a.md) | A |\n"),
        ("empty.md", b""),
        ("open-questions.md", "# Open questions\n\nWhat nobody has settled.\n\n## Shop\n\n- None at this time."),
    ],
)
def test_templates_placeholders_comments_indexes_and_publications_are_skipped(read, name, text):
    assert read(name, text) == []


def test_stamped_lines_start_entries_whatever_headings_follow(read):
    log = """
        [2025-03-01 09:30:00] - **Mail goes through Postmark**

        ## Decision
        - It is quick to set up.
        [2025-04-02] - Search uses Lunr
        ```
        [2025-05-05] - This is only an example
        ```
        ## Rationale
        It needs no server.
    """
    mail, search = read("decisionLog.md", log)
    assert (mail.aliases, mail.effective, mail.key) == (("Mail goes through Postmark",), utc("2025-03-01 09:30"), None)
    assert (search.reason, search.evidence.ref[-2:]) == ("It needs no server.", ":5") and "example" in search.text


def test_a_repeated_heading_starts_entries(read):
    text = "".join(f"### Decision\nDate: 2025-0{n}-01\n\nRule {n} holds.\n\n### Why\nCause {n}.\n" for n in (1, 2, 3))
    found = read("decisions.md", f"# Log\n\n{text}")
    assert [(record.effective.month, record.reason) for record in found] == [(n, f"Cause {n}.") for n in (1, 2, 3)]


def test_a_repeated_heading_under_titles_keeps_each_title(read):
    text = "".join(f"## Use {name}\n\n### Context\nNone so far had it.\n### Decision\nWe do.\n" for name in "ABC")
    assert openings(read("decisions.md", text)) == ["Use A", "Use B", "Use C"]


def test_in_a_summary_sections_are_entries_and_so_is_each_statement_of_a_list(read):
    text = """
        # Notes
        ## Hosting
        We rent two
        servers.

        ```sh
        # not a heading
        - not a bullet
        ```
        ## Style
        - We indent with tabs.
          Why: The editor does.
        - Lines end at column 100.
          - Tables may run on.
        ## Stack
        - React
        - Vite
        ## Releasing
        1. Tag the commit.
        2. Push the tag.
        ## Support
        We answer requests that:
        - come from paying customers
        - name an order number
    """
    found = read("summary.md", text)
    assert openings(found) == [
        "Hosting",
        "We indent with tabs.",
        "Lines end at column 100.",
        "Stack",
        "Releasing",
        "Support",
    ]
    assert "We rent two servers." in found[0].text and "# not a heading" in found[0].text
    assert (found[1].reason, found[1].aliases, found[1].evidence.ref[-3:]) == ("The editor does.", ("Style",), ":11")


def test_two_entries_under_one_heading_are_not_two_versions(memory, read):
    read("decisions.md", "## Database\n\n- Backups run every night.\n- Migrations run on deploy.")
    assert len(standing(memory)) == 2 and memory.ask("When do backups run?").text == "Backups run every night."


@pytest.mark.parametrize(
    ("bullet", "key", "value", "unit"),
    [
        ("launch.price: USD 5,000", "launch.price", 5000, "USD"),
        ("**Refund window:** 30 days.", "Refund window", 30, "days"),
        ("`python`: 3.10", "python", "3.10", None),
        ("**Database**: `PostgreSQL`", "Database", "PostgreSQL", None),
        ("fee: 1,50 €", "fee", Decimal("1.5"), "€"),
        ("docs: https://example.org/a", "docs", "https://example.org/a", None),
        ("a: b", "a", "b", None),
        ("proxy: none", "proxy", "none", None),
        ("Note: the door sticks", None, None, None),
        ("We meet at 10:30 on Fridays", None, None, None),
        ("**Speed**: pages load fast now that the images are served from a cache", None, None, None),
    ],
)
def test_only_a_bullet_of_the_form_key_value_has_a_key(read, bullet, key, value, unit):
    assert [(record.key, record.value, record.unit) for record in read("decisions.md", f"- {bullet}")] == [
        (key, value, unit)
    ]


def test_a_heading_is_not_the_name_of_a_key_under_it(memory, read):
    read("decisions.md", "## Database\n\n- port: 5432")
    assert memory.ask("What is the database port?").value == "5432"
    assert memory.ask("What is the database?").action != "answer"


def test_labels_that_sections_share_are_not_one_subject(memory, read):
    found = read("status.md", "## Shop\n- owner: sales\n- port: 80\n## Blog\n- owner: press\n- port: 81\n")
    assert {record.key for record in found} == {None} and memory.inbox() == ()
    assert memory.ask("What is the port of the blog?").text == "port: 81"


def test_values_that_disagree_are_a_conflict_and_do_not_keep_the_folder_out(memory, files):
    files["decisions.md"], files["roadmap.md"] = "- price: 5 USD", "- Price: 7 USD"
    assert memory.sync(files).conflicts == 1 and memory.get("price").abstention.reason == "conflict"


def test_front_matter_sets_any_field(read):
    text = """
        ---
        id: fee
        key: late.fee
        value: 3.10
        Source Type: decision
        scope: {market: DE}
        date: 5 March 2025
        through: 2030-12-31
        epistemic status: inferred
        status: parked
        description: typed as is: with `colons`
        layout: page
        priority: high
        ---
        # Late fee

        - It is per invoice.
        - It is waived once.
    """
    (fee,) = read("fee.md", text)
    assert (fee.id, fee.key, fee.value, fee.scope, fee.status) == (
        "fee",
        "late.fee",
        "3.10",
        {"market": "DE"},
        "approved",
    )
    assert (fee.effective, fee.expires) == (utc("2025-03-05"), utc("2031-01-01"))
    assert (fee.certainty, fee.state, fee.priority) == ("inferred", "parked", "none")


@pytest.mark.parametrize(
    "form", ["---\n{}\n---\nWords.", "# Notes\n\n## Topic\n\n- {}\n\nWords.", "## Topic\nWords.\n{}"]
)
@pytest.mark.parametrize(
    ("line", "field", "expected"),
    [
        ("status: superseded", "status", "history"),
        ("epistemic status: superseded", "status", "history"),
        ("verification required: yes", "certainty", "verification_required"),
        ("verification required: no", "certainty", "settled"),
        ("status: blocked", "state", "blocked"),
        ("source type: current state", "source_type", "current_state"),
        ("Reason: It is cheap.", "reason", "It is cheap."),
    ],
)
def test_fields_are_read_as_people_spell_them(read, form, line, field, expected):
    assert [getattr(record, field) for record in read("notes.md", form.format(line))] == [expected]


def test_a_field_under_a_files_heading_holds_for_all_its_entries(read):
    found = read(
        "decisions.md", "# Decisions\nStatus: draft\n\n- We sell mugs.\n\n## Tea\n\nStatus: accepted\n\nWe do."
    )
    assert [record.status for record in found] == ["pending", "approved"]


def test_paragraphs_with_their_own_why_are_entries(read):
    text = "---\nname: Testing\ntype: feedback\n---\nUse a database.\n**Why:** Mocks lie.\n**How to apply:** Go.\n\n"
    text += "Freeze the clock.\n\n**Why:** Dates move.\n\nThat is all.\n"
    found = read("a.md", text)
    assert [(record.reason, record.aliases) for record in found] == [
        ("Mocks lie.", ("Testing",)),
        ("Dates move.", ("Testing",)),
    ]


@pytest.mark.parametrize(
    ("text", "claims", "constraints"),
    [
        ("- Never refund gift cards.", 0, ["Never refund gift cards."]),
        ("- Use pnpm. Do not run npm install.", 1, ["Do not run npm install."]),
        ("- Keys must not be logged.\n  Why: We never rotate them.", 0, ["Keys must not be logged."]),
        ("- Pin versions (don't use ranges at all).", 1, ["Don't use ranges at all."]),
        ("Never:\n\n- Push to main.\n- Skip the tests.", 0, ["Never push to main.", "Never skip the tests."]),
        ("- Force pushes lose work. Never do that.", 1, ["Force pushes lose work. Never do that."]),
        ("- The tests do not run on Windows, and never did.", 1, []),
        ("- Don't forget the changelog.", 1, []),
        ("- The old rule (never ship on Fridays) no longer applies.", 1, []),
        ("- It should not take long.", 1, []),
        ("- Do *not* edit lock files.", 0, ["Do not edit lock files."]),
        ("- Never, ever commit to main.", 0, ["Never commit to main."]),
        ("- In production never migrate by hand.", 0, ["In production, never migrate by hand."]),
        ("# Corrections\n\n## Never push to main", 0, ["Never push to main"]),
        ("This folder must never be published.", 0, ["This folder must never be published."]),
        ("- [Login](auth.md) must not store passwords.", 0, ["Login must not store passwords."]),
        ("## Imports\n\nSort them.\n\n```py\n# never import *\n```", 1, []),
    ],
)
def test_a_correction_is_a_claim_and_each_sentence_that_forbids_is_a_constraint(read, text, claims, constraints):
    found = read("corrections.md", text)
    assert [record.text for record in found if record.kind == "constraint"] == constraints
    assert sum(record.kind == "claim" for record in found) == claims


def test_a_correction_answers_how_and_blocks_what_it_forbids(memory, read):
    read("corrections.md", "- Install packages with pnpm. Never delete the lock file.")
    assert memory.ask("How do we install packages?").action == "answer"
    assert memory.check("Delete the lock file").action == "block"


def test_sections_mark_what_is_open_parked_proposed_or_over(read):
    text = """
        - ~~We sell by phone.~~
        ## Future-proof the API
        It is versioned.
        ## Ideas for later
        - We might sell mugs.
        ## Proposed
        - We close on Mondays.
        ## Open questions
        - Do we ship to Norway?
        - [x] Do we take cash?
    """
    assert [(record.source_type, record.status, record.state) for record in read("decisions.md", text)] == [
        ("decision", "history", "active"),
        ("decision", "approved", "active"),
        ("decision", "approved", "parked"),
        ("decision", "pending", "active"),
        ("unresolved", "noted", "active"),
        ("unresolved", "history", "active"),
    ]


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("- 2025-03-04: The shop is open.", "2025-03-04"),
        ("- [2025-03-04] - The shop is open.", "2025-03-04"),
        ("- staff: 4 (as of 4 March 2025)", "2025-03-04"),
        ("As of March 4, 2025 the shop is open.", "2025-03-04"),
        ("## 2025-03-04\n\n- The shop is open.", "2025-03-04"),
        ("# Status\n\n## 04.03.2025 — The shop is open", "2025-03-04"),
        ("# Status\n\n_Last updated: 2025-03-04_\n\n## Shop\n\nIt is open.", "2025-03-04"),
        ("# Status\n\n## Shop\n\n**Date:** 24/03/2025\n\nIt is open.", "2025-03-24"),
        ("- staff: 4 people as of 2025-03-04", "2025-03-04"),
        ("- The freeze ends (2027-03-04)", "2026-01-01"),
        ("- The shop opened on 2025-03-04.", "2026-01-01"),
    ],
)
def test_an_entrys_date_is_its_own_or_that_of_its_first_sync(read, text, day):
    assert [record.effective for record in read("status.md", text)] == [utc(day)]


@pytest.mark.parametrize(
    ("name", "text", "status"),
    [
        ("decisions.md", "## Rejected alternatives\n\n- We rent a barn.", "rejected"),
        ("decisions.md", "## Not yet decided\n\n- We rent a barn.", "pending"),
        ("decisions.md", "## Old decisions (superseded)\n\n- We rent a barn.", "history"),
        ("decisions.md", "## ~~Barn~~\n\nWe rent one.", "history"),
        ("decisions.md", "## Barn\n\nSuperseded by: the shed\n\nWe rent one.", "history"),
        ("decisions.md", "## Barn\n\nExpires: 2024-01-01\n\nWe rent one.", "history"),
        ("decisions.md", "- [REJECTED] We rent a barn.", "rejected"),
        ("decisions.md", "- Proposed: rent a barn", "pending"),
        ("decisions.md", "- Shall we rent a barn?", "pending"),
        ("decisions.md", "| Decision | Status |\n|---|---|\n| Rent a barn | Rejected |", "rejected"),
        ("decisions.md", "---\ndraft: true\n---\nWe rent a barn.", "pending"),
        ("decisions.md", "---\ntags: [log]\n---\n## Rejected\n\n- We rent a barn.", "rejected"),
        ("draft-decisions.md", "- We rent a barn.", "pending"),
        ("decisions.md", "## Draft beer prices\n\nThey stay.", "approved"),
        ("decisions.md", "- We rent a barn. <!-- or\n- We buy one.\n-->", "approved"),
    ],
)
def test_what_a_file_marks_as_undecided_or_over_is_not_approved(read, name, text, status):
    assert [record.status for record in read(name, text)] == [status]


@pytest.mark.parametrize(
    "line",
    [
        "aliases:\n  - ",
        "state: open\nkind: tutorial\nscope: [api, web]",
        "confidence: high\nexpires: never\nsupersedes: none",
        "created: {{date}}\nrelated: [[A]], [[B]]",
        "description: Use it when: asked\nExample:\nuser says hello\n\ttags: x",
    ],
)
def test_another_tools_front_matter_does_not_keep_a_folder_out(read, line):
    assert [(record.text, record.status) for record in read("a.md", f"---\n{line}\n---\nWords here.")] == [
        ("Words here.", "noted")
    ]


def test_when_a_file_was_updated_does_not_date_its_decisions(read):
    assert read("decisions.md", "Last updated: 2025-03-04\n\n- We sell mugs.")[0].effective == utc("2026-01-01")


def test_an_ambiguous_date_is_settled_by_another_or_by_the_caller(memory, files, read):
    with pytest.raises(InvalidRecord, match=r"status\.md:1.*ambiguous"):
        read("status.md", "- 03/04/2025: The shop is open.")
    assert memory.sync(files, date_order="mdy", dry_run=True).sample[0].effective == utc("2025-03-04")
    assert read("notes.md", "\n- 25/04/2025: It rains here.")[0].effective.month == 4


def test_an_entry_is_its_own_evidence(open_memory, files):
    memory = open_memory(policy={"evidence_root": "notes"})
    files["pending.md"] = "# Pending\n\n## Mugs\n\nWe sell\n**blue** mugs. <!-- ask -->\n\nAnd red ones."
    memory.sync(files)
    evidence = memory.approve(memory.records()[0].id).evidence
    assert evidence.ref == f"{files.path}/pending.md:3" and evidence.quote.startswith("We sell\n**blue**")
    assert evidence.verified


def test_a_long_entry_is_one_record_found_by_any_passage(memory, read):
    filler = " ".join(f"Shelf {n} holds jars." for n in range(400))
    assert len(read("status.md", f"## Store room\n\n{filler}\n\nThe spare key hangs behind the boiler.")) == 1
    assert memory.ask("Where does the spare key hang?").reading.passage.endswith("behind the boiler.")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_one_emoji_among_plain_words_is_not_taken_for_another_encoding(read, encoding):
    text = "Mail is slow. ✅ We send mail with Postmark. It is quick to set up, and we have used it before."
    assert read("notes.md", text.encode(encoding))[0].text == text


def test_another_encoding_is_read_when_it_is_named(read):
    assert read("notes.md", "- Кофе варят утром.".encode("cp1251"), encoding="cp1251")[0].text == "Кофе варят утром."


@pytest.mark.parametrize(
    "comment",
    [
        "%%\n- b.price: $1\n%%",
        "{/*\n- b.price: $1\n*/}",
        "%% b.price: $1 %%",
        "- %% b.price: $1 %%",
        "{% comment %}\n- b.price: $1\n{% endcomment %}",
    ],
)
def test_a_comment_of_obsidian_mdx_or_jekyll_is_no_decision(read, comment):
    records = read("decisions.md", f"- a.price: $5 %% was $4 %%\n\n{comment}\n\n- c.format: 100%%\n- d.price: $6\n")
    assert [(record.key, record.value) for record in records] == [("a.price", 5), ("c.format", "100%%"), ("d.price", 6)]


@pytest.mark.parametrize("name", ["decisions.md", "prices.md"])
@pytest.mark.parametrize("front", ["tags: [pricing]", "title: Prices\naliases: [rates]", "date: 2025-01-01"])
def test_adding_front_matter_ends_no_key(memory, read, name, front):
    body = "# Prices\n\n- seat.price: $49\n- team.price: $99\n"
    read(name, body)
    read(name, f"---\n{front}\n---\n{body}")
    assert (memory.get("seat.price").value, memory.get("team.price").value) == (49, 99)


@pytest.mark.parametrize(
    ("name", "body"),
    [
        ("decisions.md", "- We ship on Tuesdays.\n- We review each change.\n"),
        ("decisions/releases.md", "## Day\n\nWe ship on Tuesdays.\n\n## Review\n\nTwo of us read it.\n"),
        ("decisions/day.md", "# Day\n\nWe ship on Tuesdays.\n"),
        ("conventions.md", "- Never ship on Fridays.\n"),
        ("notes.md", "- The printer is upstairs.\n- Bins go out on Monday.\n"),
    ],
)
def test_adding_front_matter_that_describes_a_file_changes_no_record(read, name, body):
    before = [record.id for record in read(name, body)]
    for front in ("tags: [team]", "title: How we work", "description: Our habits\ntype: post\nauthor: Ann"):
        assert [record.id for record in read(name, f"---\n{front}\n---\n{body}")] == before


def test_the_title_of_a_split_file_names_its_entries(memory, files, read):
    found = read("decisions.md", "---\ntitle: Shipping\nstatus: active\n---\n- We ship daily.\n- We use vans.")
    assert [record.aliases for record in found] == [("Shipping",)] * 2
    read("new.md", "---\ntype: decision\nsupersedes: decisions.md\n---\nCustomers collect.")
    assert standing(memory) == ["Customers collect."]


@pytest.mark.parametrize(
    ("written", "value"),
    [
        ("~~$49~~ $59", 59),
        ("$59 ~~$49~~", 59),
        ("$59[^vat]", 59),
        ("<del>$49</del> $59<sup>2</sup>", 59),
        ("~~$49~~", None),
        ("`a ~~b~~`", "a ~~b~~"),
    ],
)
def test_struck_words_and_footnote_marks_are_no_part_of_a_value(memory, read, written, value):
    read("decisions.md", f"- seat.price: {written}")
    assert memory.get("seat.price").value == value


def test_a_decision_record_no_longer_says_what_is_struck(read):
    (record,) = read("0001-fee.md", "# Fee\n\n## Status\n\nAccepted\n\n## Decision\n\nWe charge ~~$10~~ $12.")
    assert record.text.endswith("We charge $12.")


def test_code_in_mdx_and_front_matter_in_toml_are_no_decisions(read):
    text = "+++\ndraft = true\ndate = 2025-03-01\n+++\nimport Tabs from './tabs'\n\n- We ship daily.\n"
    found = read("decisions.mdx", text)
    assert [(record.text.lstrip("- "), record.status, record.effective) for record in found] == [
        ("We ship daily.", "pending", utc("2025-03-01"))
    ]


def word_runs(*runs):
    return f"<w:p>{''.join(f'<w:r><w:rPr>{look}</w:rPr>{content}</w:r>' for look, content in runs)}</w:p>"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.html", "<p>The fee is <del>10</del>15<sup><a href='#n'>[1]</a></sup> euros.</p>"),
        (
            "a.html",
            "<p>The fee is <span style='text-decoration: line-through'><b>1</b>0</span> "
            "15<span style='vertical-align:super'>1</span> euros.</p>",
        ),
        *(
            (
                "a.docx",
                docx(
                    word_runs(
                        ("", "<w:t>The fee is </w:t>"),
                        (struck, "<w:t>10</w:t>"),
                        ("", "<w:t>15</w:t>"),
                        ('<w:vertAlign w:val="superscript"/>', '<w:footnoteReference w:id="7"/>'),
                        ("", "<w:t> euros.</w:t>"),
                    ),
                    footnotes={7: "Before tax."},
                ),
            )
            for struck in ("<w:strike/>", "<w:dstrike/>")
        ),
        # A line through the 10, and one under the 15.
        (
            "a.pdf",
            pdf(
                [
                    shown("The fee is", 200),
                    shown("10", 200, 119),
                    shown("15 [1] euros.", 200, 133),
                    "119 595 m 130 595 l S 133 590.5 m 144 590.5 l S",
                ]
            ),
        ),
    ],
    ids=["tags", "styles", "word", "word twice", "pdf"],
)
def test_a_struck_number_in_a_document_is_left_out(memory, files, name, content):
    files[name] = content
    memory.sync(files)
    assert "The fee is 15 [1] euros." in memory.records()[0].text


@pytest.mark.parametrize("name", ["notes.md", "notes.txt"])
def test_a_guessed_encoding_is_reported(memory, files, name):
    files[name] = "Кофе варят утром.".encode("cp1251")
    assert "cp1251, which gives 'Кофе'" in str(memory.sync(files).warnings)


@pytest.mark.parametrize("name", ["fees.html", "fees.pdf", "fees.rst"])
def test_a_footnote_mark_in_a_document_joins_no_number(memory, files, name):
    html = "<p>The fee is $15<sup>2</sup> for each m<sup>2</sup>.</p>"
    raised = ") Tj /F1 6 Tf 4 Ts (2) Tj /F1 10 Tf 0 Ts ("
    texts = {"fees.html": html, "fees.rst": r"The fee is $15\ :sup:`2` for each m\ :sup:`2`."}
    files[name] = texts.get(name) or pdf([shown(f"The fee is $15{raised} for each m{raised}.", 200)])
    memory.sync(files)
    assert "$15 [2] for each m²." in memory.records()[0].text


def test_a_guessed_encoding_of_a_policy_is_logged(open_memory, tmp_path, caplog):
    (path := tmp_path / "policy.toml").write_text('admins = ["Jürgen"]', encoding="cp1252")
    open_memory(policy=path)
    assert "which gives 'Jürgen'" in caplog.text
