"""Tests that `doctor` reports each kind of finding at its line, and no near miss."""

import json
import subprocess
import sys

import pytest


@pytest.fixture
def report(inforce):
    def run(options="", path="notes"):
        outcome = inforce(f"doctor {path} --json --as-of 2026-06-01 {options}")
        findings = json.loads(outcome.stdout)
        misleading = {finding["kind"] for finding in findings} - {"stale", "expired", "open_question"}
        assert outcome.exit_code == (3 if misleading else 0)
        return findings

    return run


@pytest.fixture
def found(report):
    """Each finding as its kind and its places."""

    def run(*given, **named):
        return [
            " ".join(
                [
                    finding["kind"],
                    *(f"{at['file'].removeprefix('notes/')}:{at['line']}" for at in (finding, *finding["others"])),
                ]
            )
            for finding in report(*given, **named)
        ]

    return run


def record(title, status, decision="We do it.", context="It came up."):
    return f"# {title}\n\n## Status\n\n{status}\n\n## Context\n\n{context}\n\n## Decision\n\n{decision}\n"


def pairs(text):
    return [line.strip().split(" | ") for line in text.strip().splitlines()]


CLASHING = pairs("""
    The refund window is 30 days. | Refund window: 60 days
    The refund window is thirty days. | refund.window: 2 months
    We deploy on Fridays. | We deploy on Mondays.
    We deploy every Friday. | Deploy day: Monday
    Always use tabs. | Never use tabs.
    We squash commits. | We don't squash commits.
    Caching is enabled. | Caching is disabled.
    Code review is required. | Code review is optional.
    Force pushes are allowed on main. | Force pushes are forbidden on main.
    We use Python 3.11. | Python version: 3.12
    Use Node 18. | Use Node 20.
    The launch is on 3 May 2027. | The launch is on 2027-06-01.
    The stand-up starts at 9:30. | The stand-up starts at 10am.
    The Pro plan costs $20 per month. | The Pro plan costs USD 25 per month.
    A failed job is retried three times. | A failed job is retried 5 times.
    Tokens expire after 15 minutes, because they leak. | Tokens expire in 1 hour.
    The API listens on port 8080. | The API listens on port 9090.
    The upload limit is 10 MB. | The upload limit is set to 25MB.
    Refunds are accepted within 30 days. | Refunds are accepted within 60 days.
    Discounts must not exceed 10%. | Discounts must not exceed 20%.
    Backups run daily. | Backups run weekly.
    The database is PostgreSQL. | Database: MySQL
    The release manager is Ada. | Grace is the release manager.
    The site is hosted on Netlify. | The site is hosted on Vercel.
    The default branch is main. | The default branch is master.
    launch.price: USD 5,000 | launch.price: USD 3,000
    python.version: 3.10 | python.version: 3.1
    tax.rate: 2 | tax.rate: 2.5
    guest.checkout: yes | guest.checkout: no
    support.email: help@example.com | support.email: desk@example.com
""")
COMPATIBLE = pairs("""
    The refund window is 14 days. | Refund window: two weeks
    The refund window is 30 days. | The return window is 60 days.
    The staging timeout is 30 seconds. | The production timeout is 60 seconds.
    We use Python 3.11. | We use Python 3.11.4.
    The launch is in May 2027. | The launch is on 3 May 2027.
    The stand-up starts at 14:00. | The stand-up starts at 2pm.
    We support Python 3.11. | We support Python 3.12.
    The shop is closed on Sundays. | The shop is closed on Mondays.
    We deploy on Fridays. | We also deploy on Mondays.
    Never deploy on Fridays. | Never deploy on Sundays.
    Never deploy on Fridays. | We deploy on Mondays.
    Always merge main into a feature. | Never merge a feature into main.
    Never log passwords. | Do not log passwords.
    Always use tabs in Makefiles. | Never use tabs in Python.
    We use Redis. | We use PostgreSQL.
    The backend uses Django. | The backend uses Celery.
    Ada is a maintainer. | Grace is a maintainer.
    The database is PostgreSQL 16. | The database is Postgres.
    The default branch is main. | The default branch is protected.
    Port 80 is open to all. | Port 443 is open to all.
    The 10 GB plan is billed by card. | The 20 GB plan is billed by card.
    Phase 1 takes 3 weeks. | Phase 2 takes 5 weeks.
    Released version 1.2 today. | Released version 1.3 today.
    The refund window was 30 days. | The refund window is 60 days.
    The help desk answers from 9:00. | The help desk answers until 17:00.
    Passwords have at least 8 characters. | Passwords have at most 64 characters.
    It takes about 5 minutes. | It takes about 20 minutes.
    Maintenance on 2026-03-01. | Maintenance on 2026-04-01.
    We comply with SOC 2. | We comply with SOC 3.
    Retry on status 502. | Retry on status 503.
    Ask when the tests pass. | Ask when the tests do not pass.
    Lesson: test first | Lesson: ship small
    Set the width. The minimum value is 0. | Set the depth. The minimum value is 5.
    Timeout: 30 | Timeout: 30 seconds
    The fee is 5 EUR. | The fee is 6 USD.
    ~~The refund window is 30 days.~~ | The refund window is 60 days.
    launch.price: USD 5,000 | launch.price: 5k USD
    db.engine: PostgreSQL | db.engine: postgresql
    guest.checkout: yes | guest.checkout: true
    deploy.day: Fridays | deploy.day: Friday
""")


@pytest.mark.parametrize(("first", "second"), CLASHING)
def test_contradicting_statements_are_reported(files, found, first, second):
    files["decisions.md"] = f"# Decisions\n\n- {first}\n- Invoices go out by post.\n- {second}\n"
    assert found() == ["contradiction decisions.md:3 decisions.md:5"]


@pytest.mark.parametrize(("first", "second"), COMPATIBLE)
def test_compatible_statements_are_not_reported(files, found, first, second):
    files["decisions.md"] = f"# Decisions\n\n- {first}\n- {second}\n"
    assert found() == []


def test_without_the_judge_the_readmes_of_two_packages_are_not_compared(files, found):
    files["api/README.md"], files["web/README.md"] = (
        "The server listens on port 80.\n",
        "The server listens on port 81.\n",
    )
    assert found() == []


def test_a_sentence_is_found_on_its_own_line_of_a_wrapped_paragraph(files, report):
    files["decisions.md"] = """
        # Decisions

        ## Refunds

        Customers write to the desk, and the desk
        answers within the day.
        The **refund window** is 30 days.
    """
    files["README.md"] = "# Shop\n\n## Buying\n\nPay by card. The refund window is 60 days.\n"
    (finding,) = report()
    assert (finding["kind"], finding["file"], finding["line"]) == ("summary", "notes/README.md", 5)
    assert finding["others"] == [{"file": "notes/decisions.md", "line": 7, "text": "The refund window is 30 days."}]


@pytest.mark.parametrize(
    "text",
    [
        "## Staging\n\n- The timeout is 30 s.\n\n## Production\n\n- The timeout is 60 s.\n",
        "## Staging\n\n- Timeout: 30 s\n\n## Production\n\n- Timeout: 60 s\n",
        "- The request timeout is 30 s.\n\n## Staging\n\n- The request timeout is 60 s.\n",
        "## Search\n\n### Limits\n\nWe keep logs for 7 days.\n\n## Billing\n\n### Limits\n\nWe keep logs for 9 days.\n",
        "## Python\n\n- Never use semicolons.\n\n## JavaScript\n\n- Always use semicolons.\n",
        "- For Acme:\n  - Invoices are due in 30 days.\n- For Globex:\n  - Invoices are due in 60 days.\n",
        "## Retries\n\nThe count.\nDefault: 5\n\nThe factor.\nDefault: 2\n",
        "- We teach on Mondays.\n- We teach on Tuesdays.\n- We teach on Fridays.\n",
        "- Reviewer: Ada\n- Reviewer: Grace\n- Reviewer: Edsger\n",
        "- Never use global state.\n\n## Don't\n\n- Use global state.\n",
        "- The refund window is 30 days.\n\n## Proposed\n\n- The refund window is 60 days.\n",
        "- The refund window is 30 days.\n\n## Ideas\n\n- The refund window is 60 days.\n",
        "- The refund window is 30 days.\n\n```\nThe refund window is 60 days.\n```\n",
        "- 2026-01-05: launch.price: USD 5,000\n- 2026-03-05: launch.price: USD 6,000\n",
        "".join(
            f"### Decision\n\nWe sell {it}.\n\nOwner: {who}\n\n" for it, who in pairs("tea | Ada\ncups | Bo\njam | Ada")
        ),
    ],
)
def test_parallel_things_options_and_history_are_no_contradiction(files, found, text):
    files["decisions.md"] = f"# Decisions\n\n{text}"
    assert found() == []


def test_files_of_one_kind_are_about_their_own_things(files, found):
    files["clients/acme.md"] = "The payment term is 30 days.\n"
    files["clients/globex.md"] = "The payment term is 60 days.\n"
    assert found() == []


def test_pending_and_archived_values_do_not_count(files, found):
    files["decisions.md"] = "- launch.price: USD 5,000\n"
    files["pending.md"] = "- launch.price: USD 3,000\n"
    files["archive/2025.md"] = "- launch.price: USD 1,000\n"
    assert found() == []


def test_the_order_in_the_index_says_which_one_an_agent_is_given(files, found, report):
    files["decisions.md"] = "- launch.price: USD 5,000\n"
    files["current_state.md"] = "- launch.price: USD 3,000\n"
    assert found() == ["contradiction decisions.md:1 current_state.md:1"]
    files["index.md"] = "# Order of authority\n\n1. decisions.md\n2. current_state.md\n"
    (finding,) = report()
    assert "given notes/decisions.md:1: decision ranks above current state" in finding["message"]


def test_a_prohibition_is_held_against_a_decision(files, report):
    files["corrections.md"] = "# Corrections\n\n## Tests\n\nRun them first. Never mock the database.\n"
    files["decisions.md"] = "- We mock the database.\n"
    (finding,) = report()
    assert finding["file"] == "notes/decisions.md"
    assert "notes/corrections.md:5" in finding["message"]


def test_a_later_observation_is_no_contradiction_but_a_later_decision_is(files, found):
    log = "[2026-05-10] - Note\nThe queue limit is 40 jobs.\n\n[2026-05-20] - Note\nThe queue limit is 90 jobs.\n"
    files["status.md"] = log
    assert found() == []
    files["status.md"], files["decisions.md"] = None, log
    assert found() == ["contradiction decisions.md:2 decisions.md:5"]


def test_only_what_a_record_decides_counts(files, found):
    options = "We keep backups for 30 days.\n\n### Rejected options\n\nWe keep backups for 90 days."
    files["0001-backups.md"] = record("1. Backups", "Accepted", options, context="We keep backups for 7 days.")
    files["0002-backups.md"] = record("2. Backups", "Proposed", "We keep backups for 60 days.")
    assert found() == []
    files["0002-backups.md"] = record("2. Keep backups longer", "Accepted", "We will keep backups for 60 days.")
    assert found() == ["contradiction 0001-backups.md:13 0002-backups.md:13"]


def test_two_accepted_records_that_choose_differently(files, found):
    for number, name in ((1, "RabbitMQ"), (2, "Kafka")):
        files[f"000{number}-queue.md"] = record(
            f"{number}. Use {name} for events", "Accepted", f"Use {name} for events."
        )
    assert found() == ["contradiction 0001-queue.md:1 0002-queue.md:1"]


def test_refused_and_contradicting_rows_of_a_table_are_reported(files, found):
    files["prices.csv"] = (
        "Item,Price,scope,effective\npro,20,,2025-01-01\npro,25,,2026-01-01\npro,30,market=DE,2026-01-01\n"
        "team,50,,2026-01-01\nteam,55,,2026-01-01\nsolo,5,,someday\n"
    )
    assert found("--column key=Item --column value=Price", path="notes/prices.csv") == [
        "refused prices.csv:7",
        "contradiction prices.csv:5 prices.csv:6",
    ]


def test_a_summary_of_what_is_history(files, found):
    files["digest.md"] = "---\nderived_from: [plan]\n---\nWe sell by phone.\n"
    files["plan.md"] = "---\nid: plan\nsource type: decision\n---\nSales go by phone.\n"
    assert found() == []
    files["plan.md"] = "---\nid: plan\nsource type: decision\nstatus: deprecated\n---\nSales go by phone.\n"
    assert found() == ["summary digest.md:1 plan.md:1"]


def test_an_index_that_gives_a_record_another_status(files, found):
    files["0001-a.md"], files["0002-b.md"] = record("1. A", "Rejected"), record("2. B", "Accepted")
    files["README.md"] = """
        | Record | Status |
        | --- | --- |
        | [A](0001-a.md) | Accepted |
        | [B](0002-b.md) | ✅ Approved |

        - [B](./0002-b.md) - proposed
        - [A](0001-a.md) - active directory
    """
    assert found() == ["summary README.md:3 0001-a.md:5", "summary README.md:6 0002-b.md:5"]


def test_stale_state_is_one_finding_for_a_file(files, found):
    files["status.md"] = "- 2026-01-05: The build is red.\n- 2026-03-05: The docs lag.\n- 2026-02-05: Ada is away.\n"
    files["current_state.md"] = "- The shop is busy.\n"
    files["decisions.md"] = "- 2020-01-05: We sell tea.\n"
    assert found() == ["stale status.md:2"]
    assert found("--as-of 2026-03-20") == []
    files["slow.toml"] = '[source_types.current_state]\nstale_after = "365d"\n'
    assert found("--policy notes/slow.toml") == []


def test_an_old_value_is_stale_beside_fresh_ones_unless_it_has_a_later_one(files, found):
    files["status.md"] = "- 2026-01-05: app.version: 2.4\n- 2026-01-05: db.size: 4 GB\n- 2026-05-20: db.size: 9 GB\n"
    assert found() == ["stale status.md:1"]


def test_an_expired_entry_is_reported(files, found):
    files["sale.md"] = "---\ntype: decision\ndate: 2026-01-01\nexpires: 2026-02-01\n---\nShipping is free.\n"
    assert found() == ["expired sale.md:1"]
    assert found("--as-of 2026-01-15") == []


@pytest.mark.parametrize(
    ("status", "successor", "expected"),
    [
        ("Superseded", "Accepted", ["superseded 0001-a.md:5"]),
        ("Partly superseded", "Accepted", ["superseded 0001-a.md:5"]),
        ("Superseded by [9](0009-gone.md)", "Accepted", ["superseded 0001-a.md:5"]),
        ("Superseded by [2](0002-b.md)", "Proposed", ["superseded 0001-a.md:5 0002-b.md:5"]),
        ("Superseded by ADR-2", "Rejected", ["superseded 0001-a.md:5 0002-b.md:5"]),
        ("Superseded by ADR-2", "Superseded by ADR-1", ["superseded 0001-a.md:5", "superseded 0002-b.md:5"]),
        ("Accepted", "Accepted\n\nSupersedes [1](0001-a.md)", ["status 0001-a.md:5 0002-b.md:1"]),
        ("Partly superseded", "Proposed\n\nPartly supersedes ADR-1", ["superseded 0001-a.md:5 0002-b.md:5"]),
        ("Simmering", "Accepted", ["status 0001-a.md:5"]),
        ("Superseded by [2](0002-b.md)", "Accepted", []),
        ("Superseded by [the wiki](https://wiki.example.com/new)", "Accepted", []),
        ("Superseded", "Accepted\n\nSupersedes [1](0001-a.md)", []),
        ("Partly superseded", "Accepted\n\nPartly supersedes [1](0001-a.md)", []),
        ("Accepted", "Proposed\n\nSupersedes [1](0001-a.md)", []),
        ("Deprecated", "Accepted", []),
    ],
)
def test_links_between_decision_records_are_checked(files, found, status, successor, expected):
    files["0001-a.md"], files["0002-b.md"] = record("1. A", status), record("2. B", successor)
    assert found() == expected


def test_a_status_in_front_matter_or_in_a_log(files, found):
    files["0001-a.md"] = "---\ndate: 2026-01-01\nstatus: superseded\n---\n# A\n\n## Decision\n\nWe do it.\n"
    files["decisions.md"] = "# Decisions\n\n## Post\n\nWe write.\n\n## Fax\n\nWe fax.\n\nStatus: superseded\n"
    assert found() == ["superseded 0001-a.md:3", "superseded decisions.md:11"]


def test_one_file_may_have_its_successor_beside_it(files, found):
    files["0001-a.md"], files["0002-b.md"] = record("1. A", "Superseded by [2](0002-b.md)"), record("2. B", "Accepted")
    assert found(path="notes/0001-a.md") == []


def test_open_questions_are_reported_unless_ignored(files, found):
    files["unresolved.md"] = (
        "# Unresolved\n\nWhat we have yet to settle.\n\n- Do we ship to Norway?\n- [x] Do we fax?\n"
    )
    files["vat.md"] = "---\nepistemic status: unresolved\n---\nVAT may apply.\n"
    files["log.md"] = """
        [2026-05-20] - Checkout is done
        Why was it slow? The index was missing.
        **Open questions:**
        - Who pays for returns?
        - The rest is on track.
    """
    places = ["log.md:4", "unresolved.md:5", "vat.md:1"]
    assert found() == [f"open_question {place}" for place in places]
    assert found("--ignore open_question --ignore stale") == []


def test_refused_entries_are_findings_and_the_rest_is_examined(files, found):
    files["a.md"] = "Text.\n<<<<<<< HEAD\n"
    files["b.md"] = "---\nid: b\nconfidence: 7\n---\nText b.\n"
    files["c.md"] = "---\nid: c\nsupersedes: [nobody]\n---\nText c.\n"
    files["d.md"] = "---\nderived_from: [b, c]\n---\nText d.\n"
    files["decisions.md"] = "- team.size: 4\n- team.size: 5\n"
    refused = ["refused a.md:2", "refused b.md:1", "refused c.md:1"]
    assert found() == [*refused, "contradiction decisions.md:1 decisions.md:2"]


def test_it_writes_nothing_and_is_the_same_for_everyone(files, inforce, tmp_path):
    files["decisions.md"] = "- price.pro: USD 20\n- price.pro: USD 25\n"
    files["policy.toml"] = '[domains.pricing]\nkeys = ["price.*"]\napprovers = ["cfo"]\n'
    before = sorted(tmp_path.rglob("*"))
    outcomes = [inforce("doctor notes --policy notes/policy.toml", actor) for actor in ("cfo", "owner", "agent:x")]
    assert {(outcome.exit_code, outcome.stdout) for outcome in outcomes} == {(3, outcomes[0].stdout)}
    assert sorted(tmp_path.rglob("*")) == before


def test_users_text_stays_plain(files, inforce):
    files["unresolved.md"] = "- Is [red]this[/red] \x1b[2J safe?\n"
    assert "notes/unresolved.md:1  Is [red]this[/red] \\x1b[2J safe?" in inforce("doctor notes").stdout


def test_a_clean_folder_says_so_and_names_what_it_did_not_read(files, inforce):
    files["decisions.md"], files["prices.csv"] = "- We sell tea.\n", "key,value\na,1\n"
    outcome = inforce("doctor notes")
    assert outcome.exit_code == 0
    assert outcome.stdout.splitlines() == [
        "Not read: notes/prices.csv: a table is examined by its own name.",
        "Without the judge, fewer sentences were compared; `inforce models pull` installs it.",
        "No findings in 1 entry of 1 file.",
    ]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("nowhere", "does not exist"),
        ("notes/empty", "holds no Markdown file"),
        ("notes", "holds no entries"),
        ("notes/empty/photo.png", "no document or table"),
        ("notes --as-of soon", "not an ISO date"),
        ("notes --policy none.toml", "none.toml"),
    ],
)
def test_a_bad_command_line_fails_with_its_cause(files, inforce, line, cause):
    files["empty/photo.png"], files["blank.md"] = b"\x89PNG", "# Notes\n"
    outcome = inforce(f"doctor {line}")
    assert outcome.exit_code == 1
    assert cause in outcome.stderr


def test_one_contradiction_is_found_among_many_parallel_files(files, found):
    for number in range(100):
        files[f"service-{number}.md"] = f"The request timeout is {number + 1} seconds.\n"
    files["service-77.md"] = "- The request timeout is 5 seconds.\n- The request timeout is 6 seconds.\n"
    assert found() == ["contradiction service-77.md:1 service-77.md:2"]


def test_it_loads_no_model(files):
    files["decisions.md"] = "- We deploy on Fridays.\n- We deploy on Mondays.\n"
    script = (
        "import sys; from inforce import cli; app = cli.application();"
        "assert 'inforce.features.doctor.run_checks' not in sys.modules;"
        "app(['doctor', sys.argv[1]], standalone_mode=False);"
        "assert not {'onnxruntime', 'huggingface_hub', 'tokenizers'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script, files], check=True, capture_output=True)
