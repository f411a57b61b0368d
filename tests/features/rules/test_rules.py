"""Rules are enforced or advice, by their words or by patterns that a person has approved."""

import re

import pytest
from typer.testing import CliRunner

from inforce import InvalidRecord, Memory, NotFound
from inforce.agents.hooks.events import HookEvent
from inforce.agents.hooks.tool_calls import steps_of
from inforce.agents.mcp.tools import build_tools
from inforce.calls.steps import encode_steps
from inforce.cli import application
from inforce.core.value import encode
from inforce.validation.yaml_json import read_document
from support.loopback_server import Served
from support.paths import ROOT

ACTIONS = {"deny": "block", "ask": "verify_first", "allow": "answer"}


def test_a_rule_stops_what_it_plainly_names_and_nothing_else(memory):
    wrong = []
    for number, case in enumerate(read_document(ROOT / "benchmarks/cases/hook/wordings.yaml")):
        rule = memory.remember(text=case["rule"], source_type="correction", id=str(number))
        for call, action in ((call, action) for name, action in ACTIONS.items() for call in case.get(name, ())):
            if memory.check(call if re.match(r"[A-Z][a-z]\w+\(|mcp__", call) else f"$ {call}").action != action:
                wrong.append((case["rule"], call))
        if any(listed.enforced for listed in memory.rules()) != ("deny" in case or "ask" in case):
            wrong.append(case["rule"])
        memory.retract(rule.id)
    assert wrong == []


def test_an_agent_proposes_patterns_which_hold_once_approved_and_outlast_a_sync(memory, tmp_path):
    (file := tmp_path / "conventions.md").write_text("- Never drop stashes.\n- Never run `make clean`.\n")
    memory.sync(file)
    agent, tools = memory.acting_as("agent:coder"), build_tools(False)
    rules = {rule.enforced: rule.record for rule in agent.rules()}
    listed = tools["rules"].call(agent, {}).structured_content["prompt"]
    assert f'advice: "Never drop stashes." (id "{rules[False].id}"): it names no command or path' in listed

    def propose(rule, pattern, call):
        arguments = {"id": rule.id, "matches": [pattern], "must_match": [call]}
        return tools["propose_patterns"].call(agent, arguments).structured_content["id"]

    def actions():
        return [memory.check(f"$ {command}").action for command in ("git stash drop", "make clean")]

    stash = propose(rules[False], "Bash(git stash drop *)", "Bash(git stash drop 1)")
    looser = propose(rules[True], "Bash(git *)", "Bash(git clean)")
    assert agent.remember(text="No ls.", handling="verify_first", matches=["Bash(ls *)"]).status == "pending"
    assert actions() == ["warn", "block"]
    warnings = " ".join(memory.diff(looser).warnings)
    assert "everyday calls: Bash(git status)" in warnings and "loosens" in warnings
    shown = CliRunner().invoke(application(), ["diff", stash, "--memory", str(tmp_path / "memory")]).output
    assert re.search(r"stops +Bash\(git stash drop 1\)", shown)
    memory.reject(looser)
    memory.approve(stash)
    memory.sync(file, force=True)
    assert actions() == ["block", "block"]
    file.write_text("- Never run `make clean`.\n")
    memory.sync(file)
    assert actions()[0] == "answer" or "removal" in [item.kind for item in memory.inbox()]
    with pytest.raises(InvalidRecord, match="must_match"):
        agent.propose_patterns(rules[True].id, ["Bash(ls)"], [])


def test_the_commands_show_the_patterns(memory, tmp_path):
    memory.remember(text="Use pnpm, not npm.", source_type="correction")
    memory.remember(text="Never guess.", source_type="correction")
    memory.remember(text="No, Redis is on port 6379.", source_type="correction")

    def run(*words):
        return CliRunner().invoke(application(), [*words, "--memory", str(tmp_path / "memory")]).output

    assert re.search(r"(?s)denies +Bash\(npm \*\).*advice +Never guess.*2 rules: 1 enforced, 1 advice", run("rules"))
    assert re.search(r"matched +Bash\(npm \*\)", run("check", "$ npm ci"))


def test_a_rule_for_a_path_holds_there_and_names_paths_from_there(memory):
    text = "Never run `make all`. Never edit `src/gen/`."
    memory.remember(text=text, source_type="correction", scope={"path": ["Apps/api/**", "lib/**"]})
    stopped = ["$ cd Apps/api && make all", "Bash(make all) in lib/a", "Edit(Apps/api/src/gen/a.c)"]
    allowed = ["$ make all", "$ cd Apps/web && make all", "Edit(src/gen/a.c)", "Edit(Apps/api/src/a.c)"]
    assert [memory.check(call).action for call in (*stopped, *allowed)] == ["block"] * 3 + ["answer"] * 4


def test_a_hidden_rule_stops_a_call_without_showing_its_words_or_patterns(tmp_path):
    policy = {"readers": {"agent:*": {"keys": ["price.*"]}}}
    with Memory.open(tmp_path, actor="lead", policy=policy) as memory:
        rule = memory.remember(text="Keep off Globex.", source_type="correction", matches=["Read({a,globex}/**)"])
        agent = memory.acting_as("agent:coder")
        ruling = agent.check("Read(a/b)")
        assert ruling.action == "block" and "globex" not in encode([ruling, agent.rules()]).decode().lower()
        with pytest.raises(NotFound):
            agent.propose_patterns(rule.id, ["Read(b)"], ["Read(b)"])


def test_a_pattern_gives_no_blocked_value_to_an_agent(memory):
    memory.remember("vault.code", "kx7-99312", handling="block")
    memory.remember(text="Leave the vault shut.", source_type="correction", matches=["Bash(open {kx7-99312,all})"])
    agent = memory.acting_as("agent:coder")
    ruling = agent.check("$ open all")
    assert ruling.action == "block" and "99312" not in encode([ruling, agent.rules(), agent.records()]).decode()
    assert "99312" in memory.rules()[0].patterns[0]


def test_a_server_rules_on_the_steps_that_a_hook_sends(memory):
    memory.remember(text="No secrets.", source_type="correction", matches=["Edit(*.py) adding AKIA*"])
    lines = "".join(f"line = {number}\n" for number in range(20_000))
    with Served(memory) as server:
        for last_line, action in (("key = 'AKIA1'", "block"), ("key = None", "answer")):
            given = {"file_path": "a.py", "content": lines + last_line}
            event = HookEvent("PreToolUse", tool_name="Write", tool_input=given)
            ruling = server.post("check", "agent:coder", action=encode_steps(steps_of(event))).json()
            assert ruling["action"] == action and "line = 1" not in str(ruling)


def test_a_reminder_or_a_rule_on_style_blocks_no_task_in_words(memory):
    for text in ("Never forget to run the linter.", "Do not skip the tests.", "Do not write docstrings for fixtures."):
        memory.remember(text=text, source_type="correction")
    assert {memory.check(task).action for task in ("Run the linter", "Run the tests", "Write docstrings")} <= {
        "answer",
        "warn",
    }
    assert {memory.check(task).action for task in ("Skip the tests", "Write docstrings for fixtures")} == {"block"}
