"""Tests the events and replies of each client, and the brief that a hook gives."""

import json
from datetime import timedelta

import pytest

from inforce.agents.hooks.dispatch import reply
from inforce.agents.hooks.events import parse_event, read_reply
from inforce.cli.missing_memory import report_missing_memory
from support.records import EVIDENCE

CODEX = {"turn_id": "1", "transcript_path": None}
CODEX_START = {"transcript_path": "/home/.codex/sessions/rollout-1.jsonl"}
CURSOR = {"cursor_version": "2", "workspace_roots": ["/a", "/ab"], "transcript_path": None}


def event(name, **fields):
    return parse_event(json.dumps({"hook_event_name": name, **fields}).encode())


def answer(memory, name, **fields):
    parsed = event(name, **fields)
    return reply(memory.acting_as(parsed.actor), parsed) or {}


@pytest.mark.parametrize(
    ("name", "fields", "expected"),
    [
        ("PreToolUse", {"tool_name": "Bash", "tool_input": {"command": "a"}}, ("claude-code", "/p", ".", "Bash", "a")),
        (
            "PreToolUse",
            {**CODEX, "cwd": "/a", "tool_name": "shell", "tool_input": {"command": ["a", "b c"], "workdir": "d"}},
            ("codex", "", "/a/d", "Bash", "a 'b c'"),
        ),
        (
            "PreToolUse",
            {**CODEX, "tool_name": "apply_patch", "tool_input": "p"},
            ("codex", "", ".", "apply_patch", "p"),
        ),
        ("beforeShellExecution", {**CURSOR, "command": "a", "cwd": "/ab/c"}, ("cursor", "/ab", "/ab/c", "Bash", "a")),
        (
            "preToolUse",
            {**CURSOR, "cwd": "", "tool_name": "Delete", "tool_input": {"path": "a b"}},
            ("cursor", "/a", "/a", "Bash", "rm -- 'a b'"),
        ),
    ],
)
def test_every_event_is_given_in_the_same_terms(monkeypatch, name, fields, expected):
    monkeypatch.setenv("CLAUDE_PROJECT_DIR", "/p")
    parsed = event(name, **fields)
    assert parsed.hook_event_name == "PreToolUse"
    assert (parsed.client, parsed.root, parsed.cwd, parsed.tool_name, parsed.tool_input["command"]) == expected


def test_a_client_that_cannot_ask_denies(memory):
    memory.remember(text="Never run `terraform apply`.", handling="verify_first")
    memory.remember(text="Never edit files in vendor/.", handling="verify_first")
    run = {"tool_name": "Bash", "tool_input": {"command": "terraform apply"}}
    write = {"tool_name": "Write", "tool_input": {"path": "vendor/a.c", "contents": ""}}
    assert answer(memory, "PreToolUse", **run)["hookSpecificOutput"]["permissionDecision"] == "ask"
    assert answer(memory, "PreToolUse", **run, **CODEX)["hookSpecificOutput"]["permissionDecision"] == "deny"
    assert answer(memory, "beforeShellExecution", command="terraform apply", **CURSOR)["permission"] == "ask"
    denied = answer(memory, "preToolUse", **write, **CURSOR)
    assert denied["permission"] == "deny"
    assert "needs a person's approval" in denied["agent_message"]
    assert answer(memory, "beforeShellExecution", command="ls", **CURSOR) == {}
    assert "terraform" in answer(memory, "sessionStart", **CURSOR)["additional_context"]


@pytest.mark.parametrize(("fields", "status"), [({}, 1), (CODEX, 0), (CURSOR, 0)])
def test_a_missing_memory_is_told_at_the_start_alone(capsys, fields, status):
    names = ("SessionStart", "UserPromptSubmit", "PreToolUse")
    assert [report_missing_memory(event(name, **fields)) for name in names] == [status, 0, 0]
    assert "".join(capsys.readouterr()).count("inforce connect") == 1


@pytest.mark.on_both_stores
def test_the_brief_has_preferences_and_recent_notes_after_the_rules(open_memory, clock):
    memory = open_memory(policy={"private_scopes": ["customer"]})
    memory.remember("editor", "vim", source_type="preference")
    memory.remember(text="The old shed is blue.")
    clock.now += timedelta(days=15)
    memory.remember(text="Never drain the pond.", source_type="correction")
    memory.decide("port", 5432, evidence=EVIDENCE)
    memory.acting_as("agent:a").remember("port", 1111)
    memory.acting_as("agent:a").remember(text="The build takes an hour.")
    memory.remember("merger.price", "USD 40M", handling="block")
    memory.remember(text="Ann likes Latin.", source_type="preference", scope={"customer": "ann"})
    memory.load([{"key": "imported", "value": 1, "evidence": EVIDENCE}])

    lines = memory.brief().splitlines()[2:]
    assert [line.partition(" (")[0] for line in lines] == [
        'blocked: "Never drain the pond."',
        'preference: "vim"',
        'recent: "The build takes an hour."',
        'recent: "5432"',
    ]
    assert "an agent's unreviewed note" in lines[2]
    assert "Latin" in memory.brief(scope={"customer": "ann"})
    assert memory.brief(270).splitlines()[2:] == [*lines[:2], "omitted for room: recent"]


def test_the_brief_leaves_out_what_the_client_loads_and_says_what_no_longer_holds(memory, tmp_path):
    def told(name="SessionStart", **fields):
        return read_reply(answer(memory, name, cwd=str(tmp_path), **fields))[1]

    def repeated(*arguments, **fields):
        text = told(*arguments, **fields)
        return [name for name in files if f"feed {files[name]}" in text]

    files = {"CLAUDE.md": "cats", "AGENTS.md": "ants", "api/AGENTS.md": "apes", ".cursor/rules/a.mdc": "crows"}
    for name, animals in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"- Never feed {animals}.\n")
        memory.sync(tmp_path / name, source_type="correction")
    assert repeated() == ["AGENTS.md", "api/AGENTS.md", ".cursor/rules/a.mdc"]
    assert repeated(**CODEX_START) == ["CLAUDE.md", "api/AGENTS.md", ".cursor/rules/a.mdc"]
    assert repeated("sessionStart", **CURSOR) == ["CLAUDE.md"]
    assert repeated("SubagentStart", agent_type="Explore") == list(files)

    # The file has lost a rule that is still in force, and imports another file.
    (tmp_path / "CLAUDE.md").write_text("See @AGENTS.md and not `@api/AGENTS.md`.\n")
    assert repeated() == ["CLAUDE.md", "api/AGENTS.md", ".cursor/rules/a.mdc"]

    (tmp_path / "CLAUDE.local.md").write_text("- node.version: 20\n")
    memory.sync(tmp_path / "CLAUDE.local.md")
    assert "node.version" not in told()
    memory.remember("node.version", 22, source_type="correction")
    memory.retire(next(record.id for record in memory.records() if "ants" in (record.text or "")))
    outdated = [line for line in told().splitlines() if line.startswith(("outdated", "correction"))]
    assert sorted(line.partition(" (")[0] for line in outdated) == [
        'correction: "22"',
        'outdated: "20"',
        'outdated: "Never feed ants."',
    ]


def test_a_scenario_has_hook_steps(inforce, tmp_path):
    call = {"hook_event_name": "PreToolUse", "tool_name": "Bash", "tool_input": {"command": "terraform apply"}}
    steps = [
        {"hook": call, "expect": {"decision": None}},
        {"hook": call, "expect": {"decision": "deny"}},
        {"remember": {"text": "Never run `terraform apply`.", "source_type": "correction"}},
        {"hook": call, "expect": {"decision": ["deny", "ask"], "shows": "Never run"}},
        {"hook": call, "expect": {"decision": None}},
        {"hook": {"hook_event_name": "sessionStart", **CURSOR}, "expect": {"shows": "terraform", "hides": "pond"}},
        {"hook": {"tool_name": "Bash"}},
    ]
    (tmp_path / "s.json").write_text(json.dumps({"steps": steps}))
    failures = json.loads(inforce("test s.json --json").stdout)["failures"]
    kinds = [(failure["step"], failure["kind"]) for failure in failures]
    assert kinds == [(2, "falsely_certain"), (5, "overblocked"), (7, "wrong")]
