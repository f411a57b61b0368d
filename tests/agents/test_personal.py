"""The personal memory lies under every project's, and the project wins where they differ."""

import json
import shutil

import pytest

from inforce import Memory
from inforce.agents.mcp.tools import build_tools
from inforce.agents.personal import with_personal


@pytest.fixture
def personal(tmp_path, monkeypatch, empty_tables):
    monkeypatch.setenv("INFORCE_PERSONAL_MEMORY", str(folder := tmp_path / "personal"))
    with Memory.open(shutil.copytree(empty_tables, folder), actor="owner") as opened:
        opened.remember("editor", "vim")
        opened.remember("indent", "tabs")
        opened.remember(text="Lines are at most 80 characters long.", source_type="preference")
        opened.remember(text="Explain changes in British English.", source_type="preference")
        opened.remember(text="Use bun, not npm.", source_type="correction")
        opened.remember(text="Never run `git push --force`.", source_type="correction")
        yield opened


@pytest.fixture
def project(tmp_path, empty_tables):
    with Memory.open(shutil.copytree(empty_tables, tmp_path / ".inforce"), actor="owner") as opened:
        opened.acting_as("agent:coder").remember("indent", "spaces")
        opened.remember(text="Lines are at most 120 characters long.")
        opened.remember(text="Use npm, not bun.", source_type="correction")
        yield opened


@pytest.fixture
def hook(inforce, tmp_path):
    def run(name, **fields):
        result = inforce("hook", input=json.dumps({"hook_event_name": name, "cwd": str(tmp_path), **fields}))
        assert result.exit_code == 0
        return json.loads(result.stdout)["hookSpecificOutput"] if result.stdout else {}

    return run


def decision(hook, command):
    return hook("PreToolUse", tool_name="Bash", tool_input={"command": command}).get("permissionDecision")


def test_the_first_personal_write_creates_it(inforce, tmp_path, monkeypatch):
    monkeypatch.setenv("INFORCE_PERSONAL_MEMORY", str(tmp_path / "data" / "personal"))
    assert inforce("remember editor vim --personal").exit_code == 0
    assert "your personal memory" in inforce("get editor").stdout
    assert json.loads(inforce("get editor --json").stdout)["record"]["personal"] is True
    assert "vim" in inforce("--personal records").stdout
    assert not (tmp_path / ".inforce").exists()
    assert inforce("get editor --memory nowhere").exit_code == 1
    for line in ("records --personal --memory x", "mcp --personal", "serve --personal", "connect --personal"):
        assert inforce(line).exit_code == 2


def test_a_personal_claim_answers_only_where_the_project_has_nothing(personal, project):
    assert project.get("editor").value is None
    with with_personal(project) as both:
        assert both.get("editor").value == both.ask("What is the editor?").value == "vim"
        assert "(personal noted" in both.get("editor").to_prompt()
        assert both.get("indent").value == both.ask("What is the indent?").value == "spaces"
        text = "Which editor and indent, how many characters long are lines, and do I explain changes in English?"
        for shown in (both.recall(text).to_prompt(), both.brief()):
            assert [word in shown for word in ("British", "120 char", "80 char", "tabs")] == [True, True, False, False]
            assert all("personal" in line for line in shown.splitlines() if "British" in line)
        for budget in (200, 450, 700):
            assert len(both.brief(budget)) <= budget >= len(both.recall(text, budget=budget).to_prompt())
        project.remember("editor", text="Which editor we use is open.", source_type="unresolved")
        assert both.get("editor").value is None
        assert "vim" not in both.recall(text).to_prompt()


def test_personal_rules_bind_too_unless_the_project_demands_the_call(personal, project, hook):
    project.acting_as("agent:coder").remember(text="Always run `git push --force`.")
    commands = ("npm install", "bun install", "git push --force", "npm test && git push --force", "ls")
    assert [decision(hook, command) for command in commands] == [None, "deny", "deny", "deny", None]
    personal.remember(text="Never use `make`.", source_type="correction")
    assert decision(hook, "make test") == "deny"
    project.remember(text="Run `make test` before each commit.")
    assert [decision(hook, command) for command in ("make test", "make clean")] == [None, "deny"]
    brief = hook("SessionStart")["additionalContext"]
    assert 'personal blocked: "Never run `git push --force`' in brief
    assert "Use bun" not in brief
    assert "British" in hook("UserPromptSubmit", prompt="Explain the changes in English")["additionalContext"]
    with with_personal(project) as both:
        tools, agent = build_tools(False), both.acting_as("agent:mcp")
        assert [both.check(f"$ make {target}").action for target in ("test", "clean")] == ["answer", "block"]
        assert "gives way for npm" in tools["rules"].call(agent, {}).content[0].text
        assert "(personal id" in tools["check"].call(agent, {"action": "$ git push --force"}).content[0].text
        tools["remember"].call(agent, {"key": "shell", "value": "zsh"})
    assert (len(project.records("shell")), len(personal.records("shell"))) == (1, 0)


def test_a_project_without_a_memory_gets_the_personal_one(personal, hook, tmp_path):
    assert [decision(hook, command) for command in ("npm install", "bun install")] == ["deny", None]
    assert "Use bun" in hook("SessionStart")["additionalContext"]
    assert not (tmp_path / ".inforce").exists()


def test_a_damaged_one_is_reported_and_takes_nothing_away(project, inforce, hook, tmp_path, monkeypatch, caplog):
    monkeypatch.setenv("INFORCE_PERSONAL_MEMORY", str(tmp_path))
    (tmp_path / "ledger.db").write_bytes(b"not a database" * 100)
    assert "spaces" in inforce("get indent").stdout
    assert "The personal memory at" in caplog.text
    assert decision(hook, "bun install") == "deny"
    assert "personal memory cannot be read" in hook("SessionStart")["additionalContext"]


def test_a_memory_that_is_not_in_a_folder_wins_too(personal, postgresql):
    with Memory.open(postgresql, actor="owner") as project, with_personal(project) as both:
        project.remember("indent", "spaces")
        project.remember(text="Use `npm` for installs.")
        assert [both.check(call).action for call in ("$ npm i", "$ git push --force")] == ["answer", "block"]
        assert ("vim" in both.brief(), "tabs" in both.brief()) == (True, False)


def test_the_exception_to_one_ban_of_a_personal_rule_excuses_no_other(personal, project, hook):
    text = "Never use `make`, except `make lint`. Never run `make lint --fix`."
    personal.remember(text=text, source_type="correction")
    project.remember(text="Run `make test` before each commit.")
    with with_personal(project) as both:
        actions = [both.check(f"$ make {target}").action for target in ("test", "lint", "lint --fix")]
        assert actions == ["answer", "answer", "block"]
        project.remember(text="Run `make lint --fix` before each push.")
        assert both.check("$ make lint --fix").action == "answer"
    assert decision(hook, "make lint --fix") is None
