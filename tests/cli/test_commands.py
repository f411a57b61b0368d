"""Tests the output, the exit codes and the errors of the commands."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from contextlib import contextmanager
from decimal import Decimal
from pathlib import Path

import pytest

from inforce import Memory
from inforce.cli import application
from inforce.cli.app import exit_if_plain

CITED = "--evidence minutes.md --quote 'We agree.'"
DECIDE = f"decide seat.price 20 --unit USD --id first --effective 2020-01-01 --reason 'To start.' {CITED}"


def parsed(outcome):
    return json.loads(outcome.stdout, parse_float=Decimal)


@pytest.fixture
def priced(inforce, tmp_path_factory):
    """A memory with an approved price, `first`, and a proposal, `raise`. It is filled once, and then copied."""
    if (kept := tmp_path_factory.getbasetemp() / "priced").exists():
        shutil.copytree(kept, ".inforce")
    else:
        inforce(f"{DECIDE} --yes")
        inforce(f"propose seat.price 25 --unit USD --id raise --reason Costs. {CITED}", actor="agent:sales")
        shutil.copytree(".inforce", kept)
    return inforce


def test_a_ruling_is_json_with_the_apis_names_and_all_digits(inforce):
    inforce("remember rate 0.1234567890123456789012345 --scope market=DE --scope plan=pro --id a")
    ruling = parsed(inforce("get rate --scope 'market=de,plan=pro' --json"))
    assert (ruling["action"], ruling["value"]) == ("answer", Decimal("0.1234567890123456789012345"))
    assert (ruling["record"]["id"], ruling["record"]["scope"]) == ("a", {"market": "DE", "plan": "pro"})
    with Memory.open(".inforce") as memory:
        assert list(ruling) == list(type(memory.get("rate")).__dataclass_fields__)


@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("get seat.price", 0),
        ("get guess", 0),
        ("ask 'What is the seat price?'", 0),
        ("get guess --risk high", 3),
        ("get seat.price --as-of 2019-01-01", 3),
        ("get seat.price --known-at 0", 3),
        ("ask 'Who are we?'", 3),
        ("get seat.price --as-of someday", 1),
        ("approve nothing --yes", 1),
        ("remember k 1O0 --unit USD", 1),
        ("get", 2),
        ("get seat.price --scope DE", 2),
        ("remember k 1 --untis s", 2),
        ("remember k --yse", 2),
    ],
)
def test_the_exit_status_tells_rulings_from_errors(priced, line, status):
    priced("remember guess 1 --certainty inferred")
    outcome = priced(line)
    assert outcome.exit_code == status
    assert (bool(outcome.stdout), bool(outcome.stderr)) == (status in (0, 3), status in (1, 2))


@pytest.mark.parametrize(
    ("line", "field", "expected"),
    [
        ("approve rai --effective 2021-01-01 --yes", "effective", "2021-01-01T00:00:00Z"),
        ("reject raise --reason No.", "status", "rejected"),
        ("revise first 21 --evidence minutes --quote Agreed. --yes", "value", 21),
        ("confirm first --yes", "supersedes", ["first"]),
        ("retire first --effective 2022-01-01 --yes", "ends", "2022-01-01T00:00:00Z"),
        ("retract first --yes", "status", "retracted"),
        ("erase first --yes", "value", None),
        ("revert 1 --yes", "ids", ["first"]),
        ("elevate incident --outranks decision --mode outage --scope a=b --until fi", "kind", "elevation"),
        ("remember other 1 --derived-from fi --alias another", "derived_from", ["first"]),
        ("record fi", "approvers", ["owner"]),
        ("diff raise", "gaps", []),
        ("policy show", "version", 1),
        ("init", "created", False),
        ("records 'seat.*' --status pending", "id", "raise"),
        ("timeline seat.price", "id", "first"),
        ("inbox", "kind", "proposal"),
        ("log --limit 1", "actor", "agent:sales"),
        ("policy versions", "author", "owner"),
    ],
)
@pytest.mark.parametrize("as_json", [True, False])
def test_each_verb_prints_its_result(priced, line, field, expected, as_json):
    outcome = priced(f"{line} --json" if as_json else line)
    assert (outcome.exit_code, outcome.stdout.endswith("\n")) == (0, True)
    if as_json:
        result = parsed(outcome)
        assert (result[0] if isinstance(result, list) else result)[field] == expected


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("12", 12),
        ("-5.5", Decimal("-5.5")),
        ("3.10", "3.10"),
        ("007", "007"),
        ("false", False),
        ("''", ""),
        ("5,000 --unit USD", 5000),
        ("30days --unit day", 30),
        ("12 --type text", "12"),
        ("3.10 --type number", Decimal("3.10")),
        ("'[1, 2]' --type json", [1, 2]),
        ("--value=--force", "--force"),
    ],
)
def test_a_typed_value_keeps_its_meaning(inforce, typed, value):
    stored = parsed(inforce(f"remember k {typed} --json"))["value"]
    assert (stored, type(stored)) == (value, type(value))


@pytest.mark.parametrize(
    "line",
    [
        "get k",
        "ask what",
        "inbox",
        "policy show",
        "approve a --yes",
        "remember k",
        "decide k 1 --yes",
        DECIDE,
        "load missing.csv",
        "init --profile nonsense",
    ],
)
def test_a_read_or_a_refused_write_creates_no_memory(inforce, tmp_path, line):
    outcome = inforce(line)
    assert (outcome.exit_code, outcome.stdout, list(tmp_path.iterdir())) == (1, "", [])


def test_the_location_comes_from_the_option_or_the_environment(inforce, monkeypatch):
    inforce("--memory one remember k here")
    monkeypatch.setenv("INFORCE_MEMORY", "two")
    assert "no memory at two" in inforce("get k").stderr
    inforce("remember k there")
    assert [parsed(inforce(line))["value"] for line in ("get k --memory one --json", "--json get k")] == [
        "here",
        "there",
    ]
    assert "no namespace 'other'" in inforce("get k --namespace other").stderr


@pytest.mark.parametrize(
    "line",
    [
        "approve raise",
        f"decide seat.price 25 --unit USD {CITED}",
        "revise first 25 --evidence minutes --quote Agreed.",
        "confirm first",
        "load rows.csv --overlaps series",
        "revert 1",
        "erase first",
        "policy apply policy.toml",
    ],
)
def test_without_a_terminal_a_change_of_authority_needs_yes(priced, tmp_path, line):
    (tmp_path / "rows.csv").write_text("key,value\nseat.price,25\nother,1\n")
    (tmp_path / "policy.toml").write_text('profile = "coding"')
    refused = priced(line)
    assert (refused.exit_code, refused.stdout, len(parsed(priced("log --json")))) == (1, "", 3)
    assert "--yes" in refused.stderr
    assert (priced(f"{line} --yes").exit_code, len(parsed(priced("log --json")))) == (0, 4)


def test_an_approval_shows_its_diff_on_standard_error(priced):
    shown = priced("approve raise --effective 2030-01-01 --yes").stderr
    assert all(part in shown for part in ("20 USD", "25 USD", "2030-01-01", "minutes.md", "We agree.", "Costs."))


def test_an_imported_series_shows_what_each_row_replaces(inforce, tmp_path):
    (tmp_path / "rows.csv").write_text("key,value,effective\nk,low,2020\nk,high,2021\n")
    assert re.search(r"k +low +high +2021-01-01", inforce("load rows.csv --overlaps series").stderr)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no device that is always full")
def test_output_that_cannot_be_written_is_an_error_without_a_traceback(priced):
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(
            [sys.executable, "-m", "inforce", "get", "seat.price"], stdout=full, stderr=subprocess.PIPE
        )
    assert (done.returncode, done.stderr.count(b"\n"), b"cannot be printed" in done.stderr) == (1, 1, True)


def test_yes_gives_an_agent_no_authority(priced):
    outcome = priced("approve raise --yes", actor="agent:sales")
    assert (outcome.exit_code, outcome.stderr[:14]) == (1, "NotAuthorized:")


@contextmanager
def at_the_prompt(line, showing=b""):
    """Starts a command on a terminal, and yields a function that types the reply and returns the exit status."""
    pty = pytest.importorskip("pty")
    keyboard, terminal = pty.openpty()
    command = [sys.executable, "-m", "inforce", *shlex.split(line)]
    with subprocess.Popen(command, stdin=terminal, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:

        def reply(text):
            os.write(keyboard, f"{text}\n".encode())
            return process.wait(timeout=60)

        try:
            shown = b""
            while b"Type yes" not in shown:
                shown += (chunk := process.stderr.read1())
                assert chunk, shown
            assert showing in shown
            yield reply
        finally:
            process.kill()
            os.close(keyboard)
            os.close(terminal)


@pytest.mark.parametrize(("typed", "status", "value"), [("yes", 0, 25), ("y", 1, 20)])
def test_on_a_terminal_the_confirmation_is_typed(priced, typed, status, value):
    with at_the_prompt("approve raise") as reply:
        assert reply(typed) == status
    assert parsed(priced("get seat.price --json"))["value"] == value


def test_a_confirmation_holds_no_lock_and_does_not_cover_a_diff_that_has_changed(priced):
    with at_the_prompt(f"decide seat.price 30 {CITED}") as reply:
        assert priced("approve raise --yes").exit_code == 0
        assert reply("yes") == 1
    assert parsed(priced("get seat.price --json"))["value"] == 25


def test_on_a_terminal_a_sync_that_retires_most_of_a_file_is_confirmed(inforce, tmp_path):
    (file := tmp_path / "status.md").write_text("".join(f"- shelf.{n}: open\n" for n in range(10)))
    inforce("sync status.md")
    file.write_text("- shelf.0: open\n")
    with at_the_prompt("sync status.md", showing=b"9 of the 10 entries") as reply:
        assert reply("yes") == 0
    assert len(parsed(inforce("records --status history --json"))) == 9


def test_explain_gives_each_candidate_its_verdict_and_step(priced):
    priced("remember seat.price 18 --source-type summary --id recap")
    shown = " ".join(priced("get seat.price --explain").stdout.split())
    assert re.search(r"answer_context 18 \(recap.*\) noted summary; step choose: another source type ranks", shown)
    assert "warn 25 USD (raise) pending decision; step partition: it awaits approval" in shown


def test_a_timeline_draws_each_bar_after_the_one_before(priced):
    priced("approve raise --effective 2023-01-01 --yes")
    _, old, new, _ = priced("timeline seat.price").stdout.splitlines()
    assert old.rindex("░") + 1 == new.index("█")
    assert old.count("░") > 1
    assert "▶" in new


def test_a_blocked_value_is_not_printed(inforce):
    inforce("remember salary 98765 --handling block --id pay")
    outcome = inforce("get salary")
    assert (outcome.exit_code, "pay" in outcome.stdout, "98765" in outcome.stdout) == (3, True, False)


def test_a_prefix_must_be_unique_unless_it_is_an_id(inforce):
    for id in ("ab", "abc", "abd"):
        inforce(f"remember k 1 --id {id}")
    assert parsed(inforce("record ab --json"))["id"] == "ab"
    assert "ab, abc, abd" in inforce("record a").stderr


def test_a_mistyped_key_gets_a_suggestion(priced):
    outcome = priced("get seet.price --json")
    assert (outcome.exit_code, parsed(outcome)["abstention"]["reason"]) == (3, "no_record")
    assert "Did you mean: seat.price?" in outcome.stderr


@pytest.mark.parametrize("line", ["get [b]k", "get [b]k --explain", "record a", "records", "timeline [b]k"])
def test_stored_text_is_neither_markup_nor_control_codes(inforce, line):
    inforce("remember [b]k '[/red]:smile:\x1b[2J\x0b\u2028.' --id a")
    assert r"[/red]:smile:\x1b[2J\x0b\u2028." in inforce(line).stdout


LINES = "Take the ferry.\r\n\r\nanswer\tyes\rstatus approved\n"


@pytest.mark.parametrize("line", ["get route", "ask 'What is the route?'", "record note", "diff change"])
def test_a_text_keeps_its_lines_and_none_can_pass_for_a_label(inforce, line):
    inforce(f"remember route --text '{LINES}' --id note")
    inforce(f"propose route --text '{LINES}Or swim.' --id change")
    shown = inforce(line).stdout.splitlines()
    start = next(at for at, row in enumerate(shown) if row.endswith("Take the ferry."))
    margin = " " * shown[start].index("Take")
    assert shown[start + 1 : start + 4] == ["", f"{margin}answer  yes", f"{margin}status approved"]
    assert len(margin) > 4


@pytest.mark.parametrize("line", ["records", "search ferry", f"remember --text '{LINES}'"])
def test_a_list_gives_a_text_on_one_line(inforce, line):
    inforce(f"remember route --text '{LINES}'")
    assert "Take the ferry. answer yes status approved" in inforce(line).stdout


@pytest.mark.parametrize(
    ("options", "plain"),
    [
        ("seat.price", True),
        ("--known-at 2 --json seat.price --scope a=b --scope c=d --risk low --risk high --namespace default", True),
        ("seat.price --as-of 2019-01-01 --prompt --memory .inforce", True),
        ("seat.price --known-at 2 --explain", True),
        ("seet.price --verify", True),
        ("seat.price --as-of --json", True),
        ("seat.price --scope DE", False),
        ("seat.price --scope=a=b", False),
        ("seat.price --scope", False),
        ("seat.price other", False),
        ("seat.price --help", False),
        ("-- -k", False),
        ("", False),
    ],
)
def test_the_shortcut_of_get_does_what_typer_would_or_nothing(priced, capsys, options, plain):
    status = None
    try:
        exit_if_plain(shlex.split(options), application())
    except SystemExit as end:
        status = end.code
    printed, usual = capsys.readouterr(), priced(f"get {options}")
    assert (status, *printed) == ((usual.exit_code, usual.stdout, usual.stderr) if plain else (None, "", ""))


def test_a_get_whose_reader_has_gone_ends_quietly(priced):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run(
        [sys.executable, "-m", "inforce", "get", "seat.price"], stdout=writing, stderr=subprocess.PIPE
    )
    os.close(writing)
    assert (done.returncode, done.stderr) == (1, b"")


def test_a_cold_get_loads_no_package_that_it_does_not_need(priced):
    command = [sys.executable, "-X", "importtime", "-m", "inforce", "get", "seat.price"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    loaded = {line.rpartition("|")[2].strip().partition(".")[0] for line in done.stderr.splitlines()}
    heavy = "alembic babel dateparser httpx2 mcp numpy onnx onnxruntime pint pydantic starlette tokenizers"
    assert loaded & {"sqlalchemy", *heavy.split()} == {"sqlalchemy"}


def test_the_policy_is_edited_compared_applied_and_rolled_back(inforce, tmp_path):
    inforce("init --profile coding")
    file = tmp_path / ".inforce" / "policy.toml"
    assert parsed(inforce("policy diff --json")) == []
    file.write_text(file.read_text().replace('"coding"', '"business"'))
    changed = {change["setting"]: change["new"] for change in parsed(inforce("policy diff --json"))}
    assert (changed["order"][0], changed["source_types.current_state.needs_approval"]) == ("correction", True)
    assert parsed(inforce("remember a 1 --json"))["status"] == "noted"
    assert parsed(inforce("policy apply --reason Stricter. --yes --json"))["reason"] == "Stricter."
    assert parsed(inforce("remember b 1 --json"))["status"] == "pending"
    assert parsed(inforce("policy rollback --yes --json"))["settings"]["profile"] == "coding"


def test_a_shown_policy_applies_back_unchanged(inforce, tmp_path):
    (tmp_path / "own.toml").write_text(
        'order = ["contract", "decision"]\n[source_types.contract]\n[source_types.telemetry]\nstale_after = "never"\n'
        '[scopes.market]\nDE = []\n[domains.z]\nkeys = ["a"]\n[domains.a]\nkeys = ["*"]\napprovers = ["cfo"]\n'
    )
    inforce("init --policy own.toml")
    (tmp_path / "shown.toml").write_text(inforce("policy show").stdout)
    assert parsed(inforce("policy apply shown.toml --json"))["version"] == 1


def test_a_dry_run_needs_no_memory_and_no_confirmation(inforce, tmp_path):
    (tmp_path / "rows.csv").write_text("key,value\na,1\n")
    assert inforce("load rows.csv --dry-run").stdout.startswith("Would add 1 record: 1 approved.")
    assert not (tmp_path / ".inforce").exists()


def test_the_demo_tells_its_story_and_leaves_nothing(inforce, tmp_path):
    rulings = [scene["ruling"] for scene in parsed(inforce("demo --json"))]
    outcomes = [(ruling["action"], ruling["value"]) for ruling in rulings]
    assert outcomes == [("answer", 5000), ("answer", 3000), ("answer", 5000), ("verify_first", None), ("block", None)]
    assert [record["value"] for record in rulings[0]["pending"]] == [3000]
    assert "abstains (conflict)" in inforce("demo").stdout
    assert list(tmp_path.iterdir()) == []


def test_recall_shows_each_passage_with_its_place(inforce):
    inforce("decide gift.limit 50 --unit USD --evidence policy.md#gifts --quote 'Up to USD 50.' --yes")
    inforce("propose gift.limit 90 --unit USD")
    inforce("remember --text 'Never accept a [red]gift[/red] of cash.' --source-type correction")
    message = "recall 'A vendor sent a gift of cash. What is the gift limit?'"
    shown = " ".join(inforce(message).stdout.split())
    expected = ("in force gift.limit says 50 USD policy.md#gifts", "pending 90 USD", "rule Never accept a [red]gift")
    assert all(words in shown for words in expected)
    assert 0 < len(inforce(f"{message} --prompt --budget 300").stdout) <= 301
    assert len(json.loads(inforce(f"{message} --json").stdout)["rulings"]) == 2
    nothing = inforce("recall 'Water the ferns.' --prompt")
    assert (nothing.exit_code, nothing.stdout, nothing.stderr) == (0, "", "Nothing in the memory bears on this.\n")


def test_a_guessed_encoding_of_standard_input_is_reported(inforce, caplog):
    inforce("remember city Bern")
    inforce("guard", input="We meet in Zürich.".encode("cp1252"))
    assert "Standard input: it is not Unicode" in caplog.text and "'Zürich'" in caplog.text


def test_the_help_leads_with_ten_commands(inforce):
    most_used = inforce("--help").stdout.partition("Most used")[2].partition("Set up")[0]
    names = "sync recall ask check remember decide propose approve inbox connect".split()
    assert re.findall(r"(?m)^. (\w+) ", most_used) == names
