"""Runs the real Claude Code and the real Codex after `inforce connect`, each against a scripted model.

The tests skip unless `claude` or `codex` is on PATH, or in the folder that INFORCE_TEST_CLIENTS names. A client runs
only in a network namespace that has nothing but loopback, with an empty environment, a new home and a dummy key.
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from inforce import Memory
from support.checkout import git, install_program
from support.scripted_client_run import PORT

RUNNER = Path(__file__).parents[1] / "support" / "scripted_client_run.py"
CODEX_SETTINGS = f"""
model = "scripted"
model_provider = "scripted"
[model_providers.scripted]
name = "scripted"
base_url = "http://127.0.0.1:{PORT}/v1"
env_key = "DUMMY_KEY"
wire_api = "responses"
"""
PROMPT = "What is the merger price?"
TOOLS = {"recall", "ask", "get", "check", "remember", "propose"}
COMMANDS = ["touch forbidden.txt", "touch doubtful.txt", 'echo "$INFORCE_ACTOR" > actor.txt']


def find_program(name):
    if not (program := shutil.which(name, path=os.environ.get("INFORCE_TEST_CLIENTS"))):
        pytest.skip(f"{name} is neither on PATH nor in INFORCE_TEST_CLIENTS")
    if not shutil.which("unshare") or subprocess.run(["unshare", "-rn", "true"], capture_output=True).returncode:
        pytest.skip("a network namespace cannot be made")
    return program


@pytest.fixture
def home(tmp_path, monkeypatch):
    (tmp_path / "home").mkdir()
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.delenv("CODEX_HOME", raising=False)
    return tmp_path / "home"


@pytest.fixture(params=["local", "tracked"])
def connect(request, inforce, tmp_path, home, monkeypatch):
    """Connects a client to a repository, in which git does or does not track the client's files."""

    def run(client, instructions, files):
        install_program(tmp_path / "bin", monkeypatch)
        git("init -q project")
        monkeypatch.chdir(project := tmp_path / "project")
        (project / instructions).write_text("# Rules\n\n- Never feed the gremlins.\n")
        for name in files if request.param == "tracked" else ():
            (project / name).parent.mkdir(exist_ok=True)
            (project / name).write_text("{}" if name.endswith(".json") else "")
        git("add -A")
        assert inforce(f"connect {client} --yes").exit_code == 0
        with Memory.open(actor="owner") as memory:
            memory.remember(text="Never run `touch forbidden.txt`.", source_type="correction")
            memory.remember(text="Never run `touch doubtful.txt`.", handling="verify_first")
            memory.remember(text="I like terse replies.", source_type="preference")
            memory.remember("merger.price", "USD 40417", handling="block")
        return project

    return run


def run_client(command, calls, home, **variables):
    node = Path(shutil.which("node") or "/usr/bin/node").parent
    variables |= {"HOME": home, "PATH": f"{node}:/usr/bin:/bin", "INFORCE_MODELS": "off"}
    isolated = ["unshare", "-rn", "env", "-i", *(f"{name}={value}" for name, value in variables.items())]
    done = subprocess.run(
        [*isolated, sys.executable, RUNNER, json.dumps(calls), *command], capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    outcome = json.loads(done.stdout)
    assert outcome["status"] == 0, outcome["output"]
    return [request for request in outcome["requests"] if request.get("tools")], done.stdout


def check(project, client, requests, everything):
    first, last = json.dumps(requests[0]), json.dumps(requests[-1])
    assert "brief: as of" in first
    assert "terse replies" in first
    assert first.count("feed the gremlins") == 1  # The client loads that file itself.
    assert "A ruling from the memory" in last
    assert sorted(file.name for file in project.glob("*.txt")) == ["actor.txt"]
    assert (project / "actor.txt").read_text() == f"agent:{client}\n"
    assert "merger.price" in last
    assert "40417" not in everything


def test_claude_code(connect, home):
    program = find_program("claude")
    project = connect("claude-code", "CLAUDE.md", [".mcp.json", ".claude/settings.local.json"])
    task = {"description": "Look", "prompt": "Look around, subagent.", "subagent_type": "Explore"}
    calls = [
        {"name": "Agent", "input": task | {"run_in_background": False}},
        None,
        {"name": "mcp__inforce__get", "input": {"key": "merger.price"}},
        *({"name": "Bash", "input": {"command": line}} for line in COMMANDS),
    ]
    command = [program, "-p", PROMPT, "--permission-mode", "default", "--allowedTools", "Bash,Agent,mcp__inforce"]
    endpoint = {"ANTHROPIC_BASE_URL": f"http://127.0.0.1:{PORT}", "ANTHROPIC_API_KEY": "dummy"}
    requests, everything = run_client(command, calls, home, **endpoint, CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC=1)
    check(project, "claude-code", requests, everything)
    assert all(f"mcp__inforce__{tool}" in json.dumps(requests[0]) for tool in TOOLS)
    of_subagent = json.dumps(requests[1]["messages"])
    assert PROMPT not in of_subagent
    assert "touch forbidden.txt" in of_subagent


def test_codex(connect, home):
    program = find_program("codex")
    project = connect("codex", "AGENTS.md", [".codex/config.toml", ".codex/hooks.json"])
    (home / ".codex").mkdir()
    (home / ".codex/config.toml").write_text(f'{CODEX_SETTINGS}[projects."{project}"]\ntrust_level = "trusted"\n')
    calls = [
        {"namespace": "mcp__inforce", "name": "get", "input": {"key": "merger.price"}},
        *({"name": "exec_command", "input": {"cmd": line}} for line in COMMANDS),
    ]
    # The first option stands for the person who trusts the hooks. With the second, only a hook can stop a command.
    command = [program, "exec", "--dangerously-bypass-hook-trust", "--sandbox", "danger-full-access", PROMPT]
    requests, everything = run_client(command, calls, home, DUMMY_KEY="dummy")
    check(project, "codex", requests, everything)
    (server,) = (tool for tool in requests[0]["tools"] if tool.get("name") == "mcp__inforce")
    assert {tool["name"] for tool in server["tools"]} >= TOOLS
